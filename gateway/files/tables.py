"""Reads users' files as people and spreadsheets save them: text, JSON Lines and CSV."""

import csv
import io
import json
import re
from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

import charset_normalizer

MAX_ROW_BYTES = 16 * 1024 * 1024
Row = Mapping[str, Any]


class BadRow(Exception):
    """Its message completes a sentence about the row."""


def column_name(written: str) -> str:
    return re.sub(r"[\s_-]+", "_", written.strip().lower())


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


def parse_row(line: bytes | str) -> Row:
    """A line of JSON Lines."""
    return as_row(parse_value(line))


def parse_value(line: bytes | str) -> Any:
    if len(line) > MAX_ROW_BYTES:
        raise BadRow("is longer than the limit of 16 MiB")
    try:
        return json.loads(line if isinstance(line, str) else line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise BadRow("is not UTF-8 text") from None
    except json.JSONDecodeError as error:
        raise BadRow(f"is not JSON: {error.msg} at column {error.colno}") from None
    except (RecursionError, ValueError):
        raise BadRow("is nested too deeply, or holds too long a number") from None


MAX_FILE_BYTES = 256 * 1024 * 1024
MAX_TITLE_ROWS = 20
DELIMITERS = ",;\t|"
Numbered = Iterator[tuple[int, Row]]


class BadFile(Exception):
    """Its message names the file, the line and the cause."""


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = b"" if (large := path.stat().st_size > MAX_FILE_BYTES) else file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadFile(f"{path}: cannot be read: {error.strerror}") from None
    if large or len(data) > MAX_FILE_BYTES:
        raise BadFile(f"{path}: is larger than the limit of 256 MiB")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")):
        raise BadFile(f"{path}: is a workbook or an archive; save it as CSV or JSON Lines")
    # No threshold: answers may hold any characters, however odd.
    found = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100)
    if not found:
        raise BadFile(f"{path}: is not text; save it as UTF-8")
    return str(min(found, key=lambda match: (not match.bom, match.encoding != "utf_8", match.chaos)))


def json_rows(path: Path, text: str) -> Numbered:
    """JSON Lines; or one JSON list, whose records are numbered in place of lines."""
    number = 0
    try:
        if text.lstrip().startswith("["):
            for number, value in enumerate(json.loads(text), 1):
                yield number, as_row(value)
            return
        for number, line in enumerate(io.StringIO(text, newline=None), 1):
            if line.strip():
                yield number, parse_row(line)
    except json.JSONDecodeError as error:
        raise BadFile(f"{path}:{error.lineno}: is not JSON: {error.msg} at column {error.colno}") from None
    except (RecursionError, ValueError):
        raise BadFile(f"{path}: is nested too deeply, or holds too long a number") from None
    except BadRow as error:
        raise BadFile(f"{path}:{number}: {error}") from None


def _names(line: str, delimiter: str, aliases: Mapping[str, str]) -> list[str]:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [aliases.get(name, name) for name in map(column_name, cells)]


def top_lines(text: str) -> list[str]:
    """Those among which a header may stand."""
    lines = islice(io.StringIO(text, newline=""), MAX_TITLE_ROWS)
    return [line[:10_000].replace("\0", "") for line in lines]


def find_header(
    lines: list[str], needs: Collection[str], aliases: Mapping[str, str]
) -> tuple[int, str] | None:
    """How many lines come before the header, and its delimiter."""
    for index, line in enumerate(lines):
        for delimiter in DELIMITERS:
            if set(needs) <= set(_names(line, delimiter, aliases)):
                return index, delimiter
    return None


def csv_rows(path: Path, text: str, needs: Collection[str], aliases: Mapping[str, str]) -> Numbered:
    csv.field_size_limit(MAX_ROW_BYTES)
    stream, top = io.StringIO(text, newline=""), top_lines(text)
    if (found := find_header(top, needs, aliases)) is None:
        raise BadFile(f"{path}: no header row names the columns {' and '.join(map(repr, needs))}")
    skipped, delimiter = found
    reader = csv.reader(
        islice(stream, skipped + 1, None), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    names = _names(top[skipped], delimiter, aliases)
    if twice := [name for name in names if name and names.count(name) > 1]:
        raise BadFile(f"{path}:{skipped + 1}: two columns stand for {twice[0]!r}")
    line = skipped + reader.line_num + 2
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


def read_rows(path: Path, needs: Collection[str], aliases: Mapping[str, str]) -> Numbered:
    """Each record with its line. Names are in lower case, with underscores, and ``aliases`` resolved."""
    text = read_text(path)
    if path.suffix.lower() not in (".json", ".jsonl") and not text.lstrip().startswith(("{", "[")):
        yield from csv_rows(path, text, needs, aliases)
        return
    for line, row in json_rows(path, text):
        yield line, {aliases.get(name, name): value for name, value in row.items()}
