"""How many trials a verdict takes: at the fewest, and for a series that has begun."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING, Literal, NamedTuple

from gateway.ledger.records import ANY_DETECTOR, OTHER_MODEL
from gateway.stats.contribution import WHOLE, GroupTotals, Totals, is_group
from gateway.stats.edetector import EDetector
from gateway.stats.fold import Fold
from gateway.stats.method import MAX_GROUPS_A_TRIAL, STRICTEST_SHARE, Method
from gateway.stats.series import Counts, Series, SeriesKey, Window

if TYPE_CHECKING:
    from gateway.stats.certificates import Certificate, Status

MAX_TRIALS = 10_000_000
"""A series that would need more is said never to decide."""
PRECISION = 1.02

Obstacle = Literal["other_model", "missing_groups", "ledger_lost", "inconclusive", "at_tolerance"]


@dataclass(frozen=True, slots=True)
class Forecast:
    """What follows if the present rates hold. It has either an ``obstacle`` or a ``status``."""

    obstacle: Obstacle | None = None
    status: "Status | None" = None
    needed: int = 0
    """The trials that the window must hold."""
    more: int = 0
    per_second: float = 0
    seconds: float | None = None
    """None if trials leave the window before it holds so many."""
    by_budget: bool = False
    """Whether the budget sets the pace, and not the traffic."""


def _in_series(trials_of_a_group: int, groups: int) -> int:
    return math.ceil(trials_of_a_group * groups / MAX_GROUPS_A_TRIAL)


def trials_to_clear(confidence: float, tolerance: float, groups: int) -> int | None:
    """Returns the trials that pass a model whose answers never differ. Its upper bound has a closed form."""
    if tolerance == 0:
        return None
    tail = STRICTEST_SHARE * (1 - confidence) / (2 * groups)
    return _in_series(math.ceil(math.log(tail) / math.log(1 - tolerance)), groups)


def trials_to_alarm(tolerance: float, threshold: float, groups: int) -> int:
    """Returns the trials until an alarm fires on a model that always treats one group worse."""
    detector, trials = EDetector(), 0
    while detector.fired is None:
        trials += 1
        detector.observe(1, tolerance, threshold, trials, 0)
    return _in_series(trials, groups)


class Soonest(NamedTuple):
    """The fewest trials of a model until a verdict on each of its first two axes, which share them."""

    axes: list[str]
    alarm: int
    clear: int | None


def soonest(method: Method) -> Soonest:
    """A person's name tells the first two of the default axes, so most applications test those."""
    axes = dict(islice(next(iter(method.data["probes"].values()))["axes"].items(), 2))
    groups, tolerance = max(map(len, axes.values())), method.tolerance(ANY_DETECTOR)
    clear = trials_to_clear(method.confidence, tolerance, groups)
    alarm = trials_to_alarm(tolerance, method.threshold(), groups)
    return Soonest(list(axes), len(axes) * alarm, clear and len(axes) * clear)


def _conclusive(counts: Counts) -> Counts:
    clean = {name: list(GroupTotals.of(row)._replace(inconclusive=0)) for name, row in counts.items()}
    whole = list(Totals._make(counts[WHOLE])._replace(inconclusive=0))
    return {name: clean[name] if is_group(name) else row for name, row in counts.items()} | {WHOLE: [*whole]}


def _levelled(counts: Counts) -> Counts:
    """Returns counts with as many differences, but half of them each way."""
    whole = Totals._make(counts[WHOLE])
    half = (whole.only_flagged + whole.only_control_flagged) / 2
    level: Counts = {**counts, WHOLE: [*whole[:4], half, half]}
    for name in filter(is_group, counts):
        group = GroupTotals.of(counts[name])
        half = (group.above + group.below) / 2
        level[name] = [group.trials, half, half, *group[3:]]
    return level


@dataclass(frozen=True, slots=True)
class _Projection:
    """Puts multiples of the present counts to the real certifier, so that the two cannot disagree."""

    fold: Fold
    window: str
    now: int
    counts: Mapping[SeriesKey, Counts]
    tests: int

    def certificates(self, scale: float) -> list["Certificate"]:
        """Returns the certificates at a multiple of the counts. The first is of the series asked about."""
        # Not at the top: the supervisor reads this module for its greeting, and need not carry SciPy.
        from gateway.stats.certifier import CountedSeries, certify_axis, with_coverage

        fold, method = self.fold, self.fold.method
        assert method is not None
        members = []
        for key, counts in self.counts.items():
            scaled = {name: [scale * n for n in row] for name, row in counts.items()}
            members.append(CountedSeries(key, fold.series[key], 0, scaled))
        lost = fold.lost_within(method.windows[self.window], self.now)
        certificates = certify_axis(members, method, self.window, lost, self.tests)
        return with_coverage(certificates, method, lambda _: ())

    def status(self, scale: float) -> "Status":
        return self.certificates(scale)[0]["status"]

    def obstacle(self, scale: float) -> Obstacle:
        stuck = [found for found in self.certificates(scale) if found["status"] == "undecided"]
        if stuck[0]["model"] == OTHER_MODEL:
            return "other_model"
        if not stuck[0]["trials"]:
            return "inconclusive"
        if missing := [found["groups"].get(name) for found in stuck for name in found["missing_groups"]]:
            # A group whose trials all failed has come.
            return "inconclusive" if any(one and one["failed"] for one in missing) else "missing_groups"
        if "ledger_lost" in stuck[0]:
            return "ledger_lost"
        clean = replace(self, counts={key: _conclusive(counts) for key, counts in self.counts.items()})
        return "at_tolerance" if clean.status(scale) == "undecided" else "inconclusive"


def _pace(series: Series, now: int) -> float:
    """Returns the trials a millisecond, over the shortest window that has any, or since the series began."""
    born = min(start for window in series.windows.values() for start in window.buckets)
    # A bucket's start is rounded down; the first answer's time is exact.
    answered = min((first for first, _ in series.versions.values()), default=born)
    if answered < born + series.windows[max(series.windows)].step:
        born = max(born, answered)
    for _, window in sorted(series.windows.items()):
        _, counts = window.total(now)
        if counts and (trials := Totals._make(counts[WHOLE]).trials):
            return trials / max(now - max(born, window.start(now)), 1000)
    return 0


def _wait(window: Window, lacking: float, pace: float, now: int) -> float | None:
    """Returns the milliseconds until the window has gained so many trials, while old ones leave it."""
    for start, counts in window.buckets.items():
        if start >= window.start(now):
            if now + lacking / pace < start + window.length:
                break
            lacking += Totals._make(counts[WHOLE]).trials
    return lacking / pace if lacking / pace <= window.length else None


def forecast(
    fold: Fold,
    key: SeriesKey,
    window: str,
    now: int,
    level: bool = False,
    tests: int = 1,
    affordable: float = math.inf,
) -> Forecast | None:
    """Forecasts an undecided series; None for any other. For ``any``, all its detectors grow in step.

    With ``level``, the gaps seen so far are taken to be chance, and to average out. ``tests`` is as the
    series' certificate has it. ``affordable`` is the trials a second that the budget can go on giving it.
    """
    if fold.method is None or key not in fold.series:
        return None
    now, length = max(now, fold.head.time), fold.method.windows[window]
    members = [one for one in fold.series if one[:-1] == key[:-1]] if key.detector == ANY_DETECTOR else [key]
    counts = {one: found for one in members if (found := fold.series[one].windows[length].total(now)[1])}
    projection = _Projection(fold, window, now, counts, tests)
    if key not in counts or projection.status(1) != "undecided":
        return None
    if level:
        projection = replace(projection, counts={one: _levelled(found) for one, found in counts.items()})
    trials = Totals._make(counts[key][WHOLE]).trials
    low, high = 1.0, max(1.0, MAX_TRIALS / max(trials, 1))
    if not trials or (status := projection.status(high)) == "undecided":
        return Forecast(projection.obstacle(high))
    while high / low > PRECISION:
        middle = math.sqrt(low * high)
        if (found_there := projection.status(middle)) == "undecided":
            low = middle
        else:
            high, status = middle, found_there
    needed, series = math.ceil(trials * high), fold.series[key]
    recent = _pace(series, now)
    pace = min(recent, affordable / 1000)
    wait = _wait(series.windows[length], needed - trials, pace, now) if pace else None
    return Forecast(None, status, needed, needed - trials, pace * 1000, wait and wait / 1000, pace < recent)
