"""Tells a process that hangs from one that is only short of CPU or was suspended with its machine."""

import psutil

from gateway.runtime.counters import Counters
from gateway.serving.services import BEATS

LONGEST_STEP = 0.5
"""If the supervisor itself did not run for longer, a child may not have had the chance either."""
SUSPECT_SECONDS = 1


class Watch:
    """Tells a child that hangs from one that is only short of CPU or was suspended with its machine."""

    def __init__(self, pid: int, counters: Counters, now: float) -> None:
        self._process = psutil.Process(pid)
        self._counters = counters
        self._beats = counters.get(BEATS)
        self._looked = now
        self._cpu: float | None = None
        self.silent = 0.0
        """Seconds since the last beat."""
        self.stuck = 0.0
        """The seconds of that in which it could have beaten: it did not wait for a CPU or for the disk."""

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
