"""``evengate serve``."""

import contextlib
import os
import tempfile
from typing import Annotated

import structlog
import typer

from gateway.cli.shared import ConfigOption, StoreOption, UpstreamOption, configuration, plain_errors
from gateway.config.loading import Loaded
from gateway.ledger.records import LedgerBroken
from gateway.runtime import logs
from gateway.store import open_store
from gateway.store.protocol import StoreError, StoreUnusable


def serve(
    config: ConfigOption = None,
    upstream: UpstreamOption = None,
    listen: Annotated[
        str | None, typer.Option(metavar="H:P", help="Where clients connect. [default: 127.0.0.1:8080]")
    ] = None,
    admin: Annotated[
        str | None,
        typer.Option(metavar="H:P", help="Where metrics and results are. [default: 127.0.0.1:9464]"),
    ] = None,
    tap: Annotated[
        str | None,
        typer.Option(metavar="H:P", help="Also take copies of requests here, from nginx or Envoy."),
    ] = None,
    store: StoreOption = None,
    sample_rate: Annotated[
        float | None, typer.Option(metavar="R", help="The share of requests to test. [default: 0.02]")
    ] = None,
    workers: Annotated[int | None, typer.Option(metavar="N", help="Proxy processes. [default: 1]")] = None,
    role: Annotated[
        str | None, typer.Option(metavar="all|proxy|worker|admin", help="Which part to run. [default: all]")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Send no probe; report eligibility and likely cost.")
    ] = False,
    allow_open_admin: Annotated[
        bool, typer.Option("--allow-open-admin", help="Let the admin listener leave loopback with no token.")
    ] = False,
) -> None:
    """Run the gateway."""
    loaded = configuration(
        config,
        upstream=upstream,
        listen=listen,
        admin=admin,
        tap_listen=tap,
        store=store,
        sample_rate=sample_rate,
        workers=workers,
        role=role,
        dry_run=dry_run or None,
        admin_auth_allow_open=allow_open_admin or None,
    )
    logs.configure(loaded.config.log)
    with plain_errors(), tempfile.TemporaryDirectory(prefix="evengate-") as scratch:
        if loaded.config.dry_run:
            # Its own store: a later run must not find these jobs and send them after all.
            loaded = loaded.changed(store=f"{scratch}/dry-run.db")
        _run(loaded, f"{scratch}/intake")


def _stored_trials(loaded: Loaded) -> int:
    """A store that is wrong stops the start. One that is merely failing must not keep traffic waiting."""
    try:
        with contextlib.closing(open_store(loaded.config.store)) as store:
            return store.snapshot().trials
    except StoreUnusable as error:
        raise loaded.error(("store",), f"{error}.") from None
    except (StoreError, LedgerBroken):
        return 0


def _run(loaded: Loaded, intake_path: str) -> None:
    from gateway.serving.greeting import greeting
    from gateway.serving.preflight import bind_all, vet
    from gateway.serving.supervisor import Supervisor
    from gateway.stats.funnel import dry_run_of, dry_run_summary
    from gateway.stats.method import Method

    components = vet(loaded, os.environ)
    method = Method(components.method) if components else None
    listeners, loaded = bind_all(loaded)
    config, stored = loaded.config, _stored_trials(loaded)

    def say(text: str) -> None:
        if config.log.format == "json":
            structlog.get_logger().info(text)
        else:
            with contextlib.suppress(OSError):
                typer.echo(text)

    slow_start = components is not None and any(one.has_models for one in components.detector_sets)
    supervisor = Supervisor(loaded, listeners, intake_path, slow_start=slow_start)
    supervisor.run(lambda: say(greeting(config, method, stored, os.environ)))
    if config.dry_run:
        say(dry_run_summary(dry_run_of(supervisor.shared_counters, config.sampling.rate)))
