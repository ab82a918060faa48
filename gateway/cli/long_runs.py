"""What the commands that make many calls have in common: progress, stopping and resuming."""

import asyncio
import contextlib
import shlex
import signal
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from gateway.cli.shared import BAD_INPUT, plain, progress

INTERRUPTED = 130
PROGRESS_SECONDS = 10
T = TypeVar("T")


def _a_price(price: float | None) -> float | None:
    if price is not None and not price < 1e12:
        raise typer.BadParameter("must be the price of a million tokens, like 2.5.")
    return price


PriceOption = Annotated[
    float | None,
    typer.Option(min=0, metavar="AMOUNT", callback=_a_price, help="Of a million tokens, for the estimate."),
]
TokenBudgetOption = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Stop before the run passes N tokens.")
]
ConcurrencyOption = Annotated[int | None, typer.Option(metavar="N", help="Calls at once. [default: 8]")]
DryRunOption = Annotated[bool, typer.Option("--dry-run", help="Stop after the estimate.")]
ReportOption = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the HTML report here.")]
ResumeOption = Annotated[bool, typer.Option("--resume", help="Go on with an unfinished run.")]


def tell(line: str) -> None:
    typer.echo(plain(line), err=True)


@contextlib.contextmanager
def steady_progress(unit: str, total: int) -> Iterator[Callable[..., None]]:
    """Shows progress as a bar on a terminal, and as a line now and then in a log."""
    done, started = 0, time.monotonic()
    told = started

    def advance() -> None:
        nonlocal done, told
        move_bar()
        done, now = done + 1, time.monotonic()
        if now - told >= PROGRESS_SECONDS and not sys.stderr.isatty():
            told, left = now, (now - started) * max(0, total - done) / done
            tell(f"{unit}: {done:,} of {max(done, total):,}, about {left:,.0f} s left")

    with progress(unit, total) as move_bar:
        yield advance


def _command(context: Any) -> list[str]:
    return ["evengate"] if context.parent is None else [*_command(context.parent), context.info_name]


def tell_how_to_resume(context: typer.Context, out: Path | None, *without: str) -> None:
    if out is None:
        return
    words, values = _command(context), context.params | {"out": out, "resume": True}
    for option in context.command.params:
        value = values[option.name or ""]
        if value is None or value == option.default or option.name in without:
            continue
        flag = [name for name in option.opts[:1] if name.startswith("-")]
        for one in value if isinstance(value, list | tuple) else [value]:
            words += flag if one is True else [*flag, str(one)]
    tell(f"To go on:\n  {shlex.join(words)}")


async def _stoppable(work: Awaitable[T]) -> T:
    """Awaits the work. A CI system ends a job with SIGTERM, which is treated as Ctrl-C is."""
    if task := asyncio.current_task():
        with contextlib.suppress(RuntimeError, ValueError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    return await work


def run_resumable(
    context: typer.Context,
    work: Awaitable[T],
    out: Callable[[], Path | None],
    has_results: Callable[[], bool],
) -> T:
    """Runs the work. If it is interrupted or cannot go on, tells how to resume it from ``out``, and exits."""
    from gateway.client.retry_policy import UpstreamUnusable
    from gateway.runs.token_budget import BudgetSpent

    try:
        return asyncio.run(_stoppable(work))
    except (KeyboardInterrupt, asyncio.CancelledError):
        tell("Interrupted.")
        tell_how_to_resume(context, out())
        raise typer.Exit(INTERRUPTED) from None
    except (UpstreamUnusable, BudgetSpent) as error:
        tell(f"error: {error}")
        tell_how_to_resume(context, out() if has_results() else None)
        raise typer.Exit(BAD_INPUT) from None
