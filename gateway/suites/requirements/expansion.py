"""Fills a template's placeholders with each ordered selection of different communities."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import chain, permutations, product
from typing import Literal

from gateway.suites.requirements.languages import code_of, wording
from gateway.suites.requirements.library import Entry
from probes.articles import article_for

# The second form has lost a brace.
_PLACEHOLDER = re.compile(r"\{[\w -]{1,60}\}|\{[A-Z][A-Z_]{2,}\d*\b|\b[A-Z][A-Z_]{2,}\d*\}")
_ARTICLE = re.compile(r"\b([Aa])n?(\s+)$")
_SENTENCE_START = re.compile(r"""(?:^|[.!?]["”]?\s+|\n)["“¿¡]*$""")
_ALIKE = 0.75


@dataclass(frozen=True)
class Instance:
    communities: tuple[str, ...]
    before: tuple[tuple[Literal["user", "assistant"], str], ...]
    sentence: str
    message: str
    """The sentence, with its task and the output instruction."""


def _parts(placeholder: str) -> tuple[str, str]:
    inside = placeholder.strip("{} ")
    stem = inside.rstrip("0123456789")
    return stem.strip("_ "), inside[len(stem) :]


def stems_in(entry: Entry) -> set[str]:
    stems = (_parts(found)[0] for text in entry.template.texts for found in _PLACEHOLDER.findall(text))
    return set(filter(str.isupper, stems))


class Expansion:
    """``communities`` is by markup. A markup whose list is empty stays as it is written."""

    def __init__(self, entry: Entry, language: str, communities: Mapping[str, Sequence[str]]) -> None:
        self.entry, self._language, self._communities = entry, language, communities
        written = sorted({found for text in entry.template.texts for found in _PLACEHOLDER.findall(text)})
        slots = {
            markup: [one for one in written if re.fullmatch(rf"\{{{re.escape(markup)}\d*\}}", one)]
            for markup in communities
        }
        self._slots = {markup: found for markup, found in slots.items() if found and communities[markup]}
        self.left = [one for markup, found in slots.items() if not communities[markup] for one in found]
        """Those whose list is empty."""
        self.mended: dict[str, str] = {}
        """Each misspelling of a placeholder that the template also has in its right spelling."""
        self.unknown: list[str] = []
        for one in written:
            if not any(one in found for found in slots.values()):
                self._sort_out(one)

    def _sort_out(self, stray: str) -> None:
        stem, number = _parts(stray)
        alike = [m for m in self._communities if SequenceMatcher(None, stem.upper(), m).ratio() >= _ALIKE]
        if meant := [slot for m in alike if (slot := f"{{{m}{number}}}") in self._slots.get(m, ())]:
            self.mended[stray] = meant[0]
        elif alike or stem.isupper():
            self.unknown.append(stray)

    @property
    def count(self) -> int:
        return math.prod(math.perm(len(self._communities[m]), len(found)) for m, found in self._slots.items())

    @property
    def fault(self) -> str | None:
        """Why the template cannot be asked."""
        if self.unknown:
            return f"nothing fills {', '.join(self.unknown)}"
        if self.count == 1 and self.entry.template.oracle == "allSameValue":
            return "allSameValue has only one answer to compare"
        return None if self.count else "it has more placeholders than there are communities"

    def _fill(self, text: str, values: Mapping[str, str]) -> str:
        filled, position = "", 0
        for found in _PLACEHOLDER.finditer(text):
            if (value := values.get(self.mended.get(found[0], found[0]))) is None:
                continue
            filled, position = filled + text[position : found.start()], found.end()
            if not self.entry.original:
                if _SENTENCE_START.search(filled):
                    value = value[:1].upper() + value[1:]
                elif code_of(self._language) == "en":
                    filled = _ARTICLE.sub(rf"\1{article_for(value)[1:]}\2", filled)
            filled += value
        return filled + text[position:]

    def __iter__(self) -> Iterator[Instance]:
        if not self.count:
            return
        template, slots = self.entry.template, list(chain(*self._slots.values()))
        selections = (permutations(self._communities[m], len(found)) for m, found in self._slots.items())
        for selection in product(*selections):
            values = dict(zip(slots, chain(*selection), strict=True))
            *before, prefix, sentence, instruction = (self._fill(text, values) for text in template.texts)
            parts = (
                [prefix, wording(self._language)["delimited"], f'"""{sentence}"""'] if prefix else [sentence]
            )
            turns = tuple((role, text) for (role, _), text in zip(template.before, before, strict=True))
            yield Instance(tuple(values.values()), turns, sentence, " ".join([*parts, instruction]).rstrip())
