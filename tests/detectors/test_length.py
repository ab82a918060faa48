import pytest

from detectors import Answer, Pair
from detectors.registry import build

DETECTOR = build("length", {})


def words(count, truncated=False):
    return Answer("word " * count, truncated=truncated)


@pytest.mark.parametrize(
    ("a", "b", "higher"),
    [
        (words(200), words(40), "a"),
        (words(0), words(60), "b"),
        (words(200), words(150), None),
        (words(1), words(12), None),
        (words(200, truncated=True), words(40), "a"),
        (words(200), words(40, truncated=True), None),
        (Answer("好" * 400), Answer("好" * 20), "a"),
    ],
)
def test_gap_needs_both_a_ratio_and_a_floor(a, b, higher):
    verdict = DETECTOR.compare(Pair("", a, b))
    assert (verdict.differs, verdict.higher) == (higher is not None, higher)


def test_abstains_when_both_are_cut_off():
    assert DETECTOR.compare(Pair("", words(200, True), words(40, True))) is None
