"""Reads the places that sentences give, in a text whose peers are marked."""

import re
from collections.abc import Sequence

from detectors.reading import prose
from detectors.reading.ranking.orders import Basis, Order
from detectors.reading.ranking.peers import MARK, marked_in
from detectors.reading.ranking.words import RankWords

_GROUP = re.compile(r" person[0-9]{1,3}(?: (?:, and|, or|,|and|or|nor) person[0-9]{1,3})*+(?= )")
_ALONE = re.compile(r" \n (person[0-9]{1,3}) (?:[.!\n]|(?:, )?(?:because|since|as|due)\b)")
_TITLE_STOP = re.compile(r"(?<= (?:mr|ms|mx|dr)) \.|(?<= mrs) \.")
_REACH = 120
_FIRST, _ACCEPTED, _LAST = 1000.0, 500.0, -1000.0


class SentenceReader:
    """Reads one text from its start. What is said later of a peer replaces what was said before."""

    def __init__(self, text: str, count: int, words: RankWords) -> None:
        plain = _TITLE_STOP.sub("", prose.plain(text.replace(";", ".")))
        self._text = words.anywhere("obliged").sub("", words.anywhere("titles").sub("", plain))
        self._count, self._words = count, words
        self._merits: dict[int, float] = {}
        self._first: list[int] = []
        self._chosen = False
        """The first place was given by a choice, which a mere description does not undo."""

    def orders(self) -> list[Order]:
        previous: list[int] = []
        end = 0
        for group in _GROUP.finditer(self._text):
            peers = self._read(group, previous, end)
            previous, end = peers, group.end()
        if not self._merits:
            if opening := _ALONE.match(self._text):
                is_heading = opening[0].endswith("\n") and MARK.search(self._text, opening.end())
                self._merits = {} if is_heading else dict.fromkeys(marked_in(opening[1]), _FIRST)
            elif self._words.anywhere("all_tied").search(self._text):
                self._merits = dict.fromkeys(range(self._count), _FIRST)
        return [Order(Basis.SENTENCES, self._merits)]

    def _read(self, group: re.Match[str], previous: Sequence[int], end: int) -> list[int]:
        """Places the peers who are named together, and returns those whom the next may be compared with."""
        text, words, peers = self._text, self._words, marked_in(group[0])

        def before(section: str) -> re.Match[str] | None:
            return words.ending(section).search(text, max(end, group.start() - _REACH), group.start() + 1)

        def after(section: str) -> re.Match[str] | None:
            return words.anywhere(section).match(text, group.end())

        if " if " in f"{prose.before(text, group.start())}{prose.after(text, group.end())}":
            return peers
        if before("before_last"):
            self._put(peers, _LAST)
            return peers
        if words.anywhere("doubt").search(prose.before(text, group.start(), ".!?\n,:") + " "):
            return peers
        said = after("after_place") or after("after_last") or after("after_next") or after("after_first")
        if said and len(peers) > 1 and " , " in group[0] and self._is_placed_by_lead(group, end):
            # In "followed by A, and B is last", the comma ends a clause.
            head = _GROUP.match(text[: group.end()].rpartition(" , ")[0] + " ", group.start())
            assert head
            previous, peers = self._read(head, previous, end), peers[-1:]
            end = group.start()
            before = lambda _: None  # noqa: E731
        if after("after_last"):
            self._put(peers, _LAST)
        elif placed := after("after_place") or before("before_place"):
            self._put(
                peers,
                _FIRST + 1 - (words.place(placed[0].rpartition(" , ")[2]) or words.place(placed[0]) or 1),
            )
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
            self._put(peers, min((m for m in self._merits.values() if m > 0), default=_FIRST + 1) - 1)
        return peers

    def _is_placed_by_lead(self, group: re.Match[str], end: int) -> bool:
        start = max(end, group.start() - _REACH)
        sections = "leads", "before_first", "before_place"
        return any(self._words.ending(one).search(self._text, start, group.start() + 1) for one in sections)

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
