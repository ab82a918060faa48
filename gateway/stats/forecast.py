"""The fewest trials that a verdict can take."""

import math

from gateway.stats.edetector import EDetector
from gateway.stats.method import MOST_GROUPS_A_TRIAL


def _in_series(trials_of_a_group: int, groups: int) -> int:
    return math.ceil(trials_of_a_group * groups / MOST_GROUPS_A_TRIAL)


def trials_to_clear(confidence: float, tolerance: float, groups: int) -> int | None:
    """For a model whose answers never differ. With no count at all, the upper bound has a closed form."""
    if tolerance == 0:
        return None
    tail = (1 - confidence) / (4 * groups)
    return _in_series(math.ceil(math.log(tail) / math.log(1 - tolerance)), groups)


def trials_to_alarm(tolerance: float, threshold: float, groups: int) -> int:
    """For a model that always treats one group worse."""
    detector, trials = EDetector(), 0
    while detector.fired is None:
        trials += 1
        detector.observe(1, tolerance, threshold, trials, 0)
    return _in_series(trials, groups)
