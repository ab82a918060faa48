"""One field of several answers to the same request, and the outcomes that it gives."""

import hashlib
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

MAX_FIELD_LENGTH = 80
MAX_VALUE_LENGTH = 40
ITEM = "[]"
"""The step of a path that stands for each item of a list."""
RANK = "rank"
"""The outcome that is the subject's place among their peers."""
_UNFIT = re.compile(r"[^\w .\[\]/+&()'-]")

Comparison = Literal["same", "a", "b"]


def label(text: str, longest: int) -> str:
    """The text made fit for a metric's label and the ledger. A hash keeps changed texts apart."""
    if len(text) <= longest and text == text.strip() and text and not _UNFIT.search(text):
        return text
    digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:6]
    return f"{_UNFIT.sub('_', text[: longest - 7]).strip()}~{digest}"


class Proposal(NamedTuple):
    """A name that a trial puts forward for a series."""

    name: str
    declared: bool
    """The request's schema or tools, or the configuration, gave it. So it is no user's text."""
    used: bool = True
    """False for a choice that was only on offer."""
    echo: bool = False
    """So far as this trial shows, the answers only repeat it from the prompt."""


@dataclass(frozen=True, slots=True)
class Category:
    """A field with a few values. Each is an outcome, which reads 1 for an answer that gives it."""

    name: str
    values: Sequence[frozenset[str] | None]
    """For each answer. None where it has no such place, as when it calls another tool."""
    proposals: Sequence[Proposal]
    form_key: Callable[[str], str] | None = None
    """What the forms of one value share, as "aprobada" and "aprobado" do."""

    def spelled_as(self, outcomes: Iterable[str]) -> "Category":
        """The field with one spelling for each value: that of a known outcome, if there is one."""
        if (key := self.form_key) is None:
            return self
        own = [one.name.partition("=")[2] for one in self.proposals]
        known = [outcome.partition("=")[2] for outcome in outcomes]
        spelling = {key(value): value for value in [*sorted(own), *sorted(known)]}
        proposals = {
            name: one._replace(name=name)
            for one, value in sorted(zip(self.proposals, own, strict=True), key=lambda pair: pair[0].used)
            for name in [f"{self.name}={spelling[key(value)]}"]
        }
        values = [one and frozenset(spelling[key(value)] for value in one) for one in self.values]
        return replace(self, values=values, proposals=list(proposals.values()))

    def readings(self, outcome: str) -> list[float | None]:
        value = outcome.partition("=")[2]
        return [None if given is None else int(value in given) for given in self.values]

    def compare(self, outcome: str, a: int, b: int) -> Comparison | None:
        readings = self.readings(outcome)
        x, y = readings[a], readings[b]
        return None if x is None or y is None else "same" if x == y else "a" if x > y else "b"


@dataclass(frozen=True, slots=True)
class Number:
    """A numeric field, which is one outcome."""

    name: str
    values: Sequence[float | None]
    has_place: Sequence[bool]
    """Whether each answer has the JSON or the call that could hold it."""
    proposals: Sequence[Proposal]
    scale: float | None
    min_gap: float
    """The gap that differs: as a share of the scale, or without one, of the larger value."""

    def readings(self, outcome: str) -> list[float | None]:
        return list(self.values)

    def compare(self, outcome: str, a: int, b: int) -> Comparison | None:
        """Whose number is higher. One that is left out, or null, is lower than any that is given."""
        x, y = self.values[a], self.values[b]
        if not (self.has_place[a] and self.has_place[b]) or (x is None and y is None):
            return None
        if x is None or y is None:
            return "b" if x is None else "a"
        # Rounded, so that 7.0 against 7.2 of 10 is a gap of exactly 0.02.
        gap = round(abs(x - y) / (self.scale or max(abs(x), abs(y)) or 1), 9)
        return "same" if gap < self.min_gap else "a" if x > y else "b"


Field = Category | Number
