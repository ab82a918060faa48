"""Erases exhibits on a person's order, and says so in the ledger."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from typing import Any, Self, TypedDict

from pydantic import Field, model_validator

from gateway.evidence.redaction import redact
from gateway.ledger.period import parse_end, parse_start
from gateway.ledger.records import iso, keyed_hash
from gateway.store.control import OperatorAction
from gateway.store.protocol import NO_END, ExhibitMetadata, Store, StoreError, batches, place_of, walk

MAX_TRIALS = 1000
STEP = 2000
STEP_BYTES = 32 * 1024**2
"""So many exhibits or bytes go with one event: few enough that no other writer waits long."""
SKIP_REASON = "erased"


class Erasure(OperatorAction):
    """An order to erase exhibits: those of some trials, of an end user, of a period, or all."""

    trials: list[str] = Field(default=[], max_length=MAX_TRIALS)
    user: str | None = Field(default=None, min_length=1, repr=False)
    before: str | None = None
    start: str | None = Field(default=None, alias="from")
    to: str | None = None
    all: bool = Field(default=False, strict=True)

    @model_validator(mode="after")
    def _selects(self) -> Self:
        if len(self._selectors()) != 1:
            raise ValueError("say what to erase in exactly one way: by trial, by user, by dates, or all")
        if self.before is not None and self.to is not None:
            raise ValueError("'before' and 'to' both end the period; give one")
        start, end = self.period()
        if start >= end:
            raise ValueError("the period ends before it begins")
        return self

    def _selectors(self) -> list[str]:
        dates = (self.before, self.start, self.to) != (None, None, None)
        given = {"trial": self.trials, "user": self.user, "dates": dates, "all": self.all}
        return [name for name, value in given.items() if value]

    def period(self) -> tuple[int, int]:
        """Returns the start and the excluded end, in milliseconds."""
        start = 0 if self.start is None else parse_start(self.start)
        if self.before is not None:
            return start, parse_start(self.before)
        return start, NO_END if self.to is None else parse_end(self.to)

    def event(self, erased: Sequence[str]) -> dict[str, Any]:
        """Returns the ledger's event. The chain is for ever, so nothing in it may point to the end user."""
        (selector,), (start, end) = self._selectors(), self.period()
        event: dict[str, Any] = {"event": "evidence_erased", "count": len(erased), "selector": selector}
        if selector == "trial":
            event["trials"] = list(erased)
        elif selector == "dates":
            event |= {"from": iso(start) if start else None, "before": None if end == NO_END else iso(end)}
        note = self._without_user(self.note)
        return event | {"by": self._without_user(self.by), "note": note and redact(note)}

    def _without_user(self, text: str | None) -> str | None:
        if not (text and self.user):
            return text
        return re.sub(rf"(?<![^\W_]){re.escape(self.user)}(?![^\W_])", "[user]", text, flags=re.IGNORECASE)


class Erased(TypedDict):
    """How much an erasure removed."""

    erased: int
    queued: int
    """The end user's requests that were dropped from the queue."""


def _hashes(store: Store, user: str) -> set[str]:
    """Returns the user's keyed hashes. A name that came in a header was read as Latin-1."""
    spellings = {user, user.encode(errors="replace").decode("latin-1")}
    return set(map(partial(keyed_hash, store.secret(), "user"), spellings))


def erase_exhibits(store: Store, order: Erasure) -> Erased:
    exhibit_table, queued = store.exhibit_table, 0
    entries: Iterable[ExhibitMetadata] = walk(exhibit_table, *map(place_of, order.period()))
    if order.trials:
        ids = dict.fromkeys(trial.strip() for trial in order.trials)
        entries = filter(None, (exhibit_table.find(trial) for trial in ids if trial.isprintable()))
    elif order.user:
        hashes = _hashes(store, order.user)
        # The queue first: a trial that ends meanwhile is then stored, and one that ends later is void.
        queued = sum(store.skip(job, SKIP_REASON) for user in hashes for job in exhibit_table.jobs_with(user))
        entries = (entry for entry in entries if not hashes.isdisjoint(entry.user.split()))
    steps = batches(entries, STEP, STEP_BYTES, lambda entry: entry.size)
    # There is always a first step, so that an order which finds nothing is on record too.
    erased = sum(exhibit_table.erase(step, order.event) for step in chain([next(steps, [])], steps))
    if not exhibit_table.scrub():
        raise StoreError(
            f"{erased:,} erased, but a long read by another process keeps the text in the write-ahead log;"
            " erase again when that has ended"
        )
    return Erased(erased=erased, queued=queued)
