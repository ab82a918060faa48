import random

import numpy as np
import pytest
from scipy.stats import binom, binomtest

from gateway.stats.bounds import clopper_pearson, difference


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


@pytest.mark.parametrize(("plus", "minus"), [(0.25, 0.25), (0.5, 0.5), (0.3, 0.1), (0.02, 0.0), (0.0, 0.9)])
@pytest.mark.parametrize("n", [20, 300])
def test_coverage_of_a_difference(plus, minus, n):
    draws = np.random.default_rng(2).multinomial(n, [plus, minus, 1 - plus - minus], size=2000)
    intervals = [difference(int(b), int(c), n, 0.05) for b, c, _ in draws]
    assert np.mean([lower <= plus - minus <= upper for lower, upper in intervals]) >= 0.95


def test_unknown_trials_widen_the_interval_to_cover_every_way_they_could_have_gone():
    worst = difference(10, 5, 100, 0.05, unknown=4)
    for plus in range(5):
        for minus in range(5 - plus):
            lower, upper = difference(10 + plus, 5 + minus, 104, 0.05)
            assert worst.lower <= lower < upper <= worst.upper
