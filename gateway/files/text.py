"""Turns a user's file into text, and defines the errors that say where a file is wrong."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

Place = tuple[int, int]
"""A line and a column, each counted from 1."""
_ARCHIVE_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")


class BadFile(Exception):
    """A file cannot be used. The message names the file, the line and the cause."""


class BadText(Exception):
    """A text is wrong at some place. The caller knows which file it came from."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__(f"{place[0]}:{place[1]}: {message}")
        self.place, self.message = place, message


def place_of(text: str, offset: int) -> Place:
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)


def decode(data: bytes, name: object) -> str:
    """Return the text of UTF-8, UTF-16 or Windows-1252. Raises ``BadFile``, which starts with ``name``."""
    import charset_normalizer  # Here, so that a process that reads no file does not load it.

    # No threshold, and no heed to a charset that the text names: answers may hold anything, however odd.
    found = charset_normalizer.from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100, preemptive_behaviour=False
    )
    if not found:
        raise BadFile(f"{name}: is not text; save it as UTF-8")
    return str(min(found, key=lambda match: (not match.bom, match.encoding != "utf_8", match.chaos)))


def read_text(path: Path, max_mib: int = 256) -> str:
    """Return the file's text, with its line ends as they are. Raises ``BadFile``."""
    limit = max_mib * 1024 * 1024
    try:
        with path.open("rb") as file:
            data = b"" if (large := path.stat().st_size > limit) else file.read(limit + 1)
    except OSError as error:
        raise BadFile(f"{path}: cannot be read: {error.strerror}") from None
    if large or len(data) > limit:
        raise BadFile(f"{path}: is larger than the limit of {max_mib} MiB")
    if data.startswith(_ARCHIVE_STARTS):
        raise BadFile(f"{path}: is a workbook or an archive; save it as CSV or JSON Lines")
    return decode(data, path)


@contextmanager
def text_of(path: Path) -> Iterator[str]:
    """Yield a small file's text, with Unix line ends. A ``BadText`` leaves the block as a ``BadFile``."""
    try:
        yield re.sub(r"\r+\n?", "\n", read_text(path, max_mib=8))
    except BadText as error:
        raise BadFile(f"{path}:{error}") from None
