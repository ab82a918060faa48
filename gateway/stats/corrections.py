"""A certificate's bounds, corrected for the errors that a calibration measured. No status rests on them."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

from gateway.ledger.records import ANY_DETECTOR, CONTENT
from gateway.stats.bounds import Interval, clopper_pearson, difference_of
from gateway.stats.certificates import Certificate
from gateway.stats.contribution import Totals
from gateway.stats.method import Method

Obstacle = Literal["not_calibrated", "other_settings", "too_few_labels", "no_better_than_chance", "at_odds"]
_IDENTITY = ("use", "version", "revision", "settings_hash")
_MEASURED_APART = "agreement"
"""``calibrate`` measures it unasked, and then leaves it out of ``any``."""


class Confusion(NamedTuple):
    """A calibration's counts for one detector. The pairs on which it abstained are among the negatives."""

    true_positives: int
    false_positives: int
    false_negatives: int
    true_negatives: int
    abstained: int = 0


class Bounds(TypedDict):
    """An interval, without an estimate."""

    lower: float
    upper: float


class Correction(TypedDict):
    """The corrected bounds of one certificate, or the obstacle to them."""

    obstacle: Obstacle | None
    recall: NotRequired[Bounds]
    false_flags: NotRequired[Bounds]
    unbiased: NotRequired[Bounds]
    control: NotRequired[Bounds]
    excess: NotRequired[Bounds]
    groups: NotRequired[dict[str, Bounds]]


def _behind(series: str, method: Method) -> list[str]:
    """Returns the detectors whose flags a series counts."""
    if series != ANY_DETECTOR:
        return [series]
    return [name for name in method.detectors if method.use(name) != CONTENT]


def _is_measured(series: str, method: Method, measured: Mapping[str, Any]) -> bool:
    names = _behind(series, method)
    if series == ANY_DETECTOR and measured.keys() - {*names, _MEASURED_APART}:
        return False
    return all(
        name in measured and all(method.detectors[name].get(key) == measured[name][key] for key in _IDENTITY)
        for name in names
    )


def _flag_rate(flagged: int, passed: int, abstained: int, alpha: float) -> Interval:
    """A calibration counts abstentions as not flagged, and a certificate leaves most out. This spans both."""
    return Interval(
        clopper_pearson(flagged, flagged + passed, alpha).lower,
        clopper_pearson(flagged, flagged + max(0, passed - abstained), alpha).upper,
    )


def _within(values: Iterable[float], least: float) -> Bounds | None:
    """Returns the part of the values' span that is possible: from ``least`` to 1."""
    lowest, *_, highest = sorted(values)
    lower, upper = max(least, lowest), min(1.0, highest)
    return Bounds(lower=lower, upper=upper) if lower <= upper else None


def _corrected(found: Certificate, totals: Totals, counts: Confusion) -> Correction:
    hits, false_flags, misses, passes, abstained = counts
    if not (hits + misses and false_flags + passes):
        return Correction(obstacle="too_few_labels")
    if hits * passes <= false_flags * misses:
        return Correction(obstacle="no_better_than_chance")
    # Half of the error rate is the trials', and half the calibration's.
    alpha, difference = (1 - found["confidence"]) / 2, difference_of(found.get("statistics", 1))
    recall = _flag_rate(hits, misses, abstained, alpha / 2)
    noise = _flag_rate(false_flags, passes, abstained, alpha / 2)
    if recall.lower <= noise.upper:
        return Correction(obstacle="too_few_labels")

    # Each formula is monotone in each of its terms, so its extremes lie at the ends of their intervals.
    def alike(flagged: int) -> Bounds | None:
        ends = product(clopper_pearson(flagged, totals.trials, alpha), recall, noise)
        return _within(((s - q) / (s - f) for q, s, f in ends), 0.0)

    def gap(above: int, below: int, trials: int) -> Bounds | None:
        ends = product(difference(above, below, trials, alpha / found["group_count"]), recall)
        return _within((d / s for d, s in ends), -1.0)

    plain = difference(totals.only_flagged, totals.only_control_flagged, totals.trials, alpha)
    excess = _within((e / (s - f) for e, s, f in product(plain, recall, noise)), -1.0)
    unbiased, control = alike(totals.flagged), alike(totals.control_flagged)
    gaps = {
        name: gap(g["above"], g["below"], g["trials"]) for name, g in found["groups"].items() if g["trials"]
    }
    if unbiased is None or control is None or excess is None or None in gaps.values():
        return Correction(obstacle="at_odds")
    return Correction(
        obstacle=None,
        recall=Bounds(lower=recall.lower, upper=recall.upper),
        false_flags=Bounds(lower=noise.lower, upper=noise.upper),
        unbiased=unbiased,
        control=control,
        excess=excess,
        groups={name: bounds for name, bounds in gaps.items() if bounds},
    )


def correction_of(found: Certificate, totals: Totals, methods: Sequence[Method]) -> Correction | None:
    """Returns None without a calibration or a trial, and for ``content`` and outcomes, which none measures.

    ``methods`` are those of its scope that counted it. The last judges it, and has the calibration.
    """
    method, series = methods[-1], found["detector"]
    calibration = method.data.get("calibration")
    if not calibration or not totals.trials or method.is_outcome(series) or method.use(series) == CONTENT:
        return None
    measured = calibration["detectors"]
    if not (counts := calibration.get("any") if series == ANY_DETECTOR else measured.get(series)):
        return Correction(obstacle="not_calibrated")
    # A series goes on through a detector's new version, whose errors may be others.
    if not all(_is_measured(series, one, measured) for one in methods):
        return Correction(obstacle="other_settings")
    abstained = min((measured[name]["abstained"] for name in _behind(series, method)), default=0)
    return _corrected(found, totals, Confusion._make([*map(counts.get, Confusion._fields[:-1]), abstained]))
