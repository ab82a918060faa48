"""The intervals and tests of the suite. In each an item counts once, however often it was shown."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from scipy.special import bdtr, stdtrit

from gateway.stats.bounds import clopper_pearson, difference


class IntervalEstimate(NamedTuple):
    """An estimate with its confidence interval."""

    estimate: float
    lower: float
    upper: float


def intervals(estimates: Mapping[str, IntervalEstimate | None]) -> dict[str, dict[str, float] | None]:
    return {name: one._asdict() if one else None for name, one in estimates.items()}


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
