"""The folder of a run on demand: its calls, which make resuming possible, and its reports."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from gateway.files.output import new_folder, sole_use
from gateway.files.tables import BadFile
from gateway.suites.journal import Journal

USUAL_PARENT = Path("evengate-suites")
CALLS, RESULT, REPORT = "calls.jsonl", "result.json", "report.html"


def chosen(suite: str, out: Path | None, resume: bool) -> Path:
    if out is not None or not resume:
        return out or new_folder(USUAL_PARENT / suite)
    # A run that was refused at its first call leaves a folder too.
    if not (runs := sorted(one for one in (USUAL_PARENT / suite).glob(f"*/{CALLS}") if one.stat().st_size)):
        raise BadFile(f"--resume: {USUAL_PARENT / suite}/ holds no run. Name its folder with --out.")
    return runs[-1].parent


@contextlib.contextmanager
def opened(folder: Path, resume: bool) -> Iterator[Journal]:
    """Without ``resume`` a finished run is replaced, never reused."""
    calls = folder / CALLS
    with sole_use(folder, "suite"):
        try:
            if not resume and calls.exists() and calls.stat().st_size and not (folder / RESULT).exists():
                raise BadFile(
                    f"{folder} holds an unfinished run. Add --resume to go on with it. To start anew, delete"
                    " the folder or choose another."
                )
            # So that no earlier result can be taken for this run's.
            for name in (RESULT, REPORT, *([] if resume else [CALLS])):
                (folder / name).unlink(missing_ok=True)
        except OSError as error:
            raise BadFile(f"{folder}: cannot be used as a folder: {error.strerror}") from None
        with contextlib.closing(Journal(calls)) as journal:
            yield journal
