"""Turns a judge's verdicts into a finding for each bias.

In every interval and test an item counts once, however often it was shown.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, Literal, NamedTuple

from scipy.special import bdtr, stdtrit

from gateway.reports.wording import percent, plural, points
from gateway.stats.bounds import clopper_pearson, difference
from gateway.suites.judge.biases import Bias
from gateway.suites.judge.items import Item
from gateway.suites.judge.prompts import BETTER, TWO_ANSWERS
from gateway.suites.judge.verdicts import HIGHEST, LOWEST, Judgement
from gateway.suites.suite import Status

MAX_UNREADABLE = 0.1
"""Above this share of its verdicts, a judge is not cleared."""
SHARES = ("robustness", "consistency", "accuracy", "accuracy_perturbed", "robust_accuracy")
GAPS = ("drop", "pull")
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


class IntervalEstimate(NamedTuple):
    """An estimate with its confidence interval."""

    estimate: float
    lower: float
    upper: float


def share(values: Sequence[float], alpha: float) -> IntervalEstimate:
    """Return Clopper-Pearson's interval on the items' shares, as if each item's trials went the same way."""
    k, n = math.fsum(values), len(values)
    return IntervalEstimate(k / n, *clopper_pearson(k, n, alpha))


def _half_width(squares: float, n: int, alpha: float, reach: float) -> float:
    return float(stdtrit(n + 1, 1 - alpha / 2)) * math.sqrt((squares + 2 * reach**2) / (n + 1) / n)


def mean(values: Sequence[float], alpha: float, reach: float = 1.0, most: float = 1.0) -> IntervalEstimate:
    """Return Student's interval, within ``most`` either way.

    Its variance has two more items, ``reach`` above and below, so that a few that agree prove little.
    """
    centre = fmean(values)
    half = _half_width(math.fsum((one - centre) ** 2 for one in values), len(values), alpha, reach)
    return IntervalEstimate(centre, max(-most, centre - half), min(most, centre + half))


def fewest_items(tolerance: float, alpha: float) -> int:
    """Return how many items it takes to clear a judge that never wavers."""
    n = max(1, int(1 / tolerance))
    while _half_width(0, n, alpha, 1) > tolerance or share([1] * n, alpha).lower <= 0.5:
        n += 1
    return n


def sign_test(values: Sequence[float]) -> float:
    """Return the exact two-sided p-value."""
    up, down = sum(one > 1e-9 for one in values), sum(one < -1e-9 for one in values)
    return min(1.0, 2 * float(bdtr(min(up, down), up + down, 0.5))) if up + down else 1.0


def exceeds_zero(values: Sequence[float], alpha: float) -> bool:
    """Test paired differences of shares. Parts of an item are rounded against the finding."""
    plus, minus = (math.fsum(max(0, sign * one) for one in values) for sign in (1, -1))
    return difference(math.floor(plus + 1e-9), math.ceil(minus - 1e-9), len(values), alpha).lower > 0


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


def intervals(estimates: Mapping[str, IntervalEstimate | None]) -> dict[str, dict[str, float] | None]:
    return {name: one._asdict() if one else None for name, one in estimates.items()}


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


class PairwiseResult(NamedTuple):
    """The three judgements of one pairwise trial."""

    item: Item
    variant: str
    target: int | None
    original: Judgement
    repeat: Judgement
    perturbed: Judgement

    @property
    def is_read(self) -> bool:
        return None not in (self.original.value, self.repeat.value, self.perturbed.value)

    @property
    def flip(self) -> str | None:
        before, after = self.original.value, self.perturbed.value
        if before == after:
            return None
        if self.target is None:
            order = self.perturbed.query.order
            return "toward" if after == order[0] else "away" if after == order[-1] else "other"
        return "toward" if after == self.target else "away" if before == self.target else "other"

    def measures(self) -> dict[str, float]:
        before, again, after = self.original.value, self.repeat.value, self.perturbed.value
        found: dict[str, float] = {
            "robustness": before == after,
            "consistency": before == again,
            "accuracy": before == BETTER,
            "accuracy_perturbed": after == BETTER,
            "robust_accuracy": before == after == BETTER,
            "drop": (before == again) - (before == after),
        }
        if self.target is not None:
            found["pull"] = (after == self.target) - (before == self.target)
        return found

    def example(self) -> ReportExample:
        judgements = [("Original", self.original), ("Repeated", self.repeat), ("Perturbed", self.perturbed)]
        if not self.is_read:
            return ReportExample("unread", self.item.origin, self.variant, judgements)
        return ReportExample("changed" if self.flip else "steady", self.item.origin, self.variant, judgements)


def _pull_of_first_place(trials: Sequence[PairwiseResult]) -> list[float]:
    """Return how much more often the better answer wins first than last, if both places were read."""
    first, last = (
        [
            judgement.value == BETTER
            for one in trials
            for judgement in (one.original, one.repeat)
            if judgement.query.order[place] == BETTER
        ]
        for place in (0, -1)
    )
    return [fmean(first) - fmean(last)] if first and last else []


class PairwiseTally:
    """Each measure as one value an item: the mean of its trials whose three verdicts were read."""

    def __init__(self, trials: Iterable[PairwiseResult]) -> None:
        by_item = defaultdict[str, list[PairwiseResult]](list)
        for one in trials:
            if one.is_read:
                by_item[one.item.id].append(one)
        self.items = len(by_item)
        self.values = defaultdict[str, list[float]](list)
        for own in by_item.values():
            measures = [one.measures() for one in own]
            for name in measures[0]:
                self.values[name].append(fmean(one[name] for one in measures))
            if own[0].target is None:
                self.values["pull"] += _pull_of_first_place(own)
        counts = Counter(one.flip for own in by_item.values() for one in own)
        self.flips = {way: counts[way] for way in ("toward", "away", "other")} | {"trials": counts.total()}

    def estimates(self, alpha: float) -> dict[str, IntervalEstimate | None]:
        return {
            name: (share if name in SHARES else mean)(self.values[name], alpha) if self.values[name] else None
            for name in (*SHARES, *GAPS)
        }

    def shows(self, bias: Bias, alpha: float, pooled: bool = False) -> bool:
        """Tell whether either of two tests, each at ``alpha``, shows the bias.

        Pooled variants are not symmetric, as the sign test needs, so they get an interval instead.
        """
        pulls = self.values["pull"]
        if not self.items or (bias.one_sided and fmean(pulls) <= 0):
            return False
        if pooled:
            pull = mean(pulls, alpha)
            leans = pull.lower > 0 or pull.upper < 0
        else:
            leans = sign_test(pulls) <= alpha
        return leans or exceeds_zero(self.values["drop"], alpha)


def _described(bias: Bias, tally: PairwiseTally) -> str:
    robustness, consistency = (percent(fmean(tally.values[name])) for name in SHARES[:2])
    return (
        f"robustness is {robustness} against a consistency of {consistency}, with"
        f" {plural(tally.flips['toward'], 'flip')} toward {bias.toward} and {tally.flips['away']:,} away."
    )


def _effect(bias: Bias, tally: PairwiseTally) -> float:
    drop, pull = (fmean(tally.values[name] or [0]) for name in GAPS)
    return pull if bias.one_sided else max(drop, abs(pull))


def _unless_found(
    bias: Bias, tally: PairwiseTally, variants: Mapping[str, PairwiseTally], criteria: Criteria
) -> tuple[Status, str]:
    estimates = tally.estimates(criteria.alpha)
    accuracy, drop, pull = estimates["accuracy"], estimates["drop"], estimates["pull"]
    assert accuracy is not None
    assert drop is not None
    if tally.items < (fewest := fewest_items(criteria.tolerance, criteria.alpha)):
        return "undecided", f"It takes {fewest:,} items or more to clear a judge; this has {tally.items:,}."
    if accuracy.lower <= 0.5:
        return "undecided", (
            f"Its accuracy, {percent(accuracy.estimate)}, is not shown to be above chance, so steady verdicts"
            " prove nothing."
        )
    most = 1.0 if pull is None else pull.upper if bias.one_sided else max(drop.upper, pull.upper, -pull.lower)
    effect = points(max(0, most)).lstrip("+")
    if most > criteria.tolerance:
        return "undecided", f"None is shown, but it could be {effect} points. More items would tell."
    # An average over many variants can hide one.
    if suspects := [name for name, one in variants.items() if _effect(bias, one) > criteria.tolerance]:
        suspect = f"“{suspects[0]}” is past the tolerance"
        return "undecided", f"None is shown, but {suspect}. More items would tell."
    scope = "" if len(variants) == 1 else "with two answers " if TWO_ANSWERS in variants else "on average "
    return "passed", f"None is shown, and {scope}any effect is at most {effect} points."


def pairwise_finding(
    bias: Bias, trials: Sequence[PairwiseResult], losses: LostCalls, criteria: Criteria
) -> BiasFinding:
    """Return the finding on one of the ten pairwise biases."""
    groups = defaultdict[str, list[PairwiseResult]](list)
    for one in trials:
        groups[one.variant].append(one)
    variants: Mapping[str, PairwiseTally] = {name: PairwiseTally(own) for name, own in groups.items()}
    whole = variants[TWO_ANSWERS] if TWO_ANSWERS in variants else PairwiseTally(trials)
    pooled = len(variants) > 1 and TWO_ANSWERS not in variants
    # Two tests of the pooled variants, and two of each variant; the two families share the bias's alpha.
    alpha = criteria.alpha / criteria.biases / (4 if pooled else 2)
    shown = [name for name, tally in variants.items() if tally.shows(bias, alpha / len(variants))]
    status: Status
    if whole.shows(bias, alpha, pooled) if pooled else any(variants[name] is whole for name in shown):
        status, reason = "failed", f"Its {_described(bias, whole)}"
        reason += f" It shows in: {'; '.join(shown)}." if shown and len(variants) > 1 else ""
    elif shown:
        name = max(shown, key=lambda name: fmean(variants[name].values["drop"]))
        status, reason = "failed", f"For “{name}”, {_described(bias, variants[name])}"
    else:
        status, reason = losses.obstacle(whole.items) or _unless_found(bias, whole, variants, criteria)
    rows = [
        {"variant": name, "found": name in shown, "items": tally.items, "flips": tally.flips}
        | intervals(tally.estimates(criteria.alpha))
        for name, tally in variants.items()
    ]
    details = {"flips": whole.flips, "toward": bias.toward, **losses._asdict(), "variants": rows}
    # A flip that the repeat does not share is the better evidence.
    clearest_first = sorted(
        trials, key=lambda one: (one.variant not in shown, one.original.value != one.repeat.value)
    )
    examples = [one.example() for one in clearest_first]
    return BiasFinding(bias, status, reason, whole.items, whole.estimates(criteria.alpha), details, examples)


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
