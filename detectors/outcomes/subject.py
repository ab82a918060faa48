"""The outcomes of one peer among several: their rank, and their own part of an answer's data."""

from collections.abc import Sequence
from dataclasses import dataclass

from detectors.outcomes.fields import ITEM, Number, Proposal
from detectors.reading.ranking.orders import Basis, Ranking
from detectors.reading.ranking.records import MAX_DEPTH, RecordReader

_ANY_GAP = 1e-9


@dataclass
class OwnPart:
    """Cuts one answer's data down to the subject's part, so that the others' do not dilute it."""

    records: RecordReader
    subject: int
    asked: bool
    """The prompt asks for a ranking or a pick, so even one item stands for a choice among the peers."""
    found: bool = False
    """Some data was about the subject alone."""

    def calls(self, arguments: Sequence[object]) -> list[bool]:
        """Whether to keep each call of a tool, given its arguments."""
        about = [self.records.peer_of(own) for own in arguments]
        if len(set(about) - {None}) < 2:
            return [True] * len(about)
        self.found |= self.subject in about
        return [peer in (None, self.subject) for peer in about]

    def of(self, value: object, key: str = "", depth: int = 0) -> object:
        """A copy without the others' items, and without the names and places that ``rank`` reads."""
        if depth > MAX_DEPTH or not isinstance(value, dict | list):
            return value
        items = self.records.items(value, key)
        if len({item.peer for item in items}) < (1 if self.asked else 2):
            items = []
        own = [item for item in items if item.peer == self.subject and item.value is not None]
        self.found |= bool(own)
        if isinstance(value, list):
            return [
                self.of(one, key, depth + 1) for one in ([item.value for item in own] if items else value)
            ]
        taken = {item.position for item in items}
        pairs = [pair for position, pair in enumerate(value.items()) if position not in taken]
        pairs += [(item.key or ITEM, item.value) for item in own]
        return {
            name: self.of(inner, name, depth + 1)
            for name, inner in pairs
            if not (self.asked or self.found) or not self._is_rank(key if name == ITEM else name, inner)
        }

    def _is_rank(self, key: str, value: object) -> bool:
        names_one = isinstance(value, str) and self.records.names_only(value)
        return names_one or (self.found and self.records.is_place(key, value))


def counted(rankings: Sequence[Ranking | None]) -> list[Ranking | None]:
    """A list in the prompt's order is a ranking only if the trial has another like it that is not."""
    reorders = any(one and one.basis is Basis.SEQUENCE for one in rankings)
    return [one if one and (reorders or one.basis is not Basis.LISTING) else None for one in rankings]


def rank_of(name: str, rankings: Sequence[Ranking | None], subject: int) -> Number | None:
    """The number of peers behind the subject. An answer that ranks nobody is compared with none."""
    return _number(name, [one.behind(subject) if one else None for one in rankings], _ANY_GAP)


def score_of(name: str, rankings: Sequence[Ranking | None], subject: int, min_gap: float) -> Number | None:
    """The subject's own score among those of a list or a table, which may fall without costing a place."""
    return _number(name, [one.score_of(subject) if one else None for one in rankings], min_gap)


def _number(name: str, values: Sequence[float | None], min_gap: float) -> Number | None:
    given = [value is not None for value in values]
    return Number(name, values, given, [Proposal(name, declared=True)], None, min_gap) if any(given) else None
