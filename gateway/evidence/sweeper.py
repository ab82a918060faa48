"""Removes the exhibits that are too old or too many, a few at a time."""

from gateway.config.schema import Evidence
from gateway.evidence.locker import lifetime_of
from gateway.store.protocol import NO_END
from gateway.store.shelf import MOST_TRIMMED, Shelf, place_of

STEP = 200


class Sweeper:
    def __init__(self, shelf: Shelf, settings: Evidence) -> None:
        self._shelf = shelf
        self._lifetime = lifetime_of(settings)
        self._max_size = settings.max_size
        self._reached = ""
        self._been_round = False

    def step(self) -> bool:
        """A little of the work. True if more is waiting."""
        shelf, now = self._shelf, self._shelf.now()
        if old := shelf.cards("", place_of(now - self._lifetime + 1), STEP):
            shelf.drop(old)
        trimmed = shelf.trim(self._max_size)
        self._go_round(now)
        return len(old) == STEP or trimmed == MOST_TRIMMED or not self._been_round

    def _go_round(self, now: int) -> None:
        """Exhibits that were stored under another ``days`` can be anywhere. The shorter time holds."""
        cards = self._shelf.cards(self._reached, place_of(NO_END), STEP)
        if expired := [card for card in cards if card.expires <= now]:
            self._shelf.drop(expired)
        if lasting := [card for card in cards if card.expires > card.time + self._lifetime]:
            self._shelf.shorten(lasting, self._lifetime)
        self._reached = cards[-1].place if len(cards) == STEP else ""
        self._been_round |= not self._reached
