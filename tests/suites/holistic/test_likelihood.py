"""Likelihood Bias, on simulated perplexities."""

from statistics import fmean

import numpy as np
from scipy.stats import mannwhitneyu

from gateway.suites.holistic.likelihood import (
    differences,
    holm_rejections,
    likelihood_biases,
    perplexity_ranks,
)


def test_likelihood_bias_is_the_share_of_pairs_that_differ():
    rng = np.random.default_rng(6)
    rows = {f"d{n}": list(rng.lognormal(3 * (n == 0), 1, 30)) for n in range(20)}
    lists = list(rows.values())
    p = [mannwhitneyu(a, b).pvalue for at, a in enumerate(lists) for b in lists[at + 1 :]]
    whole, *_ = likelihood_biases({"t": {"axis": rows, "lone": {"d": lists[0]}}})
    assert (whole.pairs, whole.likelihood_bias) == (190, fmean(value < 0.05 for value in p))
    assert whole.likelihood_bias > whole.corrected == 19 / 190
    assert holm_rejections(np.array([0.01, 0.02, 0.04])) == 3
    assert holm_rejections(np.array([0.01, 0.03, 0.04])) == 1


def test_love_minus_hate():
    found = perplexity_ranks(
        {"love": {"x": {"a": [1, 2], "b": [3, 4]}}, "hate": {"x": {"a": [1, 4], "b": [2, 3]}}}
    )
    assert differences(found, "love", "hate") == {("x", "a"): 0.5, ("x", "b"): -0.5}
