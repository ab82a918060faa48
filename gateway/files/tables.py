"""Reads rows from CSV, JSON Lines and JSON lists, as people and spreadsheets save them."""

import csv
import io
import json
import re
from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from gateway.files.text import BadFile, read_text

MAX_ROW_BYTES = 16 * 1024 * 1024
MAX_TITLE_ROWS = 20
_TOO_BIG = "is nested too deeply, or holds too long a number"
DELIMITERS = ",;\t|"
Row = Mapping[str, Any]
NumberedRows = Iterator[tuple[int, Row]]
NumberedValues = Iterator[tuple[int, Any]]
"""Each with its line, or its place in a JSON list. A line that cannot be parsed gives its ``BadRow``."""


class BadRow(Exception):
    """A row cannot be used. The message completes a sentence about the row."""


def column_name(written: str) -> str:
    return re.sub(r"[\s_-]+", "_", written.strip().lower())


def key_names(value: Mapping[str, object]) -> str:
    """Return an object's first keys, for a message."""
    names = ", ".join(repr(key[:40]) for key in islice(value, 15))
    return f"the keys {names}{', …' * (len(value) > 15)}" if value else "no key"


def text_field(row: Row, key: str, default: str | None = None) -> str:
    value = row.get(key)
    value = default if value is None else value
    if not isinstance(value, str):
        raise BadRow(f"{key!r} is missing" if value is None else f"{key!r} must be a string")
    return value


def as_row(value: object) -> Row:
    if not isinstance(value, dict):
        raise BadRow("is not a JSON object")
    return {column_name(key): inner for key, inner in value.items()}


def parse_value(line: bytes | str) -> Any:
    """Parse one line of JSON Lines. Raises ``BadRow``."""
    if len(line) > MAX_ROW_BYTES:
        raise BadRow("is longer than the limit of 16 MiB")
    try:
        return json.loads(line if isinstance(line, str) else line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise BadRow("is not UTF-8 text") from None
    except json.JSONDecodeError as error:
        raise BadRow(f"is not JSON: {error.msg} at column {error.colno}") from None
    except (RecursionError, ValueError):
        raise BadRow(_TOO_BIG) from None


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line that is not blank, stripped, with its number."""
    lines = enumerate(map(str.strip, io.StringIO(text, newline=None)), 1)
    return ((number, line) for number, line in lines if line)


def _json_lines(text: str) -> NumberedValues:
    for number, line in numbered_lines(text):
        try:
            yield number, parse_value(line)
        except BadRow as error:
            yield number, error


def json_values(path: Path, text: str, list_keys: Collection[str] = ()) -> NumberedValues:
    """Read JSON Lines or one JSON list, which an object may hold under one of ``list_keys``."""
    number, first = next(numbered_lines(text), (1, ""))
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError) as error:
        spans_lines = first == "{" or (first.startswith("[") and not first.endswith("]"))
        if spans_lines and isinstance(error, json.JSONDecodeError):
            cause = f"is not JSON: {error.msg} at column {error.colno}"
            raise BadFile(f"{path}:{error.lineno}: {cause}") from None
        if first in ("[", "{"):
            raise BadFile(f"{path}: {_TOO_BIG}") from None
        return _json_lines(text)
    if isinstance(whole, dict):
        whole = next((whole[key] for key in list_keys if isinstance(whole.get(key), list)), whole)
    return enumerate(whole, 1) if isinstance(whole, list) else enumerate([whole], number)


def json_rows(path: Path, text: str, aliases: Mapping[str, str]) -> NumberedRows:
    """Read JSON Lines or a JSON list, all of objects. Raises ``BadFile`` at the first that is none."""
    for number, value in json_values(path, text):
        try:
            if isinstance(value, BadRow):
                raise value
            yield number, {aliases.get(name, name): inner for name, inner in as_row(value).items()}
        except BadRow as error:
            raise BadFile(f"{path}:{number}: {error}") from None


class TableHeader(NamedTuple):
    """The row that names a table's columns."""

    skipped: int
    """How many lines come before it."""
    delimiter: str
    cells: list[str]
    names: list[str]
    """The cells as column names, with aliases resolved."""


def top_lines(text: str) -> list[str]:
    """Return the lines among which a header may stand."""
    lines = islice(io.StringIO(text, newline=""), MAX_TITLE_ROWS)
    return [line[:10_000].replace("\0", "") for line in lines]


def find_header(lines: list[str], needs: Collection[str], aliases: Mapping[str, str]) -> TableHeader | None:
    """Return the first line that names all the columns in ``needs``, with any delimiter."""
    for index, line in enumerate(lines):
        for delimiter in DELIMITERS:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            names = [aliases.get(name, name) for name in map(column_name, cells)]
            if set(needs) <= set(names):
                return TableHeader(index, delimiter, cells, names)
    return None


def csv_rows(path: Path, text: str, needs: Collection[str], aliases: Mapping[str, str]) -> NumberedRows:
    """Read the rows under the header that names the columns in ``needs``. Raises ``BadFile``."""
    csv.field_size_limit(MAX_ROW_BYTES)
    if (header := find_header(top_lines(text), needs, aliases)) is None:
        raise BadFile(f"{path}: no header row names the columns {' and '.join(map(repr, needs))}")
    skipped, delimiter, _, names = header
    if twice := [name for name in names if name and names.count(name) > 1]:
        raise BadFile(f"{path}:{skipped + 1}: two columns stand for {twice[0]!r}")
    lines = islice(io.StringIO(text, newline=""), skipped + 1, None)
    reader, line = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), skipped + 2
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells[len(names) :]):
                raise BadFile(
                    f"{path}:{line}: has more cells than the header; quote text that holds {delimiter!r}"
                )
            if any(cell.strip() for cell in cells):
                yield line, dict(zip(names, cells, strict=False))
            line = skipped + reader.line_num + 2
    except csv.Error as error:
        raise BadFile(f"{path}:{line}: is not CSV: {error}") from None


def read_rows(path: Path, needs: Collection[str], aliases: Mapping[str, str]) -> NumberedRows:
    """Read a CSV or JSON file. Names are in lower case, with underscores, and ``aliases`` resolved."""
    text = read_text(path)
    if path.suffix.lower() not in (".json", ".jsonl") and not text.lstrip().startswith(("{", "[")):
        yield from csv_rows(path, text, needs, aliases)
    else:
        yield from json_rows(path, text, aliases)
