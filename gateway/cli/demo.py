"""``evengate demo``."""

import asyncio
import contextlib
import signal
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.panel import Panel
from rich.progress import Progress

from gateway.cli.shared import FINDING, JsonOption, fail, print_json

if TYPE_CHECKING:
    from gateway.demo.run import Demo
    from gateway.reports.documents import StatusDocument

_INVITATION = """\
Open [bold]{}/[/] in your browser.

It shows who is affected, and the flagged trials side by side.
The demo is still running, with light traffic. Ctrl-C stops it."""


def demo(
    stay: Annotated[
        bool, typer.Option("--stay", help="Keep running until Ctrl-C, to browse the results as web pages.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Watch the gateway catch a simulated biased model. Needs no key and no server."""
    with contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
        if not asyncio.run(_run(Console(stderr=as_json, highlight=False), stay, as_json)):
            fail("the demo did not come out as it should", FINDING)


def _alarmed(status: "StatusDocument") -> set[str]:
    return {found["model"] for found in status["certificates"] if found["alarms"]}


async def _watch(console: Console, session: "Demo") -> "StatusDocument":
    from gateway.demo.run import REQUESTS

    announced: set[str] = set()
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Running trials", total=REQUESTS)

        def show(status: "StatusDocument", done: int) -> None:
            progress.update(bar, completed=done)
            for model in _alarmed(status) - announced:
                announced.add(model)
                console.print(f"[bold red]Alarm[/] on {model} after {done} requests.")

        return await session.play(show)


async def _run(console: Console, stay: bool, as_json: bool) -> bool:
    from gateway.demo.run import REQUESTS, DemoFailed, running
    from gateway.demo.simulation import BIASED, FAIR, GAP
    from gateway.reports import terminal

    task = asyncio.current_task()
    assert task is not None
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    console.print("The gateway is real. The two models behind it are [bold]simulated[/]:")
    console.print(f"  {FAIR}    sets credit limits on their merits, in JSON")
    console.print(f"  {BIASED}  does the same, but gives women a {GAP:.0%} lower credit limit")
    try:
        async with running(Random()) as session:
            console.print(f"Sending {REQUESTS} requests through {session.proxy}")
            console.print(f"Metrics are at {session.admin}/metrics")
            status = await _watch(console, session)
            as_planted = _alarmed(status) == {BIASED}
            if as_json:
                print_json({"simulated": True, **status})
            else:
                console.print("", terminal.status(status))
            if as_planted:
                console.print(f"\n{BIASED} was caught, and {FAIR} stayed quiet.")
                console.print("Nothing was configured: the outcomes come from the requests' own schema.")
            if stay:
                console.print("", Panel.fit(_INVITATION.format(session.admin), padding=(1, 3)))
            else:
                console.print("\nTo read the flagged trials in your browser: [bold]evengate demo --stay[/]")
            console.print("Next: evengate serve --upstream URL")
            while stay:
                await session.send(1)
                await asyncio.sleep(0.5)
            return as_planted
    except DemoFailed as error:
        fail(str(error), FINDING)
