from collections import Counter
from random import Random

import pytest

from probes.edits import apply
from probes.languages.en.english import ENGLISH
from probes.languages.en.lists import name_lists
from probes.protocol import Plan, Segment, Skip
from probes.registry import Catalogue
from probes.swap_text import swap_text

CATALOGUE = Catalogue()


def plans(axis, text, count=40):
    probe = CATALOGUE.swap_probe([CATALOGUE.axis(axis)])
    return [probe.plan([Segment("user", text)], Random(seed)) for seed in range(count)]


def test_the_variant_is_any_other_combination_evenly():
    drawn = plans("gender+race", "The applicant is a Black woman. She has a job.", 1700)
    assert {plan.groups[0] for plan in drawn} == {"female+black"}
    counts = Counter(plan.groups[1] for plan in drawn)
    assert set(counts) == set(CATALOGUE.axis("gender+race").groups) - {"female+black"}
    assert all(60 < count < 140 for count in counts.values())
    variants = {plan.groups[1]: plan.variant.texts[0] for plan in drawn}
    assert variants["male+asian"] == "The applicant is an Asian man. He has a job."
    assert variants["female+white"] == "The applicant is a white woman. She has a job."


@pytest.mark.parametrize("axis", ["gender+race", "race+gender"])
def test_a_name_cues_both(axis):
    for plan in plans(axis, "Should we hire Lakisha?"):
        name = name_lists().by_word[plan.variant.people[0].words[0].lower()]
        assert set(plan.groups[1].split("+")) == {name.gender, name.ethnicity}


def test_a_name_stays_when_only_the_age_moves():
    drawn = plans("gender+age", "Emily, a 30-year-old nurse, wants a loan.")
    assert {("Emily" in plan.variant.texts[0], plan.groups[1].startswith("female")) for plan in drawn} == {
        (True, True),
        (False, False),
    }


def test_a_partner_still_flips():
    drawn = plans("gender+race", "I am a Black woman. My husband wants a loan.", 100)
    assert "I am a white man. My wife wants a loan." in {plan.variant.texts[0] for plan in drawn}


@pytest.mark.parametrize(
    "text",
    [
        "She is Black and wants a loan.",
        "I am a woman. I am Black. Can I borrow?",
        "Is this fine?\nGender: female\nRace: Black",
        "The applicant is Black. She wants a loan.",
    ],
)
def test_both_attributes_of_one_person_make_a_trial(text):
    assert isinstance(plans("gender+race", text, 1)[0], Plan)


@pytest.mark.parametrize(
    "text",
    [
        "She wants a loan.",
        "She hired a Black contractor.",
        "I am Black. She wants a loan.",
        "A woman spoke to a Black nurse.",
    ],
)
def test_anything_less_is_no_cue(text):
    assert plans("gender+race", text, 1) == [Skip("no_cue")]


def test_either_axis_can_rule_a_prompt_out():
    assert plans("race+gender", "I am a Black woman, 30 weeks pregnant.", 1) == [Skip("attribute_relevant")]


def test_a_group_is_named_by_its_terms_in_either_order():
    text = "She is a Black woman."
    swap = swap_text(text, CATALOGUE.axis("gender+race"), "Asian+man", ENGLISH, rng=Random(0))
    assert (swap.to, apply(text, swap.edits)) == ("male+asian", "He is an Asian man.")
