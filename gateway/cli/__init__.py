"""The ``evengate`` command."""

import io
import sys


def main() -> None:
    # Every child process of ``serve`` imports this module, so it loads nothing until it is called.
    from gateway.cli.app import app

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    app(prog_name="evengate")
