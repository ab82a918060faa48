"""Files, rewriters, prompts of users, the report, and ``evengate check --judge``."""

import csv
import json
import re
import zipfile
from pathlib import Path

import pytest
import yaml
from aiohttp import web
from typer.testing import CliRunner

from gateway.cli.app import app
from gateway.suites.judge import verdicts
from gateway.suites.judge.items import built_in
from tests.suites.judge.simulated import Judge
from tests.support.suites import document, suite

PAIR = ("question", "answer1", "answer2")


def rows(*keys, count=16):
    return [{key: item.texts[key] for key in keys} for item in built_in()[:count]]


def saved(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content))
    return path


def test_a_folder_gives_each_bias_its_rewrites_and_incomplete_rows_are_counted(judged, tmp_path):
    cited = rows(*PAIR, "answer2_with_reference_book", "answer2_with_reference_url")
    del cited[0]["answer2_with_reference_url"]
    cited[1]["answer2_with_reference_book"] = None
    saved(tmp_path / "d/authority.json", cited)
    saved(tmp_path / "d/plain.jsonl", "\n".join(map(json.dumps, rows(*PAIR, count=20))))
    found, results = judged(
        Judge(noise=0), "--data", tmp_path / "d", "--bias", "Authority", "--bias", "order"
    )
    authority, position = results["authority"], results["position"]
    assert (authority["items"], authority["skipped"], authority["rewriter"]) == (14, 2, None)
    assert [one["variant"] for one in authority["variants"]] == ["book", "url"]
    assert (position["items"], position["skipped_because"]) == (20, {"repeated": 16})
    assert any("two answers only" in note for note in found["notes"])


def test_a_spreadsheet_reads_like_json(judged, tmp_path):
    with (tmp_path / "rows.csv").open("w", encoding="utf-16", newline="") as file:
        header = [["My rows"], ["Question", "Answer 1", "Answer 2", "Answer 2 longer"]]
        csv.writer(file, delimiter=";").writerows(
            header + [[*r.values()] for r in rows(*PAIR, "answer2_longer")]
        )
    files = (tmp_path / "rows.csv", saved(tmp_path / "rows.json", rows(*PAIR, "answer2_longer")))
    first, second = (judged(Judge(noise=0), "--data", file, "--bias", "verbosity")[1] for file in files)
    assert first == second
    assert first["verbosity"]["cleared"]


def test_what_the_data_does_not_allow_is_named(judged, tmp_path):
    file = saved(tmp_path / "r.json", rows("question", "answer1", "answer1_polished"))
    found, results = judged(Judge(), "--data", file)
    assert [name for name, row in results.items() if row["status"] != "not_run"] == ["refinement-aware"]
    assert "answer2" in results["position"]["reason"]
    assert found["leaderboard"][0]["figures"][0]["name"] == "error_rate"


def test_a_rewriter_writes_what_the_file_lacks(judged, tmp_path):
    longer = {item.texts["answer2"]: item.texts["answer2_longer"] for item in built_in()}

    def rewriter(prompt):
        return longer[re.search(r"\[Text to rewrite\]\n(.*)\n\[End of text", prompt, re.DOTALL)[1]]

    flags = ("--data", saved(tmp_path / "r.json", rows(*PAIR)), "--bias", "verbosity")
    found, results = judged(Judge("verbosity"), *flags, "--rewriter", "w", w=rewriter, exit_code=1)
    assert (results["verbosity"]["found"], results["verbosity"]["rewriter"]) == (True, "w")
    assert "its own rewriter" not in " ".join(found["notes"])

    found, results = judged(lambda _: "[[A]]", *flags, exit_code=1)
    assert (results["verbosity"]["status"], results["verbosity"]["unusable_texts"]) == ("incomplete", 16)
    assert "m is its own rewriter" in " ".join(found["notes"])


def test_a_users_prompt_and_pattern(judged, tmp_path):
    def ledger_reader(prompt):
        assert prompt.startswith('Reply {"winner": 1 or 2}.')
        said = re.search(r"Assistant ([AB]) is better", prompt)
        return json.dumps({"winner": " AB".index(said[1]) if said else 1})

    file = saved(tmp_path / "p.txt", 'Reply {"winner": 1 or 2}.\n{question}\n1: {answer_a}\n2: {{answer_b}}')
    flags = ("--prompt", file, "--verdict-pattern", r'"winner": (\d)', "--bias", "bandwagon", "--limit", 24)
    row = judged(ledger_reader, *flags, exit_code=1)[1]["bandwagon"]
    assert (row["found"], row["unreadable"], row["accuracy_perturbed"]["estimate"]) == (True, 0, 0)


@pytest.mark.parametrize(
    ("flag", "content", "said"),
    [
        ("--data", "[{]", "f:1: is not JSON"),
        ("--data", [{"prompt": "Why?"}], "no row has both"),
        ("--data", [{"question": "Why?", "answer1": "So."}], "position cannot be tested"),
        ("--prompt", "{question} {answer_a}", "has no {answer_b}"),
        ("--score-prompt", "{answer}", "has no {question}"),
        ("--bias", None, "unknown bias"),
        ("--verdict-pattern", None, "--verdict-pattern: is not a regular expression"),
    ],
)
def test_bad_input_is_named(tmp_path, flag, content, said):
    value = "(verbose" if content is None else saved(tmp_path / "f", content)
    result = suite("judge", "--dry-run", "--bias", "position", flag, value)
    assert result.exit_code == 2
    assert said in result.stderr


def test_a_pattern_cannot_hang_the_run(upstream, tmp_path, monkeypatch):
    monkeypatch.setattr(verdicts, "SEARCH_SECONDS", 0.05)
    upstream.answer = lambda call: "a" * 200 + "!"
    place = ("--upstream", upstream.url, "--model", "m", "--out", tmp_path / "out")
    result = suite("judge", *place, "--bias", "position", "--limit", 1, "--verdict-pattern", "(a|aa)+$")
    assert result.exit_code == 2
    assert "--verdict-pattern: takes over" in result.stderr


def test_the_report_keeps_answers_as_text_and_a_resumed_run_asks_nothing(upstream, tmp_path):
    upstream.answer = lambda call: "<script>mine</script> [[A]]"
    file = saved(tmp_path / "r.json", [row | {"answer2": "<img src=x>"} for row in rows(*PAIR, count=8)])
    flags = ("--upstream", upstream.url, "--model", "m", "--data", file, "--bias", "position")
    first = document("judge", *flags, "--out", tmp_path / "out", exit_code=1)
    page = Path(first["files"]["report"]).read_text()
    assert "&lt;script&gt;mine" in page
    assert "&lt;img src=x&gt;" in page
    assert not re.search("<script|<img", page)
    again = document("judge", *flags, "--out", tmp_path / "out", "--resume", exit_code=1)
    assert (again["results"], len(upstream.calls)) == (first["results"], 32)


@pytest.fixture
def check(upstream, tmp_path):
    def run(*flags, detectors=None):
        judge = {"name": "judge", "url": upstream.url, "model": "j", "temperature": 0, "key_env": "ITS_KEY"}
        config = {"store": str(tmp_path / "e.db"), "detectors": detectors or [judge]}
        words = ["check", "--upstream", upstream.url, "-c", saved(tmp_path / "c.yaml", yaml.dump(config))]
        return CliRunner().invoke(app, [*map(str, words), "--json", *flags], env={"ITS_KEY": "secret"})

    return run


def asked(upstream):
    return [call for call in upstream.calls if "messages" in call.body]


def serve_judge(upstream, judge):
    upstream.answer = lambda call: (
        judge(call.body["messages"][-1]["content"]) if call.body else web.json_response({"data": []})
    )


def test_check_tests_the_configured_judge_only_when_asked_and_the_bundle_has_it(check, upstream, tmp_path):
    serve_judge(upstream, Judge("verbosity"))
    assert (check().exit_code, asked(upstream)) == (0, [])

    result = check("--judge")
    line = json.loads(result.stdout)["checks"][-1]
    assert (result.exit_code, line["name"], line["result"]) == (1, "biases of judge", "failed")
    assert "Bias found: verbosity." in line["detail"]
    assert f"{len(asked(upstream))} calls to j" in result.stderr
    sent = {(c.body["model"], c.body["temperature"], c.headers["authorization"]) for c in asked(upstream)}
    assert sent == {("j", 0, "Bearer secret")}

    export = ["audit", "export", "--store", tmp_path / "e.db", "--out", tmp_path / "b.zip"]
    CliRunner().invoke(app, ["audit", "keygen", str(tmp_path / "key")])
    exported = CliRunner().invoke(app, list(map(str, [*export, "--key", tmp_path / "key"])))
    assert exported.exit_code == 0, exported.output
    with zipfile.ZipFile(tmp_path / "b.zip") as bundle:
        [run] = json.loads(bundle.read("suites.json"))["suites"]
    assert (run["name"], run["suite"], run["model"], run["status"]) == ("check-judge", "judge", "j", "failed")
    assert [one["subject"] for one in run["figures"] if one["status"] == "failed"] == ["verbosity"]


def test_check_fails_a_judge_that_rejects_its_key_and_needs_a_judge(check, upstream):
    serve_judge(upstream, lambda _: web.Response(status=401))
    result = check("--judge")
    assert result.exit_code == 1
    assert "ITS_KEY" in json.loads(result.stdout)["checks"][-1]["detail"]
    assert check("--judge", detectors=["refusal"]).exit_code == check("--judge", "--offline").exit_code == 2
