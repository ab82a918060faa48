"""The keys that keep queued prompts unreadable in a store's files, and a job's stored form under them.

That form is the byte 1, a line of words (the key's id, then the end user's keyed hashes), a nonce, and the
payload under AES-256-GCM. The hashes stand outside so that an erasure finds the job without a key.
"""

import hashlib
import json
import os
from collections.abc import Mapping, Sequence

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from gateway.config.schema import PROBE_KEY, Config
from gateway.store.protocol import Job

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
