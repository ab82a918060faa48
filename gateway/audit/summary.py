"""Every figure of a bundle, as one function of the opening state and the period's records.

The exporter and the verifier both run it. What it gives is part of the bundle's format.
"""

import time
from collections import Counter, deque
from typing import Any, TypedDict

from gateway.audit.gaps import LedgerGap, LedgerGaps
from gateway.audit.methods import Methods
from gateway.audit.source import Excerpt
from gateway.audit.totals import PeriodTotals
from gateway.ledger.period import Period
from gateway.ledger.records import Head, LedgerBroken, Record, Trial, iso
from gateway.stats.certificates import Certificate
from gateway.stats.certifier import Certifier
from gateway.stats.fold import Fold
from gateway.stats.funnel import Funnel, funnel_of
from gateway.stats.method import Method
from gateway.stats.suites import run_of
from gateway.store.control import alarm_key
from gateway.store.protocol import Store

MAX_EVENTS = 50_000
MAX_SUITES = 500


class PeriodFunnel(Funnel):
    queued_before: int
    failures: list[dict[str, Any]]


class Summary(TypedDict):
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
    """Requests that were tallied as seen, less those that have ended."""
    ended = sum(count for name, count in totals.items() if name.startswith(("skipped.", "trials.")))
    return totals["seen"] - ended


class Summariser:
    """``fold`` stands just before the period. ``created`` is when the ledger was read."""

    def __init__(self, fold: Fold, start: int, end: int, created: int) -> None:
        self._fold = fold
        self._start, self._end, self._until = start, end, max(start, min(end, created))
        self._opening: Head = fold.head
        self._before = Counter(fold.totals)
        self._reviews = list(fold.reviews)
        self._totals = PeriodTotals(fold, start)
        self._methods = Methods(fold.method)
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
                self._suites.append(run_of(record))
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
            self._events.append({**record.data, "seq": record.head.seq, "time": iso(record.head.time)})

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
    """Of all that a store keeps."""
    excerpt = Excerpt(store, Period(), time.time())
    records = excerpt.open(lambda _count: None)
    summariser = Summariser(excerpt.fold, excerpt.start, excerpt.end, excerpt.created)
    for record in records:
        summariser.take(record)
    return summariser.summary()
