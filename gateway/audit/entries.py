"""Reads an entry of a zip in bounded memory, whatever size the zip claims for it."""

import bz2
import copy
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, Any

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
