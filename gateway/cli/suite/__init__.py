"""``evengate suite``."""

import typer

from gateway.cli.suite.certify import certify
from gateway.cli.suite.draft import draft
from gateway.cli.suite.holistic import holistic
from gateway.cli.suite.judge import judge
from gateway.cli.suite.options import command
from gateway.cli.suite.requirements import requirements

app = typer.Typer(no_args_is_help=True, help="Run a published bias test against a model.")
app.command()(command(certify))
app.command()(command(requirements))
app.command()(command(holistic))
app.command()(command(judge))
app.command()(draft)
