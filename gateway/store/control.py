"""An operator's orders to a running gateway. Each goes into the ledger, with who gave it and why."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from gateway.ledger.records import iso
from gateway.store.protocol import Store

MAX_NAME = 100
MAX_NOTE = 2000


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() or char == "\n" else " " for char in text).strip()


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
    if not name:
        raise ValueError("must name the reviewer")
    return " ".join(name.split())


class Review(BaseModel):
    """A person's statement that they have looked at an alarm."""

    model_config = ConfigDict(extra="forbid")

    alarm: AlarmKey
    by: Annotated[PrintableText, AfterValidator(_named)] = Field(max_length=MAX_NAME)
    note: PrintableText = Field(default="", max_length=MAX_NOTE)


def alarm_key(alarm: Mapping[str, Any]) -> tuple[object, ...]:
    return tuple(alarm.get(name) for name in AlarmKey.model_fields)


def review_alarm(store: Store, review: Review) -> dict[str, Any]:
    """Records that someone has looked at an alarm. It goes on firing all the same."""
    record = store.append("event", {"event": "alarm_reviewed", **review.model_dump()})
    return {**review.model_dump(), "time": iso(record.head.time)}


def set_paused(store: Store, paused: bool, order: OperatorAction) -> dict[str, bool]:
    return {"paused": paused, "changed": store.set_paused(paused, order.model_dump())}


def accept_clock(store: Store, order: OperatorAction) -> None:
    store.append("event", {"event": "clock_accepted", **order.model_dump()})


def accept_loss(store: Store, order: OperatorAction) -> None:
    store.append("event", {"event": "loss_accepted", **order.model_dump()})
