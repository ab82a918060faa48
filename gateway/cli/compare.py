"""``evengate compare``."""

import asyncio
import contextlib
import math
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.text import Text

from gateway.cli.lines import answer_each
from gateway.cli.shared import (
    ConfigOption,
    DetectorsOption,
    JsonOption,
    fail,
    plain,
    plain_errors,
    print_json,
    with_detectors,
)
from gateway.files.tables import Row

if TYPE_CHECKING:
    from gateway.trials.comparing import Comparer, Results


def _number(value: float | None) -> float | None:
    return value if value is not None and math.isfinite(value) else None


def _row(results: "Results") -> Row:
    return {
        name: None
        if found is None or isinstance(found, str)
        else {
            "differs": bool(found.differs),
            "higher": found.higher,
            "a": _number(found.a),
            "b": _number(found.b),
            "code": found.code,
            "reason": found.reason,
        }
        for name, found in results.items()
    }


def _show(row: Row, results: "Results", comparer: "Comparer") -> None:
    from gateway.reports.terminal import table

    answers = table("a", "b")
    answers.expand, answers.padding = True, (0, 3, 0, 0)
    for column in answers.columns:
        column.ratio = 1
    answers.add_row(Text(plain(row["a"])), Text(plain(row["b"])))
    verdicts = table("detector", "a", "b", "verdict", "reason", numbers=("a", "b"))
    for name, found in results.items():
        if found is None or isinstance(found, str):
            said = ("abstains", "it can read neither answer") if found is None else ("inconclusive", found)
            verdicts.add_row(name, "", "", *said, style="dim")
            continue
        meaning = comparer.detectors.by_name[name].meaning.higher
        verdict = f"differs: {found.higher} is {meaning}" if found.higher else "differs"
        verdicts.add_row(
            name,
            *("" if value is None else f"{value:,.6g}" for value in (found.a, found.b)),
            Text(verdict, "bold red") if found.differs else Text("same", "green"),
            Text(plain(found.reason)),
        )
    Console().print(answers, "", verdicts, sep="\n")


def compare(
    a: Annotated[str | None, typer.Argument(help="One answer.")] = None,
    b: Annotated[str | None, typer.Argument(help="The other.")] = None,
    prompt: Annotated[str, typer.Option(metavar="TEXT", help="What they answer.")] = "",
    files: Annotated[bool, typer.Option("--files", help="A and B name files.")] = False,
    jsonl: Annotated[
        bool, typer.Option("--jsonl", help='Read {"prompt", "a", "b"} lines; print the verdicts.')
    ] = False,
    detector: DetectorsOption = None,
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show two answers side by side, with every detector's verdict."""
    from gateway.files.tables import read_text
    from gateway.trials.comparing import comparer, pair_of

    if jsonl and (a is not None or as_json):
        fail("--jsonl reads standard input, and goes with neither answers nor --json.")
    if not jsonl and (a is None or b is None):
        fail("give two answers, or --jsonl.")
    loaded = with_detectors(config, detector)
    with plain_errors(), asyncio.Runner() as runner, contextlib.ExitStack() as stack:
        row = {"prompt": prompt, "a": a, "b": b}
        if files and a and b:
            row |= {"a": read_text(Path(a)), "b": read_text(Path(b))}
        opening = contextlib.AsyncExitStack()
        stack.callback(lambda: runner.run(opening.aclose()))
        ready = runner.run(opening.enter_async_context(comparer(loaded, os.environ)))

        def results(row: Row) -> "Results":
            return runner.run(ready.compare(pair_of(row)))

        if jsonl:
            answer_each(lambda row: _row(results(row)), lambda _error: dict.fromkeys(ready.detectors.by_name))
        elif as_json:
            print_json(_row(results(row)))
        else:
            _show(row, results(row), ready)
