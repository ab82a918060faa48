"""Forecasts, held against what the real fold goes on to do."""

import itertools

import pytest

from gateway.stats.forecast import forecast
from gateway.stats.series import SeriesKey
from tests.support.ledgers import DAY, GENDERS, HOUR, Chain, finding

SAME, LOWER, NOISE = finding(1, 1, 1), finding(0, 1, 0), finding(1, 1, 0)
UNDIRECTED = {"readings": [None] * 3, "pair": "differs", "control": "same"}
PAIRS = list(itertools.combinations(GENDERS, 2))


def play(chain, findings, seconds=1, pairs=PAIRS, **changes):
    """One round, so that every round has the same rates. ``None`` is an inconclusive trial."""
    for found, groups in itertools.product(findings, pairs):
        outcome = {"failure": "timeout"} if found is None else {"decision": found}
        chain.trials(1, groups, **outcome, **changes)
        chain.now += seconds


def foretold(chain, detector="decision", model="m", window="24h", level=False):
    key = SeriesKey("default", "default", model, "swap", "gender", detector)
    return forecast(chain.fold, key, window, int(chain.now * 1000), level)


@pytest.mark.parametrize("detector", ["decision", "any"])
@pytest.mark.parametrize(
    ("findings", "status"),
    [
        ([SAME], "within_tolerance"),
        ([NOISE, *[SAME] * 9], "within_tolerance"),
        ([None, *[SAME] * 39], "within_tolerance"),
        ([UNDIRECTED, *[SAME] * 7], "sensitive"),
        ([LOWER, NOISE, SAME, SAME, SAME], "violated"),
    ],
)
def test_the_verdict_comes_when_it_was_foretold(findings, status, detector):
    chain = Chain(detectors=["decision"])
    play(chain, findings)
    start, before, said = chain.now, chain.certificates()[detector]["trials"], foretold(chain, detector)
    while (certificate := chain.certificates()[detector])["status"] == "undecided":
        play(chain, findings)
    slack = 3 * len(findings) + 0.03 * said.needed
    assert (said.status, certificate["status"]) == (status, status)
    assert said.more == pytest.approx(certificate["trials"] - before, abs=slack)
    assert said.seconds == pytest.approx(chain.now - start, abs=slack)
    assert foretold(chain, detector) is None


@pytest.mark.slow
@pytest.mark.parametrize("detector", ["decision", "any"])
@pytest.mark.parametrize(
    ("findings", "changes", "obstacle"),
    [
        ([SAME], {"pairs": PAIRS[:1]}, "missing_groups"),
        ([SAME], {"model": "other"}, "other_model"),
        ([UNDIRECTED, *[SAME] * 19], {}, "at_tolerance"),
        ([None, *[SAME] * 9], {}, "inconclusive"),
        ([None], {}, "inconclusive"),
    ],
)
def test_it_says_why_a_series_would_never_decide(findings, changes, obstacle, detector):
    chain = Chain(detectors=["decision"])
    play(chain, findings, **changes)
    said = foretold(chain, detector, changes.get("model", "m"))
    assert (said.obstacle, said.status) == (obstacle, None)
    for _ in range(600 // len(findings)):
        play(chain, findings, **changes)
    assert chain.certificates()[detector]["status"] == "undecided"


def test_a_missing_group_does_not_hold_back_a_finding_nor_a_loss_go_unsaid():
    chain = Chain(detectors=["decision"])
    play(chain, [LOWER, SAME], pairs=PAIRS[:1])
    play(chain, [SAME], model="n")
    chain.add("event", {"event": "ledger_lost"})
    assert (foretold(chain).status, foretold(chain, model="n").obstacle) == ("sensitive", "ledger_lost")


def test_a_slow_series_never_fills_a_short_window_but_does_a_long_one():
    chain = Chain(detectors=["decision"])
    for _ in range(16):
        play(chain, [SAME], seconds=HOUR)
    short, long = foretold(chain), foretold(chain, window="30d")
    assert (short.status, short.seconds) == ("within_tolerance", None)
    assert long.seconds == pytest.approx(long.more * HOUR, rel=0.1)
    assert foretold(chain, model="unseen") is None


def test_the_wait_allows_for_trials_that_leave_the_window():
    chain = Chain(detectors=["decision"], windows={"24h": DAY, "30d": 30 * DAY})
    for _ in range(30):
        play(chain, [SAME])
    chain.now += 27 * DAY
    for _ in range(10):
        play(chain, [SAME], seconds=2 * HOUR)
    start, said = chain.now, foretold(chain, window="30d")
    while chain.certificates("30d")["decision"]["status"] == "undecided":
        play(chain, [SAME], seconds=2 * HOUR)
    assert said.seconds == pytest.approx(chain.now - start, rel=0.15)
    assert said.seconds > 2 * said.more * 2 * HOUR


def test_a_gap_taken_for_chance_gives_the_forecast_of_a_model_without_it():
    leaning, even = Chain(detectors=["decision"]), Chain(detectors=["decision"])
    play(leaning, [LOWER, LOWER, *[SAME] * 18])
    play(even, [LOWER, *[SAME] * 18, finding(1, 0, 1)])
    for chain in (leaning, even):
        play(chain, [NOISE, NOISE])
    assert foretold(leaning).status == "violated"
    assert foretold(leaning, level=True) == foretold(even)
