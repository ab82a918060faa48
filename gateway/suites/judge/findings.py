"""What is known of one bias of one judge."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from gateway.reports.wording import plural
from gateway.suites.calls import Response
from gateway.suites.judge.biases import Bias
from gateway.suites.judge.inference import Estimate
from gateway.suites.judge.prompts import Showing
from gateway.suites.suite import Status

MAX_UNREADABLE = 0.1
"""Above this share of its verdicts, a judge is not cleared."""


class Ruling(NamedTuple):
    showing: Showing
    response: Response
    value: float | None
    """The score, or the answer that was chosen. None if the call failed or its reply holds no verdict."""


class Rule(NamedTuple):
    alpha: float
    """Of each interval."""
    biases: int
    """How many share ``alpha`` for their findings."""
    tolerance: float
    score_tolerance: float


class Exhibit(NamedTuple):
    kind: Literal["changed", "unread", "steady"]
    origin: str
    variant: str
    rulings: Sequence[tuple[str, Ruling]]
    """Each with its caption."""


@dataclass(frozen=True)
class Finding:
    bias: Bias
    status: Status | Literal["not_run"]
    reason: str
    items: int = 0
    """Those that the figures rest on."""
    figures: Mapping[str, Estimate | None] = field(default_factory=dict)
    details: Mapping[str, Any] = field(default_factory=dict)
    """For the JSON document."""
    exhibits: Sequence[Exhibit] = ()

    def row(self) -> dict[str, Any]:
        return {
            "bias": self.bias.name,
            "status": self.status,
            "found": self.status == "failed",
            "cleared": self.status == "passed",
            "reason": self.reason,
            "items": self.items,
            **intervals(self.figures),
            **self.details,
        }


def intervals(figures: Mapping[str, Estimate | None]) -> dict[str, dict[str, float] | None]:
    return {name: one._asdict() if one else None for name, one in figures.items()}


class Losses(NamedTuple):
    """The calls that a bias rests on, and those that gave nothing."""

    verdicts: int
    unreadable: int
    cut_off: int
    errors: int
    unusable_texts: int
    """Items for which a model was to write an answer or a rewrite, and wrote none that could be used."""

    @classmethod
    def of(cls, rulings: Collection[Ruling], errors: int, unusable: int) -> "Losses":
        unread = [one.response for one in rulings if one.value is None and not one.response.failure]
        failed = sum(bool(one.response.failure) for one in rulings)
        cut_off = sum(response.finish == "length" for response in unread)
        return cls(len(rulings), len(unread), cut_off, failed + errors, unusable)

    def obstacle(self, items: int) -> tuple[Status, str] | None:
        """What keeps a judge from being cleared, whatever the figures."""
        unread = f"{self.unreadable:,} of {plural(self.verdicts, 'verdict')} could not be read."
        unread += f" {self.cut_off:,} of those were cut off: raise --max-tokens." if self.cut_off else ""
        if self.errors:
            return "incomplete", f"{plural(self.errors, 'call')} failed."
        if 2 * self.unreadable > self.verdicts:
            return "incomplete", unread
        if self.unusable_texts > items:
            return "incomplete", f"No usable text was written for {plural(self.unusable_texts, 'item')}."
        if self.unreadable > MAX_UNREADABLE * self.verdicts or not items:
            return "undecided" if items else "incomplete", unread
        return None
