"""Turns the messages and tools of traces and data sets into those of Chat Completions."""

import json
from collections.abc import Iterator
from typing import Any

from gateway.dialects.bodies import dig, expect, first_of, objects, text_at
from gateway.dialects.protocol import Json, Unreplayable
from gateway.sources.record import fields

_ROLES = {
    **dict.fromkeys(("human", "prompter"), "user"),
    **dict.fromkeys(
        ("ai", "gpt", "chatgpt", "bard", "bing", "bot", "model", "function_call", "chatbot"), "assistant"
    ),
    **dict.fromkeys(("observation", "function_response"), "tool"),
}


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _call(call: Json) -> Json:
    function = call.get("function") or call
    arguments = _as_text(first_of(function, "arguments", "args") or {})
    named = {"name": text_at(function, "name"), "arguments": arguments}
    return {"id": text_at(call, "id"), "type": "function", "function": named}


def _from_parts(role: str, parts: list[Json]) -> Iterator[Json]:
    """Reads the parts of OpenTelemetry's conventions. A tool's result is a message of its own."""
    texts, calls = [], []
    for part in parts:
        match part.get("type"):
            case "text":
                texts.append(expect(first_of(part, "content", "text") or "", str))
            case "tool_call":
                calls.append(_call(part))
            case "tool_call_response":
                result = _as_text(first_of(part, "response", "result") or "")
                yield {"role": "tool", "tool_call_id": text_at(part, "id"), "content": result}
            case "reasoning":
                raise Unreplayable("signed_reasoning", "parts.reasoning")
            case kind:
                raise Unreplayable("hidden_context", f"parts.{kind}")
    if texts or calls:
        content = [{"type": "text", "text": one} for one in texts] if texts[1:] else "".join(texts) or None
        yield {"role": role, "content": content} | ({"tool_calls": calls} if calls else {})


def _messages(message: Json) -> Iterator[Json]:
    written = str(first_of(message, "role", "from", "type")).lower()
    role, content = _ROLES.get(written, written), first_of(message, "content", "value")
    named = {name: message[name] for name in ("name", "tool_call_id") if message.get(name)}
    calls = message.get("tool_calls") or dig(message, "additional_kwargs", "tool_calls")
    if written == "function_call":
        calls, content = [fields(content)], None
    if content is None and "parts" in message:
        for one in _from_parts(role, objects(message["parts"])):
            yield one if one["role"] == "tool" else one | named
    elif calls:
        yield {"role": role, "content": content or None, "tool_calls": list(map(_call, objects(calls)))}
    elif content is not None:
        yield {"role": role, "content": _as_text(content) if isinstance(content, dict) else content} | named


def chat_messages(listed: object) -> list[Json]:
    """The conversation, with an id on each tool call and its result. Raises ``Unreplayable``."""
    messages: list[Json] = []
    waiting: list[str] = []
    for message in objects(listed):
        if not (converted := list(_messages(message))):
            raise Unreplayable("no_content")
        messages += converted
    for number, message in enumerate(messages):
        for index, call in enumerate(message.get("tool_calls", ())):
            call["id"] = call["id"] or f"call{number:03}{index:02}"
            waiting.append(call["id"])
        if message["role"] == "tool" and waiting:
            message["tool_call_id"] = message.get("tool_call_id") or waiting[0]
            waiting = [one for one in waiting if one != message["tool_call_id"]]
    return messages


def chat_tool(tool: Any) -> Json:
    """A tool's definition. One that the provider runs keeps its type, for the dialect to refuse."""
    tool = expect(tool, dict)
    if tool.get("type") not in (None, "function") and "input_schema" not in tool:
        return dict(tool)
    function = tool.get("function") or tool
    schema = first_of(function, "parameters", "input_schema")
    if schema is None and not dig(function, "description"):
        # Instrumentations keep only a tool's name, unless they are told to capture content.
        raise Unreplayable("incomplete_record", "tools")
    given = {name: value for name in ("name", "description", "strict") if (value := dig(function, name))}
    return {"type": "function", "function": given | ({"parameters": schema} if schema else {})}


def chat_body(messages: object, tools: object = None, **settings: object) -> Json:
    """A request in Chat Completions, with the settings that are given."""
    body: Json = {"messages": chat_messages(messages)}
    if tools:
        body["tools"] = [chat_tool(tool) for tool in expect(tools, list)]
    return body | {name: value for name, value in settings.items() if value not in (None, "", [])}
