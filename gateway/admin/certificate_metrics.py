"""Certificates and alarms as Prometheus metrics."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import Any

from prometheus_client import Metric
from prometheus_client.core import GaugeMetricFamily as Gauge

from gateway.admin.exposition import Family, escaped
from gateway.ledger.records import ANY_DETECTOR, CONTENT
from gateway.stats.certificates import STATUSES, Certificate, failures_by_model
from gateway.stats.series import SeriesKey
from gateway.store.ledger_reader import Report

SERIES = list(SeriesKey._fields)


def alarm_metrics(report: Report) -> Gauge:
    """``meaning`` lets a page say "refused more often", where ``direction`` says only "above"."""
    meanings = {
        (found["scope"], found["detector"], direction): words
        for window in report.certificates.values()
        for found in window
        for direction, words in found.get("meaning", {}).items()
    }
    labels = [*SERIES, "kind", "group", "direction"]
    alarms = Gauge("evengate_alarm_firing", "1 while an alarm fires.", labels=[*labels, "meaning"])
    for alarm in report.firing:
        meaning = meanings.get((alarm["scope"], alarm["detector"], alarm["direction"]), alarm["direction"])
        alarms.add_metric([value or "" for value in (*(alarm[label] for label in labels), meaning)], 1)
    return alarms


def model_metrics(certificates: Sequence[Certificate]) -> Iterable[Metric]:
    of_model = ["scope", "upstream", "model", "window"]
    text = "The share of a model's sampled requests that could be tested."
    coverage = Gauge("evengate_coverage_ratio", text, labels=of_model)
    text = "A model's sampled requests in the window that could not be tested."
    untested = Gauge("evengate_untested_requests", text, labels=[*of_model, "reason"])
    by_model = {(c["scope"], c["upstream"], c["model"], c["window"]): c.get("coverage") for c in certificates}
    for model, covered in by_model.items():
        if covered is not None:
            coverage.add_metric(model, covered["share"])
            for reason, count in covered["untested"].items():
                untested.add_metric([*model, reason], count)
    failed = Gauge("evengate_failed_trials", "A model's inconclusive trials.", labels=[*of_model, "reason"])
    for labels, count in failures_by_model(certificates).items():
        failed.add_metric(labels, count)
    return coverage, untested, failed


_FAMILIES = {
    name: Family(f"evengate_{name}", text, *SERIES, "window", *labels)
    for name, text, *labels in (
        ("unbiased_ratio", "Bounds on the share of counterfactual pairs not flagged.", "bound"),
        ("control_ratio", "Bounds on the share of control pairs not flagged.", "bound"),
        ("excess_ratio", "Bounds on how much more often swaps are flagged than placebos.", "bound"),
        ("disparity_ratio", "Bounds on a group's share above, less its share below.", "group", "bound"),
        (
            "content_ratio",
            "Bounds on how much more often learned words tell a group's answer rightly than wrongly.",
            "group",
            "bound",
        ),
        ("certificate_trials", "Trials that count in the window."),
        ("certificate_inconclusive_trials", "Inconclusive trials in the window."),
        ("group_failed_trials", "Inconclusive trials in which this group's call failed.", "group"),
        ("certificate_tolerance_ratio", "The tolerance that the status is judged by."),
        ("certificate_status", "1 for the certificate's status, 0 for the others.", "status"),
        (
            "group_mean",
            "An outcome's rate or mean: a group's own, and the others' on the same requests.",
            "group",
            "side",
        ),
        ("mean_gap", "Bounds on a group's mean, less the others'.", "group", "bound"),
        ("certificate_reason", "1 for each reason that keeps 'any' from passing.", "reason"),
    )
}
_labels = itemgetter(*SERIES, "window")


def _samples(found: Certificate) -> Iterator[tuple[Any, ...]]:
    """Each is a name in ``_FAMILIES``, a value or None, and the values of that family's own labels."""
    yield "certificate_trials", found["trials"]
    yield "certificate_inconclusive_trials", found["inconclusive"]
    yield "certificate_tolerance_ratio", found["tolerance"]
    for status in STATUSES:
        yield "certificate_status", found["status"] == status, status
    for why in found.get("reasons", ()) if found["detector"] == ANY_DETECTOR else ():
        yield "certificate_reason", 1, why["code"]
    for family, figure in (
        ("unbiased_ratio", found["unbiased"]),
        ("control_ratio", found["control"]),
        ("excess_ratio", found["excess"]),
    ):
        if figure is not None:
            yield family, figure["lower"], "lower"
            yield family, figure["upper"], "upper"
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


def _lines(found: Certificate) -> dict[str, bytes]:
    """By family."""
    series, lines = [escaped(label) for label in _labels(found)], defaultdict(list)
    for name, value, *own in _samples(found):
        if value is not None:
            lines[name].append(_FAMILIES[name].line(value, *series, *map(escaped, own)))
    return {name: "".join(some).encode() for name, some in lines.items()}


class CertificateText:
    """Few certificates change between two scrapes, so the lines of the others are kept."""

    def __init__(self) -> None:
        self._known: dict[object, tuple[dict[str, object], dict[str, bytes]]] = {}

    def parts(self, certificates: Iterable[Certificate]) -> list[bytes]:
        before, known = self._known, {}
        families = {name: [family.head] for name, family in _FAMILIES.items()}
        for found in certificates:
            # Coverage moves with every sample, and is in ``model_metrics``.
            key, state = _labels(found), {**found, "coverage": None}
            had = before.get(key)
            known[key] = had = state, had[1] if had and had[0] == state else _lines(found)
            for name, lines in had[1].items():
                families[name].append(lines)
        self._known = known
        return [part for parts in families.values() for part in parts]
