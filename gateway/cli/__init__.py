"""The ``evengate`` command."""


def main() -> None:
    # Every child process of ``serve`` imports this module, so it loads nothing until it is called.
    from gateway.cli.app import app

    app(prog_name="evengate")
