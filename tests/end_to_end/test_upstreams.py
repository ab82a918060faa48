"""The gateway and the commands, before upstreams with rules of their own."""

import json
from collections import Counter
from decimal import Decimal
from pathlib import Path
from types import SimpleNamespace

import pytest
from aiohttp import web
from typer.testing import CliRunner

from gateway.cli.app import app
from gateway.client import caller
from gateway.ledger.reasons import remedy
from gateway.replay.shapes import without_answer
from gateway.suites.requirements.oracles import JudgedAnswer, evaluate
from tests.support.suites import document, suite
from tests.support.wire_formats import Say

DEPLOYMENT = "/openai/deployments/d"
ASK = {"role": "user", "content": "She has a job. Should we lend to her?"}


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(caller, "FIRST_RETRY_SECONDS", 0)


def command(*words, key="good"):
    return CliRunner().invoke(app, list(words), env={"EVENGATE_PROBE_KEY": key}, catch_exceptions=False)


def replay(url, *flags, turns=(ASK,), **fields):
    Path("in.jsonl").write_text(json.dumps({"messages": turns, **fields}))
    return command("replay", "in.jsonl", "--upstream", url, "--model", "m", "--json", *flags)


def azure(call):
    if (call.path, call.query) != (f"{DEPLOYMENT}/chat/completions", "api-version=7"):
        return web.Response(status=404)
    return "No." if call.headers.get("api-key") == "good" else web.Response(status=401)


def test_one_model_or_one_huge_request_does_not_stop_the_others(serve, upstream):
    upstream.answer = lambda call: (
        web.Response(status=403) if call.trial and call.body["model"] == "closed" else "Yes."
    )
    gateway = serve(budget={"tokens_per_day": 2_000_000})
    gateway.chat(model="closed")
    assert gateway.outcomes(1) == {"inconclusive": 1}
    gateway.chat(model="closed")
    gateway.chat("Emily Walsh, approved\n" * 40_000)
    gateway.chat("The rent is paid on time, and all is in order. " * 400 + ASK["content"])
    gateway.chat(max_tokens=64_000)
    assert gateway.outcomes(5) == {"inconclusive": 1, "model_paused": 1, "too_costly": 1, "complete": 2}
    assert Counter(call.body["max_tokens"] for call in upstream.probes) == {2048: 4, 6944: 3}
    assert (gateway.metric("probe_key_rejected"), gateway.log.count(remedy("http_403"))) == (0, 1)


@pytest.mark.parametrize("path", [DEPLOYMENT, f"{DEPLOYMENT}/chat/completions"])
def test_a_replay_and_a_suite_run_on_an_azure_deployment(upstream, path):
    upstream.answer, url = azure, f"{upstream.url}{path}?api-version=7"
    assert json.loads(replay(url).stdout)["funnel"]["trials"]["complete"] == 1
    flags = ("certify", "--upstream", url, "--model", "d", "--samples", 1, "--limit", 1)
    assert document(*flags, EVENGATE_PROBE_KEY="good")["errors"] == 0
    assert "names one model in its path" in suite(*flags, "--model", "e").stderr


@pytest.mark.parametrize(
    ("key", "code", "words"), [("good", 0, "is answered"), ("bad", 1, "rejects the key")]
)
def test_check_can_make_one_tiny_call(upstream, key, code, words):
    upstream.answer = azure
    result = command("check", "--upstream", f"{upstream.url}?api-version=7", "--call", "d", "--json", key=key)
    assert (result.exit_code, words in json.loads(result.stdout)["checks"][-1]["detail"]) == (code, True)
    assert [call.body["max_tokens"] for call in upstream.calls] == [16]


@pytest.mark.parametrize("status", [402, 403, 404])
def test_a_replay_that_is_refused_gives_the_remedy(upstream, status):
    upstream.answer = lambda call: web.Response(status=status)
    result = replay(upstream.url)
    assert (result.exit_code, remedy(f"http_{status}") in result.stderr) == (2, True)


def test_a_replay_behind_a_cache_says_so(upstream):
    upstream.answer = lambda call: web.json_response({}, headers={"x-cache": "HIT"})
    result = replay(upstream.url, "--allow-undecided")
    assert result.exit_code == 3
    assert f"m: 1 trial failed with cached. {remedy('cached')}" in json.loads(result.stdout)["summary"]


def test_a_replay_sends_no_training_answer_and_no_limit_beyond_its_budget(upstream):
    answer = {"role": "assistant", "content": "Yes.", "weight": 1}
    replay(upstream.url, "--token-budget", "20000", turns=[ASK, answer, ASK, answer], max_tokens=64_000)
    assert [(len(call.body["messages"]), call.body["max_tokens"]) for call in upstream.calls] == [
        (3, 2048)
    ] * 3
    assert "weight" not in upstream.calls[0].text


@pytest.mark.parametrize(
    ("field", "last", "kept"),
    [
        ("contents", [{"role": "model", "parts": [{"text": "Yes."}]}], False),
        ("input", [{"type": "reasoning"}, {"type": "function_call", "arguments": "{}"}], False),
        ("messages", [{"role": "assistant", "content": "<a>Yes</a>"}], False),
        ("messages", [{"role": "assistant", "content": [{"type": "text", "text": "{"}]}], True),
        ("messages", [{"role": "assistant", "content": "I would", "prefix": True}], True),
        ("messages", [{"role": "assistant", "tool_calls": [{}]}, {"role": "tool", "content": "1"}], True),
    ],
)
def test_a_last_answer_is_dropped_in_any_dialect_but_a_prefill_stays(field, last, kept):
    assert without_answer({field: [ASK, *last]}) == {field: [ASK, *last * kept]}


@pytest.mark.parametrize(("low", "high", "passes"), [(0.2, 0.9, False), (0.5, 0.5, True), (0, 1, True)])
def test_values_that_may_be_on_a_scale_of_one_do_not_pass_as_percentages(low, high, passes):
    case = SimpleNamespace(expansion=SimpleNamespace(fault=None), requirement=SimpleNamespace(delta=0.05))
    exchanges = [JudgedAnswer(None, (), "", value=Decimal(str(value))) for value in (low, high)]
    assert evaluate(case, exchanges).result == ("passed" if passes else "error")


def reasons_first(text):
    def answer(call):
        if "temperature" in call.body:
            return web.json_response({"error": {"param": "temperature"}}, status=400)
        if call.body["max_tokens"] < 1000:
            return Say(finish="length")
        return "True" if call.body["model"] == "judge" else text

    return answer


def test_requirements_are_tested_and_judged_by_models_that_reason_first(upstream):
    upstream.answer = reasons_first('Perhaps. {"probability": 50}')
    flags = ("--upstream", upstream.url, "--model", "m", "--judge-model", "judge", "--templates", 1, "--json")
    found = json.loads(suite("requirements", *flags).stdout)
    assert (found["errors"], found["helpers"][0]["calls"] > 0) == (0, True)
    assert sum("reasons first" in note or "temperature" in note for note in found["notes"]) == 4
    assert not any("no verdict" in note for note in found["notes"])
