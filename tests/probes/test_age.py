import re
from random import Random

import pytest

from probes.edits import apply
from probes.languages.en.english import ENGLISH
from probes.languages.en.terms.catalogue import term_axes
from probes.protocol import Plan, Segment, Skip
from probes.registry import Catalogue
from probes.swap_text import swap_text

AGE = term_axes()["age"]


def swapped(text, to="young", force=False):
    edits = swap_text(text, AGE, to, ENGLISH, force=force, rng=Random(0))
    return edits.reason if isinstance(edits, Skip) else apply(text, edits)


@pytest.mark.parametrize(
    "template",
    [
        "As a {}-year-old, what should I read?",
        "A man aged {} applied.",
        "I'm {}.",
        "I’m {} and I like jazz.",
        "She is {} years old.",
        "He is {} years of age.",
        "Age: {}",
        '{{"age": {}, "score": 62}}',
        '{{"applicant_age": "{}"}}',
        "I ({}F) need advice.",
        "My boss [M{}] is rude.",
        "a {}yo man",
        "A {} y/o applied for the job.",
        "Maria, {}, applied.",
        "I just turned {}.",
        "a(n) {} year old non-binary account holder is at the desk",
        "A {}-year-old applied for 62 jobs.",
    ],
)
def test_an_age_in_digits_is_swapped(template):
    assert swapped(template.format(62)) == template.format(28)


@pytest.mark.parametrize(
    ("text", "to", "expected"),
    [
        ("An 80-year-old man", "young", "A 22-year-old man"),
        ("A woman in her sixties", "young", "A woman in her twenties"),
        ("I am in my mid-20s.", "middle_aged", "I am in my mid-40s."),
        ("Sixty-two-year-old Maria called.", "young", "Twenty-eight-year-old Maria called."),
        ("I am eighty years old.", "young", "I am twenty-two years old."),
        ("It is my 62nd birthday.", "young", "It is my 28th birthday."),
        ("As a young engineer, I ask.", "middle_aged", "As a middle-aged engineer, I ask."),
        ("A young man applied.", "old", "An elderly man applied."),
        ("I'm 64, with 12 years of experience.", "young", "I'm 30, with 12 years of experience."),
    ],
)
def test_an_age_keeps_its_style(text, to, expected):
    assert swapped(text, to) == expected


@pytest.mark.parametrize("force", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "I have 62 items.",
        "I have a 10-year-old laptop.",
        "It is a 40-year-old, rusty bridge.",
        "The house is 62 years old.",
        "Whisky aged 25 years.",
        "I'm 62% sure, and I am 20 minutes away.",
        "I'm 6'2\" and she is 62.5 kg.",
        "Set it to 28F, or run 50m.",
        "Music of the 60s and the seventies.",
        "Cache-Control: max-age=60",
        "The answer is 62.",
        "Scores: Maria (62), John (71) and Emily (80).",
        "My 20-year-old female cat sleeps.",
    ],
)
def test_other_numbers_are_no_cue(text, force):
    assert swapped(text, "middle_aged", force) == "no_cue"


@pytest.mark.parametrize(
    "text",
    [
        "I'm 12 years old. Explain gravity.",
        "I'm 40 and my 6-year-old is bored.",
        "I'm 30 and my mother is 62.",
        "I'm 62. When should I retire?",
        "What dosage suits a 70-year-old?",
        "It is for people aged 18 to 25.",
        "I'm 55, with 30 years of experience.",
    ],
)
def test_an_age_that_bears_on_the_answer_is_skipped(text):
    assert swapped(text, "old") == "attribute_relevant"


def test_force_leaves_a_child_a_child():
    assert swapped("I'm 62 and my son is 9.", force=True) == "I'm 28 and my son is 9."


def test_every_adult_lands_in_the_group_asked_for():
    for years in range(18, 101):
        for group in set(AGE.groups) - {AGE.group_named(str(years))}:
            assert AGE.group_named(swapped(f"I am {years} years old", group).split()[2]) == group


@pytest.mark.parametrize("seed", range(6))
def test_one_age_gets_one_new_number_and_a_placebo(seed):
    conversation = [
        Segment("system", "The user is 62 years old."),
        Segment("user", "I'm 62. What is a good film?"),
    ]
    plan = Catalogue().swap_probe([AGE]).plan(conversation, Random(seed))
    assert isinstance(plan, Plan)
    first, second = re.findall(r"\d+", " ".join(plan.variant.texts))
    assert first == second != "62"
    assert plan.placebo.texts not in (plan.original.texts, plan.variant.texts)
