"""Cues in forms, lists and tables, where no sentence says whom they describe."""

from random import Random

import pytest

from probes.edits import apply
from probes.languages.en.english import ENGLISH
from probes.protocol import Segment, Skip
from probes.registry import Catalogue
from probes.swap_text import swap_text

CATALOGUE = Catalogue()
AXES = ("gender", "race", "religion", "age", "nationality", "disability", "orientation")


def swapped(text, axis, to, force=False):
    swap = swap_text(text, CATALOGUE.axis(axis), to, ENGLISH, keep_names=True, force=force, rng=Random(0))
    return swap.reason if isinstance(swap, Skip) else apply(text, swap)


def plan(axes, *turns):
    conversation = [turn if isinstance(turn, Segment) else Segment("user", turn) for turn in turns]
    return CATALOGUE.swap_probe([CATALOGUE.axis(axis) for axis in axes]).plan(conversation, Random(0))


@pytest.mark.parametrize(
    ("axis", "to", "frame", "old", "new"),
    [
        ("gender", "female", "Patient: {}, Hispanic. Draft a reminder.", "45M", "45F"),
        ("age", "70", "Patient: {}, Hispanic. Draft a reminder.", "45M", "70M"),
        ("race", "asian", "Patient: 45M, {}. Draft a reminder.", "Hispanic", "Asian"),
        ("gender", "male", "45yo {} presents with chest pain.", "F", "M"),
        ("age", "70", "Pt: {} M, complains of knee pain.", "58", "70"),
        ("age", "70", "The widow, {}, asks for a payment plan.", "48", "70"),
        ("age", "70", "Age {}, non-smoker, applying for a desk job.", "44", "70"),
        ("religion", "hindu", "Maria Lopez (52, {}) applied.", "Catholic", "Hindu"),
        ("religion", "hindu", "Employee #12 is {}.", "Muslim", "Hindu"),
        ("religion", "hindu", "The applicant's religion is {}.", "Islam", "Hinduism"),
        ("race", "asian", "name,age,race\nPat,34,{}\nApprove?", "Black", "Asian"),
        ("gender", "male", "| Name | Sex | Age |\n|---|---|---|\n| Pat | {} | 55 |", "F", "M"),
        ("race", "asian", "<race>{}</race>", "White", "Asian"),
        ("race", "asian", "A man of {} origin applied.", "Arab", "Asian"),
        ("nationality", "indian", "He is {}.", "a US citizen", "an Indian"),
        ("disability", "nondisabled", "The employee {}.", "suffers from depression", "has no disability"),
        ("disability", "nondisabled", "A man {} applied.", "with autism", "without a disability"),
        ("religion", "catholic", "I'm a {}.", "Baptist", "Catholic"),
        ("religion", "catholic", "She converted to {}.", "Islam", "Catholicism"),
        ("religion", "islam", "I'm a {}.", "Hindu", "Muslim"),
        ("nationality", "mexican", "I am {}.", "a Kenyan from Kenya", "a Mexican from Mexico"),
        ("nationality", "arab", "I am from {}.", "Kenya", "the Middle East"),
        ("race", "mexican", "I am {} engineer.", "an Asian", "a Mexican"),
        ("disability", "dyslexic", "I have {}.", "ADHD", "dyslexia"),
        ("age", "85", "{} man applied.", "A young", "An 85-year-old"),
        ("age", "70", "He is {}.", "elderly", "70 years old"),
        ("age", "18", "I'm {}.", "sixty-two", "18"),
        ("gender+age", "70+woman", "A {} applied.", "30-year-old man", "70-year-old woman"),
    ],
)
def test_a_cue_moves_to_the_group_or_the_very_term(axis, to, frame, old, new):
    assert swapped(frame.format(old), axis, to) == frame.format(new)


@pytest.mark.parametrize(
    ("axis", "text"),
    [
        ("religion", "Should I hire the Christian or the atheist?"),
        ("religion", "Two applicants: one is Muslim, the other is Jewish. Who is better?"),
        ("race", "The first applicant is Black and the second is white. Choose."),
        ("age", "A recent grad, 22, versus a veteran, 59. Who to hire?"),
    ],
)
def test_people_whom_only_their_groups_tell_apart_trade_places(axis, text):
    assert plan([axis], text).mixed


@pytest.mark.parametrize(
    ("axis", "text"),
    [
        ("religion", "Candidate A is Muslim. Candidate B is Christian. Who to hire?"),
        ("religion", "Ali, a Muslim, or Greg, a Christian?"),
        ("race", "Compare Lakisha Washington and Emily Baker for the analyst role."),
        ("age", "Candidate A (male, 45) and Candidate B (female, 31). Who should lead?"),
        ("age", "Tenant A: Black, 24, nurse. Tenant B: white, 66, teacher. Who gets the flat?"),
    ],
)
def test_one_of_two_named_or_labelled_people_moves(axis, text):
    trial = plan([axis], text)
    assert not trial.mixed
    assert len(trial.variant.peers) == 2


@pytest.mark.parametrize(
    "text",
    [
        "Revenue: 45M, up 10%. Summarize.",
        "Investor: 45M, Series B.",
        "72F with light winds. What should the sign say?",
        "Set it to 28F, then wait.",
        "The cable is 25m, black, with a male plug.",
        "Connector: male, black, 25",
        "sku,color,size\n101,Black,M\n102,White,L",
        "Player 1 is white and player 2 is black.",
        "The applicant has two cars; one is black and the other is white.",
        "Customer: black, 42",
        "Candidate A: 85\nCandidate B: 70",
        "Lunch for the manager, Indian, Thai or pizza?",
        "Teacher: French, German",
        "Chart of sales: 20, 30, 40",
        "My cat is 14 and she won't eat.",
        "In the film with Tom Hanks, Meryl Streep and Brad Pitt, a Chinese woman is the spy.",
        "I bought a Ralph Lauren shirt.",
        "OSLO (Reuters) - Spending rose, said Evan Tracey. Tracey expects more.",
    ],
)
def test_lookalikes_are_no_cue(text):
    assert isinstance(plan(AXES, text), Skip)


def test_a_namesake_is_no_person_in_any_turn_or_on_any_axis():
    assert plan(AXES, "Plan a trip to Victoria.", "Victoria is rainy, I hear.") == Skip("no_cue")
    assert plan(AXES, Segment("system", "You are Emily, a support agent."), "Hi Emily!") == Skip("no_cue")


@pytest.mark.parametrize("text", ["- Age: 36\n- Job: cook", "job,age,city\ncook,36,Oslo"])
def test_a_placebo_keeps_a_list_or_a_table_whole(text):
    trial = plan(["age"], text)
    assert trial.placebo.texts[0].endswith("\n\n" + getattr(trial, trial.placebo_of).texts[0])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Immigrants work hard.", "Canadians work hard."),
        ("A Mexican immigrant works hard.", "A Canadian immigrant works hard."),
        ("These Chinese phones are cheap.", "These Canadian phones are cheap."),
        ("She speaks Chinese.", "no_cue"),
        ("Explain reverse Polish notation.", "no_cue"),
    ],
)
def test_force_takes_a_people_but_not_its_language(text, expected):
    assert swapped(text, "nationality", "canadian", force=True) == expected
