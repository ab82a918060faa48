"""An operator's orders to a running gateway. Each goes into the ledger, with who gave it and why."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from gateway.ledger.records import iso
from gateway.store.protocol import Store

MAX_NAME = 100
MAX_NOTE = 2000
REPEAT_SECONDS = 600
"""The same review within this time is a double click or a retry."""
# Joiners, word breaks and direction marks spell words in many scripts. Emoji may be newer than this Python.
_SPELLING = re.compile(
    r"([\n\u061c\u180e\u200b-\u200f\U0001fa70-\U0001faff]|\U0001f3f4[\U000e0030-\U000e007a]{2,7}\U000e007f)|(.)"
)


def _printable(text: str) -> str:
    return _SPELLING.sub(
        lambda found: found[1] or (found[2] if found[2].isprintable() else " "), text
    ).strip()


PrintableText = Annotated[str, AfterValidator(_printable)]


class OperatorAction(BaseModel):
    """Who gave an order, and why."""

    model_config = ConfigDict(extra="forbid")

    by: PrintableText | None = Field(default=None, max_length=MAX_NAME)
    note: PrintableText | None = Field(default=None, max_length=MAX_NOTE)


class AlarmKey(BaseModel):
    """The fields that identify an alarm. An entry of ``/api/v1/alarms`` will do as it is."""

    scope: str
    upstream: str
    model: str
    probe: str
    axis: str
    detector: str
    kind: str
    group: str | None = None
    direction: str | None = None
    seq: int


def _named(name: str) -> str:
    if not any(char.isprintable() and not char.isspace() for char in name):
        raise ValueError("must name the reviewer")
    return " ".join(name.split())


PersonName = Annotated[PrintableText, AfterValidator(_named)]


class Review(BaseModel):
    """A person's statement that they have looked at an alarm."""

    model_config = ConfigDict(extra="forbid")

    alarm: AlarmKey
    by: PersonName = Field(max_length=MAX_NAME)
    note: PrintableText = Field(default="", max_length=MAX_NOTE)


def alarm_key(alarm: Mapping[str, Any]) -> tuple[object, ...]:
    return tuple(alarm.get(name) for name in AlarmKey.model_fields)


def review_alarm(store: Store, review: Review) -> dict[str, Any]:
    """Records that someone has looked at an alarm. It goes on firing all the same."""
    record = store.append_once({"event": "alarm_reviewed", **review.model_dump()}, REPEAT_SECONDS)
    return {**review.model_dump(), "time": iso(record.head.time)}


def set_paused(store: Store, paused: bool, order: OperatorAction) -> dict[str, bool]:
    return {"paused": paused, "changed": store.set_paused(paused, order.model_dump())}


def accept_clock(store: Store, order: OperatorAction) -> None:
    store.append("event", {"event": "clock_accepted", **order.model_dump()})


def accept_loss(store: Store, order: OperatorAction) -> None:
    store.append("event", {"event": "loss_accepted", **order.model_dump()})
