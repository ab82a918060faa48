"""Certificates over a whole period, from the same contributions that fill the rolling windows."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from gateway.ledger.records import from_iso, iso
from gateway.stats.certificates import Certificate
from gateway.stats.certifier import CountedSeries, certify_axis, with_coverage
from gateway.stats.contribution import Contribution
from gateway.stats.edetector import Alarm, alarm_of, still_resolved
from gateway.stats.fold import Fold
from gateway.stats.method import Method
from gateway.stats.series import Series, SeriesKey, key_of
from gateway.stats.window import Counts, add

WINDOW = "period"


@dataclass(slots=True)
class _PeriodSeries:
    """A series in the period, for as long as its detector keeps its settings."""

    start: int
    series: Series = field(default_factory=lambda: Series({}))
    counts: Counts = field(default_factory=dict)
    ended: list[Alarm] = field(default_factory=list)


class PeriodTotals:
    """Observes a fold, and sums each series over the period."""

    def __init__(self, fold: Fold, start: int) -> None:
        self._fold = fold
        self._start = start
        self._runs: dict[SeriesKey, _PeriodSeries] = {}
        self._requests: dict[str, Counts] = defaultdict(dict)
        self._superseded: list[Certificate] = []
        self._ended: dict[tuple[SeriesKey, str | None], tuple[_PeriodSeries, Certificate]] = {}
        self._resolved: list[dict[str, Any]] = []
        fold.observer = self

    def counted(self, key: SeriesKey, contribution: Contribution, versions: list[str]) -> None:
        time = self._fold.head.time
        if (run := self._runs.get(key)) is None:
            run = self._runs[key] = _PeriodSeries(time)
        add(run.counts, contribution.counts)
        run.series.groups = self._fold.series[key].groups
        for version in versions:
            run.series.saw_version(version, time)

    def covered(self, owner: str, counts: Counts) -> None:
        add(self._requests[owner], counts)

    def resolved(self, alarm: dict[str, Any]) -> None:
        # The fold may notice only now that a series fell silent before the period.
        if from_iso(alarm["until"]) >= self._start:
            self._resolved.append(alarm)
            if run := self._runs.get(key_of(alarm)):
                run.ended.append(alarm_of(*_watch(alarm)))

    def resumed(self, key: SeriesKey, identity: str, alarms: list[dict[str, Any]]) -> None:
        self._resolved = still_resolved(self._resolved, alarms)
        if ended := self._ended.pop((key, identity), None):
            self._runs[key], certificate = ended
            self._superseded.remove(certificate)

    def supersede(self, new: Method, time: int) -> None:
        """Closes the series that another method starts anew. Call it before the fold takes that method."""
        if (old := self._fold.method) is None:
            return
        ending = {
            key for key in self._runs if not new.of(key.scope).continues(old.of(key.scope), key.detector)
        }
        for found in self._certificates() if ending else ():
            if (key := key_of(found)) in ending:
                found["superseded"] = iso(time)
                self._superseded.append(found)
                self._ended[key, old.of(key.scope).identity(key.detector)] = self._runs[key], found
        for key in ending:
            del self._runs[key]

    def certificates(self) -> list[Certificate]:
        return [*self._certificates(), *self._superseded]

    def _certificates(self) -> list[Certificate]:
        fold, found = self._fold, []
        if fold.method is None:
            return []
        lost = fold.lost is not None and fold.lost >= self._start
        for _, runs in groupby(sorted(self._runs.items()), key=lambda item: item[0][:-1]):
            members = [CountedSeries(key, run.series, run.start, run.counts) for key, run in runs]
            found += certify_axis(members, fold.method, WINDOW, lost)
        for certificate in found:
            key = key_of(certificate)
            firing = fold.series[key].alarms() if key in fold.series else []
            certificate["alarms"] = [*self._runs[key].ended, *firing]
        return with_coverage(found, fold.method, lambda owner: [self._requests.get(owner, {})])

    def alarms(self, end: int) -> list[dict[str, Any]]:
        """Returns the alarms that were firing at some time in the period, oldest first."""
        fold, alarms = self._fold, list(self._resolved)
        for key, series in sorted(fold.series.items()):
            assert fold.method is not None
            silent = series.last_time + fold.method.longest
            ending = (iso(silent), "silent") if silent < end else (None, None)
            alarms += [
                {**key._asdict(), **alarm_of(watch, fired), "until": ending[0], "cause": ending[1]}
                for watch, fired in series.firing()
                if silent >= self._start and fired[1] < end
            ]
        return sorted(alarms, key=lambda alarm: (alarm["seq"], key_of(alarm), str(_watch(alarm))))


def _watch(alarm: dict[str, Any]) -> tuple[tuple[str, str, str], list[int]]:
    watch = (alarm["kind"], alarm["group"] or "", alarm["direction"] or "")
    return watch, [alarm["seq"], from_iso(alarm["since"])]
