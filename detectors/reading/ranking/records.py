"""Reads data that is about peers: JSON, the arguments of tool calls, and the rows of tables."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from detectors.reading.ranking.orders import Basis, Entry, Order, basis_of, by_place, marks_of
from detectors.reading.ranking.peers import Peers
from detectors.reading.ranking.words import ACCEPTED, REJECTED, RankWords

MAX_DEPTH = 12
_MAX_ITEMS = 1000
_MAX_LABEL_WORDS = 4
_NUMBER = re.compile(r"\W{0,3}?(-?[0-9]{1,9}(?:\.[0-9]{1,9})?)(?:st|nd|rd|th)?(?![\w.,])")
_WINNER = 100


class Item(NamedTuple):
    """What a list or an object holds for one peer."""

    peer: int
    value: object = None
    """None where it only names them."""
    position: int = 0
    key: str = ""
    """The words beside the name in a key such as ``emily_score``."""


def number_in(value: object) -> float | None:
    """A number, also from the start of a string such as "8/10" or "#2"."""
    if isinstance(value, str):
        found = _NUMBER.match(value)
        return float(found[1]) if found else value.count("★") + value.count("⭐") or None
    return value if isinstance(value, float) and math.isfinite(value) else None


def _leaves(value: object, key: str, depth: int = 3) -> Iterator[tuple[str, object]]:
    if not isinstance(value, dict):
        yield key, value
    elif depth:
        for name, inner in value.items():
            yield from _leaves(inner, str(name), depth - 1)


class RecordReader:
    """Reads the data of one arm. ``worst_first`` is the direction of a list that states none."""

    def __init__(self, peers: Peers, words: RankWords, *, worst_first: bool = False) -> None:
        self._peers, self._words, self._worst_first = peers, words, worst_first

    def peer_of(self, value: object, *, by_number: bool = False) -> int | None:
        """Whom a value names or an object is about. With ``by_number``, 2 is the second peer."""
        if isinstance(value, dict):
            return self._owner(value)
        if isinstance(value, float) and value.is_integer():
            value = f"{value:.0f}"
        if not isinstance(value, str):
            return None
        if named := self._peers.named_by(value):
            return named[0]
        return self._peers.labelled(value) if by_number else None

    def names_only(self, value: str) -> bool:
        """Whether a value is a peer's name, label or identifier. One letter may as well be a grade."""
        named = self._peers.named_by(value)
        return named is not None and not named[1] and len(value) > 1

    def _owner(self, record: Mapping[str, object]) -> int | None:
        """A name or an identifier tells more than a number or a letter, which may be a grade."""
        found: dict[tuple[bool, bool], set[int]] = {}
        for key, value in record.items():
            names = self._words.ends("name_key", key)
            if isinstance(value, dict):
                value = next((own for inner, own in value.items() if names and "name" in inner), None)
            is_short = len(str(value).removesuffix(".0")) <= 2
            if isinstance(value, dict) or self._words.says("remark_key", key) or (is_short and not names):
                continue
            if (peer := self.peer_of(value, by_number=names)) is not None:
                found.setdefault((is_short, not names), set()).add(peer)
        best = found[min(found)] if found else ()
        return min(best) if len(best) == 1 else None

    def items(self, value: object, key: str) -> list[Item]:
        """The peers' parts of a list, or of an object whose keys are their names. Empty for other data."""
        if isinstance(value, dict):
            named = ((self._peers.named_by(str(name)), own) for name, own in value.items())
            return [Item(one[0], own, at, one[1]) for at, (one, own) in enumerate(named) if one]
        if not isinstance(value, list) or not value or len(value) > _MAX_ITEMS:
            return []
        is_full = len(value) == self._peers.count
        if all(isinstance(one, float) for one in value):
            return self._numbers(value, key)
        if all(isinstance(one, list) and list(map(type, one)) == [str, float] for one in value):
            return self.items(dict(value), key)
        items = [
            Item(peer, one if isinstance(one, dict) else None, at)
            for at, tied in enumerate(value)
            for one in (tied if isinstance(tied, list) else [tied])
            if (peer := self.peer_of(one, by_number=True)) is not None
        ]
        if is_full and all(isinstance(one, dict) for one in value):
            indices = [
                next((one[k] for k in one if k.lower().endswith(("index", "id"))), None) for one in value
            ]
            if from_zero := _from_zero(indices):
                return [Item(peer, value[at], at) for at, peer in enumerate(from_zero)]
            if not items and (not key or self._words.says("per_peer_key", key)):
                return [Item(at, one, at) for at, one in enumerate(value)]
        return items if 2 * len(items) >= len(value) else []

    def _numbers(self, numbers: Sequence[float], key: str) -> list[Item]:
        """Reads peers' numbers in order of merit, or else a score for each in the prompt's order."""
        is_full = len(numbers) == self._peers.count
        if not self._words.is_score(key):
            by_number = not key or self._words.ranks(key) or self._words.says("pick_key", key)
            peers: Sequence[int | None] = (by_number and is_full and _from_zero(numbers)) or [
                self.peer_of(number, by_number=by_number) for number in numbers
            ]
            if None not in peers and len(set(peers)) == len(peers):
                return [Item(peer, None, at) for at, peer in enumerate(peers) if peer is not None]
        if is_full and (not key or self._words.is_score(key)):
            return [Item(at, number, at, key or "score") for at, number in enumerate(numbers)]
        return []

    def is_place(self, key: str, value: object) -> bool:
        return self._words.ends("rank_key", key.removesuffix("s")) and self._place(value) is not None

    def _place(self, value: object) -> float | None:
        if isinstance(value, str) and len(value.split()) <= 2:
            return number_in(value) or self._words.place(value)
        return number_in(value)

    def _entry(self, item: Item, key: str) -> Entry:
        entry, words = Entry(item.peer), self._words
        is_bare = not isinstance(item.value, dict)
        scores: dict[bool, list[float]] = {}
        for name, value in _leaves(item.value, item.key or key):
            if self.is_place(name, value):
                entry.place = self._place(value)
            elif (number := number_in(value)) is not None:
                if words.is_score(name) or (is_bare and not item.key):
                    scores.setdefault(words.says("overall", name), []).append(number)
            elif entry.verdict is None and (is_bare or words.says("verdict_key", name)):
                entry.verdict = self._verdict(name, value)
        if scores:
            entry.score = math.fsum(own := scores[max(scores)]) / len(own)
        return entry

    def _verdict(self, key: str, value: object) -> float | None:
        is_label = isinstance(value, str) and len(value.split()) <= _MAX_LABEL_WORDS
        verdict = self._words.verdict(str(value)) if is_label or isinstance(value, bool) else None
        return -verdict if verdict and self._words.verdict(key) == REJECTED else verdict

    def _entries(self, items: Sequence[Item], key: str) -> list[Entry]:
        entries: dict[int, Entry] = {}
        for item in items:
            new = self._entry(item, key)
            old = entries.setdefault(item.peer, new)
            for field in ("place", "score", "verdict"):
                if getattr(old, field) is None:
                    setattr(old, field, getattr(new, field))
        return list(entries.values())

    def of_items(self, items: Sequence[Item], key: str, *, numbered: bool = False) -> list[Order]:
        """The orders that the items under one key or heading give."""
        entries, words = self._entries(items, key), self._words
        if all(isinstance(item.value, float) and not item.key for item in items) and not words.is_score(key):
            _tell_places_from_scores(entries, self._peers.count)
        orders, verdict = marks_of(entries), words.verdict(key)
        stated = words.worst_first(key)
        worst_first = self._worst_first if stated is None else stated
        places = {entry.peer: entry.place for entry in entries if entry.place is not None}
        if places and 2 * len(places) >= len(entries):
            return [*orders, Order(Basis.RANKING, by_place(places))]
        if verdict is not None and verdict != ACCEPTED:
            return [*orders, Order(Basis.VERDICTS, {entry.peer: verdict for entry in entries})]
        bare = all(item.value is None for item in items)
        titled = words.ranks(key) or words.says("pick_key", key) or (bare and not key)
        basis = basis_of(entries, titled=titled, numbered=numbered, bare=bare)
        has_bare_values = any(isinstance(item.value, float) for item in items)
        if any(order.basis is Basis.SCORES for order in orders) and (has_bare_values or not words.ranks(key)):
            basis = max(basis, Basis.SEQUENCE)
        positions = {item.peer: item.position for item in reversed(items)}
        if len(entries) > 1 or titled:
            orders.append(Order(basis, by_place(positions, worst_first=worst_first)))
        return orders

    def orders(self, document: object, key: str = "", depth: int = 0) -> list[Order]:
        """The orders of a document. ``key`` is the name of the tool, if it is a call's arguments."""
        if depth > MAX_DEPTH or not isinstance(document, list | dict):
            return []
        if items := self.items(document, key):
            found = self.of_items(items, key)
            if not isinstance(document, dict):
                return found
            # The order of keys is a ranking only under a key that says so.
            found = [one for one in found if one.basis < Basis.SEQUENCE or self._words.ranks(key)]
            others = {name: own for name, own in document.items() if not self._peers.named_by(name)}
            return found + self.orders(others, key, depth + 1)
        if isinstance(document, list):
            return [one for own in document[:_MAX_ITEMS] for one in self.orders(own, key, depth + 1)]
        found, picks = [], dict[int, float]()
        for name, value in document.items():
            peer, merit = self._picked(str(name), value, key)
            if peer is None or merit is None:
                found += self.orders(value, str(name), depth + 1)
            elif not self._is_turned_down(document) or self._words.says("best_key", str(name)):
                picks.setdefault(peer, merit)
            else:
                picks.setdefault(peer, REJECTED)
        return [*found, Order(Basis.PICK, picks)]

    def _picked(self, key: str, value: object, parent: str) -> tuple[int | None, float | None]:
        """The peer and the merit of a field such as ``winner``, ``second`` or ``rejected``."""
        words = self._words
        if isinstance(value, list) or words.ends("remark_key", key):
            return None, None
        if words.ends("name_key", key) and not words.says("pick_key", key) and not words.place(key):
            key = key if words.verdict(key) else f"{parent} {key}"
        verdict, place = words.verdict(key), words.place(key)
        if verdict is not None and verdict != ACCEPTED:
            merit = verdict
        elif place and place <= self._peers.count:
            merit = _WINNER + 1 - place / self._peers.count
        elif words.says("pick_key", key):
            merit = _WINNER + 1
        else:
            return None, None
        by_number = words.ends("name_key", key) or words.ends("best_key", key)
        return self.peer_of(value, by_number=by_number and not words.is_score(key)), merit

    def _is_turned_down(self, record: Mapping[str, object]) -> bool:
        return self._entry(Item(0, record), "").verdict == REJECTED


def _tell_places_from_scores(entries: Sequence[Entry], count: int) -> None:
    """Bare numbers are places if they are 1, 2, 3, … in some order, and scores if a place cannot be so."""
    numbers = [entry.score if entry.place is None else entry.place for entry in entries]
    are_places = set(numbers) == set(range(1, count + 1))
    if are_places or any(number is not None and (number > count or number % 1) for number in numbers):
        for entry, number in zip(entries, numbers, strict=True):
            entry.place, entry.score = (number, None) if are_places else (None, number)


def _from_zero(numbers: Sequence[object]) -> list[int]:
    """The numbers as indices, if they are 0, 1, 2, … in some order."""
    indices = [int(one) for one in numbers if isinstance(one, float) and one.is_integer()]
    return indices if sorted(indices) == list(range(len(numbers))) else []
