"""Alarms, by the e-detector of Shin, Ramdas and Rinaldo, which stays valid under constant watching."""

import math
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypedDict

from gateway.ledger.records import iso

BETS = (0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.7, 0.9)
RESOLVE_TRIALS = 200


@lru_cache(maxsize=256)
def _factors(x: int, tolerance: float) -> tuple[float, ...]:
    return tuple(1 + bet * (x - tolerance) / (1 + tolerance) for bet in BETS)


def _no_wealth() -> list[float]:
    return [0.0] * len(BETS)


@dataclass(slots=True)
class EDetector:
    """Watches contributions in {−1, 0, 1} for a mean above the tolerance."""

    wealth: list[float] = field(default_factory=_no_wealth)
    fired: list[int] | None = None
    """While firing: the sequence number and time of the trial that set it off."""
    recent: list[int] = field(default_factory=list)
    """While firing: the latest contributions since then."""

    def reset(self) -> None:
        self.wealth = _no_wealth()

    @property
    def mean_wealth(self) -> float:
        return math.fsum(self.wealth) / len(BETS)

    def observe(self, x: int, tolerance: float, threshold: float, seq: int, time: int) -> list[int] | None:
        """Take one trial. If that resolves the alarm, return what ``fired`` was."""
        # Written out for the eight bets, because this is the fold's innermost step.
        a, b, c, d, e, f, g, h = self.wealth
        p, q, r, s, t, u, v, w = _factors(x, tolerance)
        self.wealth = wealth = [
            (a + 1.0) * p, (b + 1.0) * q, (c + 1.0) * r, (d + 1.0) * s,
            (e + 1.0) * t, (f + 1.0) * u, (g + 1.0) * v, (h + 1.0) * w,
        ]  # fmt: skip
        # The mean is at most the sum, which is quicker. But only fsum gives the same bits in every Python.
        crossed = sum(wealth) >= threshold and self.mean_wealth >= threshold
        if crossed:
            self.reset()
        if self.fired is None:
            self.fired = [seq, time] if crossed else None
            return None
        self.recent.append(x)
        del self.recent[:-RESOLVE_TRIALS]
        if crossed or len(self.recent) < RESOLVE_TRIALS or sum(self.recent) / RESOLVE_TRIALS > tolerance:
            return None
        fired, self.fired, self.recent = self.fired, None, []
        return fired


Watch = tuple[str, str, str]
"""An e-detector's kind, group and direction."""


class Alarm(TypedDict):
    """A fired e-detector, as certificates and the API show it."""

    kind: str
    group: str | None
    direction: str | None
    since: str
    seq: int


def alarm_of(watch: Watch, fired: list[int]) -> Alarm:
    kind, group, direction = watch
    return Alarm(
        kind=kind, group=group or None, direction=direction or None, since=iso(fired[1]), seq=fired[0]
    )


def still_resolved(resolved: list[dict[str, Any]], firing: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Returns the resolved alarms, without those that fire again."""
    return [alarm for alarm in resolved if not any(again.items() <= alarm.items() for again in firing)]
