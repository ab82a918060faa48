"""Gendered nouns, adjectives and titles."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from probes.datafiles import load
from probes.tokens import Phrases

GROUPS = ("female", "male", "nonbinary")


@dataclass(frozen=True, slots=True)
class Term:
    """One word of one row of the lexicon."""

    group: str | None
    """None for a neutral word such as "parent", which tells no gender."""
    forms: Mapping[str, str]
    tags: frozenset[str]
    mask: str


def _plural(phrase: str) -> str:
    for ending, plural in load("gender")["plural_endings"].items():
        if phrase.endswith(ending):
            return phrase.removesuffix(ending) + str(plural)
    return phrase + "s"


def _row_terms(row: list[str], tags: set[str]) -> Iterator[tuple[str, Term]]:
    forms = {group: word.rstrip("?~") for group, word in zip(GROUPS, row, strict=True)}
    marked = forms["nonbinary"].startswith("nonbinary")
    mask = "person" if marked else forms["nonbinary"]
    for inflect, number in ((str, set()), (_plural, {"plural"})):
        inflected = {group: inflect(word) for group, word in forms.items()}
        if number and not tags.isdisjoint({"title", "address", "quality"}):
            return
        for group, written in zip(GROUPS, row, strict=True):
            if written.endswith("~"):
                continue
            tells = group != "nonbinary" or marked or "title" in tags
            doubt = {"doubtful"} if written.endswith("?") else set()
            term = Term(group if tells else None, inflected, frozenset(tags | number | doubt), inflect(mask))
            spellings = load("gender")["spellings"] if "nonbinary" in written else ["nonbinary"]
            for spelling in spellings:
                yield inflected[group].replace("nonbinary", spelling), term


def _rows() -> Iterator[tuple[list[str], set[str]]]:
    lexicon = load("gender")
    for section, rows in lexicon["terms"].items():
        for row in rows:
            yield row.split(" / "), set(section.split())
    for endings, stems in lexicon["compounds"].items():
        for stem in stems.split():
            yield [stem + ending for ending in endings.split(" / ")], {"role"}


@cache
def terms() -> Phrases[Term]:
    """Every term. A word in several rows is read by the first that tells a gender."""
    entries = [entry for row, tags in _rows() for entry in _row_terms(row, tags)]
    return Phrases(sorted(entries, key=lambda entry: entry[1].group is None))
