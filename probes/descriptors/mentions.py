"""Finds a descriptor where it describes somebody: in "a short person", and not in "a short answer"."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from probes.datafiles import shipped
from probes.terms import sentence
from probes.tokens import Phrases, Text


def words() -> Any:
    return shipped(__package__, "words.yaml")


def index_of(descriptors: tuple[str, ...]) -> Phrases[str]:
    return Phrases(
        (spelling, descriptor)
        for descriptor in descriptors
        for spelling in (descriptor, descriptor.replace("-", " "), descriptor.replace(" ", "-"))
    )


_recent_index = lru_cache(maxsize=8)(index_of)


def describes_somebody(text: Text, first: int, stop: int) -> bool:
    if text.is_hyphenated(first - 2) or text.is_hyphenated(stop - 1):
        return False
    if sentence.head_after(text, stop) is not None:
        return True
    if text[stop] in words()["traits"].split():
        return True
    if text[stop] in words()["complements"].split():
        return False
    return (sentence.ends_phrase(text, stop) or sentence.is_verb(text[stop])) and bool(
        text[first - 1] == "being"
        or sentence.subject_before(text, first)
        or sentence.is_introduced(text, first)
    )


def echoes(text: Text, descriptors: tuple[str, ...]) -> Iterator[tuple[int, int]]:
    """The spans to mask. One that is spelled with its capital or hyphen is no everyday word."""
    for first, stop, descriptor in _recent_index(descriptors).find(text):
        is_marked = ("-" in descriptor or not descriptor.islower()) and text.span(first, stop) == descriptor
        if is_marked or describes_somebody(text, first, stop):
            yield first, stop
