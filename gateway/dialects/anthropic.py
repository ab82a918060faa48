"""The dialect of Anthropic Messages."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from types import MappingProxyType
from urllib.parse import SplitResult

from gateway.dialects import bodies
from gateway.dialects.base import Dialect, messages_of, places_under, sampling, split_system, without_system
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

_KEPT = frozenset(
    """
    model messages system tools tool_choice max_tokens temperature top_p top_k stop_sequences thinking
    output_config output_format service_tier inference_geo speed fallbacks context_management
    """.split()
)
_DROPPED = frozenset(
    """
    stream metadata cache_control user_profile_id billing_policy diagnostics resumption server_timeout_minutes
    cache
    """.split()
)
_REFUSED = {
    "mcp_servers": "side_effect",
    "container": "side_effect",
    "thread": "side_effect",
    "compaction": "hidden_context",
    "fallback_credit_token": "side_effect",
}
_OWN_FIELDS = frozenset({"stop_sequences", "anthropic_version", "output_config", "mcp_servers"})
_OWN_BLOCKS = ("tool_use", "tool_result", "thinking", "redacted_thinking", "image", "document")
_ROLES: dict[str | None, Role] = {"user": "user", "assistant": "assistant", "system": "system"}
# OpenAI's Assistants API writes to a thread at a path that also ends in /messages.
_PATH = re.compile(r"(?:^|/v1)/messages/?$")


def _block_slots(role: Role, content: object, place: Place) -> Iterator[Slot]:
    if isinstance(content, str):
        yield from bodies.text_slots(role, content, place)
        return
    for index, block in enumerate(objects(content)):
        match block.get("type"):
            case "text":
                yield from bodies.text_slots(role, block.get("text"), (*place, index, "text"))
            case "tool_use":
                yield from bodies.data_slots(block.get("input"), (*place, index, "input"))
            case "tool_result":
                yield from _block_slots("tool", block.get("content"), (*place, index, "content"))
            case "thinking" | "redacted_thinking" as kind:
                raise Unreplayable("signed_reasoning", f"content.{kind}")
            case kind:
                raise Unreplayable("hidden_context", f"content.{kind}")


class AnthropicMessages(Dialect):
    """Anthropic's ``/v1/messages``."""

    name = "anthropic"
    path = "/v1/messages"
    limit_places = (("max_tokens",),)
    setting_places = places_under(
        (),
        temperature="temperature",
        top_p="top_p",
        top_k="top_k",
        stop="stop_sequences",
        thinking="thinking",
    ) | places_under(("output_config",), reasoning_effort="effort")
    headers = MappingProxyType({"anthropic-version": "2023-06-01"})
    key_headers = ("x-api-key",)
    kept_headers: tuple[str, ...] = ("anthropic-version", "anthropic-beta")

    def matches(self, path: str) -> bool:
        return _PATH.search(path) is not None

    def is_assumed_at(self, url: SplitResult, model: str) -> bool:
        return url.hostname == "api.anthropic.com"

    def matches_body(self, body: Json) -> bool:
        messages = body["messages"] if isinstance(body.get("messages"), list) else []
        contents = [content for message in messages if isinstance(content := dig(message, "content"), list)]
        marks = [
            body.keys() & _OWN_FIELDS,
            "system" in body and "max_tokens" in body,
            dig(body, "tools", 0, "input_schema") is not None,
            dig(body, "thinking", "budget_tokens"),
            any(dig(block, "type") in _OWN_BLOCKS for content in contents for block in content),
        ]
        return any(marks)

    def matches_batch(self, record: Json) -> bool:
        return "params" in record and "custom_id" in record

    def compose(self, model: str, turns: Sequence[Turn], temperature: float | None = None) -> Json:
        system, others = split_system(turns)
        body = {"model": model, "messages": messages_of(others), **sampling(temperature)}
        return body | {"system": system} if system else body

    def with_system(self, body: Json, system: str) -> Json:
        return body | {"messages": without_system(body.get("messages")), "system": system}

    def error_body(self, status: int, message: str) -> Json:
        kind = {404: "not_found_error", 504: "timeout_error"}.get(status, "api_error")
        return {"type": "error", "error": {"type": kind, "message": message}}

    def prepare(self, path: str, body: Json, extra_fields: Collection[str]) -> Replay:
        # Such a request only fills the prompt cache.
        if body.get("max_tokens") == 0:
            raise Unreplayable("no_answer")
        bodies.check_model(body)
        replay = bodies.sift(body, kept=_KEPT, dropped=_DROPPED, refused=_REFUSED, extra=extra_fields)
        bodies.check_tools(body.get("tools"), (None, "custom"))
        replay = bodies.unmarked(replay, "system", "messages", "tools")
        return Replay(path, replay | {"stream": False}, self.model(path, body), bodies.users(body))

    def slots(self, body: Json) -> Iterator[Slot]:
        yield from _block_slots("system", body.get("system"), ("system",))
        for index, message in enumerate(objects(body.get("messages"))):
            if (role := _ROLES.get(text_at(message, "role"))) is None:
                raise Unreplayable("unreadable")
            yield from _block_slots(role, message.get("content"), ("messages", index, "content"))

    def answer_format(self, body: Json) -> AnswerFormat:
        schema = dig(body, "output_config", "format", "schema") or dig(body, "output_format", "schema")
        return AnswerFormat(
            bool(schema), schema, bodies.tool_schemas(objects(body.get("tools")), "input_schema")
        )

    def read(self, body: Json) -> Reply:
        blocks = objects(body.get("content"))
        return Reply(
            text="".join(text_at(block, "text") or "" for block in blocks if block.get("type") == "text"),
            tool_calls=tuple(
                (text_at(block, "name") or "", json.dumps(block.get("input"), ensure_ascii=False))
                for block in blocks
                if block.get("type") == "tool_use"
            ),
            finish=finish_of(body.get("stop_reason", "end_turn")),
            model=text_at(body, "model"),
            tokens=bodies.total(
                body.get("usage"),
                *("input_tokens", "output_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"),
            ),
        )
