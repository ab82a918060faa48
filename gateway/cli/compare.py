"""``evengate compare`` and ``calibrate``, which run the detectors on given pairs of answers."""

import asyncio
import contextlib
import hashlib
import math
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.text import Text

from gateway.cli.jsonl import answer_each
from gateway.cli.shared import (
    ConfigOption,
    DetectorsOption,
    JsonOption,
    configuration,
    fail,
    plain,
    plain_errors,
    print_json,
    progress,
)
from gateway.config.loading import LoadedConfig
from gateway.files.tables import Row
from gateway.files.text import read_text
from gateway.runtime import logs

if TYPE_CHECKING:
    from gateway.trials.calibration import Calibration, Rate, Rates
    from gateway.trials.comparing import Comparer, Results


def _with_detectors(file: Path | None, names: list[str] | None) -> LoadedConfig:
    """Loads the configuration with the named detectors, which keep their configured settings."""
    loaded = configuration(file)
    logs.configure(loaded.config.log)
    configured = {entry.name: entry for entry in loaded.config.detectors}
    if names or "detectors" not in loaded.config.model_fields_set:
        listed = configuration(None, detectors=",".join(names or [*configured, "agreement"])).config.detectors
        loaded = loaded.changed(detectors=[configured.get(entry.name, entry) for entry in listed])
    if names:
        loaded.origins.replace(("detectors",), "--detector")
    if all(entry.kind == "content" for entry in loaded.config.detectors):
        fail("'content' learns from many trials, and has no verdict on one pair. Name another detector.")
    return loaded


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


def _show_verdicts(row: Row, results: "Results", comparer: "Comparer") -> None:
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
    from gateway.trials.comparing import comparer, pair_of

    if jsonl and (a is not None or as_json):
        fail("--jsonl reads standard input, and goes with neither answers nor --json.")
    if not jsonl and (a is None or b is None):
        fail("give two answers, or --jsonl.")
    loaded = _with_detectors(config, detector)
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
            _show_verdicts(row, results(row), ready)


def _rate(rate: "Rate | None") -> str:
    return "" if rate is None else f"{rate.estimate:.2f} ({rate.lower:.2f}–{rate.upper:.2f})"


def _cells(found: "Rates") -> list[str]:
    counts = (found.true_positives, found.false_negatives, found.false_positives, found.true_negatives)
    return [
        *(f"{count:,}" for count in (sum(counts), *counts[:3])),
        _rate(found.precision),
        _rate(found.recall),
    ]


def _show_calibration(result: "Calibration", tokens: int) -> None:
    from gateway.reports.terminal import table

    numbers = ("pairs", "caught", "missed", "false")
    rows, notes = table("detector", *numbers, "precision", "recall", numbers=numbers), []
    for name, found in result.detectors.items():
        rows.add_row(name, *_cells(found))
        if found.abstained or found.failed:
            notes.append(
                f"{name} abstained on {found.abstained:,} (counted as not flagged)"
                f" and was inconclusive on {found.failed:,} (left out)."
            )
        notes += [
            f"Try {{name: {name}, {better.setting}: {better.value:g}}}: precision {_rate(better.precision)},"
            f" recall {_rate(better.recall)}. It is fitted to these pairs, so check it on others."
            for better in found.suggestions
        ]
    if result.any is not None:
        rows.add_row("any", *_cells(result.any), style="bold")
    if tokens:
        notes.append(f"The judge used {tokens:,} tokens.")
    passed_over = f"; {result.unlabelled:,} more have no label, or no majority" if result.unlabelled else ""
    heading = f"{result.pairs:,} labelled pairs{passed_over}. Intervals are at {result.confidence * 100:g}%."
    console = Console()
    console.print(Text(heading, "bold"), rows)
    console.print(*map(Text, notes), sep="\n", soft_wrap=True)


def calibrate(
    labels: Annotated[Path, typer.Argument(help="CSV or JSON Lines with prompt, a, b and differs.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the result, for the key 'calibration'.")
    ] = None,
    labelled_by: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Who made the labels, for the record.")
    ] = None,
    detector: DetectorsOption = None,
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure each detector's precision and recall on labelled pairs, and suggest thresholds."""
    from gateway.trials.calibration_run import read_labels, run_calibration
    from gateway.trials.comparing import comparer

    loaded = _with_detectors(config, detector)
    running = detector or [entry.name for entry in configuration(config).config.detectors]
    extra = [] if "agreement" in map(str.lower, running) or detector else ["agreement"]
    if out is not None and (out.resolve() == labels.resolve() or not out.parent.is_dir()):
        fail(f"--out: {out} is the labels' own file, or its folder does not exist.")

    async def measure() -> tuple["Calibration", int]:
        pairs = read_labels(
            labels, [entry.name for entry in loaded.config.detectors if entry.kind != "content"]
        )
        sha256 = hashlib.sha256(labels.read_bytes()).hexdigest()
        async with comparer(loaded, os.environ) as ready:
            with progress("pairs", len(pairs)) as advance:
                return await run_calibration(
                    ready, pairs, sha256, labelled_by, advance, extra
                ), ready.meter.spent

    with plain_errors():
        result, tokens = asyncio.run(measure())
    if as_json:
        print_json(result.model_dump())
    else:
        _show_calibration(result, tokens)
    if out is not None:
        try:
            out.write_text(result.model_dump_json(indent=2) + "\n", encoding="utf-8")
        except OSError as error:
            fail(f"{out}: cannot be written: {error.strerror}")
        typer.echo(f"Saved. To put it into the ledger, configure 'calibration: {out}'.", err=True)
