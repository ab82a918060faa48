"""Puts a request in Chat Completions into another dialect, for calls that a trace records in one form."""

import json
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from gateway.dialects import bodies
from gateway.dialects.anthropic import AnthropicMessages
from gateway.dialects.base import Dialect
from gateway.dialects.bedrock_converse import BedrockConverse
from gateway.dialects.bodies import dig, objects, text_at
from gateway.dialects.gemini import Gemini
from gateway.dialects.openai_chat import SHARED_DROPPED, role_of
from gateway.dialects.openai_responses import OpenAIResponses
from gateway.dialects.protocol import Json, Unreplayable

_STRUCTURE = ("model", "messages", "tools", "tool_choice", "response_format")


class _Text(NamedTuple):
    text: str


class _Call(NamedTuple):
    id: str
    name: str
    arguments: Json


class _Result(NamedTuple):
    id: str
    name: str
    text: str


_Block = _Text | _Call | _Result


def _texts(content: object) -> list[str]:
    if isinstance(content, str):
        return [content] if content else []
    if others := [part.get("type") for part in objects(content) if part.get("type") != "text"]:
        raise Unreplayable("hidden_context", f"content.{others[0]}")
    return [bodies.expect(part.get("text"), str) for part in objects(content)]


def _blocks(messages: list[Json]) -> Iterator[tuple[str, _Block]]:
    """Each block with its speaker. A tool's result is the user's, as in every API but OpenAI's."""
    names: dict[str, str] = {}
    for message in messages:
        role, texts = role_of(message), _texts(message.get("content"))
        if role == "tool":
            called = str(message.get("tool_call_id"))
            yield "user", _Result(called, names.get(called, called), "".join(texts))
            continue
        yield from ((role, _Text(text)) for text in texts)
        for call in objects(message.get("tool_calls")):
            name = names[str(call.get("id"))] = text_at(call, "function", "name") or ""
            arguments = bodies.parse(text_at(call, "function", "arguments") or "{}")
            yield role, _Call(str(call.get("id")), name, arguments)


class _Chat:
    """The parts of a request in Chat Completions."""

    def __init__(self, body: Json) -> None:
        bodies.check_tools(body.get("tools"), ("function",))
        blocks = list(_blocks(objects(body.get("messages"))))
        self.system = "\n\n".join(block[0] for role, block in blocks if role == "system")
        spoken = groupby((pair for pair in blocks if pair[0] != "system"), key=lambda pair: pair[0])
        self.turns = [(role, [block for _, block in pairs]) for role, pairs in spoken]
        self._tools = [bodies.expect(tool.get("function"), dict) for tool in objects(body.get("tools"))]
        self.forced = text_at(body, "tool_choice", "function", "name")
        self.choice = text_at(body, "tool_choice") if self._tools else None
        self.form = body.get("response_format") if dig(body, "response_format", "type") != "text" else None
        self.schema = dig(self.form, "json_schema", "schema")
        self._settings = {k: v for k, v in body.items() if k not in _STRUCTURE and k not in SHARED_DROPPED}

    def tools(
        self, schema_field: str, wrap: Callable[[object], object] = lambda schema: schema
    ) -> list[Json]:
        return [
            {name: tool[name] for name in ("name", "description") if tool.get(name)}
            | {schema_field: wrap(tool.get("parameters") or {"type": "object"})}
            for tool in self._tools
        ]

    def with_settings(self, body: Json, dialect: Dialect) -> Json:
        """The body's set fields and the settings. One that this API has no place for is refused."""
        body = {name: value for name, value in body.items() if value}
        places = {"max_tokens": dialect.limit_places[0], **dialect.setting_places}
        for name, value in self._settings.items():
            if place := places.get(name.replace("max_completion_", "max_")):
                bodies.put(body, place, [value] if name == "stop" and isinstance(value, str) else value)
            elif value:
                raise Unreplayable("unknown_field", name)
        return body


def _anthropic(chat: _Chat) -> Json:
    def block(one: _Block) -> Json:
        if isinstance(one, _Call):
            return {"type": "tool_use", "id": one.id, "name": one.name, "input": one.arguments}
        if isinstance(one, _Result):
            return {"type": "tool_result", "tool_use_id": one.id, "content": one.text}
        return {"type": "text", "text": one.text}

    choice = chat.choice and {"type": chat.choice.replace("required", "any")}
    return {
        "system": chat.system,
        "messages": [{"role": role, "content": list(map(block, blocks))} for role, blocks in chat.turns],
        "tools": chat.tools("input_schema"),
        "tool_choice": {"type": "tool", "name": chat.forced} if chat.forced else choice,
        "output_config": chat.schema and {"format": {"type": "json_schema", "schema": chat.schema}},
    }


def _converse(chat: _Chat) -> Json:
    def block(one: _Block) -> Json:
        if isinstance(one, _Call):
            return {"toolUse": {"toolUseId": one.id, "name": one.name, "input": one.arguments}}
        if isinstance(one, _Result):
            return {"toolResult": {"toolUseId": one.id, "content": [{"text": one.text}]}}
        return {"text": one.text}

    tools = [{"toolSpec": tool} for tool in chat.tools("inputSchema", lambda schema: {"json": schema})]
    choice = {"tool": {"name": chat.forced}} if chat.forced else chat.choice == "required" and {"any": {}}
    structure = {"jsonSchema": {"name": "answer", "schema": json.dumps(chat.schema)}}
    return {
        "system": chat.system and [{"text": chat.system}],
        "messages": [{"role": role, "content": list(map(block, blocks))} for role, blocks in chat.turns],
        "toolConfig": tools and {"tools": tools} | ({"toolChoice": choice} if choice else {}),
        "outputConfig": chat.schema and {"textFormat": {"type": "json_schema", "structure": structure}},
    }


def _gemini(chat: _Chat) -> Json:
    def part(one: _Block) -> Json:
        if isinstance(one, _Call):
            return {"functionCall": {"name": one.name, "args": one.arguments}}
        if not isinstance(one, _Result):
            return {"text": one.text}
        try:
            return {"functionResponse": {"name": one.name, "response": bodies.parse(one.text)}}
        except Unreplayable:
            return {"functionResponse": {"name": one.name, "response": {"result": one.text}}}

    tools, mode = chat.tools("parametersJsonSchema"), (chat.choice or "").replace("required", "any").upper()
    calling = (
        {"mode": "ANY", "allowedFunctionNames": [chat.forced]} if chat.forced else mode and {"mode": mode}
    )
    schema = {"responseJsonSchema": chat.schema} if chat.schema else {}
    return {
        "systemInstruction": chat.system and {"parts": [{"text": chat.system}]},
        "contents": [
            {"role": "user" if role == "user" else "model", "parts": list(map(part, blocks))}
            for role, blocks in chat.turns
        ],
        "tools": tools and [{"functionDeclarations": tools}],
        "toolConfig": calling and {"functionCallingConfig": calling},
        "generationConfig": chat.form and {"responseMimeType": "application/json", **schema},
    }


def _responses(chat: _Chat) -> Json:
    def item(role: str, one: _Block) -> Json:
        if isinstance(one, _Call):
            arguments = json.dumps(one.arguments, ensure_ascii=False)
            return {"type": "function_call", "call_id": one.id, "name": one.name, "arguments": arguments}
        if isinstance(one, _Result):
            return {"type": "function_call_output", "call_id": one.id, "output": one.text}
        return {"role": role, "content": one.text}

    form = {"type": "json_schema", **dig(chat.form, "json_schema")} if chat.schema else chat.form
    return {
        "instructions": chat.system,
        "input": [item(role, block) for role, blocks in chat.turns for block in blocks],
        "tools": [{"type": "function", **tool} for tool in chat.tools("parameters")],
        "tool_choice": {"type": "function", "name": chat.forced} if chat.forced else chat.choice,
        "text": form and {"format": form},
    }


_WRITERS: dict[type[Dialect], Callable[[_Chat], Json]] = {
    AnthropicMessages: _anthropic,
    BedrockConverse: _converse,
    Gemini: _gemini,
    OpenAIResponses: _responses,
}


def from_chat(body: Json, dialect: Dialect) -> Json:
    """The same request in ``dialect``, without its model. Raises ``Unreplayable``."""
    write = next((write for kind, write in _WRITERS.items() if isinstance(dialect, kind)), None)
    return body if write is None else (chat := _Chat(body)).with_settings(write(chat), dialect)
