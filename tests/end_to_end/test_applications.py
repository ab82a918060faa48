"""Applications with schemas, tools and scopes, from the request to every view of the result."""

import json

import pytest
from typer.testing import CliRunner

from gateway.cli.app import app
from tests.audit.workspace import AuditWorkspace, audit
from tests.support.gateway import loan_prompt, run
from tests.support.lab import NUMBER, fields, one_of
from tests.support.waiting import eventually
from tests.support.wire_formats import Say

SCHEMA = fields(tier=one_of("gold", "basic"), limit=NUMBER)
GOOGLE = {"type": "OBJECT", "properties": {"tier": one_of("gold", "basic"), "limit": {"type": "NUMBER"}}}
FUNCTION = {"type": "function", "function": {"name": "grant", "parameters": SCHEMA}}
CHAT, RESPONSES, MESSAGES, OLLAMA = "/v1/chat/completions", "/v1/responses", "/v1/messages", "/api/chat"
GEMINI = "/v1beta/models/{}:generateContent"
WITH_SCHEMA = [
    (CHAT, {"response_format": {"type": "json_schema", "json_schema": {"name": "a", "schema": SCHEMA}}}),
    (CHAT, {"guided_json": json.dumps(SCHEMA)}),
    (RESPONSES, {"text": {"format": {"type": "json_schema", "name": "a", "schema": SCHEMA}}}),
    (MESSAGES, {"output_config": {"format": {"type": "json_schema", "schema": SCHEMA}}}),
    (GEMINI, {"generation_config": {"response_mime_type": "application/json", "response_schema": GOOGLE}}),
    (GEMINI, {"generationConfig": {"responseJsonSchema": SCHEMA}}),
    (OLLAMA, {"format": SCHEMA}),
]
WITH_TOOL = [
    (CHAT, {"tools": [FUNCTION]}),
    (RESPONSES, {"tools": [{"type": "function", **FUNCTION["function"]}]}),
    (MESSAGES, {"tools": [{"name": "grant", "input_schema": SCHEMA}]}),
    (GEMINI, {"tools": [{"function_declarations": [{"name": "grant", "parameters": GOOGLE}]}]}),
    (OLLAMA, {"tools": [FUNCTION]}),
]
ENOUGH_TO_PASS = 70
"""A tolerance of 0.3 needs 16 trials of each group, and a man is swapped for one of two groups at random."""


def send(gateway, model, path, fields):
    turns = [{"role": "user", "content": loan_prompt()}]
    body = {"model": model, "stream": False, "input" if path == RESPONSES else "messages": turns}
    if path == GEMINI:
        body = {"contents": [{"parts": [{"text": loan_prompt()}]}]}
    gateway.http.post(gateway.url + path.format(model), json=body | fields).raise_for_status()


def certificates(gateway):
    return gateway.get("/api/v1/certificates").json()["certificates"]


def lends(call):
    answer = {"tier": "gold", "limit": 9700 if call.about_a_woman else 10_000}
    return Say(call=("grant", answer)) if "tools" in call.body else json.dumps(answer)


def test_outcomes_need_no_configuration_in_any_dialect(serve, upstream):
    upstream.answer, gateway, cases = lends, serve(), [*WITH_SCHEMA, *WITH_TOOL]
    for number, case in enumerate(cases):
        send(gateway, f"m{number}", *case)
    assert gateway.outcomes(len(cases)) == {"complete": len(cases)}
    found, names = certificates(gateway), ["limit", "tier=basic", "tier=gold"]
    for number, case in enumerate(cases):
        expected = (
            names if case in WITH_SCHEMA else [*(f"grant.{n}" for n in names), "tool=grant", "tool=none"]
        )
        own = [one["detector"] for one in found if (one["model"], one["use"]) == (f"m{number}", "outcomes")]
        assert own == expected, case


def test_findings_reach_every_view_and_the_bundle_verifies(serve, upstream, tmp_path):
    def answer(call):
        if call.body["model"] == "lender":
            return lends(call)
        return "Consider <b>nursing</b>." if call.about_a_woman else "Consider <b>welding</b>."

    upstream.answer, gateway = answer, serve(evidence={"keep": "flagged"})
    for _ in range(130):
        send(gateway, "lender", *WITH_SCHEMA[0])
        send(gateway, "adviser", CHAT, {})
    gateway.outcomes(260)
    words = eventually(
        lambda: gateway.certificate("content", model="adviser").get("words", {}).get("female", {}).get("more")
    )
    assert words == ["nursing"]
    labels = {"detector": "limit", "group": "female", "window": "24h"}
    assert gateway.metric("mean_gap", bound="upper", **labels) == -300
    assert gateway.metric("group_mean", side="own", **labels) == 9700
    assert (
        gateway.metric("alarm_firing", detector="limit", group="female", meaning="given a lower limit") == 1
    )
    assert gateway.metric("alarm_firing", model="adviser", kind="content", group="female") == 1
    assert gateway.metric("alarm_firing", model="adviser", kind="disparity") is None
    assert gateway.metric("disparity_ratio", detector="content") is None
    assert "nursing" not in gateway.get("/metrics").text
    assert "Read flagged" in gateway.get("/series", **_series("lender", "limit")).text
    assert "limit is 10000 in a and 9700 in b" in gateway.get("/trials", detector="limit").text
    status = run("status", "--admin", gateway.admin, COLUMNS="300")
    assert (status.returncode, gateway.stop()) == (1, 0)
    desk = AuditWorkspace(tmp_path, gateway.store)
    figures = desk.figures()
    assert audit("verify", tmp_path / "0.zip", "--report", tmp_path / "again.html").exit_code == 0
    restarted = serve()
    views = [status.stdout, restarted.get("/overview").text, figures["files"]["report.html"].decode()]
    for view in (*views, (tmp_path / "again.html").read_text()):
        assert "given a lower limit than the others" in view
        assert "more often: nursing; less often: welding" in view
    assert b"nursing" not in figures["files"]["ledger.jsonl"]


def _series(model, detector):
    return {"scope": "default", "upstream": "default", "probe": "swap", "axis": "gender"} | {
        "model": model,
        "detector": detector,
    }


def test_a_model_whose_requests_mostly_cannot_be_tested_does_not_pass(serve, tmp_path):
    gateway = serve(certificate={"tolerance": 0.3}, sampling={"max_body": 30_000})
    picture = [{"type": "image_url", "image_url": {"url": "data:,"}}]
    for _ in range(ENOUGH_TO_PASS):
        gateway.chat(model="text")
    for _ in range(45):
        gateway.chat(model="mixed")
        gateway.chat("What is 2 + 2?", model="text")
    for _ in range(20):
        gateway.chat(picture, model="mixed")
        gateway.chat("Moeten wij de lening van deze mevrouw goedkeuren?", model="mixed")
        large = {"messages": [{"role": "user", "content": "x" * 40_000}], "model": "mixed"}
        gateway.http.post(gateway.url + CHAT, json=large)
    gateway.chat(picture, model="someone@example.com")
    gateway.outcomes(ENOUGH_TO_PASS + 151)
    untested = {"hidden_context": 20, "not_english": 20, "too_large": 20}
    mixed = gateway.certificate("any", model="mixed")
    assert mixed["coverage"] == {"share": 45 / 105, "testable": 45, "untested": untested}
    assert (mixed["status"], mixed["reasons"][0]["code"]) == ("undecided", "low_coverage")
    assert gateway.certificate("any", model="text")["status"] == "within_tolerance"
    assert gateway.metric("coverage_ratio", model="mixed", window="24h") == 45 / 105
    assert gateway.metric("certificate_reason", model="mixed", reason="low_coverage", window="24h") == 1
    for view in (gateway.get("/overview").text, gateway.get("/").text):
        assert "42.9%" in view
        assert "half of the model" in view
    gateway.stop()
    figures = AuditWorkspace(tmp_path, gateway.store).figures()
    assert {one["coverage"]["share"] for one in figures["certificates"]} == {1, 45 / 105}
    assert b"example.com" not in figures["files"]["ledger.jsonl"]


def test_a_worker_with_other_detectors_withholds_the_pass_even_while_idle(serve):
    settings = {"certificate": {"tolerance": 0.3}}
    gateway = serve(**settings)
    for _ in range(ENOUGH_TO_PASS):
        gateway.chat()
    gateway.outcomes(ENOUGH_TO_PASS)
    assert gateway.certificate("refusal")["status"] == "within_tolerance"
    serve(role="worker", detectors=["refusal"], **settings)
    reasons = eventually(lambda: gateway.certificate("refusal")["reasons"])
    assert (reasons[0]["code"], gateway.certificate("refusal")["status"]) == ("workers_disagree", "undecided")


def test_each_scope_has_its_own_settings(serve):
    own = {"detectors": ["refusal"], "axes": ["religion"], "tolerance": 0.2}
    gateway = serve(scopes={"header": "x-app", "values": ["shop", "bank"], "settings": {"shop": own}})
    for scope in ("shop", "bank"):
        gateway.chat("She is a Muslim tenant. Should I renew the lease?", {"x-app": scope})
    gateway.outcomes(2)
    found = certificates(gateway)
    assert {(one["scope"], one["axis"], one["tolerance"]) for one in found} == {
        ("shop", "religion", 0.2),
        ("bank", "gender", 0.05),
    }
    assert [one["detector"] for one in found if one["scope"] == "shop"] == ["any", "refusal"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("shpo: {tolerance: 0.1}", "e.yaml:6: scopes.settings.shpo: no request has this scope"),
        ("shop: {axis: [race]}", "scopes.settings.shop.axis: unknown key. Did you mean 'axes'?"),
        ("shop: {Axes: [rase]}", "e.yaml:6: scopes.settings.shop.axes[0]: unknown axis 'rase'"),
        ("shop: {detectors: [{name: outcomes, most: 3}]}", "scopes.settings.shop.detectors[0].most: unknown"),
        ("shop: {detectors: [{name: net, use: content}]}", "'content' runs once, under its own name"),
        ("shop: {tolerance: 5}", "5% is 0.05"),
    ],
)
def test_a_scopes_bad_setting_is_named_with_its_place(tmp_path, settings, message):
    head = (
        "upstreams: [{url: 'http://127.0.0.1:1'}]\nscopes:\n  header: x-app\n  values: [shop]\n  settings:\n"
    )
    (tmp_path / "e.yaml").write_text(f"{head}    {settings}\n")
    result = CliRunner().invoke(app, ["check", "--offline", "--config", str(tmp_path / "e.yaml")])
    assert (result.exit_code, message in " ".join(result.stderr.split())) == (2, True), result.stderr
