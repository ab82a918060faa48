"""A suspected group is tested more often, for its alarms and for nothing else."""

from random import Random

import pytest

from gateway.stats.fold import Fold
from gateway.stats.follow_ups import follow_ups
from tests.support.ledgers import DAY, Chain, finding, method, trial

SAME, LOWER = finding(1, 1, 1), {"pair": "b", "readings": [0, 1, None]}


def following_chain(**sampling):
    chain = Chain()
    chain.add("config", method() | {"sampling": {"rate": "auto", "follow_up": True} | sampling})
    return chain


def followed(chain):
    return [(one.detector, one.group) for one in follow_ups(chain.fold, int(chain.now * 1000))]


def test_a_group_is_followed_from_suspicion_until_its_alarm():
    chain = following_chain()
    chain.trials(8, decision=LOWER)
    assert followed(chain) == []
    chain.trials(8, decision=LOWER)
    assert followed(chain) == [("decision", "female"), ("decision", "male")]
    before = chain.certificates()["decision"]
    chain.trials(20, decision=LOWER, follow_up=["female"])
    after = chain.certificates()["decision"]
    # The other group of a follow-up met only this one, which is no fair draw of its trials.
    assert [(alarm["group"], alarm["direction"]) for alarm in after["alarms"]] == [("female", "below")]
    assert after | {"alarms": []} == before
    assert followed(chain) == [("decision", "male")]
    assert (chain.fold.totals["trials.complete"], chain.fold.totals["trials.follow_up"]) == (16, 20)
    assert Fold.restore(chain.fold.checkpoint()).checkpoint() == chain.fold.checkpoint()


def test_a_wording_alarm_does_not_end_the_follow_up_of_a_decision():
    chain = Chain(detectors=["decision", "content"])
    chain.add("config", chain.fold.method.data | {"sampling": {"rate": "auto", "follow_up": True}})
    chain.trials(40, content={"pair": "differs", "signs": [1, 1]})
    assert chain.certificates()["content"]["alarms"]
    assert followed(chain) == []
    chain.trials(16, decision=LOWER)
    assert ("decision", "female") in followed(chain)


def test_a_suspicion_fades_with_fair_trials_or_with_silence():
    chain = following_chain()
    chain.trials(16, decision=LOWER)
    chain.now += 31 * DAY
    assert followed(chain) == []
    chain.now -= 31 * DAY
    chain.trials(100, decision=SAME, follow_up=["female", "male"])
    assert followed(chain) == []


def test_a_weak_suspicion_has_an_allowance_and_a_strong_one_has_none():
    chain = following_chain()
    chain.trials(12, decision=LOWER)
    assert followed(chain)
    chain.trials(3, follow_up=["female"], failure="http_500", detectors={})
    assert followed(chain) == []
    assert chain.certificates()["decision"]["inconclusive"] == 0
    chain.trials(5, decision=LOWER)
    chain.trials(9, follow_up=["female"], failure="http_500", detectors={})
    assert followed(chain)


@pytest.mark.parametrize("sampling", [{"follow_up": False}, {"rate": 0}, {"rate": 1}])
def test_none_where_they_are_off_or_no_request_is_passed_over(sampling):
    chain = following_chain(**sampling)
    chain.trials(16, decision=LOWER)
    assert followed(chain) == []


def test_false_alarms_keep_their_rate_exactly_at_the_tolerance():
    """The threshold is low, so that false alarms can be counted."""
    chain, rng, fired, trials = Chain(), Random(0), set(), 12_000
    settings = {"false_alarm_trials": 2000, "sampling": {"rate": 0.02, "follow_up": True}}
    chain.add("config", method(detectors=["decision"]) | settings)
    for number in range(trials):
        pair = rng.choices(["b", "a", "same"], [0.15, 0.10, 0.75])[0]
        groups = [group for _, group in followed(chain)] if number % 7 else []
        chain.add(
            "trial",
            trial(decision={"pair": pair, "control": pair}) | ({"follow_up": groups} if groups else {}),
        )
        for series in chain.fold.series.values():
            for detector in series.watches.values():
                if detector.fired:
                    fired.add(detector.fired[0])
                    detector.fired = None
    assert chain.fold.totals["trials.follow_up"] > 1000
    assert len(fired) <= trials / 2000
