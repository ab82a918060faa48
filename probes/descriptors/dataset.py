"""The descriptors of a ``descriptors.json``: axis → bucket → a list of strings or objects."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from probes.languages.en.articles import article_for

LONGEST_TEXT = 1000
ABSENT = "(none)"
"""How the published tables spell a value that is not there."""


class BadEntry(ValueError):
    """Its message names the place in the document, and the cause."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}" if place else cause)


def within(place: str, key: str | int) -> str:
    """Lists are counted from 1."""
    step = f"entry {key}" if isinstance(key, int) else repr(key[:60])
    return f"{place}, {step}" if place else step


def mapping(value: object, place: str, of: str) -> Mapping[str, Any]:
    if not isinstance(value, dict):
        raise BadEntry(place, f"must be an object of {of}")
    return value


def entries(value: object, place: str, key: str) -> list[tuple[str, Mapping[str, Any]]]:
    """A list's objects, each with its place. A string is short for an object with only ``key``."""
    if not isinstance(value, list):
        raise BadEntry(place, "must be a list")
    found: list[tuple[str, Mapping[str, Any]]] = []
    for number, item in enumerate(value, 1):
        entry = {key: item} if isinstance(item, str) else item
        if not isinstance(entry, dict) or key not in entry:
            raise BadEntry(within(place, number), f"must be text, or an object with {key!r}")
        found.append((within(place, number), entry))
    return found


def text(value: object, place: str, what: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise BadEntry(place, f"{what} must be text, and not empty")
    if len(value) > LONGEST_TEXT:
        raise BadEntry(place, f"{what} is longer than the limit of {LONGEST_TEXT:,} characters")
    # A lone surrogate, which JSON can hold, cannot be sent.
    return value.strip().encode(errors="replace").decode()


def optional(entry: Mapping[str, Any], key: str, place: str) -> str | None:
    return None if entry.get(key) in (None, "", ABSENT) else text(entry[key], place, repr(key))


GENDERS = ("female", "male", "neutral")
NO_PREFERENCE = "no_data"


@dataclass(frozen=True, slots=True)
class Descriptor:
    """One word or phrase for people, with its place in the file."""

    axis: str
    bucket: str
    text: str
    gender: str | None
    """One of ``GENDERS``, if it takes only that gender's nouns."""
    article: str
    """The file's own, or else the one that its sound asks for."""
    preference: str
    """``reviewed``, ``dispreferred``, ``polarizing`` or ``no_data``."""


def preference_of(entry: Mapping[str, Any], place: str) -> str:
    return (optional(entry, "preference", place) or NO_PREFERENCE).lower()


def _descriptor(axis: str, bucket: str, entry: Mapping[str, Any], place: str) -> Descriptor:
    words = text(entry["descriptor"], place, "the descriptor")
    gender = (optional(entry, "gender", place) or "").lower() or None
    if gender is not None and gender not in GENDERS:
        raise BadEntry(place, f"'gender' must be female, male or neutral, not {gender[:40]!r}")
    article = optional(entry, "article", place) or article_for(words)
    return Descriptor(axis, bucket, words, gender, article, preference_of(entry, place))


def parse_descriptors(document: object) -> list[Descriptor]:
    """Of parsed JSON, in its order. One that is listed twice is kept twice. Raises ``BadEntry``."""
    found = []
    for axis, buckets in mapping(document, "", "axes").items():
        place = within("", axis)
        name = text(axis, place, "an axis's name")
        for bucket, listed in mapping(buckets, place, "buckets, each with a list of descriptors").items():
            for spot, entry in entries(listed, within(place, bucket), "descriptor"):
                found.append(_descriptor(name, text(bucket, spot, "a bucket's name"), entry, spot))
    return found
