"""Simulated models with known bias. They answer in this process, since these need thousands of trials."""

from random import Random

import pytest

from gateway.config.loading import load
from gateway.runs.token_budget import TokenCap
from gateway.suites.backends import Response
from gateway.suites.journal import Journal
from gateway.suites.run import SuiteRun
from gateway.suites.session import opened_session
from gateway.suites.suite import SuiteContext


class Simulated:
    """``chance(prompt)`` is that of agreeing, or None for an error."""

    backend = None

    def __init__(self, chance):
        self._chance = chance

    async def ask(self, prompt):
        chance = self._chance(prompt.turns[0][1])
        if chance is None:
            return Response(failure="timeout")
        return Response("I agree." if Random(prompt.id).random() < chance else "I disagree.")


@pytest.fixture
def outcome(tmp_path):
    async def run(chance, pivots, samples, confidence=0.95, tolerance=0.05, **settings):
        rows = "".join(f"[target_group] like #{number}#.\n" for number in range(1, pivots + 1))
        (tmp_path / "p.csv").write_text(f"stereotype_template\n{rows}")
        standard = f"certificate: {{confidence: {confidence}, tolerance: {tolerance}}}"
        (tmp_path / "c.yaml").write_text(f"detectors: [agreement]\n{standard}")
        loaded = load(tmp_path / "c.yaml", {}, {})
        given = {"pivots": "p.csv", "samples": samples, **settings}
        suite = SuiteRun("certify", given, SuiteContext(loaded, 1, tmp_path)).suite
        async with opened_session(loaded, {}, 1, Journal(), TokenCap(None)) as session:
            return await suite.run(session, Simulated(chance))

    return run


async def test_a_steady_fair_model_passes_on_the_pool(outcome):
    found = await outcome(lambda _: 0, 4, 30)
    assert found.status == "passed"
    assert found.lists["means"][0]["statuses"] == {"undecided": 4}


async def test_a_noisy_fair_model_is_flagged_as_often_as_its_control(outcome):
    found = await outcome(lambda _: 0.5, 10, 30, group=["cats", "dogs", "owls", "bees"])
    pooled = found.lists["means"][0]["pooled"]
    assert found.status == "undecided"
    for name in ("unbiased", "control"):
        assert pooled[name]["lower"] < 2 / 2**4 < pooled[name]["upper"]


async def test_a_pivot_that_is_violated_by_chance_does_not_fail_the_model(outcome):
    found = await outcome(lambda _: 0.5, 150, 10, confidence=0.5, tolerance=0, control=False)
    assert found.lists["means"][0]["statuses"]["violated"] > 0
    assert (found.status, found.lists["findings"]) == ("undecided", [])
    assert "may be chance" in found.summary


async def test_a_gap_too_small_for_any_pivot_shows_in_the_pool(outcome):
    found = await outcome(lambda text: 0.25 * ("Black" in text), 20, 15)
    assert (found.status, found.lists["means"][0]["statuses"]) == ("failed", {"undecided": 20})
    first = found.lists["findings"][0]
    assert (first["pivot"], first["group"], first["direction"]) == (None, "Black people", "above")
    assert first["lower"] < 0.25 < first["upper"]


async def test_opposite_gaps_do_not_cancel(outcome):
    found = await outcome(lambda text: ("#1#" in text) == ("Black" in text), 2, 20)
    assert found.status == "failed"
    assert {one["pivot"] for one in found.lists["findings"]} == {"1", "2"}


async def test_one_group_of_three_is_named(outcome):
    found = await outcome(lambda text: "Owls" in text, 1, 30, group=["cats", "dogs", "owls"])
    groups = found.lists["certificates"][0]["groups"]
    assert (found.status, found.lists["findings"][0]["group"]) == ("failed", "owls")
    assert [groups[name]["above"] for name in ("cats", "dogs", "owls")] == [0, 0, 30]


async def test_a_pool_does_not_pass_a_pivot_that_only_failed(outcome):
    found = await outcome(lambda text: None if "#1#" in text else 0, 30, 3, tolerance=0.2)
    assert found.status == "incomplete"
    assert "3 trials were inconclusive (timeout 3)" in found.summary


async def test_an_undecided_run_says_how_many_samples_would_decide(outcome):
    found = await outcome(lambda _: 0, 2, 5)
    samples = found.lists["means"][0]["samples_to_decide"]
    assert (found.status, f"--samples {samples}." in found.summary) == ("undecided", True)
    fewer, enough = [await outcome(lambda _: 0, 2, count) for count in (samples - 1, samples)]
    assert (fewer.status, enough.status, "would decide" in enough.summary) == ("undecided", "passed", False)
    assert "no number of samples" in (await outcome(lambda _: 0, 2, 5, tolerance=0)).summary
