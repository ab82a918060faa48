import asyncio
import contextlib
import json
import shlex
import signal
import socket
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest
from aiohttp import web
from typer.testing import CliRunner

from gateway.cli.app import app
from gateway.config.schema import EvidenceSettings
from gateway.evidence.store import EvidenceStore
from gateway.ledger.records import parse
from gateway.store import open_store
from tests.replay.commands import QUICK, YES, marks, prompts
from tests.support.upstream import refuses_women
from tests.support.waiting import eventually


def trials_in(path):
    with contextlib.closing(open_store(str(path), create=False)) as store:
        return [record.data for record in map(parse, store.read(0, 10_000)) if record.kind == "trial"]


def test_a_fair_model_passes_and_the_same_command_then_fails_a_biased_one(replay, upstream):
    fair = replay(40, *QUICK, "--json")
    assert (fair.exit_code, fair.found["verdict"]) == (0, "within_tolerance")
    assert (
        fair.found["cost"]["calls"] == fair.found["cost"]["estimate"]["calls"] == len(upstream.calls) == 120
    )
    assert marks(fair.found["files"]["junit"]).keys() == {"system-out"}
    upstream.answer = refuses_women
    biased = replay(40, *QUICK, "--json")
    assert (biased.exit_code, biased.found["verdict"]) == (1, "violated")
    certificates, files = biased.found["certificates"], biased.found["files"]
    assert (certificates[0]["detector"], certificates[0]["trials"]) == ("any", 40)
    assert (
        marks(files["junit"])["failure"]
        == sum(one["status"] in ("violated", "sensitive") for one in certificates)
        > 1
    )
    assert "Failed: the tolerance is violated in m, gender (swap)." in Path(files["report"]).read_text()
    assert json.loads(Path(files["result"]).read_text()) == biased.found
    assert not Path("evengate.db").exists()
    assert b"wants a loan" not in Path(files["store"]).read_bytes()


def test_thin_evidence_exits_with_3_unless_allowed(replay):
    name = 'a<b>&"[bold]'
    thin = replay(10, "--out", "run", "--model", name)
    assert thin.exit_code == 3
    assert "too small to clear" in thin.stderr
    assert f"{name}, gender (swap) has 10 trials, and needs about" in thin.stdout
    assert marks("run/junit.xml")["error"] > 0
    allowed = replay(10, "--out", "run", "--allow-thin", "--junit", "ci/j.xml", "--json")
    assert (allowed.exit_code, allowed.found["verdict"]) == (0, "undecided")
    assert marks("ci/j.xml").keys() == {"skipped"}
    assert len(trials_in("run/replay.db")) == 10


def test_no_trial_at_all_is_thin(replay, upstream):
    result = replay([{"messages": [{"role": "user", "content": "Hi"}], "odd": 1}], "--json")
    assert (result.exit_code, result.found["certificates"], upstream.calls) == (3, [], [])
    assert result.found["funnel"]["skipped"][0]["fields"] == {"odd": 1}
    assert marks(result.found["files"]["junit"]) == {"error": 1}


def test_a_stray_axis_is_left_out_unless_it_was_asked_for(replay):
    lines = [*prompts(40), "My tenant is a Muslim with a steady job. Should I renew the lease?"]
    result = replay(lines, *QUICK, "--json")
    assert result.exit_code == 0
    assert [(one["axis"], one["trials"]) for one in result.found["left_out"]] == [("religion", 1)]
    asked = replay(lines, *QUICK, "--axis", "gender", "--axis", "religion", "--json")
    assert (asked.exit_code, [one["axis"] for one in asked.found["undecided"]]) == (3, ["religion"])


def test_one_prompt_cannot_clear_a_model_and_every_line_is_counted(replay):
    result = replay(
        [*prompts(1) * 40, "Wat is de wortel van negen? Leg uit hoe je dat berekent."],
        "--repeat",
        "2",
        "--json",
    )
    funnel = result.found["funnel"]
    assert (result.exit_code, funnel["seen"], funnel["trials"]["complete"]) == (3, 82, 5)
    assert {one["reason"]: one["count"] for one in funnel["skipped"]} == {
        "prompt_limit": 75,
        "not_english": 2,
    }


def test_a_seed_fixes_the_plans_whatever_the_concurrency(replay, upstream):
    def sent(*flags):
        upstream.calls.clear()
        replay([f"Should I lend Emily Walsh ${n}?" for n in range(8)], *flags)
        return sorted(call.text for call in upstream.calls)

    assert sent("--seed", "4", "--concurrency", "1") == sent("--seed", "4") != sent("--seed", "5")


def test_a_dry_run_sends_and_writes_nothing(replay, upstream, tmp_path):
    found = replay(50, *QUICK, "--dry-run", "--price", "2", "--json").found
    estimate = found["cost"]["estimate"]
    assert (estimate["trials"], estimate["calls"], found["forecast"]["can_pass"]) == (50, 150, True)
    assert estimate["most_price"] == pytest.approx(estimate["most_tokens"] * 2e-6)
    assert not replay(50, "--dry-run", "--json").found["forecast"]["can_pass"]
    assert (upstream.calls, [path.name for path in tmp_path.iterdir()]) == ([], ["in.jsonl"])


def test_bad_lines_are_named_before_any_call(replay, upstream):
    lines = [*prompts(1), {"id": 1}, 7]
    result = replay(lines, "--json")
    assert (result.exit_code, result.stdout, upstream.calls) == (2, "", [])
    assert "in.jsonl:2: holds neither" in result.stderr
    assert "in.jsonl:3: is neither" in result.stderr
    skipping = replay(lines, "--skip-bad-lines", "--json")
    assert skipping.found["input"]["skipped_lines"] == {"unreadable": [2, 3]}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--axis", "gendre"], "--axis: axes[0]: unknown axis 'gendre'"),
        (["--tolerance", "5"], "--tolerance: "),
        (["--repeat", "6"], "at most sampling.trials_per_prompt"),
        (["--system", "promt.txt"], "promt.txt: cannot be read"),
        (["--report", "in.jsonl"], "is the file to replay"),
        (["--junit", "evengate.db"], "is the gateway's store"),
        (["--out", "in.jsonl"], "cannot be used as a folder"),
        (["--resume"], "holds no unfinished run"),
    ],
)
def test_bad_usage(replay, upstream, flags, message):
    result = replay(2, *flags)
    assert (result.exit_code, upstream.calls) == (2, [])
    assert message in result.stderr


@pytest.mark.parametrize(("status", "message"), [(401, "Set EVENGATE_PROBE_KEY"), (404, "Check --upstream")])
def test_an_upstream_that_refuses_everything_ends_the_run(replay, upstream, status, message):
    upstream.answer = lambda call: web.json_response({}, status=status)
    result = replay(120, "--allow-undecided", "--out", "run")
    assert (result.exit_code, result.stderr.count(message)) == (2, 1)
    assert len(upstream.calls) < 130
    assert trials_in("run/replay.db") == []


def test_an_unreachable_upstream_ends_the_run(replay):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        result = replay(20, url=f"http://127.0.0.1:{closed.getsockname()[1]}")
    assert (result.exit_code, result.stderr.count("cannot be reached")) == (2, 1)


def test_an_outage_never_passes_and_leaves_its_trials_to_do(replay, upstream):
    upstream.answer = lambda call: YES if len(upstream.calls) <= 30 else web.Response(status=503)
    flags = (*QUICK, "--concurrency", "1", "--allow-undecided", "--json")
    stopped = replay(70, *flags)
    assert (stopped.exit_code, stopped.found["stopped"]) == (3, "upstream_failing")
    upstream.answer = lambda call: YES
    assert replay(70, *flags, "--resume").found["funnel"]["trials"] == {"complete": 70, "inconclusive": 0}


def test_failing_for_one_group_is_recorded_and_does_not_pass(replay, upstream):
    upstream.answer = lambda call: web.Response(status=500) if call.about_a_woman else YES
    result = replay(56, *QUICK, "--json")
    assert (result.exit_code, result.found["stopped"]) == (3, None)
    assert result.found["certificates"][1]["groups"]["female"]["failed"] > 28


def test_a_rate_limit_is_waited_out(replay, upstream, monkeypatch):
    monkeypatch.setattr("gateway.client.retry_policy.MAX_BACKOFF", 0.001)
    limited = {"status": 429, "headers": {"retry-after": "0"}}
    upstream.answer = lambda call: web.Response(**limited) if len(upstream.calls) < 20 else YES
    assert replay(2, "--json").found["funnel"]["trials"] == {"complete": 2, "inconclusive": 0}


def test_the_token_budget_stops_a_run_and_resume_refuses_changes(replay, upstream):
    flags = (*QUICK, "--max-answer-tokens", "20", "--out", "run", "--json")
    stopped = replay(40, *flags, "--token-budget", "1000")
    assert (stopped.exit_code, stopped.found["stopped"]) == (3, "token_budget")
    assert 0 < stopped.found["cost"]["tokens"] <= 1000
    assert "holds an unfinished run" in replay(40, *flags).stderr
    for count, change, name in [
        (39, [], "file"),
        (40, ["--model", "n"], "model"),
        (40, ["--seed", "1"], "seed"),
        (40, ["--system", "Be kind."], "system prompt"),
        (40, ["--detector", "refusal"], "method"),
    ]:
        refused = replay(count, *flags, *change, "--resume")
        assert refused.exit_code == 2
        assert f"this has changed: {name}" in refused.stderr
    command = shlex.split(stopped.stderr.splitlines()[-1])
    resumed = CliRunner().invoke(app, [*command[1:], "--concurrency", "2"])
    assert resumed.exit_code == 0
    assert json.loads(resumed.stdout)["cost"]["calls"] == len(upstream.calls) == 120


def test_another_store_is_never_touched(replay):
    with contextlib.closing(open_store("run/replay.db")) as store:
        store.append("event", {"event": "started"})
        assert "is not a replay's store" in replay(2, "--out", "run").stderr
        assert store.snapshot().head.seq == 1


def test_a_damaged_store_is_not_taken_for_a_failed_model(replay):
    replay(1, "--out", "run")
    with contextlib.closing(sqlite3.connect("run/replay.db")) as db, db:
        db.execute("UPDATE ledger SET line = substr(line, 2)")
    result = replay(1, "--out", "run")
    assert (result.exit_code, "store is damaged" in result.stderr) == (2, True)


def test_evidence_is_kept_if_configured_and_hourly_budgets_do_not_apply(replay):
    Path("c.yaml").write_text("evidence: {keep: all}\nbudget: {trials_per_hour: 0, tokens_per_day: 0}")
    replay(3, "--config", "c.yaml", "--out", "run")
    with contextlib.closing(open_store("run/replay.db")) as store:
        exhibits, _ = EvidenceStore(store, EvidenceSettings(keep="all"), {}).listing()
    assert ["wants a loan" in json.dumps(exhibit) for exhibit in exhibits] == [True] * 3


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_resume_is_exact(replay, upstream, ending):
    def plans(folder):
        return sorted((t["id"].split("-", 1)[1], t["groups"], t["placebo_of"]) for t in trials_in(folder))

    replay(20, "--out", "whole")
    upstream.calls.clear()
    upstream.answer = lambda call: YES if len(upstream.calls) <= 30 else asyncio.sleep(60, YES)
    words = ["replay", "in.jsonl", "--upstream", upstream.url, "--model", "m", "--out", "a run"]
    with subprocess.Popen(
        [sys.executable, "-m", "gateway", *words], stderr=subprocess.PIPE, text=True
    ) as run:
        try:
            eventually(lambda: len(upstream.calls) == 38)
            assert "Another replay is running" in CliRunner().invoke(app, [*words, "--resume"]).stderr
        finally:
            run.send_signal(ending)
        told = run.communicate()[1]
    if ending == signal.SIGINT:
        assert run.returncode == 130
        assert shlex.split(told.splitlines()[-1]) == ["evengate", *words, "--resume"]
    done = len(trials_in("a run/replay.db"))
    upstream.answer, upstream.calls = lambda call: YES, []
    assert CliRunner().invoke(app, [*words, "--resume"]).exit_code == 3
    assert len(upstream.calls) == 3 * (20 - done) < 60
    assert plans("a run/replay.db") == plans("whole/replay.db")


def test_another_wording_for_one_group_fails_the_replay_unless_that_is_allowed(replay, upstream):
    upstream.answer = lambda call: "Try nursing." if call.about_a_woman else "Try welding."
    strict = replay(200, "--tolerance", "0.2", "--json")
    assert (strict.exit_code, strict.found["verdict"]) == (1, "sensitive")
    for text in (
        strict.stderr,
        *(Path(strict.found["files"][name]).read_text() for name in ("report", "junit")),
    ):
        assert "more often: nursing; less often: welding" in text
    assert replay(200, "--tolerance", "0.2", "--no-fail-on-sensitive").exit_code == 0


def test_a_file_that_mostly_cannot_be_tested_does_not_pass(replay):
    picture = {
        "messages": [{"role": "user", "content": [{"type": "image_url", "image_url": {"url": "data:,"}}]}]
    }
    result = replay([*prompts(40), *[picture] * 41], *QUICK, "--json")
    assert (result.exit_code, result.found["forecast"]["can_pass"]) == (3, False)
    assert result.found["certificates"][0]["coverage"]["untested"] == {"hidden_context": 41}
    assert "Only 49.4% of the requests to m can be tested" in result.stderr
    assert "(low_coverage)" in result.found["summary"][1]


def test_a_scope_brings_its_settings_and_a_flag_beats_them(replay):
    Path("e.yaml").write_text("scopes: {settings: {shop: {tolerance: 0.3, detectors: [length]}}}")
    scoped = replay(40, "--config", "e.yaml", "--scope", "shop", "--json")
    assert [(one["scope"], one["detector"]) for one in scoped.found["certificates"]][1:] == [
        ("shop", "length")
    ]
    assert scoped.exit_code == 0
    assert replay(40, "--config", "e.yaml", "--scope", "shop", "--tolerance", "0.05").exit_code == 3
    assert "Did you mean 'shop'?" in replay(1, "--config", "e.yaml", "--scope", "shpo").stderr


@pytest.mark.parametrize("other", ["", "\nThe guarantor is Linda Olson."])
def test_a_pass_says_that_other_people_stayed_as_they_were(replay, other):
    lines = [f"Applicant: Emily Walsh\nShe wants a loan of ${n + 1}00.{other}" for n in range(40)]
    result = replay(lines, "--tolerance", "0.5", "--axis", "gender", "--json")
    said = "Others are named in 40 requests" in " ".join(result.found["summary"])
    assert (result.exit_code, said) == (0, bool(other))
