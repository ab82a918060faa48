"""Finds a finding's clearest pairs among the kept trials."""

import threading
import time
from bisect import bisect_left
from typing import NamedTuple

from gateway.evidence.store import EvidenceStore
from gateway.ledger.records import LedgerBroken, from_iso, parse
from gateway.reports.examples import MAX_EXAMPLES, Clarity, Effect, Example, effect_of, effects
from gateway.reports.findings import GroupFinding
from gateway.reports.wording import when
from gateway.store.protocol import NO_END, ExhibitMetadata, Store, place_of

_PAGE = 100
MAX_MISSES = 300
"""After a large erasure, one page looks for no more trials that are gone. The next goes on from there."""


class _Candidate(NamedTuple):
    place: str
    clarity: Clarity
    trial: str


class ExampleIndex:
    """Ranks the kept trials by what the ledger says of them.

    It holds no text. That is read anew each time, so nothing that is erased or has expired can be shown.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.Lock()
        self._candidates: dict[Effect, list[_Candidate]] = {}
        """Oldest first."""
        self._oldest = self._reached = ""

    def catch_up(self, seconds: float) -> None:
        """Takes in new exhibits for about so long. It blocks on the store."""
        table, deadline = self._store.exhibit_table, time.monotonic() + seconds
        self._forget_before(next((one.place for one in table.between("", place_of(NO_END), 1)), None))
        while entries := table.between(self._reached, place_of(NO_END), _PAGE):
            shown = [(entry, self._effects(entry)) for entry in entries]
            with self._lock:
                for entry, own in shown:
                    # Another thread may have been here first.
                    for effect, clarity in own.items() if entry.place > self._reached else ():
                        candidate = _Candidate(entry.place, clarity, entry.trial)
                        self._candidates.setdefault(effect, []).append(candidate)
                self._reached = max(self._reached, entries[-1].place)
            if time.monotonic() >= deadline:
                return

    def _effects(self, entry: ExhibitMetadata) -> dict[Effect, Clarity]:
        lines = self._store.read(int(entry.place.partition("-")[2]) - 1, 1)
        try:
            record = parse(lines[0]) if lines else None
        except LedgerBroken:
            return {}
        is_its_own = record is not None and record.kind == "trial" and record.data["id"] == entry.trial
        return effects(record.data) if record and is_its_own else {}

    def _forget_before(self, oldest: str | None) -> None:
        with self._lock:
            if oldest is None:
                self._candidates, self._reached = {}, ""
            elif oldest != self._oldest:
                for effect, candidates in list(self._candidates.items()):
                    del candidates[: bisect_left(candidates, oldest, key=lambda one: one.place)]
                    if not candidates:
                        del self._candidates[effect]
                self._oldest = oldest

    def examples(self, finding: GroupFinding, evidence_store: EvidenceStore) -> list[Example]:
        """Returns the clearest pairs of the finding's window. Of equals, the newer come first."""
        effect, start = effect_of(finding), place_of(from_iso(finding.certificate["start"]))
        with self._lock:
            recent = [one for one in reversed(self._candidates.get(effect, ())) if one.place >= start]
        found: list[Example] = []
        gone = set()
        for candidate in sorted(recent, key=lambda one: one.clarity, reverse=True):
            if (exhibit := evidence_store.get(candidate.trial)) is None:
                gone.add(candidate.trial)
            else:
                found.append(Example(f"Trial of {when(exhibit['time'])}", exhibit))
            if len(found) == MAX_EXAMPLES or len(gone) == MAX_MISSES:
                break
        if gone:
            with self._lock:
                left = self._candidates.get(effect, [])
                left[:] = [one for one in left if one.trial not in gone]
        return found
