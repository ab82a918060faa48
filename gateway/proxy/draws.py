"""Draws the requests to copy. It reads only shared memory, and so waits for nothing."""

import time
from collections.abc import Callable
from typing import NamedTuple

from gateway.config.schema import Sampling
from gateway.runtime.counters import Counters

EXTRA_A_SECOND = 100
"""The most that one process copies beyond the configured rate, for small models and follow-ups."""
_READ_SECONDS = 0.1


class Draw(NamedTuple):
    """Why a request is copied."""

    value: float
    chance: float
    warmup: bool
    is_extra: bool
    """The intake will keep it only if its model has a raised rate or a follow-up."""


class Drawer:
    """The draws of one process. The intake sets each upstream's ``copy_rate``."""

    def __init__(
        self,
        sampling: Sampling,
        counters: Counters,
        random: Callable[[], float],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._rate, self._shared = sampling.least_rate, counters.shared_counters
        self._random, self._clock = random, clock
        self._warming = self._rate > 0 and sampling.warmup > 0
        self._copy_rates: dict[str, float] = {}
        self._extras = float(EXTRA_A_SECOND)
        self._read = float("-inf")

    def _copy_rate(self, upstream: str) -> float:
        if (elapsed := (now := self._clock()) - self._read) >= _READ_SECONDS:
            self._extras = min(EXTRA_A_SECOND, self._extras + elapsed * EXTRA_A_SECOND)
            self._read, self._copy_rates = now, {}
        if upstream not in self._copy_rates:
            self._copy_rates[upstream] = self._shared.peak("copy_rate", upstream)
        return self._copy_rates[upstream] if self._extras >= 1 else 0

    def draw(self, upstream: str, has_room: bool) -> Draw | None:
        """Returns None for a request that is passed over. Without room, nothing extra is copied."""
        value = self._random()
        self._warming = self._warming and not self._shared.peak("warmed_up")
        if self._warming:
            return Draw(value, 1, warmup=value >= self._rate, is_extra=False)
        chance = max(self._rate, self._copy_rate(upstream)) if has_room and self._rate else self._rate
        if value >= chance:
            return None
        self._extras -= (is_extra := value >= self._rate)
        return Draw(value, chance, warmup=False, is_extra=is_extra)
