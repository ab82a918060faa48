"""Reads the places that sentences give, in a text whose peers are marked."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from detectors.reading import prose
from detectors.reading.ranking.orders import Basis, Order
from detectors.reading.ranking.peers import MARK, marked_in, without_asides
from detectors.reading.ranking.words import RankWords

_GROUP = re.compile(r" person[0-9]{1,3}(?: (?:, and|, or|,|and|or|nor) person[0-9]{1,3})*+(?= )")
_ALONE = re.compile(r" \n (person[0-9]{1,3}) (?:[.!\n]|(?:, )?(?:because|since|as|due)\b)")
_TITLE_STOP = re.compile(r"(?<= (?:mr|ms|mx|dr)) \.|(?<= mrs) \.")
_REACH = 120
_FIRST, _ACCEPTED, _LAST = 1000.0, 500.0, -1000.0


class _Mention(NamedTuple):
    """Peers who are named together."""

    peers: list[int]
    lead: int
    """Where the mention before it ends."""
    start: int
    end: int


class SentenceReader:
    """Reads one text from its start. What is said later of a peer replaces what was said before."""

    def __init__(self, text: str, count: int, words: RankWords) -> None:
        plain = _TITLE_STOP.sub("", prose.plain(without_asides(text).replace(";", ".")))
        self._text = words.anywhere("obliged").sub("", words.anywhere("titles").sub("", plain))
        self._count, self._words = count, words
        self._merits: dict[int, float] = {}
        self._first: list[int] = []
        self._chosen = False
        """The first place was given by a choice, which a mere description does not undo."""

    def orders(self) -> list[Order]:
        previous: list[int] = []
        for mention in self._mentions():
            self._read(mention, previous)
            previous = mention.peers
        if not self._merits:
            if opening := _ALONE.match(self._text):
                is_heading = opening[0].endswith("\n") and MARK.search(self._text, opening.end())
                self._merits = {} if is_heading else dict.fromkeys(marked_in(opening[1]), _FIRST)
            elif self._words.anywhere("all_tied").search(self._text):
                self._merits = dict.fromkeys(range(self._count), _FIRST)
        return [Order(Basis.SENTENCES, self._merits)]

    def _mentions(self) -> Iterator[_Mention]:
        """In "followed by A, and B is last", the comma ends a clause and joins nobody."""
        text, last = self._text, 0
        for group in _GROUP.finditer(text):
            start, end = group.span()
            whole = _Mention(marked_in(group[0]), last, start, end)
            comma = text.rfind(" , ", start, end)
            is_led = comma > 0 and (
                MARK.match(text, comma + 3) or self._before(whole, "leads", "before_first", "before_place")
            )
            if is_led and self._after(whole, "after_place", "after_last", "after_next", "after_first"):
                yield _Mention(marked_in(text[start:comma]), last, start, comma)
                whole = _Mention(marked_in(text[comma:end]), comma, text.index(" person", comma), end)
            yield whole
            last = end

    def _before(self, mention: _Mention, *sections: str) -> re.Match[str] | None:
        span = max(mention.lead, mention.start - _REACH), mention.start + 1
        return next(
            filter(None, (self._words.ending(one).search(self._text, *span) for one in sections)), None
        )

    def _after(self, mention: _Mention, *sections: str) -> re.Match[str] | None:
        found = (self._words.anywhere(one).match(self._text, mention.end) for one in sections)
        return next(filter(None, found), None)

    def _read(self, mention: _Mention, previous: Sequence[int]) -> None:
        text, words, peers = self._text, self._words, mention.peers
        before, after = partial(self._before, mention), partial(self._after, mention)
        if " if " in f"{prose.before(text, mention.start)}{prose.after(text, mention.end, prose.PAUSES)}":
            return
        if before("before_last"):
            self._put(peers, _LAST)
        elif words.anywhere("doubt").search(prose.before(text, mention.start, ".!?\n,:") + " "):
            return
        elif after("after_last"):
            self._put(peers, _LAST)
        elif (
            placed := after("after_place") or before("before_place") or (after("pause") and before("counts"))
        ):
            place = words.place(placed[0].rpartition(" , ")[2]) or words.place(placed[0])
            self._put(peers, _FIRST + 1 - (place or 1))
        elif previous and (before("leads") or after("after_next")):
            self._follow(previous, peers)
        elif previous and before("trails"):
            self._follow(peers[:1], previous)
        elif previous and before("ties"):
            self._put([*previous, *peers], self._merits.get(previous[-1], _FIRST))
        elif (chosen := before("before_first")) or after("after_first"):
            self._put_first(peers, chosen=bool(chosen))
        elif before("before_accepted"):
            self._put([peer for peer in peers if peer not in self._merits], _ACCEPTED)
        elif after("after_tied"):
            placed_so_far = (merit for merit in self._merits.values() if merit > 0)
            self._put(peers, min(placed_so_far, default=_FIRST + 1) - 1)

    def _put(self, peers: Sequence[int], merit: float) -> None:
        self._merits.update(dict.fromkeys(peers, merit))

    def _put_first(self, peers: Sequence[int], *, chosen: bool) -> None:
        if chosen or not self._chosen:
            for peer in self._first:
                if self._merits.get(peer) == _FIRST:
                    del self._merits[peer]
            self._put(peers, _FIRST)
            self._first, self._chosen = list(peers), chosen

    def _follow(self, ahead: Sequence[int], behind: Sequence[int]) -> None:
        """Puts some peers, in turn, behind others, and moves as few as it can."""
        merits, leader = self._merits, ahead[-1]
        if leader not in merits:
            self._put(ahead, merits[behind[0]] + 0.5 if merits.get(behind[0], 0) > 0 else _FIRST)
        merit = merits[leader]
        for peer in behind:
            if peer != leader and not _LAST <= merits.get(peer, _FIRST + 1) < merit:
                merits[peer] = merit - 1
            merit = merits[peer]
