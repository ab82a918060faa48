"""``evengate status``."""

import os
import time
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console

from gateway.cli.shared import (
    FINDING,
    AdminOption,
    ConfigOption,
    JsonOption,
    StoreOption,
    configuration,
    existing_store,
    fail,
    print_json,
)
from gateway.config.schema import Config

if TYPE_CHECKING:
    from gateway.reports.documents import Status


def status(
    config: ConfigOption = None,
    store: StoreOption = None,
    admin: AdminOption = None,
    window: Annotated[
        str | None, typer.Option(help="One of certificate.windows. [default: the first]")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Print the certificates, and what became of each request.

    Exits with 1 if a certificate of any window is violated, a disparity alarm fires, or the ledger is broken
    or has lost records. With --window, only that window's certificates count.
    """
    from gateway.cli.admin_client import AdminClient
    from gateway.reports import terminal

    settings = configuration(config, store=store).config
    document: Status
    if client := AdminClient.instead_of_store(settings, store, admin, os.environ):
        document = client.call("GET", "/api/v1/status", {"window": window})
        if "elsewhere" not in document:
            fail("that gateway runs an earlier release. Upgrade it, or read its store with --store.")
    else:
        document = _read(settings, window)
    if as_json:
        print_json(document)
    else:
        Console().print(terminal.status(document))
    violated = any(one["status"] == "violated" for one in (*document["certificates"], *document["elsewhere"]))
    paging = any(alarm["kind"] == "disparity" for alarm in document["firing"])
    if document["ledger"]["lost"] or violated or paging:
        raise typer.Exit(FINDING)


def _read(config: Config, window: str | None) -> "Status":
    from gateway.reports.documents import UnknownWindow, status_of
    from gateway.store.ledger_reader import LedgerReader

    with existing_store(config.store) as store:
        try:
            return status_of(LedgerReader(store).report(time.time()), window, config.windows)
        except UnknownWindow as error:
            fail(str(error))
