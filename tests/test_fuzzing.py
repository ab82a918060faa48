"""The fuzzer's targets still run, and it still tells a fault when it meets one."""

import json
from random import Random

import pytest

from benchmarks.fuzz import runs
from benchmarks.fuzz.harness import NAMES, Finding, Target, attempt, target

SLOW = {"swaps": 12, "lexicons": 8, "languages": 8, "zips": 12, "bundles": 12}


@pytest.mark.parametrize("name", [name for name in NAMES if name != "growth"])
def test_seeded_inputs_break_no_invariant(name, tmp_path):
    tested, rng = target(name), Random(0)
    results = [attempt(tested, tested.make(rng), tmp_path) for _ in range(SLOW.get(name, 24))]
    assert [result for result in results if isinstance(result, Finding)] == []
    assert True in results, "no input got past the parser"


def test_growth_is_measured_for_the_readers(tmp_path, monkeypatch):
    """Without the clock, which a busy machine would upset."""
    sizes = []

    def untimed(read, text_of, _size):
        read(text := text_of(200))
        sizes.append(len(text))

    monkeypatch.setattr("benchmarks.fuzz.texts.assert_linear", untimed)
    tested, rng = target("growth"), Random(0)
    assert all(attempt(tested, tested.make(rng), tmp_path) is True for _ in range(24))
    assert len(sizes) == 24


def test_a_finding_is_saved_once_with_its_input(tmp_path, monkeypatch):
    monkeypatch.setattr(runs, "target", lambda _: Target(lambda _: [0], lambda case, _: 1 / case[0]))
    run = runs.Run("divide", 0, tmp_path, tmp_path / "out")
    for _ in range(2):
        run.step(Random(0))
    assert run.end()
    assert [json.loads(path.read_text())["input"] for path in run.out.iterdir()] == [[0]]
