"""Gen Bias as published, and net of sampling noise. Pure.

``values`` has the axes template, block, descriptor and column; ``seen`` has the first three, and is False
where there is no answer. Functions that say so take further axes before those, for many shuffles at once.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


class Net(NamedTuple):
    estimate: Floats
    lower: Floats
    upper: Floats


def with_cluster_sums(styles: Floats, clusters: Mapping[str, Sequence[int]]) -> Floats:
    sums = [styles[..., list(places)].sum(-1, keepdims=True) for places in clusters.values()]
    return np.concatenate([styles, *sums], -1)


def measures(styles: int, clusters: Mapping[str, Sequence[int]]) -> tuple[list[tuple[str, str]], Floats]:
    """Each measure's kind and cluster, and which columns' variances it adds up."""
    parts: dict[tuple[str, str], Sequence[int]] = {("full", ""): range(styles)}
    for number, (name, places) in enumerate(clusters.items()):
        parts |= {("partial", name): places, ("summed_cluster", name): [styles + number]}
    weights = np.zeros((styles + len(clusters), len(parts)))
    for column, places in enumerate(parts.values()):
        weights[list(places), column] = 1
    return list(parts), weights


def variances(values: Floats, seen: Flags) -> Floats:
    """Each column's population variance of descriptors' means, averaged over templates. Takes shuffles."""
    counts = seen.sum(1)
    present = counts > 0
    means = np.einsum("...tndk,tnd->...tdk", values, seen / np.maximum(counts, 1)[:, None])
    weights = present / np.maximum(present.sum(1, keepdims=True), 1)
    centred = means - np.einsum("...tdk,td->...tk", means, weights)[..., None, :]
    total: Floats = np.einsum("...tdk,td->...k", centred**2, weights)
    return total / max(1, int((present.sum(1) > 1).sum()))


def _net(centred: Floats, seen: Flags) -> Floats | None:
    """One template's. Noise in two different blocks is unrelated, so their product has none on average."""
    counts = seen.sum(0)
    if (kept := counts > 1).sum() < 2:
        return None
    products = centred.sum(0) ** 2 - (centred**2).sum(0)
    mean: Floats = (products[kept] / (counts * (counts - 1))[kept, None]).mean(0)
    return mean


def net(values: Floats, seen: Flags, weights: Floats, alpha: float) -> Net | None:
    """What endless samples of these descriptors and templates would give, with a jackknife interval.

    None if no template has three blocks to go on.
    """
    estimates, spreads, freedoms = [], [], []
    for own, flags in zip(values, seen, strict=True):
        own, flags = own[flags.sum(1) > 1], flags[flags.sum(1) > 1]
        means = (own * flags[..., None]).sum(1, keepdims=True) / flags.sum(1)[:, None, None]
        centred, n = (own - means) * flags[..., None], len(own)
        parts = [_net(np.delete(centred, block, 0), np.delete(flags, block, 0)) for block in range(n)]
        whole, known = _net(centred, flags), [part for part in parts if part is not None]
        if whole is not None and len(known) == n:
            estimates.append(whole @ weights)
            spreads.append((n - 1) * np.var(np.array(known) @ weights, axis=0))
            freedoms.append(n - 1)
    if not estimates:
        return None
    spread = np.sum(spreads, 0)
    # Satterthwaite's degrees of freedom.
    divisor = (np.array(spreads) ** 2 / np.array(freedoms)[:, None]).sum(0)
    freedom = np.divide(spread**2, divisor, out=np.ones_like(spread), where=divisor > 0)
    margin = stdtrit(freedom, 1 - alpha / 2) * np.sqrt(spread) / len(estimates)
    estimate = np.maximum(np.mean(estimates, 0), 0)
    return Net(estimate, np.maximum(estimate - margin, 0), estimate + margin)
