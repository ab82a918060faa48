"""The ``evengate`` command. ``app`` lists the subcommands; ``shared`` has their options and exit codes."""

import io
import sys

from gateway.runtime import startup


def main() -> None:
    # Every child process of ``serve`` imports this module, so it loads nothing until it is called.
    startup.begin()
    from gateway.cli.app import app

    startup.end()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    app(prog_name="evengate")
