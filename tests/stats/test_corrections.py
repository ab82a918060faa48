import numpy as np
import pytest

from gateway.stats.contribution import Totals
from gateway.stats.corrections import correction_of
from gateway.stats.method import STATISTICS, Method
from tests.support import ledgers
from tests.support.calibrations import calibrated

GOOD = (180, 10, 20, 190)
TOTALS = Totals(1000, 0, 300, 100, 250, 50)


def corrected(*methods, totals=TOTALS, detector="decision", groups=None):
    found = {"detector": detector, "confidence": 0.95, "statistics": STATISTICS, "group_count": 1}
    return correction_of(found | {"groups": groups or {}}, totals, [*map(Method, methods)])


@pytest.mark.parametrize(
    ("labels", "recall", "noise", "abstains"),
    [(60, 0.8, 0.1, 0), (2000, 0.6, 0.05, 0), (2000, 0.9, 0.1, 0.4)],
)
def test_corrected_bounds_hold_where_plain_ones_miss(labels, recall, noise, abstains):
    rng, n, held = np.random.default_rng(1), 4000, []
    truth = {"unbiased": 0.6, "control": 0.9, "excess": 0.3, "gap": -0.3}
    for _ in range(150):
        signs, control = rng.choice([1, -1, 0], n, p=[0.05, 0.35, 0.6]), rng.random(n) < 0.1
        a, b = (rng.random(n) < np.where(differs, recall, noise) for differs in (signs != 0, control))
        seen = a * np.where(signs != 0, signs, rng.choice([1, -1], n))
        totals = Totals(n, 0, *(int(x.sum()) for x in (a, b, a & ~b, b & ~a)))
        group = {"trials": n, "above": int((seen > 0).sum()), "below": int((seen < 0).sum())}
        read = rng.binomial(labels, 1 - abstains, 2)
        flagged = rng.binomial(read, (recall, noise))
        method = calibrated(*map(int, (*flagged, *(labels - flagged), 2 * labels - read.sum())))
        found = corrected(method, totals=totals, groups={"g": group})
        found["gap"] = found["groups"]["g"]
        held.append([found[name]["lower"] <= value <= found[name]["upper"] for name, value in truth.items()])
    assert np.mean(held, axis=0).min() >= 0.95
    assert abs((totals.flagged - totals.control_flagged) / n - truth["excess"]) > 0.04


def test_fewer_labels_give_wider_bounds():
    few, many = (corrected(calibrated(*(times * n for n in GOOD)))["excess"] for times in (1, 100))
    assert few["lower"] < many["lower"] < 0.2 / 0.85 < many["upper"] < few["upper"]


@pytest.mark.parametrize(
    ("methods", "obstacle"),
    [
        ([calibrated(3, 0, 0, 3)], "too_few_labels"),
        ([calibrated(0, 5, 0, 500)], "too_few_labels"),
        ([calibrated(100, 100, 100, 100)], "no_better_than_chance"),
        ([calibrated(900, 400, 100, 600)], "at_odds"),
        ([calibrated(*GOOD, version="2")], "other_settings"),
        ([calibrated(*GOOD, version="0"), calibrated(*GOOD)], "other_settings"),
    ],
)
@pytest.mark.parametrize("detector", ["decision", "any"])
def test_a_calibration_that_tells_nothing_gives_no_bounds(methods, obstacle, detector):
    assert corrected(*methods, detector=detector) == {"obstacle": obstacle}


def test_any_is_corrected_only_for_the_same_detectors():
    def obstacle(running, measured, detector="any"):
        calibration = calibrated(*GOOD, detectors=measured)["calibration"]
        method = calibrated(*GOOD, detectors=running) | {"calibration": calibration}
        return corrected(method, detector=detector)["obstacle"]

    assert obstacle(["decision", "content"], ["decision", "agreement"]) is None
    assert obstacle(["decision"], ["decision", "length"]) == "other_settings"
    assert obstacle(["decision", "length"], ["decision"]) == "other_settings"
    assert obstacle(["decision", "length"], ["decision"], "length") == "not_calibrated"


def test_what_no_calibration_measures_has_no_correction():
    method = calibrated(*GOOD, detectors=["outcomes", "content"])
    assert [corrected(method, detector=name) for name in ("tool=escalate", "content")] == [None, None]
    assert corrected(ledgers.method()) is None
