"""The reasons to doubt that a quiet page means that all is well."""

from collections.abc import Iterator

from gateway.admin.monitor import MonitorQueries
from gateway.config.schema import Config
from gateway.reports import documents, terminal, wording
from gateway.store.ledger_reader import Report

QUIET_SECONDS = 6 * 3600


def _rejection(config: Config, name: str) -> str:
    upstream = next((one for one in config.upstreams if one.name == name), None)
    if upstream is None:
        return f"The upstream {name} refuses the probe key, or the cloud's credentials. See the worker's log."
    if upstream.probe_auth == "key":
        return f"The upstream {name} refuses the probe key. Set {upstream.probe_key_env}."
    return f"Probes of {name} have no cloud credentials that work. See the log."


def banners(queries: MonitorQueries, report: Report, status: documents.StatusDocument) -> Iterator[str]:
    """What workers know comes through the store, so it is shown wherever they run."""
    if queries.monitor is not None and not queries.monitor.store_up:
        yield f"The store cannot be read. These results are from {wording.when(status['as_of'])}."
    elif report.lacks_worker:
        yield "No worker is running, so there are no trials. Start one with the role worker, or read its log."
    yield from terminal.warnings_of(status)
    if queries.config.dry_run:
        yield "This is a dry run: no probe is sent, so there will be no result."
    # Published tests call an upstream from a process of their own, which tells only its own instance.
    own = {
        one.name for one in queries.config.upstreams if queries.shared_counters.peak("key_rejected", one.name)
    }
    yield from (_rejection(queries.config, name) for name in sorted({*report.rejecting, *own}))
    if report.last_trial is not None and report.time - report.last_trial > QUIET_SECONDS:
        yield f"There has been no trial for {wording.duration(report.time - report.last_trial)}."
