"""One chat call, as a trace or a log tells of it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from gateway.dialects.base import Dialect
from gateway.dialects.protocol import Json, Unreplayable

PROBE_TRACE = "e7e96a7e0b1a5000"
"""The start of every probe's trace id, which a gateway that traces the call takes over."""
_PROBE_MARKS = ("x-evengate-trial", "x_evengate_trial", "evengate/")


@dataclass(frozen=True, slots=True)
class Content:
    """The request in a record. Unless it ``is_whole``, the other fields tell what it may lack."""

    body: Json
    dialect: Dialect | None = None
    """None for Chat Completions that only stands for the call, which may have been in any API."""
    is_whole: bool = False
    asks_for_json: bool = False
    answer: str = ""
    called_tool: bool = False
    input_tokens: int = 0


@dataclass(frozen=True, slots=True)
class CallRecord:
    """What is cheap to know of a call. Most are not sampled, so the content is read only on demand."""

    id: str
    read: Callable[[], Content]
    """Raises ``Unreplayable``."""
    model: str | None = None
    alias: str | None = None
    """The model's name at the gateway that wrote the record."""
    failed: bool = False
    is_probe: bool = False
    service: str | None = None
    provider: str | None = None
    url: str | None = None
    """Or only the host and port, to which the call went."""
    user: str | None = None

    @property
    def skip_reason(self) -> str | None:
        """Why the call is never sampled, if so."""
        return "probe_request" if self.is_probe else "not_accepted" if self.failed else None


def text(*values: object) -> str | None:
    """The first of the values that is a text and not empty."""
    return next((value for value in values if isinstance(value, str) and value), None)


def count(*values: object) -> int:
    return next((value for value in values if type(value) is int), 0)


def decoded(value: Any) -> Any:
    """The value, parsed if it is a string of JSON, which exports may encode twice. Other text stays."""
    for _ in range(2):
        if not (isinstance(value, str) and value.lstrip()[:1] in ("{", "[", '"')):
            break
        try:
            value = json.loads(value)
        except (ValueError, RecursionError):
            break
    return value


def structured(value: Any) -> Any:
    """A value that must be JSON, if it is there. Text that does not parse was cut off by a length limit."""
    if isinstance(parsed := decoded(value), str):
        if parsed.lstrip()[:1] in ("{", "["):
            raise Unreplayable("cut_content")
        return None
    return parsed


def fields(value: Any) -> Json:
    """An object that may be a string of JSON. Anything else is empty."""
    return parsed if isinstance(parsed := decoded(value), dict) else {}


def names_a_probe(*notes: object) -> bool:
    """Whether a record's headers or tags show one of our own calls. Never pass a prompt."""
    written = str(notes).lower()
    return any(mark in written for mark in _PROBE_MARKS)
