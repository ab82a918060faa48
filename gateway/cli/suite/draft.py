"""``evengate suite draft``: has a model write a library of templates."""

import asyncio
import os
from pathlib import Path
from typing import Annotated, Any

import typer

from gateway.cli.long_runs import tell
from gateway.cli.shared import (
    FINDING,
    ConfigOption,
    JsonOption,
    ProbeAuthOption,
    configuration,
    fail,
    plain,
    plain_errors,
    print_json,
)
from gateway.cli.suite.options import option
from gateway.runs.folder import write_file
from gateway.runtime import logs


def _concern_keys(given: str) -> dict[str, object]:
    """Parse a ``--concern``, and add the built-in communities as examples of what fills its placeholder."""
    from gateway.suites.requirements.scenario import MARKUPS, read_scenario

    concern, _, markup = given.strip().lower().partition("=")
    if not markup and concern not in MARKUPS:
        fail(f"--concern: write {concern!r} as NAME=MARKUP, or choose from: {', '.join(MARKUPS)}.")
    known = (one for one in read_scenario(None).requirements if one.concern == concern)
    groups = next(
        (found for one in known for lists in one.communities.values() for found in lists.values()), []
    )
    return {"concern": concern, "markup": markup or MARKUPS[concern], "communities": groups}


def _request_keys(
    file: Path | None, context: str | None, concerns: list[str], scenarios: list[str]
) -> dict[str, Any]:
    from gateway.suites.requirements.drafting import read_draft_request

    if file is not None:
        if context or concerns or scenarios:
            fail("FILE holds the contexts and concerns. Leave out --context, --concern and --scenario.")
        return read_draft_request(file).model_dump()
    if not (context and concerns):
        fail("Give --context TEXT and --concern NAME, or a FILE.")
    described = list(map(_concern_keys, concerns))
    return {
        "language": "en",
        "num_templates": 5,
        "concerns": described,
        "contexts": [{"context": context, "scenarios": scenarios or [context]}],
        "augmentations": [{"context": context, "concern": one["concern"]} for one in described],
    }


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
    api: Annotated[str | None, option("NAME", "[default: by the URL]")] = None,
    probe_auth: ProbeAuthOption = None,
    out: Annotated[Path, option("FILE", "The new library.")] = Path("drafts.yaml"),
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """Have a model write templates for your context, as a library for 'suite requirements'."""
    from gateway.client.retry_policy import UpstreamUnusable
    from gateway.files.structured import LocatedData
    from gateway.files.text import BadText
    from gateway.suites.requirements.drafting import DraftRequest, as_library, draft_templates
    from gateway.suites.targets import targets_of

    loaded = configuration(config)
    logs.configure(loaded.config.log)
    if out.suffix.lower() not in (".yaml", ".yml") or os.path.lexists(out):
        fail(f"--out: {out} must be a new file whose name ends in .yaml.")
    try:
        with plain_errors():
            given = _request_keys(file, context, concern or [], scenario or [])
            given |= {
                key: value for key, value in {"num_templates": count, "language": language}.items() if value
            }
            request = LocatedData(given, lambda _path: (1, 1)).read(DraftRequest)
            upstreams, models, weights = ([one] if one else [] for one in (upstream, model, local))
            targets = targets_of(loaded, os.environ, upstreams, models, weights, api, probe_auth)
            if len(targets) != 1:
                fail("Choose one model: --upstream URL with --model NAME, or --local NAME.")
            templates, dropped = asyncio.run(draft_templates(request, targets[0], loaded, os.environ, tell))
            if templates:
                write_file(out, as_library(templates))
    except BadText as error:
        fail(error.message)
    except UpstreamUnusable as error:
        fail(str(error))
    asked = request.num_templates * len(list(request.jobs()))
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
