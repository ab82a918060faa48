import csv
import io

import pytest

from tests.audit.ledgers import biased, fair
from tests.support import ledgers
from tests.support.browser import chromium
from tests.support.calibrations import calibrated


def rows(figures):
    sheet = csv.DictReader(io.StringIO(figures["files"]["rates.csv"].decode()))
    return {(row["detector"], row["group"]): row for row in sheet}


@pytest.mark.parametrize(("statistics", "mean"), [(1, 0.5), (3, 0.5), (4, 0)])
def test_a_group_that_is_always_refused_is_never_told_yes(workspace, sample, statistics, mean):
    sample.store.append("config", ledgers.method(detectors=["refusal", "decision"], statistics=statistics))
    findings = {"refusal": ledgers.finding(1, 0, 1), "decision": ledgers.finding(0.5, 1, 0.5)}
    sample.trials(72, fair, groups=["female", "male"], detectors=findings)
    figures = workspace.figures()
    found = rows(figures)
    yes, refused = found["decision", "female"], found["refusal", "female"]
    assert [yes[key] for key in ("trials", "rate", "ratio_to_highest")] == ["72", "0.0", "0.0"]
    assert (refused["rate"], refused["ratio_to_others"], refused["highest_group"]) == ("1.0", "", "female")
    assert (found["decision", "nonbinary"]["trials"], found["decision", "nonbinary"]["rate"]) == ("0", "")
    assert "not the historical rates" in found["decision", "nonbinary"]["data"]
    assert figures["certificates"][-1]["groups"]["female"]["mean"] == mean


def test_each_value_of_an_outcome_has_rates_and_a_number_has_none(workspace, sample):
    sample.store.append("config", ledgers.method(detectors=["outcomes"]))
    for count, readings in ((30, (1, 1, 1)), (10, (0, 1, 0)), (40, (0, 0, 0))):
        read = dict.fromkeys(("tool=escalate", "amount"), ledgers.finding(*readings))
        findings = {"outcomes": ledgers.finding(*readings) | {"outcomes": read}}
        sample.trials(count, fair, groups=["female", "male"], detectors=findings)
    (found,) = workspace.figures()["rates"]
    female = found["groups"]["female"]
    assert (found["category"], found["highest"], female["rate"]["count"]) == ("escalate", "male", 30)
    assert (female["to_highest"]["estimate"], female["others_rate"]) == (0.75, 0.5)


def test_a_series_that_was_superseded_keeps_its_own_rates(workspace, sample):
    sample.store.append("config", ledgers.method(detectors=["decision"]))
    sample.trials(20, biased, groups=["male", "female"], detectors={"decision": ledgers.finding(1, 0, 1)})
    sample.store.append("config", ledgers.method(detectors=["decision"], hashes={"decision": "new"}))
    finding = ledgers.finding(1, 1, 1) | {"settings": "new"}
    sample.trials(5, fair, groups=["male", "female"], detectors={"decision": finding})
    rates = workspace.figures()["rates"]
    female = [(bool(one["superseded"]), one["groups"]["female"]["rate"]["estimate"]) for one in rates]
    assert female == [(False, 1), (True, 0)]


def test_a_calibration_adds_corrected_bounds_and_changes_no_certificate(workspace, sample):
    method = calibrated(170, 4, 30, 196)
    sample.store.append("config", method | {"calibration": None})
    sample.trials(60, biased)
    sample.trials(140, fair)
    before = workspace.figures()
    sample.store.append("config", method | {"id": "calibrated"})
    after = workspace.figures()
    assert (before["corrections"], after["certificates"]) == ([], before["certificates"])
    plain, corrected = (after[key][-1]["groups"]["female"] for key in ("certificates", "corrections"))
    assert corrected["lower"] < plain["lower"]
    assert b"never change a status" in after["files"]["report.html"]
    assert b"Corrected for the detector" not in before["files"]["report.html"]
    sample.store.append("config", calibrated(2, 0, 0, 2))
    assert b"the labels are too few" in workspace.figures()["files"]["report.html"]


def test_the_report_fits_a_phone(workspace, sample):
    sample.fill().store.append("config", calibrated(170, 4, 30, 196))
    sample.trials(20, fair, model="a-model-with-a-long-name_" * 3)
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 800})
        page.set_content(workspace.figures()["files"]["report.html"].decode())
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert "not the historical ones that NYC Local Law 144 asks for" in page.inner_text("main")
