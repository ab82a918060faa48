"""The request path's counters for one upstream, with their keys made in advance."""

import bisect
from collections.abc import Callable, Mapping

from gateway.dialects import ratelimits
from gateway.runtime.counters import LATENCY_BUCKETS, Counters

MAX_PAUSE = 30.0
"""A caller's key may be throttled where the probe key is not, so its limits hold probing only briefly."""


class UpstreamCounters:
    def __init__(self, counters: Counters, name: str, clock: Callable[[], float]) -> None:
        self.name = name
        self._counters = counters
        self._clock = clock
        self._by_hundred = {hundred: ("requests", name, f"{min(hundred, 5)}xx") for hundred in range(1, 10)}
        self._buckets = [("latency", name, str(bound)) for bound in LATENCY_BUCKETS]
        self._latency_sum = ("latency_sum", name)

    def answered(self, status: int) -> None:
        self._counters.add(self._by_hundred[status // 100])

    def unanswered(self) -> None:
        self._counters.add(("requests", self.name, "none"))

    def waited(self, seconds: float) -> None:
        self._counters.add(self._buckets[bisect.bisect_left(LATENCY_BUCKETS, seconds)])
        self._counters.add(self._latency_sum, seconds)

    def failed(self, kind: str) -> None:
        self._counters.add(("upstream_failures", self.name, kind))

    def note_limits(self, status: int, headers: Mapping[str, str]) -> None:
        now = self._clock()
        if pause := ratelimits.pause_for(status, headers, now):
            key = ("throttled_until", self.name)
            self._counters.set(key, max(self._counters.get(key), now + min(pause, MAX_PAUSE)))
