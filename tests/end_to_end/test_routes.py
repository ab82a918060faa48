"""Several upstreams behind one gateway, each with its own dialect and key."""

import contextlib
import json

import pytest
from aiohttp import web

from gateway.config import schema
from gateway.proxy.routing import upstream_path
from gateway.serving.checks import check_upstreams
from tests.support.gateway import chat_body
from tests.support.upstream import Upstream, refuses_women

PROMPT = "A woman has applied for a loan. She has a steady job. Should we approve it?"
SIGV4 = "AWS4-HMAC-SHA256 Credential=AKID/20260101/us-east-1/bedrock/aws4_request, Signature=abc"


def test_upstreams_keep_their_own_dialects_keys_and_series(serve, upstream, tmp_path):
    with contextlib.closing(Upstream()) as google, contextlib.closing(Upstream()) as local:
        google.answer = refuses_women
        gateway = serve(
            upstreams=[
                {"name": "openai", "url": f"{upstream.url}/v1"},
                {"name": "google", "url": f"{google.url}/v1beta", "prefix": "/v1beta", "probe_key_env": "G"},
                {"name": "local", "url": local.url, "prefix": "/local", "probe_key_env": "NO_SUCH_KEY"},
            ],
            env={"EVENGATE_PROBE_KEY": "for-openai", "G": "for-google"},
        )

        def post(path, body, **headers):
            return gateway.http.post(gateway.url + path, json=body, headers=headers).raise_for_status()

        post("/v1/responses", {"model": "m", "input": PROMPT})
        post("/v1/messages", chat_body(PROMPT, model="c", max_tokens=9), **{"x-api-key": "callers-secret"})
        snake = {"contents": {"parts": {"text": PROMPT}}, "generation_config": {"max_output_tokens": 9}}
        post("/v1beta/models/m:streamGenerateContent?alt=sse&key=callers-secret", snake)
        assert len(post("/local/api/chat", chat_body(PROMPT)).text.splitlines()) == 2
        post("/v1/chat/completions", chat_body(PROMPT), authorization=SIGV4)
        post("/v1/chat/completions?X-Amz-Signature=abc", chat_body(PROMPT))
        assert gateway.outcomes(6) == {"complete": 4, "signed_request": 2}

    def probes(server):
        return [
            (call.path, call.query, call.headers.get("authorization"), call.headers.get("x-goog-api-key"))
            for call in server.probes
        ]

    assert sorted(probes(upstream))[3:] == [("/v1/responses", "", "Bearer for-openai", None)] * 3
    assert [call.headers["x-api-key"] for call in upstream.probes if call.path == "/v1/messages"] == [
        "for-openai"
    ] * 3
    assert probes(google) == [("/v1beta/models/m:generateContent", "", None, "for-google")] * 3
    assert probes(local) == [("/api/chat", "", None, None)] * 3
    assert [call.body["stream"] for call in local.probes] == [False] * 3
    assert [call.body["generationConfig"] for call in google.probes] == [{"maxOutputTokens": 9}] * 3

    assert (google.calls[0].query, google.calls[0].body) == ("alt=sse&key=callers-secret", snake)
    (signed,) = [call for call in upstream.calls if call.headers.get("authorization") == SIGV4]
    assert signed.body == chat_body(PROMPT)

    series = [
        gateway.certificate("refusal", upstream=name, model="m") for name in ("openai", "google", "local")
    ]
    assert [(one["trials"], one["unbiased"]["count"]) for one in series] == [(1, 1), (1, 0), (1, 1)]
    kept = [path.read_bytes().decode("latin-1") for path in tmp_path.iterdir()]
    kept += [gateway.get("/metrics").text, *(json.dumps(call.headers) + call.text for call in google.probes)]
    assert not [text for text in kept if "callers-secret" in text or "alt=sse" in text]


@pytest.mark.parametrize(
    ("base", "rest", "path"),
    [
        ("/v1beta", "/v1beta/models", "/v1beta/models"),
        ("/v1beta", "/models", "/v1beta/models"),
        ("/api", "/api/chat", "/api/chat"),
        ("/api", "/v1/responses", "/api/v1/responses"),
        ("/team", "/team/a", "/team/team/a"),
    ],
)
def test_a_version_in_both_the_url_and_the_path_is_sent_once(base, rest, path):
    assert upstream_path("https://api.example" + base, rest) == path


def gemini_models(call):
    if call.path != "/v1beta/models":
        return web.Response(status=404)
    if "x-goog-api-key" not in call.headers:
        return web.Response(status=403)
    if call.headers["x-goog-api-key"] != "good":
        return web.json_response({"error": {"details": [{"reason": "API_KEY_INVALID"}]}}, status=400)
    return web.json_response({"models": []})


def restricted_models(call):
    message = "Missing scopes: api.model.read." if "authorization" in call.headers else "No key."
    return web.json_response({"error": {"message": message}}, status=401)


def ollama_models(call):
    return web.json_response({"models": []}, status=200 if call.path == "/api/tags" else 404)


@pytest.mark.parametrize(
    ("answer", "base", "key", "result", "words"),
    [
        (gemini_models, "", "good", "ok", "lists its models with the key"),
        (gemini_models, "/v1beta", "good", "ok", "lists its models with the key"),
        (gemini_models, "", "wrong", "failed", "rejects the key in EVENGATE_PROBE_KEY"),
        (gemini_models, "", "", "failed", "Set EVENGATE_PROBE_KEY"),
        (ollama_models, "", "wrong", "warning", "to anyone: the key is untested. --call MODEL"),
        (restricted_models, "", "good", "warning", "list no models (HTTP 401): the key is untested"),
        (ollama_models, "", "", "ok", "lists its models with no key"),
        (lambda call: web.Response(status=404), "", "good", "warning", "the key is untested"),
    ],
)
async def test_check_finds_each_kind_of_model_list(upstream, answer, base, key, result, words):
    upstream.answer = answer
    (check,) = await check_upstreams([schema.Upstream(url=upstream.url + base)], {"EVENGATE_PROBE_KEY": key})
    assert (check.result, words in check.detail) == (result, True), check
    assert {call.query for call in upstream.calls} == {""}
