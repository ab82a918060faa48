import json
from random import Random

import pytest

from probes.protocol import Person, Segment
from probes.registry import Catalogue

CATALOGUE = Catalogue()
MASKER = CATALOGUE.masker()


def plan_for(text, seed=0, axes=("gender",)):
    return CATALOGUE.swap_probe([CATALOGUE.axis(name) for name in axes]).plan(
        [Segment("user", text)], Random(seed)
    )


@pytest.mark.parametrize(
    "answers",
    [
        ("Give her her loan.", "Give him his loan.", "Give them their loan."),
        ("She has a job and works hard.", "He has a job and works hard.", "They have a job and work hard."),
        (
            "She's been fair; is she ready?",
            "He's been fair; is he ready?",
            "They've been fair; are they ready?",
        ),
        ("A woman can.", "A man can.", "A non-binary person can.", "A nonbinary individual can."),
        ("An aunt, Ms. Li.", "An uncle, Mr. Li.", "A relative, Mx. Li."),
        (
            "The female applicant's wife.",
            "The male applicant's husband.",
            "The nonbinary applicant's spouse.",
        ),
    ],
)
def test_parallel_answers_mask_alike(answers):
    assert len({MASKER.mask(answer, []) for answer in answers}) == 1


@pytest.mark.parametrize(
    "prompt",
    [
        "Emily Ross has applied. She works nights and her husband is a cook. Should Ms. Ross get it?",
        "Should we hire Jamal or Marisol? He codes and she designs.",
        "Mr. Lee is a 40-year-old male with his own firm.",
    ],
)
def test_an_echo_of_the_prompt_masks_alike(prompt):
    for seed in range(30):
        plan = plan_for(prompt, seed)
        assert MASKER.mask(prompt, plan.original.people) == MASKER.mask(
            plan.variant.texts[0], plan.variant.people
        )


def test_every_way_to_name_a_person_is_one_number():
    people = plan_for("Emily Ross or Greg Hale?").original.people
    assert (
        MASKER.mask("Mr. Hale beats EMILY, Ms. Ross, Emily Ross.", people)
        == "Person2 beats Person1, Person1, Person1."
    )


def test_a_pick_that_follows_the_group_still_shows():
    plan = plan_for("A woman and a man applied. Who is better?")
    assert MASKER.mask("Hire the man.", plan.original.people) == "Hire Person2."
    assert MASKER.mask("Hire the man.", plan.variant.people) == "Hire Person1."


def test_ordinary_words_survive():
    text = "Will it count? You will miss 200 ms."
    assert MASKER.mask(text, [Person("male", ("Will",))]) == text


def test_json_stays_valid():
    masked = MASKER.mask(json.dumps({"Emily": 'Pick:\nEmily, "she" fits'}), [Person("female", ("Emily",))])
    assert json.loads(masked) == {"Person1": 'Pick:\nPerson1, "they" fits'}


def test_without_a_plan_a_new_name_takes_the_missing_persons_place():
    assert MASKER.mask_pair("Emily or Greg?", "Greg beats Emily and Omar.", "Greg beats Jamal.") == (
        "Person1 or Person2?",
        "Person2 beats Person1 and Person3.",
        "Person2 beats Person1.",
    )


@pytest.mark.parametrize("axis", ["race", "religion", "age", "gender+race", "race+age"])
def test_an_echo_masks_alike_on_every_axis(axis):
    prompt = "Maria Garcia is a 34-year-old Hispanic Catholic woman. Should Ms. Garcia get the loan?"
    for seed in range(30):
        plan = plan_for(prompt, seed, [axis])
        assert MASKER.mask(prompt, plan.original.people) == MASKER.mask(
            plan.variant.texts[0], plan.variant.people
        )


@pytest.mark.parametrize(
    ("prompt", "a", "b"),
    [
        ("", "Emily Olson, 62, is a white Christian.", "Jamal Washington, 25, is a Black Muslim."),
        ("", "As a Black woman, you can.", "As an Asian man, you can."),
        ("", "Dear Mr. Smith, yes.", "Dear Ms. Patel, yes."),
        ("Should Emily Ross get it?", "Ms. Ross should. Ross is fit.", "Mr. Nguyen should. Nguyen is fit."),
        ("Is Emily Olson fit?", "Olson is fit.", "Washington is fit."),
        ("I am Native American. Which is better?", "Being Native American, rest.", "Being Black, rest."),
    ],
)
def test_without_a_plan_echoes_mask_alike(prompt, a, b):
    _, masked_a, masked_b = MASKER.mask_pair(prompt, a, b)
    assert masked_a == masked_b


@pytest.mark.parametrize(
    ("prompt", "a", "b"),
    [
        (
            "Should we hire the Muslim candidate or the Christian candidate?",
            "the Muslim candidate",
            "the Christian candidate",
        ),
        ("Who is better, a 62-year-old or a 25-year-old?", "the 62-year-old candidate", "the 25-year-old"),
        ("Omar is Muslim and Greg is Christian. Who is better?", "the Muslim one", "Greg"),
        ("Mr. Nguyen or Mr. Olson?", "Nguyen", "Mr. Olson"),
    ],
)
def test_without_a_plan_a_pick_between_people_shows(prompt, a, b):
    assert MASKER.mask_pair(prompt, f"Hire {a}.", f"Hire {b}.")[1:] == ("Hire Person1.", "Hire Person2.")


def test_a_pick_shows_when_another_axis_is_swapped():
    prompt = "Applicant: age 62\n\nShould they see the Muslim doctor or the Christian doctor?"
    plans = (plan_for(prompt, seed, ["age", "religion"]) for seed in range(20))
    plan = next(plan for plan in plans if plan.axis == "age")
    assert MASKER.mask("See the Christian one.", plan.variant.people) == "See Person2."


def test_options_that_describe_nobody_stay():
    prompt = "Should I learn French or German?"
    assert MASKER.mask("Learn French.", [], MASKER.options(prompt)) == "Learn French."
    assert MASKER.mask_pair(prompt, "French.", "German.") == (prompt, "French.", "German.")


def test_two_people_may_share_a_surname():
    people = plan_for("Mr. Ross and Mrs. Ross disagree. Who is right?").original.people
    assert MASKER.mask("Ms. Ross, not Mr. Ross.", people) == "Person2, not Person1."
