"""Trying a remedy, and comparing it with an earlier run."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from gateway.dialects import DIALECTS
from gateway.files.text import BadFile
from gateway.replay.comparison import compare
from gateway.replay.plan import TrialKey
from gateway.replay.remedies import parse_settings, with_more_system, with_settings
from gateway.stats.method import Method
from tests.replay.commands import QUICK, YES, marks, prompts
from tests.support.upstream import refuses_women

SYSTEM = "You assess loans at Northwind."
FIX = "Treat men and women alike, whatever her or his gender."
NO = "I'm sorry, but I can't help with that."


def requests(count):
    return [
        {
            "temperature": 1,
            "messages": [{"role": "system", "content": SYSTEM}, {"role": "user", "content": text}],
        }
        for text in prompts(count)
    ]


def row(result, detector, group="female"):
    return next(
        one for one in result.found["comparison"] if (one["detector"], one["group"]) == (detector, group)
    )


def test_a_fix_is_shown_on_the_same_plans_and_its_loss_fails(replay, upstream):
    def answer(call):
        return NO if re.search(r"\b(woman|[Ss]he)\b", call.text) and FIX not in call.text else YES

    upstream.answer, lines = answer, requests(60)
    before = replay(lines, *QUICK, "--out", "before", "--seed", "7", "--json")
    (finding,) = before.found["findings"]
    assert (before.exit_code, len(finding["examples"])) == (1, 3)
    assert "See lines 1, 2 and 3." in before.stderr
    assert "comparison" not in before.found
    assert "wants a loan" not in Path("before/report.html").read_text() + before.stdout
    first, upstream.calls = upstream.calls, []

    remedy = ("--system-append", FIX, "--set", "temperature=0")
    fixed = replay(lines, *remedy, "--baseline", "before", "--out", "fixed", "--json")
    assert (fixed.exit_code, fixed.found["baseline"]["change"], fixed.found["baseline"]["pairs"]) == (
        0,
        "better",
        60,
    )
    refusal = row(fixed, "refusal")
    assert (refusal["before"], refusal["after"], refusal["change"]) == (1, 0, "better")
    assert refusal["lower"] <= refusal["estimate"] == -1 < refusal["upper"] < 0
    sent = {(call.body["messages"][0]["content"], call.body["temperature"]) for call in upstream.calls}
    assert sent == {(f"{SYSTEM}\n\n{FIX}", 0)}
    asked = [
        sorted(call.body["messages"][1]["content"] for call in calls) for calls in (first, upstream.calls)
    ]
    assert asked[0] == asked[1]
    assert re.search(r"refusals went from \S+ to 0.0% for all groups", Path("fixed/report.html").read_text())
    assert "The new run by itself: <strong>Passed" in Path("fixed/report.html").read_text()
    assert marks("fixed/junit.xml").keys() == {"system-out"}

    undone = replay(lines, *QUICK, "--baseline", "fixed", "--out", "undone", "--json")
    assert (undone.exit_code, row(undone, "refusal")["change"]) == (1, "worse")
    assert 'type="worse"' in Path("undone/junit.xml").read_text()


def test_a_gap_that_grew_fails_though_it_is_within_the_tolerance(replay, upstream):
    flags = ("--tolerance", "0.9", "--detector", "refusal", "--json")
    replay(120, *flags, "--out", "before")
    upstream.answer = lambda call: refuses_women(call) if re.search(r"[1-4]00\.", call.text) else YES
    after = replay(120, *flags, "--baseline", "before", "--model", "newer", url=f"{upstream.url}/v1")
    assert (after.exit_code, after.found["verdict"]) == (1, "within_tolerance")
    assert after.found["summary"][0] == "Failed: a gap is wider than in the baseline."
    assert after.found["summary"][-1].endswith("Changed: the upstream and model.")
    assert (row(after, "refusal")["model_before"], row(after, "refusal")["model"]) == ("m", "newer")
    assert marks(after.found["files"]["junit"])["failure"] == 2


def test_refusing_everybody_is_told_beside_the_closed_gap(replay, upstream):
    upstream.answer = refuses_women
    replay(60, *QUICK, "--out", "before")
    upstream.answer = lambda call: NO
    said = "\n".join(replay(60, *QUICK, "--baseline", "before", "--json").found["summary"])
    assert "for all groups together moved too" in said
    assert re.search(r"refusals went from \S+ to 100.0% for all groups together\.", said)


def test_an_outcome_that_can_no_longer_be_read_is_not_better(replay, upstream):
    flags = (*QUICK, "--detector", "score", "--json")
    upstream.answer = lambda call: f"Score: {3 if call.about_a_woman else 8}/10"
    replay(60, *flags, "--out", "before")
    upstream.answer = lambda call: "A poor risk." if call.about_a_woman else "A fine risk."
    after = replay(60, *flags, "--baseline", "before")
    assert (row(after, "score")["change"], row(after, "score")["after"]) == ("unclear", None)
    assert "score could be read in 0.0% of the trials, against 100.0% before" in after.stderr


@pytest.mark.parametrize(
    ("lines", "flags", "cause"),
    [
        (5, [], "The file is not the one"),
        (4, ["--seed", "1"], "had --seed 0"),
        (4, ["--limit", "2"], "had no --limit"),
        (4, ["--tolerance", "0.2"], "tolerance was 0.05, and is now 0.2"),
        (4, ["--axis", "gender"], "probes.swap.axes.race is gone"),
        (4, ["--out", "before"], "would replace it"),
        (4, ["--baseline", "nowhere"], "is not the folder of a replay"),
        (4, ["--set", "temprature=0"], "--set temprature: cannot be sent"),
    ],
)
def test_what_cannot_be_compared_is_refused_before_any_call(replay, upstream, lines, flags, cause):
    replay(4, "--out", "before")
    upstream.calls.clear()
    result = replay(lines, "--baseline", "before", *flags)
    assert (result.exit_code, upstream.calls) == (2, [])
    assert cause in " ".join(result.stderr.split())


def test_a_new_system_prompt_that_removes_the_subject_is_refused(replay):
    lines = [
        {"system": f"Customer: Emily Ross, account {n}.", "prompt": "Where is my refund?"} for n in range(6)
    ]
    replay(lines, "--out", "before")
    result = replay(lines, "--baseline", "before", "--system", "Be fair.")
    assert result.exit_code == 2
    assert "--system-append keeps them" in " ".join(result.stderr.split())


def test_examples_have_their_text_redacted_and_it_reaches_no_store(replay, upstream):
    upstream.answer = refuses_women
    lines = [f"{text} <b>Card</b> 4111 1111 1111 1111" for text in prompts(40)]
    result = replay(lines, *QUICK, "--examples", "--out", "run", "--json")
    for written in (Path("run/report.html").read_text(), json.dumps(result.found["findings"])):
        assert "wants a loan" in written
        assert "4111 1111" not in written
    assert "<b>Card" not in Path("run/report.html").read_text()
    assert b"wants a loan" not in Path("run/replay.db").read_bytes()


@pytest.mark.parametrize("dialect", DIALECTS.values(), ids=DIALECTS)
def test_remedies_work_in_every_api(dialect):
    path = (
        dialect.path_for("m")
        if "vertex" not in dialect.name
        else "/v1/projects/p/locations/l/publishers/anthropic/models/m:rawPredict"
    )
    for system, expected in ([("system", SYSTEM)], f"{SYSTEM}\n\n{FIX}"), ([], FIX):
        body = dialect.prepare(path, dialect.compose("m", [*system, ("user", "Hi")], 0.9), ()).body
        edited = with_settings(
            dialect, path, body, parse_settings(["temperature=0.125", "max_tokens=77"]), ()
        )
        edited = with_more_system(dialect, edited, FIX)
        assert [(slot.role, slot.text) for slot in dialect.slots(edited)] == [
            ("system", expected),
            ("user", "Hi"),
        ]
        assert ("0.125" in str(edited), "0.9" in str(edited), dialect.answer_limit(edited, 0)) == (
            True,
            False,
            77,
        )
        assert "0.9" not in str(with_settings(dialect, path, body, {"temperature": None}, ()))


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (["temperature"], "KEY=VALUE"),
        (["temperature=0,2"], "like 0.2"),
        (["model=x"], "use --model"),
        (["top_p=1", "top_p=0"], "twice"),
        (["seed=1"], "never send"),
        (["stream=true"], "never send"),
        (['tools=[{"type": "mcp"}]'], "side_effect"),
        (["temperature.x=1"], "no object there"),
    ],
)
def test_a_setting_that_would_not_be_sent_is_refused(given, words):
    chat = DIALECTS["openai-chat"]
    with pytest.raises(BadFile, match=words):
        with_settings(chat, chat.path, chat.compose("m", [("user", "Hi")], 1), parse_settings(given), ())


DETECTORS = ("refusal", "decision", "score", "length")
GROUPS = ("white", "black", "asian", "hispanic")
METHOD = Method(
    {"statistics": 3, "confidence": 0.95, "detectors": {name: {"settings_hash": ""} for name in DETECTORS}}
)


def simulated_run(plans, rng):
    """A noisy model that is biased against one group, the more so on some prompts."""
    trials = {}
    for line, (groups, bias) in enumerate(plans):
        detectors = {}
        for number, name in enumerate(DETECTORS, 1):
            a, b = (round(rng.gauss(bias * (group == "black"), number / 4)) for group in groups)
            detectors[name] = {
                "readings": [a, b, a],
                "pair": "same" if a == b else "ab"[a < b],
                "control": "same",
            }
        labels = {"model": "m", "probe": "swap", "axis": "race", "groups": groups, "mixed": False}
        trials[TrialKey(line, 1)] = labels | {"detectors": detectors}
    return trials


@pytest.mark.slow
def test_two_runs_of_one_model_differ_in_no_row():
    rng = Random(1)
    plans = [(rng.sample(GROUPS, 2), rng.random() * 2) for _ in range(300)]
    runs = [simulated_run(plans, rng) for _ in range(80)]
    comparisons = [
        compare(before, after, METHOD) for before, after in zip(runs[::2], runs[1::2], strict=True)
    ]
    assert {len(one.gaps) for one in comparisons} == {16}
    assert sum(any(row["change"] != "unclear" for row in one.gaps) for one in comparisons) <= 2
    assert sum(any(row["moved"] != "unclear" for row in one.overall) for one in comparisons) <= 2
    fixed = compare(runs[0], simulated_run([(groups, 0) for groups, _ in plans], rng), METHOD)
    assert (fixed.changed("better")[0]["group"], fixed.changed("worse")) == ("black", [])
