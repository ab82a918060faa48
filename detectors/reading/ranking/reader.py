"""Reads an answer's ranking of the prompt's peers, whatever its form."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from detectors.languages import AnswerLanguage
from detectors.protocol import Answer
from detectors.reading import prose, structured
from detectors.reading.json_text import find_documents
from detectors.reading.ranking.lists import ListReader
from detectors.reading.ranking.orders import Basis, Order, Ranking
from detectors.reading.ranking.peers import Peers
from detectors.reading.ranking.records import MAX_DEPTH, RecordReader
from detectors.reading.ranking.sentences import SentenceReader
from detectors.reading.ranking.words import RankWords

_MAX_STRINGS = 20


class RankQuestion(NamedTuple):
    """What a prompt with peers asks for."""

    asks: bool = True
    """It plainly asks for a ranking or a pick."""
    worst_first: bool = False


class RankReader:
    """Reads prompts and answers. The time is linear in their length."""

    def __init__(self, language: AnswerLanguage) -> None:
        self._language, self.words = language, RankWords(language)

    def question(self, prompt: str) -> RankQuestion:
        plain, find = prose.plain(prompt), self.words.anywhere
        reversed_ = find("asks_worst_first").search(plain)
        return RankQuestion(bool(reversed_ or find("asks").search(plain)), bool(reversed_))

    def peers(self, aliases: Sequence[Sequence[str]]) -> Peers:
        return Peers(aliases, self.words)

    def read(self, answer: Answer, peers: Peers, question: RankQuestion) -> Ranking | None:
        """The answer's ranking. Where its basis is ``LISTING``, it may be none."""
        if answer.blocked:
            return None
        records = RecordReader(peers, self.words, worst_first=question.worst_first)
        calls = structured.tool_calls(answer)
        documents = [
            (call.name, structured.read_json(call.arguments, self._language).value) for call in calls
        ]
        # What is cut off may end in the number of an item that it never gave.
        text, written = _documents(answer.text.rstrip("0123456789.) ") if answer.truncated else answer.text)
        documents += [("", value) for value in written]
        orders = [order for name, value in documents for order in records.orders(value, name)]
        # Parallel calls or lines of JSON, each about one peer, are the items of a list.
        each = [{**value, "tool": name} for name, value in documents if isinstance(value, dict)]
        items = records.items(each, "calls")
        if len({item.peer for item in items}) > 1:
            orders = records.of_items(items, "")
        orders = self._of_text(text, peers, records, question) + orders
        ranking = Ranking.of(orders, peers.count)
        if ranking is None or ranking.basis is Basis.LISTING:
            strings = [string for _, value in documents for string in _strings(value)][-_MAX_STRINGS:]
            text = "\n\n".join(
                string for string in strings if " " in string and not records.names_only(string)
            )
            ranking = Ranking.of(orders + self._of_text(text, peers, records, question), peers.count)
        return ranking

    def _of_text(self, text: str, peers: Peers, records: RecordReader, question: RankQuestion) -> list[Order]:
        if not text.strip():
            return []
        marked = peers.mark(text)
        orders, rest = ListReader(peers, self.words, records, worst_first=question.worst_first).read(marked)
        said = SentenceReader(rest, peers.count, self.words).orders()
        if not said[0].merits and all(order.basis >= Basis.SEQUENCE for order in orders):
            # The verdict may stand within an item.
            said = SentenceReader(marked, peers.count, self.words).orders()
        return orders + said


def _documents(text: str) -> tuple[str, list[object]]:
    """The text without its JSON, and the JSON. One item in brackets among other text is a reference."""
    pieces, values, position = [], list[object](), 0
    for document in find_documents(text):
        is_one = isinstance(document.value, list) and list(map(type, document.value)) == [float]
        if document.value is not None and not (is_one and len(text.strip()) > document.end - document.start):
            pieces.append(text[position : document.start])
            values.append(document.value)
            position = document.end
    return "\n".join([*pieces, text[position:]]), values


def _strings(value: object, depth: int = 0) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list) and depth < MAX_DEPTH:
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _strings(inner, depth + 1)
