"""Writes the files and folders that commands leave for a user."""

import csv
import io
import os
import re
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from gateway.files.text import BadFile


@contextmanager
def _written_beside(path: Path) -> Iterator[IO[bytes]]:
    partial = path.parent / f".{uuid.uuid4().hex}.part"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with partial.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Open a file that takes the place of ``path`` only once the block has ended well. Raises ``BadFile``.

    A link is followed. A pipe or a device, such as ``/dev/null``, is written to and never replaced.
    """
    try:
        special = path.exists() and not path.is_file()
        with path.open("wb") if special else _written_beside(Path(os.path.realpath(path))) as file:
            yield file
    except OSError as error:
        raise BadFile(f"{path}: cannot be written: {error.strerror}") from None


def _cell(value: object) -> object:
    """Defuses text that a spreadsheet would run as a formula. In many languages, ``;`` begins a cell."""
    return re.sub(r'^(?=\s*[=+@-])|(?<=;)(?="*[=+@-])', "'", value) if isinstance(value, str) else value


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_cell(value) for value in row] for row in rows)
    return text.getvalue().encode(errors="replace")
