"""Where a store keeps exhibits, beside its ledger. It knows nothing of what their bytes say."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

PAGE = 500
MAX_TRIMMED = 100
"""Exhibits dropped in one call for want of room: few enough that no other writer waits long."""

ErasureEvent = Callable[[Sequence[str]], Mapping[str, Any]]
"""Makes an erasure's event, from the ids of the trials that it removes."""


def place_of(time: int, seq: int = 0) -> str:
    """Returns a key that sorts as the trials' records do. With no ``seq``, it leads its millisecond."""
    return f"{min(max(time, 0), 10**15 - 1):015}-{seq:012}"


@dataclass(frozen=True, slots=True)
class PackedExhibit:
    """An exhibit on its way into the store."""

    trial: str
    user: str
    """The keyed hashes of the end user's names, with spaces between. It may be empty."""
    tags: str
    """What a listing filters by, as JSON. It says no more than the ledger does."""
    body: bytes
    lifetime: int
    """In milliseconds."""
    max_size: int
    """Of all bodies together."""


class ExhibitMetadata(NamedTuple):
    """All that is stored of an exhibit, but its body."""

    place: str
    trial: str
    size: int
    expires: int
    user: str
    tags: str
    labels: str
    """A JSON object of strings."""

    @property
    def time(self) -> int:
        return int(self.place.partition("-")[0])


class ExhibitTable(Protocol):
    """A store's exhibits, whose bodies are opaque to it.

    ``Store.finish`` adds them. Those that have expired are seen until they are dropped.
    """

    def now(self) -> int:
        """Returns the store's time, in milliseconds."""

    def card(self, trial: str) -> ExhibitMetadata | None: ...

    def between(
        self, after: str, before: str, limit: int, *, newest_first: bool = False
    ) -> list[ExhibitMetadata]:
        """Returns the metadata of the exhibits that lie strictly between two places."""

    def body(self, trial: str) -> bytes | None: ...

    def label(self, trial: str, name: str, value: str | None) -> bool:
        """Set or remove one label. False if the exhibit is gone."""

    def shorten(self, entries: Sequence[ExhibitMetadata], lifetime: int) -> None:
        """Let these expire so long after their time, unless they do sooner."""

    def drop(self, entries: Sequence[ExhibitMetadata]) -> None: ...

    def trim(self, max_size: int) -> int:
        """Drop up to ``MAX_TRIMMED`` of the oldest, until the rest fit. Says how many that were."""

    def erase(self, entries: Sequence[ExhibitMetadata], event: ErasureEvent) -> int:
        """Drop those that are still there and append the event, as one change. Says how many that were."""

    def scrub(self) -> bool:
        """Clear what was dropped from the store's log. False if a reader prevents that."""

    def jobs_with(self, text: str) -> list[str]:
        """Return the queued jobs whose payload holds this text."""


def walk(
    exhibit_table: ExhibitTable, after: str, before: str, *, newest_first: bool = False
) -> Iterator[ExhibitMetadata]:
    """Yields the metadata between two places, read a page at a time, with no lock held in between."""
    while True:
        entries = exhibit_table.between(after, before, PAGE, newest_first=newest_first)
        yield from entries
        if len(entries) < PAGE:
            return
        after, before = (after, entries[-1].place) if newest_first else (entries[-1].place, before)
