"""The folder in which a replay or a suite keeps its progress and its reports."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from gateway.files.output import new_folder, replacing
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
