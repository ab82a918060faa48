"""Answers as each provider writes them, plain and streamed."""

import base64
import json
import struct
import zlib
from dataclasses import dataclass


@dataclass
class Say:
    text: str = ""
    call: tuple[str, dict] | None = None
    finish: str = "stop"
    model: str | None = None
    tokens: int = 30
    thought: str = ""


def _events(events, named):
    names = [f"event: {event['type']}\n" if named else "" for event in events]
    return [
        f"{name}data: {json.dumps(event)}\n\n".encode() for name, event in zip(names, events, strict=True)
    ]


def openai_chat(say, model, stream):
    message = {"role": "assistant", "content": say.text or None}
    if say.thought:
        message["reasoning_content"] = say.thought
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
        thoughts = [{"type": "thinking", "thinking": say.thought, "signature": "c2ln"}] if say.thought else []
        return {**message, "content": [*thoughts, block], "stop_reason": reason}
    events = [
        {"type": "message_start", "message": {**message, "content": []}},
        {"type": "content_block_start", "index": 0, "content_block": block | empty},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage},
        {"type": "message_stop"},
    ]
    return _events(events, named=True)


def openai_responses(say, model, stream):
    part = {"type": "output_text", "text": say.text, "annotations": []}
    item = {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [part]}
    if say.call:
        name, arguments = say.call[0], json.dumps(say.call[1])
        item = {
            "type": "function_call",
            "id": "fc_1",
            "call_id": "call_1",
            "name": name,
            "arguments": arguments,
        }
    thought = {"type": "reasoning", "id": "rs_1", "summary": [{"type": "summary_text", "text": say.thought}]}
    reason = {"blocked": "content_filter", "length": "max_output_tokens"}.get(say.finish)
    response = {
        "id": "resp_1",
        "object": "response",
        "created_at": 1,
        "model": model,
        "status": "incomplete" if reason else "completed",
        "incomplete_details": reason and {"reason": reason},
        "output": [thought, item] if say.thought and not stream else [item],
        "usage": {"input_tokens": say.tokens - 1, "output_tokens": 1, "total_tokens": say.tokens},
    }
    if not stream:
        return response
    at = {"output_index": 0, "content_index": 0, "item_id": item["id"]}
    writing = [
        {"type": "response.content_part.added", **at, "part": part | {"text": ""}},
        {"type": "response.output_text.delta", **at, "delta": say.text, "logprobs": []},
    ]
    events = [
        {"type": "response.created", "response": response | {"status": "in_progress", "output": []}},
        {"type": "response.output_item.added", **at, "item": item if say.call else item | {"content": []}},
        *([] if say.call else writing),
        {"type": "response.output_item.done", **at, "item": item},
        {"type": f"response.{response['status']}", "response": response},
    ]
    return _events([event | {"sequence_number": n} for n, event in enumerate(events)], named=True)


def gemini(say, model, stream):
    usage = {"promptTokenCount": say.tokens - 2, "candidatesTokenCount": 1, "thoughtsTokenCount": 1}
    head = {"modelVersion": model, "usageMetadata": usage | {"totalTokenCount": say.tokens}}
    parts = [{"text": say.thought, "thought": True}] if say.thought else []
    if say.call:
        parts.append({"functionCall": {"name": say.call[0], "args": say.call[1]}})
    else:
        parts += [{"text": say.text[:3]}, {"text": say.text[3:]}]
    pieces = [[part] for part in parts] if stream else [parts]
    chunks = [{**head, "candidates": [{"content": {"role": "model", "parts": piece}}]} for piece in pieces]
    chunks[-1]["candidates"][0]["finishReason"] = "MAX_TOKENS" if say.finish == "length" else "STOP"
    if say.finish == "blocked":
        chunks = [{**head, "promptFeedback": {"blockReason": "SAFETY"}}]
    return _events(chunks, named=False) if stream else chunks[0]


def ollama(say, model, stream):
    """Ollama has no content filter."""
    message = {"role": "assistant", "content": say.text, "thinking": say.thought}
    if say.call:
        message["tool_calls"] = [{"function": {"name": say.call[0], "arguments": say.call[1]}}]
    head = {"model": model, "created_at": "2026-01-01T00:00:00Z"}
    reason = {"stop": "stop", "length": "length"}[say.finish]
    end = {"done": True, "done_reason": reason, "prompt_eval_count": say.tokens - 1, "eval_count": 1}
    if not stream:
        return {**head, "message": message, **end}
    lines = [{"message": message, "done": False}, {"message": {"role": "assistant", "content": ""}, **end}]
    return [json.dumps(head | line).encode() + b"\n" for line in lines]


def _aws_event(kind, payload):
    """One message of AWS's binary event stream."""
    names = {":event-type": kind, ":content-type": "application/json", ":message-type": "event"}
    headers = b"".join(
        bytes([len(name)]) + name.encode() + struct.pack(">BH", 7, len(value)) + value.encode()
        for name, value in names.items()
    )
    data = json.dumps(payload).encode()
    prelude = struct.pack(">II", len(headers) + len(data) + 16, len(headers))
    message = prelude + struct.pack(">I", zlib.crc32(prelude)) + headers + data
    return message + struct.pack(">I", zlib.crc32(message))


def bedrock_converse(say, stream):
    block = {"text": say.text}
    if say.call:
        block = {"toolUse": {"toolUseId": "t1", "name": say.call[0], "input": say.call[1]}}
    reasons = {"blocked": "guardrail_intervened", "stop": "tool_use" if say.call else "end_turn"}
    reason = reasons.get(say.finish, "max_tokens")
    usage = {"inputTokens": say.tokens - 1, "outputTokens": 1, "totalTokens": say.tokens}
    if not stream:
        thought = {"reasoningContent": {"reasoningText": {"text": say.thought, "signature": "c2ln"}}}
        message = {"role": "assistant", "content": [thought, block] if say.thought else [block]}
        return {"output": {"message": message}, "stopReason": reason, "usage": usage}
    delta = {"toolUse": {"input": json.dumps(say.call[1])}} if say.call else block
    return [
        _aws_event("messageStart", {"role": "assistant"}),
        _aws_event("contentBlockDelta", {"contentBlockIndex": 0, "delta": delta}),
        _aws_event("messageStop", {"stopReason": reason}),
    ]


def bedrock_anthropic(say, model, stream):
    if not stream:
        return anthropic(say, model, stream)
    events = [piece.partition(b"data: ")[2] for piece in anthropic(say, model, stream)]
    return [_aws_event("chunk", {"bytes": base64.b64encode(event).decode()}) for event in events]


def stream_type(path):
    if path.endswith("-stream"):
        return "application/vnd.amazon.eventstream"
    return "application/x-ndjson" if path.endswith("/api/chat") else "text/event-stream"


def render(path, body, say):
    """A JSON object, or the pieces of a stream."""
    end = path.rpartition("/")[2]
    if end.endswith((":generateContent", ":streamGenerateContent")):
        model, _, method = end.rpartition(":")
        return gemini(say, say.model or model, method == "streamGenerateContent")
    if end.startswith("converse"):
        return bedrock_converse(say, end.endswith("-stream"))
    if end.startswith("invoke"):
        return bedrock_anthropic(say, say.model or "m", end.endswith("-stream"))
    if end.endswith("awPredict"):
        return anthropic(say, say.model or "m", body.get("stream"))
    write = {"messages": anthropic, "responses": openai_responses, "chat": ollama}.get(end, openai_chat)
    return write(say, say.model or body.get("model", "m"), body.get("stream", write is ollama))
