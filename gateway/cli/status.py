"""``evengate status``."""

import contextlib
import os
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer
from rich.console import Console

from gateway.cli.shared import (
    FINDING,
    ConfigOption,
    JsonOption,
    StoreOption,
    configuration,
    fail,
    plain_errors,
    print_json,
)
from gateway.config.schema import Config

if TYPE_CHECKING:
    from gateway.documents import Status


def status(
    config: ConfigOption = None,
    store: StoreOption = None,
    admin: Annotated[
        str | None, typer.Option(metavar="URL", help="Ask a running gateway instead of reading the store.")
    ] = None,
    window: Annotated[
        str | None, typer.Option(help="One of certificate.windows. [default: the first]")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Print the certificates, and what became of each request.

    Exits with 1 if a certificate is violated or the ledger is broken.
    """
    from gateway import terminal

    settings = configuration(config, store=store).config
    if admin is not None:
        document = _ask(admin if "://" in admin else f"http://{admin}", settings, window)
    elif store is None and "://" not in settings.store and not Path(settings.store).expanduser().exists():
        document = _ask(settings.admin.url, settings, window, f"there is no store at {settings.store}, and ")
    else:
        document = _read(settings, window)
    if as_json:
        print_json(document)
    else:
        Console().print(terminal.status(document))
    if any(certificate["status"] == "violated" for certificate in document["certificates"]):
        raise typer.Exit(FINDING)


def _read(config: Config, window: str | None) -> "Status":
    from gateway.documents import UnknownWindow, status_of
    from gateway.follower import Follower
    from gateway.ledger import LedgerBroken
    from gateway.store import open_store

    with plain_errors(), contextlib.closing(open_store(config.store, create=False)) as store:
        try:
            return status_of(Follower(store).report(time.time()), window, config.windows)
        except LedgerBroken as error:
            fail(f"the ledger is broken: {error}", FINDING)
        except UnknownWindow as error:
            fail(str(error))


def _ask(url: str, config: Config, window: str | None, preamble: str = "") -> "Status":
    from gateway.cli.admin_client import call

    return cast(
        "Status", call("GET", url, "/api/v1/status", config, os.environ, {"window": window}, preamble)
    )
