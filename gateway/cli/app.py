"""The list of commands. Each loads its heavy parts only when it runs."""

from typing import Annotated

import typer

from gateway import __version__
from gateway.cli import audit, demo, replay, suite, swap
from gateway.cli.compare import calibrate, compare
from gateway.cli.operations import accept_clock, accept_loss, evidence_app, set_paused, status, store_app
from gateway.cli.serve import check, serve

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    # A rich traceback could show a prompt or a key.
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, demo.demo, check, status, replay.replay, swap.swap, compare, calibrate):
    app.command()(command)
for name, summary in (
    ("pause", "Stop probing on all replicas. Real traffic goes on, and trials under way finish."),
    ("resume", "Start probing again."),
):
    app.command(name, help=summary)(set_paused)
app.command()(accept_loss)
app.command()(accept_clock)
app.add_typer(audit.app, name="audit")
app.add_typer(evidence_app, name="evidence")
app.add_typer(store_app, name="store")
app.add_typer(suite.app, name="suite")


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"evengate {__version__}")
        raise typer.Exit


@app.callback()
def evengate(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """A reverse proxy that measures demographic bias in production chat APIs.

    Exit codes: 0 fine, 1 a finding, 2 bad input or usage, 3 a replay without enough evidence.
    """
