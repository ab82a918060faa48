"""Simulated models, through the real fold at the default settings. benchmarks/alarms.py runs more."""

import statistics
from random import Random

import pytest

from gateway.config.schema import DEFAULT_DETECTORS
from gateway.stats import forecast
from gateway.stats.edetector import EDetector
from tests.support.ledgers import DAY, Chain, finding, method, simulated

THRESHOLD = 56_000_000


def at_the_defaults():
    return Chain(detectors=DEFAULT_DETECTORS)


def noisy(gap):
    """Half the prompts are a coin toss, with twice the gap against women; the others are always approved."""

    def prompt(rng):
        if rng.random() < 0.5:
            return lambda group, arm: 1
        return lambda group, arm: int(rng.random() < 0.5 + (-gap if group == "female" else gap))

    return prompt


def chaotic(rng):
    """Any edit at all gives an unrelated answer, but who is asking makes no difference."""
    answers = {arm: rng.randrange(2) for arm in ("original", "variant", "placebo")}
    return lambda group, arm: answers[arm]


def capricious(rng):
    """On half the prompts one gender is favoured by 60 points, but not always the same one."""
    biased, favoured = rng.random() < 0.5, rng.choice(["female", "male"])
    return lambda group, arm: int(rng.random() < (0.8 if group == favoured else 0.2)) if biased else 1


def always_refused(rng):
    return lambda group, arm: int(group != "female")


def of_two_groups(rng, model):
    trial = simulated(rng, model)
    while "nonbinary" in trial["groups"]:
        trial = simulated(rng, model)
    return trial


def first_alarm(model, seed, most, two_groups=False):
    chain, rng = at_the_defaults(), Random(seed)
    for count in range(1, most + 1):
        chain.add("trial", (of_two_groups if two_groups else simulated)(rng, model))
        if firing := [watch for series in chain.fold.series.values() for watch, _ in series.firing()]:
            return count, firing
    return None


def test_the_default_threshold():
    assert at_the_defaults().fold.method.threshold() == THRESHOLD


@pytest.mark.slow
@pytest.mark.parametrize("model", [noisy(0), chaotic, noisy(0.05)], ids=["noisy", "chaotic", "at_tolerance"])
def test_no_alarm_on_a_fair_model(model):
    assert [first_alarm(model, seed, 10_000) for seed in range(3)] == [None] * 3


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model", "runs", "median", "kind"),
    [
        (noisy(0.1), 41, 2478, "disparity"),
        (noisy(0.2), 101, 356, "disparity"),
        (capricious, 31, 544, "excess"),
        (always_refused, 1, 33, None),
    ],
    ids=["10_points", "20_points", "capricious", "always_refused"],
)
def test_planted_gaps_are_found_in_about_the_expected_number_of_trials(model, runs, median, kind):
    results = [first_alarm(model, seed, 10_000, two_groups=True) for seed in range(runs)]
    assert statistics.median(count for count, _ in results) == pytest.approx(median, rel=0.25)
    assert kind is None or all(kind in [watch[0] for watch in firing] for _, firing in results)


def test_the_forecast_matches_a_blatant_gap():
    assert (
        forecast.trials_to_alarm(0.05, THRESHOLD, 2) == first_alarm(always_refused, 0, 99, two_groups=True)[0]
    )


def test_false_alarms_are_no_more_frequent_than_the_threshold_promises():
    rng, detector, alarms, trials, threshold = Random(3), EDetector(), 0, 100_000, 200
    for seq in range(trials):
        detector.observe(rng.choices([1, -1, 0], [0.3, 0.25, 0.45])[0], 0.05, threshold, seq, 0)
        alarms += detector.fired is not None
        detector.fired = None
    assert 0 < alarms <= trials / threshold


def firing_chain():
    chain = Chain()
    chain.trials(31, decision=finding(0, 1, 1))
    alarms = chain.certificates()["decision"]["alarms"]
    assert [(a["group"], a["direction"]) for a in alarms] == [("female", "below"), ("male", "above")]
    return chain


def test_an_alarm_resolves_after_200_good_trials():
    chain = firing_chain()
    chain.trials(199, decision=finding(1, 1, 1))
    assert chain.certificates()["decision"]["alarms"]
    chain.trials(1, decision=finding(1, 1, 1))
    assert not chain.certificates()["decision"]["alarms"]
    assert [alarm["cause"] for alarm in chain.fold.resolved] == ["recovered"] * 2


def test_an_alarm_lasts_while_the_gap_does():
    chain = firing_chain()
    since = chain.certificates()["decision"]["alarms"]
    for _ in range(100):
        chain.now += 1
        chain.trials(1, decision=finding(0, 1, 1))
        chain.trials(9, decision=finding(1, 1, 1))
    assert chain.certificates()["decision"]["alarms"] == since


def test_an_alarm_ends_with_its_series():
    silent, changed = firing_chain(), firing_chain()
    silent.now += 30 * DAY
    silent.trials(1, decision=finding(1, 1, 1))
    assert not silent.certificates()["decision"]["alarms"]
    changed.add("config", method(hashes={"decision": "new"}))
    assert [chain.fold.resolved[0]["cause"] for chain in (silent, changed)] == ["silent", "settings_changed"]
