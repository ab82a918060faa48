"""The remedies that a replay can try on each request: other settings, and more in the system prompt."""

import copy
import json
from collections.abc import Collection, Mapping, Sequence

from gateway.dialects import TURN_FIELDS, bodies
from gateway.dialects.base import Dialect
from gateway.dialects.protocol import Json, Place, Unreplayable
from gateway.files.text import BadFile

_FLAGS = {
    "model": "--model",
    **dict.fromkeys(("system", "instructions", "systemInstruction"), "--system or --system-append"),
    **dict.fromkeys(TURN_FIELDS, "another file"),
}


def _value(key: str, written: str) -> object:
    try:
        return bodies.parse(f'{{"value": {written}}}')["value"]
    except Unreplayable:
        if written[:1] in '{["' or written.lstrip("+-.")[:1].isdigit():
            raise BadFile(f"--set {key}: {written!r} is no JSON value. Write a number like 0.2.") from None
        return written


def parse_settings(given: Sequence[str]) -> dict[str, object]:
    """Reads ``KEY=VALUE`` pairs. A value is JSON, or else a word. Raises ``BadFile``."""
    settings: dict[str, object] = {}
    for pair in given:
        key, _, written = map(str.strip, pair.partition("="))
        if not (written and all(key.split("."))):
            raise BadFile(f"--set: {pair!r} must be KEY=VALUE, like temperature=0.")
        if flag := _FLAGS.get(key.split(".")[0]):
            raise BadFile(f"--set {key}: to change that, use {flag}.")
        if key in settings:
            raise BadFile(f"--set {key}: is given twice.")
        settings[key] = _value(key, written)
    return settings


def _places(dialect: Dialect, body: Json, key: str) -> list[Place]:
    if key == "max_tokens":
        return list(dialect.own_limits(body) or dialect.limit_places[:1])
    return [dialect.setting_places.get(key) or tuple(key.split("."))]


def with_settings(
    dialect: Dialect, path: str, body: Json, settings: Mapping[str, object], extra: Collection[str]
) -> Json:
    """A replayable body with these settings, of which null removes one.

    Raises ``BadFile`` for one that would not be sent: the run would then test something else.
    """
    for key, value in settings.items():
        body, places = copy.deepcopy(body), _places(dialect, body, key)
        try:
            for place in places:
                if value is not None:
                    bodies.put(body, place, value)
                elif isinstance(holder := bodies.dig(body, *place[:-1]), dict):
                    holder.pop(place[-1], None)
            body = dialect.prepare(path, body, extra).body
        except (TypeError, AttributeError):
            raise BadFile(f"--set {key}: the requests have no object there to hold it.") from None
        except Unreplayable as refusal:
            advice = " If it is harmless, list it in sampling.extra_fields." * (
                refusal.reason == "unknown_field"
            )
            raise BadFile(
                f"--set {key}: cannot be sent in {dialect.name} ({refusal.reason}).{advice}"
            ) from None
        if any(json.dumps(bodies.dig(body, *place)) != json.dumps(value) for place in places):
            raise BadFile(f"--set {key}: probes never send that.")
    return body


def with_more_system(dialect: Dialect, body: Json, text: str) -> Json:
    """The body with a paragraph after its own system prompt, or with that as one."""
    opening = None
    for slot in dialect.slots(body):
        if slot.role == "system":
            opening = slot
        elif opening is not None and slot.role != "name":
            break
    if opening is None:
        return dialect.with_system(body, text)
    return bodies.rewrite(body, [opening], [f"{opening.text}\n\n{text}"])
