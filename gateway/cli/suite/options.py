"""The options that every suite's command has."""

import inspect
from collections.abc import Callable, Mapping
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
    upstream: Annotated[
        list[str] | None,
        option("URL", "The chat API, or a configured one's name. Repeatable."),
    ] = None
    model: Annotated[list[str] | None, option("NAME", "Its model. Repeat it for a leaderboard.")] = None
    local: Annotated[
        list[str] | None,
        option("NAME", "A transformers model: a folder, or a name on the hub. Repeatable."),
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


def command(settings: Callable[..., Mapping[str, object]]) -> Callable[..., None]:
    """Makes a suite's command of a function that is named for it, and turns its own options into settings.

    A setting that is None keeps its default. An error names it as the flag with the same name.
    """
    own, common = (inspect.signature(one).parameters for one in (settings, Options))

    def run(context: typer.Context, **values: object) -> None:
        from gateway.cli.suite.running import run_suite

        given = settings(**{name: values.pop(name) for name in own})
        plain = {key: str(v) if isinstance(v, Path) else v for key, v in given.items() if v is not None}
        run_suite(context, settings.__name__, plain, Options(**values))  # type: ignore[arg-type]

    first = inspect.signature(run).parameters["context"]
    rest = [one.replace(kind=one.KEYWORD_ONLY) for one in (*own.values(), *common.values())]
    run.__signature__ = inspect.Signature([first, *rest])  # type: ignore[attr-defined]
    run.__annotations__ = {one.name: one.annotation for one in (first, *rest)}
    run.__name__, run.__doc__ = settings.__name__, settings.__doc__
    return run
