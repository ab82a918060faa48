"""Exhibits in a Redis store. What each call does is in ``lua/exhibit_table.lua``."""

from collections.abc import Callable, Sequence
from typing import Any

from gateway.ledger.records import Record
from gateway.store.exhibits import MAX_TRIMMED, Event, ExhibitMetadata, PackedExhibit
from gateway.store.redis_link import RedisLink

JOBS_AT_A_TIME = 100


def packed_fields(packed: PackedExhibit) -> dict[str, object]:
    """What the script needs to know of a parcel, beside its body."""
    return {name: getattr(packed, name) for name in ("trial", "user", "tags", "lifetime", "max_size")} | {
        "most": MAX_TRIMMED
    }


def _card(reply: Sequence[bytes]) -> ExhibitMetadata:
    place, trial, size, expires, user, tags, labels = (field.decode() for field in reply)
    return ExhibitMetadata(place, trial, int(size), int(expires), user, tags, labels)


def _entries(cards: Sequence[ExhibitMetadata]) -> list[str]:
    return [f"{card.place} {card.size} {card.trial}" for card in cards]


class RedisExhibits:
    def __init__(self, link: RedisLink, commit: Callable[..., Record | None]) -> None:
        self._link = link
        self._commit = commit

    def now(self) -> int:
        self._link.read("open")
        return int(self._link.now() * 1000)

    def card(self, trial: str) -> ExhibitMetadata | None:
        reply = self._link.read("card", trial=trial)
        return None if reply is None else _card(reply)

    def cards(
        self, after: str, before: str, limit: int, *, newest_first: bool = False
    ) -> list[ExhibitMetadata]:
        replies = self._link.read("cards", after=after, before=before, limit=limit, newest_first=newest_first)
        return [_card(reply) for reply in replies]

    def body(self, trial: str) -> bytes | None:
        body: bytes | None = self._link.read("body", trial=trial)
        return body

    def label(self, trial: str, name: str, value: str | None) -> bool:
        return bool(self._link.write("label", trial=trial, name=name, value=value))

    def shorten(self, cards: Sequence[ExhibitMetadata], lifetime: int) -> None:
        self._link.write("shorten", ends={card.trial: card.time + lifetime for card in cards})

    def drop(self, cards: Sequence[ExhibitMetadata]) -> None:
        self._link.write("drop", entries=_entries(cards))

    def trim(self, max_size: int) -> int:
        return int(self._link.write("trim", max_size=max_size, most=MAX_TRIMMED))

    def erase(self, cards: Sequence[ExhibitMetadata], event: Event) -> int:
        """The event is sealed first, so the script declines it if an exhibit has gone since the count."""
        while True:
            cards = [cards[index] for index in self._link.read("present", entries=_entries(cards))]
            data = event([card.trial for card in cards])
            if self._commit("erase", "event", data, entries=_entries(cards)):
                return len(cards)

    def scrub(self) -> bool:
        """Rewriting the append-only file is for the server's operator."""
        return True

    def jobs_with(self, text: str) -> list[str]:
        jobs: list[str] = []
        start: Any = b"-"
        while start:
            found, start = self._link.read("jobs_with", text=text, start=start.decode(), most=JOBS_AT_A_TIME)
            jobs += [job.decode() for job in found]
        return jobs
