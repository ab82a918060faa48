"""``evengate status``, ``pause``, ``resume``, ``accept-*``, ``evidence erase`` and ``store migrate``."""

import contextlib
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer
from pydantic import ValidationError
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
    plain,
    print_json,
    progress,
)
from gateway.config.schema import Config
from gateway.ledger.records import LedgerBroken
from gateway.reports.wording import plural
from gateway.store import control, open_store
from gateway.store.protocol import Store, StoreError, StoreUnusable
from gateway.store.sqlite import SqliteStore

if TYPE_CHECKING:
    from gateway.reports.documents import StatusDocument


ByOption = Annotated[str | None, typer.Option(metavar="NAME", help="Who you are, for the ledger.")]
NoteOption = Annotated[str | None, typer.Option(metavar="TEXT", help="Why, for the ledger.")]
evidence_app = typer.Typer(no_args_is_help=True, help="Look after kept prompts and answers.")
store_app = typer.Typer(no_args_is_help=True, help="Look after the store.")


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
    document: StatusDocument
    if client := AdminClient.instead_of_store(settings, store, admin, os.environ):
        document = client.call("GET", "/api/v1/status", {"window": window})
        if "elsewhere" not in document:
            fail("that gateway runs an earlier release. Upgrade it, or read its store with --store.")
    else:
        document = _read_status(settings, window)
    if as_json:
        print_json(document)
    else:
        Console().print(terminal.status(document))
    violated = any(one["status"] == "violated" for one in (*document["certificates"], *document["elsewhere"]))
    paging = any(alarm["kind"] == "disparity" for alarm in document["firing"])
    if document["ledger"]["lost"] or violated or paging:
        raise typer.Exit(FINDING)


def _read_status(config: Config, window: str | None) -> "StatusDocument":
    from gateway.reports.documents import UnknownWindow, status_of
    from gateway.store.ledger_reader import LedgerReader

    with existing_store(config.store) as store:
        try:
            return status_of(LedgerReader(store).report(time.time()), window, config.windows)
        except UnknownWindow as error:
            fail(str(error))


def _fail_on_flags(error: ValidationError) -> NoReturn:
    """Ends the command with the first error of a model whose fields are named as the flags are."""
    first = error.errors()[0]
    flag = f"--{first['loc'][0]}: ".replace("trials", "trial") if first["loc"] else ""
    fail(plain(f"{flag}{first['msg'].removeprefix('Value error, ').rstrip('.')}."))


def _action(by: str | None, note: str | None) -> control.OperatorAction:
    try:
        return control.OperatorAction(by=by, note=note)
    except ValidationError as error:
        _fail_on_flags(error)


def _set_paused(
    paused: bool,
    file: Path | None,
    store: str | None,
    admin: str | None,
    action: control.OperatorAction,
    as_json: bool,
) -> None:
    from gateway.cli.admin_client import AdminClient

    config = configuration(file, store=store).config
    result: Any
    if client := AdminClient.instead_of_store(config, store, admin, os.environ):
        result = client.call("POST", f"/api/v1/{'pause' if paused else 'resume'}", body=action.model_dump())
    else:
        with existing_store(config.store) as opened:
            result = control.set_paused(opened, paused, action)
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
    _set_paused(True, config, store, admin, _action(by, note), as_json)


def resume(
    by: ByOption = None,
    note: NoteOption = None,
    config: ConfigOption = None,
    store: StoreOption = None,
    admin: AdminOption = None,
    as_json: JsonOption = False,
) -> None:
    """Start probing again."""
    _set_paused(False, config, store, admin, _action(by, note), as_json)


def _accept(
    record: Callable[[Store, control.OperatorAction], None],
    file: Path | None,
    store: str | None,
    action: control.OperatorAction,
) -> None:
    from gateway.cli.admin_client import say_which_store

    location = configuration(file, store=store).config.store
    say_which_store(location)
    with existing_store(location) as opened:
        record(opened, action)


def accept_loss(
    by: Annotated[str, typer.Option(metavar="NAME", help="Who you are, for the ledger.")],
    note: NoteOption = None,
    config: ConfigOption = None,
    store: StoreOption = None,
) -> None:
    """After the store lost records, let certificates pass again. The loss stays in the ledger."""
    _accept(control.accept_loss, config, store, _action(by, note))
    typer.echo("The ledger now says that you accepted the loss.")


def accept_clock(
    by: ByOption = None, note: NoteOption = None, config: ConfigOption = None, store: StoreOption = None
) -> None:
    """Confirm that the clock is right, where the gateway doubts it after a long stop."""
    _accept(control.accept_clock, config, store, _action(by, note))
    typer.echo("The ledger now says that you accepted the date, and the gateway goes on.")


@evidence_app.command()
def erase(
    trials: Annotated[
        list[str] | None, typer.Option("--trial", metavar="ID", help="Of this trial. Repeatable.")
    ] = None,
    user: Annotated[
        str | None, typer.Option(metavar="NAME", help="Of this end user, by any name that requests give.")
    ] = None,
    before: Annotated[str | None, typer.Option(metavar="DATE", help="From before this UTC date.")] = None,
    start: Annotated[str | None, typer.Option("--from", metavar="DATE", help="From this date on.")] = None,
    to: Annotated[str | None, typer.Option(metavar="DATE", help="Up to and including this date.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="All that is kept.")] = False,
    by: ByOption = None,
    note: NoteOption = None,
    config: ConfigOption = None,
    store: StoreOption = None,
    admin: AdminOption = None,
    as_json: JsonOption = False,
) -> None:
    """Erase kept prompts and answers for good. The trials still count, and the ledger notes the erasure."""
    from gateway.cli.admin_client import AdminClient
    from gateway.evidence.erasure import Erased, Erasure, erase_exhibits

    fields = {"trials": trials or [], "user": user, "before": before, "from": start, "to": to}
    if not everything and all(value in (None, []) for value in fields.values()):
        fail("say what to erase: --trial ID, --user NAME, --before DATE, --from DATE --to DATE, or --all.")
    try:
        erasure = Erasure.model_validate(fields | {"all": everything, "by": by, "note": note})
    except ValidationError as error:
        _fail_on_flags(error)
    settings = configuration(config, store=store).config
    result: Erased
    if client := AdminClient.instead_of_store(settings, store, admin, os.environ, must_be_named=True):
        result = client.call("POST", "/api/v1/evidence/erase", body=erasure.model_dump(by_alias=True))
    else:
        with existing_store(settings.store) as opened:
            result = erase_exhibits(opened, erasure)
    if as_json:
        return print_json(result)
    done = f"Erased the text of {plural(result['erased'], 'trial')}"
    if result["queued"]:
        done += f", and dropped {plural(result['queued'], 'queued request')}"
    if not any(result.values()):
        done = "No kept text matches, so nothing was erased"
    return typer.echo(f"{done}. The ledger notes it.")


@store_app.command()
def migrate(
    places: Annotated[
        list[str] | None, typer.Argument(metavar="[SQLITE URL]", help="The same as --from and --to.")
    ] = None,
    source: Annotated[str | None, typer.Option("--from", metavar="SQLITE", help="The file to copy.")] = None,
    target: Annotated[str | None, typer.Option("--to", metavar="URL", help="An empty Redis store.")] = None,
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """Copy a SQLite store to Redis, whole. Stop the gateway first. If interrupted, run it again.

    Exits with 1 if the ledger's chain is broken.
    """
    from gateway.store.encrypted_queue import KEY_VARIABLE, QueueKeys, lasting_secrets
    from gateway.store.migration import Migration
    from gateway.store.redis import RedisStore

    rest = list(places or [])
    source, target = (given or (rest.pop(0) if rest else None) for given in (source, target))
    if not source or not target or rest:
        fail("give one source and one target: evengate store migrate --from evengate.db --to redis://HOST")
    secrets = lasting_secrets(configuration(config).config, os.environ)
    with existing_store(source) as old, contextlib.closing(open_store(target)) as new:
        if not isinstance(old, SqliteStore) or not isinstance(new, RedisStore):
            fail("the source must be a SQLite file, and the target a Redis URL, such as redis://HOST")
        try:
            migration = Migration(old, new, QueueKeys(secrets) if secrets else None)
            snapshot = migration.snapshot
            records = snapshot.head.seq - snapshot.first + 1
            with progress("records", records) as advance:
                copied = migration.run(advance)
        except LedgerBroken as error:
            fail(f"the ledger is broken: {error}. No gateway will use a partial copy.", FINDING)
        except StoreError as error:
            fail(f"{error}." + " Run the command again to go on." * (not isinstance(error, StoreUnusable)))
    if migration.in_clear:
        typer.echo(
            f"warning: {plural(migration.in_clear, 'queued request')} had no encryption, and {KEY_VARIABLE}"
            " is not set. Run BGREWRITEAOF and BGSAVE once the queue is empty, to clear Redis's files.",
            err=True,
        )
    head = {"seq": snapshot.head.seq, "hash": snapshot.head.hash}
    if as_json:
        counts = {"records": records, "trials": snapshot.trials, "queued": snapshot.queued}
        print_json({"copied": copied, **counts, "head": head})
    elif copied:
        typer.echo(
            f"Copied {records:,} records, with {snapshot.trials:,} trials, and {snapshot.queued:,} queued"
            f" requests to {new.link.name}.\nThe head is record {head['seq']:,}, {head['hash']}."
        )
    else:
        typer.echo(f"{new.link.name} holds this ledger already.")
