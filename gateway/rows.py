"""One record of a user's file or stream."""

import json
import re
from collections.abc import Mapping
from typing import Any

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
