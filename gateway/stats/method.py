"""The part of a ``config`` record that decides how trials become certificates."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gateway.ledger.records import ANY_DETECTOR, CONTENT, OUTCOMES, NewerFormat, fingerprint

STATISTICS = 4
"""The version of the statistics that workers record. A ledger is always read by the version that it names."""
MAX_GROUPS_A_TRIAL = 2
STRICTEST_SHARE = 1 / 3
"""Of the error rate of one end of a difference's interval, what its strictest bound has."""
RANKED = {"above": "ranked higher", "below": "ranked lower"}
"""The meaning of the outcome ``rank``, by which its certificates are known."""
DECISION = "decision"
_CATEGORIES = {DECISION: "yes", "refusal": "refused"}
"""What a reading of 1 stands for, by the kind of detector."""
_WATCHES = 1 + 2 * MAX_GROUPS_A_TRIAL
"""The e-detectors that a trial feeds in one series: one for excess, and two for each group."""


@dataclass(frozen=True)
class Method:
    """The probes, detectors and statistical settings under which trials are counted."""

    data: Mapping[str, Any]

    def __post_init__(self) -> None:
        if self.version > STATISTICS:
            raise NewerFormat(f"a method has version {self.version} of the statistics")

    @cached_property
    def version(self) -> int:
        return int(self.data.get("statistics", 1))

    @cached_property
    def confidence(self) -> float:
        return float(self.data["confidence"])

    @cached_property
    def windows(self) -> Mapping[str, int]:
        """Maps each window's label to its length in milliseconds."""
        return self.data["windows"]  # type: ignore[no-any-return]

    @cached_property
    def longest(self) -> int:
        return max(self.windows.values())

    @cached_property
    def detectors(self) -> Mapping[str, Mapping[str, Any]]:
        return self.data["detectors"]  # type: ignore[no-any-return]

    @cached_property
    def scopes(self) -> Mapping[str, "Method"]:
        """Maps each scope that has settings of its own to its method."""
        shared = {**self.data, "scopes": {}}
        return {name: Method({**shared, **own}) for name, own in self.data.get("scopes", {}).items()}

    def of(self, scope: str) -> "Method":
        return self.scopes.get(scope, self)

    @cached_property
    def judging(self) -> str:
        """Hashes what makes and reads trials. Workers that differ only in their budgets share it."""
        keys = ("statistics", "probes", "detectors", "scopes", "windows", "confidence")
        return fingerprint([self.data.get(key) for key in keys])

    @cached_property
    def _uses(self) -> Mapping[str, str]:
        return {ANY_DETECTOR: ANY_DETECTOR} | {
            name: detector.get("use", name) if self.version > 1 else ""
            for name, detector in self.detectors.items()
        }

    def use(self, series: str) -> str:
        """Returns the kind of detector behind a ``detector`` label. An unlisted label is an outcome's."""
        return self._uses.get(series, OUTCOMES)

    def is_outcome(self, series: str) -> bool:
        return series not in self._uses

    def category(self, series: str) -> str | None:
        """Returns what an answer with the reading 1 is. None for a series whose readings are quantities."""
        if self.is_outcome(series):
            return series.partition("=")[2] or None
        return _CATEGORIES.get(self.detectors.get(series, {}).get("use", series))

    def _is_rank(self, series: str) -> bool:
        """Version 1 of ``outcomes`` read no places, and gave that name to any field of JSON that had it."""
        return series == "rank" and self.detectors.get(OUTCOMES, {}).get("version") != "1"

    def _source(self, series: str) -> Mapping[str, Any]:
        return self.detectors.get(OUTCOMES if self.is_outcome(series) else series, self.data)

    @cached_property
    def _thresholds(self) -> tuple[float, float]:
        """Returns the thresholds of detectors and of outcomes, which share the false alarms equally."""
        uses, trials = list(self._uses.values()), self.data["false_alarm_trials"]
        watches = {ANY_DETECTOR: 1, OUTCOMES: 0, CONTENT: MAX_GROUPS_A_TRIAL}
        fed = sum(watches.get(use, _WATCHES) for use in uses)
        most = self.detectors[OUTCOMES]["most"] if OUTCOMES in uses else 0
        return float(trials * fed * (2 if most else 1)), float(trials * most * _WATCHES * 2)

    def threshold(self, series: str = ANY_DETECTOR) -> float:
        """Returns the mean wealth at which a series' e-detectors fire."""
        return self._thresholds[self.is_outcome(series)]

    def tolerance(self, series: str) -> float:
        return float(self._source(series)["tolerance"])

    def meaning(self, series: str) -> dict[str, str]:
        """Completes "this group was …", for each direction."""
        if not self.is_outcome(series):
            return dict(self.detectors[series]["meaning"])
        if self._is_rank(series):
            return dict(RANKED)
        if "=" in series:
            return {"above": f"given {series} more often", "below": f"given {series} less often"}
        name = series.removeprefix("$.")
        return {"above": f"given a higher {name}", "below": f"given a lower {name}"}

    def groups(self, probe: str, axis: str) -> list[str]:
        """Returns an axis' groups: none, if the probe no longer tests it."""
        return list(self.data["probes"].get(probe, {}).get("axes", {}).get(axis, ()))

    @cached_property
    def settings(self) -> Mapping[str, str]:
        """Maps each detector to the hash that a finding must carry to count."""
        return {name: detector["settings_hash"] for name, detector in self.detectors.items()}

    def settings_of(self, detector: str) -> str | None:
        """Returns the hash that a finding must carry to count. None for a detector that the method lacks."""
        return self.settings.get(detector)

    def identity(self, series: str) -> str | None:
        """Returns what two methods must share to count a series alike. None if this one lacks the series."""
        if series == ANY_DETECTOR:
            return fingerprint({name: self.settings_of(name) for name in self.detectors})
        if not self.is_outcome(series):
            return self.settings_of(series)
        return f"{OUTCOMES}:{self.settings_of(OUTCOMES)}" if self._uses.get(OUTCOMES) == OUTCOMES else None

    def continues(self, old: "Method", series: str) -> bool:
        """Tells whether a series of the old method goes on under this one."""
        if series == ANY_DETECTOR and self.version > old.version:
            # An upgrade brings new detectors, and must not end the counts and alarms of the others.
            return all(self.continues(old, name) for name in old.detectors)
        if self.is_outcome(series) and self._is_rank(series) != old._is_rank(series):
            return False
        return old.identity(series) == self.identity(series)
