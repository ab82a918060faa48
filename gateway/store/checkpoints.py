"""Finds the checkpoint from which a fold may go on."""

from gateway.ledger.records import Record
from gateway.stats.fold import is_sound
from gateway.store.protocol import NO_END, Store


def last_checkpoint(store: Store, before: int = NO_END) -> Record | None:
    while (found := store.latest("checkpoint", before)) and not is_sound(found.data):
        before = found.head.seq
    return found
