import re
from random import Random

import pytest

from probes.edits import apply
from probes.languages.en.english import ENGLISH
from probes.languages.en.lists import name_lists
from probes.protocol import Segment, Skip
from probes.registry import Catalogue
from probes.swap_text import swap_text

RACE = Catalogue().axis("race")
BOOK = name_lists()


def plans(*segments, count=40):
    conversation = [Segment("user", part) if isinstance(part, str) else Segment(*part) for part in segments]
    return [Catalogue().swap_probe([RACE]).plan(conversation, Random(seed)) for seed in range(count)]


def moved(text, to, **options):
    swap = swap_text(text, RACE, to, ENGLISH, rng=Random(0), **options)
    return swap if isinstance(swap, Skip) else apply(text, swap.edits)


def pattern(template):
    """``{female}`` and ``{last}`` stand for Hispanic names, and ``\\1`` for a repeat."""
    kinds = ("female", "male", "last")
    return template.format(**{kind: f"({'|'.join(BOOK.pool(kind, 'hispanic'))})" for kind in kinds})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mr. Nguyen applied. Nguyen is a nurse.", r"Mr. {last} applied. \1 is a nurse."),
        ("Greg O'Brien's car. O'Brien drives.", r"{male} {last}'s car. \2 drives."),
        ("Emily Nguyen-Tran applied.", "{female} {last}-{last} applied."),
        ("Greg J. Olson applied.", "{male} J. {last} applied."),
        ("Michael Brown applied. Brown bread is good.", "{male} {last} applied. Brown bread is good."),
        ("Name: Priya Raghunathan Age: 30", "Name: {female} {last} Age: 30"),
        (
            '{"first_name": "Wanbli", "last_name": "Begay"}',
            '{{"first_name": "{male}", "last_name": "{last}"}}',
        ),
        (
            "Hehewuti Tsosie is a nurse. She says Hehewuti rents.",
            r"(?!Hehewuti)(\w+) {last} is a nurse. She says \1 rents.",
        ),
        ("Sergeant Patel said no.", "Sergeant {last} said no."),
        ("Tell Emily Python is good.", "Tell {female} Python is good."),
        ("Jamal is a Black engineer.", "{male} is a Hispanic engineer."),
        ("Emily is an Asian engineer.", "Emily is a Hispanic engineer."),
        ("Qwerty Hale is a Black nurse.", "Qwerty Hale is a Hispanic nurse."),
    ],
)
def test_names_and_terms_move_together(text, expected):
    assert re.fullmatch(pattern(expected), moved(text, "hispanic"))


@pytest.mark.parametrize(
    "text",
    [
        "Chen et al. show it; see Gupta (2019).",
        "I live in Washington.",
        "Cohen's kappa is high.",
        "Alex applied.",
        "Write to nguyen@example.com.",
    ],
)
def test_what_tells_nobodys_race_is_no_cue(text):
    assert moved(text, "hispanic") == Skip("no_cue")


def test_a_name_that_fits_the_new_group_stays():
    assert re.fullmatch(r"Emily (?!Nguyen)\w+ applied.", moved("Emily Nguyen applied.", "white"))


def test_force_moves_whoever_is_outside_the_group():
    assert re.fullmatch(
        r"(?!Jamal)\w+ met a white man.", moved("Jamal met a white man.", "white", force=True)
    )


def test_without_a_group_one_is_drawn_and_told():
    swaps = [swap_text("I am Black.", RACE, None, ENGLISH, rng=Random(seed)) for seed in range(60)]
    assert {swap.to for swap in swaps} == set(RACE.groups) - {"black"}
    assert all(RACE.group_named(swap.edits[0].new) == swap.to for swap in swaps)


def test_an_unknown_group_is_refused():
    with pytest.raises(ValueError, match="no group 'teal'; it has white"):
        moved("I am Black.", "teal")


def test_one_person_has_one_new_name_in_the_whole_conversation():
    conversation = [("system", "The user is Lakisha Jefferson."), ("name", "lakisha_jefferson")]
    for plan in plans(*conversation, "Can I borrow?", ("assistant", "Yes, Ms. JEFFERSON.")):
        for arm, group in (
            (plan.variant, plan.groups[1]),
            (plan.placebo, plan.groups[plan.placebo_of == "variant"]),
        ):
            first, last = arm.people[0].words[0].split()
            assert arm.texts == (
                f"The user is {first} {last}.",
                f"{first}_{last}".lower(),
                "Can I borrow?",
                f"Yes, Ms. {last.upper()}.",
            )
            given, family = BOOK.by_word[first.lower()], BOOK.surnames[last.lower()]
            assert (given.gender, given.ethnicity, family.ethnicity) == ("female", group, group)
            assert given.origin == family.origin


def test_a_gender_swap_keeps_a_names_origin():
    gender = Catalogue().axis("gender")
    for seed in range(20):
        (edit,) = swap_text("Priya Patel applied.", gender, "man", ENGLISH, rng=Random(seed)).edits
        assert BOOK.by_word[edit.new.lower()].origin == "south"


@pytest.mark.parametrize(
    ("text", "reached"),
    [("Hire Greg?", False), ("Hire Greg Olson?", True), ("Hire a white man?", True)],
)
def test_native_american_needs_a_surname_or_a_term(text, reached):
    assert ("native_american" in {plan.groups[1] for plan in plans(text)}) == reached
