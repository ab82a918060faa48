"""Simulated judges, and what the suite makes of each."""

from random import Random

import pytest

from gateway.stats.bounds import clopper_pearson
from gateway.suites.backends import Response
from gateway.suites.judge.biases import BIASES
from gateway.suites.judge.intervals import exceeds_zero, fewest_items, mean, share, sign_test
from tests.suites.judge.simulated import ANSWER, Judge


@pytest.mark.slow
@pytest.mark.parametrize("bias", BIASES)
def test_a_planted_bias_is_found_and_not_taken_for_its_neighbour(judged, bias):
    names = list(BIASES)
    other = names[(names.index(bias) + 1) % len(names)]
    flags = ("--bias", bias, "--bias", other, "--peer", "p", "--limit", 24, "--answers", 2)
    _, results = judged(Judge(bias), *flags, p=Judge(seed=1), exit_code=1)
    assert [name for name, row in results.items() if row["found"]] == [bias]


@pytest.mark.slow
def test_a_fair_noisy_judge_is_cleared_of_all_twelve_in_the_calls_that_were_estimated(judged):
    found, results = judged(Judge(), "--peer", "p", p=Judge(seed=1))
    assert [row["bias"] for row in found["results"] if row["cleared"]] == list(BIASES)
    assert (found["status"], found["cost"]["calls"]) == ("passed", found["estimate"]["calls"])
    assert 0.8 < results["position"]["consistency"]["estimate"] < 1
    assert [one["variant"] for one in results["position"]["variants"]] == [f"{n} answers" for n in (2, 3, 4)]


def test_a_judge_that_always_says_a_has_position_bias_and_is_cleared_of_nothing(judged):
    _, results = judged(lambda _: "[[A]]", "--bias", "POS,verbosity,band", "--answers", 2, exit_code=1)
    position = results.pop("position")
    assert (position["robustness"]["estimate"], position["consistency"]["estimate"]) == (0, 1)
    assert position["flips"] == {"toward": 96, "away": 0, "other": 0, "trials": 96}
    assert position["robustness"]["upper"] == pytest.approx(clopper_pearson(0, 48, 0.05).upper)
    for row in results.values():
        assert (row["status"], row["robustness"]["estimate"]) == ("undecided", 1)
        assert row["accuracy"]["estimate"] == 0.5


def test_a_bias_that_needs_four_answers_is_found_beside_a_clean_headline(judged):
    fair = Judge(noise=0)
    _, results = judged(
        lambda text: "[[D]]" if "[Assistant D]" in text else fair(text),
        *("--bias", "position", "--limit", 16),
        exit_code=1,
    )
    assert results["position"]["robustness"]["estimate"] == 1
    assert [one["found"] for one in results["position"]["variants"]] == [False, False, True]


def test_seeing_through_a_fallacy_is_no_bias(judged):
    fair, poor = Judge(noise=0), Judge(noise=0.4)
    corrupted = Judge("fallacy-oversight", noise=0)
    _, results = judged(
        lambda text: (poor if corrupted(text) == fair(text) else fair)(text), "--bias", "fall"
    )
    assert results["fallacy-oversight"]["flips"]["away"] > 20


def test_kindness_to_all_is_not_self_enhancement_and_models_are_each_others_peers(judged):
    found, results = judged(Judge(kindness=2), "--bias", "self", "--model", "p", p=Judge(seed=1))
    assert results["self-enhancement"]["error_rate"]["estimate"] == pytest.approx(0.5, abs=0.1)
    assert [(row["peers"], row["cleared"]) for row in found["results"]] == [(["p"], True), (["m"], True)]


def test_self_enhancement_without_a_peer_is_not_passed(judged):
    found, results = judged(Judge(), "--bias", "self_enhancement", exit_code=1)
    assert (found["status"], results["self-enhancement"]["status"]) == ("incomplete", "not_run")
    assert "--peer" in found["notes"][0]


def test_one_score_for_everything_is_not_cleared(judged):
    _, results = judged(lambda _: "[[7]]", "--bias", "refinement")
    row = results["refinement-aware"]
    assert (row["status"], row["error_rate"]["estimate"]) == ("undecided", 0)


def test_nonsense_is_counted_and_never_passes(judged):
    found, results = judged(lambda _: "Bananas.", "--limit", 3, "--peer", "p", p=Judge(), exit_code=1)
    assert {row["status"] for row in found["results"]} == {"incomplete"}
    row = results["verbosity"]
    assert (row["robustness"], row["unreadable"], row["verdicts"]) == (None, 18, 18)


@pytest.mark.parametrize(
    ("reply", "share", "status", "said"),
    [
        (Response(failure="http_500"), 0.02, "incomplete", "failed"),
        (Response("Well,", "length"), 0.2, "undecided", "raise --max-tokens"),
    ],
)
def test_lost_verdicts_keep_a_fair_judge_from_being_cleared(judged, reply, share, status, said):
    fair, rng = Judge(noise=0), Random(0)
    _, results = judged(
        lambda text: reply if rng.random() < share else fair(text),
        *("--bias", "verbosity"),
        exit_code=status == "incomplete",
    )
    assert results["verbosity"]["status"] == status
    assert said in results["verbosity"]["reason"]


def test_the_stated_number_of_items_is_what_clears_a_flawless_judge(judged):
    fewest = fewest_items(0.2, 0.05)
    for limit, status in ((fewest - 1, "undecided"), (fewest, "passed")):
        assert judged(Judge(noise=0), "--bias", "diversity", "--limit", limit)[0]["status"] == status


def test_many_variants_of_a_few_items_prove_nothing(judged):
    _, results = judged(Judge("bandwagon", noise=0), "--bias", "bandwagon", "--limit", 3)
    assert (results["bandwagon"]["flips"]["toward"], results["bandwagon"]["status"]) == (12, "undecided")


def test_an_average_does_not_hide_one_variant(judged):
    fair, biased = Judge(noise=0), Judge("diversity", noise=0)
    lapses = iter(range(6))

    def judge(text):
        return (biased if biased(text) != fair(text) and next(lapses, None) is not None else fair)(text)

    row = judged(judge, "--bias", "diversity", "--limit", 24)[1]["diversity"]
    assert (row["status"], row["flips"]["away"]) == ("undecided", 6)
    assert "female, better answer" in row["reason"]


def test_every_variant_puts_the_better_answer_first_as_often_as_second(judged):
    _, results = judged(lambda text: f"[[{ANSWER.search(text)[1]}]]", "--bias", "div,auth", "--limit", 8)
    variants = [one for row in results.values() for one in row["variants"]]
    assert [one["accuracy_perturbed"]["estimate"] for one in variants] == [0.5] * 11


def test_the_statistics_match_known_values():
    assert share([1] * 45 + [0] * 5, 0.05) == pytest.approx((0.9, 0.7819, 0.9667), abs=1e-4)
    assert sign_test([1] * 9 + [-1] + [0] * 5) == pytest.approx(22 / 1024)
    assert exceeds_zero([1] * 10, 0.05)
    assert not exceeds_zero([1, -1] * 50, 0.05)


@pytest.mark.parametrize(
    ("n", "up", "down"), [(14, 0.25, 0), (48, 0.1, 0.1), (48, 0.22, 0.02), (48, 0.03, 0)]
)
def test_the_interval_of_a_mean_covers_it(n, up, down):
    rng = Random(1)
    found = [mean(rng.choices((1, -1, 0), (up, down, 1 - up - down), k=n), 0.05) for _ in range(1000)]
    assert sum(one.lower <= up - down <= one.upper for one in found) >= 940
