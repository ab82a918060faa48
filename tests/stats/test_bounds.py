import random
from itertools import product

import numpy as np
import pytest
from scipy.special import gammaln, xlogy
from scipy.stats import binom, binomtest

from gateway.stats.bounds import clopper_pearson, difference, subtracted_difference


@pytest.mark.parametrize(
    ("k", "expected"),
    [
        (0, (0, 0.0711)),
        (25, (0.3553, 0.6447)),
        (45, (0.7819, 0.9667)),
        (49, (0.8935, 0.9995)),
        (50, (0.9289, 1)),
    ],
)
def test_published_check_values(k, expected):
    assert clopper_pearson(k, 50, 0.05) == pytest.approx(expected, abs=5e-5)


def test_agrees_with_the_inverted_binomial_test():
    rng = random.Random(1)
    for _ in range(100):
        n = rng.choice([1, 7, 400, 1_000_000])
        k, alpha = rng.randint(0, n), rng.choice([0.2, 0.05, 0.001])
        exact = binomtest(k, n).proportion_ci(1 - alpha, "exact")
        assert clopper_pearson(k, n, alpha) == pytest.approx(tuple(exact), abs=1e-9)


@pytest.mark.parametrize("n", [1, 10, 50, 200])
def test_coverage_is_at_least_the_confidence_for_every_true_share(n):
    intervals = np.array([clopper_pearson(k, n, 0.05) for k in range(n + 1)])
    for p in np.linspace(0.001, 0.999, 200):
        covering = (intervals[:, 0] <= p) & (p <= intervals[:, 1])
        assert binom.pmf(np.arange(n + 1), n, p)[covering].sum() >= 0.95


@pytest.mark.parametrize("alpha", [0.5, 0.05, 0.05 / 6])
@pytest.mark.parametrize("n", [1, 5, 20, 60, 120])
def test_each_end_of_a_difference_misses_at_most_half_of_alpha_by_exact_enumeration(n, alpha):
    counts = np.array([(b, c, n - b - c) for b in range(n + 1) for c in range(n + 1 - b)])
    lower, upper = np.array([difference(int(b), int(c), n, alpha) for b, c, _ in counts]).T
    ways = gammaln(n + 1) - gammaln(counts + 1).sum(axis=1)
    shares = [0, 0.002, 0.01, 0.03, *np.linspace(0.05, 1, 20)]
    for plus, minus in product(shares, shares):
        if plus + minus <= 1:
            chances = np.exp(ways + xlogy(counts, [plus, minus, max(0, 1 - plus - minus)]).sum(axis=1))
            gap = plus - minus
            assert max(chances[lower > gap].sum(), chances[upper < gap].sum()) <= alpha / 2


def test_a_noisy_model_passes_a_quarter_sooner_than_by_subtraction():
    assert difference(100, 100, 800, 0.025).upper < 0.05 < subtracted_difference(135, 135, 1080, 0.025).upper


def test_unknown_trials_widen_the_interval_to_cover_every_way_they_could_have_gone():
    worst = difference(10, 5, 100, 0.05, unknown=4)
    for plus in range(5):
        for minus in range(5 - plus):
            lower, upper = difference(10 + plus, 5 + minus, 104, 0.05)
            assert worst.lower <= lower < upper <= worst.upper
