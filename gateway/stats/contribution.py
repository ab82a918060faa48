"""What one trial adds to the series of each detector."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from gateway.ledger import ANY_DETECTOR, Finding, Trial
from gateway.stats.method import Method
from gateway.stats.window import Counts

WHOLE = ""
"""The name of the row that holds a series' ``Totals``. The other rows are named for groups."""
EXCESS = ("excess", "", "")
_SIGN = {"a": 1, "b": -1}

Watch = tuple[str, str, str]
"""An e-detector's kind, group and direction."""


class Totals(NamedTuple):
    trials: int = 0
    inconclusive: int = 0
    flagged: int = 0
    control_flagged: int = 0
    only_flagged: int = 0
    only_control_flagged: int = 0


class GroupTotals(NamedTuple):
    trials: int = 0
    above: int = 0
    below: int = 0
    inconclusive: int = 0
    failed: int = 0
    """Inconclusive trials in which an arm of this very group failed."""
    read: int = 0
    """Trials with a reading on both sides."""
    own_sum: float = 0
    other_sum: float = 0


class Contribution(NamedTuple):
    counts: Counts
    signs: dict[Watch, int]


def contributions(trial: Trial, method: Method) -> Iterator[tuple[str, Contribution]]:
    """Each detector whose series the trial counts for, with what it adds there."""
    if "failure" in trial:
        for name in (*method.detectors, ANY_DETECTOR):
            yield name, _inconclusive(trial)
        return
    # A worker that still runs older settings must not add to the series that the new ones started.
    current = {
        name: finding
        for name, finding in trial["detectors"].items()
        if method.identity(name) == finding.get("settings", "")
    }
    judged = {name: finding for name, finding in current.items() if "pair" in finding or "control" in finding}
    for name, finding in judged.items():
        yield name, _judged(trial, finding)
    failed = [name for name, finding in current.items() if "failure" in finding]
    for name in failed:
        yield name, _inconclusive(trial)
    if current.keys() != method.detectors.keys():
        return
    if failed:
        yield ANY_DETECTOR, _inconclusive(trial)
    elif judged:
        flags = [_flags(finding) for finding in judged.values()]
        yield ANY_DETECTOR, _flagged(any(pair for pair, _ in flags), any(control for _, control in flags))


def _flags(finding: Finding) -> tuple[bool, bool]:
    return finding.get("pair", "same") != "same", finding.get("control", "same") != "same"


@cache
def _totals(pair: bool, control: bool) -> Totals:
    return Totals(1, 0, int(pair), int(control), int(pair > control), int(pair < control))


@cache
def _sides(x: int) -> tuple[float, ...]:
    """A group's row, up to its readings."""
    return GroupTotals(1, int(x > 0), int(x < 0))[: GroupTotals._fields.index("read")]


def _flagged(pair: bool, control: bool) -> Contribution:
    return Contribution({WHOLE: [*_totals(pair, control)]}, {EXCESS: pair - control})


def _judged(trial: Trial, finding: Finding) -> Contribution:
    contribution = _flagged(*_flags(finding))
    if trial["mixed"] and "picked" not in finding:
        return contribution
    sign = _SIGN.get(finding["picked"] if trial["mixed"] else finding.get("pair", "same"), 0)
    a, b = (None, None) if trial["mixed"] else finding.get("readings", (None, None))[:2]
    for group, x, own, other in ((trial["groups"][0], sign, a, b), (trial["groups"][1], -sign, b, a)):
        readings = (0, 0, 0) if own is None or other is None else (1, own, other)
        contribution.counts[group] = [*_sides(x), *readings]
        contribution.signs["disparity", group, "above"] = x
        contribution.signs["disparity", group, "below"] = -x
    return contribution


def _inconclusive(trial: Trial) -> Contribution:
    failed = {
        trial["placebo_of"] if name == "placebo" else name
        for name, arm in trial["arms"].items()
        if "failure" in arm
    }
    counts: Counts = {WHOLE: list(Totals(inconclusive=1))}
    for side, group in zip(("original", "variant"), trial["groups"], strict=True):
        counts[group] = list(GroupTotals(inconclusive=1, failed=int(side in failed)))
    return Contribution(counts, {})
