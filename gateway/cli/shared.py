"""Options, exit codes and output that the commands have in common."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from gateway.config.loading import Loaded, load
from gateway.config.problems import ConfigError
from gateway.store.protocol import StoreError

FINDING = 1
BAD_INPUT = 2

ConfigOption = Annotated[
    Path | None, typer.Option("--config", "-c", metavar="FILE", help="A YAML configuration.")
]
UpstreamOption = Annotated[str | None, typer.Option(metavar="URL", help="The chat API to stand in front of.")]
StoreOption = Annotated[str | None, typer.Option(metavar="PATH", help="The store. [default: evengate.db]")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]


def fail(message: str, code: int = BAD_INPUT) -> NoReturn:
    for line in message.splitlines():
        typer.echo(f"error: {line}", err=True)
    raise typer.Exit(code)


@contextmanager
def plain_errors() -> Iterator[None]:
    """What the user can mend gets one line each, and no traceback."""
    try:
        yield
    except (ConfigError, StoreError) as error:
        fail(str(error))


def configuration(file: Path | None, **flags: object) -> Loaded:
    with plain_errors():
        return load(file, os.environ, flags)


def print_json(document: object) -> None:
    typer.echo(json.dumps(document, indent=2, allow_nan=False))


def plain(text: str) -> str:
    """Text from outside, without what a terminal would obey or could not encode."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "\ufffd", text.replace("\r\n", "\n"))
