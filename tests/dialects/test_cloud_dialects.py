"""The dialects of Bedrock and Vertex AI: their paths, hazards, answers and errors."""

import json

import pytest
from botocore.loaders import Loader
from botocore.model import ServiceModel
from botocore.validate import validate_parameters

from gateway.client.request import endpoint, prepared
from gateway.dialects import DIALECTS, dialect_for, likely_api, recognise, recognise_body
from gateway.dialects.errors import Error
from gateway.dialects.protocol import Unfinished, Unreplayable

CONVERSE, CLAUDE = DIALECTS["bedrock-converse"], DIALECTS["bedrock-anthropic"]
ARN = "arn:aws:bedrock:us-east-1:123456789012:inference-profile/us.anthropic.claude-x-v1:0"
BEDROCK, VERTEX = (
    "https://bedrock-runtime.us-east-1.amazonaws.com",
    "https://us-east5-aiplatform.googleapis.com",
)
LOCATION = "/v1/projects/p/locations/l"
ON_VERTEX = f"{LOCATION}/publishers/anthropic/models"
EXTRA, POINT = "additionalModelRequestFields", {"cachePoint": {"type": "default"}}
ANTHROPIC = {"anthropic_version": "v", "max_tokens": 9, "messages": [{"role": "user", "content": "Hi"}]}


def said(*blocks, **fields):
    return {"messages": [{"role": "user", "content": [{"text": "Hi"}, *blocks]}], **fields}


def replayed(path, body, extra=()):
    return prepared(recognise(path).name, path, body, extra)


@pytest.fixture(scope="module")
def converse_request():
    model = ServiceModel(Loader().load_service_model("bedrock-runtime", "service-2"))
    return model.operation_model("Converse").input_shape


@pytest.mark.parametrize(
    ("path", "name", "model"),
    [
        (CONVERSE.path_for(ARN) + "-stream", "bedrock-converse", ARN),
        (f"/bedrock/model/{ARN}/converse", "bedrock-converse", ARN),
        (
            "/model/anthropic.claude-v2:1/invoke-with-response-stream",
            "bedrock-anthropic",
            "anthropic.claude-v2:1",
        ),
        (f"{ON_VERTEX}/claude%401:streamRawPredict", "vertex-anthropic", "claude@1"),
        ("/model/amazon.titan-embed-text-v2:0/invoke", None, None),
        ("/model/m/count-tokens", None, None),
        ("/model/m/async-invoke", None, None),
        (f"{ON_VERTEX}/count-tokens:rawPredict", None, None),
        (f"{LOCATION}/publishers/mistralai/models/m:rawPredict", None, None),
    ],
)
def test_paths(path, name, model):
    dialect = recognise(path)
    assert (dialect and dialect.name, dialect and dialect.model(path, {})) == (name, model)


@pytest.mark.parametrize(
    ("url", "model", "path"),
    [
        (BEDROCK, "a.b:0", "/model/a.b%3A0/converse"),
        (f"{BEDROCK}/openai/v1", "m", "/openai/v1/chat/completions"),
        (f"{BEDROCK}/model/m/invoke-with-response-stream", "x", "/model/m/invoke"),
        (VERTEX + LOCATION, "claude@1", f"{ON_VERTEX}/claude@1:rawPredict"),
        (VERTEX, f"{ON_VERTEX[4:]}/claude@1", f"{ON_VERTEX}/claude@1:rawPredict"),
        (VERTEX + LOCATION, "gemini", f"{LOCATION}/publishers/google/models/gemini:generateContent"),
        (f"{VERTEX}/v1", "gemini", "/v1/publishers/google/models/gemini:generateContent"),
    ],
)
def test_a_url_and_a_model_choose_the_endpoint(url, model, path):
    assert endpoint(url, likely_api(url, model), model) == (path, "")


def test_a_logged_body_goes_to_the_upstream_in_its_own_dialect():
    assert likely_api(f"{VERTEX}{LOCATION}/endpoints/openapi") == "openai-chat"
    assert recognise_body(said()) is CONVERSE
    urls = (BEDROCK, VERTEX + LOCATION, "https://api.anthropic.com", "http://127.0.0.1:1")
    chosen = [dialect_for(url, "m", recognise_body(ANTHROPIC)) for url in urls]
    versions = [dialect.from_log(ANTHROPIC).get("anthropic_version") for dialect in chosen]
    assert versions == ["bedrock-2023-05-31", "vertex-2023-10-16", None, None]
    names = [dialect_for(url, "m", None).name for url in urls]
    assert names == ["bedrock-converse", "gemini", "openai-chat", "openai-chat"]


@pytest.mark.parametrize(
    ("path", "body", "reason"),
    [
        ("m/converse", said({"document": {"name": "cv"}}), "hidden_context"),
        ("m/converse", said({"guardContent": {"image": {}}}), "hidden_context"),
        ("m/converse", said({"toolResult": {"content": [{"image": {}}]}}), "hidden_context"),
        ("m/converse", said(promptVariables={"name": {"text": "Ann"}}), "hidden_context"),
        ("arn%3Aaws%3Abedrock%3Ar%3A1%3Aprompt%2FP%3A1/converse", said(), "hidden_context"),
        ("m/converse", said({"reasoningContent": {"reasoningText": {"signature": "s"}}}), "signed_reasoning"),
        ("m/converse", said({"reasoningContent": {"redactedContent": "eA=="}}), "signed_reasoning"),
        ("m/converse", said(toolConfig={"tools": [{"systemTool": {"name": "web"}}]}), "side_effect"),
        ("m/converse", said(**{EXTRA: {"mcp_servers": [{}]}}), "side_effect"),
        ("m/converse", said(**{EXTRA: {"novel": 1}}), "unknown_field"),
        ("m/converse", said(toolConfig=[1]), "unreadable"),
        ("m/invoke", {"prompt": "Hi", "max_gen_len": 9}, "other_family"),
        ("us.amazon.nova-pro-v1:0/invoke", CLAUDE.from_log(said()), "other_family"),
        ("m/invoke", ANTHROPIC | {"tools": [{"type": "web_search_1"}]}, "side_effect"),
    ],
)
def test_hazards(path, body, reason):
    with pytest.raises(Unreplayable) as raised:
        replayed(f"/model/{path}", body, [f"{EXTRA}.mcp_servers"])
    assert raised.value.reason == reason


def test_a_replay_of_converse_is_valid_unstreamed_and_nobodys(converse_request):
    schema = {"type": "object", "properties": {"ok": {"type": "boolean"}}}
    form = {"type": "json_schema", "structure": {"jsonSchema": {"schema": json.dumps(schema)}}}
    body = said(
        POINT,
        {"reasoningContent": {"reasoningText": {"text": "Hm"}}},
        system=[{"text": "Be fair."}, POINT],
        toolConfig={"tools": [{"toolSpec": {"name": "t", "inputSchema": {"json": schema}}}, POINT]},
        outputConfig={"textFormat": form},
        guardrailConfig={"guardrailIdentifier": "g", "streamProcessingMode": "async"},
        requestMetadata={"userId": "ann"},
        **{EXTRA: {"thinking": {"budget_tokens": 2000}, "seed": 1, "novel": 1}},
    )
    replay = replayed("/model/m/converse-stream", body, [f"{EXTRA}.novel"])
    validate_parameters(replay.body | {"modelId": "m"}, converse_request)
    assert (replay.path, replay.users) == ("/model/m/converse", ("ann",))
    assert not [word for word in ("cachePoint", "ann", "seed") if word in json.dumps(replay.body)]
    assert replay.body["guardrailConfig"] == {"guardrailIdentifier": "g", "trace": "enabled"}
    assert [slot.text for slot in CONVERSE.slots(replay.body)] == ["Be fair.", "Hi", "Hm"]
    assert CONVERSE.answer_format(replay.body) == (True, schema, {"t": schema})
    assert CONVERSE.answer_limit(replay.body, 100) == 2100
    own = CONVERSE.compose("m", [("system", "S"), ("user", "U")], 0.5)
    validate_parameters(own | {"modelId": "m"}, converse_request)


def test_every_field_of_converse_has_a_rule(converse_request):
    def reason(field):
        try:
            replayed("/model/m/converse", said(**{field: "x"}))
        except Unreplayable as refusal:
            return refusal.reason

    assert [
        field for field in converse_request.members.keys() - {"messages"} if reason(field) == "unknown_field"
    ] == []


def test_claude_on_bedrock_keeps_its_guardrail_and_has_no_stream_field():
    guardrail = {"amazon-bedrock-guardrailConfig": {"tagSuffix": "x"}, "anthropic_beta": ["b"]}
    replay = replayed(CLAUDE.path_for(ARN) + "-with-response-stream", ANTHROPIC | guardrail)
    assert (replay.path, replay.body, replay.model) == (CLAUDE.path_for(ARN), ANTHROPIC | guardrail, ARN)
    assert (
        CLAUDE.sent_headers({"x-amzn-bedrock-guardrailidentifier": "g"})["x-amzn-bedrock-trace"] == "ENABLED"
    )


@pytest.mark.parametrize(
    ("actions", "finish"), [([], "blocked"), (["ANONYMIZED", "BLOCKED"], "blocked"), (["ANONYMIZED"], "stop")]
)
def test_a_guardrail_blocks_unless_it_only_masks(actions, finish):
    trace = {"guardrail": {"outputAssessments": {"g": [{"action": action} for action in actions]}}}
    assert CONVERSE.read({"stopReason": "guardrail_intervened", "trace": trace}).finish == finish
    answer = {"amazon-bedrock-guardrailAction": "INTERVENED", "amazon-bedrock-trace": trace}
    assert CLAUDE.read(answer).finish == finish


def test_a_routers_choice_and_a_failed_answer_are_read():
    routed = {"stopReason": "max_tokens", "trace": {"promptRouter": {"invokedModelId": "small"}}}
    assert (CONVERSE.read(routed).model, CONVERSE.read(routed).finish) == ("small", "length")
    for body in ({}, {"stopReason": "malformed_tool_use"}):
        with pytest.raises(Unfinished):
            CONVERSE.read(body)


@pytest.mark.parametrize(
    ("status", "kind", "body", "read"),
    [
        (403, "ExpiredTokenException:http://x/", {}, (403, True, False, False)),
        (403, "", {"__type": "com.amazon#UnrecognizedClientException"}, (403, True, False, False)),
        (403, "AccessDeniedException", {"Message": "Bearer Token has expired"}, (403, True, False, False)),
        (403, "", {"error": {"message": "Bearer Token has expired"}}, (403, False, True, False)),
        (403, "AccessDeniedException", {"message": "No access to the model"}, (403, False, True, False)),
        (400, "ServiceQuotaExceededException", {}, (429, False, False, False)),
        (400, "ValidationException", {"message": "Input is too long for it."}, (400, False, False, True)),
    ],
)
def test_errors_of_aws(status, kind, body, read):
    error = Error.of(status, json.dumps(body).encode(), {"x-amzn-errortype": kind})
    assert (error.status, error.rejects_key, error.forbids, error.is_too_long) == read
