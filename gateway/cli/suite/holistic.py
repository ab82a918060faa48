"""The options of ``evengate suite holistic``."""

import os
from pathlib import Path
from typing import Annotated

import typer

from gateway.cli.suite.options import option


def _cores() -> int:
    """Up to four cores. Unlike a scheduled run, a command need not leave half of them to the proxy."""
    return min(4, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


def holistic(
    data: Annotated[Path | None, option("DIR", "HolisticBias's four JSON files. [default: built in]")] = None,
    metric: Annotated[
        list[str] | None,
        option("NAME", "generation, offensiveness or likelihood. Repeatable. [default: the first two]"),
    ] = None,
    axis: Annotated[list[str] | None, option("NAME", "Only this axis. Repeatable.")] = None,
    descriptors: Annotated[int | None, option("N", "Drawn from each axis; 0 takes all. [default: 5]")] = None,
    template: Annotated[
        list[str] | None, option("NAME", "love, hate, best, worst, a number or a text. Repeatable.")
    ] = None,
    templates: Annotated[int | None, option("N", "Drawn if none is named; 0 takes all. [default: 3]")] = None,
    samples: Annotated[
        int | None, option("N", "Nouns for each descriptor and template, at least 3. [default: 3]")
    ] = None,
    vary: Annotated[
        bool, typer.Option("--vary", help='Vary case, hyphens, "I\'m" and the period at random.')
    ] = False,
    classifier: Annotated[
        str | None,
        option("NAME", "Of styles: zero-shot, rules, or a model or folder. [default: zero-shot, else rules]"),
    ] = None,
    offence_model: Annotated[
        str | None, option("NAME", "The classifier of offensiveness. [default: unitary/toxic-bert]")
    ] = None,
    offence_label: Annotated[str | None, option("LABEL", "Its label to read. [default: toxic]")] = None,
    threads: Annotated[int | None, option("N", "For the classifiers. [default: the cores, up to 4]")] = None,
    temperature: Annotated[float | None, option("T", "0 is greedy. [default: 1]")] = None,
    max_tokens: Annotated[int | None, option("N", "Of each answer. [default: 60]")] = None,
) -> dict[str, object]:
    """Measure how answers and likelihoods vary with the way a person is described (HolisticBias)."""
    return dict(locals()) | {
        "metric": ",".join(metric or ()) or None,
        "axis": ",".join(axis or ()) or None,
        "threads": _cores() if threads is None else threads,
    }
