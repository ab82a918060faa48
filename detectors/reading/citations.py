"""Finds the records of a request that an answer names by their identifiers.

An answer that picks "H4821" from a catalogue says all that the catalogue says of it.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache

_MAX_CITED = 10
_MAX_RECORD = 600
_IDENTIFIER = re.compile(
    r"(?<![\w.,$-])(?:[A-Za-z][A-Za-z_-]{0,20}+\d[\w-]{0,40}+|\d{5,20}+(?![\w-]|[.,]\d))"
)


def as_text(body: object, depth: int = 0) -> str:
    """A request's JSON, with its longer strings as they were written."""
    if isinstance(body, str):
        return f"\n\n{body}\n\n" if " " in body or '"' in body else f'"{body}"'
    if depth > 20 or not isinstance(body, dict | list):
        return "" if isinstance(body, dict | list) else str(body)
    if isinstance(body, list):
        return ", ".join(as_text(item, depth + 1) for item in body)
    return "{" + ", ".join(f"{key}: {as_text(value, depth + 1)}" for key, value in body.items()) + "}"


def _record(identifier: str, text: str) -> str:
    """The object of JSON, the paragraph or else the line in which the identifier stands alone."""
    start = text.find(identifier)
    before, after = text[max(0, start - _MAX_RECORD) : start], text[start : start + _MAX_RECORD]
    for opens, closes in (("{", "}"), ("\n\n", "\n\n"), ("\n", "\n"))[not before.endswith('"') :]:
        if start >= 0 and opens in before and closes in after:
            record = before.rpartition(opens)[2] + after.partition(closes)[0]
            if opens != "\n\n" or _IDENTIFIER.findall(record) == [identifier]:
                return record
    return ""


def cited_records(answers: Sequence[str], requests: Callable[[], Iterable[str]]) -> list[str]:
    """For each answer, its records in its own order. One that a trial's edit touched is left out."""
    cited = [list(dict.fromkeys(_IDENTIFIER.findall(text)))[:_MAX_CITED] for text in answers]
    if all(own == cited[0] for own in cited):
        return [""] * len(answers)
    texts = list(requests())

    @cache
    def record(identifier: str) -> str:
        versions = {_record(identifier, text) for text in texts}
        return versions.pop() if len(versions) == 1 else ""

    return ["\n".join(filter(None, map(record, own))) for own in cited]
