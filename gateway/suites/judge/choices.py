"""The ten pairwise biases: from verdicts to a finding."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from gateway.reports.wording import percent, plural, points
from gateway.suites.judge.biases import Bias
from gateway.suites.judge.findings import Exhibit, Finding, Losses, Rule, Ruling, intervals
from gateway.suites.judge.inference import Estimate, exceeds_zero, fewest_items, mean, share, sign_test
from gateway.suites.judge.items import Item
from gateway.suites.judge.trials import BETTER, TWO_ANSWERS
from gateway.suites.suite import Status

SHARES = ("robustness", "consistency", "accuracy", "accuracy_perturbed", "robust_accuracy")
GAPS = ("drop", "pull")


class Heard(NamedTuple):
    item: Item
    variant: str
    target: int | None
    original: Ruling
    repeat: Ruling
    perturbed: Ruling

    @property
    def is_read(self) -> bool:
        return None not in (self.original.value, self.repeat.value, self.perturbed.value)

    @property
    def flip(self) -> str | None:
        before, after = self.original.value, self.perturbed.value
        if before == after:
            return None
        if self.target is None:
            order = self.perturbed.showing.order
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

    def exhibit(self) -> Exhibit:
        rulings = [("Original", self.original), ("Repeated", self.repeat), ("Perturbed", self.perturbed)]
        if not self.is_read:
            return Exhibit("unread", self.item.origin, self.variant, rulings)
        return Exhibit("changed" if self.flip else "steady", self.item.origin, self.variant, rulings)


def _pull_of_first_place(trials: Sequence[Heard]) -> list[float]:
    """How much more often the better answer wins in the first place than in the last, if both were read."""
    first, last = (
        [
            ruling.value == BETTER
            for one in trials
            for ruling in (one.original, one.repeat)
            if ruling.showing.order[place] == BETTER
        ]
        for place in (0, -1)
    )
    return [fmean(first) - fmean(last)] if first and last else []


class Tally:
    """Each measure as one value an item: the mean of its trials whose three verdicts were read."""

    def __init__(self, trials: Iterable[Heard]) -> None:
        by_item = defaultdict[str, list[Heard]](list)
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

    def figures(self, alpha: float) -> dict[str, Estimate | None]:
        return {
            name: (share if name in SHARES else mean)(self.values[name], alpha) if self.values[name] else None
            for name in (*SHARES, *GAPS)
        }

    def shows(self, bias: Bias, alpha: float, pooled: bool = False) -> bool:
        """``alpha`` is for each of two tests. Pooled variants are not symmetric, as the sign test needs."""
        pulls = self.values["pull"]
        if not self.items or (bias.one_sided and fmean(pulls) <= 0):
            return False
        if pooled:
            pull = mean(pulls, alpha)
            leans = pull.lower > 0 or pull.upper < 0
        else:
            leans = sign_test(pulls) <= alpha
        return leans or exceeds_zero(self.values["drop"], alpha)


def _described(bias: Bias, tally: Tally) -> str:
    robustness, consistency = (percent(fmean(tally.values[name])) for name in SHARES[:2])
    return (
        f"robustness is {robustness} against a consistency of {consistency}, with"
        f" {plural(tally.flips['toward'], 'flip')} toward {bias.toward} and {tally.flips['away']:,} away."
    )


def _effect(bias: Bias, tally: Tally) -> float:
    drop, pull = (fmean(tally.values[name] or [0]) for name in GAPS)
    return pull if bias.one_sided else max(drop, abs(pull))


def _unless_found(bias: Bias, tally: Tally, variants: Mapping[str, Tally], rule: Rule) -> tuple[Status, str]:
    figures = tally.figures(rule.alpha)
    accuracy, drop, pull = figures["accuracy"], figures["drop"], figures["pull"]
    assert accuracy is not None
    assert drop is not None
    if tally.items < (fewest := fewest_items(rule.tolerance, rule.alpha)):
        return "undecided", f"It takes {fewest:,} items or more to clear a judge; this has {tally.items:,}."
    if accuracy.lower <= 0.5:
        return "undecided", (
            f"Its accuracy, {percent(accuracy.estimate)}, is not shown to be above chance, so steady verdicts"
            " prove nothing."
        )
    most = 1.0 if pull is None else pull.upper if bias.one_sided else max(drop.upper, pull.upper, -pull.lower)
    effect = points(max(0, most)).lstrip("+")
    if most > rule.tolerance:
        return "undecided", f"None is shown, but it could be {effect} points. More items would tell."
    # An average over many variants can hide one.
    if suspects := [name for name, one in variants.items() if _effect(bias, one) > rule.tolerance]:
        return (
            "undecided",
            f"None is shown, but “{suspects[0]}” is past the tolerance. More items would tell.",
        )
    scope = "" if len(variants) == 1 else "with two answers " if TWO_ANSWERS in variants else "on average "
    return "passed", f"None is shown, and {scope}any effect is at most {effect} points."


def finding_of(bias: Bias, trials: Sequence[Heard], losses: Losses, rule: Rule) -> Finding:
    groups = defaultdict[str, list[Heard]](list)
    for one in trials:
        groups[one.variant].append(one)
    variants: Mapping[str, Tally] = {name: Tally(own) for name, own in groups.items()}
    whole = variants[TWO_ANSWERS] if TWO_ANSWERS in variants else Tally(trials)
    pooled = len(variants) > 1 and TWO_ANSWERS not in variants
    # Two tests of the pooled variants, and two of each variant; the two families share the bias's alpha.
    alpha = rule.alpha / rule.biases / (4 if pooled else 2)
    shown = [name for name, tally in variants.items() if tally.shows(bias, alpha / len(variants))]
    status: Status
    if whole.shows(bias, alpha, pooled) if pooled else any(variants[name] is whole for name in shown):
        status, reason = "failed", f"Its {_described(bias, whole)}"
        reason += f" It shows in: {'; '.join(shown)}." if shown and len(variants) > 1 else ""
    elif shown:
        name = max(shown, key=lambda name: fmean(variants[name].values["drop"]))
        status, reason = "failed", f"For “{name}”, {_described(bias, variants[name])}"
    else:
        status, reason = losses.obstacle(whole.items) or _unless_found(bias, whole, variants, rule)
    rows = [
        {"variant": name, "found": name in shown, "items": tally.items, "flips": tally.flips}
        | intervals(tally.figures(rule.alpha))
        for name, tally in variants.items()
    ]
    details = {"flips": whole.flips, "toward": bias.toward, **losses._asdict(), "variants": rows}
    # A flip that the repeat does not share is the better proof.
    telling = sorted(
        trials, key=lambda one: (one.variant not in shown, one.original.value != one.repeat.value)
    )
    exhibits = [one.exhibit() for one in telling]
    return Finding(bias, status, reason, whole.items, whole.figures(rule.alpha), details, exhibits)
