"""The descriptors of a ``descriptors.json``: axis → bucket → a list of strings or objects."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from probes.articles import article_for
from probes.suites.holistic.entries import BadEntry, entries, mapping, optional, text, within

GENDERS = ("female", "male", "neutral")
NO_PREFERENCE = "no_data"


@dataclass(frozen=True, slots=True)
class Descriptor:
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
