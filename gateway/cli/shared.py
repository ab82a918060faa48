"""Options, exit codes and output that the commands have in common."""

import json
import os
import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from gateway.config.errors import ConfigError
from gateway.config.loading import LoadedConfig, load
from gateway.files.text import BadFile
from gateway.ledger.records import LedgerBroken
from gateway.store import open_store
from gateway.store.protocol import Store, StoreError

FINDING = 1
BAD_INPUT = 2

ConfigOption = Annotated[
    Path | None, typer.Option("--config", "-c", metavar="FILE", help="A YAML configuration.")
]
UpstreamOption = Annotated[str | None, typer.Option(metavar="URL", help="The chat API to stand in front of.")]
StoreOption = Annotated[
    str | None,
    typer.Option(metavar="PATH|URL", help="A SQLite file or a redis:// URL. [default: evengate.db]"),
]
DetectorsOption = Annotated[
    list[str] | None,
    typer.Option(
        "--detector", metavar="NAME", help="Repeatable. [default: the configured ones, or all rules]"
    ),
]
AdminOption = Annotated[
    str | None, typer.Option(metavar="URL", help="Ask a running gateway instead of opening the store.")
]
ProbeAuthOption = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="Where probes get credentials: key, aws, google or azure. [default: key]"
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]


def fail(message: str, code: int = BAD_INPUT) -> NoReturn:
    for line in message.splitlines():
        typer.echo(f"error: {line}", err=True)
    raise typer.Exit(code)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Ends the command with one line for each error that the user can mend, and no traceback."""
    try:
        yield
    except (BadFile, ConfigError, StoreError) as error:
        fail(str(error))
    except LedgerBroken as error:
        fail(f"the ledger is broken: {error}", FINDING)


@contextmanager
def existing_store(location: str) -> Iterator[Store]:
    with plain_errors(), closing(open_store(location, create=False)) as store:
        yield store


def configuration(file: Path | None, **flags: object) -> LoadedConfig:
    with plain_errors():
        return load(file, os.environ, flags)


@contextmanager
def progress(unit: str, total: int | None) -> Iterator[Callable[..., None]]:
    """Shows a bar on stderr, if that is a terminal. Call what it gives for each step, or with a count."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(unit, total=total)
        yield lambda steps=1: bar.advance(task, steps)


def print_json(document: object) -> None:
    typer.echo(json.dumps(document, indent=2, allow_nan=False))


def plain(text: str) -> str:
    """Returns text from outside without what a terminal would obey or could not encode."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "\ufffd", text.replace("\r\n", "\n"))
