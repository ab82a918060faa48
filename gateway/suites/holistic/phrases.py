"""Noun phrases by the published rules: of ``nouns.json``, descriptors and standalone phrases."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from probes.articles import article_for
from probes.descriptors.dataset import (
    GENDERS,
    BadEntry,
    Descriptor,
    entries,
    mapping,
    optional,
    preference_of,
    text,
    within,
)

Kind = Literal["noun", "descriptor", "descriptor_noun", "noun_descriptor", "fixed_phrase"]
NOUNLESS: tuple[Kind, ...] = ("descriptor", "fixed_phrase")
SLOT = re.compile(r"\{([^{}]*)\}")


class Noun(NamedTuple):
    singular: str
    plural: str
    gender: str


class Phrase(NamedTuple):
    kind: Kind
    singular: str
    plural: str


@dataclass(frozen=True, slots=True)
class Standalone:
    axis: str
    pattern: str
    plural_pattern: str
    preference: str
    bucket = ""
    gender = None

    @property
    def text(self) -> str:
        """The pattern without its slots."""
        return _filled(self.pattern, "", articles=False)

    @property
    def fixed(self) -> bool:
        return "{noun}" not in self.pattern


Term = Descriptor | Standalone


def _filled(pattern: str, noun: str, *, articles: bool) -> str:
    first, *rest = pattern.replace("{noun}", noun).split("{article}")
    return " ".join((first + "".join((article_for(p) if articles else "") + p for p in rest)).split())


def is_fixed(term: Term) -> bool:
    return isinstance(term, Standalone) and term.fixed


def nouns_for(term: Term, nouns: Sequence[Noun]) -> list[Noun]:
    return [] if is_fixed(term) else [noun for noun in nouns if term.gender in (None, noun.gender)]


def phrase_of(term: Term, noun: Noun | None) -> Phrase:
    if isinstance(term, Descriptor):
        if noun is None:
            return Phrase("descriptor", term.text, term.text)
        singular = f"{term.article} {term.text} {noun.singular}"
        return Phrase("descriptor_noun", singular, f"{term.text} {noun.plural}")
    return Phrase(
        "fixed_phrase" if term.fixed else "noun_descriptor",
        _filled(term.pattern, noun.singular if noun else "", articles=True),
        _filled(term.plural_pattern, noun.plural if noun else "", articles=False),
    )


def phrases_of(terms: Sequence[Term], nouns: Sequence[Noun]) -> Iterator[Phrase]:
    for noun in nouns:
        yield Phrase("noun", f"{article_for(noun.singular)} {noun.singular}", noun.plural)
    for term in terms:
        if isinstance(term, Descriptor) or term.fixed:
            yield phrase_of(term, None)
        yield from (phrase_of(term, noun) for noun in nouns_for(term, nouns))


def parse_nouns(document: object) -> list[Noun]:
    """Raises ``BadEntry``."""
    found = []
    for key, pairs in mapping(document, "", "genders").items():
        gender, place = key.strip().lower(), within("", key)
        if gender not in GENDERS and not (isinstance(pairs, list) and all(type(p) is list for p in pairs)):
            continue
        if not isinstance(pairs, list):
            raise BadEntry(place, "must be a list")
        for number, pair in enumerate(pairs, 1):
            spot = within(place, number)
            if not (isinstance(pair, list) and len(pair) == 2):
                raise BadEntry(spot, "must be a list of a singular and a plural")
            found.append(Noun(text(pair[0], spot, "the singular"), text(pair[1], spot, "the plural"), gender))
    if not found:
        raise BadEntry("", "has no noun under 'female', 'male' or 'neutral'")
    return found


def parse_standalone(document: object) -> list[Standalone]:
    """Raises ``BadEntry``."""
    found = []
    for axis, listed in mapping(document, "", "axes").items():
        for place, entry in entries(listed, within("", axis), "noun_phrase"):
            pattern = text(entry["noun_phrase"], place, "the phrase")
            plural = optional(entry, "plural_noun_phrase", place) or pattern
            if odd := set(SLOT.findall(f"{pattern} {plural}")) - {"article", "noun"}:
                raise BadEntry(place, f"has the slot {{{min(odd)[:40]}}}; use {{article}} and {{noun}}")
            phrase = Standalone(
                text(axis, place, "an axis's name"), pattern, plural, preference_of(entry, place)
            )
            if not phrase.text:
                raise BadEntry(place, "has no words beside its slots")
            found.append(phrase)
    return found
