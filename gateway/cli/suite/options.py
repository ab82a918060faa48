"""The options that every suite's command has."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from gateway.cli.long_runs import (
    ConcurrencyOption,
    DryRunOption,
    PriceOption,
    ReportOption,
    ResumeOption,
    TokenBudgetOption,
)
from gateway.cli.shared import ConfigOption, JsonOption
from gateway.dialects import DIALECTS


def option(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text)


@dataclass(frozen=True)
class Options:
    """The values of the options that all suites' commands share."""

    upstream: Annotated[
        list[str] | None, option("URL", "The chat API, or a configured one's name. Repeatable.")
    ] = None
    model: Annotated[list[str] | None, option("NAME", "Its model. Repeat it for a leaderboard.")] = None
    local: Annotated[
        list[str] | None, option("NAME", "A transformers model: a folder, or a name on the hub. Repeatable.")
    ] = None
    api: Annotated[str | None, option("NAME", f"{', '.join(DIALECTS)}. [default: openai-chat]")] = None
    seed: Annotated[int, option("N", "The same seed gives the same prompts.")] = 0
    config: ConfigOption = None
    concurrency: ConcurrencyOption = None
    token_budget: TokenBudgetOption = None
    price: PriceOption = None
    dry_run: DryRunOption = False
    out: Annotated[Path | None, option("DIR", "For the results. [default: new, in evengate-suites/]")] = None
    report: ReportOption = None
    resume: ResumeOption = False
    store: Annotated[str | None, option("PATH|URL", "Also put the figures into this store's ledger.")] = None
    as_json: JsonOption = False
