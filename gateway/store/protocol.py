"""The queue, the budgets and the ledger, behind one protocol. Every call may block, and is atomic."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from gateway.config.schema import Queue
from gateway.ledger.records import Head, Record
from gateway.store.exhibits import ExhibitTable, PackedExhibit

LEASE = 8.0
"""Seconds for which a claimed job stays its worker's, unless renewed."""
NO_END = 2**53
"""Beyond any sequence number."""
_METHOD = "method:"
_KEY = "queue_key:"


class StoreError(Exception):
    """The store cannot be reached or written just now. The message holds no prompt and no password."""


class StoreUnusable(StoreError):
    """Waiting will not help: the location is wrong, or it holds something that this version cannot read."""


class NoStore(StoreUnusable):
    """The location is empty, and the caller asked that nothing be created."""


class Job(NamedTuple):
    """A sampled request in the queue."""

    id: str
    payload: bytes
    attempt: int = 0
    """How often it has been claimed, this time included."""
    queued: float = 0


@dataclass(frozen=True, slots=True)
class Charge:
    """An amount to take from a token bucket, which starts full. A negative amount is a refund."""

    bucket: str
    amount: float
    capacity: float
    per_second: float


@dataclass(frozen=True, slots=True)
class Quota:
    """At most ``limit`` distinct members may hold ``key`` at once, each for ``seconds`` after it asks."""

    key: str
    member: str
    limit: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Snapshot:
    """One consistent look at the store."""

    head: Head
    trials: int
    tally: Mapping[str, int]
    """Counts that no ``tally`` record holds yet."""
    queued: int
    oldest_queued: float | None
    holds: Mapping[str, float]
    """For each upstream, the time until which it is not probed. See ``running_method`` and ``held_key``."""
    paused: bool = False
    first: int = 1
    """The sequence number of the first record that is kept. After pruning, that is a ``mark``."""
    time: float = field(default=0, compare=False)
    """By the clock that dates the store's records."""

    @property
    def running_methods(self) -> list[str]:
        return [name.removeprefix(_METHOD) for name in self.holds if name.startswith(_METHOD)]

    @property
    def held_keys(self) -> list[str]:
        return [name.removeprefix(_KEY) for name in self.holds if name.startswith(_KEY)]


def running_method(judging: str) -> str:
    """Returns the name of the hold that a worker keeps up while it runs. It can be no upstream's name."""
    return _METHOD + judging


def held_key(key_id: str) -> str:
    """Returns the name of the hold that a worker keeps up for each queue key that it has."""
    return _KEY + key_id


class Store(Protocol):
    """What the gateway needs of a store. Every call may block, and is atomic."""

    @property
    def exhibit_table(self) -> ExhibitTable: ...

    def secret(self) -> bytes:
        """Returns this store's own random key, for hashing prompts and end users."""

    def snapshot(self) -> Snapshot: ...

    def check_writable(self) -> None:
        """Raises ``StoreError`` for a store that can be read but not written, such as a Redis replica."""

    def enqueue(self, batch: str, jobs: Sequence[Job], counts: Mapping[str, int], limits: Queue) -> int:
        """Queue the jobs that fit and return how many did not. Tally those, the jobs seen and ``counts``.

        Repeating the call with the same ``batch``, after an error, does nothing twice.
        """

    def claim(self, most: int, concurrency: int) -> list[Job]:
        """Lease the oldest free jobs, so that no more than ``concurrency`` are leased among all workers."""

    def renew(self, jobs: Collection[str]) -> None: ...

    def release(self, job: str) -> None:
        """Hand a job back, without counting the attempt."""

    def expire(self, max_age: float) -> int:
        """Drop and tally the free jobs that have waited too long, and erase the text of all that are gone."""

    def skip(self, job: str, reason: str, also: str | None = None) -> bool:
        """Drop a job and tally the reason, and the name ``also``. False if it was already gone."""

    def finish(self, job: str, trial: Mapping[str, Any], packed: PackedExhibit | None = None) -> bool:
        """Replace a job with its trial in the ledger. False, and no record, if it was already gone.

        The exhibit is stored in the same change. If it cannot be, the trial is recorded without it.
        """

    def admit(self, quotas: Sequence[Quota], charges: Sequence[Charge]) -> Quota | Charge | None:
        """Take all the quotas and charges, or none of them and return the first that does not fit."""

    def settle(self, charge: Charge) -> None:
        """Take a charge whether it fits or not."""

    def hold(self, upstream: str, until: float) -> None:
        """Keep all workers off an upstream. A hold is never shortened."""

    def learned(self, name: str, known: str = "") -> tuple[str, bytes | None]:
        """Return the version of what is saved under a name, and unless that is ``known``, its data.

        Where there is nothing, or it has expired, the version is empty.
        """

    def save_learned(self, name: str, replacing: str, data: bytes, seconds: float) -> str | None:
        """Keep the data for so long, and return its version. None if the store's is not ``replacing``."""

    def set_paused(self, paused: bool, data: Mapping[str, Any]) -> bool:
        """Pause or resume, and append that event with ``data``. False if it is so already."""

    def append(self, kind: str, data: Mapping[str, Any]) -> Record: ...

    def close_tally(self) -> None:
        """Move the open counts, if there are any, into a ``tally`` record."""

    def prune(self, first: int, data: Mapping[str, Any]) -> bool:
        """Let the ledger begin at record ``first``, and append the event ``pruned``, with ``data``.

        False if it begins there or later already, or has no such record.
        """

    def sweep(self, most: int) -> int:
        """Free the space of up to so many pruned records, and say how many that were."""

    def read(self, after: int, limit: int) -> list[bytes]:
        """Return the kept lines that follow sequence number ``after``."""

    def latest(self, kind: str, before: int = NO_END) -> Record | None:
        """Return the last ``config`` or ``checkpoint`` record whose sequence number is below ``before``.

        Of the pruned records, the last ``config`` can still be had.
        """

    def close(self) -> None: ...
