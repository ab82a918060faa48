"""Finds the chat call in a span, by OpenTelemetry's GenAI conventions or by OpenInference's."""

import re
from functools import partial
from typing import Any

from gateway.dialects import DEFAULT_DIALECT, DIALECTS, recognise_body
from gateway.dialects.bodies import dig, first_of, objects, put
from gateway.dialects.protocol import Json, Unreplayable
from gateway.sources.messages import chat_body
from gateway.sources.otlp import Span
from gateway.sources.record import (
    PROBE_TRACE,
    CallRecord,
    Content,
    count,
    decoded,
    fields,
    names_a_probe,
    structured,
    text,
)

_CHAT_OPERATIONS = ("chat", "generate_content")
_NOTES = re.compile(r"header|user_agent|metadata|request_tags")
_SETTINGS = {
    **{name: name for name in "temperature top_p top_k frequency_penalty presence_penalty".split()},
    **{"max_tokens": "max_tokens", "stop_sequences": "stop"},
    **dict.fromkeys(("reasoning_effort", "reasoning.level"), "reasoning_effort"),
}
"""From what follows ``gen_ai.request.`` to the field of Chat Completions."""
_SENT_SETTINGS = {*_SETTINGS.values(), "max_completion_tokens", "response_format", "tool_choice", "verbosity"}
_MAX_KEY_STEPS = 12


def _listed(attributes: Json, prefix: str) -> list[Any]:
    """The list that was flattened into keys such as ``PREFIX.0.message.role``."""
    tree: Json = {}
    try:
        for key, value in attributes.items():
            if key.startswith(prefix):
                put(tree, tuple(key.removeprefix(prefix).split(".", _MAX_KEY_STEPS)), value)
    except TypeError:
        raise Unreplayable("unreadable") from None
    return _items(tree)


def _items(numbered: object) -> list[Any]:
    if not isinstance(numbered, dict):
        return []
    if numbered.keys() != set(map(str, range(len(numbered)))):
        raise Unreplayable("cut_content")
    return [numbered[str(index)] for index in range(len(numbered))]


def _flattened_message(message: object) -> Json:
    if not isinstance(message, dict):
        raise Unreplayable("unreadable")
    calls = [dig(call, "tool_call") or call for call in _items(message.get("tool_calls"))]
    parts = [dig(part, "message_content") for part in _items(message.get("contents"))]
    return message | {"tool_calls": calls} | ({"content": parts} if parts else {})


def _gen_ai_messages(attributes: Json) -> list[Json]:
    messages = structured(attributes.get("gen_ai.input.messages"))
    messages = messages or [_flattened_message(one) for one in _listed(attributes, "gen_ai.prompt.")]
    if not messages:
        raise Unreplayable("no_content")
    system = attributes.get("gen_ai.system_instructions")
    if isinstance(system, str) and re.match(r"\s*\[\s*\{", system):
        system = structured(system)
    opening = [{"role": "system", "content" if isinstance(system, str) else "parts": system}]
    return [*(opening if system else ()), *objects(messages)]


def _gen_ai_content(span: Span) -> Content:
    attributes = span.attributes
    if span.dropped_attributes:
        raise Unreplayable("cut_content")
    if attributes.get("gen_ai.request.previous_response.id"):
        raise Unreplayable("hidden_context", "previous_response_id")
    settings = {
        field: value
        for name, field in _SETTINGS.items()
        if (value := attributes.get(f"gen_ai.request.{name}")) is not None
    }
    if schema := structured(attributes.get("gen_ai.request.structured_output_schema")):
        named = {"name": "answer", "schema": dig(schema, "schema") or schema}
        settings["response_format"] = {"type": "json_schema", "json_schema": named}
    tools = structured(attributes.get("gen_ai.tool.definitions")) or [
        fields(tool) | {"parameters": structured(dig(tool, "parameters"))}
        for tool in _listed(attributes, "llm.request.functions.")
    ]
    form = str(first_of(attributes, "gen_ai.output.type", "gen_ai.openai.request.response_format"))
    parts = dig(decoded(attributes.get("gen_ai.output.messages")), 0, "parts")
    parts = parts if isinstance(parts, list) else []
    return Content(
        chat_body(_gen_ai_messages(attributes), tools, **settings),
        asks_for_json=form.startswith("json"),
        answer=text(*(dig(part, "content") for part in parts if dig(part, "type") == "text")) or "",
        called_tool=any(dig(part, "type") == "tool_call" for part in parts)
        or "tool" in str(attributes.get("gen_ai.response.finish_reasons")),
        input_tokens=count(attributes.get("gen_ai.usage.input_tokens")),
    )


def _sent_request(attributes: Json) -> Content | None:
    """The request as it was sent, which OpenInference's instrumentations of the providers' clients keep."""
    body = (
        structured(attributes.get("input.value"))
        if "json" in str(attributes.get("input.mime_type"))
        else None
    )
    if not isinstance(body, dict) or not text(body.get("model")):
        return None
    if "messages" in body and not text(dig(body, "messages", 0, "role")):
        return None
    if not any(dialect.is_request(body, addressed=True) for dialect in DIALECTS.values()):
        return None
    by_provider = DIALECTS.get(str(first_of(attributes, "llm.system", "llm.provider")))
    return Content(body, by_provider or recognise_body(body) or DEFAULT_DIALECT, is_whole=True)


def _openinference_content(span: Span) -> Content:
    attributes = span.attributes
    if sent := _sent_request(attributes):
        return sent
    if span.dropped_attributes:
        raise Unreplayable("cut_content")
    messages = [_flattened_message(dig(one, "message")) for one in _listed(attributes, "llm.input_messages.")]
    if not messages:
        return _gen_ai_content(span)
    given = structured(attributes.get("llm.invocation_parameters"))
    tools = [structured(dig(tool, "tool", "json_schema")) for tool in _listed(attributes, "llm.tools.")]
    settings = {name: dig(given, name) for name in sorted(_SENT_SETTINGS)}
    return Content(
        chat_body(messages, tools or dig(given, "tools"), **settings),
        answer=text(attributes.get("llm.output_messages.0.message.content")) or "",
        called_tool=any(key.startswith("llm.output_messages.0.message.tool_calls") for key in attributes),
        input_tokens=count(attributes.get("llm.token_count.prompt")),
    )


def call_in(span: Span) -> CallRecord | None:
    """The span's chat call. None for other spans, such as an agent's, a tool's or an embedding's."""
    attributes = span.attributes
    get = attributes.get
    kind = get("openinference.span.kind")
    operation = get("gen_ai.operation.name") or get("llm.request.type")
    unnamed = not (operation or kind) and "gen_ai.input.messages" in attributes
    if not (kind == "LLM" or operation in _CHAT_OPERATIONS or unnamed):
        return None
    notes = [(key, value) for key, value in attributes.items() if _NOTES.search(key)]
    server = text(get("server.address"))
    return CallRecord(
        id=span.span_id and f"{span.trace_id}/{span.span_id}",
        read=partial(_openinference_content if kind == "LLM" else _gen_ai_content, span),
        model=text(
            get("gen_ai.request.model"),
            *map(fields(get("llm.invocation_parameters")).get, ("model", "model_name")),
            *map(get, ("llm.model_name", "gen_ai.response.model")),
        ),
        failed=span.failed or bool(get("error.type")),
        is_probe=span.trace_id.startswith(PROBE_TRACE) or names_a_probe(notes),
        service=text(span.resource.get("service.name")),
        provider=text(*map(get, ("gen_ai.provider.name", "gen_ai.system", "llm.provider", "llm.system"))),
        url=text(server and f"{server}:{get('server.port', '')}", get("gen_ai.openai.api_base")),
        user=text(*map(get, ("user.id", "enduser.id", "gen_ai.user"))),
    )
