"""Makes a record's content the request that was sent, or says why it cannot be."""

import json
from collections.abc import Mapping

from gateway.dialects import DEFAULT_DIALECT
from gateway.dialects.base import Dialect
from gateway.dialects.bodies import leaves
from gateway.dialects.from_chat import from_chat
from gateway.dialects.protocol import Json, Unreplayable
from gateway.sources.record import Content

_HIDDEN = ("__REDACTED__", "redacted-by-litellm", "[REDACTED]", "<redacted>")
_CUT_MARKS = ("litellm_truncated", "truncated by litellm", "<truncated due to size exceeding limit>")
_CUT_ENDS = ("[truncated]", "(truncated)", "<truncated>")
_TEMPLATE_TOKENS = 400
_TOOL_TOKENS = 800
"""What a provider may add to a prompt by itself: for any request, and to explain tools."""


def _check_texts(body: Json) -> None:
    for place, text in leaves(body):
        if text in _HIDDEN and place[-1] in ("content", "text", "input"):
            raise Unreplayable("no_content")
        if text[-20:].lower().endswith(_CUT_ENDS) or any(mark in text for mark in _CUT_MARKS):
            raise Unreplayable("cut_content")


def _most_tokens(written: str, has_tools: bool) -> int:
    """More than a tokenizer makes of a request. Prose takes about four bytes a token, and a digit one."""
    digits = sum(map(written.count, "0123456789"))
    return (len(written.encode(errors="replace")) + digits) // 2 + _TEMPLATE_TOKENS + has_tools * _TOOL_TOKENS


def _completed(content: Content, added: Mapping[str, object]) -> Json:
    """The body with the operator's fields. Raises ``Unreplayable`` if the call shows that more is missing."""
    dialect = content.dialect or DEFAULT_DIALECT
    written = json.dumps(content.body, ensure_ascii=False)
    answers_in_json = content.asks_for_json or content.answer.lstrip().startswith('{"')
    body = dict(content.body)
    if content.dialect is None:
        tools = body.get("tools") or added.get("tools")
        applies = {"response_format": answers_in_json, "tool_choice": tools, "parallel_tool_calls": tools}
        body = {name: value for name, value in added.items() if applies.get(name, True)} | body
    asked = dialect.answer_format(body)
    if not asked.tools and not body.get("tools") and (content.called_tool or '"tool_calls"' in written):
        raise Unreplayable("incomplete_record", "tools")
    prompt_asks = "json" in written.lower() or '{\\"' in written
    if answers_in_json and not asked.json and (content.asks_for_json or not prompt_asks):
        raise Unreplayable("incomplete_record", "response_format")
    if content.input_tokens > _most_tokens(json.dumps(body, ensure_ascii=False), bool(asked.tools)):
        raise Unreplayable("incomplete_record", "messages")
    return body


def rebuilt(content: Content, dialect: Dialect, added: Mapping[str, object]) -> Json:
    """The request in a dialect. ``added`` is the setting ``trace_fields``. Raises ``Unreplayable``."""
    try:
        _check_texts(content.body)
        body = content.body if content.is_whole else _completed(content, added)
        return from_chat(body, dialect) if content.dialect in (None, DEFAULT_DIALECT) else body
    except RecursionError:
        raise Unreplayable("unreadable") from None
