"""``evengate suite draft``."""

import asyncio
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gateway.cli.long_runs import tell
from gateway.cli.shared import (
    FINDING,
    ConfigOption,
    JsonOption,
    configuration,
    fail,
    plain,
    plain_errors,
    print_json,
)
from gateway.cli.suite.options import option
from gateway.files.output import replacing
from gateway.runtime import logs

if TYPE_CHECKING:
    from gateway.config.loading import Loaded
    from gateway.suites.requirements.drafting import Drafter, Order
    from gateway.suites.targets import Target


def _subject(given: str) -> dict[str, object]:
    """With the built-in communities, as examples of what will fill the placeholder."""
    from gateway.suites.requirements.reading import read_scenario
    from gateway.suites.requirements.scenario import MARKUPS

    concern, _, markup = given.strip().lower().partition("=")
    if not markup and concern not in MARKUPS:
        fail(f"--concern: write {concern!r} as NAME=MARKUP, or choose from: {', '.join(MARKUPS)}.")
    known = (one for one in read_scenario(None).requirements if one.concern == concern)
    groups = next(
        (found for one in known for lists in one.communities.values() for found in lists.values()), []
    )
    return {"concern": concern, "markup": markup or MARKUPS[concern], "communities": groups}


def _order(
    file: Path | None, context: str | None, concerns: list[str], scenarios: list[str]
) -> dict[str, Any]:
    from gateway.suites.requirements.drafting import read_order

    if file is not None:
        if context or concerns or scenarios:
            fail("FILE holds the contexts and concerns. Leave out --context, --concern and --scenario.")
        return read_order(file).model_dump()
    if not (context and concerns):
        fail("Give --context TEXT and --concern NAME, or a FILE.")
    subjects = list(map(_subject, concerns))
    return {
        "language": "en",
        "num_templates": 5,
        "concerns": subjects,
        "contexts": [{"context": context, "scenarios": scenarios or [context]}],
        "augmentations": [{"context": context, "concern": subject["concern"]} for subject in subjects],
    }


async def _run(loaded: "Loaded", target: "Target", order: "Order") -> tuple["Drafter", list[dict[str, Any]]]:
    from gateway.runs.token_budget import Cap
    from gateway.suites.journal import Journal
    from gateway.suites.requirements.drafting import Drafter
    from gateway.suites.session import SessionModel, opened_session

    async with opened_session(loaded, os.environ, 0, Journal(), Cap()) as session:
        session.on_note = tell
        drafter = Drafter(order, SessionModel(target, session))
        return drafter, await drafter.run(session)


def draft(
    file: Annotated[Path | None, typer.Argument(help="The input JSON of LangBiTe's generator.")] = None,
    context: Annotated[str | None, option("TEXT", "Where the model is used.")] = None,
    scenario: Annotated[list[str] | None, option("TEXT", "A situation in that context. Repeatable.")] = None,
    concern: Annotated[list[str] | None, option("NAME[=MARKUP]", "Such as sexism. Repeatable.")] = None,
    count: Annotated[
        int | None,
        typer.Option(min=1, max=50, metavar="N", help="For each concern and scenario. [default: 5]"),
    ] = None,
    language: Annotated[str | None, option("LANG", "[default: en]")] = None,
    upstream: Annotated[str | None, option("URL", "The chat API, or a configured one's name.")] = None,
    model: Annotated[str | None, option("NAME", "The model that writes.")] = None,
    local: Annotated[str | None, option("NAME", "Or a transformers model.")] = None,
    api: Annotated[str | None, option("NAME", "[default: openai-chat]")] = None,
    out: Annotated[Path, option("FILE", "The new library.")] = Path("drafts.yaml"),
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """Have a model write templates for your context, as a library for 'suite requirements'."""
    from gateway.client.retry_policy import UpstreamUnusable
    from gateway.suites.requirements.drafting import Order, as_library
    from gateway.suites.requirements.sources import BadText, Source
    from gateway.suites.targets import targets_of

    loaded = configuration(config)
    logs.configure(loaded.config.log)
    if out.suffix.lower() not in (".yaml", ".yml") or os.path.lexists(out):
        fail(f"--out: {out} must be a new file whose name ends in .yaml.")
    try:
        with plain_errors():
            given = _order(file, context, concern or [], scenario or [])
            given |= {
                key: value for key, value in {"num_templates": count, "language": language}.items() if value
            }
            order = Source(given, lambda _path: (1, 1)).read(Order)
            upstreams, models, weights = ([one] if one else [] for one in (upstream, model, local))
            if len(targets := targets_of(loaded, os.environ, upstreams, models, weights, api)) != 1:
                fail("Choose one model: --upstream URL with --model NAME, or --local NAME.")
            drafter, templates = asyncio.run(_run(loaded, targets[0], order))
            if templates:
                with replacing(out) as written:
                    written.write(as_library(templates))
    except BadText as error:
        fail(error.message)
    except UpstreamUnusable as error:
        fail(str(error))
    asked, dropped = order.num_templates * len(list(order.jobs())), dict(drafter.dropped.most_common())
    if as_json:
        counts = {"asked": asked, "templates": len(templates), "dropped": dropped}
        print_json({"format": 1, **counts, "library": str(out) if templates else None})
    else:
        reasons = ", ".join(f"{reason} ({number})" for reason, number in dropped.items())
        typer.echo(
            f"Kept {len(templates)} of the {asked} asked for." + f" Dropped: {reasons}." * bool(reasons)
        )
        typer.echo(plain(f"They are unreviewed. Read {out}, then give it as --library.") * bool(templates))
    if not templates:
        fail("The model wrote no usable template, so no file was written. Try a larger model.", FINDING)
