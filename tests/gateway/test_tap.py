"""Out of the path: copies from a real nginx, set up as the manual says."""

import contextlib
import gzip
import json
import re
import subprocess
from pathlib import Path

import httpx
import pytest
from aiohttp import web

from tests.support.gateway import chat_body, loan_prompt, run
from tests.support.programs import program
from tests.support.upstream import refuses_women
from tests.support.waiting import eventually

MANUAL = Path(__file__).parents[2] / "docs" / "operations.md"
CHAT = "/v1/chat/completions"


@pytest.fixture
def tapped(serve):
    gateway = serve("--tap", "127.0.0.1:0", env={"EVENGATE_TAP_TOKEN": "change-me"})
    gateway.tap = re.search(r"Copies +(http://[\d.:]+)", gateway.log)[1]
    return gateway


@contextlib.contextmanager
def nginx(folder, upstream, tap):
    locations = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
    locations = locations.replace("https://api.openai.com", upstream).replace("http://127.0.0.1:8081", tap)
    paths = "".join(
        f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log off; {paths} server {{ listen unix:{folder}/n; {locations} }} }}"
    )
    with subprocess.Popen([program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "e.log"]) as process:
        try:
            eventually((folder / "n").exists)
            with httpx.Client(
                transport=httpx.HTTPTransport(uds=f"{folder}/n"), base_url="http://n"
            ) as client:
                yield client
        finally:
            process.terminate()


def test_copies_from_nginx_become_trials(tapped, upstream, tmp_path_factory):
    upstream.answer = lambda call: (
        web.Response(status=404) if call.body.get("model") == "typo" else refuses_women(call)
    )
    with nginx(tmp_path_factory.mktemp("n"), upstream.url, tapped.tap) as client:
        key = {"authorization": "Bearer CALLER"}
        assert [client.post(CHAT, json=chat_body(), headers=key).status_code for _ in range(5)] == [200] * 5
        assert client.post(CHAT, json=chat_body(model="typo")).status_code == 404
        client.get("/v1/models")
        assert tapped.outcomes(7) == {"complete": 5, "not_accepted": 1, "not_chat": 1}
        assert len(upstream.calls) - len(upstream.probes) == 7
        assert not any(
            "authorization" in call.headers or "x-evengate-token" in call.headers for call in upstream.probes
        )
        tapped.stop()
        assert client.post(CHAT, json=chat_body()).status_code == 200


def test_the_tap_wants_its_token_and_bounds_what_it_takes(tapped, upstream):
    def post(content, **headers):
        return tapped.http.post(tapped.tap + CHAT, content=content, headers=headers).status_code

    body, token = json.dumps(chat_body()).encode(), {"x-evengate-token": "change-me"}
    assert [post(body), post(body, **{"x-evengate-token": "wrong"})] == [401, 401]
    large = json.dumps(chat_body(loan_prompt() + " x" * 600_000)).encode()
    assert [
        post(gzip.compress(body), **token, **{"content-encoding": "gzip"}),
        post(body, authorization="Bearer change-me"),
        post(large, **token),
        post(iter([large]), **token),
        post(b"{", **token),
    ] == [202] * 5
    assert tapped.outcomes(5) == {"complete": 2, "too_large": 2, "unreadable": 1}
    assert [tapped.metric("tap_requests_total", result=r) for r in ("accepted", "refused")] == [5, 2]
    assert upstream.calls == upstream.probes


def test_a_tap_without_a_token_is_refused():
    result = run("serve", "--upstream", "http://127.0.0.1:1", "--tap", "127.0.0.1:0")
    assert (result.returncode, "--tap: " in result.stderr, "EVENGATE_TAP_TOKEN" in result.stderr) == (
        2,
        True,
        True,
    )
