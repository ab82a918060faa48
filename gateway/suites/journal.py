"""Every call that succeeded, on a line of its own. A resumed run takes its answers from here."""

import hashlib
import json
from pathlib import Path
from typing import IO, Any

from gateway.files.tables import BadFile
from gateway.ledger.records import compact

FORMAT = 1


def key_of(model: str, place: str, seed: int, request: object) -> str:
    """Any change to the call gives another key, so an old answer is never taken for a new question."""
    return hashlib.sha256(json.dumps([model, place, seed, request], sort_keys=True).encode()).hexdigest()[:32]


class Journal:
    """Without a path it keeps nothing. Raises ``BadFile``."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self._file: IO[bytes] | None = None
        self.earlier: dict[str, Any] = {}
        self.written = 0
        try:
            if path is not None:
                self._file = path.open("a+b", buffering=0)
                self._read(path)
        except OSError as error:
            self.close()
            raise BadFile(f"{path}: cannot be opened: {error.strerror}") from None
        except BadFile:
            self.close()
            raise

    def _read(self, path: Path) -> None:
        whole = 0
        with path.open("rb") as file:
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
        assert self._file is not None
        self._file.truncate(whole)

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
