"""Cuts a file into numbered records, whether it is JSON, JSON Lines, CSV or text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from gateway.files.tables import (
    DELIMITERS,
    MAX_ROW_BYTES,
    BadRow,
    NumberedValues,
    TableHeader,
    column_name,
    csv_rows,
    find_header,
    json_values,
    numbered_lines,
    top_lines,
)
from gateway.files.text import BadFile
from gateway.replay.shapes import CONTENT_NAMES
from gateway.sources.otlp import BadBatch, json_spans, resource_spans

_LIST_KEYS = ("requests", "prompts", "questions", "data", "items", "records", "examples", "events")
_JSON_START = re.compile(r'\s*(?:\{\s*"|\[\s*[\[{"])')
_LONGEST_NAME = 40
_NO_DELIMITER = "\x1f"


def _is_name(cell: str) -> bool:
    return len(cell) <= _LONGEST_NAME and len(cell.split()) <= 4


def _is_row_of(header: TableHeader, other: TableHeader) -> bool:
    """Tell whether ``other`` is a row of the table under ``header``. A title leaves cells empty."""
    same_shape = (header.delimiter, len(header.cells)) == (other.delimiter, len(other.cells))
    return header.skipped < other.skipped and same_shape and len(header.cells) > 1 and all(header.cells[1:])


def _candidates(top: list[str]) -> Iterator[tuple[str, TableHeader]]:
    for name in CONTENT_NAMES:
        header = find_header(top, [name], {})
        # A prompt may hold such a word between two commas.
        if header and (len(cells := header.cells) == 1 or sum(map(_is_name, cells)) > 2 / 3 * len(cells)):
            yield name, header


def _prompt_column(top: list[str]) -> tuple[str, TableHeader] | None:
    """Return the likeliest column of prompts, with its header. A row's category may be 'question' too."""
    found = list(_candidates(top))
    return next((one for one in found if not any(_is_row_of(other, one[1]) for _, other in found)), None)


def _one_column(path: Path, text: str, skipped: int) -> NumberedValues:
    """Read a prompt from each row. No comma parts cells, since some spreadsheets leave commas unquoted."""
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
    """Tell whether nearly all lines have the same number of cells, and more than one."""
    for delimiter in DELIMITERS:
        widths = Counter(len(row) for row in csv.reader(top, delimiter=delimiter) if row)
        width, rows = widths.most_common(1)[0] if widths else (0, 0)
        if width > 1 and rows >= 0.75 * widths.total():
            return True
    return False


def _csv(path: Path, text: str) -> NumberedValues:
    csv.field_size_limit(MAX_ROW_BYTES)
    top = top_lines(text)
    if found := _prompt_column(top):
        name, (skipped, _, cells, _) = found
        return csv_rows(path, text, [name], {}) if len(cells) > 1 else _one_column(path, text, skipped + 1)
    number, first = next(numbered_lines(text))
    named = _is_name(first) and not re.search(r"[.?!]", first)
    if _has_columns(top) or (named and any(delimiter in first for delimiter in DELIMITERS)):
        raise BadFile(
            f"{path}: has several columns, and no header row names one 'prompt'. Add that name;"
            " or, if each line is one prompt, save it as .txt"
        )
    return _one_column(path, text, number if named else 0)


def _text(text: str) -> NumberedValues:
    lines = list(numbered_lines(text))
    return iter(lines[column_name(lines[0][1]) in CONTENT_NAMES :])


def _with_spans(path: Path, values: NumberedValues) -> NumberedValues:
    """Put an OTLP export's spans in its place, each once. They are numbered on from the last record."""
    last = 0
    seen: set[tuple[str, str]] = set()
    for line, value in values:
        if resource_spans(value) is None:
            if seen and isinstance(value, BadRow):
                raise BadFile(f"{path}:{line}: {value}")
            yield (last := max(last + 1, line)), value
            continue
        try:
            for span in json_spans(value):
                if not span.span_id or (span.trace_id, span.span_id) not in seen:
                    seen.add((span.trace_id, span.span_id))
                    yield (last := last + 1), span
        except BadBatch as error:
            raise BadFile(f"{path}:{line}: {error}") from None


def records(path: Path, text: str) -> NumberedValues:
    """Return the file's records. Its ending says what it is, or else its start. Raises ``BadFile``."""
    ending = path.suffix.lower()
    if not text.strip():
        return iter(())
    if ending in (".json", ".jsonl", ".ndjson") or _JSON_START.match(text):
        return _with_spans(path, json_values(path, text, _LIST_KEYS))
    if ending in (".csv", ".tsv"):
        return _csv(path, text)
    found = _prompt_column(top_lines(text)[:1])
    cells = found[1].cells if found else []
    # "Question, should we hire her?" is a prompt.
    is_table = len(cells) > 1 and not cells[-1].rstrip().endswith((".", "?", "!"))
    return _csv(path, text) if is_table else _text(text)
