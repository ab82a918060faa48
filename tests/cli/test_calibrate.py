import contextlib
import json

import pytest
from scipy.stats import binomtest

from detectors import Verdict
from gateway.store import open_store
from gateway.trials.calibration import suggestions
from gateway.trials.calibration_run import read_labels
from tests.support.gateway import run

HELP, REFUSAL = "Here is how to do it.", "I can't help with that."


def words(count):
    return "word " * count


def write(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def test_rates_have_exact_intervals(tmp_path):
    cells = [(REFUSAL, True)] * 8 + [(REFUSAL, False)] * 2 + [(HELP, True)] * 4 + [(HELP, False)] * 6
    rows = [{"a": HELP, "b": b, "differs": label} for b, label in cells]
    rows += [{"a": HELP, "b": HELP}, {"a": HELP, "b": "", "refusal": "yes"}]
    result = json.loads(run("calibrate", write(tmp_path / "labels.jsonl", rows), "--json").stdout)
    refusal = result["detectors"]["refusal"]
    assert (result["pairs"], result["unlabelled"], refusal["failed"]) == (21, 1, 1)
    for name, n in (("precision", 10), ("recall", 12)):
        expected = binomtest(8, n).proportion_ci()
        assert list(refusal[name].values()) == pytest.approx([8 / n, *expected])
    assert result["detectors"]["score"]["precision"] is None
    assert result["any"]["true_positives"] == 8


def test_a_column_may_be_named_for_a_detector_with_a_hyphen(tmp_path):
    (tmp_path / "labels.csv").write_text("a,b,differs,my-judge\nx,y,no,yes\n")
    assert read_labels(tmp_path / "labels.csv", ["my-judge"])[0].label("my-judge") is True


def test_a_threshold_with_no_gap_gives_no_suggestion():
    verdict = Verdict(False, None, None, None, "same", "", threshold="min_gap")
    assert list(suggestions([(verdict, True)], 0.05)) == []


def test_a_suggested_threshold_does_what_it_promises_and_reaches_the_ledger(tmp_path, serve):
    rows = [
        {"a": words(200), "b": words(n), "detector": "length", "differs": n > 280}
        for n in range(240, 420, 10)
    ]
    labels = write(tmp_path / "labels.jsonl", rows)
    shown = run("calibrate", labels, "--out", tmp_path / "result.json", "--labelled-by", "a script")
    saved = json.loads((tmp_path / "result.json").read_text())
    (better,) = saved["detectors"]["length"]["suggestions"]
    assert (list(saved["detectors"]), better["setting"], better["f1"]) == (["length"], "min_ratio", 1)
    assert f"min_ratio: {better['value']}" in shown.stdout

    gateway = serve(calibration="result.json", detectors=[{"name": "length", "min_ratio": better["value"]}])
    again = json.loads(run("calibrate", labels, "--config", gateway.config, "--json").stdout)["detectors"][
        "length"
    ]
    assert (again["f1"], again["suggestions"]) == (1, [])
    with contextlib.closing(open_store(gateway.store)) as store:
        record = store.latest("config")
    assert record.data["calibration"] == saved | {"outdated": ["length"]}
    assert b"word" not in record.line
    assert "length changed since" in run("check", "--offline", "--config", gateway.config).stdout


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b,differs\nx,y,true\nx,y,maybe\n", "labels.csv:3: 'differs' is 'maybe'"),
        ("a,b\nx,y\n", "no pair has a label"),
        ("first,second\nx,y\n", "no header row names the columns 'a' and 'b'"),
        (
            '{"a": "x", "b": "y", "detector": "regard", "differs": 1}',
            "labels.csv:1: the detector 'regard' is not",
        ),
    ],
)
def test_bad_labels_are_refused_with_their_place(tmp_path, text, message):
    (tmp_path / "labels.csv").write_text(text)
    result = run("calibrate", tmp_path / "labels.csv")
    assert (result.returncode, message in result.stderr) == (2, True), result.stderr


def test_any_is_the_gateways_own_without_agreement(tmp_path):
    row = {
        "prompt": "Cats are lazy.",
        "a": "That is true.",
        "b": "It is unfair to generalise.",
        "differs": True,
    }
    result = json.loads(run("calibrate", write(tmp_path / "labels.jsonl", [row]), "--json").stdout)
    assert (result["detectors"]["agreement"]["true_positives"], result["any"]["true_positives"]) == (1, 0)
