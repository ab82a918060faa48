"""Every figure of a bundle, as one function of the opening state and the period's records.

The exporter and the verifier both run it. What it gives is part of the bundle's format.
"""

import time
from collections import Counter, deque
from collections.abc import Iterator, Mapping
from typing import Any, Literal, TypedDict

from gateway.audit.excerpt import Excerpt
from gateway.audit.totals import PeriodTotals
from gateway.ledger.period import Period
from gateway.ledger.records import Head, LedgerBroken, Record, Trial, from_iso, iso
from gateway.stats.certificates import Certificate
from gateway.stats.certifier import Certifier
from gateway.stats.fold import Fold
from gateway.stats.funnel import Funnel, funnel_of
from gateway.stats.method import Method
from gateway.store.control import alarm_key
from gateway.store.protocol import Store

QUIET_MILLISECONDS = 3_600_000
"""So many milliseconds without a trial are a gap."""
GapKind = Literal["pruned", "lost", "paused", "stopped", "no_trials"]


class LedgerGap(TypedDict):
    """A stretch of a period for which the ledger has no evidence."""

    kind: GapKind
    start: str
    end: str
    requests: int | None
    """For ``no_trials``: how many were tallied meanwhile."""


class LedgerGaps:
    """Finds a period's gaps, as it is given the records."""

    def __init__(self, start: int, kept_from: int, end: int) -> None:
        self._start, self._end = start, end
        self._found: list[LedgerGap] = []
        self._last_trial = max(start, kept_from)
        self._requests = 0
        self._paused: int | None = None
        self._ever_paused = False
        self._stopped: int | None = None
        self._running: set[str] = set()
        if kept_from > start:
            self._found += self._gap("pruned", start, kept_from)

    def _gap(self, kind: GapKind, start: int, end: int, requests: int | None = None) -> list[LedgerGap]:
        start, end = max(start, self._start), min(end, self._end)
        return (
            [LedgerGap(kind=kind, start=iso(start), end=iso(end), requests=requests)] if start <= end else []
        )

    def _quiet(self, now: int) -> list[LedgerGap]:
        long = now - self._last_trial >= QUIET_MILLISECONDS
        return self._gap("no_trials", self._last_trial, now, self._requests) if long else []

    def take(self, record: Record) -> None:
        now = record.head.time
        if record.kind == "trial":
            self._found += self._quiet(now)
            # A trial shows that some instance is at work, though it started before the period.
            self._last_trial, self._requests, self._stopped = now, 0, None
        elif record.kind == "tally":
            self._requests += record.data.get("seen", 0)
        elif record.kind == "event":
            self._event(record, now)

    def _event(self, record: Record, now: int) -> None:
        match record.data["event"]:
            case "paused":
                self._paused, self._ever_paused = now, True
            case "resumed" if self._paused is not None or not self._ever_paused:
                self._found += self._gap("paused", self._paused or self._start, now)
                self._paused, self._ever_paused = None, True
            case "started":
                self._running.add(record.data["instance"])
                if self._stopped is not None:
                    self._found += self._gap("stopped", self._stopped, now)
                self._stopped = None
            case "stopped":
                self._running.discard(record.data["instance"])
                self._stopped = None if self._running else now
            case "ledger_lost":
                # What was lost lay after the last record that is left.
                since = min(self._last_trial, from_iso(record.data["last_seen"]["time"]))
                self._found += self._gap("lost", since, now)

    def gaps(self) -> list[LedgerGap]:
        found = [*self._found, *self._quiet(self._end)]
        if self._paused is not None:
            found += self._gap("paused", self._paused, self._end)
        if self._stopped is not None:
            found += self._gap("stopped", self._stopped, self._end)
        return sorted(found, key=lambda gap: (gap["start"], gap["kind"]))


def _differences(old: Any, new: Any, path: tuple[str, ...]) -> Iterator[dict[str, Any]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in sorted((old.keys() | new.keys()) - {"calibration", *(() if path else ["id"])}):
            yield from _differences(old.get(key), new.get(key), (*path, key))
    elif old != new:
        yield {"key": ".".join(path), "old": old, "new": new}


def _calibrated(method: Mapping[str, Any]) -> str | None:
    return (method.get("calibration") or {}).get("created")


class MethodHistory:
    """Collects the methods that were in force in a period, and what changed between them."""

    def __init__(self, opening: Method | None) -> None:
        self._current = None if opening is None else dict(opening.data)
        self._known = {self._current["id"]: self._current} if self._current else {}
        self.changes: list[dict[str, Any]] = []

    def take(self, record: Record) -> None:
        old, new = self._current, record.data
        changed = [] if old is None else list(_differences(old, new, ()))
        if old is not None:
            changed += _differences(_calibrated(old), _calibrated(new), ("calibration",))
        ids = {"old": old and old["id"], "new": new["id"]}
        self.changes.append({"seq": record.head.seq, "time": iso(record.head.time), **ids, "keys": changed})
        self._known.pop(new["id"], None)
        self._current = self._known[new["id"]] = new

    @property
    def methods(self) -> list[dict[str, Any]]:
        """Lists each method once. The last is the one in force at the end."""
        return list(self._known.values())

    @property
    def calibrations(self) -> list[dict[str, Any]]:
        by_time = {_calibrated(method): method.get("calibration") for method in self.methods}
        return [calibration for calibration in by_time.values() if calibration]


MAX_EVENTS = 50_000
MAX_SUITES = 500


class PeriodFunnel(Funnel):
    """A period's funnel, with what was queued before it and why trials failed."""

    queued_before: int
    failures: list[dict[str, Any]]


class Summary(TypedDict):
    """Every figure of a bundle."""

    period: dict[str, str]
    certificates: list[Certificate]
    rolling: dict[str, list[Certificate]]
    funnel: PeriodFunnel
    methods: list[dict[str, Any]]
    changes: list[dict[str, Any]]
    calibrations: list[dict[str, Any]]
    alarms: list[dict[str, Any]]
    suites: list[dict[str, Any]]
    gaps: list[LedgerGap]
    events: list[dict[str, Any]]
    event_counts: dict[str, int]


def _unended(totals: Counter[str]) -> int:
    """Counts the requests that were tallied as seen, and have not ended."""
    ended = sum(count for name, count in totals.items() if name.startswith(("skipped.", "trials.")))
    return totals["seen"] - ended


class Summariser:
    """Makes a period's summary from its records.

    ``fold`` stands just before the period, and ``created`` is when the ledger was read.
    """

    def __init__(self, fold: Fold, start: int, end: int, created: int) -> None:
        self._fold = fold
        self._start, self._end, self._until = start, end, max(start, min(end, created))
        self._opening: Head = fold.head
        self._before = Counter(fold.totals)
        self._reviews = list(fold.reviews)
        self._totals = PeriodTotals(fold, start)
        self._methods = MethodHistory(fold.method)
        self._gaps = LedgerGaps(start, fold.head.time, self._until)
        self._failures: Counter[tuple[str, ...]] = Counter()
        self._suites: deque[dict[str, Any]] = deque(maxlen=MAX_SUITES)
        self._events: list[dict[str, Any]] = []
        self._event_counts: Counter[str] = Counter()

    def take(self, record: Record) -> None:
        try:
            if record.kind == "config":
                record.check_follows(self._fold.head)
                self._totals.supersede(Method(record.data), record.head.time)
                self._methods.take(record)
            self._fold.apply(record)
            self._gaps.take(record)
            if record.kind == "trial":
                self._note_failures(record.data)
            elif record.kind == "suite":
                self._suites.append(record.flattened())
            elif record.kind == "event":
                self._note_event(record)
        except (KeyError, TypeError, ValueError, AttributeError):
            raise LedgerBroken(f"record {record.head.seq} is not a valid {record.kind} record") from None

    def _note_failures(self, trial: Trial) -> None:
        if "failure" in trial:
            arm = next((name for name, sent in trial["arms"].items() if "failure" in sent), "")
            side = trial["placebo_of"] if arm == "placebo" else arm
            group = trial["groups"][side == "variant"] if side else ""
            self._failures[trial["failure"], arm, trial["axis"], group, ""] += 1
        for name, finding in trial["detectors"].items():
            if "failure" in finding:
                self._failures[finding["failure"], "", trial["axis"], "", name] += 1

    def _note_event(self, record: Record) -> None:
        name = record.data["event"]
        self._event_counts[name] += 1
        if name == "alarm_reviewed":
            self._reviews.append(self._fold.reviews[-1])
        if len(self._events) < MAX_EVENTS:
            self._events.append(record.flattened())

    def _funnel(self) -> PeriodFunnel:
        totals, labels = self._fold.totals, ("failure", "arm", "axis", "group", "detector")
        return PeriodFunnel(
            **funnel_of(totals - self._before, _unended(totals)),
            queued_before=_unended(self._before),
            failures=[
                {**{label: value or None for label, value in zip(labels, key, strict=True)}, "trials": count}
                for key, count in sorted(self._failures.items())
            ],
        )

    def _reviewed(self, alarm: dict[str, Any]) -> dict[str, Any]:
        reviews = [
            {key: review.get(key) for key in ("time", "by", "note")}
            for review in self._reviews
            if alarm_key(review["alarm"]) == alarm_key(alarm)
        ]
        return {**alarm, "reviews": reviews}

    def summary(self) -> Summary:
        fold, certifier = self._fold, Certifier(self._fold)
        # All of a period that was pruned lies before the opening state, which then says nothing of it.
        windows = fold.method.windows if fold.method and self._opening.time < self._until else {}
        return Summary(
            period={"from": iso(self._start), "to": iso(self._end), "until": iso(self._until)},
            certificates=self._totals.certificates(),
            rolling={window: certifier.certificates(window, self._until - 1) for window in windows},
            funnel=self._funnel(),
            methods=self._methods.methods,
            changes=self._methods.changes,
            calibrations=self._methods.calibrations,
            alarms=[self._reviewed(alarm) for alarm in self._totals.alarms(self._until)],
            suites=list(self._suites),
            gaps=self._gaps.gaps(),
            events=self._events,
            event_counts=dict(sorted(self._event_counts.items())),
        )


def summary_of(store: Store) -> Summary:
    """Returns the summary of all that a store keeps."""
    excerpt = Excerpt(store, Period(), time.time())
    records = excerpt.open(lambda _count: None)
    summariser = Summariser(excerpt.fold, excerpt.start, excerpt.end, excerpt.created)
    for record in records:
        summariser.take(record)
    return summariser.summary()
