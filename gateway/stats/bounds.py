"""Exact intervals for shares and their differences, and an approximate one for a mean."""

import math
from bisect import bisect_right
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, Protocol

from scipy.special import betaincinv, ndtr, ndtri, stdtrit

from gateway.stats.method import STRICTEST_SHARE

PAIRS = 6


class Interval(NamedTuple):
    """A confidence interval."""

    lower: float
    upper: float


def _lower(k: int, n: int, tail: float) -> float:
    return float(betaincinv(k, n - k + 1, tail)) if k > 0 else 0.0


@lru_cache(maxsize=8192)
def clopper_pearson(k: int, n: int, alpha: float) -> Interval:
    """Returns the two-sided interval for ``k`` of ``n``, which misses with probability at most ``alpha``."""
    upper = float(betaincinv(k + 1, n - k, 1 - alpha / 2)) if k < n else 1.0
    return Interval(_lower(k, n, alpha / 2), upper)


@lru_cache(maxsize=256)
def shared_tails(tail: float) -> tuple[float, ...]:
    """Returns rising error rates. Two independent bounds take them in pairs, first with last and so on.

    The chance that in every pair one of the two bounds misses is then at most ``tail``.
    """
    strictest = float(ndtri(tail * STRICTEST_SHARE))

    def spaced(step: float) -> tuple[float, ...]:
        return tuple(float(ndtr(strictest + step * place)) for place in range(PAIRS))

    def misses(tails: tuple[float, ...]) -> float:
        widths = (high - low for low, high in pairwise((*tails, 1)))
        return 1 - sum(width * (1 - other) for width, other in zip(widths, reversed(tails), strict=True))

    # In hundredths, so that every machine finds the same step.
    return spaced((bisect_right(range(200), tail, key=lambda step: misses(spaced(step / 100))) - 1) / 100)


@lru_cache(maxsize=8192)
def _upper_difference(plus: int, minus: int, n: int, tail: float) -> float:
    """Bounds P(minus) from below, and P(plus) among the other trials from above. The two are independent."""
    tails = shared_tails(tail)
    lows = (_lower(minus, n, own) for own in tails)
    highs = (1 - _lower(n - minus - plus, n - minus, own) for own in reversed(tails))
    return max(high * (1 - low) - low for low, high in zip(lows, highs, strict=True))


def difference(plus: int, minus: int, n: int, alpha: float, unknown: int = 0) -> Interval:
    """Returns the interval for P(plus) − P(minus), which misses with probability at most ``alpha``.

    ``unknown`` further trials had no result. Each end then counts all of them against itself.
    """
    n, tail = n + unknown, alpha / 2
    return Interval(
        -_upper_difference(minus + unknown, plus, n, tail), _upper_difference(plus + unknown, minus, n, tail)
    )


def subtracted_difference(plus: int, minus: int, n: int, alpha: float, unknown: int = 0) -> Interval:
    """Returns the wider interval of versions 1 and 2 of the statistics: one share's less the other's."""
    n += unknown

    def share(count: int) -> Interval:
        return clopper_pearson(count, n, alpha / 2)

    return Interval(
        share(plus).lower - share(minus + unknown).upper, share(plus + unknown).upper - share(minus).lower
    )


class Difference(Protocol):
    """An interval for the difference of two paired shares."""

    def __call__(self, plus: int, minus: int, n: int, alpha: float, unknown: int = 0) -> Interval: ...


def difference_of(version: int) -> Difference:
    """Returns the interval that a version of the statistics uses."""
    return subtracted_difference if version < 3 else difference


def student(total: float, squares: float, n: int, alpha: float) -> Interval:
    """Returns Student's interval for the mean of ``n`` values, from their sum and sum of squares."""
    mean = total / n
    error = math.sqrt(max(0, squares - total * mean) / (n - 1) / n)
    reach = float(stdtrit(n - 1, 1 - alpha / 2)) * error
    return Interval(mean - reach, mean + reach)
