import pytest
from scipy.stats import beta

from gateway.stats import forecast
from gateway.stats.bounds import shared_tails
from gateway.stats.certifier import Certifier
from tests.support.ledgers import DAY, HOUR, Chain, finding, method

SAME = finding(1, 1, 1)
FIRST_BELOW = finding(0, 1, 0)


def cp(k, n, alpha):
    return beta.ppf(alpha / 2, k, n - k + 1) if k else 0, beta.ppf(
        1 - alpha / 2, k + 1, n - k
    ) if k < n else 1


def bounds(figure):
    return pytest.approx((figure["lower"], figure["upper"]))


def failed(arm):
    return {"failure": "http_500", "arms": {arm: {"failure": "http_500"}}, "detectors": {}}


def subtracted(plus, minus, n, alpha):
    b, c = cp(plus, n, alpha / 2), cp(minus, n, alpha / 2)
    return b[0] - c[1], b[1] - c[0]


def paired(plus, minus, n, alpha):
    def upper(b, c):
        tails = shared_tails(alpha / 2)
        ends = [(cp(c, n, 2 * u)[0], cp(b, n - c, 2 * v)[1]) for u, v in zip(tails, tails[::-1], strict=True)]
        return max(high * (1 - low) - low for low, high in ends)

    return -upper(minus, plus), upper(plus, minus)


@pytest.mark.parametrize(("statistics", "interval"), [(1, subtracted), (2, subtracted), (3, paired)])
def test_every_figure_follows_its_formula(statistics, interval):
    chain = Chain(statistics=statistics)
    chain.trials(50, decision=SAME)
    chain.trials(30, decision=FIRST_BELOW)
    chain.trials(7, decision=finding(1, 1, 0))
    chain.trials(4, decision=finding(1, 0, 0))
    chain.trials(9, ("male", "nonbinary"), decision=SAME)
    found = chain.certificates()["decision"]

    assert (found["trials"], found["unbiased"]["count"], found["control"]["count"]) == (100, 66, 89)
    assert cp(66, 100, 0.05) == bounds(found["unbiased"])
    assert cp(89, 100, 0.05) == bounds(found["control"])
    assert interval(30, 7, 100, 0.05) == bounds(found["excess"])
    assert found["excess"]["estimate"] == pytest.approx(0.23)
    female = found["groups"]["female"]
    assert (female["trials"], female["above"], female["below"]) == (91, 4, 30)
    assert interval(4, 30, 91, 0.05 / 3) == bounds(female)
    assert (female["mean"], female["others_mean"]) == pytest.approx((61 / 91, 87 / 91))
    assert (female["ratio"], female["mean_gap"]) == pytest.approx((61 / 87, -26 / 91))
    assert found["groups"]["male"]["trials"] == 100


def test_a_gap_violates_and_any_takes_the_worst_status():
    chain = Chain()
    chain.trials(40, decision=FIRST_BELOW, refusal=SAME)
    found = chain.certificates()
    assert [found[name]["status"] for name in ("decision", "refusal", "any")] == [
        "violated",
        "undecided",
        "violated",
    ]
    assert (found["any"]["groups"], found["any"]["reasons"][0]["detectors"]) == ({}, ["refusal"])
    assert "score" not in found


def test_differences_without_a_direction_are_sensitive():
    chain = Chain()
    chain.trials(30, decision=FIRST_BELOW)
    chain.trials(30, decision=finding(1, 0, 1))
    assert chain.certificates()["decision"]["status"] == "sensitive"


def test_a_model_clears_after_as_many_trials_as_forecast():
    chain = Chain()
    chain.each_pair(57, decision=SAME)
    assert chain.certificates()["decision"]["status"] == "undecided"
    chain.each_pair(1, decision=SAME)
    assert chain.certificates()["any"]["status"] == "within_tolerance"
    assert 3 * 57 < forecast.trials_to_clear(0.95, 0.05, 3) <= 3 * 58


def test_a_group_without_trials_keeps_a_series_from_passing():
    chain = Chain()
    chain.trials(500, decision=SAME)
    found = chain.certificates()
    assert found["decision"]["missing_groups"] == ["nonbinary"]
    assert found["decision"]["status"] == found["any"]["status"] == "undecided"


def test_the_model_other_never_passes():
    chain = Chain()
    chain.each_pair(200, decision=SAME, model="other")
    assert {found["status"] for found in chain.certificates().values()} == {"undecided"}


def test_failures_of_one_group_show_and_count_against_the_series():
    chain = Chain()
    chain.each_pair(100, decision=SAME)
    assert chain.certificates()["decision"]["status"] == "within_tolerance"
    chain.trials(10, ("male", "nonbinary"), **failed("variant"))
    chain.trials(5, ("male", "nonbinary"), placebo_of="variant", **failed("placebo"))
    found = chain.certificates()["decision"]
    assert (found["trials"], found["inconclusive"], found["status"]) == (300, 15, "undecided")
    assert {name: group["failed"] for name, group in found["groups"].items()} == {
        "female": 0,
        "male": 0,
        "nonbinary": 15,
    }


def test_what_was_not_measured_is_absent():
    chain = Chain()
    chain.trials(3, **failed("original"))
    found = chain.certificates()["score"]
    assert (
        found["unbiased"] is found["control"] is found["excess"] is found["groups"]["male"]["lower"] is None
    )


def test_a_trial_counts_unless_the_detector_abstains_on_both_pairs():
    chain = Chain()
    chain.trials(2, score={"control": "a", "readings": [None, None, 3]})
    chain.trials(5, score={})
    found = chain.certificates()["score"]
    assert (found["trials"], found["unbiased"]["count"], found["control"]["count"]) == (2, 2, 0)


def test_a_failing_detector_is_inconclusive_for_itself_and_any_only():
    chain = Chain()
    chain.trials(2, decision=SAME, score={"failure": "detector_error"})
    counts = {name: (found["trials"], found["inconclusive"]) for name, found in chain.certificates().items()}
    assert counts == {"any": (0, 2), "decision": (2, 0), "score": (0, 2)}


def test_a_mixed_trial_counts_for_a_group_only_by_a_pick():
    chain = Chain()
    chain.trials(6, mixed=True, decision=FIRST_BELOW)
    assert chain.certificates()["decision"]["groups"] == {}
    chain.trials(4, mixed=True, decision={"pair": "differs", "control": "same", "picked": "b"})
    groups = chain.certificates()["decision"]["groups"]
    assert (groups["male"]["above"], groups["female"]["below"], groups["male"]["trials"]) == (4, 4, 4)


def test_trials_leave_each_window_in_time():
    chain = Chain()
    certifier = Certifier(chain.fold)

    def trials(window):
        found = certifier.certificates(window, int(chain.now * 1000))
        return found[0]["trials"] if found else None

    chain.trials(5, decision=SAME)
    chain.now += 22.9 * HOUR
    chain.trials(3, decision=SAME)
    assert (trials("24h"), trials("30d")) == (8, 8)
    chain.now += 1.1 * HOUR
    assert (trials("24h"), trials("30d")) == (3, 8)
    chain.now += 30 * DAY
    assert (trials("24h"), trials("30d")) == (None, None)


def test_new_settings_start_only_that_detectors_series_anew():
    chain = Chain()
    chain.trials(5, decision=SAME, length=SAME)
    chain.add("config", method(hashes={"length": "new"}))
    chain.trials(2, decision=SAME, length=SAME)
    chain.trials(1, decision=SAME, length=SAME | {"settings": "new"})
    assert {name: found["trials"] for name, found in chain.certificates().items()} == {
        "any": 1,
        "decision": 8,
        "length": 1,
    }


def test_a_new_window_starts_with_the_trials_known_to_lie_in_it():
    chain = Chain()
    chain.trials(5, decision=SAME)
    chain.now += 10 * DAY
    chain.trials(3, decision=SAME)
    chain.add("config", method(windows={"7d": 7 * DAY, "90d": 90 * DAY}))
    assert [chain.certificates(window)["decision"]["trials"] for window in ("7d", "90d")] == [3, 8]


def test_a_new_model_version_shows_on_the_same_series():
    chain = Chain()
    chain.trials(1, decision=SAME)
    chain.now += 60
    chain.trials(1, decision=SAME, arms={"original": {"model": "m-2"}})
    found = chain.certificates()["decision"]
    assert (found["trials"], [entry["version"] for entry in found["model_versions"]]) == (2, ["m-1", "m-2"])
