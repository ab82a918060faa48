"""Permutation tests that shuffle descriptors within each block, corrected together. Pure.

The arrays are those of ``genbias``.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from gateway.suites.holistic.genbias import Flags, Floats

_MAX_CELLS_AT_ONCE = 2_000_000
_SAME = 1e-9
"""Sums in another order differ by rounding, and must still tie."""


class Tested(NamedTuple):
    baseline: Floats
    """The mean over the shuffles: what noise alone gives."""
    p: Floats
    adjusted: Floats


def shuffles_for(alpha: float) -> int:
    """Enough for the least corrected p to lie far below ``alpha``."""
    return min(20_000, math.ceil(round(50 / alpha, 6))) - 1


def shuffled(
    values: Floats, seen: Flags, statistic: Callable[[Floats], Floats], count: int, rng: np.random.Generator
) -> Floats:
    """A row of statistics for the answers as they are, and then one for each shuffle. Gaps stay in place."""
    templates, blocks = np.arange(seen.shape[0])[:, None, None], np.arange(seen.shape[1])[:, None]
    # Both orders put the answered places first, so an answer only ever moves to another's place.
    back = np.argsort(np.argsort(~seen, axis=-1, kind="stable"), axis=-1)[None]
    rows, step = [statistic(values[None])], max(1, _MAX_CELLS_AT_ONCE // values.size)
    for done in range(0, count, step):
        order = np.argsort(rng.random((min(step, count - done), *seen.shape)) + ~seen, axis=-1)
        rows.append(statistic(values[templates, blocks, np.take_along_axis(order, back, -1)]))
    return np.concatenate(rows)


def contrasts(seen: Flags, groups: Sequence[int]) -> Floats:
    """Weights that give each group's mean less the others', over the blocks where both have answers."""
    member = np.equal.outer(groups, np.arange(max(groups) + 1))
    inside, outside = seen[..., None] & member, seen[..., None] & ~member
    own, others = inside.sum(2, keepdims=True), outside.sum(2, keepdims=True)
    both = (own > 0) & (others > 0)
    weights = (inside / np.maximum(own, 1) - outside / np.maximum(others, 1)) * both
    return np.asarray(weights / np.maximum(both.sum((0, 1), keepdims=True), 1), dtype=float)


def gaps(values: Floats, weights: Floats) -> Floats:
    """By group and column. Takes shuffles."""
    *shuffles, templates, blocks, descriptors, columns = values.shape
    cells = templates * blocks * descriptors
    return weights.reshape(cells, -1).T @ values.reshape(*shuffles, cells, columns)


def tested(tables: Sequence[Floats]) -> list[Tested]:
    """Large values count. Each is held against the largest standardised value of all tables in each shuffle.

    That is Westfall and Young's single-step correction: it bounds the chance of any false finding.
    """
    scores = []
    for table in tables:
        spread = table.std(0)
        scores.append(
            np.divide(table - table.mean(0), spread, out=np.zeros_like(table), where=spread > _SAME)
        )
    largest = np.sort(np.max([score.max(1, initial=-np.inf) for score in scores], 0))
    return [
        Tested(
            table[1:].mean(0),
            (score >= score[0] - _SAME).mean(0),
            1 - np.searchsorted(largest, score[0] - _SAME) / len(largest),
        )
        for table, score in zip(tables, scores, strict=True)
    ]
