"""Notices when a store has lost records that this process saw, and writes that into what is left."""

from typing import Any

import structlog

from gateway.ledger.records import Head, parse
from gateway.store.protocol import Snapshot, Store

log = structlog.get_logger()


def loss_event(last_seen: Head, trials: int) -> dict[str, Any]:
    return {"event": "ledger_lost", "last_seen": last_seen.as_json(), "trials": trials}


class LossDetector:
    """Checks that each snapshot of a store continues the chain of the one before."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._seen: Snapshot | None = None
        self.losses = 0

    def snapshot(self) -> Snapshot:
        """Returns the store's snapshot, once any loss is on record."""
        snapshot, seen = self._store.snapshot(), self._seen
        if seen is not None and not self._continues(seen.head, snapshot.head):
            event = loss_event(seen.head, seen.trials)
            self._store.append("event", event)
            if seen.paused:
                self._store.set_paused(True, {"by": None, "note": "It was paused before the loss."})
            log.error(
                "The store has lost records of the ledger. No certificate will pass.", **event["last_seen"]
            )
            self.losses += 1
            self._seen = None
            snapshot = self._store.snapshot()
        self._seen = snapshot
        return snapshot

    def _continues(self, seen: Head, head: Head) -> bool:
        if head.seq <= seen.seq:
            return head == seen
        following = [parse(line) for line in self._store.read(seen.seq, 1)]
        # A later record means that ours was pruned.
        return any(record.head.seq > seen.seq + 1 or record.prev == seen.hash for record in following)
