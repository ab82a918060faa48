"""Encrypts jobs on their way into a store, so that queued prompts are unreadable in its files.

A job's stored form is the byte 1, a line of words (the key's id, then the end user's keyed hashes), a nonce,
and the payload under AES-256-GCM. The hashes stand outside so that an erasure finds the job without a key.
"""

import hashlib
import json
import os
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

import structlog
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from gateway.config.schema import PROBE_KEY, Config, Queue
from gateway.runtime.logs import LogThrottle
from gateway.store.protocol import Job, Snapshot, Store, held_key

KEY_VARIABLE = "EVENGATE_QUEUE_KEY"
OLD_KEY_VARIABLE = "EVENGATE_OLD_QUEUE_KEY"
ENCRYPTED = b"\x01"
NONCE_BYTES = 12
ID_BYTES = 8


def _values(variables: Sequence[str], environ: Mapping[str, str]) -> list[bytes]:
    return [os.fsencode(value) for name in variables if (value := environ.get(name, "").strip())]


def lasting_secrets(config: Config, environ: Mapping[str, str]) -> list[bytes]:
    """Returns the secrets that other instances and later runs can have too. The first encrypts."""
    probe_keys = [upstream.probe_key_env for upstream in config.upstreams] or [PROBE_KEY]
    return _values([KEY_VARIABLE, *probe_keys], environ)


def old_secrets(environ: Mapping[str, str]) -> list[bytes]:
    return _values([OLD_KEY_VARIABLE], environ)


def is_encrypted(job: Job) -> bool:
    return job.payload.startswith(ENCRYPTED)


def key_id(job: Job) -> str:
    """Returns the id of the key under which a job is encrypted."""
    return job.payload[1 : 1 + 2 * ID_BYTES].decode("latin-1")


class QueueKeys:
    """The ciphers that encrypt and decrypt queued jobs."""

    def __init__(self, secrets: Sequence[bytes]) -> None:
        """Derives the keys slowly, since a secret may be a mere password. The first one encrypts."""
        self._ciphers: dict[str, AESGCM] = {}
        for secret in dict.fromkeys(secrets):
            derived = hashlib.scrypt(secret, salt=b"evengate queue", n=2**14, r=8, p=1, dklen=32 + ID_BYTES)
            self._ciphers[derived[32:].hex()] = AESGCM(derived[:32])
        self.ids = list(self._ciphers)

    def encrypt(self, job: Job) -> Job:
        request = json.loads(job.payload)
        words = filter(None, [self.ids[0], request.get("user"), *request.get("other_users", ())])
        nonce = os.urandom(NONCE_BYTES)
        hidden = self._ciphers[self.ids[0]].encrypt(nonce, job.payload, job.id.encode())
        return job._replace(payload=b"".join([ENCRYPTED, " ".join(words).encode(), b"\n", nonce, hidden]))

    def decrypt(self, job: Job) -> Job | None:
        """Returns the job in clear, or None if it has another key or is damaged."""
        if not is_encrypted(job):
            return job
        rest = job.payload.partition(b"\n")[2]
        nonce, hidden = rest[:NONCE_BYTES], rest[NONCE_BYTES:]
        try:
            plain = self._ciphers[key_id(job)].decrypt(nonce, hidden, job.id.encode())
        except (KeyError, InvalidTag, ValueError):
            return None
        return job._replace(payload=plain)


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
        self._looks = LogThrottle(ANNOUNCE_SECONDS, clock)
        self._messages = LogThrottle(clock=clock)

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
