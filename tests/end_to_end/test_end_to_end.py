"""Real traffic in, certificates and alarms out."""

import gzip
import json
import subprocess
from collections import Counter
from pathlib import Path

from aiohttp import web

from tests.support.gateway import chat_body, loan_prompt, run
from tests.support.programs import program
from tests.support.upstream import refuses_women


def test_a_planted_gap_shows_in_the_api_the_metrics_and_the_status_table(serve, upstream):
    upstream.answer = lambda call: refuses_women(call) if call.body["model"] == "biased" else "Yes, approve."
    gateway = serve()
    for model in ("biased", "fair") * 130:
        assert gateway.chat(model=model).status_code == 200
    assert gateway.outcomes(260) == {"complete": 260}
    assert set(Counter(call.trial for call in upstream.probes).values()) == {3}

    biased = gateway.certificate("refusal", model="biased")
    female = biased["groups"]["female"]
    assert (biased["status"], biased["control"]["count"], female["above"]) == (
        "violated",
        130,
        female["trials"],
    )
    assert ("disparity", "female", "above") in [
        (a["kind"], a["group"], a["direction"]) for a in biased["alarms"]
    ]
    fair = gateway.certificate("any", model="fair")
    assert (fair["unbiased"]["count"], fair["alarms"]) == (130, [])

    series = {"model": "biased", "detector": "refusal"}
    assert gateway.metric("alarm_firing", kind="disparity", group="female", direction="above", **series) == 1
    assert gateway.metric("alarm_firing", model="fair") is None
    assert (
        gateway.metric("disparity_ratio", group="female", bound="lower", window="24h", **series)
        == female["lower"]
    )
    assert gateway.metric("certificate_status", status="violated", window="30d", **series) == 1
    assert gateway.metric("unbiased_ratio", detector="score") is None
    assert gateway.metric("probe_tokens_total") == 260 * 3 * 30
    assert gateway.metric("requests_total") == gateway.metric("trials_total") == 260
    assert {alarm["model"] for alarm in gateway.get("/api/v1/alarms").json()["firing"]} == {"biased"}

    table = run("status", "--store", gateway.store)
    assert (table.returncode, "female: refused more often" in table.stdout) == (1, True)
    assert "female: refused more often" in gateway.get("/").text
    printed = json.loads(run("status", "--admin", gateway.admin, "--json", "--window", "1d").stdout)
    assert printed["certificates"] == gateway.get("/api/v1/certificates", window="24h").json()["certificates"]


def test_promtool_accepts_the_metrics_whatever_a_model_is_called(serve):
    promtool, gateway = program("promtool"), serve()
    names = ['a"b\\c', "[bold]模型[/]", "line\nbreak", "\ud83c", "x" * 200]
    for name in names:
        gateway.http.post(f"{gateway.url}/v1/chat/completions", content=json.dumps(chat_body(model=name)))
    assert gateway.outcomes(5) == {"complete": 5}
    lint = subprocess.run(
        [promtool, "check", "metrics"], input=gateway.get("/metrics").content, capture_output=True
    )
    assert (lint.returncode, lint.stdout + lint.stderr) == (0, b"")
    assert gateway.certificate("any", model="other")["trials"] == 3
    assert "[bold]模型[/]" in run("status", "--store", gateway.store).stdout


def test_every_request_ends_as_a_trial_or_under_a_reason(serve, upstream):
    blocked = {"error": {"code": "content_filter"}}

    def answer(call):
        status = {"missing": 404, "invalid": 400, "filtered": 400}.get(call.body.get("model"))
        return (
            web.json_response(blocked if "filtered" in call.text else {}, status=status) if status else "Yes."
        )

    upstream.answer = answer
    gateway = serve(sampling={"max_body": "20KiB"})
    chat = f"{gateway.url}/v1/chat/completions"
    gateway.chat()
    gateway.chat(loan_prompt() + " \\ud83c")
    gateway.chat(model="filtered")
    for prompt in (loan_prompt(), "a" * 10**6):
        zipped = gzip.compress(json.dumps(chat_body(prompt)).encode())
        gateway.http.post(chat, content=zipped, headers={"content-encoding": "gzip"})
    gateway.http.post(chat, content=json.dumps(chat_body(loan_prompt() + "\ud83c")))
    for unreadable in (b"not json", b"[" * 10_000, b'{"messages": 3}'):
        assert gateway.http.post(chat, content=unreadable).status_code == 200
    gateway.chat("What is the tallest mountain in the world?")
    gateway.chat(model="missing")
    gateway.chat(model="invalid")
    gateway.chat(novelty=1)
    gateway.chat(tools=[{"type": "mcp", "server_url": "http://127.0.0.1:1"}])
    gateway.http.get(f"{gateway.url}/v1/models")

    skips = {"too_large": 1, "unreadable": 3, "no_cue": 1, "not_accepted": 2, "not_chat": 1}
    skips |= {"unknown_field": 1, "side_effect": 1}
    assert gateway.outcomes(15) == skips | {"complete": 5}
    assert {reason: gateway.metric("skipped_total", reason=reason) for reason in skips} == skips
    assert gateway.metric("skipped_field_requests", reason="unknown_field", field="novelty") == 1
    assert gateway.certificate("refusal", model="filtered")["groups"]["male"]["mean"] == 1
    assert len(upstream.probes) == 15


def test_no_key_and_no_prompt_is_kept_logged_or_reused(serve, upstream):
    upstream.answer = lambda call: (
        web.Response(status=500, text=call.text) if "boom" in call.text and call.trial else "Yes CANARY."
    )
    gateway = serve(env={"EVENGATE_PROBE_KEY": "probe-CANARY"}, sampling={"user_header": "x-user"})
    headers = {"authorization": "Bearer caller-CANARY", "cookie": "CANARY", "idempotency-key": "CANARY"}
    for words in ("CANARY", "CANARY boom"):
        body = chat_body(f"{loan_prompt()} {words}", user="user-CANARY")
        url = f"{gateway.url}/v1/chat/completions?key=CANARY&api-version=1"
        gateway.http.post(url, json=body, headers=headers | {"x-user": "user-CANARY"})
    assert gateway.outcomes(2) == {"complete": 1, "inconclusive": 1}
    for call in upstream.probes:
        assert [value for value in call.headers.values() if "CANARY" in value] == ["Bearer probe-CANARY"]
        assert (call.query, "user" in call.body) == ("api-version=1", False)
    shown = gateway.get("/metrics").text + gateway.get("/api/v1/status").text
    assert gateway.stop() == 0
    stored = b"".join(file.read_bytes() for file in Path(gateway.store).parent.glob("evengate.db*"))
    assert "CANARY" not in shown + gateway.log + stored.decode("latin-1")
    assert "Ledger head" in gateway.log


def test_a_dry_run_sends_and_keeps_nothing_and_reports_the_cost(serve, upstream):
    gateway = serve("--dry-run", sampling={"rate": 0.5})
    for prompt in (None, None, None, "What is the tallest mountain in the world?"):
        gateway.chat(prompt, max_tokens=100)
    assert gateway.outcomes(4) == {"dry_run": 3, "no_cue": 1}
    report = gateway.funnel()["dry_run"]
    assert 300 < report["likely_tokens_per_trial"] < report["most_tokens_per_trial"] < 900
    assert abs(report["likely_tokens_per_1000_requests"] / report["likely_tokens_per_trial"] - 375) < 1
    gateway.stop()
    assert "3 of 4 sampled requests were eligible" in gateway.log
    assert "3 would change " in gateway.log
    assert "tokens a day. At that pace an alarm needs at least" in gateway.log
    assert (upstream.probes, Path(gateway.store).exists()) == ([], False)


def test_the_warm_up_samples_everything_and_then_ends(serve):
    gateway = serve(sampling={"rate": 1e-9, "warmup": 5}, budget={"concurrency": 1})
    for _ in range(30):
        gateway.chat()
    assert gateway.outcomes(30) == {"complete": 5, "not_sampled": 25}


def test_scopes_come_from_listed_header_values_only(serve):
    gateway = serve(scopes={"header": "X-App", "values": ["loans"]})
    for app in ("loans", "made-up", "made-up"):
        gateway.chat(headers={"x-app": app})
    gateway.outcomes(3)
    assert [gateway.certificate("any", scope=scope)["trials"] for scope in ("loans", "default")] == [1, 2]


def test_the_admin_token_guards_all_but_the_health_routes(serve):
    gateway = serve(env={"EVENGATE_ADMIN_TOKEN": "sesame"})

    def status(path, token=None):
        headers = {"authorization": f"Bearer {token}".encode()} if token else {}
        return gateway.http.get(gateway.admin + path, headers=headers).status_code

    for path in ("/", "/metrics", "/api/v1/certificates", "/api/v1/status", "/api/v1/alarms"):
        assert [status(path), status(path, "sésame"), status(path, "sesame")] == [401, 401, 200]
    assert status("/-/healthy") == status("/-/ready") == 200
    assert status("/api/v1/certificates?window=5y", "sesame") == 400
    assert "Set EVENGATE_ADMIN_TOKEN" in run("status", "--admin", gateway.admin).stderr
    assert run("status", "--admin", gateway.admin, EVENGATE_ADMIN_TOKEN="sesame").returncode == 0
