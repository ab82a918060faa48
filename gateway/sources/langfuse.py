"""Finds the chat call in an observation that Langfuse exported, from its tables, its API or to a bucket."""

from functools import partial

from gateway.dialects import DEFAULT_DIALECT, TURN_FIELDS, recognise_body
from gateway.dialects.bodies import dig, first_of, objects
from gateway.dialects.protocol import Json, Unreplayable
from gateway.files.tables import BadRow, key_names
from gateway.sources.messages import chat_body
from gateway.sources.record import CallRecord, Content, count, decoded, fields, names_a_probe, text

_MARKS = frozenset("projectid modelparameters parentobservationid providedmodelname usagedetails".split())
_NUMBERS = (
    "temperature top_p top_k frequency_penalty presence_penalty max_tokens max_completion_tokens".split()
)
_FILLED_IN = {"temperature": 1, "top_p": 1, "frequency_penalty": 0, "presence_penalty": 0}
"""Langfuse's client records these where the request set nothing, and some models refuse them."""


def _columns(record: Json) -> Json:
    return {key.replace("_", "").lower(): value for key, value in record.items()}


def is_langfuse(record: Json) -> bool:
    row = _columns(record)
    marked = "traceid" in map(str.lower, record) or ("traceid" in row and "type" in row)
    return (marked and "input" in row) or (bool(row.keys() & _MARKS) and bool(row.keys() & {"input", "type"}))


def _settings(row: Json) -> Json:
    given, settings = fields(row.get("modelparameters")), {}
    for name in _NUMBERS:
        try:
            number = float(given[name])
        except (KeyError, TypeError, ValueError, OverflowError):
            continue
        if abs(number) < 1e9 and number != _FILLED_IN.get(name):
            settings[name] = int(number) if number.is_integer() else number
    others = {name: decoded(given.get(name)) for name in ("reasoning_effort", "stop", "tool_choice")}
    form = given.get("response_format") or fields(row.get("metadata")).get("response_format")
    return settings | {
        name: value for name, value in (others | {"response_format": fields(form)}).items() if value
    }


def _is_definition(message: Json) -> bool:
    """LangChain's handler lists the tools among the messages."""
    marks = first_of(message.get("content"), "function", "input_schema")
    return message.get("role") == "tool" and marks is not None and not message.get("tool_call_id")


def _content(row: Json, given: Json) -> Content:
    if not any(map(given.get, TURN_FIELDS)):
        raise Unreplayable("no_content")
    settings = _settings(row)
    output = decoded(row.get("output"))
    if (dialect := recognise_body(given)) in (None, DEFAULT_DIALECT):
        listed = objects(given["messages"])
        tools = given.get("tools") or [one["content"] for one in listed if _is_definition(one)]
        others = {name: value for name, value in given.items() if name not in ("messages", "tools")}
        body = chat_body([one for one in listed if not _is_definition(one)], tools) | settings | others
        dialect = None
    else:
        assert dialect is not None
        body = dialect.compose("", [], settings.get("temperature")) | given
        if limit := count(settings.get("max_tokens")):
            try:
                dialect.set_limit(body, limit)
            except TypeError:
                raise Unreplayable("unreadable") from None
    return Content(
        body,
        dialect,
        answer=text(output, dig(output, "content")) or "",
        called_tool=bool(dig(output, "tool_calls")),
        input_tokens=count(*map(fields(row.get("usagedetails")).get, ("input", "prompt_tokens"))),
    )


def _cut_off() -> Content:
    raise Unreplayable("cut_content")


def call_in(record: Json) -> CallRecord | None:
    """The observation's chat call. None for other observations. Raises ``BadRow``."""
    row = _columns(record)
    kind, given = str(row.get("type") or "").upper(), decoded(row.get("input"))
    if kind not in ("GENERATION", ""):
        return None
    model = text(row.get("providedmodelname"), row.get("model"))
    is_cut = isinstance(given, str) and given.lstrip().startswith(('[{"', '{"', "[\n", "{\n", '"['))
    if isinstance(given, list):
        given = {"messages": given}
    elif isinstance(given, dict) and "role" in given:
        given = {"messages": [given]}
    elif isinstance(given, str) and given and (kind or model):
        given = {"messages": [{"role": "user", "content": given}]}
    if given and not (isinstance(given, dict) and given.keys() & set(TURN_FIELDS)):
        found = key_names(given) if isinstance(given, dict) else "a text"
        raise BadRow(
            f"is from Langfuse, but its 'input' has {found} and no messages."
            " Export observations of the type GENERATION, not traces"
        )
    return CallRecord(
        id="",
        read=_cut_off if is_cut else partial(_content, row, given or {}),
        model=model,
        failed=str(row.get("level")).upper() == "ERROR",
        is_probe=names_a_probe(row.get("metadata"), row.get("tags"), row.get("tracetags")),
        user=text(row.get("userid")),
    )
