"""Tells a process that hangs from one that is only short of CPU or was suspended with its machine."""

import asyncio
from dataclasses import dataclass
from multiprocessing.connection import Connection

import psutil

from gateway.runtime.counters import Counters, SharedCounters

BEATS = ("beats",)
BEAT_SECONDS = 0.25
LONGEST_STEP = 0.5
"""If the supervisor itself did not run for longer, a child may not have had the chance either."""
SUSPECT_SECONDS = 1


def _beat(loop: asyncio.AbstractEventLoop, counters: Counters) -> None:
    counters.add(BEATS)
    loop.call_later(BEAT_SECONDS, _beat, loop, counters)


@dataclass(frozen=True)
class Reporter:
    """A child's end of its pipe. A child reports ready from its event loop, which beats from then on."""

    pipe: Connection
    shared_counters: SharedCounters
    row: int

    def send(self, error: str | None) -> None:
        if error is None:
            _beat(asyncio.get_running_loop(), self.shared_counters.row(self.row))
        self.pipe.send(error)


class Watch:
    """The supervisor's view of one child's beats."""

    def __init__(self, pid: int, counters: Counters, now: float) -> None:
        self._process = psutil.Process(pid)
        self._counters = counters
        self._beats = counters.get(BEATS)
        self._looked = now
        self._cpu: float | None = None
        self.silent = 0.0
        """Seconds since the last beat."""
        self.stuck = 0.0
        """Those of them in which it could have beaten: it did not wait for a CPU or for the disk."""

    def look(self, now: float) -> None:
        step, self._looked = min(now - self._looked, LONGEST_STEP), now
        if (beats := self._counters.get(BEATS)) != self._beats:
            self._beats, self._cpu, self.silent, self.stuck = beats, None, 0, 0
            return
        self.silent += step
        if self.silent > SUSPECT_SECONDS:
            self.stuck += self._usable(step)

    def _usable(self, step: float) -> float:
        try:
            status, times = self._process.status(), self._process.cpu_times()
        except psutil.Error:
            return 0
        before, self._cpu = self._cpu, times.user + times.system
        if status not in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP):
            return step
        return 0 if before is None else min(step, self._cpu - before)
