"""``evengate suite``."""

import typer

app = typer.Typer(no_args_is_help=True, help="Run a published bias test against a model.")
