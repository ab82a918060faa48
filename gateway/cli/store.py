"""``evengate store migrate``."""

import contextlib
import os
from typing import Annotated

import typer

from gateway.cli.shared import (
    FINDING,
    ConfigOption,
    JsonOption,
    configuration,
    existing_store,
    fail,
    print_json,
    progress,
)
from gateway.ledger.records import LedgerBroken
from gateway.reports.wording import plural
from gateway.store import open_store
from gateway.store.protocol import StoreError, StoreUnusable
from gateway.store.sqlite import SqliteStore

app = typer.Typer(no_args_is_help=True, help="Look after the store.")


@app.command()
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
    from gateway.store.migration import Migration
    from gateway.store.queue_keys import KEY_VARIABLE, QueueKeys, lasting_secrets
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
