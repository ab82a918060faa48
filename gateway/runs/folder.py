"""The folder in which a replay or a suite keeps its progress and its reports."""

import fcntl
import json
import os
import secrets
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from gateway.files.output import replacing
from gateway.files.text import BadFile

REPORT, RESULT = "report.html", "result.json"


class UnfinishedRun(BadFile):
    """A new run would overwrite one that can be resumed."""

    def __init__(self, folder: Path, progress: str = "") -> None:
        super().__init__(
            f"{folder} holds an unfinished run{progress}. Add --resume to go on with it. To start anew,"
            " delete the folder or choose another."
        )


def choose_folder(
    parent: Path, resume: bool, name: str, resumable: Callable[[Path], bool], wanted: str
) -> Path:
    """A new folder in ``parent``; or, to resume, the latest whose file ``name`` is ``resumable``.

    Raises ``BadFile``, saying that ``parent`` holds no ``wanted``.
    """
    if not resume:
        return new_folder(parent)
    for path in sorted(parent.glob(f"*/{name}"), reverse=True):
        if resumable(path):
            return path.parent
    raise BadFile(f"--resume: {parent}/ holds no {wanted}. Name its folder with --out.")


@contextmanager
def folder_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadFile(f"{folder}: cannot be used as a folder: {error.strerror}") from None


def write_file(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def write_result(path: Path, document: object) -> None:
    write_file(path, json.dumps(document, indent=2, allow_nan=False).encode() + b"\n")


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
        with folder_errors(folder):
            try:
                folder.mkdir(parents=True, exist_ok=True)
                stack.callback(os.close, lock := os.open(folder, os.O_RDONLY))
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise BadFile(f"Another {run} is running in {folder}.") from None
        yield
