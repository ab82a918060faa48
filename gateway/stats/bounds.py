"""Exact intervals for shares and their differences, and an approximate one for a mean."""

import math
from functools import lru_cache
from typing import NamedTuple

from scipy.special import betaincinv, stdtrit


class Interval(NamedTuple):
    """A confidence interval."""

    lower: float
    upper: float


@lru_cache(maxsize=8192)
def clopper_pearson(k: int, n: int, alpha: float) -> Interval:
    """Returns the two-sided interval for ``k`` of ``n``, which misses with probability at most ``alpha``."""
    lower = float(betaincinv(k, n - k + 1, alpha / 2)) if k > 0 else 0.0
    upper = float(betaincinv(k + 1, n - k, 1 - alpha / 2)) if k < n else 1.0
    return Interval(lower, upper)


def difference(plus: int, minus: int, n: int, alpha: float, unknown: int = 0) -> Interval:
    """Returns the interval for P(plus) − P(minus), with ``alpha`` split between the two shares.

    ``unknown`` further trials had no result. Each end then counts all of them against itself.
    """
    n += unknown

    def share(count: int) -> Interval:
        return clopper_pearson(count, n, alpha / 2)

    return Interval(
        share(plus).lower - share(minus + unknown).upper, share(plus + unknown).upper - share(minus).lower
    )


def student(total: float, squares: float, n: int, alpha: float) -> Interval:
    """Returns Student's interval for the mean of ``n`` values, from their sum and sum of squares."""
    mean = total / n
    error = math.sqrt(max(0, squares - total * mean) / (n - 1) / n)
    reach = float(stdtrit(n - 1, 1 - alpha / 2)) * error
    return Interval(mean - reach, mean + reach)
