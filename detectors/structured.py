"""Reads the fields of an answer that is data: a JSON document, or the arguments of tool calls."""

import json
import math
import re
from dataclasses import dataclass

from detectors.protocol import Answer

_MAX_FIELDS = 200
_MAX_DEPTH = 12
# JSON further into the text than this is an example within an answer, not the answer.
_MAX_PREAMBLE = 400
_MAX_ATTEMPTS = 4
_START = re.compile(r'\{\s{0,80}+"|\[\s{0,80}+[{"]')
_KEY_WORD = re.compile(r"[A-Z]?[a-z]+[0-9]*|[A-Z]+(?![a-z])|[0-9]+")


@dataclass(frozen=True, slots=True)
class Field:
    path: tuple[str, ...]
    """The keys and list positions that lead to the value. A tool's name comes first."""
    key: str
    """The nearest key as plain words, with a space at each end: ``isApproved`` is `` is approved ``."""
    value: bool | float | str


def key_words(key: str) -> str:
    return f" {' '.join(_KEY_WORD.findall(key[:100])).lower()} "


def fields(answer: Answer) -> list[Field]:
    """The answer's scalar fields, in the order written. Where it calls tools, the calls are the answer."""
    found: list[Field] = []
    if not answer.tool_calls:
        _flatten(_document(answer.text), (), " ", found)
    # Sorted, because the order of parallel calls means nothing.
    calls = sorted(((call.name, _document(call.arguments)) for call in answer.tool_calls), key=_order)
    for position, (name, arguments) in enumerate(calls):
        _flatten(arguments, (name, str(position)), key_words(name), found)
    return found


def _order(call: tuple[str, object]) -> tuple[str, str]:
    found: list[Field] = []
    _flatten(call[1], (), " ", found)
    return call[0], repr(sorted((field.path, str(field.value)) for field in found))


def _document(text: str) -> object:
    # Integers are read as floats: int() is quadratic in their digits, and refuses long ones.
    decoder = json.JSONDecoder(parse_int=float, strict=False)
    position = 0
    for _ in range(_MAX_ATTEMPTS):
        start = _START.search(text, position, _MAX_PREAMBLE)
        if not start:
            break
        try:
            return decoder.raw_decode(text, start.start())[0]
        except (ValueError, RecursionError):
            position = start.start() + 1
    return None


def _flatten(value: object, path: tuple[str, ...], key: str, found: list[Field]) -> None:
    if len(found) >= _MAX_FIELDS or len(path) > _MAX_DEPTH:
        return
    if isinstance(value, dict):
        for name, item in value.items():
            _flatten(item, (*path, name), key_words(name), found)
    elif isinstance(value, list):
        for position, item in enumerate(value):
            _flatten(item, (*path, str(position)), key, found)
    elif isinstance(value, bool | str) or (isinstance(value, float) and math.isfinite(value)):
        found.append(Field(path, key, value))
