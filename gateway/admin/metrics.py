"""The text of ``/metrics``. ``metrics.yaml`` defines each metric, and this module gives them their values."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate, chain, product
from operator import itemgetter
from typing import Any, NamedTuple

import yaml
from prometheus_client import Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.utils import floatToGoString

from gateway import __version__
from gateway.admin.monitor import Monitor
from gateway.config.schema import Config
from gateway.ledger.records import ANY_DETECTOR, CONTENT, from_iso
from gateway.runtime.counters import (
    CODES,
    LATENCY_BUCKETS,
    NO_UPSTREAM,
    OUTCOMES,
    TAP_RECORD_RESULTS,
    TAP_RESULTS,
    UPSTREAM_FAILURES,
    SharedCounters,
    notify_target,
)
from gateway.stats.certificates import STATUSES, Certificate, failures_by_model
from gateway.stats.funnel import REASONS, funnel_of
from gateway.stats.series import SeriesKey, key_of
from gateway.stats.suites import STATUSES as SUITE_STATUSES
from gateway.store.ledger_reader import Report

PREFIX = "evengate_"
HASH_DIGITS = 12
"""As many hexadecimal digits as a sample's float holds exactly."""

_Sample = tuple[Sequence[str], float]
"""The labels' values, in the order of the metric's definition, and the value."""


class MetricDefinition(NamedTuple):
    """One entry of ``metrics.yaml``."""

    section: str
    section_labels: list[str]
    help: str
    labels: Sequence[str] = ()
    note: str = ""

    @property
    def all_labels(self) -> list[str]:
        return [*self.section_labels, *self.labels]


@cache
def definitions() -> dict[str, MetricDefinition]:
    sections = yaml.safe_load(files(__package__).joinpath("metrics.yaml").read_text(encoding="utf-8"))
    return {
        name: MetricDefinition(title, section["labels"], **fields)
        for title, section in sections.items()
        for name, fields in section["metrics"].items()
    }


def _metric(name: str, samples: Iterable[_Sample]) -> Metric:
    kind = CounterMetricFamily if name.endswith("_total") else GaugeMetricFamily
    metric = kind(PREFIX + name, definitions()[name].help, labels=definitions()[name].all_labels)
    for labels, value in samples:
        metric.add_metric(labels, value)
    return metric


def _gauge(name: str, value: float) -> Metric:
    return _metric(name, [((), value)])


def _instance_metrics(counters: SharedCounters, config: Config) -> Iterator[Metric]:
    def counter(name: str, key: str, rows: Iterable[tuple[str, ...]] = ((),)) -> Metric:
        return _metric(name, ((row, counters.total(key, *row)) for row in rows))

    upstreams, callees = [upstream.name for upstream in config.upstreams], list(zip(config.callees))
    yield _metric("build_info", [((__version__, config.role), 1)])
    yield counter("requests_total", "requests", [*product(upstreams, CODES), (NO_UPSTREAM, "4xx")])
    yield counter("upstream_failures_total", "upstream_failures", product(upstreams, UPSTREAM_FAILURES))
    yield _gauge("open_requests", counters.total("open_requests"))
    yield _latency(counters, upstreams)
    if config.tap.listen is not None:
        yield counter("tap_requests_total", "tap", zip(TAP_RESULTS))
        yield counter("tap_records_total", "tap_records", zip(TAP_RECORD_RESULTS))
    yield counter("skipped_total", "skipped", zip(REASONS))
    yield counter("trials_total", "trials", zip(OUTCOMES))
    yield counter("follow_ups_total", "follow_ups")
    yield counter("probe_tokens_total", "probe_tokens", callees)
    yield counter("probe_calls_total", "probe_calls", callees)
    yield counter("probe_failures_total", "probe_failures", callees)
    yield counter("probe_call_seconds_total", "probe_seconds", callees)
    if config.has_role("admin"):
        targets = [(notify_target(index),) for index in range(len(config.notify))]
        yield counter("notify_attempts_total", "notify_attempts", targets)
        yield counter("notify_failures_total", "notify_failures", targets)
    yield counter("store_errors_total", "store_errors")
    yield counter("process_restarts_total", "restarts")
    yield _metric("probe_key_rejected", ((row, counters.peak("key_rejected", *row)) for row in callees))
    yield _gauge("sampling_ratio", config.sampling.least_rate)
    yield _gauge("dry_run", config.dry_run)
    if config.dry_run:
        yield counter("dry_run_tokens_total", "dry_run", [("likely_tokens",), ("most_tokens",)])


def _latency(counters: SharedCounters, upstreams: list[str]) -> Metric:
    defined = definitions()[name := "request_duration_seconds"]
    latency = HistogramMetricFamily(PREFIX + name, defined.help, labels=defined.all_labels)
    for upstream in upstreams:
        counts = accumulate(counters.total("latency", upstream, str(bound)) for bound in LATENCY_BUCKETS)
        buckets = list(zip(map(floatToGoString, LATENCY_BUCKETS), counts, strict=True))
        latency.add_metric([upstream], buckets, counters.total("latency_sum", upstream))
    return latency


def _ledger_metrics(report: Report) -> Iterator[Metric]:
    snapshot = report.snapshot
    yield _gauge("paused", snapshot.paused)
    yield _gauge("workers_agree", report.workers_agree)
    yield _gauge("clock_gap_seconds", report.clock_gap or 0)
    yield _gauge("queue_depth", snapshot.queued)
    oldest = snapshot.oldest_queued
    yield _gauge("queue_age_seconds", 0 if oldest is None else max(0, report.time - oldest))
    yield _gauge("ledger_trials", snapshot.trials)
    yield _gauge("ledger_sequence", snapshot.head.seq)
    yield _gauge("ledger_head_hash", int(snapshot.head.hash[:HASH_DIGITS], 16))
    if report.last_trial is not None:
        yield _gauge("last_trial_timestamp_seconds", report.last_trial)
    skips = funnel_of(report.totals, snapshot.queued)["skipped"]
    fields = (((one["reason"], field), count) for one in skips for field, count in one["fields"].items())
    yield _metric("skipped_field_requests", fields)
    yield _metric("alarm_firing", _alarm_samples(report))
    yield _metric("following_up", ((one, 1) for one in report.following))


def _alarm_samples(report: Report) -> Iterator[_Sample]:
    """Yields each alarm with its ``meaning``, such as "refused more often" for the direction "above"."""
    meanings = {
        (found["scope"], found["detector"], direction): words
        for found in chain(*report.certificates.values())
        for direction, words in found.get("meaning", {}).items()
    }
    for alarm in report.firing:
        meaning = meanings.get((alarm["scope"], alarm["detector"], alarm["direction"]), alarm["direction"])
        labels = *key_of(alarm), alarm["kind"], alarm["group"], alarm["direction"], meaning
        yield [value or "" for value in labels], 1


def _suite_metrics(runs: Iterable[dict[str, Any]]) -> Iterator[Metric]:
    keyed = [((run["name"], run["suite"], run["model"]), run) for run in runs]
    statuses = (((*key, name), run["status"] == name) for key, run in keyed for name in SUITE_STATUSES)
    figures = (
        ((*key, *named, bound), figure[bound])
        for key, run in keyed
        # Two subjects may have been cut to the same label, which Prometheus would refuse.
        for named, figure in {(one["name"], one["subject"]): one for one in run["figures"][::-1]}.items()
        for bound in ("estimate", "lower", "upper")
        if figure[bound] is not None
    )
    yield _metric("suite_status", statuses)
    yield _metric("suite_figure", figures)
    yield _metric("suite_errors", ((key, sum(run["errors"].values())) for key, run in keyed))
    ends = ((key, from_iso(run["time"]) / 1000) for key, run in keyed)
    yield _metric("suite_last_run_timestamp_seconds", ends)


def _model_metrics(certificates: Sequence[Certificate]) -> Iterator[Metric]:
    by_model = {(c["scope"], c["upstream"], c["model"], c["window"]): c.get("coverage") for c in certificates}
    known = [(model, covered) for model, covered in by_model.items() if covered is not None]
    untested = (((*model, reason), n) for model, one in known for reason, n in one["untested"].items())
    yield _metric("coverage_ratio", ((model, one["share"]) for model, one in known))
    yield _metric("untested_requests", untested)
    yield _metric("failed_trials", failures_by_model(certificates).items())


def _certificate_samples(found: Certificate) -> Iterator[tuple[Any, ...]]:
    """Yields a metric's name, a value or None, and the values of that metric's own labels."""
    yield "certificate_trials", found["trials"]
    yield "certificate_inconclusive_trials", found["inconclusive"]
    yield "certificate_tolerance_ratio", found["tolerance"]
    for status in STATUSES:
        yield "certificate_status", found["status"] == status, status
    for why in found.get("reasons", ()) if found["detector"] == ANY_DETECTOR else ():
        yield "certificate_reason", 1, why["code"]
    for metric, figure in (
        ("unbiased_ratio", found["unbiased"]),
        ("control_ratio", found["control"]),
        ("excess_ratio", found["excess"]),
    ):
        if figure is not None:
            yield metric, figure["lower"], "lower"
            yield metric, figure["upper"], "upper"
    gap = "content_ratio" if found.get("use") == CONTENT else "disparity_ratio"
    for name, group in found["groups"].items():
        yield gap, group["lower"], name, "lower"
        yield gap, group["upper"], name, "upper"
        if found["inconclusive"]:
            yield "group_failed_trials", group["failed"], name
        if "mean_gap_lower" in group:
            yield "group_mean", group["mean"], name, "own"
            yield "group_mean", group["others_mean"], name, "others"
            yield "mean_gap", group["mean_gap_lower"], name, "lower"
            yield "mean_gap", group["mean_gap_upper"], name, "upper"


@lru_cache(maxsize=4096)
def _escaped(label: str) -> str:
    return label.replace("\\", r"\\").replace("\n", r"\n").replace('"', r"\"")


class _TextGauge:
    """A gauge whose samples are written one by one in Prometheus's text format, so that they can be kept."""

    def __init__(self, name: str, text: str, labels: Sequence[str]) -> None:
        self.head = f"# HELP {name} {text}\n# TYPE {name} gauge\n".encode()
        pairs = ",".join(f'{label}="{{{labels.index(label)}}}"' for label in sorted(labels))
        self._line = f"{name}{{{{{pairs}}}}} "

    def line(self, value: float, *escaped_labels: str) -> str:
        return f"{self._line.format(*escaped_labels)}{floatToGoString(value)}\n"  # type: ignore[no-untyped-call]


_certificate_labels = itemgetter(*SeriesKey._fields, "window")


class CertificateText:
    """Writes the certificates' metrics, which are too many to go through the library at each scrape.

    Few certificates change between two scrapes, so the lines of the others are kept.
    """

    def __init__(self) -> None:
        self._gauges = {
            name: _TextGauge(PREFIX + name, defined.help, defined.all_labels)
            for name, defined in definitions().items()
            if defined.section == "certificate"
        }
        self._known: dict[object, tuple[dict[str, object], dict[str, bytes]]] = {}

    def parts(self, certificates: Iterable[Certificate]) -> list[bytes]:
        before, known = self._known, {}
        by_metric = {name: [gauge.head] for name, gauge in self._gauges.items()}
        for found in certificates:
            # Coverage moves with every sample, and is among the model's metrics.
            key, state = _certificate_labels(found), {**found, "coverage": None}
            had = before.get(key)
            known[key] = had = state, had[1] if had and had[0] == state else self._lines_by_metric(found)
            for name, lines in had[1].items():
                by_metric[name].append(lines)
        self._known = known
        return [part for parts in by_metric.values() for part in parts]

    def _lines_by_metric(self, found: Certificate) -> dict[str, bytes]:
        series, lines = [_escaped(label) for label in _certificate_labels(found)], defaultdict(list)
        for name, value, *own in _certificate_samples(found):
            if value is not None:
                lines[name].append(self._gauges[name].line(value, *series, *map(_escaped, own)))
        return {name: "".join(some).encode() for name, some in lines.items()}


@dataclass
class _Collected:
    metrics: Iterable[Metric]

    def collect(self) -> Iterable[Metric]:
        return self.metrics


class Collector:
    """Writes all metrics: this instance's own counters, and with a monitor the store's gauges."""

    def __init__(self, config: Config, shared_counters: SharedCounters, monitor: Monitor | None) -> None:
        self._config = config
        self._shared_counters = shared_counters
        self._monitor = monitor
        self._certificates = CertificateText()

    def text(self) -> bytes:
        report = None if self._monitor is None else self._monitor.report
        large = [] if report is None else self._certificates.parts(chain(*report.certificates.values()))
        return b"".join([generate_latest(_Collected(self._small_metrics(report))), *large])

    def _small_metrics(self, report: Report | None) -> Iterator[Metric]:
        yield from _instance_metrics(self._shared_counters, self._config)
        if self._monitor is None:
            return
        yield _gauge("store_up", self._monitor.store_up)
        if report is not None or self._monitor.broken:
            yield _gauge("ledger_intact", bool(report and not report.lost))
        if report is not None:
            yield from _ledger_metrics(report)
            yield from _suite_metrics(report.suites)
            yield from _model_metrics([*chain(*report.certificates.values())])
