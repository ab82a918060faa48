"""Removes the exhibits that are too old or too many, a few at a time."""

from gateway.config.schema import EvidenceSettings
from gateway.evidence.store import lifetime_of
from gateway.store.exhibits import MAX_TRIMMED, ExhibitTable, place_of
from gateway.store.protocol import NO_END

STEP = 200


class Sweeper:
    """Removes the exhibits that are too old or too many, a few at a time."""

    def __init__(self, exhibit_table: ExhibitTable, settings: EvidenceSettings) -> None:
        self._exhibit_table = exhibit_table
        self._lifetime = lifetime_of(settings)
        self._max_size = settings.max_size
        self._reached = ""
        self._checked_all = False

    def step(self) -> bool:
        """Does a little of the work. True if more is waiting."""
        exhibit_table, now = self._exhibit_table, self._exhibit_table.now()
        if old := exhibit_table.between("", place_of(now - self._lifetime + 1), STEP):
            exhibit_table.drop(old)
        trimmed = exhibit_table.trim(self._max_size)
        self._check_expiries(now)
        return len(old) == STEP or trimmed == MAX_TRIMMED or not self._checked_all

    def _check_expiries(self, now: int) -> None:
        """Checks the next few exhibits, which may have been stored under another ``days``.

        The shorter time holds.
        """
        entries = self._exhibit_table.between(self._reached, place_of(NO_END), STEP)
        if expired := [entry for entry in entries if entry.expires <= now]:
            self._exhibit_table.drop(expired)
        if lasting := [entry for entry in entries if entry.expires > entry.time + self._lifetime]:
            self._exhibit_table.shorten(lasting, self._lifetime)
        self._reached = entries[-1].place if len(entries) == STEP else ""
        self._checked_all |= not self._reached
