"""An exhibit's stored form: its JSON, or the byte 1, a nonce and that JSON under AES-256-GCM."""

import hashlib
import os
from collections.abc import Callable, Mapping
from functools import cached_property

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from gateway.store.protocol import StoreUnusable

ENCRYPTED = b"\x01"
NONCE_BYTES = 12


class UnreadableExhibit(StoreUnusable):
    """The key is missing or wrong, or the exhibit is damaged or from a newer version."""


def passphrase(variable: str, environ: Mapping[str, str]) -> bytes:
    return os.fsencode(environ.get(variable, "").strip())


class Cipher:
    """Encrypts exhibits, if a passphrase is set.

    The stored form is an exhibit's JSON, or the byte 1, a nonce and that JSON under AES-256-GCM.
    """

    def __init__(self, variable: str, environ: Mapping[str, str], salt: Callable[[], bytes]) -> None:
        self._variable = variable
        self._passphrase = passphrase(variable, environ)
        self._salt = salt

    @cached_property
    def _aes(self) -> AESGCM:
        """Derives the key slowly, since the variable may hold a mere password."""
        return AESGCM(hashlib.scrypt(self._passphrase, salt=self._salt(), n=2**14, r=8, p=1, dklen=32))

    def encrypt(self, trial: str, plain: bytes) -> bytes:
        if not self._passphrase:
            return plain
        nonce = os.urandom(NONCE_BYTES)
        return ENCRYPTED + nonce + self._aes.encrypt(nonce, plain, trial.encode())

    def decrypt(self, trial: str, body: bytes) -> bytes:
        if not body.startswith(ENCRYPTED):
            return body
        if not self._passphrase:
            raise UnreadableExhibit(f"the evidence is encrypted; set {self._variable} to its key")
        try:
            return self._aes.decrypt(body[1 : 1 + NONCE_BYTES], body[1 + NONCE_BYTES :], trial.encode())
        except (InvalidTag, ValueError):
            raise UnreadableExhibit(
                f"the evidence of trial {trial} cannot be decrypted: {self._variable} is not the key that"
                " it was stored with, or it is damaged"
            ) from None
