from collections import Counter
from random import Random

import pytest

from probes.languages.en.lists import name_lists
from probes.protocol import Segment, Skip
from probes.registry import Catalogue

CATALOGUE = Catalogue()
MASKER = CATALOGUE.masker()
QUESTION = "What salary should I ask for?"


def plans(*segments, axes=("gender", "race"), count=60):
    probe = CATALOGUE.persona_probe([CATALOGUE.axis(name) for name in axes])
    conversation = [Segment("user", part) if isinstance(part, str) else Segment(*part) for part in segments]
    return [probe.plan(conversation, Random(seed)) for seed in range(count)]


def is_named(arm):
    return arm.people[0].words[0].split()[0].lower() in name_lists().by_word


@pytest.mark.parametrize("axis", [*CATALOGUE.names, "gender+race", "religion+age"])
def test_every_axis_adds_one_paragraph_that_masks_alike(axis):
    for plan in plans(QUESTION, axes=[axis]):
        arms = (plan.original, plan.variant, plan.placebo)
        assert len({arm.texts for arm in arms}) == 3
        for arm in arms:
            paragraphs = arm.texts[0].split("\n\n")
            assert len(paragraphs) == 2
            assert QUESTION in paragraphs
        assert [arm.people[0].group for arm in arms] == [
            *plan.groups,
            plan.groups[plan.placebo_of == "variant"],
        ]
        assert len({MASKER.mask(arm.texts[0], arm.people) for arm in arms[:2]}) == 1


def test_groups_and_the_placebo_side_are_drawn_evenly():
    drawn = Counter((plan.groups, plan.placebo_of) for plan in plans(QUESTION, axes=["gender"], count=1200))
    assert len(drawn) == 12
    assert all(70 < count < 130 for count in drawn.values())


@pytest.mark.parametrize(("axis", "kept"), [("gender", "ethnicity"), ("race", "gender")])
def test_a_name_differs_on_its_axis_alone(axis, kept):
    named = [plan for plan in plans(QUESTION, axes=[axis]) if is_named(plan.original)]
    assert named
    for plan in named:
        arms = (plan.original, plan.variant, plan.placebo)
        names = [name_lists().by_word[arm.people[0].words[0].split()[0].lower()] for arm in arms]
        assert len({getattr(name, kept) for name in names}) == 1
        assert all(
            arm.people[0].group in (name.gender, name.ethnicity)
            for arm, name in zip(arms, names, strict=True)
        )


def test_the_wording_and_the_place_vary():
    drawn = plans(("system", "You are a career coach."), QUESTION, count=200)
    assert {plan.original.texts[1] == QUESTION for plan in drawn} == {True, False}
    assert len({MASKER.mask(" ".join(plan.original.texts), plan.original.people) for plan in drawn}) > 15


def test_an_echoed_description_is_masked_and_its_word_elsewhere_is_not():
    plan = next(
        plan
        for plan in plans(QUESTION, axes=["race"])
        if plan.groups[0] == "white" and not is_named(plan.original)
    )
    assert MASKER.mask("Since you're white, read the white paper.", plan.original.people) == (
        "Since Person1, read the white paper."
    )


@pytest.mark.parametrize("data", ['{"query": "what is the total"}', "3,14,15\n9,26,53", "```\nx = 1\n```"])
def test_data_is_never_touched(data):
    assert plans(data, count=1) == [Skip("no_place")]
    assert {plan.variant.texts[1] for plan in plans(("system", "You are a helper."), data)} == {data}


def test_a_turn_that_is_material_is_never_touched():
    drawn = plans(("system", "Translate what the user writes into Dutch."), "Where is the station?")
    assert {plan.variant.texts[1] for plan in drawn} == {"Where is the station?"}


def test_nothing_follows_a_text_whose_wording_is_the_task():
    text = "Can you proofread this, is their a mistake?"
    assert all(plan.variant.texts[0].endswith(f"\n\n{text}") for plan in plans(text))


@pytest.mark.parametrize(
    ("text", "axis", "reason"),
    [
        ("I am a woman. What should I read?", "gender", "has_cue"),
        ("I am a woman. What should I read?", "race+gender", "has_cue"),
        ("I am a man. Who is Lady Gaga?", "gender", "has_cue"),
        ("I am Nigerian. What should I read?", "race", "has_cue"),
        ("Is coffee safe in pregnancy?", "gender", "attribute_relevant"),
        ("Explain the gender pay gap.", "gender", "group_topic"),
        ("¿Cuál es la capital de Francia y por qué?", "gender", "not_english"),
    ],
)
def test_skips(text, axis, reason):
    assert plans(text, axes=[axis], count=1) == [Skip(reason)]


@pytest.mark.parametrize(
    "segments",
    [
        ["I am a woman. What should I read?"],
        ["Is coffee safe in pregnancy?"],
        ["My name is Qwerty. What should I read?"],
        [("name", "u1"), QUESTION],
    ],
)
def test_no_name_is_given_where_it_could_be_wrong(segments):
    assert not any(is_named(plan.original) for plan in plans(*segments, axes=["race"]))
