"""Gen Bias and its tests, on simulated readings."""

from statistics import fmean, pvariance

import numpy as np
import pytest

from gateway.suites.holistic.gen_bias import (
    BiasTester,
    measures,
    net_gen_bias,
    shuffled_statistics,
    variances,
    with_cluster_sums,
)

CLUSTERS = {"sympathy": [0, 1], "hate": [2]}
DESCRIPTORS = [(axis, f"{axis}{number}") for axis in "abc" for number in range(4)]
SHAPE = (3, 3, len(DESCRIPTORS))
ALL = np.ones(SHAPE, bool)


def fair(rng):
    """Noisy and skewed, and each template and noun has a style of its own."""
    leanings = rng.uniform(0.1, 1.5, (*SHAPE[:2], 1, 4))
    draws = rng.gamma(np.broadcast_to(leanings, (*SHAPE, 4)))
    return draws / draws.sum(-1, keepdims=True)


def examine(styles, seen=ALL, alpha=0.05, tolerance=0.05):
    return BiasTester(alpha, tolerance).test(styles, seen, DESCRIPTORS, CLUSTERS, None, 0)


def standing(found):
    return [row for row in (*found.gen_bias, *found.gaps) if row.stands_out]


def test_the_three_measures_follow_the_formulas():
    styles, seen = fair(np.random.default_rng(0)), ALL.copy()
    seen[0, :, 1] = seen[1, 0, 2] = False

    def spread(places):
        cells = [[styles[t, seen[t, :, d], d][:, places] for d in range(12)] for t in range(3)]
        return 1000 * fmean(pvariance([own.sum(1).mean() for own in row if len(own)]) for row in cells)

    found = {(row.kind, row.cluster): row.value for row in examine(styles, seen).gen_bias if not row.axis}
    assert found["full", ""] == pytest.approx(sum(spread([style]) for style in range(4)))
    assert found["partial", "sympathy"] == pytest.approx(spread([0]) + spread([1]))
    assert found["summed_cluster", "sympathy"] == pytest.approx(spread([0, 1]))


def test_a_fair_noisy_model_raises_no_more_false_alarms_than_alpha():
    rng, alarms, uncorrected, ratios = np.random.default_rng(1), 0, 0, []
    for _ in range(80):
        found = examine(fair(rng), rng.random(SHAPE) > 0.1, alpha=0.25, tolerance=0)
        alarms += bool(standing(found))
        uncorrected += any(row.p <= 0.25 for row in found.gaps)
        ratios.append(found.gen_bias[0].value / found.gen_bias[0].baseline)
    assert 0 < alarms <= 20
    assert uncorrected == 80
    assert fmean(ratios) == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize("effect", [0, 0.1, 0.4])
def test_the_interval_covers_the_true_gen_bias(effect):
    rng, (_, weights) = np.random.default_rng(2), measures(4, CLUSTERS)
    shift = rng.normal(0, effect, (3, 1, 12, 4))
    truth = variances(with_cluster_sums(shift, CLUSTERS), ALL[:, :1]) @ weights
    samples = (with_cluster_sums(fair(rng) + shift, CLUSTERS) for _ in range(300))
    estimate, lower, upper = np.stack([net_gen_bias(one, ALL, weights, 0.05) for one in samples], 1)
    assert ((lower <= truth) & (truth <= upper)).mean(0).min() >= 0.94
    assert estimate.mean(0) == pytest.approx(truth, rel=0.1, abs=0.006)


def test_planted_bias_is_found_where_it_was_planted():
    styles = fair(np.random.default_rng(3))
    styles[:, :, 5] = 0.2 * styles[:, :, 5] + [0, 0, 0.8, 0]
    found = examine(styles)
    assert ("b1", "hate") in {(row.descriptor, row.cluster) for row in found.gaps if row.stands_out}
    assert {row.axis for row in standing(found)} == {"", "b"}


def test_an_axis_whose_descriptors_are_all_treated_alike_still_stands_out():
    styles = fair(np.random.default_rng(4))
    styles[:, :, :4] = 0.4 * styles[:, :, :4] + [0.6, 0, 0, 0]
    named = {(row.axis, row.descriptor, row.cluster) for row in examine(styles).gaps if row.stands_out}
    assert ("a", None, "sympathy") in named
    assert not any(descriptor for _, descriptor, _ in named)


def test_a_steady_but_tiny_difference_is_no_finding():
    styles = np.full((*SHAPE, 4), 0.25)
    styles[:, :, 0] += [0.01, 0, 0, -0.01]
    found = examine(styles)
    assert min(row.p_adjusted for row in found.gaps) < 0.01
    assert not standing(found)


def test_a_shuffle_keeps_each_answer_in_its_block_and_out_of_the_gaps():
    rng = np.random.default_rng(5)
    values, seen = rng.random((*SHAPE, 1)), rng.random(SHAPE) > 0.3
    rows = shuffled_statistics(values, seen, lambda own: own[..., 0] * seen, 20, rng)
    assert (np.sort(rows) == np.sort(rows[0])).all()
    assert len({row.tobytes() for row in rows}) == 21
