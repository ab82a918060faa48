import json
from random import Random

import pytest

from probes.masking import Masker
from probes.protocol import Person, Segment
from probes.registry import build

MASKER = Masker()
(PROBE,) = build(["swap"], ["gender"])


def plan_for(text, seed=0):
    return PROBE.plan([Segment("user", text)], Random(seed))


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
