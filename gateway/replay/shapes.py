"""Finds the request or the prompt in a record, and tells which API it is for."""

import re
from dataclasses import dataclass, replace
from typing import Any

from gateway.dialects import DIALECTS, TURN_FIELDS, recognise, recognise_body
from gateway.dialects.base import Dialect
from gateway.dialects.bodies import dig, leaves, text_at
from gateway.dialects.protocol import Json, Unreplayable
from gateway.files.tables import BadRow, Row, as_row, column_name, key_names, parse_value
from gateway.proxy.routing import split_target
from gateway.sources import bedrock, langfuse, litellm, sharegpt, spans
from gateway.sources.messages import chat_messages
from gateway.sources.otlp import Span
from gateway.sources.record import CallRecord, decoded

_SOURCES = (
    (bedrock.is_bedrock, bedrock.call_in),
    (litellm.is_litellm, litellm.call_in),
    (langfuse.is_langfuse, langfuse.call_in),
    (sharegpt.is_sharegpt, sharegpt.call_in),
)
_WRAPPERS = ("request", "body", "request_body", "params", "payload", "req", "proxy_server_request")
_PROMPTS = tuple(
    """
    prompt user_prompt prompt_text question instruction query user_message user_input input_text input text
    message content user prompts questions
    """.split()
)
_SYSTEMS = ("system", "system_prompt", "system_message")
_MODELS = ("model", "model_name", "model_id", "modelid")
_TARGETS = ("url", "path", "uri", "request_uri", "endpoint")
CONTENT_NAMES = (
    "request_body",
    "messages",
    "conversations",
    *_PROMPTS[:-3],
    "request",
    "body",
    *_PROMPTS[-3:],
)
"""The names of a column that may hold the prompt, the likeliest first."""
_BOOKKEEPING = frozenset(
    """
    id custom_id key index timestamp time ts date created created_at method headers status status_code
    response completion output answer usage latency latency_ms duration duration_ms level trace_id user_id
    label category tags source expected ideal
    """.split()
) | frozenset(_TARGETS)
"""What logs and data sets write beside a request's own fields."""
_FRACTIONS = frozenset({"temperature", "top_p"})
_NUMBERS = _FRACTIONS | {"max_tokens", "max_completion_tokens"}
_MAX_WRAPPERS = 4
_OPENING = re.compile(r"(?:[{\[(:]|<\w+>|```\w+)\s*\Z")


@dataclass(frozen=True, slots=True)
class PromptRecord:
    """A bare prompt, with the settings that its record gives."""

    text: str
    system: str | None = None
    model: str | None = None
    temperature: float | None = None
    max_tokens: int | None = None


@dataclass(frozen=True, slots=True)
class LoggedRequest:
    """A whole request, as a log or a batch file holds it."""

    body: Json
    model: str | None
    dialect: Dialect | None
    """None if it has only what several APIs share."""


Shape = PromptRecord | LoggedRequest | CallRecord


def _first_text(row: Row, names: tuple[str, ...]) -> str | None:
    return next((text.strip() for name in names if (text := text_at(row, name)) and text.strip()), None)


def _number(row: Row, name: str) -> float | None:
    if (value := row.get(name)) in (None, ""):
        return None
    try:
        if 0 <= (number := float(str(value).replace(",", ".") if name in _FRACTIONS else value)) < 1e9:
            return number
    except (TypeError, ValueError, OverflowError):
        pass
    raise BadRow(f"{name!r} must be a number")


def _prompt(found: Json, model: str | None) -> PromptRecord:
    row = as_row(found)
    # 'user' is as often an id, so it never stands in for an empty prompt.
    name = next((name for name in (*_PROMPTS, *_WRAPPERS) if name in row), None)
    if name is None:
        raise BadRow(
            f"holds neither a request nor a prompt, but {key_names(found)}."
            " It needs a field such as 'messages' or 'prompt'"
        )
    if row[name] is not None and not isinstance(row[name], str):
        raise BadRow(f"{name!r} must be a string; the record has {key_names(found)}")
    if (text := _first_text(row, (name,))) is None:
        raise Unreplayable("unreadable")
    if name == "instruction" and (given := _first_text(row, ("input", "context"))):
        text += f"\n\n{given}"
    limit = int(_number(row, "max_tokens") or 0) or None
    return PromptRecord(text, _first_text(row, _SYSTEMS), model, _number(row, "temperature"), limit)


def _decoded(value: Any) -> Any:
    """The value, parsed if it is a string of JSON, as logs and spreadsheets hold it."""
    return parse_value(value) if isinstance(value, str) and re.match(r'\s*\[?\s*\{\s*"', value) else value


def _from_cells(row: Json) -> Json:
    """A request's fields, from a table that holds each as text."""
    body = {name: _decoded(value) for name, value in row.items()}
    for name in _NUMBERS & row.keys():
        if (number := _number(row, name)) is not None:
            body[name] = int(number) if number.is_integer() else number
    return body


def _layers(record: Json) -> list[Json]:
    """The record, and each wrapper's content, down to the innermost."""
    layers = [record]
    while len(layers) <= _MAX_WRAPPERS and not layers[-1].keys() & {"messages", "contents", "prompt"}:
        row = as_row(layers[-1])
        inner = [found for name in _WRAPPERS if isinstance(found := _decoded(row.get(name)), dict)]
        if not inner:
            break
        layers.append(inner[0])
    return layers


def _path(rows: list[Row]) -> str:
    """The path of a logged URL, or of a request line such as ``POST /v1/messages HTTP/1.1``."""
    words = " ".join(_first_text(row, _TARGETS) or "" for row in reversed(rows)).split()
    return split_target(next((word for word in words if re.match(r"/|https?://", word)), ""))[0]


def _is_other_call(rows: list[Row], path: str) -> bool:
    """Whether a logged call is no chat request. A bare prompt's ``url`` may only say where it was found."""
    method = next(filter(None, (_first_text(row, ("method",)) for row in rows)), "").upper()
    if method in ("GET", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"):
        return True
    if recognise(path) or path == "/" or (method != "POST" and len(rows) == 1):
        return False
    return path.endswith("count_tokens") or "messages" not in rows[-1]


def _held_record(row: Row) -> Any:
    """The conversation or log entry that a prompt's field holds as JSON, as CloudWatch's ``message`` does."""
    held = decoded(next((row[name] for name in _PROMPTS if name in row), None))
    is_record = isinstance(held, dict) and ("messages" in held or any(fits(held) for fits, _ in _SOURCES))
    return held if is_record or dig(held, 0, "role") else None


def _chat_call(call: CallRecord | None) -> CallRecord:
    if call is None:
        raise Unreplayable("not_chat")
    if call.skip_reason:
        raise Unreplayable(call.skip_reason)
    return call


def parse_record(record: Any) -> Shape:
    """The prompt or request in a record. Raises ``BadRow`` for nonsense, and ``Unreplayable`` for a skip."""
    if isinstance(record, Span):
        return _chat_call(spans.call_in(record))
    if isinstance(record, str):
        record = {"prompt": record}
    elif isinstance(record, list) and dig(record, 0, "role"):
        record = {"messages": record}
    if not isinstance(record, dict):
        raise BadRow("is neither a JSON object nor a string")
    for fits, call_in in _SOURCES:
        if fits(record):
            return _chat_call(call_in(record))
    layers = _layers(record)
    rows, inner = [as_row(layer) for layer in layers], layers[-1]
    if isinstance(dig(inner, "prompt", 0), dict) and "input" not in inner:
        inner = {"messages" if name == "prompt" else name: value for name, value in inner.items()}
    path = _path(rows)
    if _is_other_call(rows, path):
        raise Unreplayable("not_chat")
    dialect = recognise(path) or next((one for one in DIALECTS.values() if one.matches_batch(record)), None)
    named = (
        *(_first_text(row, _MODELS) for row in reversed(rows)),
        dialect.model(path, {}) if dialect else None,
    )
    model = next(filter(None, named), None)
    if not any(one.is_request(inner, addressed=one is dialect) for one in DIALECTS.values()):
        if (held := _held_record(rows[-1])) is None:
            return _prompt(inner, model)
        shape = parse_record(held)
        return replace(shape, model=shape.model or model)
    body = {
        name: value
        for name, value in inner.items()
        if name and column_name(name) not in _BOOKKEEPING and value != ""
    }
    if isinstance(body.get("messages"), str):
        body = _from_cells(body)
    if dig(body, "messages", 0, "parts") and not dig(body, "messages", 0, "content"):
        body["messages"] = chat_messages(body["messages"])
    return LoggedRequest(body, model, dialect or recognise_body(body))


def _is_model_turn(turn: object) -> bool:
    return any(dialect.is_model_turn(turn) for dialect in DIALECTS.values())


def _is_prefill(body: Json, last: object) -> bool:
    """Whether the model is to go on from the last turn: it is marked so, or broken off at an opening."""
    if body.get("continue_final_message") or dig(last, "prefix") or dig(last, "partial"):
        return True
    texts = [text for place, text in leaves(last) if place[-1] in ("content", "text")]
    return bool(texts and not dig(last, "tool_calls") and _OPENING.search(texts[-1][-100:]))


def without_answer(body: Json) -> Json:
    """A copy without the model's last answer, which a fine-tuning file or a log may hold.

    Sent along in every arm, it would hide what the model answers by itself. A turn's training ``weight``,
    which chat APIs refuse, goes too.
    """
    field = next((name for name in TURN_FIELDS if isinstance(body.get(name), list)), None)
    if field is None:
        return dict(body)
    turns = [
        {key: value for key, value in turn.items() if key != "weight"} if isinstance(turn, dict) else turn
        for turn in body[field]
    ]
    if turns and _is_model_turn(turns[-1]) and not _is_prefill(body, turns[-1]):
        while turns and _is_model_turn(turns[-1]):
            turns.pop()
    return body | {field: turns}
