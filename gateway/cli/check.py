"""``evengate check``."""

import asyncio
import os
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from gateway.cli.long_runs import tell
from gateway.cli.shared import (
    FINDING,
    ConfigOption,
    JsonOption,
    StoreOption,
    UpstreamOption,
    configuration,
    fail,
    plain_errors,
    print_json,
)

_STYLES = {"ok": "green", "warning": "yellow", "failed": "bold red"}


def check(
    config: ConfigOption = None,
    upstream: UpstreamOption = None,
    store: StoreOption = None,
    offline: Annotated[bool, typer.Option("--offline", help="Test only the configuration.")] = False,
    judge: Annotated[
        bool,
        typer.Option("--judge", help="Also test each judge's model for bias, and record it. Spends tokens."),
    ] = False,
    call: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[UPSTREAM=]MODEL",
            help="Test the key with one tiny call to this model. Spends a few tokens. Repeatable.",
        ),
    ] = None,
    api: Annotated[
        str | None, typer.Option(metavar="NAME", help="The dialect of --call. [default: by the URL]")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Test a configuration, its models, its store, its upstreams and their keys.

    It spends no token without --call or --judge.
    Exits with 2 if the configuration is bad, and with 1 if a test fails.
    """
    from gateway.serving.checks import (
        Check,
        check_calls,
        check_components,
        check_store,
        check_upstreams,
        chosen_calls,
    )
    from gateway.serving.preflight import vet

    if judge and offline:
        fail("--judge calls the judges, so it cannot go with --offline.")
    if call and offline:
        fail("--call calls a model, so it cannot go with --offline.")
    loaded = configuration(config, upstream=upstream, store=store)
    with plain_errors():
        components = vet(loaded, os.environ)
        sets = {id(one.by_name): one for one in components.detector_sets}.values() if components else ()
        if judge and not any(one.endpoints for one in sets):
            fail("--judge: no judge detector is configured. For any model, use 'evengate suite judge'.")
        components = components if components is None or offline else components.with_models()
    checks = (
        check_components(components)
        if components
        else [Check("configuration", "ok", f"role {loaded.config.role}")]
    )
    if not offline:
        judges = [endpoint for one in sets for endpoint in one.endpoints.values()]
        upstreams = [*loaded.config.upstreams, *judges]
        with plain_errors():
            calls = chosen_calls(upstreams, call or [], api)
        checks += check_store(loaded.config.store)
        uncalled = [one for one in upstreams if all(one != chosen.upstream for chosen in calls)]
        checks += asyncio.run(check_upstreams(uncalled, os.environ))
        checks += asyncio.run(check_calls(calls, loaded.config.budget, os.environ))
    if judge and components:
        from gateway.serving.judge_check import check_judges

        with plain_errors():
            for one in sets:
                checks += asyncio.run(check_judges(one, os.environ, tell))
    passed = all(found.result != "failed" for found in checks)
    if as_json:
        print_json({"ok": passed, "checks": [found._asdict() for found in checks]})
    else:
        for name, result, detail in checks:
            Console().print(
                Text.assemble((f"{result:8}", _STYLES[result]), f"{name}: {detail}"), soft_wrap=True
            )
    if not passed:
        raise typer.Exit(FINDING)
