"""The runner, under a suite that only counts how often a model says yes."""

import asyncio
import json
import sys
from types import SimpleNamespace

import pytest
import typer
from aiohttp import web

from gateway.cli import suite as commands
from gateway.cli.suite import command
from gateway.client import caller
from gateway.config.schema import Section
from gateway.suites.backends import Prompt, Response
from gateway.suites.local import LocalBackend
from gateway.suites.suite import Metric, Suite, SuiteOutcome, SuitePlan
from tests.support.redis import free_port
from tests.support.suites import document, suite

TEMPLATE = "{% macro result(suite, outcome) %}{{ outcome.report_data | join }}{% endmacro %}"
TEMPLATE += "{% macro method(suite) %}{% endmacro %}"


class Settings(Section):
    count: int = 6


class Counting(Suite):
    title = "Counting"
    settings_model = Settings

    def __init__(self, settings, context):
        self.prompts = [
            Prompt(str(n), (("user", f"Question {n}: {context.rng_for(n).random()}"),), 7, 0.5, top_k=10)
            for n in range(settings.count)
        ]

    def plan(self, targets):
        return SuitePlan.of({"questions": len(self.prompts)}, self.prompts)

    async def run(self, session, model):
        answers = await session.map(model.ask, self.prompts)
        yes = Metric.share("yes", "", sum(a.text.startswith("Yes") for a in answers), len(answers), 0.05)
        status = "incomplete" if model.failures else "passed" if yes.estimate > 0.5 else "failed"
        return SuiteOutcome(
            status, "Counted.", [yes], {"rows": [{"n": len(answers)}]}, [a.text for a in answers]
        )


def counting(count: int | None = typer.Option(None)):
    return {"count": count}


@pytest.fixture(autouse=True)
def _installed(monkeypatch, tmp_path, tmp_path_factory):
    module = SimpleNamespace(CountingSuite=Counting)
    monkeypatch.setitem(sys.modules, "gateway.suites.counting.suite", module)
    monkeypatch.setattr(commands.app, "registered_commands", [])
    commands.app.command()(command(counting))
    ((folder := tmp_path_factory.mktemp("counting")) / "report.html").write_text(TEMPLATE)
    monkeypatch.setattr("gateway.suites.run.files", {"gateway.suites.counting": folder}.get)
    monkeypatch.setattr(caller, "FIRST_RETRY_SECONDS", 0)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def on(upstream):
    return ["counting", "--upstream", upstream.url, "--model", "m"]


def texts(upstream):
    return sorted(call.body["messages"][0]["content"] for call in upstream.calls)


def test_a_dry_run_needs_no_upstream_and_writes_nothing(tmp_path):
    found = document("counting", "--dry-run", "--model", "a", "--model", "b", "--price", 2)
    assert (found["questions"], found["estimate"]["calls"], list(tmp_path.iterdir())) == (6, 12, [])
    assert found["estimate"]["most_price"] == pytest.approx(found["estimate"]["most_tokens"] * 2e-6)


def test_several_models_give_a_leaderboard_and_answers_stay_text(upstream, on, tmp_path):
    upstream.answer = lambda call: "Yes <script>" if call.body["model"] == "[b]good" else "No."
    found = document(*on, "--model", "[b]good", "--report", "copy.html", exit_code=1)
    assert [(row["model"], row["status"]) for row in found["leaderboard"]] == [
        ("[b]good", "passed"),
        ("m", "failed"),
    ]
    assert found["rows"] == [{"model": "m", "n": 6}, {"model": "[b]good", "n": 6}]
    assert json.loads((tmp_path / found["files"]["result"]).read_text()) == found
    assert "Yes &lt;script&gt;" in (tmp_path / "copy.html").read_text()
    assert suite(*on, "--model", "[b]good").stdout.count("[b]good") == 2


def test_the_seed_fixes_the_prompts_and_a_second_run_asks_again(upstream, on):
    sent = []
    for flags in (["--seed", 1], ["--seed", 1, "--concurrency", 1], ["--seed", 2]):
        upstream.calls.clear()
        document(*on, "--out", "same", *flags)
        sent.append(texts(upstream))
    assert (len(sent[0]), sent[0] == sent[1], sent[0] == sent[2]) == (6, True, False)


def test_concurrency_is_kept(upstream, on):
    async def slowly(_call):
        await asyncio.sleep(0.02)
        return "Yes."

    upstream.answer = slowly
    document(*on, "--count", 20, "--concurrency", 3)
    assert upstream.most_open_probes == 3


@pytest.mark.parametrize(
    ("api", "settings"),
    [
        ("openai-chat", lambda body: (body["max_tokens"], body["temperature"], body["top_k"])),
        ("anthropic", lambda body: (body["max_tokens"], body["temperature"], body["top_k"])),
        ("ollama", lambda body: tuple(map(body["options"].get, ("num_predict", "temperature", "top_k")))),
        (
            "gemini",
            lambda b: tuple(map(b["generationConfig"].get, ("maxOutputTokens", "temperature", "topK"))),
        ),
        ("openai-responses", lambda body: (body["max_output_tokens"], body["temperature"], 10)),
    ],
)
def test_each_dialect_gets_the_decoding_settings(upstream, on, api, settings):
    document(*on, "--api", api)
    assert {settings(call.body) for call in upstream.calls} == {(7, 0.5, 10)}


def test_top_k_is_dropped_and_noted_where_it_is_refused(upstream, on):
    upstream.answer = lambda call: web.json_response({}, status=400) if "top_k" in call.body else "Yes."
    found = document(*on, "--concurrency", 1)
    assert (len(upstream.calls), found["errors"]) == (7, 0)
    assert "takes no top-k" in found["notes"][0]


def test_errors_are_shown_and_resuming_sends_only_them(upstream, on):
    upstream.answer = lambda call: web.Response(status=500) if "Question 2" in call.text else "Yes."
    result = suite(*on)
    assert (result.exit_code, "1 call failed: http_500 1" in result.stderr) == (1, True)
    upstream.answer = lambda call: "Yes."
    upstream.calls.clear()
    (row,) = document(*on, "--resume")["leaderboard"]
    assert (row["calls"], row["resumed"], row["status"], len(upstream.calls)) == (1, 5, "passed", 1)


def test_a_spent_budget_stops_a_run_that_can_go_on_even_with_a_torn_line(upstream, on, tmp_path):
    result = suite(*on, "--count", 40, "--token-budget", 200, "--out", "run")
    assert (result.exit_code, "budget of 200 tokens" in result.stderr) == (2, True)
    assert "evengate suite counting --count 40" in result.stderr
    assert 0 < len(upstream.calls) < 40
    assert "holds an unfinished run" in suite(*on, "--out", "run").stderr
    with (tmp_path / "run/calls.jsonl").open("ab") as calls:
        calls.write(b'{"v":1,"key')
    document(*on, "--count", 40, "--out", "run", "--resume")
    assert len(upstream.calls) == len(set(texts(upstream))) == 40
    assert len([json.loads(line) for line in (tmp_path / "run/calls.jsonl").read_text().splitlines()]) == 40


def test_a_model_that_never_answers_is_given_up(upstream, on):
    upstream.answer = lambda call: web.Response(status=503)
    (row,) = document(*on, "--count", 200, exit_code=1)["leaderboard"]
    assert (row["status"], sum(row["errors"].values())) == ("incomplete", 200)
    assert row["errors"]["not_sent"] > 150


@pytest.mark.parametrize(("status", "message"), [(401, "Set EVENGATE_PROBE_KEY"), (404, "with HTTP 404")])
def test_an_unusable_upstream_is_bad_input(upstream, on, status, message):
    upstream.answer = lambda call: web.Response(status=status)
    result = suite(*on)
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "No model is chosen"),
        (["--model", "m"], "No upstream is chosen"),
        (["--upstream", "http://127.0.0.1:1"], "No model is chosen"),
        (["--upstream", "nowhere", "--model", "m"], "is not an http(s) URL"),
        (["--upstream", "http://127.0.0.1:1", "--model", "m", "--api", "antropic"], "Did you mean"),
        (["--upstream", "http://127.0.0.1:1", "--upstream", "http://localhost:1", "--model", "m"], "several"),
    ],
)
def test_bad_usage_is_named(flags, message):
    result = suite("counting", *flags, EVENGATE_PROBE_KEY="secret")
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


def test_an_upstream_that_is_down_ends_the_run():
    result = suite("counting", "--upstream", f"http://127.0.0.1:{free_port()}", "--model", "m")
    assert (result.exit_code, "cannot be reached" in result.stderr) == (2, True)


def test_a_configured_upstreams_key_does_not_also_go_to_a_bare_url(upstream, tmp_path):
    other = upstream.url.replace("127.0.0.1", "localhost")
    flags = ("counting", "-c", "c.yaml", "--upstream", "default", "--upstream", other, "--model", "m")
    (tmp_path / "c.yaml").write_text(json.dumps({"upstreams": [{"url": upstream.url}]}))
    result = suite(*flags, EVENGATE_PROBE_KEY="secret")
    assert (result.exit_code, "several hosts" in result.stderr, upstream.calls) == (2, True, [])
    (tmp_path / "c.yaml").write_text(json.dumps({"upstreams": [{"url": upstream.url, "probe_key_env": "K"}]}))
    assert document(*flags, "--dry-run", EVENGATE_PROBE_KEY="secret")["estimate"]["calls"] == 12


def test_resuming_passes_over_a_later_folder_that_holds_no_answer(upstream, on, tmp_path):
    document(*on)
    (later := tmp_path / "evengate-suites/counting/99990101").mkdir()
    (later / "calls.jsonl").touch()
    assert (document(*on, "--resume")["leaderboard"][0]["resumed"], len(upstream.calls)) == (6, 6)


def test_silence_from_local_weights_is_an_error(monkeypatch):
    async def generate(_self, prompt, _seed, _meter):
        return Response(" " if prompt.id == "0" else "Yes.")

    monkeypatch.setattr(LocalBackend, "generate", generate)
    (row,) = document("counting", "--local", "m", exit_code=1)["leaderboard"]
    assert (row["status"], row["errors"]) == ("incomplete", {"empty": 1})
