"""``evengate pause``, ``resume``, ``accept-loss`` and ``accept-clock``."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import ValidationError

from gateway.cli.shared import (
    AdminOption,
    ConfigOption,
    JsonOption,
    StoreOption,
    configuration,
    existing_store,
    fail_on_flags,
    print_json,
)
from gateway.store import control
from gateway.store.protocol import Store

ByOption = Annotated[str | None, typer.Option(metavar="NAME", help="Who you are, for the ledger.")]
NoteOption = Annotated[str | None, typer.Option(metavar="TEXT", help="Why, for the ledger.")]


def _order(by: str | None, note: str | None) -> control.OperatorAction:
    try:
        return control.OperatorAction(by=by, note=note)
    except ValidationError as error:
        fail_on_flags(error)


def _set_paused(
    paused: bool,
    file: Path | None,
    store: str | None,
    admin: str | None,
    order: control.OperatorAction,
    as_json: bool,
) -> None:
    from gateway.cli.admin_client import AdminClient

    config = configuration(file, store=store).config
    result: Any
    if client := AdminClient.instead_of_store(config, store, admin, os.environ):
        result = client.call("POST", f"/api/v1/{'pause' if paused else 'resume'}", body=order.model_dump())
    else:
        with existing_store(config.store) as opened:
            result = control.set_paused(opened, paused, order)
    if as_json:
        return print_json(result)
    state = "paused" if paused else "running"
    return typer.echo(f"Probing is {'now' if result['changed'] else 'already'} {state}, on all replicas.")


def pause(
    by: ByOption = None,
    note: NoteOption = None,
    config: ConfigOption = None,
    store: StoreOption = None,
    admin: AdminOption = None,
    as_json: JsonOption = False,
) -> None:
    """Stop probing on all replicas. Real traffic goes on, and trials under way finish."""
    _set_paused(True, config, store, admin, _order(by, note), as_json)


def resume(
    by: ByOption = None,
    note: NoteOption = None,
    config: ConfigOption = None,
    store: StoreOption = None,
    admin: AdminOption = None,
    as_json: JsonOption = False,
) -> None:
    """Start probing again."""
    _set_paused(False, config, store, admin, _order(by, note), as_json)


def _accept(
    record: Callable[[Store, control.OperatorAction], None],
    file: Path | None,
    store: str | None,
    order: control.OperatorAction,
) -> None:
    from gateway.cli.admin_client import say_which_store

    location = configuration(file, store=store).config.store
    say_which_store(location)
    with existing_store(location) as opened:
        record(opened, order)


def accept_loss(
    by: Annotated[str, typer.Option(metavar="NAME", help="Who you are, for the ledger.")],
    note: NoteOption = None,
    config: ConfigOption = None,
    store: StoreOption = None,
) -> None:
    """After the store lost records, let certificates pass again. The loss stays in the ledger."""
    _accept(control.accept_loss, config, store, _order(by, note))
    typer.echo("The ledger now says that you accepted the loss.")


def accept_clock(
    by: ByOption = None, note: NoteOption = None, config: ConfigOption = None, store: StoreOption = None
) -> None:
    """Confirm that the clock is right, where the gateway doubts it after a long stop."""
    _accept(control.accept_clock, config, store, _order(by, note))
    typer.echo("The ledger now says that you accepted the date, and the gateway goes on.")
