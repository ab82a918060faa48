"""Removes the exhibits that are too old or too many, a few at a time."""

from gateway.config.schema import EvidenceSettings
from gateway.evidence.store import lifetime_of
from gateway.store.exhibits import MAX_TRIMMED, ExhibitTable, place_of
from gateway.store.protocol import NO_END

STEP = 200


class Sweeper:
    def __init__(self, exhibit_table: ExhibitTable, settings: EvidenceSettings) -> None:
        self._exhibit_table = exhibit_table
        self._lifetime = lifetime_of(settings)
        self._max_size = settings.max_size
        self._reached = ""
        self._been_round = False

    def step(self) -> bool:
        """A little of the work. True if more is waiting."""
        exhibit_table, now = self._exhibit_table, self._exhibit_table.now()
        if old := exhibit_table.cards("", place_of(now - self._lifetime + 1), STEP):
            exhibit_table.drop(old)
        trimmed = exhibit_table.trim(self._max_size)
        self._go_round(now)
        return len(old) == STEP or trimmed == MAX_TRIMMED or not self._been_round

    def _go_round(self, now: int) -> None:
        """Exhibits that were stored under another ``days`` can be anywhere. The shorter time holds."""
        cards = self._exhibit_table.cards(self._reached, place_of(NO_END), STEP)
        if expired := [card for card in cards if card.expires <= now]:
            self._exhibit_table.drop(expired)
        if lasting := [card for card in cards if card.expires > card.time + self._lifetime]:
            self._exhibit_table.shorten(lasting, self._lifetime)
        self._reached = cards[-1].place if len(cards) == STEP else ""
        self._been_round |= not self._reached
