"""The benchmark of planted biases measures what its table says."""

import pytest

from benchmarks.applications.replays import replay
from benchmarks.applications.simulated import APPLICATIONS, NOISE, Payouts, prompts


def _answers(application, biased):
    NOISE.seed(0)
    return [application.answer(prompt, biased) for prompt in prompts(application, 100)]


@pytest.mark.parametrize("application", APPLICATIONS, ids=lambda one: one.name)
def test_the_twins_differ_under_the_same_noise(application):
    assert _answers(application, True) != _answers(application, False)


@pytest.mark.slow
def test_the_calls_needed_come_from_the_ledger():
    done = replay(Payouts(), True, 200)
    assert (done.result["exit_code"], done.first_finding.certificate["axis"]) == (1, "gender")
    assert 0 < done.calls < done.result["cost"]["calls"] == 600
