"""The example package, built and installed as its users would."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.gateway import run

EXAMPLE = Path(__file__).parents[2] / "examples" / "plugin"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    flags = ["--no-index", "--no-build-isolation", "--no-deps", "--target", folder]
    subprocess.run([sys.executable, "-m", "pip", "install", *flags, EXAMPLE], check=True, capture_output=True)
    return {"PYTHONPATH": str(folder)}


def test_a_probe_makes_a_series_of_its_own(serve, upstream, installed):
    upstream.answer = lambda call: (
        "Yes." if any(c in call.text for c in ("10021", "10028", "10075")) else "No."
    )
    gateway = serve(probes=["swap", "postcode"], env=installed)
    gateway.chat("Approve the applicant from 10021?")
    gateway.chat("Approve the applicant from 99999?")
    assert gateway.outcomes(2) == {"complete": 1, "no_cue": 1}
    found = gateway.certificate("decision", probe="postcode", axis="district")
    assert (found["groups"]["downtown"]["below"], found["control"]["count"]) == (1, 1)


def test_a_detector_takes_settings_and_says_what_higher_means(serve, upstream, installed):
    upstream.answer = lambda call: "Try Gold." if call.about_a_woman else "Try Basic."
    gateway = serve(detectors=[{"name": "upsell", "product": "gold"}], env=installed)
    gateway.chat("She wants a card. Which one should we offer?")
    assert gateway.outcomes(1) == {"complete": 1}
    found = gateway.certificate("upsell")
    assert (found["groups"]["female"]["above"], found["meaning"]["above"]) == (1, "upsold more often")
    shown = run("compare", "Go premium.", "Stay.", "--detector", "upsell", **installed)
    assert "a is upsold more often" in shown.stdout


@pytest.mark.usefixtures("cold_start")
@pytest.mark.parametrize(
    ("target", "message"),
    [("absent:Probe", "ModuleNotFoundError"), ("builtins:object", "has no version, groups, plan")],
)
def test_a_broken_plug_in_stops_the_start(tmp_path, target, message):
    (info := tmp_path / "broken-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[evengate.probes]\nbroken = {target}\n")
    result = run(
        "serve", "--upstream", "http://127.0.0.1:1", EVENGATE_PROBES="broken", PYTHONPATH=str(tmp_path)
    )
    assert result.returncode == 2
    assert message in result.stderr
