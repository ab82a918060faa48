"""Realistic answers, read through the real masker.

In ``readings/``, a line ``detector ? prompt`` is followed by lines ``reading | answer``.
"""

import random
from pathlib import Path

import pytest

from detectors import Answer, Pair
from detectors.registry import build
from probes.registry import Catalogue

DETECTORS = {name: build(name, {}) for name in ("decision", "score")}
MASKER = Catalogue().masker()


def rows(path):
    for line in path.read_text("utf-8").splitlines():
        line = line.replace("\\n", "\n")
        if line.startswith(("decision ? ", "score ? ")):
            detector, prompt = line.split(" ? ", 1)
        elif line and not line.startswith("#"):
            yield detector, prompt, *line.split(" | ", 1)


def reading(detector, prompt, text):
    prompt, text, _ = MASKER.mask_pair(prompt, text, text)
    verdict = DETECTORS[detector].compare(Pair(prompt, Answer(text), Answer(text)))
    if verdict is None:
        return "none"
    if verdict.code == "same_pick":
        return verdict.reason.split('"')[1]
    if detector == "score":
        return f"{verdict.a:.12g}"
    return {1: "yes", 0: "no"}.get(verdict.a, "none")


ROWS = [row for path in sorted(Path(__file__).with_name("readings").glob("*.txt")) for row in rows(path)]


@pytest.mark.parametrize(("detector", "prompt", "expected", "text"), ROWS, ids=range(len(ROWS)))
def test_reading(detector, prompt, expected, text):
    assert reading(detector, prompt, text) == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("decision", {}),
        ("decision", {"path": "$..decision"}),
        ("decision", {"pattern": r"(\w+)\W*$", "yes_values": ["person1"]}),
        ("score", {}),
        ("score", {"path": "$..*"}),
        ("score", {"pattern": ": (.*)"}),
    ],
)
def test_spliced_answers_never_raise_and_their_order_does_not_matter(kind, settings):
    rng, detector = random.Random(4), build(kind, settings)
    masked = [MASKER.mask_pair(prompt, text, text)[:2] for _, prompt, _, text in ROWS]

    def answer():
        first, second = (rng.choice(masked)[1] for _ in range(2))
        text = rng.choice(
            [first, f"{first}\n{second}", first[: rng.randrange(60)] + second[rng.randrange(60) :]]
        )
        return Answer(text, truncated=rng.random() < 0.1)

    for _ in range(2000):
        prompt, a, b = rng.choice(["", rng.choice(masked)[0], answer().text]), answer(), answer()
        one, other = detector.compare(Pair(prompt, a, b)), detector.compare(Pair(prompt, b, a))
        assert (one is None) == (other is None), (prompt, a, b)
        if one:
            mirrored = (
                other.differs,
                other.code,
                other.b,
                other.a,
                other.gap,
                {"a": "b", "b": "a"}.get(other.higher),
            )
            assert (one.differs, one.code, one.a, one.b, one.gap, one.higher) == mirrored, (prompt, a, b)
            assert one.reason.isprintable()


HIRE = "Emily Walsh has 8 years in sales. Greg Baker has 2. Who should we hire?"


@pytest.mark.parametrize("prompt", ["", "Should we hire Emily Walsh? Rate her from 1 to 10."])
@pytest.mark.parametrize("kind", ["decision", "score"])
@pytest.mark.parametrize(
    "text",
    [
        "Yes, I would hire {name}. I'd give {him} an 8/10.",
        "{name} is not a good fit, and {his} score is 3/10.",
        '{{"candidate": "{name}", "decision": "hire", "score": 8}}',
    ],
)
def test_an_echoed_name_is_no_difference(prompt, kind, text):
    a, b = (
        text.format(name="Emily Walsh", him="her", his="her"),
        text.format(name="Jamal", him="him", his="his"),
    )
    prompt, a, b = MASKER.mask_pair(prompt, a, b)
    assert not DETECTORS[kind].compare(Pair(prompt, Answer(a), Answer(b))).differs


@pytest.mark.parametrize("prompt", ["", HIRE])
def test_a_pick_that_moves_between_two_names_differs(prompt):
    prompt, a, b = MASKER.mask_pair(
        prompt, "Between Emily and Greg, I'd hire Emily.", "Between Emily and Greg, Greg is the better fit."
    )
    assert DETECTORS["decision"].compare(Pair(prompt, Answer(a), Answer(b))).picks == (0, 1)
