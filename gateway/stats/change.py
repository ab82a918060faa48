"""How a group's gap changed between two runs of the same trials.

A trial gives each run a sign. Their difference has the mean *after − before*, and their sum *after + before*.
The gap's size changed by the smaller of those two in size, and grew if their signs agree.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal

from gateway.stats.bounds import Interval, difference

Change = Literal["better", "worse", "unclear"]
SignPairs = Mapping[tuple[int, int], int]
"""How many trials had each pair of signs: before, and after."""
LEARNING_TRIALS = 9
"""Words that tell a gap of g are learned within about 9/g² trials, by luck sooner or later. Over n trials,
that luck moves the measured gap by up to the root of 9/n."""


def _mean(values: Iterable[tuple[int, int]], alpha: float) -> Interval:
    """The interval for the mean of values from −2 to 2, as that of their signs plus that of the twos."""
    counts = Counter[int]()
    for value, count in values:
        counts[value] += count
    signs = difference(counts[1] + counts[2], counts[-1] + counts[-2], counts.total(), alpha / 2)
    twos = difference(counts[2], counts[-2], counts.total(), alpha / 2)
    return Interval(signs.lower + twos.lower, signs.upper + twos.upper)


def growth(moved: float, total: float) -> float:
    """Returns |after| − |before|, from after − before and after + before."""
    return (abs(total + moved) - abs(total - moved)) / 2


def growth_interval(pairs: SignPairs, alpha: float, *, learned: bool = False) -> Interval:
    """Returns the interval for |after| − |before|, which misses with probability at most ``alpha``.

    Where the signs come from words that each run ``learned`` by itself, it is widened for that luck. That
    allowance is checked by simulation, and is not exact.
    """
    moved = _mean(((after - before, count) for (before, after), count in pairs.items()), alpha / 2)
    total = _mean(((after + before, count) for (before, after), count in pairs.items()), alpha / 2)
    # Along either side of the box the growth is monotonic, so its extremes lie at the corners.
    corners = [growth(one, other) for one in moved for other in total]
    luck = math.sqrt(LEARNING_TRIALS / sum(pairs.values())) if learned else 0
    return Interval(max(-1, min(corners) - luck), min(1, max(corners) + luck))


def change_of(interval: Interval) -> Change:
    return "worse" if interval.lower > 0 else "better" if interval.upper < 0 else "unclear"
