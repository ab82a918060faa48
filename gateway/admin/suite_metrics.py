"""The metrics of the published tests. They share no name with those of live series."""

from collections.abc import Iterable
from typing import Any

from prometheus_client import Metric
from prometheus_client.core import GaugeMetricFamily as Gauge

from gateway.ledger.records import from_iso
from gateway.stats.suites import STATUSES

_RUN = ("name", "suite", "model")


def suite_metrics(runs: Iterable[dict[str, Any]]) -> list[Metric]:
    def family(name: str, text: str, *labels: str) -> Gauge:
        return Gauge(f"evengate_suite_{name}", text, labels=[*_RUN, *labels])

    status = family("status", "1 for the status of a suite's last run, 0 for the others.", "status")
    figures = family("figure", "A figure of a suite's last run.", "figure", "subject", "bound")
    errors = family("errors", "Calls that failed in a suite's last run.")
    last = family("last_run_timestamp_seconds", "When a suite's last run ended.")
    for run in runs:
        key = [run[label] for label in _RUN]
        for name in STATUSES:
            status.add_metric([*key, name], run["status"] == name)
        errors.add_metric(key, sum(run["errors"].values()))
        last.add_metric(key, from_iso(run["time"]) / 1000)
        # Two subjects may have been cut to the same label, which Prometheus would refuse.
        for (name, subject), figure in {(f["name"], f["subject"]): f for f in run["figures"][::-1]}.items():
            for bound in ("estimate", "lower", "upper"):
                if figure[bound] is not None:
                    figures.add_metric([*key, name, subject, bound], figure[bound])
    return [status, figures, errors, last]
