"""Turns reports into conditions that have lasted, and says which have been gone for long enough."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from gateway.config.schema import Config
from gateway.notify.conditions import FINDING, Condition, Level, finding_conditions
from gateway.notify.stoppages import Stoppages, stoppage
from gateway.store.ledger_reader import Report

ALARM_SETTLE_SECONDS = 4
"""An alarm needs 200 trials to resolve, so it does not flap."""
STOPPAGE_SETTLE_SECONDS = 30
STATUS_SETTLE_SECONDS = 3600


@dataclass(frozen=True)
class Situation:
    """What one replica knows. A matter that is neither lasting nor over is left as others have told it."""

    present: Mapping[str, Condition]
    lasting: list[Condition]
    is_over: Callable[[str, Level, float], bool]
    """Takes a condition's key, its level and the time when it was told."""
    seq: int | None = None
    """The ledger's last record that this rests on."""


def _settle_seconds(key: str, level: Level) -> float:
    if level is Level.STATUS:
        return STATUS_SETTLE_SECONDS
    return ALARM_SETTLE_SECONDS if key.startswith(FINDING) else STOPPAGE_SETTLE_SECONDS


class _Timers:
    """Times how long each condition has been at each level or above, or below it, in unbroken watching."""

    def __init__(self) -> None:
        self._start: float | None = None
        self._first: dict[tuple[str, Level], float] = {}
        self._last: dict[tuple[str, Level], float] = {}

    def situation(
        self,
        conditions: Iterable[Condition],
        now: float,
        may_end: Callable[[str, float], bool] = lambda _key, _since: True,
        seq: int | None = None,
    ) -> Situation:
        present = {one.key: one for one in conditions}
        reached = [(one.key, level) for one in present.values() for level in Level if level <= one.level]
        start = self._start = now if self._start is None else self._start
        first = self._first = {pair: self._first.get(pair, now) for pair in reached}
        last = self._last = self._last | dict.fromkeys(reached, now)

        def is_over(key: str, level: Level, since: float) -> bool:
            return now - last.get((key, level), start) >= _settle_seconds(key, level) and may_end(key, since)

        lasting = [one for one in present.values() if now - first[one.key, one.level] >= one.hold]
        return Situation(present, lasting, is_over, seq)


class Watcher:
    """Follows one replica's reports. ``now`` is by a monotonic clock."""

    def __init__(self, config: Config, pages: str) -> None:
        self._pages = pages
        self._stoppages = Stoppages(config, pages)
        self._store, self._broken, self._reports = _Timers(), _Timers(), _Timers()

    def of_store(self, is_up: bool, now: float) -> Situation:
        return self._store.situation([] if is_up else [stoppage("store_down", self._pages)], now)

    def of_ledger(self, report: Report | None, is_broken: bool, now: float) -> Situation:
        """Takes None if there is no fresh report. Nothing ends then."""
        broken = [stoppage("ledger_broken", self._pages)] if is_broken else []
        unread = self._broken.situation(broken, now, lambda _key, _since: False)
        if report is None:
            self._reports = _Timers()
            return unread

        def may_end(key: str, since: float) -> bool:
            if key.startswith(FINDING):
                # A finding that was lost with its records has not resolved.
                return (report.lost or 0) / 1000 < since
            return self._stoppages.may_end(key, since, report)

        conditions = [*finding_conditions(report, self._pages), *self._stoppages.conditions(report, now)]
        return self._reports.situation(conditions, now, may_end, report.snapshot.head.seq)
