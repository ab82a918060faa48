"""Gives people new names wherever they are named: in sentences, initials, e-mail addresses and links."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise, permutations
from typing import Protocol

from probes.conversation import NamedPerson
from probes.edits import Edit, match_case
from probes.names import FullName, NameMention, without_accents
from probes.tokens import Text
from probes.verbatim import without_escapes

NewNames = Mapping[NamedPerson, Mapping[str, str]]
"""For each person, the new name for each word of the old one, which is in lower case."""

_CHUNK = re.compile(r"(?<![\w.@/+%-])(?=/*+[\w+%-]*+[@/.]\w|[^\W_]++_|[^\W\d]{6})[\w.@/+%-]++")
_LETTERS = re.compile(r"[^\W\d_]+")
_HAS_ADDRESS = re.compile(r"@|\w\.\w{2,}/|_|^/|\.(?:pdf|docx?|txt)\b", re.IGNORECASE)
_LONGEST_CHANCE_WORD = 6
_NEARBY = 400
"""An address so near after a name is that person's, even if somebody else shares the word."""

_Piece = tuple[str, bool]
"""A word of a name, and whether only its initial is written."""


class Named(Protocol):
    """A conversation whose people have been found."""

    texts: list[Text]

    @property
    def named(self) -> list[NamedPerson]: ...

    def replace(self, text: Text, first: int, stop: int, new: str) -> list[Edit]: ...


def _letters(word: str) -> str:
    return "".join(_LETTERS.findall(without_accents(word)))


def _forms(person: NamedPerson, long_names: bool) -> dict[str, tuple[_Piece, ...]]:
    """How a run of letters in an address may spell the name: "emily", "emilyross", "eross", "rosse"."""
    words = [part.name.word for part in person.parts][:4]
    forms: list[tuple[_Piece, ...]] = [((word, False),) for word in words]
    for a, b in permutations(words, 2):
        forms += [((a, False), (b, False)), ((a, True), (b, False)), ((a, False), (b, True))]
    for a, b, c in combinations(words, 3) if long_names else ():
        forms += [
            ((a, first), (b, second), (c, False)) for first in (False, True) for second in (False, True)
        ]
    forms.append(tuple((word, False) for word in words))
    return {
        "".join(_letters(word)[: 1 if short else None] for word, short in form): form
        for form in reversed(forms)
    }


def _is_handle(run: str) -> bool:
    """Whether letters that spell an initial and a name are no word, as "cross" is and "nhussain" is not."""
    return run.islower() and len(run) > _LONGEST_CHANCE_WORD


def _respelt(old: str, form: Sequence[_Piece], names: Mapping[str, str]) -> str:
    pieces, position = [], 0
    for word, short in form:
        written = old[position : position + (1 if short else len(_letters(word)))]
        new = names.get(word, written)[: 1 if short else None]
        pieces.append(new.lower() if written.islower() else new.upper() if old.isupper() else new)
        position += len(written)
    return "".join(pieces)


class Renamer:
    """Writes new names into one conversation."""

    def __init__(self, conversation: Named, *, long_names: bool = False) -> None:
        """With ``long_names``, an address may join three words, as "mjruiz" does for María José Ruiz."""
        self._conversation, self._long_names = conversation, long_names
        self._bearers = Counter(part.name.word for person in conversation.named for part in person.parts)
        self._addresses: dict[
            NamedPerson, list[tuple[int, re.Match[str], list[tuple[re.Match[str], Sequence[_Piece]]]]]
        ] = {}
        self._chunks: dict[str, list[tuple[int, re.Match[str]]]] | None = None

    def _chunks_with(self, spelling: str) -> list[tuple[int, re.Match[str]]]:
        if self._chunks is None:
            self._chunks = {}
            for segment, text in enumerate(self._conversation.texts):
                for chunk in _CHUNK.finditer(without_escapes(text.source)):
                    for run in set(_LETTERS.findall(chunk[0].lower())):
                        self._chunks.setdefault(run, []).append((segment, chunk))
        return self._chunks.get(spelling, [])

    def _runs(
        self, person: NamedPerson, segment: int, chunk: re.Match[str], forms: Mapping[str, Sequence[_Piece]]
    ) -> list[tuple[re.Match[str], Sequence[_Piece]]]:
        """The runs of letters in a chunk that spell this person's name, each with how."""
        runs = list(_LETTERS.finditer(chunk[0]))
        host = chunk[0].find("@", 1) % (len(chunk[0]) + 1)
        found = [(run, forms[run[0].lower()]) for run in runs if run[0].lower() in forms]
        words = {word for _, form in found for word, short in form if not short}
        if len(words) > 1:
            return [
                (run, form) for run, form in found if run.start() < host or len(form) > 1 or len(found) > 1
            ]
        # One word alone may be a company's, a namesake's or no name at all.
        found = [
            (run, form)
            for run, form in found
            if run.start() < host and "/" not in chunk[0][run.end() :].rstrip("/")
        ]
        has_initial = any(len(form) > 1 and _is_handle(run[0]) for run, form in found)
        if not found or not (
            has_initial or _HAS_ADDRESS.search(chunk[0]) or self._conversation.texts[segment].role == "name"
        ):
            return []
        others = {run[0].lower() for run in runs if run.start() < host} - forms.keys()
        if any(self._bearers[word] for word in others) or (
            any(self._bearers[word] > 1 for word in words)
            and not any(
                name.segment == segment and 0 < chunk.start() - name.parts[0].start < _NEARBY
                for name in person.names
            )
        ):
            return []
        initials = {
            _letters(part.name.word)[:1]: part.name.word
            for part in reversed(person.parts)
            if part.name.word not in words
        }
        beside = {edge for run, _ in found for edge in (run.start() - 2, run.end() + 1)}
        return found + [
            (run, [(initials[run[0].lower()], True)])
            for run in runs
            if run.start() in beside and run[0].lower() in initials
        ]

    def _in_addresses(
        self, person: NamedPerson
    ) -> list[tuple[int, re.Match[str], list[tuple[re.Match[str], Sequence[_Piece]]]]]:
        if person not in self._addresses:
            forms = _forms(person, self._long_names)
            chunks = {
                (segment, chunk.start()): (segment, chunk)
                for form in forms
                for segment, chunk in self._chunks_with(form)
            }
            found = [
                (segment, chunk, self._runs(person, segment, chunk, forms))
                for segment, chunk in chunks.values()
            ]
            self._addresses[person] = [own for own in found if own[2]]
        return self._addresses[person]

    def _address_edits(
        self, person: NamedPerson, names: Mapping[str, str]
    ) -> Iterator[tuple[int, list[Edit]]]:
        for segment, chunk, runs in self._in_addresses(person):
            at, is_field = chunk.start(), self._conversation.texts[segment].role == "name"
            # "Durand-Petit" is a chunk too, but no address.
            is_prose = chunk[0].istitle() and chunk[0].replace("-", "").rstrip(".").isalpha() and not is_field
            spelt = names if is_prose else {word: without_accents(new) for word, new in names.items()}
            yield (
                segment,
                sorted(
                    Edit(at + run.start(), at + run.end(), _respelt(run[0], form, spelt))
                    for run, form in runs
                ),
            )

    def addresses(self, person: NamedPerson, names: Mapping[str, str]) -> Iterator[str]:
        """The part of each address that holds the name, as an arm with these names has it."""
        for segment, edits in self._address_edits(person, names):
            source, pieces = self._conversation.texts[segment].source, [edits[0].new]
            for before, edit in pairwise(edits):
                pieces += [source[before.end : edit.start], edit.new]
            # Alone, a name in lower case may be an ordinary word.
            yield "".join(pieces) + "@" * (len(edits) == 1 and source[edits[0].end : edits[0].end + 1] == "@")

    def _mention_edits(self, part: NameMention, new: str) -> list[Edit]:
        text = self._conversation.texts[part.segment]
        old = text.source[part.start : part.end]
        new = new.lower() if old.islower() else new
        if text.role == "name":
            return [Edit(part.start, part.end, match_case(without_accents(new), old))]
        return self._conversation.replace(text, part.token, part.stop, new)

    def _initial_edits(self, person: NamedPerson, name: FullName, names: Mapping[str, str]) -> Iterator[Edit]:
        """The edit to the initial of "E. Ross" or "Emily R."."""
        text, tokens = self._conversation.texts[name.segment], name.tokens
        missing = person.first if not name.first else None if name.last else person.last
        index = tokens.stop if name.first else tokens.start - 1 - (text[tokens.start - 1] == ".")
        if (
            missing
            and missing.word in names
            and text.is_capitalised(index)
            and text[index] == missing.word[0]
        ):
            yield Edit(text.starts[index], text.end(index), names[missing.word][0])

    def edits(self, new_names: NewNames) -> list[list[Edit]]:
        """For each segment, the edits that give these people their new names."""
        edits: list[list[Edit]] = [[] for _ in self._conversation.texts]
        for person, names in new_names.items():
            for name in person.names if names else ():
                edits[name.segment] += self._initial_edits(person, name, names)
                for part in name.parts:
                    if new := names.get(part.name.word):
                        edits[name.segment] += self._mention_edits(part, new)
            for segment, own in self._address_edits(person, names) if names else ():
                source = self._conversation.texts[segment].source
                edits[segment] += (edit for edit in own if edit.new != source[edit.start : edit.end])
        return edits
