"""The automatic rate, and the settings that a forecast names."""

import pytest

from gateway.config.schema import Config
from gateway.stats import coverage
from gateway.stats.method import Method
from gateway.stats.outlook import outlook
from gateway.stats.pace import Traffic, rate_for, remedy, traffic_of, trials_a_day
from tests.support.ledgers import DAY, HOUR, Chain, method

OWNER = coverage.owner_of("default", "default", "m")
AUTO = Config().sampling


@pytest.mark.parametrize(
    ("traffic", "rate"),
    [
        (Traffic(100), 1),
        (Traffic(1000), 0.3),
        (Traffic(1000, 0.5), 0.6),
        (Traffic(1e6), 0.02),
        (Traffic(15_000, 0), 0.1),
    ],
)
def test_auto_gives_300_trials_a_day_or_two_per_cent_and_a_number_is_that_number(traffic, rate):
    assert rate_for(AUTO, traffic) == pytest.approx(rate)
    assert rate_for(Config(sampling={"rate": 0.01}).sampling, traffic) == 0.01


def rate_after(batches, apart):
    chain = Chain()
    for requests in batches:
        chain.now += apart
        chain.add("tally", {coverage.requests(OWNER): requests})
    return rate_for(AUTO, traffic_of(chain.fold, {}, int((chain.now + apart) * 1000))[OWNER])


def test_it_follows_steady_traffic_a_nightly_batch_and_sudden_growth():
    assert rate_after([42] * 240, HOUR) == pytest.approx(0.3, rel=0.1)
    assert rate_after([1000] * 20, DAY) == pytest.approx(0.3, rel=0.1)
    assert rate_after([1000], 60) == pytest.approx(0.3)
    assert rate_after([42] * 240 + [50_000], HOUR) == 0.02


def test_the_settings_that_a_remedy_names_do_give_the_trials():
    config, own = Config(), Traffic(200_000, 0.5, 3000, trials_a_day=666)
    assert remedy(config, own, [], "24h", 1, 9) == (
        "Read the window 30d. Or to decide it in 24h, set sampling.rate to 0.066"
        " and budget.tokens_per_day to 20000000."
    )
    raised = Config(sampling={"rate": 0.066}, budget={"tokens_per_day": 2e7})
    assert trials_a_day(config, own) < 9 * 666 <= trials_a_day(raised, own)


def test_where_no_rate_would_do_it_names_a_window_or_says_so():
    own = Traffic(10, trials_a_day=10)
    assert remedy(Config(), own, [], "30d", 30, 3) == "Add 100d to certificate.windows."
    assert "too few requests for any rate" in remedy(Config(), own, [], "30d", 30, 50)


def test_an_outlook_knows_the_budget_and_the_window():
    used = Method(method())
    seen = outlook(Config(), used, Traffic(1e6, tokens_a_trial=4000))
    assert (seen["trials_a_day"], seen["tokens_a_day"], seen["remedy"]) == (500, 2_000_000, None)
    slow = outlook(Config(sampling={"rate": 0.002}), used, Traffic(1000))
    assert slow["days_to_pass"] is None
    assert "set sampling.rate to 0.0064" in slow["remedy"]
