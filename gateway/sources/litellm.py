"""Finds the chat call in one of LiteLLM's log records: a callback's payload, or a row of its spend logs."""

from functools import partial

from gateway.dialects import DEFAULT_DIALECT, DIALECTS
from gateway.dialects.base import Dialect
from gateway.dialects.bodies import dig, objects
from gateway.dialects.protocol import Json, Unreplayable
from gateway.sources.messages import chat_tool
from gateway.sources.record import CallRecord, Content, decoded, fields, names_a_probe, text

_DIALECTS: dict[str, Dialect] = {
    **dict.fromkeys(("completion", "acompletion"), DEFAULT_DIALECT),
    **dict.fromkeys(("responses", "aresponses"), DIALECTS["openai-responses"]),
    **dict.fromkeys(("anthropic_messages", "aanthropic_messages"), DIALECTS["anthropic"]),
}
_NOT_SENT = ("litellm_", "proxy_server_request", "secret_fields", "provider_specific_header", "extra_")
_TRANSPORT = ("max_retries", "timeout", "stream_timeout", "headers", "api_key", "api_base", "api_version")


def is_litellm(record: Json) -> bool:
    return "call_type" in record and bool(record.keys() & {"messages", "proxy_server_request"})


def _without_bookkeeping(given: Json) -> Json:
    given = fields(given.get("extra_body")) | given
    return {k: v for k, v in given.items() if not k.startswith(_NOT_SENT) and k not in _TRANSPORT}


def _anthropic_content(messages: list[Json], settings: Json) -> Content:
    if "max_output_tokens" in settings or any("function" in tool for tool in objects(settings.get("tools"))):
        # LiteLLM sent the call on in another API, and then logs it without its system prompt.
        raise Unreplayable("incomplete_record", "system")
    body = settings | {"messages": messages}
    if dig(messages, 0, "role") == "system":
        body |= {"system": messages[0].get("content"), "messages": messages[1:]}
    return Content(body, DIALECTS["anthropic"], is_whole=True)


def _content(record: Json, dialect: Dialect) -> Content:
    sent = fields(record.get("proxy_server_request"))
    if dialect.turn_field in (sent := fields(sent.get("body")) or sent):
        return Content(_without_bookkeeping(sent), dialect, is_whole=True)
    messages = decoded(record.get("messages"))
    if isinstance(messages, str) and messages.lstrip().startswith("["):
        raise Unreplayable("cut_content")
    if not messages or not isinstance(messages, list):
        raise Unreplayable("no_content")
    settings = _without_bookkeeping(fields(record.get("model_parameters")))
    if dialect.name == "anthropic":
        return _anthropic_content(objects(messages), settings)
    if dialect is DEFAULT_DIALECT and settings.get("tools"):
        settings["tools"] = [
            tool if "function" in tool else chat_tool(tool) for tool in objects(settings["tools"])
        ]
    return Content(settings | {dialect.turn_field: messages}, dialect, is_whole=True)


def call_in(record: Json) -> CallRecord | None:
    """The record's chat call. None for other calls, such as embeddings."""
    if (dialect := _DIALECTS.get(str(record.get("call_type", "completion")))) is None:
        return None
    metadata, provider = fields(record.get("metadata")), text(record.get("custom_llm_provider"))
    model, ids = (
        text(record.get("model")),
        [record.get(key) for key in ("id", "request_id", "litellm_call_id")],
    )
    headers = [metadata.get("requester_custom_headers"), dig(metadata, "requester_metadata", "headers")]
    return CallRecord(
        # A cache's hit repeats an id, and a retry a call's id.
        id=str([*ids, record.get("startTime")]) if any(ids) else "",
        read=partial(_content, record, dialect),
        model=model and model.removeprefix(f"{provider}/"),
        alias=text(record.get("model_group")),
        failed=record.get("status") not in ("success", "", None),
        is_probe=names_a_probe(
            headers, metadata.get("user_agent"), record.get("user_agent"), record.get("request_tags")
        ),
        service=text(metadata.get("user_api_key_alias")),
        provider=provider,
        url=text(record.get("api_base")),
        user=text(record.get("end_user"), metadata.get("user_api_key_end_user_id")),
    )
