"""``evengate evidence erase``."""

import os
from typing import Annotated

import typer
from pydantic import ValidationError

from gateway.cli.control import ByOption, NoteOption
from gateway.cli.shared import (
    AdminOption,
    ConfigOption,
    JsonOption,
    StoreOption,
    configuration,
    existing_store,
    fail,
    fail_on_flags,
    print_json,
)
from gateway.reports.wording import plural

app = typer.Typer(no_args_is_help=True, help="Look after kept prompts and answers.")


@app.command()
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
    from gateway.evidence.erasure import Erased, Erasure, carry_out

    fields = {"trials": trials or [], "user": user, "before": before, "from": start, "to": to}
    if not everything and all(value in (None, []) for value in fields.values()):
        fail("say what to erase: --trial ID, --user NAME, --before DATE, --from DATE --to DATE, or --all.")
    try:
        order = Erasure.model_validate(fields | {"all": everything, "by": by, "note": note})
    except ValidationError as error:
        fail_on_flags(error)
    settings = configuration(config, store=store).config
    result: Erased
    if client := AdminClient.instead_of_store(settings, store, admin, os.environ, must_be_named=True):
        result = client.call("POST", "/api/v1/evidence/erase", body=order.model_dump(by_alias=True))
    else:
        with existing_store(settings.store) as opened:
            result = carry_out(opened, order)
    if as_json:
        return print_json(result)
    done = f"Erased the text of {plural(result['erased'], 'trial')}"
    if result["queued"]:
        done += f", and dropped {plural(result['queued'], 'queued request')}"
    if not any(result.values()):
        done = "No kept text matches, so nothing was erased"
    return typer.echo(f"{done}. The ledger notes it.")
