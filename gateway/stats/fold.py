"""The one deterministic fold from the ledger's records to the state behind certificates and alarms."""

import base64
import json
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, Protocol, TypedDict

from gateway.ledger import Head, LedgerBroken, Record, Trial, compact, iso
from gateway.stats.contribution import Contribution, Watch, contributions
from gateway.stats.edetector import EDetector
from gateway.stats.method import Method
from gateway.stats.series import Series, SeriesKey
from gateway.stats.suites import latest, run_of
from gateway.stats.window import Window

STATE_FORMAT = 1
MOST_RESOLVED = 200
MOST_REVIEWS = 500
MOST_FIELDS = 100
MOST_STATE_BYTES = 256 * 1024 * 1024


class Alarm(TypedDict):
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


class Observer(Protocol):
    """Hears what a fold will soon forget."""

    def counted(self, key: SeriesKey, contribution: Contribution, versions: list[str]) -> None: ...

    def resolved(self, alarm: dict[str, Any]) -> None: ...


def through_of(checkpoint: Record) -> Head:
    try:
        return Head(**checkpoint.data["through"])
    except (KeyError, TypeError):
        raise LedgerBroken("a checkpoint is not readable") from None


def state_of(checkpoint: Mapping[str, Any]) -> Any:
    """What a ``checkpoint`` record has packed."""
    try:
        if checkpoint["format"] != STATE_FORMAT:
            raise LedgerBroken("a checkpoint has a newer format; upgrade Evengate to read it")
        packed = base64.b64decode(checkpoint["state"])
        return json.loads(zlib.decompressobj().decompress(packed, MOST_STATE_BYTES))
    except (KeyError, TypeError, ValueError, RecursionError, zlib.error):
        raise LedgerBroken("a checkpoint is not readable") from None


class Fold:
    def __init__(self) -> None:
        self.observer: Observer | None = None
        self.head = Head()
        self.method: Method | None = None
        self.series: dict[SeriesKey, Series] = {}
        self.totals: Counter[str] = Counter()
        """From the ledger's start: the tallies' counts, ``trials.complete`` and ``trials.inconclusive``."""
        self.last_trial: int | None = None
        self.resolved: list[dict[str, Any]] = []
        """The latest alarms to have ended."""
        self.lost: int | None = None
        """When the store was last found to have lost records, unless someone has accepted that since."""
        self.reviews: list[dict[str, Any]] = []
        """The latest reviews of alarms."""
        self.suites: list[dict[str, Any]] = []
        """The latest run of each published test on each model."""

    def apply(self, record: Record) -> None:
        """Take the next record. Kinds that do not bear on certificates only lengthen the chain."""
        record.check_follows(self.head)
        self.head = record.head
        try:
            match record.kind:
                case "trial":
                    self._trial(record.data)
                case "tally":
                    self._tally(record.data)
                case "config":
                    self._configure(Method(record.data))
                case "event" if record.data["event"] == "ledger_lost":
                    self.lost = record.head.time
                case "event" if record.data["event"] == "loss_accepted":
                    self.lost = None
                case "event" if record.data["event"] == "alarm_reviewed":
                    self.reviews.append({**record.data, "time": iso(record.head.time)})
                    del self.reviews[:-MOST_REVIEWS]
                case "suite":
                    self.suites = latest([*self.suites, run_of(record)])
                case "mark":
                    self._sweep()
        except (KeyError, TypeError, ValueError, IndexError, AttributeError):
            raise LedgerBroken(f"record {record.head.seq} is not a valid {record.kind} record") from None

    def lost_within(self, length: int, now: int) -> bool:
        """Whether a window that ends at ``now`` may lack trials."""
        return self.lost is not None and self.lost > now - length

    def _tally(self, counts: Mapping[str, int]) -> None:
        room = MOST_FIELDS - sum(name.startswith("field.") for name in self.totals)
        for name, count in sorted(counts.items()):
            if name.startswith("field.") and name not in self.totals and (room := room - 1) < 0:
                continue
            self.totals[name] += count

    def _trial(self, trial: Trial) -> None:
        self.totals["trials.inconclusive" if "failure" in trial else "trials.complete"] += 1
        self.last_trial = self.head.time
        if self.method is None:
            # The store was emptied under a worker, which will now record its method again.
            return
        versions = sorted({arm["model"] for arm in trial["arms"].values() if "model" in arm})
        for detector, contribution in contributions(trial, self.method):
            key = SeriesKey(
                trial["scope"], trial["upstream"], trial["model"], trial["probe"], trial["axis"], detector
            )
            series = self._count(key, contribution, self.method)
            for version in versions:
                series.saw_version(version, self.head.time)
            if self.observer is not None:
                self.observer.counted(key, contribution, versions)

    def _count(self, key: SeriesKey, contribution: Contribution, method: Method) -> Series:
        seq, _, time = self.head
        self._end_if_silent(key, method)
        if (series := self.series.get(key)) is None:
            series = self.series[key] = Series({length: Window(length) for length in method.windows.values()})
        series.last_seq, series.last_time = seq, time
        series.groups = method.groups(key.probe, key.axis) or series.groups
        for window in series.windows.values():
            window.add(time, contribution.counts)
        tolerance, threshold = method.tolerance(key.detector), method.threshold
        for watch, x in contribution.signs.items():
            if (detector := series.watches.get(watch)) is None:
                detector = series.watches[watch] = EDetector()
            if fired := detector.observe(x, tolerance, threshold, seq, time):
                self._resolve(key, [(watch, fired)], time, "recovered")
        return series

    def _configure(self, method: Method) -> None:
        self._sweep()
        old, self.method = self.method, method
        if old is None:
            return
        for key, series in sorted(self.series.items()):
            if old.identity(key.detector) != method.identity(key.detector):
                self._resolve(key, self.series.pop(key).firing(), self.head.time, "settings_changed")
                continue
            series.set_windows(list(method.windows.values()), self.head.time)
            if old.tolerance(key.detector) != method.tolerance(key.detector):
                for detector in series.watches.values():
                    detector.reset()

    def _sweep(self) -> None:
        """Forget what has left every window. No certificate changes: this only keeps the state small."""
        if self.method is None:
            return
        for key, series in sorted(self.series.items()):
            self._end_if_silent(key, self.method)
            for window in series.windows.values():
                window.expire(self.head.time)

    def _end_if_silent(self, key: SeriesKey, method: Method) -> None:
        series = self.series.get(key)
        if series is not None and (end := series.last_time + method.longest) <= self.head.time:
            self._resolve(key, self.series.pop(key).firing(), end, "silent")

    def _resolve(
        self, key: SeriesKey, alarms: Iterable[tuple[Watch, list[int]]], time: int, cause: str
    ) -> None:
        for watch, fired in alarms:
            alarm = {**key._asdict(), **alarm_of(watch, fired), "until": iso(time), "cause": cause}
            self.resolved.append(alarm)
            if self.observer is not None:
                self.observer.resolved(alarm)
        del self.resolved[:-MOST_RESOLVED]

    def state(self) -> dict[str, Any]:
        """All that the fold needs, beside its head, to go on without the records before."""
        return {
            "method": self.method and self.method.data,
            "totals": dict(sorted(self.totals.items())),
            "last_trial": self.last_trial,
            "resolved": self.resolved,
            "lost": self.lost,
            "reviews": self.reviews,
            "suites": self.suites,
            "series": [[key, series.dump()] for key, series in sorted(self.series.items())],
        }

    def checkpoint(self) -> dict[str, Any]:
        """The data of a ``checkpoint`` record."""
        packed = base64.b64encode(zlib.compress(compact(self.state()))).decode()
        return {"format": STATE_FORMAT, "through": self.head._asdict(), "state": packed}

    @classmethod
    def restore(cls, checkpoint: Mapping[str, Any]) -> "Fold":
        return cls.resume(state_of(checkpoint), checkpoint.get("through"))

    @classmethod
    def resume(cls, state: Any, head: Any) -> "Fold":
        fold = cls()
        try:
            fold.head = Head(**head)
            fold.method = state["method"] and Method(state["method"])
            fold.totals = Counter(state["totals"])
            fold.last_trial = state["last_trial"]
            fold.resolved = state["resolved"]
            fold.lost = state["lost"]
            fold.reviews = state.get("reviews", [])
            fold.suites = state.get("suites", [])
            fold.series = {SeriesKey(*key): Series.load(series) for key, series in state["series"]}
        except (KeyError, TypeError, ValueError):
            raise LedgerBroken("a checkpoint is not readable") from None
        return fold
