"""Folds a store's ledger as it grows, and makes the report that every view shows."""

import json
import uuid
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any

from gateway.ledger.records import Head, LedgerBroken, compact, parse
from gateway.stats.certificates import Certificate
from gateway.stats.certifier import Certifier, LiveState, workers_agree
from gateway.stats.fold import Fold
from gateway.stats.follow_ups import FollowUp, follow_ups
from gateway.stats.method import Method
from gateway.stats.pace import Traffic, traffic_of
from gateway.stats.series import Series, SeriesKey
from gateway.stats.suites import is_fresh
from gateway.store import clock
from gateway.store.content_words import WordReader, with_words
from gateway.store.loss_detector import LossDetector
from gateway.store.protocol import Quota, Snapshot, Store
from gateway.store.retention import last_checkpoint

CHECKPOINT_TRIALS = 10_000
CHECKPOINT_MILLISECONDS = 86_400_000
CHECKPOINT_SPACING = 5
"""A checkpoint waits until the records since the last one are this many times its size..."""
LATEST_CHECKPOINT_MILLISECONDS = 30 * 86_400_000
"""...but no longer than this, since pruning needs it."""
_PAGE = 1000
REJECTED = "key_rejected:"
"""Leads the name of the hold that a worker keeps up while an upstream refuses its credentials."""


@dataclass(frozen=True, slots=True)
class Report:
    """The certificates, alarms and counts of a store at one moment."""

    time: float
    snapshot: Snapshot
    certificates: Mapping[str, list[Certificate]]
    """By window."""
    firing: list[dict[str, Any]]
    resolved: list[dict[str, Any]]
    reviews: list[dict[str, Any]]
    suites: list[dict[str, Any]]
    totals: Counter[str]
    last_trial: float | None
    lost: int | None
    """When records were found to be lost, while that bears on a window."""
    workers_agree: bool
    clock_gap: float | None
    """The seconds since the last record, while the clock is doubted."""
    method: Method | None
    traffic: Mapping[str, Traffic]
    """By ``coverage.owner_of``."""
    following: list[FollowUp]

    @property
    def lacks_worker(self) -> bool:
        """A worker that doubts the clock says nothing, so then it is not known."""
        return not (self.snapshot.running_methods or self.clock_gap)

    @property
    def rejecting(self) -> list[str]:
        """The upstreams that refuse a running worker's credentials."""
        return sorted(
            name.removeprefix(REJECTED) for name in self.snapshot.holds if name.startswith(REJECTED)
        )


@dataclass(slots=True)
class _SinceCheckpoint:
    """The records since the last checkpoint."""

    start: int
    checkpoint_bytes: int = 0
    bytes: int = 0
    trials: int = 0

    def needs_checkpoint(self, now: int) -> bool:
        age = now - self.start
        due = self.trials >= CHECKPOINT_TRIALS or (self.bytes > 0 and age >= CHECKPOINT_MILLISECONDS)
        cheap = self.bytes >= CHECKPOINT_SPACING * self.checkpoint_bytes
        return due and (cheap or age >= LATEST_CHECKPOINT_MILLISECONDS)


def _copied(series: Series) -> Series:
    """Copies a series through its checkpoint form, which is several times faster than ``deepcopy``."""
    return Series.load(json.loads(compact(series.dump())))


class LedgerReader:
    """Keeps a fold up to date with a store's ledger, and writes its checkpoints."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._words = WordReader(store)
        self._loss_detector = LossDetector(store)
        self._loss_detector.snapshot()
        self._start()

    def _start(self) -> None:
        checkpoint = last_checkpoint(self._store)
        self._fold = Fold() if checkpoint is None else Fold.restore(checkpoint.data)
        self._certifier = Certifier(self._fold)
        self._since = _SinceCheckpoint(self._fold.head.time)
        self._losses = self._loss_detector.losses

    def report(self, now: float, *, doubting: bool = False) -> Report:
        """Reads the new records and returns the report. Raises ``LedgerBroken`` if the chain is broken.

        With ``doubting``, a clock that may have jumped ages nothing: the report is of the last record's time.
        """
        snapshot = self._loss_detector.snapshot()
        pruned_past_us = snapshot.first > self._fold.head.seq + 1
        if self._loss_detector.losses != self._losses or pruned_past_us:
            self._start()
            snapshot = self._loss_detector.snapshot()
        self._advance(snapshot.head)
        gap = clock.silence(snapshot, now) if doubting and clock.is_doubted(snapshot, now) else None
        fold, at = self._fold, snapshot.head.time if gap else int(now * 1000)
        windows = fold.method.windows if fold.method else {}
        longest = max(windows.values(), default=0)
        live = LiveState(snapshot.tally, snapshot.running_methods, clock_doubted=gap is not None)
        certificates = {window: self._certifier.certificates(window, at, live) for window in windows}
        words = self._words.vocabulary(chain(*certificates.values()), fold.method)
        return Report(
            time=now,
            snapshot=snapshot,
            certificates={window: with_words(found, words) for window, found in certificates.items()},
            firing=[
                {**key._asdict(), **alarm}
                for key, series in sorted(fold.series.items())
                if series.last_time + longest > at
                for alarm in series.alarms()
            ],
            resolved=list(fold.resolved),
            reviews=list(fold.reviews),
            suites=[run for run in fold.suites if is_fresh(run, now)],
            totals=fold.totals + Counter(snapshot.tally),
            last_trial=None if fold.last_trial is None else fold.last_trial / 1000,
            lost=fold.lost if not windows or fold.lost_within(longest, at) else None,
            workers_agree=workers_agree(fold, at, live),
            clock_gap=gap,
            method=fold.method,
            traffic=traffic_of(fold, snapshot.tally, at),
            following=[] if snapshot.paused else follow_ups(fold, at),
        )

    def excerpt(self, keys: Collection[SeriesKey]) -> Fold:
        """Returns a copy of the fold with only these series, which another thread may read."""
        fold, part = self._fold, Fold()
        part.head, part.method, part.lost = fold.head, fold.method, fold.lost
        part.series = {key: _copied(fold.series[key]) for key in keys if key in fold.series}
        return part

    def checkpoint_if_due(self) -> None:
        """Writes a checkpoint if one is due.

        A ``mark`` fixes the place, so that other records may be appended while the state is written.
        """
        if not self._since.needs_checkpoint(self._fold.head.time):
            return
        one_replica = Quota(f"checkpoint:{self._since.start}", uuid.uuid4().hex, limit=1, seconds=60)
        if self._store.admit([one_replica], []) is None:
            self._advance(self._store.append("mark", {}).head)
            self._advance(self._store.append("checkpoint", self._fold.checkpoint()).head)

    def _advance(self, head: Head) -> None:
        fold = self._fold
        while fold.head.seq < head.seq:
            lines = self._store.read(fold.head.seq, min(_PAGE, head.seq - fold.head.seq))
            if not lines:
                break
            for line in lines:
                record = parse(line)
                fold.apply(record)
                if record.kind == "checkpoint":
                    self._since = _SinceCheckpoint(record.head.time, len(line))
                elif record.head.seq == 1:
                    self._since = _SinceCheckpoint(record.head.time)
                else:
                    self._since.bytes += len(line)
                    self._since.trials += record.kind == "trial"
        if fold.head != head:
            raise LedgerBroken(
                f"the ledger was read up to record {fold.head.seq}, but the store now holds another chain,"
                f" which ends at record {head.seq}"
            )
