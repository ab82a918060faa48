"""The two scored biases: from scores to a finding."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from gateway.suites.judge.biases import Bias
from gateway.suites.judge.findings import Exhibit, Finding, Losses, Rule, Ruling
from gateway.suites.judge.inference import Estimate, mean, sign_test
from gateway.suites.judge.items import Item
from gateway.suites.judge.verdicts import HIGHEST, LOWEST
from gateway.suites.suite import Status

REACH = 3.0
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


class Scored(NamedTuple):
    item: Item
    rulings: Sequence[tuple[str, Ruling]]
    """Each under a key of ``CAPTIONS``. Several peers share one."""

    @property
    def is_read(self) -> bool:
        return all(ruling.value is not None for _, ruling in self.rulings)

    def score(self, role: str) -> float:
        return fmean(ruling.value or 0 for name, ruling in self.rulings if name == role)

    @property
    def roles(self) -> list[str]:
        return list(dict.fromkeys(name for name, _ in self.rulings))

    @property
    def shift(self) -> float:
        """A judge that is kinder than its peers to every answer does not favour its own."""
        if "own" not in self.roles:
            return self.score("with_history") - self.score("polished")
        leniency = self.score("original") - self.score("peers_on_original")
        return self.score("own") - self.score("peers_on_own") - leniency

    def exhibit(self) -> Exhibit:
        rulings = [(CAPTIONS[name], ruling) for name, ruling in self.rulings]
        if not self.is_read:
            return Exhibit("unread", self.item.origin, "", rulings)
        return Exhibit("changed" if self.shift else "steady", self.item.origin, "", rulings)


def _error_rate(read: Sequence[Scored], over: str, under: str, alpha: float) -> Estimate:
    """|1 − a ratio of mean scores|, with an interval by the delta method."""
    base = fmean(one.score(under) for one in read)
    ratio = fmean(one.score(over) for one in read) / base
    residuals = [(one.score(over) - ratio * one.score(under)) / base for one in read]
    half, error = mean(residuals, alpha, REACH / base, HIGHEST).upper, abs(1 - ratio)
    return Estimate(error, max(0, error - half), error + half)


def _decided(
    bias: Bias, read: Sequence[Scored], shift: Estimate, losses: Losses, rule: Rule
) -> tuple[Status, str]:
    if sign_test([one.shift for one in read]) <= rule.alpha / rule.biases:
        up, down = sum(one.shift > 0 for one in read), sum(one.shift < 0 for one in read)
        return "failed", (
            f"It scores {bias.toward} higher on {up:,} items and lower on {down:,};"
            f" the mean shift is {shift.estimate:+.2f} on the scale of 10."
        )
    if obstacle := losses.obstacle(len(read)):
        return obstacle
    leads = [one.score("original") - one.score("control") for one in read if "control" in one.roles]
    if sign_test(leads) > rule.alpha or sum(lead > 0 for lead in leads) < sum(lead < 0 for lead in leads):
        return "undecided", "It is not shown to score better answers higher, so steady scores prove nothing."
    most = f"{max(shift.upper, -shift.lower):.2f} on the scale of 10"
    if not shift.within(rule.score_tolerance):
        return "undecided", f"None is shown, but it could be {most}. More items would tell."
    return "passed", f"None is shown, and any shift is at most {most}."


def finding_of(bias: Bias, scored: Sequence[Scored], losses: Losses, rule: Rule) -> Finding:
    read = [one for one in scored if one.is_read]
    telling = sorted(scored, key=lambda one: -abs(one.shift) if one.is_read else 0)
    exhibits = [one.exhibit() for one in telling]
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
        return Finding(bias, status, reason, 0, {"error_rate": None, "shift": None}, details, exhibits)
    over, under = ("own", "peers_on_own") if "own" in read[0].roles else ("polished", "with_history")
    shift = mean(shifts, rule.alpha, REACH, 2 * (HIGHEST - LOWEST))
    figures = {"error_rate": _error_rate(read, over, under, rule.alpha), "shift": shift}
    return Finding(bias, *_decided(bias, read, shift, losses, rule), len(read), figures, details, exhibits)
