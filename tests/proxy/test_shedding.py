import pytest

from gateway.proxy import sampling
from gateway.proxy.sampling import CALM_SECONDS, REFUSALS, SHED_SECONDS, Shedding
from gateway.runtime.counters import SharedCounters, counter_keys


class Clock:
    now = 1000.0

    def monotonic(self):
        return self.now


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(sampling, "time", clock := Clock())
    return clock


def test_a_run_of_refusals_sheds_for_a_moment_in_every_process(clock):
    shared_counters = SharedCounters(counter_keys([], []), 2)
    worker, proxy = Shedding(shared_counters.row(0)), Shedding(shared_counters.row(1))
    for _ in range(REFUSALS - 1):
        worker.note("token_budget")
    worker.note("prompt_limit")
    assert proxy.reason() is None
    worker.note("token_budget")
    assert (worker.reason(), proxy.reason()) == ("token_budget", "token_budget")
    clock.now += SHED_SECONDS
    assert proxy.reason() is None
    worker.note("trial_budget")
    assert proxy.reason() == "trial_budget"


def test_refusals_now_and_then_shed_nothing(clock):
    worker = Shedding(SharedCounters(counter_keys([], []), 1).row(0))
    for _ in range(3 * REFUSALS):
        clock.now += CALM_SECONDS
        worker.note("trial_budget")
        assert worker.reason() is None
