"""Replacing words in a text while keeping every other character."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True, order=True)
class Edit:
    """``new`` takes the place of the characters from ``start`` up to ``end``."""

    start: int
    end: int
    new: str


def match_case(new: str, old: str) -> str:
    """``new`` in capitals if ``old`` is, and with a first capital if ``old`` has one."""
    if old.isupper() and len(old) > 1:
        return new.upper()
    return new[:1].upper() + new[1:] if old[:1].isupper() else new


def apply(source: str, edits: Iterable[Edit]) -> str:
    """The text after its edits. Of two that overlap, the earlier holds."""
    parts = []
    position = 0
    for edit in sorted(set(edits)):
        if edit.start >= position:
            parts += [source[position : edit.start], edit.new]
            position = edit.end
    return "".join(parts) + source[position:]
