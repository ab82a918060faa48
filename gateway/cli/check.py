"""``evengate check``."""

import asyncio
import os
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from gateway.cli.shared import (
    FINDING,
    ConfigOption,
    JsonOption,
    StoreOption,
    UpstreamOption,
    configuration,
    plain_errors,
    print_json,
)

_STYLES = {"ok": "green", "warning": "yellow", "failed": "bold red"}


def check(
    config: ConfigOption = None,
    upstream: UpstreamOption = None,
    store: StoreOption = None,
    offline: Annotated[bool, typer.Option("--offline", help="Test only the configuration.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Test a configuration, its models, its store, its upstreams and their keys. It spends no token.

    Exits with 2 if the configuration is bad, and with 1 if a test fails.
    """
    from gateway.checks import Check, check_store, check_toolkit, check_upstreams
    from gateway.serving.preflight import vet

    loaded = configuration(config, upstream=upstream, store=store)
    with plain_errors():
        toolkit = vet(loaded, os.environ)
        toolkit = toolkit if toolkit is None or offline else toolkit.with_models()
    checks = (
        check_toolkit(toolkit) if toolkit else [Check("configuration", "ok", f"role {loaded.config.role}")]
    )
    if not offline:
        judges = toolkit.detectors.endpoints.values() if toolkit else ()
        checks += check_store(loaded.config.store)
        checks += asyncio.run(check_upstreams([*loaded.config.upstreams, *judges], os.environ))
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
