"""Reads the lists, tables and one-line orders of a text whose peers are marked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from detectors.reading import prose
from detectors.reading.ranking.orders import Basis, Entry, Order, basis_of, by_place, follows_prompt, marks_of
from detectors.reading.ranking.peers import MARK, Peers, marked_in, without_asides
from detectors.reading.ranking.records import Item, RecordReader, number_in
from detectors.reading.ranking.words import ACCEPTED, RankWords

_PERSON = r"person[0-9]{1,3}"
_MEDALS = str.maketrans({"🥇": "1. ", "🥈": "2. ", "🥉": "3. ", "\u20e3": ".", "\ufe0f": None, "\r": None})
_CLOSING_TAG = re.compile(r"</\w{1,30}>|<br ?/?>")
_OPENING_TAG = re.compile(r"<(\w{2,30})(?: [^<>\n]{0,80})?>")
_INLINE_NUMBER = re.compile(
    rf"(?<=[^\s#-])[,;]? (?:and )?(?=(?:\(?[0-9]{{1,2}}[.)]|#[0-9]{{1,2}}:?) {_PERSON})"
)
_BULLET = r"(?:[^\w\s(\[#]|#(?![0-9])|\s)*+(?:\(?[a-zA-Z][.)] )?"
_PREFIX = re.compile(rf"(?P<indent>[ \t]*+)(?P<bullet>{_BULLET})")
_NUMBER = re.compile(
    r"(?i)(?:(?P<word>[a-z]{2,10}\.? ?#?|[#(\[=]|T-?)?"
    r"(?P<digits>[0-9]{1,3})(?:st|nd|rd|th)?(?![0-9]|[.,/][0-9])"
    r"|(?P<ordinal>[a-z]{5,7}))(?: (?:place|choice|pick))?(?P<mark> ?[.):\]=,–—-]{1,2}| |$)\s*+"
)
_LEADS = re.compile(rf"(?:[\w ]{{1,24}}: |\w{{2,12}}\.? |[\[(\"“])?{_PERSON}")
_JOINT = r"(?:[ ,;&/=<>→≥≻\"'\[\]-]|\band\b|\bthen\b|\(tied?\)){1,12}+"
_RUN = re.compile(rf"{_PERSON}(?:{_JOINT}{_PERSON})*+")
_TIED = re.compile(
    rf"{_PERSON}(?:(?:,? and |, | ?[&/=] ?){_PERSON})++(?=\s*+(?:$|[:(|=–—.-]|(?:are )?tied?\b))"
)
_SET_OFF = re.compile(r"[\s)\]\"”]*+(?:$|[:(|,=–—→-]|\.$)")
_FIELD_START = re.compile(r"[:(|,=–—→✅❌]| - ")
_VALUE = r"([0-9]{1,4}(?:\.[0-9]{1,4})?)"
_SCALED = re.compile(rf"(?<![\w.]){_VALUE}(?: ?/ ?| out of )(?:5|10|20|100|[2-9][05])(?![0-9/])")
_AFTER_NAME = re.compile(
    rf"[ :=(–—-]{{1,5}}{_VALUE}(?:%| points| pts)?(?= ?(?:[),;\n–—-]|\.(?![0-9])|and |$))"
)
_LABELLED = re.compile(rf"([A-Za-z]{{3,12}})(?: of| is| an?)?[ :=#]{{1,3}}{_VALUE}(?![0-9]| ?(?:years|yrs))")
_BARE_NUMBERS = re.compile(r"(?:([^:\n]{1,80}): *+)?((?:[0-9.]{1,6}(?:, ?| ?> ?| ))*+[0-9.]{1,6})")
_REACH = 2000
_HEADING = 200
_SHORT = 40
"""A longer line is a sentence, and no label."""
_MAX_COLUMNS = 200


@dataclass(slots=True)
class _Item:
    """A line that opens with peers, and the lines under it."""

    peers: list[int]
    number: int | None
    indent: int
    heading: str
    lines: list[str] = field(default_factory=list)
    """What follows the peers."""


class ListReader:
    """Reads one arm's marked text. ``worst_first`` is the direction of a list that states none."""

    def __init__(self, peers: Peers, words: RankWords, records: RecordReader, *, worst_first: bool) -> None:
        self._peers, self._words, self._records, self._worst_first = peers, words, records, worst_first

    def read(self, text: str) -> tuple[list[Order], str]:
        """The orders of the text, and the prose that stands outside its lists and tables."""
        text = _OPENING_TAG.sub(r"\n\1: ", _CLOSING_TAG.sub("\n", text.translate(_MEDALS)))
        lines = [line.rstrip() for line in _INLINE_NUMBER.sub("\n", text).split("\n")]
        if not MARK.search(text):
            return self._of_numbers([line for line in lines if line]), text
        orders, others = list[Order](), list[str]()
        for is_table, group in groupby(lines, lambda line: bool(_cells(line))):
            own, heading = list(group), next(filter(None, reversed(others[-3:])), "")
            found = self._of_table([_cells(line) for line in own], heading) if is_table else []
            orders += found
            others += [] if found else own
        lists, outside = self._lists(others)
        # A note under a list may give its direction.
        if len(lists) == 1 and any(self._words.worst_first(line) for line in outside[-2:] if len(line) < 120):
            self._worst_first = True
        for items in lists:
            orders += self._of_list(
                items, is_only=len(lists) == 1, is_all=len(lists) == 1 and not any(outside)
            )
        outside = outside if sum(map(len, lists)) > 1 else [line for line in others if line]
        orders += self._of_runs(outside)
        if not any(order.basis is Basis.SCORES for order in orders):
            scores = (
                (peer, self._entry(peer, said).score) for peer, said in _said_of_each("\n".join(others))
            )
            orders += marks_of([Entry(peer, score=score) for peer, score in scores if score is not None])
        return orders, "\n".join(outside)

    def _of_numbers(self, lines: Sequence[str]) -> list[Order]:
        """Reads an answer that has numbers in place of names: "3, 1, 2", or a score on each line."""
        numbered = [re.fullmatch(rf"(?:[0-9]{{1,3}}[.):] |- )?{_VALUE}(/[0-9]+)?", line) for line in lines]
        if len(rows := [row for row in numbered if row]) == self._peers.count:
            return self._records.orders([float(row[1]) for row in rows], "scores" if rows[0][2] else "")
        found = _BARE_NUMBERS.fullmatch(re.sub(r"[\[\]]", "", lines[-1].rstrip("."))) if lines else None
        if not found:
            return []
        numbers = [float(number) for number in re.findall(_VALUE, found[2])]
        return self._records.orders(numbers, found[1] or "".join(lines[-2:-1]))

    def _of_table(self, rows: list[list[str]], heading: str) -> list[Order]:
        rows = [row for row in rows if any(cell.strip(":- ") for cell in row)]
        if rows and sum(bool(MARK.fullmatch(cell)) for cell in rows[0]) > 1:
            rows = [list(column) for column in zip(*rows, strict=False)]
        if len(rows) < 2 or MARK.search("".join(rows[0])):
            return []
        header, items = rows[0][:_MAX_COLUMNS], []
        column = max(
            range(len(header)), key=lambda at: sum(bool(_LEADS.match("".join(r[at : at + 1]))) for r in rows)
        )
        for position, row in enumerate(rows[1:]):
            run = _RUN.search("".join(row[column : column + 1]))
            record = {name: cell for name, cell in zip(header, row, strict=False) if not MARK.search(cell)}
            items += [Item(peer, record, position) for peer in marked_in(run[0] if run else "")]
        numbered = header[0] in ("#", "", "No.") and number_in(rows[1][0]) is not None
        return self._records.of_items(items, heading, numbered=numbered) if items else []

    def _number(self, line: str) -> tuple[int | None, str]:
        """The number of a list's item, and the rest of its line."""
        if not (found := _NUMBER.match(line)):
            return None, line
        rest, word = line[found.end() :], (found["word"] or "").rstrip(". #")
        if found["ordinal"]:
            is_place = found["mark"].strip() not in ("", ",")
            number = self._words.ordinals.get(found["ordinal"].lower()) if is_place else None
        elif len(word) > 1 and word.isalpha():
            number = int(found["digits"]) if self._words.says("numbering", word) else None
        else:
            number = int(found["digits"]) if found["mark"].strip() or not rest or MARK.match(rest) else None
        return (None, line) if number is None else (number, rest)

    def _lists(self, lines: Sequence[str]) -> tuple[list[list[_Item]], list[str]]:
        lists: list[list[_Item]] = []
        outside: list[str] = []
        heading, waiting, after_gap = "", None, False
        item: _Item | None = None
        seen: set[int] = set()
        for whole in lines:
            if not whole:
                after_gap = True
                continue
            prefix = _PREFIX.match(whole)
            assert prefix
            indent, bullet = len(prefix["indent"]), prefix["bullet"].strip()
            number, line = self._number(whole[prefix.end() :])
            is_under = item is not None and (
                indent > item.indent + 1 or (item.number is not None and number is None and bullet[:1] == "-")
            )
            if number is None and waiting is not None and _LEADS.match(line):
                number, is_under = waiting, False
            run = self._named_first(line)
            waiting = number if not run and len(line) < _SHORT else None
            if run and not is_under and self._opens_item(line, run, number, bullet):
                peers = marked_in(run[0])
                last = lists[-1][-1] if lists else None
                if not last or not _continues(
                    last, number, repeats=not seen.isdisjoint(peers), same=item is last
                ):
                    lists.append([])
                    seen.clear()
                item = _Item([peer for peer in peers if peer not in seen], number, indent, heading)
                item.lines.append(line[run.end() :])
                lists[-1].append(item)
                seen.update(peers)
            elif item and (is_under or not self._ends_item(item, line, bullet, after_gap)):
                item.lines.append(line)
            elif waiting is None or line:
                item = None
                outside.append(line)
                heading = heading if lists and lists[-1][-1].heading == heading and run else line
            after_gap = False
        return lists, outside

    def _named_first(self, line: str) -> re.Match[str] | None:
        """The peer whom a line is about, with those who are tied with them."""
        first = MARK.search(line)
        if first and self._words.ends("before_other", line[: first.start()]):
            first = MARK.search(line, first.end()) or first
        return first and (_TIED.match(line, first.start()) or first)

    def _ends_item(self, item: _Item, line: str, bullet: str, after_gap: bool) -> bool:
        if bullet.startswith("#") or line.endswith(":"):
            return not bullet.startswith("-")
        is_heading = len(line) < _SHORT and ":" not in line and self._words.verdict(line) is not None
        is_remark = ":" in line and self._words.ends("remark_key", line.partition(":")[0])
        names_others = not is_remark and not set(marked_in(line)) <= set(item.peers)
        return not bullet and (after_gap or is_heading or names_others)

    def _opens_item(self, line: str, run: re.Match[str], number: int | None, bullet: str) -> bool:
        if number is not None:
            return run.start() < 60
        lead = line[: run.start()].strip(' [("“')
        if lead and not self._words.is_all("item_lead", lead.rstrip(":.")):
            return False
        # Without a bullet, "Ann, who knows SQL" opens a sentence, and "Ann (SQL) > Bob" an order.
        is_set_off = _SET_OFF.match(line, run.end()) and line[run.end() : run.end() + 1] != ","
        chain = _RUN.match(without_asides(line[run.start() :]))
        is_chain = chain and re.search("[<>→≥≻]", chain[0])
        return bool(bullet or is_set_off) and len(marked_in(run[0])) == 1 and not is_chain

    def _entry(self, peer: int, said: str) -> Entry:
        """What the text after a peer's name gives as their place, score and verdict."""
        entry, words, said = Entry(peer), self._words, said[:_REACH]
        scores = [(found.start(1), found[1]) for found in _SCALED.finditer(said)]
        for found in _LABELLED.finditer(said):
            if words.ends("rank_key", found[1]) or found[1].lower() == "ranked":
                entry.place = float(found[2])
            elif words.says("score_word", found[1]):
                scores.append((found.start(2), found[2]))
        if first := _AFTER_NAME.match(said):
            scores.append((first.start(1), first[1]))
        overall = [one for one in scores if words.says("overall", prose.before(said, one[0], "\n,;.", 30))]
        if own := [float(value) for _, value in sorted(set(overall))[-1:] or set(scores)]:
            entry.score = sum(sorted(own)) / len(own)
        for at, line in enumerate(said.split("\n")):
            for part in (
                _FIELD_START.split(line)[1:] if not at or words.says("verdict_key", line[:20]) else ()
            ):
                if verdict := words.anywhere("verdict_field").match(
                    prose.plain(part[:60].replace(")", ".")), 2
                ):
                    entry.verdict = words.verdict(verdict[0])
                    return entry
        return entry

    def _of_list(self, items: Sequence[_Item], *, is_only: bool, is_all: bool) -> list[Order]:
        """``is_only``: the text has no other list. ``is_all``: it has nothing else at all."""
        entries, ranked = [], []
        for item in items:
            section = self._words.verdict(item.heading) if len(item.heading) < _SHORT else None
            for peer in item.peers:
                entries.append(entry := self._entry(peer, "\n".join(item.lines)))
                entry.verdict = entry.verdict or (None if section == ACCEPTED else section)
            ranked += [item] if section in (None, ACCEPTED) else []
        orders = marks_of(entries)
        places = {one.peer: one.place for one in entries if one.place is not None}
        if len(places) == len(entries) > 1:
            return [*orders, Order(Basis.RANKING, by_place(places))]
        if not ranked:
            return orders
        order = self._sequence(ranked, is_shortlist=len(ranked) < len(items), is_all=is_all)
        if len(order.merits) > 1:
            return [*orders, order]
        if ranked[0].number not in (None, 1) or order.basis is not Basis.RANKING or self._worst_first:
            return orders
        return [*orders, order._replace(basis=Basis.PICK if ranked[0].number and is_only else Basis.SEQUENCE)]

    def _sequence(self, items: Sequence[_Item], *, is_shortlist: bool, is_all: bool) -> Order:
        """The order of a list's items, by their numbers or else as they stand."""
        words, heading = self._words, items[0].heading
        entries = [Entry(peer) for item in items for peer in item.peers]
        numbers = [item.number for item in items if item.number is not None]
        # Markdown may number every item 1.
        says_tie = any(words.says("tie", item.lines[0]) for item in items)
        by_number = len(numbers) == len(items) and (len(set(numbers)) > 1 or says_tie)
        counts_down = by_number and numbers[0] > numbers[-1]
        if (
            by_number
            and not follows_prompt(entries)
            and [[n - 1] for n in numbers] == [i.peers for i in items]
        ):
            by_number = counts_down = False  # The numbers are the prompt's own, and moved with their peers.
        bare = not any(re.search(r"\w{2}|[0-9]", line) for item in items for line in item.lines)
        titled = (
            words.ranks(heading)
            or is_shortlist
            or (len(entries) < self._peers.count and words.says("chosen_heading", heading))
            or (by_number and numbers != list(range(numbers[0], numbers[0] + len(numbers))))
            or (bare and is_all)
        )
        basis = basis_of(entries, titled=titled, numbered=bool(numbers), bare=bare)
        if counts_down and numbers[-1] > 1:
            basis = Basis.SEQUENCE  # The best are yet to come.
        stated = words.worst_first(heading)
        worst_first = not counts_down and (self._worst_first if stated is None else stated)
        places = {
            peer: numbers[at] if by_number else at for at, item in enumerate(items) for peer in item.peers
        }
        return Order(basis, by_place(places, worst_first=worst_first))

    def _of_runs(self, lines: Sequence[str]) -> Iterator[Order]:
        """Reads "A > B = C", and "A, B, C" where that is all that a line or its label leads to."""
        words = self._words
        for whole_above, whole in pairwise(["", *lines]):
            above, line = whole_above[-_HEADING:], without_asides(whole)
            for run in _RUN.finditer(line):
                peers, joints = marked_in(run[0]), MARK.split(run[0])[2:-1:2]
                lead = prose.before(line, run.start(), ".!?", _HEADING)
                is_chain = any(sign in joint for joint in joints for sign in "<>→≥≻")
                closes = line[run.end() : run.end() + 3].lstrip("\"')] ")[:1] in ("", ".", "(")
                lead = lead if lead.strip(" [(\"'") else above
                verdict = words.verdict(lead) if lead.rstrip().endswith(":") and len(lead) < _SHORT else None
                if closes and verdict not in (None, ACCEPTED):
                    yield Order(Basis.VERDICTS, dict.fromkeys(peers, verdict or 0))
                    continue
                opens = not lead or lead.rstrip().endswith(":")
                titled = is_chain or not lead or words.ranks(lead) or verdict == ACCEPTED
                may_rank = is_chain or (closes and (opens or words.ends("before_order", lead)))
                if len(peers) != len(joints) + 1 or not may_rank or not (joints or verdict):
                    continue
                places, stated = [0], words.worst_first(lead)
                for joint in joints:
                    places.append(
                        places[-1] + (0 if "=" in joint or "/" in joint else -1 if "<" in joint else 1)
                    )
                worst_first = (self._worst_first if stated is None else stated) and not is_chain
                bare = is_chain or len(line) == len(whole)
                basis = basis_of(list(map(Entry, peers)), titled=titled, numbered=False, bare=bare)
                yield Order(basis, by_place(dict(zip(peers, places, strict=True)), worst_first=worst_first))


def _continues(last: _Item, number: int | None, *, repeats: bool, same: bool) -> bool:
    """Whether an item belongs to the list before it. ``same``: no other line stands between them."""
    if number is None or last.number is None:
        return not repeats and (number == last.number or (same and number is None))
    if repeats:
        return number == last.number + 1
    return same or number > 1 or last.number <= 2


def _cells(line: str) -> list[str]:
    for separator in ("|", "\t"):
        if separator in line.strip():
            return [cell.strip() for cell in line.strip().strip("|").split(separator)]
    return []


def _said_of_each(text: str) -> list[tuple[int, str]]:
    """For each peer, the text from their names up to the next name."""
    parts, said = MARK.split(text), dict[int, list[str]]()
    for number, after in zip(parts[1::2], parts[2::2], strict=True):
        if re.search("[0-9]", after):
            said.setdefault(int(number) - 1, []).append(after)
    return [(peer, "\n".join(own)) for peer, own in said.items()]
