"""Opens a bundle that nobody vouches for yet, and gives only what its signed manifest lists."""

import bz2
import copy
import hashlib
import io
import json
import lzma
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from pydantic import ValidationError

from gateway.audit import keys
from gateway.audit.manifest import FORMAT, LEDGER, MANIFEST, SIGNATURE, Manifest
from gateway.config.errors import dotted
from gateway.files.text import BadFile

CHUNK = 256 * 1024
LZMA_CHUNK = 4096
"""``zipfile`` unpacks all the LZMA that it reads, which may grow 7,000 times."""
MAX_DICTIONARY_BYTES = 256 * 1024 * 1024


class _Entry(io.RawIOBase):
    def __init__(self, file: IO[bytes] | bz2.BZ2File, entry: zipfile.ZipInfo) -> None:
        self._file, self._entry, self._left, self._crc = file, entry, entry.file_size, 0
        self._step = LZMA_CHUNK if entry.compress_type == zipfile.ZIP_LZMA else CHUNK

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._file.read(min(len(buffer), self._step, self._left))
        self._left, self._crc = self._left - len(data), zlib.crc32(data, self._crc)
        if not (data and self._left) and self._crc != self._entry.CRC:
            raise zipfile.BadZipFile("its checksum is wrong")
        buffer[: len(data)] = data
        return len(data)


def _still_packed(entry: zipfile.ZipInfo) -> zipfile.ZipInfo:
    packed = copy.copy(entry)
    packed.compress_type, packed.file_size = zipfile.ZIP_STORED, entry.compress_size
    del packed.CRC
    return packed


@contextmanager
def open_entry(archive: zipfile.ZipFile, name: str) -> Iterator[io.BufferedReader]:
    """Opens an entry of a zip for reading in bounded memory, whatever size the zip claims for it."""
    entry = archive.getinfo(name)
    if entry.compress_type == zipfile.ZIP_LZMA:
        with archive.open(_still_packed(entry)) as packed:
            if int.from_bytes(packed.read(9)[5:], "little") > MAX_DICTIONARY_BYTES:
                raise zipfile.BadZipFile("its LZMA dictionary is larger than the limit of 256 MiB")
    with ExitStack() as stack:
        file: IO[bytes] | bz2.BZ2File
        if entry.compress_type == zipfile.ZIP_BZIP2:
            # zipfile would unpack 4 KiB of it at once, and they can hold gigabytes.
            file = stack.enter_context(bz2.BZ2File(stack.enter_context(archive.open(_still_packed(entry)))))
        else:
            file = stack.enter_context(archive.open(entry))
        yield io.BufferedReader(_Entry(file, entry), CHUNK)


MAX_MANIFEST_BYTES = 1024 * 1024
MAX_DOCUMENT_BYTES = 256 * 1024 * 1024
MAX_LINE_BYTES = 64 * 1024 * 1024
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError, OSError)


class Tampered(Exception):
    """A bundle is not as it was signed. The message names the first thing that is wrong."""


def parse_json(name: str, data: bytes) -> Any:
    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        # Only the last would be checked, and a reader may take the first.
        if len(fields := dict(pairs)) < len(pairs):
            raise Tampered(f"{name} has a key twice in one object")
        return fields

    try:
        return json.loads(data, object_pairs_hook=once_each)
    except (ValueError, RecursionError):
        raise Tampered(f"{name} is not JSON") from None


class Bundle:
    """An open bundle. Making one checks the signature, and that the zip holds just the signed files."""

    def __init__(self, archive: zipfile.ZipFile, trusted: Ed25519PublicKey | None) -> None:
        self._archive = archive
        self.manifest = self._signed_manifest(trusted)
        # A folder's entry passes only if it is empty: an extra field can have it unpacked as a file.
        held = Counter(e.filename for e in archive.infolist() if e.file_size or not e.filename.endswith("/"))
        for name, copies in held.items():
            if name not in (*self.manifest.files, MANIFEST, SIGNATURE):
                raise Tampered(f"{name!r} was added: the manifest does not list it")
            if copies > 1:
                raise Tampered(f"{name} is in the zip twice")

    def _signed_manifest(self, trusted: Ed25519PublicKey | None) -> Manifest:
        signed, signature = (self._whole(name, MAX_MANIFEST_BYTES) for name in (MANIFEST, SIGNATURE))
        fields = parse_json(MANIFEST, signed)
        try:
            key = keys.public_key(fields["signer"]["public_key"].encode())
        except (KeyError, TypeError, AttributeError, ValueError):
            key = None
        if key is None:
            raise Tampered(f"{MANIFEST} names no signing key")
        if trusted is not None and key != trusted:
            raise Tampered(
                f"it was signed with another key: {keys.fingerprint(key)}, not {keys.fingerprint(trusted)}"
            )
        try:
            key.verify(signature, signed)
        except InvalidSignature:
            raise Tampered(f"the signature does not match {MANIFEST}: one of them was changed") from None
        if isinstance(fields.get("format"), int) and fields["format"] > FORMAT:
            raise BadFile(f"{self._archive.filename}: has format {fields['format']}; upgrade Evengate")
        try:
            manifest = Manifest.model_validate(fields)
        except ValidationError as error:
            first = error.errors()[0]
            raise Tampered(f"{MANIFEST} is not valid: {dotted(first['loc'])}: {first['msg']}") from None
        if manifest.signer.fingerprint != keys.fingerprint(key):
            raise Tampered(f"{MANIFEST} gives a fingerprint that is not its key's")
        return manifest

    @contextmanager
    def _reading(self, name: str) -> Iterator[io.BufferedReader]:
        if name not in self._archive.NameToInfo:
            raise Tampered(f"{name} is missing")
        try:
            with open_entry(self._archive, name) as file:
                yield file
        except _DAMAGE as error:
            raise Tampered(f"{name} is damaged in the zip: {error}") from None

    def _whole(self, name: str, most: int) -> bytes:
        with self._reading(name) as file:
            if self._archive.getinfo(name).file_size > most:
                raise Tampered(f"{name} is larger than the limit of {most // 1024**2} MiB")
            return file.read()

    def _check(self, name: str, digest: str) -> None:
        if name not in self.manifest.files:
            raise Tampered(f"{MANIFEST} does not list {name}")
        signed = self.manifest.files[name]
        if (digest, self._archive.getinfo(name).file_size) != (signed.sha256, signed.bytes):
            raise Tampered(f"{name} was changed: it does not have the hash that was signed")

    def read(self, name: str) -> bytes:
        data = self._whole(name, MAX_DOCUMENT_BYTES)
        self._check(name, hashlib.sha256(data).hexdigest())
        return data

    def check(self, name: str) -> None:
        with self._reading(name) as file:
            same_size = self._archive.getinfo(name).file_size == self.manifest.files[name].bytes
            digest = hashlib.file_digest(file, "sha256").hexdigest() if same_size else ""
        self._check(name, digest)

    def lines(self) -> Iterator[bytes]:
        """Yields the ledger's lines, unchecked against the manifest: the chain tells more of a fault."""
        with self._reading(LEDGER) as file:
            while line := file.readline(MAX_LINE_BYTES):
                yield line.removesuffix(b"\n")


@contextmanager
def opened(path: Path, trusted: Ed25519PublicKey | None) -> Iterator[Bundle]:
    """Opens a bundle. Raises ``BadFile`` for what never was one, and ``Tampered`` for one not whole."""
    try:
        with path.open("rb") as file:
            begins_as_zip = file.read(2) == b"PK"
    except OSError as error:
        raise BadFile(f"{path}: cannot be read: {error.strerror}") from None
    try:
        archive = zipfile.ZipFile(path)
    except _DAMAGE:
        if begins_as_zip:
            raise Tampered("the zip is cut off or damaged") from None
        raise BadFile(f"{path}: is not a zip file") from None
    with archive:
        if not {MANIFEST, SIGNATURE, LEDGER} & set(archive.namelist()):
            raise BadFile(f"{path}: is not an audit bundle: it has no {MANIFEST} at its top")
        yield Bundle(archive, trusted)
