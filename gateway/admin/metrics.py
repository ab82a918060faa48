"""The Prometheus metrics."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, chain

from prometheus_client import Metric, generate_latest
from prometheus_client.core import CounterMetricFamily as Counter
from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.core import HistogramMetricFamily as Histogram
from prometheus_client.utils import floatToGoString

from gateway import __version__
from gateway.admin.certificate_metrics import CertificateText, alarm_metrics, model_metrics
from gateway.admin.monitor import Monitor
from gateway.admin.suite_metrics import suite_metrics
from gateway.config.schema import Config
from gateway.runtime.counters import (
    CODES,
    LATENCY_BUCKETS,
    NO_UPSTREAM,
    OUTCOMES,
    TAP_RESULTS,
    UPSTREAM_FAILURES,
    SharedCounters,
)
from gateway.stats.funnel import REASONS, funnel_of
from gateway.store.ledger_reader import Report

HASH_DIGITS = 12
"""As many hexadecimal digits as a sample's float holds exactly."""


def _gauge(name: str, text: str, value: float) -> Gauge:
    return Gauge(f"evengate_{name}", text, value=value)


def _from_counters(
    shared_counters: SharedCounters,
    name: str,
    text: str,
    key: str,
    labels: list[str],
    rows: Iterable[tuple[str, ...]],
) -> Counter:
    counter = Counter(f"evengate_{name}", text, labels=labels)
    for row in rows:
        counter.add_metric(row, shared_counters.total(key, *row))
    return counter


def _proxy(shared_counters: SharedCounters, upstreams: list[str]) -> Iterator[Metric]:
    by_code = [(name, code) for name in upstreams for code in CODES] + [(NO_UPSTREAM, "4xx")]
    yield _from_counters(
        shared_counters, "requests", "Requests to the proxy.", "requests", ["upstream", "code"], by_code
    )
    by_kind = [(name, kind) for name in upstreams for kind in UPSTREAM_FAILURES]
    text = "Real requests that the upstream failed by not connecting, timing out or breaking off."
    yield _from_counters(
        shared_counters, "upstream_failures", text, "upstream_failures", ["upstream", "kind"], by_kind
    )
    yield _gauge("open_requests", "Requests and streams under way.", shared_counters.total("open_requests"))
    text = "Time from a request's head to its response's head."
    latency = Histogram("evengate_request_duration_seconds", text, labels=["upstream"])
    for name in upstreams:
        counts = accumulate(shared_counters.total("latency", name, str(bound)) for bound in LATENCY_BUCKETS)
        buckets = list(zip(map(floatToGoString, LATENCY_BUCKETS), counts, strict=True))
        latency.add_metric([name], buckets, shared_counters.total("latency_sum", name))
    yield latency


def _mirror(shared_counters: SharedCounters, config: Config) -> Iterator[Metric]:
    upstreams = [(name,) for name in config.callees]
    counters = [
        ("skipped", "Requests that gave no trial.", "skipped", ["reason"], [(reason,) for reason in REASONS]),
        (
            "trials",
            "Trials that this instance recorded.",
            "trials",
            ["outcome"],
            [(name,) for name in OUTCOMES],
        ),
        ("probe_tokens", "Tokens that probes used.", "probe_tokens", ["upstream"], upstreams),
        ("probe_calls", "Probe calls, retries included.", "probe_calls", ["upstream"], upstreams),
        ("probe_failures", "Probe calls that gave no answer.", "probe_failures", ["upstream"], upstreams),
        ("probe_call_seconds", "Time spent in probe calls.", "probe_seconds", ["upstream"], upstreams),
    ]
    for name, text, key, labels, rows in counters:
        yield _from_counters(shared_counters, name, text, key, labels, rows)
    yield _from_counters(
        shared_counters, "store_errors", "Store calls that failed.", "store_errors", [], [()]
    )
    yield _from_counters(
        shared_counters, "process_restarts", "Processes that died and were replaced.", "restarts", [], [()]
    )
    rejected = Gauge("evengate_probe_key_rejected", "1 while the probe key is refused.", labels=["upstream"])
    for row in upstreams:
        rejected.add_metric(row, shared_counters.peak("key_rejected", *row))
    yield rejected
    yield _gauge("sampling_ratio", "The configured sampling rate.", config.sampling.rate)
    yield _gauge("dry_run", "1 in a dry run.", config.dry_run)
    if config.dry_run:
        estimates = [("likely_tokens",), ("most_tokens",)]
        text = "Estimated tokens of the trials that a dry run did not send."
        yield _from_counters(shared_counters, "dry_run_tokens", text, "dry_run", ["estimate"], estimates)


def _ledger(report: Report) -> Iterator[Metric]:
    snapshot = report.snapshot
    yield _gauge("paused", "1 while probing is paused.", snapshot.paused)
    yield _gauge("workers_agree", "0 while a worker runs another method.", report.workers_agree)
    text = "How far the clock is past the ledger's last record, while it is doubted."
    yield _gauge("clock_gap_seconds", text, report.clock_gap or 0)
    yield _gauge("queue_depth", "Sampled requests that wait or are being tried.", snapshot.queued)
    age = 0 if snapshot.oldest_queued is None else max(0, report.time - snapshot.oldest_queued)
    yield _gauge("queue_age_seconds", "How long the oldest queued request has waited.", age)
    yield _gauge("ledger_trials", "Trials since the ledger began, from all instances.", snapshot.trials)
    yield _gauge("ledger_sequence", "The sequence number of the ledger's last record.", snapshot.head.seq)
    text = "The first 48 bits of the last record's hash."
    yield _gauge("ledger_head_hash", text, int(snapshot.head.hash[:HASH_DIGITS], 16))
    if report.last_trial is not None:
        yield _gauge("last_trial_timestamp_seconds", "When the last trial was recorded.", report.last_trial)
    text = "Requests skipped because of one field, since the ledger began."
    fields = Gauge("evengate_skipped_field_requests", text, labels=["reason", "field"])
    for skipped in funnel_of(report.totals, snapshot.queued)["skipped"]:
        for field, count in skipped["fields"].items():
            fields.add_metric([skipped["reason"], field], count)
    yield fields


class _Collected:
    def __init__(self, metrics: Iterable[Metric]) -> None:
        self._metrics = metrics

    def collect(self) -> Iterable[Metric]:
        return self._metrics


class Collector:
    """Counters are this instance's own: sum them. The store's gauges are shared: take the max."""

    def __init__(self, config: Config, shared_counters: SharedCounters, monitor: Monitor | None) -> None:
        self._config = config
        self._shared_counters = shared_counters
        self._monitor = monitor
        self._certificates = CertificateText()

    def text(self) -> bytes:
        report = None if self._monitor is None else self._monitor.report
        large = [] if report is None else self._certificates.parts(chain(*report.certificates.values()))
        return b"".join([generate_latest(_Collected(self._small(report))), *large])

    def _small(self, report: Report | None) -> Iterator[Metric]:
        build = Gauge("evengate_build_info", "The running version and role.", labels=["version", "role"])
        build.add_metric([__version__, self._config.role], 1)
        yield build
        yield from _proxy(self._shared_counters, [upstream.name for upstream in self._config.upstreams])
        if self._config.tap.listen is not None:
            results = [(result,) for result in TAP_RESULTS]
            yield _from_counters(
                self._shared_counters, "tap_requests", "Copies sent to the tap.", "tap", ["result"], results
            )
        yield from _mirror(self._shared_counters, self._config)
        if self._monitor is None:
            return
        yield _gauge(
            "store_up", "1 if the store can be read and, with Redis, written.", self._monitor.store_up
        )
        if report is not None or self._monitor.broken:
            yield _gauge(
                "ledger_intact",
                "0 if the ledger's chain is broken or has lost records.",
                bool(report and not report.lost),
            )
        if report is not None:
            yield from _ledger(report)
            yield alarm_metrics(report)
            yield from suite_metrics(report.suites)
            yield from model_metrics([*chain(*report.certificates.values())])
