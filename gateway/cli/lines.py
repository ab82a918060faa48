"""The ``--jsonl`` form of a command: one JSON object in, one out, line by line."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import typer

from gateway.cli.shared import BAD_INPUT

MAX_LINE_BYTES = 16 * 1024 * 1024
Row = Mapping[str, Any]


class BadRow(Exception):
    pass


def text_field(row: Row, key: str, default: str | None = None) -> str:
    value = row.get(key)
    value = default if value is None else value
    if not isinstance(value, str):
        raise BadRow(f"{key!r} is missing" if value is None else f"{key!r} must be a string")
    return value


def parse_row(line: bytes) -> Row:
    """Keys are read in lower case."""
    if len(line) > MAX_LINE_BYTES:
        raise BadRow("is longer than the limit of 16 MiB")
    try:
        row = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise BadRow("is not UTF-8 text") from None
    except json.JSONDecodeError as error:
        raise BadRow(f"is not JSON: {error.msg} at column {error.colno}") from None
    except (RecursionError, ValueError):
        raise BadRow("is nested too deeply, or holds too long a number") from None
    if not isinstance(row, dict):
        raise BadRow("is not a JSON object")
    return {key.strip().lower(): value for key, value in row.items()}


def _lines() -> Iterator[bytes]:
    """An overlong line comes cut short, but still too long, and its rest is passed over."""
    while line := sys.stdin.buffer.readline(MAX_LINE_BYTES + 1):
        yield line
        while len(line) > MAX_LINE_BYTES and not line.endswith(b"\n"):
            line = sys.stdin.buffer.readline(MAX_LINE_BYTES + 1)


def answer_each(answer: Callable[[Row], Row], failed: Callable[[str], Row]) -> None:
    """A bad line gets an answer too, so that the others keep their places. The exit code is then 2."""
    bad = False
    for number, line in enumerate(_lines(), 1):
        if not line.removeprefix(b"\xef\xbb\xbf").strip():
            continue
        try:
            result = answer(parse_row(line))
        except BadRow as error:
            bad, result = True, failed(f"line {number}: {error}")
            typer.echo(f"error: line {number}: {error}", err=True)
        typer.echo(json.dumps(result, allow_nan=False))
    if bad:
        raise typer.Exit(BAD_INPUT)
