"""Writes the files and folders that commands leave for a user."""

import fcntl
import os
import secrets
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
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


def new_folder(parent: Path) -> Path:
    """Make a folder that no earlier run has used: in ``parent``, or else among the temporary files."""
    stamp = f"{datetime.now(UTC):%Y%m%d-%H%M%S}-"
    try:
        (folder := parent / (stamp + secrets.token_hex(2))).mkdir(parents=True)
    except OSError:
        return Path(tempfile.mkdtemp(prefix=f"{'-'.join(parent.parts)}-{stamp}"))
    return folder


@contextmanager
def sole_use(folder: Path, run: str) -> Iterator[None]:
    """Make the folder, and keep other runs out of it. Raises ``BadFile``."""
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            stack.callback(os.close, lock := os.open(folder, os.O_RDONLY))
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise BadFile(f"Another {run} is running in {folder}.") from None
        except OSError as error:
            raise BadFile(f"{folder}: cannot be used as a folder: {error.strerror}") from None
        yield
