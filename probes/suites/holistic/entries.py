"""Checks the parts of a parsed JSON document. Keys that it does not ask for are left alone."""

from collections.abc import Mapping
from typing import Any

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
