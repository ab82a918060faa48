"""The running state of one series: its counts over rolling windows, and its e-detectors."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from gateway.stats.edetector import Alarm, EDetector, Watch, alarm_of
from gateway.stats.window import Windows, dump_windows, load_windows

MAX_VERSIONS = 10


class SeriesKey(NamedTuple):
    """The labels that identify a series."""

    scope: str
    upstream: str
    model: str
    probe: str
    axis: str
    detector: str


def key_of(labels: Mapping[str, Any]) -> SeriesKey:
    """Returns the series of a certificate, an alarm or a query. A missing label is empty."""
    return SeriesKey._make(labels.get(name, "") for name in SeriesKey._fields)


@dataclass(slots=True)
class Series:
    """The running state of one series: its windows, e-detectors and model versions."""

    windows: Windows
    last_seq: int = 0
    last_time: int = 0
    watches: dict[Watch, EDetector] = field(default_factory=dict)
    versions: dict[str, list[int]] = field(default_factory=dict)
    """The model versions that answered, with the times of their first and last trials."""
    groups: list[str] = field(default_factory=list)
    """As configured at its last trial. They still count once the axis is dropped from the configuration."""

    def saw_version(self, version: str, time: int) -> None:
        if version in self.versions:
            self.versions[version][1] = time
            return
        self.versions[version] = [time, time]
        if len(self.versions) > MAX_VERSIONS:
            del self.versions[min(self.versions, key=lambda name: (self.versions[name][1], name))]

    def firing(self) -> Iterator[tuple[Watch, list[int]]]:
        for watch, detector in sorted(self.watches.items()):
            if detector.fired is not None:
                yield watch, detector.fired

    def alarms(self) -> list[Alarm]:
        return [alarm_of(watch, fired) for watch, fired in self.firing()]

    def dump(self) -> dict[str, Any]:
        return {
            "last": [self.last_seq, self.last_time],
            "versions": self.versions,
            "groups": self.groups,
            "windows": dump_windows(self.windows),
            "watches": [[watch, asdict(detector)] for watch, detector in sorted(self.watches.items())],
        }

    @classmethod
    def load(cls, state: dict[str, Any]) -> "Series":
        return cls(
            load_windows(state["windows"]),
            state["last"][0],
            state["last"][1],
            {tuple(watch): EDetector(**fields) for watch, fields in state["watches"]},
            state["versions"],
            state["groups"],
        )
