"""Finds the chat call in a conversation of a data set in ShareGPT's format."""

from functools import partial

from gateway.dialects.bodies import dig, first_of, objects
from gateway.dialects.protocol import Json
from gateway.sources.messages import chat_body
from gateway.sources.record import CallRecord, Content, decoded, text


def _turns(record: Json) -> object:
    return decoded(first_of(record, "conversations", "conversation"))


def is_sharegpt(record: Json) -> bool:
    return first_of(dig(_turns(record), 0), "from", "role") is not None


def _content(record: Json) -> Content:
    system = text(record.get("system"), record.get("system_prompt"))
    turns = [*([{"role": "system", "content": system}] if system else ()), *objects(_turns(record))]
    return Content(chat_body(turns, decoded(record.get("tools"))), is_whole=True)


def call_in(record: Json) -> CallRecord:
    return CallRecord(id="", read=partial(_content, record), model=text(record.get("model")))
