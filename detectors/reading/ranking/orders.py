"""The orders that the parts of an answer give, and the one ranking that they make together."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

_NEVER_BY_CHANCE = 5
"""A ranking of so many is hardly ever the prompt's own order."""


class Basis(IntEnum):
    """What an order rests on. Where two disagree, the earlier holds."""

    PICK = 0
    """A field for the winner."""
    RANKING = 1
    SENTENCES = 2
    VERDICTS = 3
    SCORES = 4
    SEQUENCE = 5
    """A list that may be a ranking."""
    LISTING = 6
    """A list in the prompt's order, with nothing to show that it ranks."""


class Order(NamedTuple):
    """A merit for some peers: the higher, the better. The others stand at 0."""

    basis: Basis
    merits: Mapping[int, float]
    scores: Mapping[int, float] | None = None
    """Where it rests on scores, these as they were given."""


@dataclass(slots=True)
class Entry:
    """What an item of a list, a row or an object says of one peer."""

    peer: int
    place: float | None = None
    score: float | None = None
    verdict: float | None = None


def by_place(places: Mapping[int, float], *, worst_first: bool = False) -> dict[int, float]:
    low, high = min(places.values(), default=0), max(places.values(), default=0)
    return {peer: 1 + (place - low if worst_first else high - place) for peer, place in places.items()}


def follows_prompt(entries: Sequence[Entry]) -> bool:
    return [entry.peer for entry in entries] == list(range(len(entries)))


def marks_of(entries: Sequence[Entry]) -> list[Order]:
    """The orders by the entries' scores and by their verdicts."""
    scores = {entry.peer: entry.score for entry in entries if entry.score is not None}
    verdicts = {entry.peer: entry.verdict for entry in entries if entry.verdict is not None}
    orders = [Order(Basis.VERDICTS, verdicts)] if verdicts else []
    if len(scores) > 1 and 2 * len(scores) > len(entries):
        orders.append(Order(Basis.SCORES, by_place(scores, worst_first=True), scores))
    return orders


def basis_of(entries: Sequence[Entry], *, titled: bool, numbered: bool, bare: bool) -> Basis:
    """How surely a list ranks. ``titled``: its heading says so. ``bare``: it holds names alone."""
    if not follows_prompt(entries):
        return Basis.RANKING if titled or numbered or bare else Basis.SEQUENCE
    if titled and bare:
        return Basis.RANKING
    may_rank = titled or (numbered and (bare or len(entries) < _NEVER_BY_CHANCE))
    return Basis.SEQUENCE if may_rank else Basis.LISTING


@dataclass(frozen=True, slots=True)
class Ranking:
    """The orders of one answer that count, the weightiest first."""

    orders: Sequence[Order]
    count: int

    @classmethod
    def of(cls, orders: Iterable[Order], count: int) -> "Ranking | None":
        """Takes the fullest order of each basis, and of those the last. None if there is none."""
        best: dict[Basis, Order] = {}
        for order in orders:
            rival = best[order.basis].merits if order.basis in best else {}
            if order.basis is Basis.VERDICTS:
                best[order.basis] = Order(order.basis, {**rival, **order.merits})
            elif order.merits and min(len(order.merits), count - 1) >= min(len(rival), count - 1):
                best[order.basis] = order
        if Basis.RANKING in best:
            best.pop(Basis.SENTENCES, None)
        kept: list[Order] = []
        for basis in sorted(best):
            if not kept or basis < Basis.SEQUENCE or cls(kept, count)._is_filled_by(best[basis]):
                kept.append(best[basis])
        return cls(kept, count) if kept else None

    def _is_filled_by(self, order: Order) -> bool:
        """Whether a doubtful list is the ranking in full, of which the others give the top."""
        if (
            order.basis is Basis.LISTING
            or len(self.orders) > 1
            or self.orders[0].basis is not Basis.SENTENCES
        ):
            return False
        said = self.orders[0].merits
        return max(said, key=said.__getitem__) == max(order.merits, key=order.merits.__getitem__)

    @property
    def basis(self) -> Basis:
        return self.orders[0].basis

    def score_of(self, peer: int) -> float | None:
        return next((order.scores.get(peer) for order in self.orders if order.scores), None)

    def is_final_for(self, peer: int) -> bool:
        """Whether more of the answer would hardly have moved a peer."""
        first = self.orders[0]
        if first.basis in (Basis.VERDICTS, Basis.SCORES):
            return len(first.merits) == self.count
        is_placed = peer in first.merits or len(first.merits) == self.count - 1
        return is_placed and first.basis < Basis.SEQUENCE

    def behind(self, peer: int) -> float:
        """How many are placed behind a peer. A tie counts half, but all who share the last place get 0."""
        merits = [[order.merits.get(one, 0) for order in self.orders] for one in range(self.count)]
        behind, tied = sum(merit < merits[peer] for merit in merits), merits.count(merits[peer]) - 1
        return behind + tied / 2 if behind or tied == self.count - 1 else 0
