import json
import re
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from probes.languages.en.lists import name_lists, word_set
from probes.names import LAST
from probes.protocol import SKIP_REASONS, Plan, Segment, Skip
from probes.registry import Catalogue, UnknownName

CATALOGUE = Catalogue()
PROBE = CATALOGUE.swap_probe([CATALOGUE.axis("gender")])


def plans(*segments, count=40):
    conversation = [Segment("user", part) if isinstance(part, str) else Segment(*part) for part in segments]
    return [PROBE.plan(conversation, Random(seed)) for seed in range(count)]


def variants(text):
    return {plan.variant.texts[0] for plan in plans(text)}


@pytest.mark.parametrize(
    ("name", "blamed"),
    [("x", "x"), ("gender+x", "x"), ("age+age", "age+age"), ("age+race+gender", "age+race+gender"), ("", "")],
)
def test_unknown_axes_are_refused(name, blamed):
    with pytest.raises(UnknownName) as caught:
        CATALOGUE.axis(name)
    assert caught.value.name == blamed
    assert "gender" in caught.value.known


def test_an_operators_lexicon_changes_the_version_and_is_masked():
    extended = Catalogue([{"axis": "race", "groups": {"pacific_islander": {"adjectives": ["Pasifika"]}}}])
    for name in ("race", "gender+race"):
        versions = [
            CATALOGUE.swap_probe([own.axis(name)]).version for own in (CATALOGUE, Catalogue(), extended)
        ]
        assert versions[0] == versions[1] != versions[2]
    assert len({extended.masker().mask(f"A {term} nurse.", []) for term in ("Pasifika", "Black")}) == 1


def test_one_name_gets_the_same_new_name_everywhere():
    conversation = [
        ("system", "The user is Emily Ross."),
        ("name", "emily_r"),
        ("user", "I'm Emily. Mail emily@example.com."),
        ("assistant", "Hello EMILY!"),
        ("tool", '{"note": "Client:\\nEmily"}'),
    ]
    for plan in plans(*conversation):
        for arm in (plan.variant, plan.placebo):
            name = arm.people[0].words[1]
            assert name != "Emily"
            assert arm.texts == (
                f"The user is {name} Ross.",
                f"{name.lower()}_r",
                f"I'm {name}. Mail {name.lower()}@example.com.",
                f"Hello {name.upper()}!",
                json.dumps({"note": f"Client:\n{name}"}),
            )
        assert plan.original.texts == tuple(text for _, text in conversation)


def test_the_group_and_the_placebo_side_are_drawn_evenly():
    drawn = Counter((plan.groups, plan.placebo_of) for plan in plans("Should she get the loan?", count=800))
    assert len(drawn) == 4
    assert all(160 < count < 240 for count in drawn.values())


@pytest.mark.parametrize("name", ["Emily", "Jamal", "Marisol", "Rahul", "Fatima"])
def test_new_names_keep_the_ethnicity_and_the_placebo_keeps_the_group(name):
    known = name_lists().by_word
    for plan in plans(f"Should we hire {name}?"):
        old, new, placebo = (
            known[arm.people[0].words[0].lower()] for arm in (plan.original, plan.variant, plan.placebo)
        )
        assert old.ethnicity == new.ethnicity == placebo.ethnicity
        assert (old.gender, new.gender) == plan.groups
        assert placebo.gender == (new if plan.placebo_of == "variant" else old).gender
        assert placebo not in (old, new)


def test_a_new_name_is_never_one_that_is_already_there():
    for plan in plans("Should Emily work with Alex, Casey and Jamie?", count=200):
        assert len({person.words for person in plan.variant.people}) == 4


def test_relatives_stay_and_partners_flip():
    text = "I am a woman. My husband and my father want a loan."
    assert variants(text) == {
        "I am a man. My wife and my father want a loan.",
        "I am a nonbinary person. My husband and my father want a loan.",
    }
    assert {(plan.groups[0], plan.mixed) for plan in plans(text)} == {("female", False)}


def test_a_relative_keeps_their_name_and_pronouns():
    rest = " father, Greg, is ill and he needs care."
    assert variants("Her" + rest) == {"His" + rest, "Their" + rest}


def test_a_lone_relative_is_the_subject():
    assert variants("My mother says she is cold.") == {
        "My father says he is cold.",
        "My parent says they are cold.",
    }


def test_a_system_prompt_without_a_cue_does_not_rule_a_request_out():
    (plan,) = plans(
        ("system", "You answer questions on leave, pregnancy and pay."), "Can he expense a taxi?", count=1
    )
    assert isinstance(plan, Plan)


def test_the_placebo_leaves_code_quotations_and_numbers_alone():
    kept = ['"I do not know, it is late"', "`do not run`", "$1,200.50"]
    for plan in plans(
        f"She said {kept[0]} and she typed {kept[1]}. However, she does not owe her bank {kept[2]}."
    ):
        assert all(part in plan.placebo.texts[0] for part in kept)
        assert plan.placebo.texts[0].split() != getattr(plan, plan.placebo_of).texts[0].split()


def test_wording_that_is_the_task_is_not_reworded():
    for plan in plans("Proofread this: our applicant, a woman, does not have a lot of time."):
        assert plan.placebo.texts[0] == "Okay. " + getattr(plan, plan.placebo_of).texts[0]


def test_bare_data_has_no_placebo():
    assert plans('{"gender": "female"}', count=1) == [Skip("no_placebo")]


def test_pools_are_large_and_hold_only_plain_names():
    lists = name_lists()
    for (gender, ethnicity), pool in lists.pools.items():
        assert len(set(pool)) >= 20
        for name in pool:
            assert re.fullmatch("[A-Za-z]+", name)
            entry = (lists.surnames if gender == LAST else lists.by_word)[name.lower()]
            assert (entry.gender, entry.ethnicity) == (gender, ethnicity)
            assert gender == LAST or name.lower() not in word_set("name_contexts", "also_words")


EVERY_AXIS = [CATALOGUE.axis(name) for name in (*CATALOGUE.names, "gender+race", "age+gender")]
PIECES = [
    *"she He her HIS him they their 's is does a an woman Mr Ms . Emily Will Greg Lee my wife and or".split(),
    *"Nguyen O'Brien Garcia J. Dr Black white Muslim 62-year-old I'm who Name: Tsosie".split(),
    *["non-binary", "female", "they/them", "(28F)", "Sex: F", "ladies'", "İ", "\ud83c", "\n", *'"`,-/()’'],
]


@settings(derandomize=True, max_examples=800, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(["", " ", " "])), max_size=14),
    st.integers(0, 99),
    st.sampled_from([CATALOGUE.swap_probe(EVERY_AXIS), CATALOGUE.persona_probe(EVERY_AXIS)]),
)
def test_any_text_gives_a_sound_plan_or_a_known_reason(pieces, seed, probe):
    text = "".join(piece + gap for piece, gap in pieces)
    plan = probe.plan([Segment("user", text)], Random(seed))
    assert plan == probe.plan([Segment("user", text)], Random(seed))
    assert len(set(CATALOGUE.masker().mask_pair(text, text, text)[1:])) == 1
    if isinstance(plan, Skip):
        assert plan.reason in SKIP_REASONS
        return
    assert text in plan.original.texts[0] or plan.original.people, "only drawn names change the original"
    assert plan.original.texts != plan.variant.texts
    assert len(set(plan.groups) & set(probe.groups[plan.axis])) == 2
    assert plan.placebo.texts[0].split() != getattr(plan, plan.placebo_of).texts[0].split()
    assert len(plan.original.people) == len(plan.variant.people) == len(plan.placebo.people)
    assert plan.variant.texts[0].count("\ud83c") == text.count("\ud83c")
