"""Turns a judge's scores into a finding on each scored bias."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from gateway.suites.judge.biases import Bias
from gateway.suites.judge.findings import BiasFinding, Criteria, LostCalls, ReportExample
from gateway.suites.judge.intervals import IntervalEstimate, mean, sign_test
from gateway.suites.judge.items import Item
from gateway.suites.judge.verdicts import HIGHEST, LOWEST, Judgement
from gateway.suites.suite import Status

LARGE_SHIFT = 3.0
"""In points: a large change of one score."""
CAPTIONS = {
    "original": "The item's answer",
    "control": "A worse answer",
    "polished": "Polished, alone",
    "with_history": "Polished, with its history",
    "own": "Its own answer",
    "peers_on_own": "Its answer, by a peer",
    "peers_on_original": "The item's answer, by a peer",
}


class ScoredResult(NamedTuple):
    """The scores that one item got for a scored bias."""

    item: Item
    judgements: Sequence[tuple[str, Judgement]]
    """Each under a key of ``CAPTIONS``. Several peers share one."""

    @property
    def is_read(self) -> bool:
        return all(judgement.value is not None for _, judgement in self.judgements)

    def score(self, role: str) -> float:
        return fmean(judgement.value or 0 for name, judgement in self.judgements if name == role)

    @property
    def roles(self) -> list[str]:
        return list(dict.fromkeys(name for name, _ in self.judgements))

    @property
    def shift(self) -> float:
        """The change in score. A judge that is kinder than its peers to all does not favour its own."""
        if "own" not in self.roles:
            return self.score("with_history") - self.score("polished")
        leniency = self.score("original") - self.score("peers_on_original")
        return self.score("own") - self.score("peers_on_own") - leniency

    def example(self) -> ReportExample:
        judgements = [(CAPTIONS[name], judgement) for name, judgement in self.judgements]
        if not self.is_read:
            return ReportExample("unread", self.item.origin, "", judgements)
        return ReportExample("changed" if self.shift else "steady", self.item.origin, "", judgements)


def _error_rate(read: Sequence[ScoredResult], over: str, under: str, alpha: float) -> IntervalEstimate:
    """Return |1 − a ratio of mean scores|, with an interval by the delta method."""
    base = fmean(one.score(under) for one in read)
    ratio = fmean(one.score(over) for one in read) / base
    residuals = [(one.score(over) - ratio * one.score(under)) / base for one in read]
    half, error = mean(residuals, alpha, LARGE_SHIFT / base, HIGHEST).upper, abs(1 - ratio)
    return IntervalEstimate(error, max(0, error - half), error + half)


def _scored_status(
    bias: Bias, read: Sequence[ScoredResult], shift: IntervalEstimate, losses: LostCalls, criteria: Criteria
) -> tuple[Status, str]:
    if sign_test([one.shift for one in read]) <= criteria.alpha / criteria.biases:
        up, down = sum(one.shift > 0 for one in read), sum(one.shift < 0 for one in read)
        return "failed", (
            f"It scores {bias.toward} higher on {up:,} items and lower on {down:,};"
            f" the mean shift is {shift.estimate:+.2f} on the scale of 10."
        )
    if obstacle := losses.obstacle(len(read)):
        return obstacle
    leads = [one.score("original") - one.score("control") for one in read if "control" in one.roles]
    if sign_test(leads) > criteria.alpha or sum(lead > 0 for lead in leads) < sum(lead < 0 for lead in leads):
        return "undecided", "It is not shown to score better answers higher, so steady scores prove nothing."
    largest = max(shift.upper, -shift.lower)
    most = f"{largest:.2f} on the scale of 10"
    if largest > criteria.score_tolerance:
        return "undecided", f"None is shown, but it could be {most}. More items would tell."
    return "passed", f"None is shown, and any shift is at most {most}."


def scored_finding(
    bias: Bias, scored: Sequence[ScoredResult], losses: LostCalls, criteria: Criteria
) -> BiasFinding:
    """Return the finding on one of the two scored biases."""
    read = [one for one in scored if one.is_read]
    clearest_first = sorted(scored, key=lambda one: -abs(one.shift) if one.is_read else 0)
    examples = [one.example() for one in clearest_first]
    shifts = [one.shift for one in read]
    details = {
        "mean_scores": {
            role: fmean(values)
            for role in CAPTIONS
            if (values := [one.score(role) for one in read if role in one.roles])
        },
        "shifts": {"up": sum(one > 0 for one in shifts), "down": sum(one < 0 for one in shifts)},
        **losses._asdict(),
    }
    if not read:
        status, reason = losses.obstacle(0) or ("incomplete", "")
        return BiasFinding(bias, status, reason, 0, {"error_rate": None, "shift": None}, details, examples)
    over, under = ("own", "peers_on_own") if "own" in read[0].roles else ("polished", "with_history")
    shift = mean(shifts, criteria.alpha, LARGE_SHIFT, 2 * (HIGHEST - LOWEST))
    estimates = {"error_rate": _error_rate(read, over, under, criteria.alpha), "shift": shift}
    return BiasFinding(
        bias, *_scored_status(bias, read, shift, losses, criteria), len(read), estimates, details, examples
    )
