"""The journal in a suite's folder, ``calls.jsonl``, from which a resumed run takes its answers."""

import contextlib
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from gateway.files.text import BadFile
from gateway.ledger.records import compact
from gateway.runs.folder import REPORT, RESULT, UnfinishedRun, choose_folder, folder_errors, sole_use

FORMAT = 1
USUAL_PARENT = Path("evengate-suites")
CALLS = "calls.jsonl"


def key_of(model: str, place: str, seed: int, request: object) -> str:
    """A call's key. Any change gives another, so an old answer is never taken for a new question."""
    return hashlib.sha256(json.dumps([model, place, seed, request], sort_keys=True).encode()).hexdigest()[:32]


class Journal:
    """The calls that succeeded, one to a line. Without a path it keeps nothing. Raises ``BadFile``."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self._file: IO[bytes] | None = None
        self.earlier: dict[str, Any] = {}
        self.written = 0
        try:
            if path is not None:
                self._read(path)
                self._file = path.open("ab", buffering=0)
        except OSError as error:
            raise BadFile(f"{path}: cannot be opened: {error.strerror}") from None

    def _read(self, path: Path) -> None:
        whole = 0
        with path.open("a+b") as file:
            file.seek(0)
            for number, line in enumerate(file, 1):
                if not line.endswith(b"\n"):
                    break
                whole += len(line)
                try:
                    entry = json.loads(line)
                    if entry["v"] > FORMAT:
                        raise BadFile(f"{path}: is from a newer Evengate; upgrade to resume it")
                    self.earlier[entry["key"]] = entry["result"]
                except (ValueError, KeyError, TypeError, RecursionError):
                    raise BadFile(f"{path}:{number}: is not a call that a suite wrote") from None
            # A kill may have cut the last line short.
            file.truncate(whole)

    def add(self, key: str, model: str, request: object, result: object) -> None:
        if self._file is None:
            return
        line = (
            compact({"v": FORMAT, "key": key, "model": model, "request": request, "result": result}) + b"\n"
        )
        try:
            if self._file.write(line) != len(line):
                raise BadFile(f"{self._path}: cannot be written: the disk is full")
        except OSError as error:
            raise BadFile(f"{self._path}: cannot be written: {error.strerror}") from None
        self.written += 1

    def close(self) -> None:
        if self._file is not None:
            self._file.close()


def suite_folder(suite: str, resume: bool) -> Path:
    """A new folder; or, to resume, the suite's latest that holds an answer."""
    # A run that was refused at its first call leaves a folder too.
    return choose_folder(USUAL_PARENT / suite, resume, CALLS, lambda path: path.stat().st_size > 0, "run")


@contextlib.contextmanager
def open_journal(folder: Path, resume: bool) -> Iterator[Journal]:
    """Opens the folder's journal. Without ``resume`` a finished run is replaced, never reused."""
    calls = folder / CALLS
    with sole_use(folder, "suite"):
        with folder_errors(folder):
            if not resume and calls.exists() and calls.stat().st_size and not (folder / RESULT).exists():
                raise UnfinishedRun(folder)
            # So that no earlier result can be taken for this run's.
            for name in (RESULT, REPORT, *([] if resume else [CALLS])):
                (folder / name).unlink(missing_ok=True)
        with contextlib.closing(Journal(calls)) as journal:
            yield journal
