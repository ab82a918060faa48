"""Finds the JSON documents in a text, and mends the slips that models make in writing them."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from json_repair import repair_json

_MAX_DOCUMENTS = 32
# The repairing parser is recursive and written in Python, so it gets only this much of one text.
_MAX_REPAIRED = 32_000
_MAX_REPAIRED_DEPTH = 16
# A key without quotes needs a space before its brace, which tells it from LaTeX's \text{Score: 8}.
_START = re.compile(
    r"""\{(?:\s{0,80}+(?:["'“]|/[/*]|\#\ |\Z)|(?<![^\s`\[]\{)\s{0,80}+[A-Za-z_]\w{0,60}+\ ?:)"""
    r"""|\[\s{0,80}+(?:[-{\["'0-9tf]|/[/*])"""
)
# A quote closes its string only where the document can go on, so that a stray one inside does no harm.
_GOES_ON = r"""\s{0,80}+(?:[,:}\])#]|/[/*]|\Z)|\s{1,80}+["']"""
_TOKEN = re.compile(
    rf"""(?P<string>"(?:[^"\\]|\\.|"(?!{_GOES_ON}))*+"?|'(?:[^'\\]|\\.|'(?!{_GOES_ON}))*+'?|“[^”]*+”?)"""
    r"|(?P<comment>(?://|\#)[^\n]*+|/\*(?:[^*]|\*(?!/))*+(?:\*/)?)"
    r"|(?P<open>[{\[(])|(?P<close>[}\])])|(?P<separator>[,:])|(?P<fence>```)"
    r"|(?P<word>[-+$.]?\w(?:[\w.+%-]|/(?![/*]))*+)|(?P<other>\S)",
    re.DOTALL,
)
_CLOSES = {"{": "}", "[": "]", "(": ")"}
# Integers are read as floats: int() is quadratic in their digits, and refuses long ones.
_DECODER = json.JSONDecoder(parse_int=float, strict=False)


@dataclass(frozen=True, slots=True)
class Document:
    """A JSON document, and where it lies in the text."""

    value: object
    """An object or an array; None where it is unclosed, or garbled beyond a slip."""
    start: int
    end: int


@lru_cache(maxsize=8)
def find_documents(text: str) -> tuple[Document, ...]:
    """The outermost documents, in order. What lies inside a broken one is not looked at."""
    found: list[Document] = []
    position, token_budget = 0, _MAX_REPAIRED
    while len(found) < _MAX_DOCUMENTS and (start := _START.search(text, position)):
        document = _valid(text, start.start())
        if document is None:
            document = _repaired(text, start.start(), token_budget)
            token_budget -= document.end - document.start
        found.append(document)
        position = document.end
    return tuple(found)


def document_at(text: str, start: int) -> Document:
    """The document whose opening bracket is at ``start``."""
    return _valid(text, start) or _repaired(text, start, _MAX_REPAIRED)


def shallow(value: object, depth: int, scalar: Callable[[object], object] = lambda same: same) -> object:
    """A copy with None for what is nested deeper than ``depth``, and with ``scalar`` applied to the rest."""
    if isinstance(value, dict):
        return {name: shallow(item, depth - 1, scalar) for name, item in value.items()} if depth else None
    if isinstance(value, list):
        return [shallow(item, depth - 1, scalar) for item in value] if depth else None
    return scalar(value)


def _valid(text: str, start: int) -> Document | None:
    try:
        value, end = _DECODER.raw_decode(text, start)
    except (json.JSONDecodeError, RecursionError):
        return None
    return Document(value, start, end)


def _repaired(text: str, start: int, token_budget: int) -> Document:
    end, mendable = _extent(text, start, start + token_budget)
    try:
        value = _DECODER.decode(repair_json(text[start:end], strict=True)) if mendable else None
    except ValueError:
        value = None
    return Document(value if isinstance(value, dict | list) else None, start, end)


def _extent(text: str, start: int, limit: int) -> tuple[int, bool]:
    """Where a faulty document ends, and whether it has only slips.

    The library makes JSON of anything: it closes what was cut off, and reads ``true or false`` as true.
    """
    closers: list[str] = []
    garbled_at: int | None = None
    previous = None
    for token in _TOKEN.finditer(text, start, limit):
        kind = token.lastgroup
        if kind == "fence":
            return token.start(), False
        if kind == "open":
            closers.append(_CLOSES[token[0]])
            if len(closers) > _MAX_REPAIRED_DEPTH:
                break
        mismatched = kind == "close" and closers.pop() != token[0]
        if mismatched or kind == "other" or kind == previous == "word":
            garbled_at = garbled_at or token.start()
        if not closers:
            return token.end(), garbled_at is None
        previous = kind
    # A stray bracket in prose must not hide the documents after it.
    return garbled_at or len(text), False
