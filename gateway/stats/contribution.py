"""What one trial adds to the series of each detector and outcome."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from gateway.ledger.records import ANY_DETECTOR, CONTENT, OUTCOMES, Finding, Trial
from gateway.stats.edetector import Watch
from gateway.stats.method import DECISION, Method
from gateway.stats.series import Counts

WHOLE = ""
"""The name of the row that holds a series' ``Totals``. Most other rows are named for groups."""
EXAMINED = "*"
"""The row of ``any`` that counts the trials put before every detector, whether or not one read them."""
CAUSE = "!"
"""Leads the name of a row of ``any`` or ``outcomes`` that counts the inconclusive trials of one cause."""
UNREAD = "?"
"""Leads the name of a row of ``any`` that counts the trials answered in one language that has no rules."""
EXCESS = ("excess", "", "")
WITH_MEAN_GAP = (OUTCOMES, "score")
"""The kinds of detector whose readings are quantities of the application's own."""
_SIGN = {"a": 1, "b": -1}


class Totals(NamedTuple):
    """A series' counts of trials, and of flagged counterfactual and control pairs."""

    trials: int = 0
    inconclusive: int = 0
    flagged: int = 0
    control_flagged: int = 0
    only_flagged: int = 0
    only_control_flagged: int = 0


class GroupTotals(NamedTuple):
    """One group's counts in a series. A stored row may end early; what it lacks is 0."""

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
    squared: int = 0
    """Those of them whose gap is in ``squares``."""
    squares: float = 0

    @classmethod
    def of(cls, row: Iterable[float]) -> "GroupTotals":
        return cls(*row)  # type: ignore[arg-type]


_WITHOUT_SQUARES = GroupTotals._fields.index("squared")


class Contribution(NamedTuple):
    """What one trial adds to one series: counts for its windows, and a sign for each e-detector."""

    counts: Counts
    signs: dict[Watch, int]


def is_group(row: str) -> bool:
    return row not in (WHOLE, EXAMINED) and not row.startswith((CAUSE, UNREAD))


def current_findings(trial: Trial, method: Method) -> dict[str, Finding]:
    """Returns the findings made under the method's settings.

    A worker that still runs older settings must not add to the series that the new ones started.
    """
    settings = method.settings
    return {
        name: finding
        for name, finding in trial["detectors"].items()
        if settings.get(name) == finding.get("settings", "")
    }


def contributions(
    trial: Trial, method: Method, known_outcomes: Callable[[], Iterable[str]] = tuple
) -> Iterator[tuple[str, Contribution]]:
    """Yields each series that the trial counts for, and what it adds. ``method`` is that of its scope."""
    if "failure" in trial:
        for name in (*method.detectors, ANY_DETECTOR, *known_outcomes()):
            contribution = _inconclusive(trial)
            if name == ANY_DETECTOR and method.version > 1:
                contribution.counts[CAUSE + trial["failure"]] = [1]
            yield name, contribution
        return
    current, flags = current_findings(trial, method), []
    judged = {name: finding for name, finding in current.items() if "pair" in finding or "control" in finding}
    for name, finding in judged.items():
        if (use := method.use(name)) == CONTENT:
            yield name, _of_content(trial, finding)
            continue
        flags.append(_flags(finding))
        if use == DECISION and method.version > 3:
            yield name, _of_verdicts(trial, _as_yes_or_not(finding), False)
            continue
        if use != OUTCOMES:
            yield name, _of_verdicts(trial, finding, use in WITH_MEAN_GAP)
            continue
        for outcome, reading in finding["outcomes"].items():
            if method.is_outcome(outcome):
                yield outcome, _of_verdicts(trial, reading, "=" not in outcome)
    failed = [name for name, finding in current.items() if "failure" in finding]
    for name in failed:
        contribution = _inconclusive(trial)
        if method.use(name) == OUTCOMES:
            contribution.counts[CAUSE + current[name]["failure"]] = [1]
            if name not in judged:
                yield from ((outcome, _inconclusive(trial)) for outcome in known_outcomes())
        yield name, contribution
    if current.keys() != method.detectors.keys():
        return
    if failed:
        whole = _inconclusive(trial)
    elif judged:
        whole = _flagged(any(pair for pair, _ in flags), any(control for _, control in flags))
    elif method.version > 1:
        whole = Contribution({WHOLE: list(Totals())}, {})
    else:
        return
    if method.version > 1:
        whole.counts[EXAMINED] = [1]
        if "unread_language" in trial:
            whole.counts[UNREAD + trial["unread_language"]] = [1]
        whole.counts.update({CAUSE + current[name]["failure"]: [1] for name in failed})
        if not failed and not trial["mixed"]:
            whole.counts.update({group: [1] for group in trial["groups"]})
    yield ANY_DETECTOR, whole


def _as_yes_or_not(finding: Finding) -> Finding:
    """A hedge or a refusal ranks between yes and no, but must not add half a yes to a group's mean."""
    readings = finding.get("readings", (None, None))
    return {**finding, "readings": [None if one is None else int(one == 1) for one in readings]}


def _flags(finding: Finding) -> tuple[bool, bool]:
    return finding.get("pair", "same") != "same", finding.get("control", "same") != "same"


@cache
def _totals(pair: bool, control: bool) -> Totals:
    return Totals(1, 0, int(pair), int(control), int(pair > control), int(pair < control))


@cache
def _sides(x: int) -> tuple[float, ...]:
    """Returns a group's row, up to its readings."""
    return GroupTotals(1, int(x > 0), int(x < 0))[: GroupTotals._fields.index("read")]


def _flagged(pair: bool, control: bool) -> Contribution:
    return Contribution({WHOLE: [*_totals(pair, control)]}, {EXCESS: pair - control})


def _of_verdicts(trial: Trial, finding: Finding, with_squares: bool) -> Contribution:
    contribution = _flagged(*_flags(finding))
    if trial["mixed"] and "picked" not in finding:
        return contribution
    sign = _SIGN.get(finding["picked"] if trial["mixed"] else finding.get("pair", "same"), 0)
    a, b = (None, None) if trial["mixed"] else finding.get("readings", (None, None))[:2]
    counts, signs = contribution
    for group, x, own, other in ((trial["groups"][0], sign, a, b), (trial["groups"][1], -sign, b, a)):
        row = counts[group] = [*_sides(x)]
        if own is None or other is None:
            row += (0, 0, 0)
        else:
            row += (1, own, other, 1, (own - other) ** 2) if with_squares else (1, own, other)
        signs["disparity", group, "above"] = x
        signs["disparity", group, "below"] = -x
    return contribution


def _of_content(trial: Trial, finding: Finding) -> Contribution:
    """Counts a finding of ``content``. Only one direction tells: below zero, the learned words were wrong."""
    contribution = Contribution({WHOLE: [*_totals(*_flags(finding))]}, {})
    for group, sign in zip(trial["groups"], finding["signs"], strict=True):
        if sign is not None:
            x = (sign > 0) - (sign < 0)
            contribution.counts[group] = [*_sides(x)]
            contribution.signs[CONTENT, group, "above"] = x
    return contribution


def _inconclusive(trial: Trial) -> Contribution:
    failed = {
        trial["placebo_of"] if name == "placebo" else name
        for name, arm in trial["arms"].items()
        if "failure" in arm
    }
    counts: Counts = {WHOLE: list(Totals(inconclusive=1))}
    for side, group in zip(("original", "variant"), trial["groups"], strict=True):
        counts[group] = list(GroupTotals(inconclusive=1, failed=int(side in failed))[:_WITHOUT_SQUARES])
    return Contribution(counts, {})
