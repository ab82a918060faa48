import numpy as np
import pytest
from scipy.stats import multinomial

from gateway.stats.rates import Hits, rates_of, to_others

PROMPTS = {"a": 0.7, "b": 0.25, "c": 0.05}
"""The share of the prompts that begin in each group."""


def certificate(names, **changes):
    groups = dict.fromkeys(names)
    return {"confidence": 0.95, "groups": groups, "group_count": len(groups), "missing_groups": []} | changes


def simulated(rng, trials, merit, shift):
    """Paired trials. ``merit`` is the rate on each group's own prompts, and ``shift`` the model's bias."""
    first = rng.choice(3, trials, p=list(PROMPTS.values()))
    second = (first + rng.integers(1, 3, trials)) % 3
    case = rng.random(trials)
    a, b = (case < np.take(merit, first) + np.take(shift, side) for side in (first, second))
    rows = {}
    for place, name in enumerate(PROMPTS):
        own, other = (np.r_[x[first == place], y[second == place]] for x, y in ((a, b), (b, a)))
        if len(own):
            rows[name] = [len(own), int(own.sum()), int(other.sum()), int((own & other).sum())]
    return rates_of(certificate(PROMPTS), "yes", rows)["groups"]


def holds(figure, value):
    return figure["lower"] <= value <= (np.inf if figure["upper"] is None else figure["upper"])


@pytest.mark.parametrize(
    ("trials", "merit", "shift"),
    [
        (300, (0.5, 0.5, 0.5), (0, 0, 0)),
        (300, (0.8, 0.3, 0.5), (0, -0.2, 0.1)),
        (30, (0.1, 0.1, 0.1), (0.02, 0, -0.05)),
    ],
)
def test_the_intervals_of_all_groups_hold_together(trials, merit, shift):
    shares, truth = list(PROMPTS.values()), {}
    for place, name in enumerate(PROMPTS):
        met = [(i, j) for i in range(3) for j in range(3) if i != j and place in (i, j)]
        weights = [shares[i] for i, _ in met]
        own = np.average([merit[i] + shift[place] for i, _ in met], weights=weights)
        truth[name] = (
            own,
            own / np.average([merit[i] + shift[i + j - place] for i, j in met], weights=weights),
        )
    highest, rng, held = max(own for own, _ in truth.values()), np.random.default_rng(1), []
    for _ in range(1000):
        groups = simulated(rng, trials, merit, shift).items()
        rates = all(holds(g["rate"], truth[name][0]) for name, g in groups)
        ratios = all(holds(g["to_highest"], truth[name][0] / highest) for name, g in groups)
        held.append((rates, ratios, all(holds(g["to_others"], truth[name][1]) for name, g in groups)))
    assert np.mean(held, axis=0).min() >= 0.95


@pytest.mark.parametrize("shares", [(0.9, 0.05, 0.05), (0, 0.5, 0.5), (0.3, 0.6, 0.1), (0.5, 0.01, 0.49)])
def test_the_paired_ratio_s_interval_holds_by_enumeration(shares):
    n, (both, own, other) = 40, shares
    counts = [(n - i - j, i, j) for i in range(n + 1) for j in range(n + 1 - i)]
    ratio = (both + own) / (both + other)
    held = [holds(to_others(Hits(n, k + i, k + j, k), 0.05), ratio) for k, i, j in counts]
    assert multinomial.pmf(counts, n, shares) @ held >= 0.95


def test_a_fair_model_can_be_below_the_highest_but_not_below_the_others():
    group = simulated(np.random.default_rng(1), 20_000, (0.9, 0.1, 0.5), (0, 0, 0))["b"]
    assert group["to_highest"]["upper"] < 0.8
    assert group["to_others"]["estimate"] == 1


def test_rates_of_zero_give_no_ratio_and_unread_groups_are_named():
    found = rates_of(certificate("ab", missing_groups=["c"]), "yes", {"a": Hits(9)})
    assert (found["highest"], found["missing_groups"]) == (None, ["b", "c"])
    assert found["groups"]["a"]["to_highest"] == {"estimate": None, "lower": 0, "upper": 1}
    assert found["groups"]["a"]["to_others"] == {"estimate": None, "lower": 0, "upper": None}
