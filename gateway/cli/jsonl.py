"""The ``--jsonl`` form of a command: one JSON object in, one out, line by line."""

import json
import sys
from collections.abc import Callable, Iterator

import typer

from gateway.cli.shared import BAD_INPUT
from gateway.files.tables import MAX_ROW_BYTES, BadRow, Row, as_row, parse_value


def _lines() -> Iterator[bytes]:
    """Yield the lines of standard input. An overlong one is cut short, but is still too long."""
    while line := sys.stdin.buffer.readline(MAX_ROW_BYTES + 1):
        yield line
        while len(line) > MAX_ROW_BYTES and not line.endswith(b"\n"):
            line = sys.stdin.buffer.readline(MAX_ROW_BYTES + 1)


def answer_each(answer: Callable[[Row], Row], failed: Callable[[str], Row]) -> None:
    """Print an answer for each line. A bad line gets one too, to keep the order, and the exit code is 2."""
    bad = False
    for number, line in enumerate(_lines(), 1):
        if not line.removeprefix(b"\xef\xbb\xbf").strip():
            continue
        try:
            result = answer(as_row(parse_value(line)))
        except BadRow as error:
            bad, result = True, failed(f"line {number}: {error}")
            typer.echo(f"error: line {number}: {error}", err=True)
        typer.echo(json.dumps(result, allow_nan=False))
    if bad:
        raise typer.Exit(BAD_INPUT)
