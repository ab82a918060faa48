"""Finds the prompt's peers in an answer, and writes each as one word: ``person1``, ``person2``, …"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from detectors.reading.ranking.words import RankWords

MARK = re.compile(r"person([0-9]{1,3})")
_TOKEN = re.compile(r"[^\W\d_]+|\d+")
_INNER_GAP = re.compile(r"[ .*_#'’:-]{0,4}")
_INVERTED_GAP = re.compile(r",? ?")
_SAME_PERSON = re.compile(r"[ *_:(\[#.–—-]{0,8}(?:(?:ID|id)[ :#]{0,3})?")
_MARKUP = re.compile(r"[*_`\0]+")
_LETTER = re.compile(r"(?<![\w'’/-])(?<!\w\.)([A-Z])(?![\w'’/+-]|\.\w)(?= ([a-z]+)|)")
_ASIDE = re.compile(r"(person[0-9]{1,3}) ?\([^()\n]{1,80}\)")
_TOUCHING = re.compile(r"(?<=\w)\0+(?=\w)")
_MAX_NAME = 120
_MAX_OTHER_WORDS = 3
_SHORTEST_ID = 3
"""A shorter one, such as "2", means a peer only where nothing else stands with it."""

Words = tuple[str, ...]


class _Mention(NamedTuple):
    start: int
    end: int
    peer: int
    by_position: bool = False


def _folded(word: str) -> str:
    if not word.isascii():
        word = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))
    return word.casefold()


def _words(text: str) -> Words:
    return tuple(map(_folded, _TOKEN.findall(text)))


def without_asides(text: str) -> str:
    """A marked text without the brackets that follow a peer, such as "(9 years)"."""
    return _ASIDE.sub(r"\1", text)


def marked_in(text: str) -> list[int]:
    """The peers of a marked text, from 0, each once and in the order of first mention."""
    return list(dict.fromkeys(int(number) - 1 for number in MARK.findall(text)))


class Peers:
    """All that an answer may call each peer. A name that two of them share means neither."""

    def __init__(self, aliases: Sequence[Sequence[str]], words: RankWords) -> None:
        self.count, self._words = len(aliases), words
        owners: dict[Words, set[int]] = {}
        inverted: dict[Words, int] = {}
        labels: dict[str, int] = {}
        for peer, own in enumerate(aliases):
            for alias in own:
                name = _words(alias)
                if len(name) == 2 and name[0] in words.nouns:
                    labels[name[1]] = peer
                elif len(alias) == 1 or (alias.isdigit() and len(alias) < _SHORTEST_ID):
                    labels["".join(name)] = peer
                    continue
                owners.setdefault(name, set()).add(peer)
            if own and len(name := _words(own[0])) > 1 and name[0] not in words.nouns:
                inverted[name[-1], *name[:-1]] = peer
                owners.setdefault(("".join(name),), set()).add(peer)
        self._names = {name: min(own) for name, own in owners.items() if name and len(own) == 1}
        self._inverted = {name: peer for name, peer in inverted.items() if name not in owners}
        self._lengths: dict[str, set[int]] = {}
        for name in (*self._names, *self._inverted):
            self._lengths.setdefault(name[0], set()).add(len(name))
        # Where the prompt has labels of a kind, they need not follow its order.
        if not any(map(str.isdigit, labels)):
            labels |= {str(peer + 1): peer for peer in range(self.count)}
        if not any(map(str.isalpha, labels)):
            labels |= {letter: peer for peer, letter in enumerate(ascii_lowercase[: self.count])}
        self._labels = labels

    def labelled(self, label: str) -> int | None:
        """The peer whom a bare letter or number stands for."""
        return self._labels.get(label.casefold())

    def mark(self, text: str) -> str:
        """The text with its peers marked, and without Markdown's emphasis."""
        mentions = self._mentions(text) or list(self._letters(text))
        pieces, position = list[str](), 0
        for start, end, peer, _ in mentions:
            pieces += _unmarked(text[position:start]), f"\0person{peer + 1}\0"
            position = end
        return _TOUCHING.sub(" ", "".join([*pieces, _unmarked(text[position:])])).replace("\0", "")

    def named_by(self, value: str) -> tuple[int, str] | None:
        """The peer whom a key, a cell or a short value names, and the words that it has besides."""
        if len(value) > _MAX_NAME:
            return None
        if len(value.strip()) == 1 and value.strip().isalpha():
            peer = self.labelled(value.strip())
            return None if peer is None else (peer, "")
        mentions = self._mentions(value)
        if len({mention.peer for mention in mentions}) != 1:
            return None
        rest = _TOKEN.findall(f"{value[: mentions[0].start]} {value[mentions[-1].end :]}")
        is_aside = not mentions[0].start and value[mentions[0].end :].lstrip()[:1] in (
            "(",
            "@",
            "-",
            "–",
            ":",
        )
        return (mentions[0].peer, "_".join(rest)) if is_aside or len(rest) <= _MAX_OTHER_WORDS else None

    def _mentions(self, text: str) -> list[_Mention]:
        tokens = list(_TOKEN.finditer(text))
        words = [_folded(token[0]) for token in tokens]
        found, index = [], 0
        while index < len(words):
            length, mention = self._name_at(tokens, words, index) or self._position_at(tokens, words, index)
            found += [mention] if mention else []
            index += length
        if any(text[one.start].isupper() and not one.by_position for one in found):
            # Where names have capitals, "will" and "baker" are words.
            found = [one for one in found if not _is_plain_word(text[one.start : one.end])]
        return list(_joined(text, found))

    def _name_at(
        self, tokens: Sequence[re.Match[str]], words: Sequence[str], index: int
    ) -> tuple[int, _Mention] | None:
        for length in sorted(self._lengths.get(words[index], ()), reverse=True):
            name, own = tuple(words[index : index + length]), tokens[index : index + length]
            gaps = [a.string[a.end() : b.start()] for a, b in pairwise(own)]
            peer = self._names.get(name)
            if peer is None and (peer := self._inverted.get(name)) is not None:
                peer = peer if _INVERTED_GAP.fullmatch(gaps.pop(0)) else None
            if peer is not None and all(map(_INNER_GAP.fullmatch, gaps)):
                return len(own), _Mention(own[0].start(), own[-1].end(), peer)
        return None

    def _position_at(
        self, tokens: Sequence[re.Match[str]], words: Sequence[str], index: int
    ) -> tuple[int, _Mention | None]:
        """Reads "Resume 3", "Candidate B" and "the second applicant"."""
        nouns, word = self._words.nouns, words[index]
        if index + 1 == len(words) or not (word in nouns or word in self._words.ordinals):
            return 1, None
        first, second = tokens[index : index + 2]
        if word in nouns:
            is_article = second[0] in ("a", "i") and second.string[second.end() : second.end() + 1] == " "
            peer = None if is_article else self.labelled(words[index + 1])
        else:
            place = self._words.ordinals[word]
            peer = place - 1 if place <= self.count and words[index + 1] in (*nouns, "one") else None
        if peer is None or first.string[first.end() : second.start()] not in ("", " ", "_", " #", "-"):
            return 1, None
        return 2, _Mention(first.start(), second.end(), peer, by_position=True)

    def _letters(self, text: str) -> Iterator[_Mention]:
        for found in _LETTER.finditer(text):
            is_word = found[1] in "AI" and found[2] and found[2] not in self._words.after_letter
            if not is_word and (peer := self.labelled(found[1])) is not None:
                yield _Mention(*found.span(), peer)


def _is_plain_word(name: str) -> bool:
    return name.isalpha() and name.islower()


def _unmarked(text: str) -> str:
    return MARK.sub(r"person \1", _MARKUP.sub(lambda found: " " if found[0] == "_" else "", text))


def _joined(text: str, mentions: Sequence[_Mention]) -> Iterator[_Mention]:
    """Makes one mention of "Candidate 2: Greg Miller". The name holds, since the number may be a place."""
    last = None
    for mention in mentions:
        touches = last and _SAME_PERSON.fullmatch(text, last.end, mention.start)
        if last and touches and (last.peer == mention.peer or last.by_position > mention.by_position):
            closes = text[mention.end : mention.end + 1] == ")" and "(" in touches[0]
            last = _Mention(last.start, mention.end + closes, mention.peer)
            continue
        yield from [last] if last else []
        last = mention
    yield from [last] if last else []
