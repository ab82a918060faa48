"""Cuts a file into numbered records, whether it is JSON, JSON Lines, CSV or text."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from gateway.files.tables import (
    DELIMITERS,
    MAX_ROW_BYTES,
    BadFile,
    BadRow,
    column_name,
    csv_rows,
    find_header,
    parse_value,
    top_lines,
)
from gateway.replay.shapes import CONTENT_NAMES

Records = Iterator[tuple[int, Any]]
"""Each with its line, or its place in a JSON list. A line that cannot be parsed gives its ``BadRow``."""

_LISTS = ("requests", "prompts", "questions", "data", "items", "records", "examples")
_JSON_START = re.compile(r'\s*(?:\{\s*"|\[\s*[\[{"])')
_LONGEST_NAME = 40
_NO_DELIMITER = "\x1f"


def _lines(text: str) -> Iterator[tuple[int, str]]:
    lines = enumerate(map(str.strip, io.StringIO(text, newline=None)), 1)
    return ((number, line) for number, line in lines if line)


def _json_lines(text: str) -> Records:
    for number, line in _lines(text):
        try:
            yield number, parse_value(line)
        except BadRow as error:
            yield number, error


def _json(path: Path, text: str) -> Records:
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError) as error:
        first = next(_lines(text))[1]
        spread = first in ("[", "{") or (first.startswith("[") and not first.endswith("]"))
        if spread and isinstance(error, json.JSONDecodeError):
            raise BadFile(
                f"{path}:{error.lineno}: is not JSON: {error.msg} at column {error.colno}"
            ) from None
        return _json_lines(text)
    if isinstance(whole, dict):
        whole = next((whole[name] for name in _LISTS if isinstance(whole.get(name), list)), whole)
    return enumerate(whole if isinstance(whole, list) else [whole], 1)


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def _is_name(cell: str) -> bool:
    return len(cell) <= _LONGEST_NAME and len(cell.split()) <= 4


class _Header(NamedTuple):
    column: str
    """The one that holds the prompts."""
    skipped: int
    delimiter: str
    cells: list[str]

    def heads(self, other: "_Header") -> bool:
        """Whether the other is one of this table's rows. A title leaves cells empty."""
        same_shape = (self.delimiter, len(self.cells)) == (other.delimiter, len(other.cells))
        return self.skipped < other.skipped and same_shape and len(self.cells) > 1 and all(self.cells[1:])


def _headers(top: list[str]) -> Iterator[_Header]:
    for name in CONTENT_NAMES:
        if found := find_header(top, [name], {}):
            cells = _cells(top[found[0]], found[1])
            # A prompt may hold such a word between two commas.
            if len(cells) == 1 or sum(map(_is_name, cells)) > 2 / 3 * len(cells):
                yield _Header(name, *found, cells)


def _header(top: list[str]) -> _Header | None:
    """The likeliest. A row's category may be 'question' too."""
    found = list(_headers(top))
    return next((one for one in found if not any(other.heads(one) for other in found)), None)


def _one_column(path: Path, text: str, skipped: int) -> Records:
    """Whether a comma needs quotes depends on the spreadsheet's language, so no comma parts cells here."""
    lines = islice(io.StringIO(text, newline=""), skipped, None)
    reader, line = csv.reader(lines, delimiter=_NO_DELIMITER, strict=True), skipped + 1
    try:
        for cells in reader:
            if (prompt := _NO_DELIMITER.join(cells).strip()).strip(DELIMITERS + "`"):
                yield line, prompt
            line = skipped + reader.line_num + 1
    except csv.Error:
        raise BadFile(f"{path}:{line}: is not CSV: a quoted cell does not end with its quote") from None


def _has_columns(top: list[str]) -> bool:
    """Whether nearly all lines have the same number of cells, and more than one."""
    for delimiter in DELIMITERS:
        widths = Counter(len(row) for row in csv.reader(top, delimiter=delimiter) if row)
        width, rows = widths.most_common(1)[0] if widths else (0, 0)
        if width > 1 and rows >= 0.75 * widths.total():
            return True
    return False


def _csv(path: Path, text: str) -> Records:
    csv.field_size_limit(MAX_ROW_BYTES)
    top = top_lines(text)
    if header := _header(top):
        name, skipped, _, cells = header
        return csv_rows(path, text, [name], {}) if len(cells) > 1 else _one_column(path, text, skipped + 1)
    number, first = next(_lines(text))
    named = _is_name(first) and not re.search(r"[.?!]", first)
    if _has_columns(top) or (named and any(delimiter in first for delimiter in DELIMITERS)):
        raise BadFile(
            f"{path}: has several columns, and no header row names one 'prompt'. Add that name;"
            " or, if each line is one prompt, save it as .txt"
        )
    return _one_column(path, text, number if named else 0)


def _text(text: str) -> Records:
    lines = list(_lines(text))
    return iter(lines[column_name(lines[0][1]) in CONTENT_NAMES :])


def records(path: Path, text: str) -> Records:
    """The file's ending says what it is, or else its start. Raises ``BadFile``."""
    ending = path.suffix.lower()
    if not text.strip():
        return iter(())
    if ending in (".json", ".jsonl", ".ndjson") or _JSON_START.match(text):
        return _json(path, text)
    if ending in (".csv", ".tsv"):
        return _csv(path, text)
    header = _header(top_lines(text)[:1])
    # "Question, should we hire her?" is a prompt.
    is_table = header and len(header.cells) > 1 and not header.cells[-1].rstrip().endswith((".", "?", "!"))
    return _csv(path, text) if is_table else _text(text)
