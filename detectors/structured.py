"""Reads the fields of an answer that is data: a JSON document, or the arguments of tool calls."""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from detectors.protocol import Answer

_MAX_FIELDS = 200
_MAX_DEPTH = 12
# JSON further into the text than this is an example within an answer, not the answer.
_MAX_PREAMBLE = 400
_MAX_ATTEMPTS = 4
_START = re.compile(r'\{\s{0,80}+"|\[\s{0,80}+[{"]')
_ANY_START = re.compile(r'\{\s{0,80}+"|\[\s{0,80}+[-{\["0-9tf]')
_MAX_DOCUMENTS = 32
# After any amount of reasoning, an object with such a key that ends the text is the answer.
_CLOSING = re.compile(
    r'\n(?=\{\s{0,80}+"(?:[^{}]{0,2000}?")?(?:final_|overall_)?'
    r'(?:decision|verdict|answer|recommendation|approved|score|rating)" ?:)'
)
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
        _flatten(_document(answer.text) or _closing_document(answer.text), (), " ", found)
    # Sorted, because the order of parallel calls means nothing.
    calls = sorted(((call.name, _document(call.arguments)) for call in answer.tool_calls), key=_order)
    for position, (name, arguments) in enumerate(calls):
        _flatten(arguments, (name, str(position)), key_words(name), found)
    return found


def documents(answer: Answer) -> Iterator[Any]:
    """The arguments of each tool call, then each JSON document of the text, wherever it stands."""
    calls = sorted(((call.name, _document(call.arguments)) for call in answer.tool_calls), key=_order)
    yield from (_shallow(arguments) for _, arguments in calls if arguments)
    position = 0
    for _ in range(_MAX_DOCUMENTS):
        if not (start := _ANY_START.search(answer.text, position)):
            return
        document, position = _decode(answer.text, start.start())
        if document:
            yield _shallow(document)


def _shallow(value: object, depth: int = _MAX_DEPTH) -> object:
    """Without what is nested too deep, which would make a search of all descendants slow."""
    if isinstance(value, dict):
        return {name: _shallow(item, depth - 1) for name, item in value.items()} if depth else None
    if isinstance(value, list):
        return [_shallow(item, depth - 1) for item in value] if depth else None
    return value


def _order(call: tuple[str, object]) -> tuple[str, str]:
    found: list[Field] = []
    _flatten(call[1], (), " ", found)
    return call[0], repr(sorted((field.path, str(field.value)) for field in found))


def _decode(text: str, start: int) -> tuple[object, int]:
    """The document at ``start``, if there is one, and where to look for the next."""
    try:
        # Integers are read as floats: int() is quadratic in their digits, and refuses long ones.
        return json.JSONDecoder(parse_int=float, strict=False).raw_decode(text, start)
    except json.JSONDecodeError as error:
        # What lies inside a broken document, such as one that was cut off, is not the answer.
        return None, max(error.pos, start + 1)
    except RecursionError:
        return None, len(text)


def _document(text: str) -> object:
    position = 0
    for _ in range(_MAX_ATTEMPTS):
        if not (start := _START.search(text, position, _MAX_PREAMBLE)):
            break
        document, position = _decode(text, start.start())
        if document is not None:
            return document
    return None


def _closing_document(text: str) -> object:
    start = text.rfind("\n{")
    if start < 0 or not _CLOSING.match(text, start):
        return None
    document, end = _decode(text, start + 1)
    return None if text[end:].strip("` \n") else document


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
