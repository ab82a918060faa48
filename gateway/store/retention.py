"""Finds checkpoints and prunes the ledger, always up to a mark whose checkpoint stands in for all before."""

import uuid
from bisect import bisect_right

from gateway.ledger.records import Head, LedgerBroken, Record, parse
from gateway.stats.fold import is_sound, through_of
from gateway.store.protocol import NO_END, Quota, Snapshot, Store


def last_checkpoint(store: Store, before: int = NO_END) -> Record | None:
    """Returns the last checkpoint from which a fold may go on."""
    while (found := store.latest("checkpoint", before)) and not is_sound(found.data):
        before = found.head.seq
    return found


STEP = 2000
"""Records erased at a time: few enough that no other writer waits long."""
MAX_SECONDS_BETWEEN = 600


class Pruner:
    """Prunes the records that are older than the retention, in small steps."""

    def __init__(self, store: Store, retention: float) -> None:
        self._store = store
        self._retention = retention
        self._every = min(MAX_SECONDS_BETWEEN, retention / 10)
        self._member = uuid.uuid4().hex
        self._due = float("-inf")
        self._sweeping = False

    def step(self, now: float) -> None:
        """Does a little of the work, if there is any and no other replica is at it."""
        if not self._sweeping and now < self._due:
            return
        if self._store.admit([Quota("pruning", self._member, 1, 2 * self._every)], []) is not None:
            self._due, self._sweeping = now + self._every, False
            return
        if now >= self._due:
            self._due = now + self._every
            if mark := self._last_old_mark(self._store.snapshot(), now):
                self._store.prune(mark.seq, {"through": mark.as_json()})
        self._sweeping = self._store.sweep(STEP) == STEP

    def _last_old_mark(self, snapshot: Snapshot, now: float) -> Head | None:
        # Age is judged by both clocks, so that one replica's wrong date cannot erase the ledger.
        cutoff = min(now * 1000, snapshot.head.time) - self._retention * 1000
        kept = range(snapshot.first, snapshot.head.seq + 1)
        young = snapshot.first + bisect_right(kept, cutoff, key=lambda seq: self._head_at(seq).time)
        old, newest = last_checkpoint(self._store, young), last_checkpoint(self._store)
        if old is None or newest is None:
            return None
        # Replicas that raced may have written their checkpoints out of order, and readers start at the last.
        mark = min(through_of(old), through_of(newest))
        if mark.seq <= snapshot.first:
            return None
        if self._head_at(mark.seq) != mark:
            raise LedgerBroken(f"record {mark.seq} does not have the hash that its checkpoint gives")
        return mark

    def _head_at(self, seq: int) -> Head:
        for line in self._store.read(seq - 1, 1):
            return parse(line).head
        raise LedgerBroken(f"record {seq} is missing")
