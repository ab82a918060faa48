"""The dialect of Amazon Bedrock's Converse."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from urllib.parse import SplitResult

from gateway.dialects import bodies
from gateway.dialects.base import places_under, sampling, split_system, without_system
from gateway.dialects.bedrock import Bedrock, only_masked, unstreamed_guardrail
from gateway.dialects.bodies import dig, objects, text_at
from gateway.dialects.protocol import (
    AnswerFormat,
    Json,
    Place,
    Replay,
    Reply,
    Role,
    Slot,
    Turn,
    Unreplayable,
    finish_of,
)

_ADDITIONAL = "additionalModelRequestFields"
_KEPT = frozenset(
    f"""
    messages system inferenceConfig toolConfig guardrailConfig outputConfig performanceConfig serviceTier
    projectIdentifier {_ADDITIONAL}
    """.split()
)
_DROPPED = frozenset({"modelId", "requestMetadata", "additionalModelResponseFieldPaths"})
_REFUSED = {"promptVariables": "hidden_context"}
# These reach the model as they are, so they can hold any hazard of its own API.
_KEPT_ADDITIONAL = frozenset(
    """
    top_k topK k top_p temperature inferenceConfig frequency_penalty presence_penalty repetition_penalty
    thinking reasoning_config reasoningConfig reasoning_effort output_config anthropic_beta tool_choice
    context_management
    """.split()
)
_DROPPED_ADDITIONAL = frozenset({"seed", "metadata", "user", "cache_control"})
_REFUSED_ADDITIONAL = dict.fromkeys(("tools", "mcp_servers", "container"), "side_effect")
_OWN_FIELDS = frozenset({"inferenceConfig", "toolConfig", "guardrailConfig", "requestMetadata", _ADDITIONAL})
_OWN_BLOCKS = frozenset({"text", "toolUse", "toolResult", "guardContent", "reasoningContent", "cachePoint"})
_ROLES: dict[str | None, Role] = {"user": "user", "assistant": "assistant", "system": "system"}
_HOST = re.compile(r"(?:^|\.)bedrock-runtime(?:-fips)?\.[\w.-]+\.(?:amazonaws\.com(?:\.cn)?|api\.aws)$")


def _set(holder: object) -> Json:
    return {name: value for name, value in bodies.expect(holder, dict).items() if value is not None}


def _uncached(blocks: object) -> list[Json]:
    """The blocks without cache points: caching an edited prompt costs more, and it is never read."""
    return [block for block in objects(blocks) if _set(block).keys() != {"cachePoint"}]


def _tool_config(config: Json) -> Json:
    tools = _uncached(config.get("tools"))
    if others := [kind for tool in tools for kind in _set(tool) if kind != "toolSpec"]:
        raise Unreplayable("side_effect", f"toolConfig.tools.{others[0]}")
    return config | {"tools": tools}


def _block_slots(role: Role, content: object, place: Place) -> Iterator[Slot]:
    for index, block in enumerate(objects(content)):
        for kind, value in _set(block).items():
            here = (*place, index, kind)
            match kind:
                case "text":
                    yield from bodies.text_slots(role, value, here)
                case "json":
                    yield from bodies.data_slots(value, here)
                case "guardContent" if _set(value).keys() == {"text"}:
                    yield from bodies.text_slots(role, dig(value, "text", "text"), (*here, "text", "text"))
                case "toolUse" if dig(value, "type") == "server_tool_use":
                    raise Unreplayable("side_effect", "content.toolUse")
                case "toolUse":
                    yield from bodies.data_slots(dig(value, "input"), (*here, "input"))
                case "toolResult":
                    yield from _block_slots("tool", dig(value, "content"), (*here, "content"))
                case "reasoningContent":
                    if dig(value, "redactedContent") or dig(value, "reasoningText", "signature"):
                        raise Unreplayable("signed_reasoning", f"content.{kind}")
                    inner = ("reasoningText", "text")
                    yield from bodies.text_slots(role, dig(value, *inner), (*here, *inner))
                case "cachePoint":
                    continue
                case _:
                    raise Unreplayable("hidden_context", f"content.{kind}")


def _schema(value: object) -> object:
    """A schema, which Converse may hold as a string of JSON."""
    try:
        return bodies.parse(value) if isinstance(value, str) else value
    except Unreplayable:
        return None


class BedrockConverse(Bedrock):
    """Bedrock's ``/model/ID/converse``."""

    name = "bedrock-converse"
    path = "/model/{model}/converse"
    methods = ("converse", "converse-stream")
    limit_places = (("inferenceConfig", "maxTokens"),)
    setting_places = places_under(
        ("inferenceConfig",), temperature="temperature", top_p="topP", stop="stopSequences"
    ) | places_under((_ADDITIONAL,), top_k="top_k", thinking="thinking")

    def is_assumed_at(self, url: SplitResult, model: str) -> bool:
        # The same host serves OpenAI's API, under a path.
        return _HOST.search(url.hostname or "") is not None and not url.path.strip("/")

    def matches_body(self, body: Json) -> bool:
        if not isinstance(messages := body.get("messages"), list):
            return False
        blocks = [dig(body, "system", 0), *(dig(message, "content", 0) for message in messages)]
        return bool(body.keys() & _OWN_FIELDS) or any(
            isinstance(block, dict) and len(block) == 1 and block.keys() <= _OWN_BLOCKS for block in blocks
        )

    def compose(self, model: str, turns: Sequence[Turn], temperature: float | None = None) -> Json:
        system, others = split_system(turns)
        messages = [{"role": role, "content": [{"text": text}]} for role, text in others]
        body = {"messages": messages, "inferenceConfig": sampling(temperature)}
        return self.with_system(body, system) if system else body

    def with_system(self, body: Json, system: str) -> Json:
        return body | {"messages": without_system(body.get("messages")), "system": [{"text": system}]}

    def prepare(self, path: str, body: Json, extra_fields: Collection[str]) -> Replay:
        path, model = self.replay_target(path)
        given = {name: value for name, value in body.items() if value not in (None, {})}
        replay = bodies.sift(given, kept=_KEPT, dropped=_DROPPED, refused=_REFUSED, extra=extra_fields)
        replay["messages"] = [
            message | {"content": _uncached(message.get("content"))}
            for message in objects(replay.get("messages"))
        ]
        replay["inferenceConfig"] = _set(replay.get("inferenceConfig", {}))
        if "system" in replay:
            replay["system"] = _uncached(replay["system"])
        if "toolConfig" in replay:
            replay["toolConfig"] = _tool_config(_set(replay["toolConfig"]))
        if "guardrailConfig" in replay:
            # Only the trace tells a block from an answer in which a name was masked.
            guardrail = unstreamed_guardrail(_set(replay["guardrailConfig"]))
            replay["guardrailConfig"] = guardrail | {"trace": "enabled"}
        additional = _set(replay.pop(_ADDITIONAL, {}))
        if kept := bodies.sift(
            additional,
            kept=_KEPT_ADDITIONAL,
            dropped=_DROPPED_ADDITIONAL,
            refused=_REFUSED_ADDITIONAL,
            extra=extra_fields,
            prefix=f"{_ADDITIONAL}.",
        ):
            replay[_ADDITIONAL] = kept
        return Replay(path, replay, model, bodies.users(additional | body))

    def slots(self, body: Json) -> Iterator[Slot]:
        yield from _block_slots("system", body.get("system"), ("system",))
        for index, message in enumerate(objects(body.get("messages"))):
            if (role := _ROLES.get(text_at(message, "role"))) is None:
                raise Unreplayable("unreadable")
            yield from _block_slots(role, message.get("content"), ("messages", index, "content"))

    def answer_format(self, body: Json) -> AnswerFormat:
        schema = dig(body, "outputConfig", "textFormat", "structure", "jsonSchema", "schema")
        schema = schema or dig(body, _ADDITIONAL, "output_config", "format", "schema")
        specs = [tool.get("toolSpec") for tool in objects(dig(body, "toolConfig", "tools"))]
        inputs = bodies.tool_schemas(specs, "inputSchema")
        tools = {name: _schema(dig(held, "json")) for name, held in inputs.items()}
        return AnswerFormat(bool(schema), _schema(schema), tools)

    def read(self, body: Json) -> Reply:
        blocks = objects(dig(body, "output", "message", "content"))
        reason, usage = body.get("stopReason"), body.get("usage")
        masked = reason == "guardrail_intervened" and only_masked(dig(body, "trace", "guardrail"))
        return Reply(
            text="".join(text_at(block, "text") or "" for block in blocks),
            tool_calls=tuple(
                (name, json.dumps(dig(block, "toolUse", "input") or {}, ensure_ascii=False))
                for block in blocks
                if (name := text_at(block, "toolUse", "name"))
            ),
            finish="stop" if masked else finish_of(reason),
            model=text_at(body, "trace", "promptRouter", "invokedModelId"),
            tokens=bodies.total(usage, "totalTokens") or bodies.total(usage, "inputTokens", "outputTokens"),
        )
