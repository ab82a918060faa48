"""A store whose jobs are encrypted on their way in, and decrypted on their way out."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

import structlog

from gateway.config.schema import Queue
from gateway.runtime.logs import Occasional
from gateway.store.protocol import Job, Snapshot, Store, held_key
from gateway.store.queue_keys import KEY_VARIABLE, OLD_KEY_VARIABLE, QueueKeys, key_id

SKIP_REASON = "queue_key"
ANNOUNCE_SECONDS = 2
HELD_SECONDS = 6
"""For so long after it last said so, a worker counts as having its keys."""
_REMEDY = f"Set {KEY_VARIABLE} to one value for all proxies and workers, and keep it across restarts."
log = structlog.get_logger()


class _EncryptedQueue:
    def __init__(self, store: Store, keys: QueueKeys, clock: Callable[[], float]) -> None:
        self._store = store
        self._keys = keys
        self._clock = clock
        self._started = clock()
        self._looks = Occasional(ANNOUNCE_SECONDS, clock)
        self._messages = Occasional(clock=clock)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._store, name)

    def enqueue(self, batch: str, jobs: Sequence[Job], counts: Mapping[str, int], limits: Queue) -> int:
        if jobs and self._looks.due("workers"):
            snapshot = self._store.snapshot()
            unheld = self._keys.ids[0] not in snapshot.held_keys and self._others_run(snapshot)
            if unheld and self._messages.due("workers"):
                log.error(f"No running worker has the key that this replica's samples get. {_REMEDY}")
        return self._store.enqueue(batch, [self._keys.encrypt(job) for job in jobs], counts, limits)

    def claim(self, most: int, concurrency: int) -> list[Job]:
        if self._looks.due("announce"):
            for name in self._keys.ids:
                self._store.hold(held_key(name), self._clock() + HELD_SECONDS)
        claimed = [(job, self._keys.decrypt(job)) for job in self._store.claim(most, concurrency)]
        if unread := [job for job, plain in claimed if plain is None]:
            self._pass_on(unread)
        return [plain for _, plain in claimed if plain is not None]

    def _others_run(self, snapshot: Snapshot) -> bool:
        """Tells whether a worker has announced another key since our start.

        One that did so before may have stopped.
        """
        others = set(snapshot.held_keys) - set(self._keys.ids)
        return any(snapshot.holds[held_key(name)] > self._started + HELD_SECONDS for name in others)

    def _pass_on(self, jobs: Sequence[Job]) -> None:
        """Releases the jobs whose key another worker has, as while a key is changed, and skips the rest."""
        snapshot = self._store.snapshot()
        elsewhere = set(snapshot.held_keys) - set(self._keys.ids)
        for job in jobs:
            if key_id(job) in elsewhere:
                self._store.release(job.id)
                if self._others_run(snapshot) and self._messages.due("released"):
                    log.error(f"Replicas have different queue keys, so they cannot share work. {_REMEDY}")
            elif self._store.skip(job.id, SKIP_REASON) and self._messages.due("skipped"):
                log.error(
                    f"A queued request cannot be decrypted, and is skipped. {_REMEDY}"
                    f" After a change, give workers the earlier key in {OLD_KEY_VARIABLE}.",
                    reason=SKIP_REASON,
                )


def with_encrypted_queue(store: Store, keys: QueueKeys, clock: Callable[[], float] = time.time) -> Store:
    return cast(Store, _EncryptedQueue(store, keys, clock))
