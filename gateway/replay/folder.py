"""A replay's folder, and the store in it that makes resuming exact.

Each planned trial is a job in the store's queue, with no payload. The store swaps a job for its trial in
one transaction, so however a run ends, each is either done or still to do.
"""

import contextlib
import secrets
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from gateway.config.schema import Queue
from gateway.files.output import sole_use
from gateway.ledger.records import LedgerBroken, fingerprint, parse
from gateway.replay.schedule import Schedule, ScheduledTrial
from gateway.store.protocol import NO_END, Charge, Job, StoreError
from gateway.store.sqlite import SqliteStore

FORMAT = 1
USUAL_PARENT = Path("evengate-replays")
STORE, REPORT, JUNIT, RESULT = "replay.db", "report.html", "junit.xml", "result.json"
_PACE = ("concurrency", "call_timeout")


class Refused(Exception):
    """Its message says what the user can do."""


_UNUSABLE = (Refused, StoreError, LedgerBroken)


@dataclass(frozen=True, slots=True)
class Identity:
    """All that must stay the same for a run to go on. It goes into the ledger, so texts are hashed."""

    file: str
    upstream: str
    model: str | None
    api: str | None
    system: str | None
    seed: int
    repeat: int
    limit: int | None
    method: str

    def changed_from(self, recorded: Mapping[str, Any]) -> list[str]:
        names = {"system": "system prompt", "method": "method (probes, detectors, settings or version)"}
        return [names.get(name, name) for name, value in asdict(self).items() if recorded.get(name) != value]


def method_hash(method: Mapping[str, Any]) -> str:
    """Without what only sets the pace."""
    budget = {name: value for name, value in method["budget"].items() if name not in _PACE}
    return fingerprint({**method, "id": None, "budget": budget})


def _opening(store: SqliteStore) -> Mapping[str, Any] | None:
    """The event that a replay's ledger has after its first record."""
    found = [parse(line) for line in store.read(1, 1)]
    return found[0].data if found and found[0].data.get("event") == "replay_started" else None


class RunStore:
    def __init__(self, path: Path) -> None:
        self.store = SqliteStore(path, create=False)
        try:
            if (opening := _opening(self.store)) is None:
                raise Refused(f"{path} is not a replay's store. Choose another folder for --out.")
            if opening["format"] > FORMAT:
                raise Refused(f"{path} is from a newer Evengate; upgrade to use it.")
        except BaseException:
            self.close()
            raise
        self.opening = opening

    def job(self, turn: ScheduledTrial) -> str:
        """It is the trial's id too."""
        return f"{self.opening['run']}-{turn}"

    def pending(self) -> list[ScheduledTrial]:
        return [ScheduledTrial(*map(int, job.id.split("-")[1:])) for job in self.store.jobs()]

    def spend(self, calls: int, tokens: int) -> None:
        """A bucket that holds nothing and never refills is a running sum."""
        for name, amount in (("replay_calls", calls), ("replay_tokens", tokens)):
            self.store.settle(Charge(name, amount, 0, 0))

    def spent(self) -> tuple[int, int]:
        """Calls and tokens."""
        levels = {name: round(-level) for name, level, _ in self.store.buckets()}
        return levels.get("replay_calls", 0), levels.get("replay_tokens", 0)

    def close(self) -> None:
        self.store.close()


def unfinished_folder(identity: Identity) -> Path:
    """The latest of the folders that ``new_folder`` made for this same replay, if it has trials to do."""
    for path in sorted(USUAL_PARENT.glob(f"*/{STORE}"), reverse=True):
        with contextlib.suppress(*_UNUSABLE), contextlib.closing(RunStore(path)) as run:
            if not identity.changed_from(run.opening) and run.store.snapshot().queued:
                return path.parent
    raise Refused(
        f"--resume: {USUAL_PARENT}/ holds no unfinished run of this file with these settings."
        " Name its folder with --out."
    )


def _remove(path: Path) -> None:
    for ending in ("", "-wal", "-shm"):
        Path(f"{path}{ending}").unlink(missing_ok=True)


def _create(path: Path, identity: Identity, schedule: Schedule) -> None:
    """Under another name until it is whole, so that no store holds half a plan."""
    draft, run = path.with_suffix(".new"), secrets.token_hex(6)
    _remove(draft)
    with contextlib.closing(SqliteStore(draft)) as store:
        store.append("config", schedule.components.method)
        store.append("event", {"event": "replay_started", "format": FORMAT, "run": run, **asdict(identity)})
        jobs = [Job(f"{run}-{turn}", b"") for turn in schedule.shuffled()]
        store.enqueue(run, jobs, schedule.counts, Queue(max_jobs=NO_END))
        store.close_tally()
    _remove(path)
    draft.rename(path)


def _goes_on(path: Path, identity: Identity, resume: bool) -> bool:
    if not path.exists():
        return False
    with contextlib.closing(RunStore(path)) as run:
        changed, snapshot = identity.changed_from(run.opening), run.store.snapshot()
    if resume and changed:
        raise Refused(
            f"The run in {path.parent} cannot be resumed, because this has changed: {', '.join(changed)}."
            " To start anew, leave out --resume and choose another folder for --out."
        )
    if not resume and snapshot.queued and snapshot.trials:
        raise Refused(
            f"{path.parent} holds an unfinished run, with {snapshot.trials:,} trials done. Add --resume to go"
            " on with it. To start anew, delete the folder or choose another."
        )
    return resume


@contextlib.contextmanager
def opened(folder: Path, identity: Identity, schedule: Schedule, resume: bool) -> Iterator[RunStore]:
    """Without ``resume`` a finished run is replaced, never reused."""
    with contextlib.ExitStack() as stack:
        stack.enter_context(sole_use(folder, "replay"))
        try:
            if not _goes_on(folder / STORE, identity, resume):
                _create(folder / STORE, identity, schedule)
        except OSError as error:
            raise Refused(f"{folder}: cannot be used as a folder: {error.strerror}") from None
        run = stack.enter_context(contextlib.closing(RunStore(folder / STORE)))
        method, latest = schedule.components.method, run.store.latest("config")
        if latest is None or latest.data["id"] != method["id"]:
            run.store.append("config", method)
        yield run
