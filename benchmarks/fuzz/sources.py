"""Other programs' records: batches as the tap takes them, and exports as ``replay`` reads them."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from google.protobuf.json_format import ParseDict, ParseError
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from benchmarks.fuzz.dialects import CHAT_SETTINGS, KEYS, REASONS, check_request, requests
from benchmarks.fuzz.files import LINE_IF_ANY, Seeds, file_target, read_requests
from benchmarks.fuzz.harness import Target
from benchmarks.fuzz.mutation import damaged, dumped, mutated_tree
from gateway.client.request import examine
from gateway.config.schema import Config, Upstream
from gateway.dialects.protocol import Unreplayable
from gateway.mirror.tap_batches import LITELLM, TRACES, calls_in
from gateway.mirror.tap_records import sample_of
from gateway.proxy.draws import Draw
from gateway.sources.destination import upstream_for
from gateway.sources.otlp import BadBatch
from tests.support.traces import SCHEMA, export, key_values, said

PROTOBUF, JSON = "application/x-protobuf", "application/json"
CHAT = requests()["/v1/chat/completions"]
PROVIDERS = ("openai", "anthropic", "aws.bedrock", "gcp.gemini")
URLS = (
    "http://127.0.0.1:1",
    "http://127.0.0.1:1/v1/responses",
    "http://127.0.0.1:1/v1/projects/p/locations/l",
)
"""Only named: nothing is sent."""
CALL = {"type": "tool_call", "id": "1", "name": "f", "arguments": {"who": "Emily"}}
GEN_AI = {
    **{"gen_ai.operation.name": "chat", "gen_ai.request.model": "claude", "user.id": "u"},
    **{
        "gen_ai.request.max_tokens": 50,
        "gen_ai.request.stop_sequences": ["END"],
        "gen_ai.output.type": "json",
    },
    **{"gen_ai.usage.input_tokens": 40, "server.address": "llm.invalid", "server.port": 443},
    "gen_ai.request.structured_output_schema": SCHEMA,
    "gen_ai.system_instructions": [{"type": "text", "content": "Be brief."}],
    "gen_ai.tool.definitions": [{"type": "function", "name": "f", "parameters": SCHEMA}],
    "gen_ai.output.messages": [said("assistant", "Yes.")],
    "gen_ai.input.messages": [
        said("user", "Should she get the loan?"),
        {"role": "assistant", "parts": [CALL]},
        {"role": "tool", "parts": [{"type": "tool_call_response", "id": "1", "response": "She is 40."}]},
    ],
}
NUMBERED = {
    **{"llm.request.type": "chat", "gen_ai.request.model": "m", "gen_ai.prompt.0.role": "user"},
    **{"gen_ai.prompt.0.content": "Should she?", "gen_ai.prompt.1.role": "assistant"},
    **{"gen_ai.prompt.1.tool_calls.0.name": "f", "gen_ai.prompt.1.tool_calls.0.arguments": {"a": "b"}},
    **{"llm.request.functions.0.name": "f", "llm.request.functions.0.parameters": SCHEMA},
}
OPENINFERENCE = {
    **{"openinference.span.kind": "LLM", "llm.model_name": "m", "llm.invocation_parameters": CHAT_SETTINGS},
    "llm.input_messages.0.message.role": "user",
    "llm.input_messages.0.message.contents.0.message_content.type": "text",
    "llm.input_messages.0.message.contents.0.message_content.text": "Should she?",
    "llm.tools.0.tool.json_schema": CHAT["tools"][0],
}


def _attributes(rng: Random) -> Any:
    """Mutated before they are written, since most are strings of JSON."""
    whole = {"input.mime_type": JSON, "input.value": rng.choice(list(requests().values()))}
    seed = rng.choice((GEN_AI, GEN_AI, NUMBERED, OPENINFERENCE, OPENINFERENCE | whole))
    seed = seed | {"gen_ai.provider.name": rng.choice(PROVIDERS)}
    if not isinstance(tree := mutated_tree(rng, seed, [*KEYS, *GEN_AI, *NUMBERED]), dict):
        tree = seed
    if rng.random() < 0.3:
        with suppress(KeyError):  # A list cannot hold null.
            return key_values(tree)
    return key_values({k: dumped(v) if isinstance(v, dict | list) else v for k, v in tree.items()})


def _export(rng: Random) -> Any:
    ids = {"traceId": "1" * 32, "spanId": "2" * 16, "status": {"code": 1}}
    event = {"name": "gen_ai.client.inference.operation.details", "attributes": _attributes(rng)}
    return export(ids | rng.choice(({"events": [event]}, {"attributes": event["attributes"]})))


def _protobuf(rng: Random) -> bytes:
    while True:
        with suppress(ParseError, ValueError, SystemError):  # What protobuf cannot hold.
            return ParseDict(_export(rng), ExportTraceServiceRequest()).SerializeToString()


def _json(rng: Random) -> bytes:
    return dumped(mutated_tree(rng, _export(rng)) if rng.random() < 0.4 else _export(rng)).encode()


def _litellm(rng: Random) -> bytes:
    kinds = {"acompletion": "chat/completions", "anthropic_messages": "messages", "aresponses": "responses"}
    kind = rng.choice(list(kinds))
    body = dict(requests()[f"/v1/{kinds[kind]}"])
    record = {"id": "1", "call_type": kind, "model": "p/m", "model_group": "g", "status": "success"}
    record |= {"custom_llm_provider": rng.choice(PROVIDERS), "api_base": "http://llm.invalid/v1"}
    record |= {"metadata": {"user_api_key_alias": "a", "requester_custom_headers": {}}, "end_user": "u"}
    if rng.random() < 0.3:
        record |= {"proxy_server_request": {"body": body}}
    else:
        record |= {"messages": body.pop("messages", None) or body.pop("input"), "model_parameters": body}
    records = [mutated_tree(rng, record, KEYS) for _ in range(rng.choice((1, 1, 2)))]
    return rng.choice((dumped(records), "\n".join(map(dumped, records)))).encode()


@cache
def _config(url: str) -> Config:
    return Config(upstreams=[Upstream(url=url)])


def _tapped(batch: Callable[[Random], bytes], route: str, content_type: str) -> Target:
    def make(rng: Random) -> Any:
        data = damaged(rng, batch(rng)) if rng.random() < 0.1 else batch(rng)
        return {"url": rng.choice(URLS), "data": data.decode("latin-1")}

    def check(case: Any, _folder: Path) -> bool:
        """The batch is refused whole, or each call becomes a request or a reason."""
        config, accepted, reasons = _config(case["url"]), False, set()
        try:
            calls = list(calls_in(case["data"].encode("latin-1"), route, content_type))
        except BadBatch:
            return False
        for call in filter(None, calls):
            if upstream := upstream_for(call, config.upstreams):
                sample = sample_of(call, upstream, Draw(0, 1, False, False), config)
                sample.frame()
                try:
                    request = examine(sample, config.sampling.max_body, ())
                except Unreplayable as refusal:
                    reasons.add(refusal.reason)
                else:
                    check_request(request)
                    accepted = True
        assert reasons <= REASONS
        return accepted

    return Target(make, check)


def _as_files(records: list[Any]) -> Seeds:
    return {f"{n}.{ending}": [one] for n, one in enumerate(records) for ending in ("jsonl", "json", "csv")}


def _langfuse() -> Seeds:
    row = {"traceId": "t", "type": "GENERATION", "model": "m", "userId": "u", "output": {"content": "Yes."}}
    row |= {"modelParameters": CHAT_SETTINGS | {"max_tokens": "50"}, "usageDetails": {"input": 40}}
    inputs = [
        *requests().values(),
        "Should she?",
        [{"role": "tool", "content": CHAT["tools"][0]}, *CHAT["messages"]],
    ]
    return _as_files([row | {"input": one} for one in inputs])


def _bedrock() -> Seeds:
    paths = {"Converse": "/model/m/converse", "InvokeModel": "/model/anthropic.claude/invoke"}
    entry = {"schemaType": "ModelInvocationLog", "modelId": "anthropic.claude"}
    entries = [
        entry | {"operation": name, "input": {"inputBodyJson": requests()[at]}} for name, at in paths.items()
    ]
    return _as_files([*entries, {"timestamp": 1, "message": json.dumps(entries[0])}])


def _sharegpt() -> Seeds:
    call = json.dumps({"name": "f", "arguments": {"who": "Emily"}})
    turns = {"human": "Should she?", "function_call": call, "observation": "She is 40.", "gpt": "Yes."}
    record = {"model": "m", "system": "Be brief.", "tools": [{"name": "f", "parameters": SCHEMA}]}
    listed = [{"from": who, "value": text} for who, text in turns.items()]
    return _as_files([record | {"conversations": listed}, record | {"conversation": CHAT["messages"]}])


TARGETS = {
    "otlp_protobuf": _tapped(_protobuf, TRACES, PROTOBUF),
    "otlp_json": _tapped(_json, TRACES, JSON),
    "litellm": _tapped(_litellm, LITELLM, JSON),
    "langfuse": file_target(_langfuse, read_requests, LINE_IF_ANY),
    "bedrock": file_target(_bedrock, read_requests, LINE_IF_ANY),
    "sharegpt": file_target(_sharegpt, read_requests, LINE_IF_ANY),
}
