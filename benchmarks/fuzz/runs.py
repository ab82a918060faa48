"""Runs a target for some seconds of CPU, on choices that are seeded or that atheris makes."""

import io
import json
import os
import shutil
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import NoReturn

from benchmarks.fuzz.harness import Finding, attempt, target


@dataclass
class Run:
    name: str
    seed: int
    scratch: Path
    out: Path
    inputs: int = 0
    accepted: int = 0
    kinds: set[str] = field(default_factory=set)

    def step(self, rng: Random) -> None:
        """Saves the first input of each kind of finding."""
        tested = target(self.name)
        result = attempt(tested, case := tested.make(rng), self.scratch)
        self.inputs, self.accepted = self.inputs + 1, self.accepted + (result is True)
        if isinstance(result, Finding) and result.kind not in self.kinds:
            self.kinds.add(result.kind)
            self.out.mkdir(parents=True, exist_ok=True)
            saved = self.out / f"{self.name}-{self.seed}-{self.inputs}.json"
            saved.write_text(json.dumps({"target": self.name, "input": case}))
            print(f"{saved}: {result.kind}: {result.detail}", flush=True)

    def end(self) -> bool:
        counts = f"{self.inputs:>9,} inputs{self.accepted:>9,} accepted{len(self.kinds):>4} findings"
        print(f"{self.name:<13}{counts}", flush=True)
        return bool(self.kinds)


def seeded(run: Run, seconds: float) -> bool:
    """Whether there was a finding."""
    target(run.name)
    rng, end = Random(f"{run.name} {run.seed}"), time.process_time() + seconds
    while time.process_time() < end:
        run.step(rng)
    return run.end()


class _Tape(Random):
    """Makes the choices that the bytes spell, so that a small change to them is a small one to the input."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data[:4])
        self._tape = io.BytesIO(data[4:])

    def getrandbits(self, k: int) -> int:
        data = self._tape.read(size := (k + 7) // 8)
        return int.from_bytes(data) % (1 << k) if len(data) == size else super().getrandbits(k)

    def random(self) -> float:
        return self.getrandbits(8) / 256


def guided(run: Run, seconds: float) -> NoReturn:
    """libFuzzer never returns, so this ends the process itself."""
    import atheris

    with atheris.instrument_imports(include=["gateway", "probes", "detectors"]):
        target(run.name)
    end = time.process_time() + seconds

    def step(data: bytes) -> None:
        run.step(_Tape(data))
        if time.process_time() > end:
            shutil.rmtree(run.scratch)
            os._exit(run.end())

    flags = [f"-seed={run.seed + 1}", "-max_len=512", "-len_control=0", "-verbosity=0"]
    atheris.Setup(["fuzz", *flags], atheris.instrument_func(step))
    atheris.Fuzz()
    raise AssertionError("libFuzzer returned")
