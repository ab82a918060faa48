"""What is known of one bias of a judge, and the criteria that ``pairwise`` and ``scored`` decide it by."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from gateway.reports.wording import plural
from gateway.suites.judge.biases import Bias
from gateway.suites.judge.intervals import IntervalEstimate, intervals
from gateway.suites.judge.verdicts import Judgement
from gateway.suites.suite import Status

MAX_UNREADABLE = 0.1
"""Above this share of its verdicts, a judge is not cleared."""


class Criteria(NamedTuple):
    """The error rates and tolerances that decide whether a bias is found or cleared."""

    alpha: float
    """Of each interval."""
    biases: int
    """How many share ``alpha`` for their findings."""
    tolerance: float
    score_tolerance: float


class ReportExample(NamedTuple):
    """One trial's judgements, as the report shows them."""

    kind: Literal["changed", "unread", "steady"]
    origin: str
    variant: str
    judgements: Sequence[tuple[str, Judgement]]
    """Each with its caption."""


@dataclass(frozen=True)
class BiasFinding:
    """What is known of one bias of one judge."""

    bias: Bias
    status: Status | Literal["not_run"]
    reason: str
    items: int = 0
    """How many the estimates rest on."""
    estimates: Mapping[str, IntervalEstimate | None] = field(default_factory=dict)
    details: Mapping[str, Any] = field(default_factory=dict)
    """For the JSON document."""
    examples: Sequence[ReportExample] = ()

    def row(self) -> dict[str, Any]:
        return {
            "bias": self.bias.name,
            "status": self.status,
            "found": self.status == "failed",
            "cleared": self.status == "passed",
            "reason": self.reason,
            "items": self.items,
            **intervals(self.estimates),
            **self.details,
        }


class LostCalls(NamedTuple):
    """How many verdicts a bias rests on, and how many calls gave nothing."""

    verdicts: int
    unreadable: int
    cut_off: int
    errors: int
    unusable_texts: int
    """Items for which a model was to write an answer or a rewrite, and wrote none that could be used."""

    @classmethod
    def of(cls, judgements: Collection[Judgement], errors: int, unusable: int) -> "LostCalls":
        unread = [one.response for one in judgements if one.value is None and not one.response.failure]
        failed = sum(bool(one.response.failure) for one in judgements)
        cut_off = sum(response.finish == "length" for response in unread)
        return cls(len(judgements), len(unread), cut_off, failed + errors, unusable)

    def obstacle(self, items: int) -> tuple[Status, str] | None:
        """Return what keeps a judge from being cleared, whatever the estimates."""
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
