"""Keeps a fold level with a store's ledger, and turns it into the report that every view shows."""

import uuid
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gateway import ledger
from gateway.ledger import Head, LedgerBroken
from gateway.stats.certificates import Certificate, Certifier
from gateway.stats.fold import Fold, alarm_of
from gateway.store.protocol import Quota, Snapshot, Store
from gateway.witness import Witness

CHECKPOINT_TRIALS = 10_000
CHECKPOINT_MILLISECONDS = 86_400_000
_PAGE = 1000


@dataclass(frozen=True, slots=True)
class Report:
    time: float
    snapshot: Snapshot
    certificates: Mapping[str, list[Certificate]]
    """By window."""
    firing: list[dict[str, Any]]
    resolved: list[dict[str, Any]]
    totals: Counter[str]
    last_trial: float | None
    lost: int | None
    """When records were found to be lost, while that bears on a window."""


class Follower:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._witness = Witness(store)
        self._start()

    def _start(self) -> None:
        checkpoint = self._store.latest("checkpoint")
        self._fold = Fold() if checkpoint is None else Fold.restore(checkpoint.data)
        self._certifier = Certifier(self._fold)
        self._checkpoint_time = self._fold.head.time
        self._trials_since_checkpoint = 0
        self._losses = self._witness.losses

    def report(self, now: float) -> Report:
        """Raises ``LedgerBroken`` if the store's chain does not hold together."""
        snapshot = self._witness.snapshot()
        if self._witness.losses != self._losses:
            self._start()
            snapshot = self._witness.snapshot()
        self._advance(snapshot.head)
        fold, at = self._fold, int(now * 1000)
        windows = fold.method.windows if fold.method else {}
        longest = max(windows.values(), default=0)
        return Report(
            time=now,
            snapshot=snapshot,
            certificates={window: self._certifier.certificates(window, at) for window in windows},
            firing=[
                {**key._asdict(), **alarm_of(watch, fired)}
                for key, series in sorted(fold.series.items())
                if series.last_time + longest > at
                for watch, fired in series.firing()
            ],
            resolved=list(fold.resolved),
            totals=fold.totals + Counter(snapshot.tally),
            last_trial=None if fold.last_trial is None else fold.last_trial / 1000,
            lost=fold.lost if not windows or fold.lost_within(longest, at) else None,
        )

    def checkpoint_if_due(self) -> None:
        """A ``mark`` fixes the place, so that other records may be appended while the state is written."""
        old = self._fold.head.time - self._checkpoint_time >= CHECKPOINT_MILLISECONDS
        if self._trials_since_checkpoint < (1 if old else CHECKPOINT_TRIALS):
            return
        one_replica = Quota(f"checkpoint:{self._checkpoint_time}", uuid.uuid4().hex, limit=1, seconds=60)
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
                record = ledger.parse(line)
                fold.apply(record)
                self._trials_since_checkpoint += record.kind == "trial"
                if record.kind == "checkpoint" or record.head.seq == 1:
                    self._checkpoint_time, self._trials_since_checkpoint = record.head.time, 0
        if fold.head != head:
            raise LedgerBroken(
                f"the ledger was read up to record {fold.head.seq}, but the store now holds another chain,"
                f" which ends at record {head.seq}"
            )
