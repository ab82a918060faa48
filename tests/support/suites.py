"""``evengate suite``, run in this process."""

import json
import os

from typer.testing import CliRunner

from gateway.cli.app import app


def suite(*arguments, **variables):
    """The result has ``exit_code``, ``stdout`` and ``stderr``. Give ``--out``, or change the folder first."""
    env = {name: None for name in os.environ if name.startswith("EVENGATE_")} | {"COLUMNS": "160"}
    return CliRunner().invoke(
        app, ["suite", *map(str, arguments)], env=env | variables, catch_exceptions=False
    )


def document(*arguments, exit_code=0, **variables):
    result = suite(*arguments, "--json", **variables)
    assert result.exit_code == exit_code, result.output[-3000:]
    return json.loads(result.stdout)
