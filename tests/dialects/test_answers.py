"""What each dialect makes of a response."""

import pytest

from gateway.dialects import DIALECTS
from gateway.dialects.protocol import Reply, Unreplayable


def message(*parts, **fields):
    return {"type": "message", "content": list(parts), **fields}


def says(text):
    return {"type": "output_text", "text": text}


def candidate(reason, *parts):
    return {"candidates": [{"finishReason": reason, "content": {"parts": list(parts)}}]}


def incomplete(reason):
    return {"status": "incomplete", "incomplete_details": {"reason": reason}, "output": [message(says("Ye"))]}


ZOE = (("f", '{"who": "Zoë"}'),)
READ = {
    "openai-responses": [
        (incomplete("max_output_tokens"), Reply("Ye", finish="length")),
        (incomplete("content_filter"), Reply("Ye", finish="blocked")),
        ({"output": [message({"type": "refusal", "refusal": "No."})]}, Reply("No.", finish="blocked")),
        ({"status": "failed", "error": {"code": "bio_policy"}}, Reply(finish="blocked")),
        ({"output": [message(says("Hm."), phase="commentary"), message(says("Yes."))]}, Reply("Yes.")),
        ({"output": [{"type": "reasoning", "content": [says("No.")]}, message(says("Yes."))]}, Reply("Yes.")),
        ({"output": [{"type": "custom_tool_call", "name": "f", "input": "x"}]}, Reply("", (("f", "x"),))),
        ({"usage": {"input_tokens": 2, "output_tokens": 3}, "model": "m1"}, Reply(model="m1", tokens=5)),
    ],
    "gemini": [
        (
            candidate("MAX_TOKENS", {"text": "No.", "thought": True}, {"text": "Y"}),
            Reply("Y", finish="length"),
        ),
        (candidate("STOP", {"text": "Yes.", "thoughtSignature": "c2ln"}), Reply("Yes.")),
        (candidate("STOP", {"functionCall": {"name": "f", "args": {"who": "Zoë"}}}), Reply("", ZOE)),
        ({"candidates": [{"finishReason": "PROHIBITED_CONTENT"}]}, Reply(finish="blocked")),
        ({"candidates": [], "promptFeedback": {"blockReason": "OTHER"}}, Reply(finish="blocked")),
        (
            candidate("STOP") | {"usageMetadata": {"promptTokenCount": 2, "thoughtsTokenCount": 40}},
            Reply(tokens=42),
        ),
    ],
    "ollama": [
        (
            {"message": {"content": "Y", "thinking": "No."}, "done_reason": "length"},
            Reply("Y", finish="length"),
        ),
        (
            {"message": {"tool_calls": [{"function": {"name": "f", "arguments": {"who": "Zoë"}}}]}},
            Reply("", ZOE),
        ),
    ],
}


@pytest.mark.parametrize(("name", "body", "reply"), [(name, *row) for name in READ for row in READ[name]])
def test_answers_are_read(name, body, reply):
    assert DIALECTS[name].read(body) == reply


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("openai-responses", {"status": "failed", "error": {"code": "server_error"}}),
        ("openai-responses", {"status": "in_progress", "output": [message(says("Ye"))]}),
        ("gemini", {"usageMetadata": {"totalTokenCount": 3}}),
        ("gemini", {"candidates": [], "promptFeedback": {"safetyRatings": []}}),
        ("gemini", candidate("MALFORMED_FUNCTION_CALL", {"text": "I"})),
        ("ollama", {"message": {"content": "Ye"}, "done": False}),
        ("ollama", {"error": "out of memory"}),
    ],
)
def test_a_failure_is_neither_an_answer_nor_a_refusal(name, body):
    with pytest.raises(Unreplayable):
        DIALECTS[name].read(body)


@pytest.mark.parametrize(
    ("text", "blocked"), [("Flagged as potentially violating our usage policy.", True), ("Bad role.", False)]
)
def test_an_invalid_prompt_is_a_block_only_if_it_was_flagged(text, blocked):
    error = {"error": {"code": "invalid_prompt", "message": text}}
    assert DIALECTS["openai-responses"].is_block(error) is blocked
