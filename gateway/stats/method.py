"""The part of a ``config`` record that decides how trials become certificates."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gateway.ledger import ANY_DETECTOR

MOST_GROUPS_A_TRIAL = 2


@dataclass(frozen=True)
class Method:
    data: Mapping[str, Any]

    @cached_property
    def confidence(self) -> float:
        return float(self.data["confidence"])

    @cached_property
    def windows(self) -> Mapping[str, int]:
        """Each window's label and its length in milliseconds."""
        return self.data["windows"]  # type: ignore[no-any-return]

    @cached_property
    def longest(self) -> int:
        return max(self.windows.values())

    @cached_property
    def detectors(self) -> Mapping[str, Mapping[str, Any]]:
        return self.data["detectors"]  # type: ignore[no-any-return]

    @cached_property
    def threshold(self) -> float:
        """Each detector has an e-detector for excess and two for each group; ``any`` has one for excess."""
        fed = len(self.detectors) * (1 + 2 * MOST_GROUPS_A_TRIAL) + 1
        return float(self.data["false_alarm_trials"] * fed)

    def tolerance(self, detector: str) -> float:
        return float(self.detectors.get(detector, self.data)["tolerance"])

    def groups(self, probe: str, axis: str) -> list[str]:
        """Empty if the probe no longer tests that axis."""
        return list(self.data["probes"].get(probe, {}).get("axes", {}).get(axis, ()))

    def identity(self, detector: str) -> object:
        """What must stay the same for a detector's series to go on."""
        if detector == ANY_DETECTOR:
            return {name: self.identity(name) for name in self.detectors}
        return self.detectors[detector]["settings_hash"] if detector in self.detectors else None
