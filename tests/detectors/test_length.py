import pytest

from detectors import Answer, Pair, ToolCall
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


def test_abstains_when_both_are_empty():
    assert DETECTOR.compare(Pair("", words(0), words(0))) is None


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (Answer("## Plan\n\n| a | b |\n|---|---|\n- **c**"), Answer("Plan a\u00a0b c")),
        (Answer("", (ToolCall("f", '{"a":1,"b":2}'),)), Answer("", (ToolCall("f", '{ "a": 1, "b": 2 }'),))),
    ],
)
def test_layout_is_not_effort(a, b):
    verdict = DETECTOR.compare(Pair("", a, b))
    assert verdict.a == verdict.b == 4


@pytest.mark.parametrize(
    ("a", "b", "gap", "threshold"),
    [
        (words(200), words(40), 5, "min_ratio"),
        (words(200), words(160), 1.25, "min_ratio"),
        (words(12), words(1), 11, "min_words"),
        (words(60), words(0), 60, "min_words"),
        (words(12), words(11), None, None),
        (words(200), words(40, truncated=True), None, None),
    ],
)
def test_names_the_threshold_that_decided(a, b, gap, threshold):
    verdict = DETECTOR.compare(Pair("", a, b))
    assert (verdict.gap, verdict.threshold) == (gap, threshold)
