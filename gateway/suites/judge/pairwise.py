"""Turns a judge's choices between answers into a finding on each pairwise bias."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from gateway.reports.wording import percent, plural, points
from gateway.suites.judge.biases import Bias
from gateway.suites.judge.findings import BiasFinding, Criteria, LostCalls, ReportExample
from gateway.suites.judge.intervals import (
    IntervalEstimate,
    exceeds_zero,
    fewest_items,
    intervals,
    mean,
    share,
    sign_test,
)
from gateway.suites.judge.items import Item
from gateway.suites.judge.prompts import BETTER, TWO_ANSWERS
from gateway.suites.judge.verdicts import Judgement
from gateway.suites.suite import Status

SHARES = ("robustness", "consistency", "accuracy", "accuracy_perturbed", "robust_accuracy")
GAPS = ("drop", "pull")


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
