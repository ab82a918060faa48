"""A method that returns finds its series as it left them."""

import json

from gateway.stats.fold import Fold
from tests.support.ledgers import DAY, HOUR, Chain, finding, method


def violated():
    chain = Chain()
    chain.trials(60, decision=finding(0, 1, 0), refusal=finding(0, 0, 0))
    return chain


def restarted(chain):
    chain.fold = Fold.restore(json.loads(json.dumps(chain.fold.checkpoint())))


def test_counts_and_alarms_come_back_with_their_detector():
    chain = violated()
    before = chain.certificates()
    for other in (method(detectors=["refusal"]), method(hashes={"decision": "other"})):
        chain.add("config", other)
        assert "decision" not in chain.certificates()
        assert {alarm["cause"] for alarm in chain.fold.resolved} == {"settings_changed"}
        chain.trials(5, decision=finding(1, 1, 1) | {"settings": "other"})
        restarted(chain)
        chain.add("config", method())
        after = chain.certificates()
        for name in ("any", "decision"):
            assert all(after[name][key] == before[name][key] for key in ("trials", "status", "alarms"))
        assert chain.fold.resolved == []


def test_so_does_a_window_with_the_trials_since():
    chain = violated()
    chain.now += 3 * DAY
    chain.add("config", method(windows={"1h": HOUR}))
    chain.trials(1, decision=finding(1, 1, 1))
    chain.add("mark", {})
    restarted(chain)
    chain.add("config", method())
    month = chain.certificates("30d")["decision"]
    assert (month["trials"], month["status"], bool(month["alarms"])) == (61, "violated", True)


def test_what_waits_for_a_return_is_forgotten_after_its_windows():
    chain = violated()
    chain.add("config", method(detectors=["refusal"], windows={"1h": HOUR}))
    assert {"ended", "dropped_windows"} <= chain.fold.state().keys()
    chain.now += 30 * DAY
    chain.add("mark", {})
    assert (chain.fold.series, chain.fold.ended, chain.fold.dropped_windows) == ({}, {}, {})


def test_in_version_1_an_ended_series_stays_ended():
    chain = Chain(statistics=1)
    chain.trials(60, decision=finding(0, 1, 0))
    chain.add("config", method(detectors=["refusal"], statistics=1))
    chain.add("config", method(statistics=1))
    assert chain.certificates() == {}
