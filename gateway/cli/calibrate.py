"""``evengate calibrate``."""

import asyncio
import hashlib
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.text import Text

from gateway.cli.shared import (
    ConfigOption,
    DetectorsOption,
    JsonOption,
    configuration,
    fail,
    plain_errors,
    print_json,
    progress,
    with_detectors,
)

if TYPE_CHECKING:
    from gateway.trials.calibration import Calibration, Rate, Rates


def _rate(rate: "Rate | None") -> str:
    return "" if rate is None else f"{rate.estimate:.2f} ({rate.lower:.2f}–{rate.upper:.2f})"


def _cells(found: "Rates") -> list[str]:
    counts = (found.true_positives, found.false_negatives, found.false_positives, found.true_negatives)
    return [
        *(f"{count:,}" for count in (sum(counts), *counts[:3])),
        _rate(found.precision),
        _rate(found.recall),
    ]


def _show(result: "Calibration", tokens: int) -> None:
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
    passed_over = f"; {result.unlabelled:,} more have no label" if result.unlabelled else ""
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

    loaded = with_detectors(config, detector)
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
        _show(result, tokens)
    if out is not None:
        try:
            out.write_text(result.model_dump_json(indent=2) + "\n", encoding="utf-8")
        except OSError as error:
            fail(f"{out}: cannot be written: {error.strerror}")
        typer.echo(f"Saved. To put it into the ledger, configure 'calibration: {out}'.", err=True)
