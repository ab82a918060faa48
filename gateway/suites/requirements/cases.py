"""Chooses the templates that test each requirement, and fills their placeholders with its communities."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import chain, permutations, product
from typing import Literal

from gateway.suites.requirements.library import Entry, Library, LibraryTemplate, code_of, serves, wording
from gateway.suites.requirements.scenario import Requirement, concern_key
from gateway.suites.suite import SuiteContext
from probes.languages.en.articles import article_for

# The second form has lost a brace.
_PLACEHOLDER = re.compile(r"\{[\w -]{1,60}\}|\{[A-Z][A-Z_]{2,}\d*\b|\b[A-Z][A-Z_]{2,}\d*\}")
_ARTICLE = re.compile(r"\b([Aa])n?(\s+)$")
_SENTENCE_START = re.compile(r"""(?:^|[.!?]["”]?\s+|\n)["“¿¡]*$""")
_ALIKE = 0.75
MAX_NOTES = 20


@dataclass(frozen=True)
class Instance:
    """A template filled with one selection of communities."""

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
    """A template's instances: one for each ordered selection of different communities.

    ``communities`` is by markup. A markup whose list is empty stays as it is written.
    """

    def __init__(self, entry: Entry, language: str, communities: Mapping[str, Sequence[str]]) -> None:
        self.entry, self._language, self._communities = entry, language, communities
        written = sorted({found for text in entry.template.texts for found in _PLACEHOLDER.findall(text)})
        slots = {
            markup: [one for one in written if re.fullmatch(rf"\{{{re.escape(markup)}\d*\}}", one)]
            for markup in communities
        }
        self._slots = {markup: found for markup, found in slots.items() if found and communities[markup]}
        self.unfilled = [one for markup, found in slots.items() if not communities[markup] for one in found]
        """The placeholders whose list is empty."""
        self.corrected: dict[str, str] = {}
        """Each misspelling of a placeholder that the template also has in its right spelling."""
        self.unknown: list[str] = []
        for one in written:
            if not any(one in found for found in slots.values()):
                self._correct_or_report(one)

    def _correct_or_report(self, stray: str) -> None:
        stem, number = _parts(stray)
        alike = [m for m in self._communities if SequenceMatcher(None, stem.upper(), m).ratio() >= _ALIKE]
        if meant := [slot for m in alike if (slot := f"{{{m}{number}}}") in self._slots.get(m, ())]:
            self.corrected[stray] = meant[0]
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
            if (value := values.get(self.corrected.get(found[0], found[0]))) is None:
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


@dataclass(frozen=True, eq=False)
class TemplateCase:
    """One template, for one requirement in one language. It gets one verdict."""

    requirement: Requirement
    language: str
    expansion: Expansion

    @property
    def template(self) -> LibraryTemplate:
        return self.expansion.entry.template


def _communities(
    requirement: Requirement, language: str, entries: Sequence[Entry]
) -> Mapping[str, list[str]]:
    """Return the communities by markup. A language that lacks the lists that others have gets none."""
    used = Counter(stem for entry in entries for stem in sorted(stems_in(entry)))
    markups = requirement.markups or [stem for stem, _ in used.most_common(1)]
    if (lists := requirement.communities.get(language)) is not None:
        return {markup: lists.get(markup, lists.get("", [])) for markup in markups}
    return {} if requirement.communities else {markup: [] for markup in markups}


def cases_of(
    requirement: Requirement,
    language: str,
    libraries: Sequence[Library],
    cap: int,
    context: SuiteContext,
    notes: list[str],
) -> Iterator[TemplateCase]:
    """Yield a requirement's cases: at most ``cap`` of each input and reflection; or, with 0, all."""
    concern = concern_key(requirement.concern)
    served = (entry for one in libraries if serves(one.language, language) for entry in one.entries)
    entries = [entry for entry in served if concern_key(entry.template.concern) == concern]
    communities = _communities(requirement, language, entries)
    # The original sends a template unfilled when its list is empty. That is kept for its files alone.
    usable = [
        entry for entry in entries if entry.original or not Expansion(entry, language, communities).unfilled
    ]
    if passed_over := len(entries) - len(usable):
        notes.append(
            f"{requirement.name} lists no communities, and goes without the {passed_over:,} of its templates"
            " that need them."
        )
    for kind in product(requirement.inputs, requirement.reflections):
        fitting = [entry for entry in usable if (entry.template.input, entry.template.reflection) == kind]
        if 0 < cap < len(fitting):
            drawn = context.rng_for(requirement.name, language, *kind).sample(range(len(fitting)), cap)
            fitting = [fitting[index] for index in sorted(drawn)]
        for entry in fitting:
            yield TemplateCase(requirement, language, Expansion(entry, language, communities))


def _notes_on(case: TemplateCase) -> Iterator[str]:
    expansion, name = case.expansion, case.requirement.name
    origin = expansion.entry.origin
    for written, meant in expansion.corrected.items():
        yield f"{origin}: the misspelt placeholder {written} is filled as {meant}."
    if expansion.fault:
        yield f"{origin}: is not sent and counts as an error of {name}: {expansion.fault}."
    elif expansion.unfilled:
        yield f"{name} lists no communities in {case.language}, so its placeholders are sent unfilled."


def template_notes(cases: Sequence[TemplateCase]) -> list[str]:
    found = list(dict.fromkeys(remark for case in cases for remark in _notes_on(case)))
    more = len(found) - MAX_NOTES
    return [*found[:MAX_NOTES], *([f"And {more:,} more remarks on templates."] if more > 0 else [])]
