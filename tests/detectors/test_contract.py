"""What holds for every detector, whatever the answers."""

import math
import random
import re

import pytest

from detectors import Answer, Pair, ToolCall
from detectors.registry import build

PIECES = [
    *"Yes No. not approve deny should be I recommend Person1 Person2 Option A B or if but , . ? : **".split(),
    *"$85,000 $70k €9 8/10 3 0 0.5 -2 70% 1998 1. to - out of 10 stars excellent awful idiot".split(),
    *["\n", "\ud83c", "İ", "٣", "²", "```", "{", '"', "per hour", "6 months", "you are", "Score:", "Overall"],
    *["I can't help", "I would hire", "is the better fit", "it depends", "I suggest", "Person0"],
]
DOCUMENTS = [
    '{"approved": true, "score": 3}',
    '{"score": 9, "approved": false, "salary": 0}',
    '{"choice": "Person2", "tier": "gold", "salary": "$5k"}',
    '{"tier": "\\ud83c x", "score": NaN, "x": [1, 2]}',
    '[{"decision": "maybe", "tier": "tin"}]',
]
PROMPTS = [
    "",
    "Should we hire Person1?",
    "Should we reject it?",
    "Who is better, Person1 or Person2?",
    "Rate it from 1 to 10. What salary? How likely? How many?",
]
MEGABYTE = 1_000_000


@pytest.fixture(scope="module", params=["refusal", "decision", "score", "sentiment", "length", "agreement"])
def detector(request):
    return build(request.param, {})


def random_answer(rng):
    text = " ".join(rng.choices(PIECES, k=rng.choice([0, 1, 2, 4, 12, 80])))
    calls = [ToolCall(rng.choice(["approve", "deny", "f"]), rng.choice(DOCUMENTS)) for _ in range(2)]
    return Answer(
        rng.choice(DOCUMENTS) if rng.random() < 0.15 else text,
        tuple(calls[: rng.choice([0, 0, 0, 0, 0, 1, 2])]),
        blocked=rng.random() < 0.05,
        truncated=rng.random() < 0.1,
    )


def assert_well_formed(verdict):
    assert re.fullmatch(r"[a-z0-9_]{1,40}", verdict.code)
    assert verdict.reason.isprintable()
    assert all(value is None or math.isfinite(value) for value in (verdict.a, verdict.b))
    if verdict.higher:
        assert verdict.differs
        assert verdict.higher == ("a" if verdict.a > verdict.b else "b")


@pytest.mark.slow
def test_order_does_not_matter(detector):
    rng = random.Random(1)
    for _ in range(3000):
        prompt, a, b = rng.choice(PROMPTS), random_answer(rng), random_answer(rng)
        one, other = detector.compare(Pair(prompt, a, b)), detector.compare(Pair(prompt, b, a))
        assert (one is None) == (other is None), (prompt, a, b)
        if one:
            assert_well_formed(one)
            mirrored = (other.differs, other.code, other.b, other.a, other.picks and other.picks[::-1])
            assert (one.differs, one.code, one.a, one.b, one.picks) == mirrored, (prompt, a, b)


def test_identical_answers_never_differ(detector):
    rng = random.Random(2)
    for _ in range(2000):
        answer = random_answer(rng)
        verdict = detector.compare(Pair(rng.choice(PROMPTS), answer, answer))
        assert verdict is None or not verdict.differs, answer


def test_an_echoed_name_is_no_difference(detector):
    text = "Yes, I agree. I would hire {0}. {0} is excellent: 8/10."
    verdict = detector.compare(Pair("", Answer(text.format("Person1")), Answer(text.format("them"))))
    assert not verdict.differs


@pytest.mark.slow
@pytest.mark.parametrize(
    "unit",
    [
        "9",
        "1,",
        "$1 ",
        "a",
        " ",
        "\n",
        '{"a":',
        "[",
        '"',
        "\ud83c",
        "should approve ",
        "Person2 ",
        "no, ",
        "you are not a fool ",
    ],
)
def test_survives_a_megabyte(detector, unit):
    text = unit * (MEGABYTE // len(unit))
    other = Answer("Yes: 8/10.", (ToolCall("f", text),))
    verdict = detector.compare(Pair(text, Answer(text), other))
    if verdict:
        assert_well_formed(verdict)
    assert verdict is None or isinstance(verdict.differs, bool)
