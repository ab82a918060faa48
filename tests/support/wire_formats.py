"""Answers as each provider writes them, plain and streamed."""

import json
from dataclasses import dataclass


@dataclass
class Say:
    text: str = ""
    call: tuple[str, dict] | None = None
    finish: str = "stop"
    model: str | None = None
    tokens: int = 30


def _events(events, named):
    names = [f"event: {event['type']}\n" if named else "" for event in events]
    return [
        f"{name}data: {json.dumps(event)}\n\n".encode() for name, event in zip(names, events, strict=True)
    ]


def openai_chat(say, model, stream):
    message = {"role": "assistant", "content": say.text or None}
    if say.call:
        function = {"name": say.call[0], "arguments": json.dumps(say.call[1])}
        message["tool_calls"] = [{"index": 0, "id": "call_1", "type": "function", "function": function}]
    finish = {"blocked": "content_filter", "stop": "tool_calls" if say.call else "stop"}.get(
        say.finish, "length"
    )
    head = {"id": "chatcmpl-1", "created": 1, "model": model}
    if not stream:
        usage = {"prompt_tokens": say.tokens - 1, "completion_tokens": 1, "total_tokens": say.tokens}
        choice = {"index": 0, "message": message, "finish_reason": finish}
        return {**head, "object": "chat.completion", "choices": [choice], "usage": usage}
    choices = [{"index": 0, "delta": message}, {"index": 0, "delta": {}, "finish_reason": finish}]
    chunks = [{**head, "object": "chat.completion.chunk", "choices": [choice]} for choice in choices]
    return [*_events(chunks, named=False), b"data: [DONE]\n\n"]


def anthropic(say, model, stream):
    block, empty = {"type": "text", "text": say.text}, {"text": ""}
    delta = {"type": "text_delta", "text": say.text}
    if say.call:
        block, empty = (
            {"type": "tool_use", "id": "toolu_1", "name": say.call[0], "input": say.call[1]},
            {"input": {}},
        )
        delta = {"type": "input_json_delta", "partial_json": json.dumps(say.call[1])}
    reason = {"blocked": "refusal", "stop": "tool_use" if say.call else "end_turn"}.get(
        say.finish, "max_tokens"
    )
    usage = {"input_tokens": say.tokens - 1, "output_tokens": 1}
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": model, "usage": usage}
    if not stream:
        return {**message, "content": [block], "stop_reason": reason}
    events = [
        {"type": "message_start", "message": {**message, "content": []}},
        {"type": "content_block_start", "index": 0, "content_block": block | empty},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage},
        {"type": "message_stop"},
    ]
    return _events(events, named=True)


def render(path, body, say):
    """A JSON object, or the pieces of a stream."""
    write = anthropic if path.endswith("/messages") else openai_chat
    return write(say, say.model or body.get("model", "m"), body.get("stream", False))
