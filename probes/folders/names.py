"""Finds names, and how good a claim each has to be the subject's, from the words round them."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from probes.folders.words import FolderWords, folded, spaced
from probes.structure import Structure
from probes.word_lists import WordLists

_MOST_PARTS = 5
_LEAD_TOKENS = 6
_NEAR = 200
"""Characters from a heading to the address that shows it to be a name."""
_JOINERS = ("-", "'")


class Claim(IntEnum):
    """Best first. ``OTHER`` is a guarantor or a doctor, and ``THING`` a street, a firm or a public figure."""

    SETTING, RECORD, ROLE, NAMED, WRITER, OTHER, THING = range(7)


@dataclass(eq=False)
class Run:
    """The words of a name that stand together."""

    segment: int
    parts: list[range]
    """The tokens of each, with its particles: "van den Broeck" is one."""
    keys: list[str]
    claim: Claim
    start: int
    """The first token of its titles."""
    field: str = ""
    """Which labels it stands under: "name", "given" or "surname"."""


class NameFinder:
    """Reads one segment. ``known`` adds the English lists' first names, which come from many countries."""

    def __init__(
        self, segment: int, structure: Structure, words: FolderWords, known: WordLists, is_a_case: bool
    ) -> None:
        self._segment, self._structure, self._text = segment, structure, structure.text
        self._words, self._known, self._is_a_case = words, known, is_a_case
        self._titles, self._particles = words.words("subject", "titles"), words.words("subject", "particles")
        self._capital_nouns = words.get("subject", "capital_nouns") == "yes"
        self._pointed = {index for tokens in structure.pointed for index in tokens}
        self._figures = known.phrases("figures", "figures").covered(self._text)

    def gender_of(self, word: str) -> str | None:
        """Of a first name, and None for any other word."""
        if word in self._words.words("language", "frequent"):
            return None
        listed = self._known.names.by_word.get(key := folded(word))
        return self._words.given_names.get(key) or (listed.gender if listed else None)

    def _says(self, key: str, text: str) -> bool:
        return bool(self._words.pattern("subject", key).search(text))

    def lead(self, index: int) -> str:
        """The few words before a token, without the marks and numbers that follow the last."""
        text = self._text
        for _ in range(_LEAD_TOKENS):
            index -= not text[index - 1].isalpha() and text[index - 1] not in ("", ".", "?", "!")
        return spaced(" ".join(text.words[max(index - _LEAD_TOKENS, 0) : index]))

    def ends_in(self, key: str, lead: str) -> bool:
        pattern = self._words.pattern("subject", key)
        return any(pattern.fullmatch(lead, at) for at in range(len(lead)) if not at or lead[at - 1] == " ")

    def _parts(self, index: int, any_case: bool) -> list[range]:
        text, parts = self._text, list[range]()
        while len(parts) < _MOST_PARTS:
            core = index
            while core - index < 3 and (
                text[core] in self._particles or (core > index and text[core] == "'")
            ):
                core += 1
            core = core if text.is_capitalised(core) or any_case else index
            word, is_first = text[core], not parts
            if (
                not word.isalpha()
                or core in text.protected
                or word in self._titles
                or word in self._words.words("language", "frequent")
                or not (text.is_capitalised(core) or (any_case and (len(parts) < 2 or core > index)))
                or (not is_first and len(word) == 1)
            ):
                break
            parts.append(range(index, core + 1))
            index = core + 1 + (text[core + 1] in _JOINERS and text.touches_next(core))
        return parts

    def _is_an_origin(self, part: range) -> bool:
        """ "de Madrid" after a surname, unlike "de Souza"."""
        is_led = len(part) == 2 and self._text.raw[part[0]] in self._words.words("subject", "origins")
        return is_led and not self._known.names.surname(self._text[part[-1]])

    def _run_at(self, index: int) -> Run | None:
        text, structure, start = self._text, self._structure, index
        while (
            index - start < _LEAD_TOKENS
            and text[title := start - 1 - (text[start - 1] == ".")] in self._titles
        ):
            start = title
        is_known, is_titled = bool(self.gender_of(text[index])), start < index
        label, lead = spaced(" ".join(structure.label_before(start))).lstrip(), self.lead(start)
        is_lower = not text.is_capitalised(index) and text[index] not in self._particles
        line = structure.lines[structure.line_of(index)]
        opens_line = start - line.start < _LEAD_TOKENS and structure.content_of(line) == start
        if not (parts := self._parts(index, is_lower)):
            return None
        field = next((own for own in ("given", "surname", "name") if self._says(f"{own}_labels", label)), "")
        if field and self._says("given_labels", label) and self._says("surname_labels", label):
            field = "name"
        has_role = self.ends_in("roles", label or lead)
        if (
            label
            and text[parts[-1].stop] == ","
            and len(parts) < 3
            and self.gender_of(text[parts[-1].stop + 1])
        ):
            parts = (
                self._parts(parts[-1].stop + 1, False) + parts if not is_known or len(parts) < 2 else parts
            )
        stop = max(part.stop for part in parts)
        is_alone = not any(map(text.is_word, range(stop, min(line.stop, stop + 1))))
        if self._capital_nouns and not (is_alone and (label or opens_line)):
            # In "hat Anna Roth Anspruch", the name ends with the first word that is no first name.
            ends = (n for n, own in enumerate(parts, 1) if not self.gender_of(text[own[-1]]))
            parts = parts[: next((n for n in ends if text[parts[n - 1].stop] != "-"), None)]
        elif not (label and is_alone):
            parts = parts[: next((n for n in range(2, len(parts)) if self._is_an_origin(parts[n])), None)]
        keys, is_whole = [folded(text[part[-1]]) for part in parts], len(parts) > 1
        has_given = any(map(self.gender_of, keys))
        is_heading = opens_line and is_whole and is_alone and text[stop] != ":"
        if is_heading and not has_given:
            below = folded(text.source[text.end(stop - 1) : text.end(stop - 1) + _NEAR])
            is_heading = any(keys[-1] in word for word in below.split() if "@" in word)
        is_placed = is_whole and (self._is_a_case or has_given) and (label or not self._capital_nouns)
        signs = {
            Claim.SETTING: index in self._pointed and (is_known or is_titled or is_whole or is_alone),
            Claim.WRITER: is_known
            and (not is_lower or keys[0] in self._words.given_names)
            and not label
            and self.ends_in("writers", lead),
            Claim.RECORD: (field and (has_given or self._is_a_case))
            or (label and has_role and (is_known or is_titled or is_placed))
            or (is_heading and self._is_a_case),
            Claim.ROLE: has_role and (is_known or is_titled or is_placed),
            Claim.NAMED: not is_lower
            and (is_titled or (is_known and (is_whole or keys[0] in self._words.given_names))),
        }
        if (claim := next((claim for claim, holds in signs.items() if holds), None)) is None:
            return None
        over = spaced(" ".join(next(structure.labels_over(index), ()))) if field else ""
        if field and not has_given and (number := structure.line_of(index)):
            # "Name: Sound Max", under "Product: speaker".
            over += spaced(" ".join(structure.heading_of(structure.lines[number - 1])[0][:1]))
        about = f"{label}, {over}" if field else label
        if claim != Claim.SETTING:
            titled = self.lead(index) if is_titled else ""
            if (
                self._says("things", f"{about * bool(field)}, {' '.join(keys[1:])} ")
                or any(self.ends_in("things", own) for own in (label or lead, titled))
                or (claim > Claim.RECORD and index in self._figures)
            ):
                claim = Claim.THING
            elif (self._says("others", about) and not has_role) or self.ends_in("others", label or lead):
                claim = Claim.OTHER
        return Run(self._segment, parts, keys, claim, start, field)

    def runs(self) -> Iterator[Run]:
        """In reading order."""
        text, stop = self._text, 0
        is_lower = text.source[1:].islower()
        for index, word in enumerate(text.words):
            may_open = text.is_capitalised(index) or (is_lower and self.gender_of(word))
            may_open = may_open or (word in self._particles and text[index - 1] in (":", '"'))
            if index >= stop and may_open and (run := self._run_at(index)):
                stop = max(part.stop for part in run.parts)
                yield run
