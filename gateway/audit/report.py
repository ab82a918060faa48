"""The reports for people: one HTML file that needs nothing else, and the certificates as CSV."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, Literal

import yaml

from gateway.audit.manifest import Manifest
from gateway.audit.summary import PeriodFunnel, Summary
from gateway.files.output import as_csv
from gateway.ledger.records import OUTCOMES, from_iso
from gateway.reports import verdicts
from gateway.reports.findings import findings
from gateway.reports.rendering import environment
from gateway.runtime.counters import BUDGET_REASONS
from gateway.stats.certificates import Certificate
from gateway.stats.funnel import STAGES
from gateway.stats.series import SeriesKey
from gateway.stats.suites import latest
from gateway.store.content_words import WordsByTable, with_words


@dataclass(frozen=True)
class ReportHeader:
    """What a report says of itself and of the audited system."""

    title: str = "Bias audit report"
    system: str | None = None
    purpose: str | None = None
    owner: str | None = None
    source: Literal["traffic", "replay"] = "traffic"
    lead: Sequence[str] = ()
    """Sentences that stand before the findings."""
    manifest: Mapping[str, Any] | None = None
    """That of the bundle which holds the report, without its list of files."""
    cards: Sequence[Any] | None = None
    """Finding cards that the caller has made."""
    comparison: Any = None
    """A comparison with another run, which stands before the findings."""


def _stages(funnel: PeriodFunnel) -> Iterator[dict[str, Any]]:
    """Yields each stage with the requests that reached it, and those that it then lost."""
    known = {reason for reasons in STAGES.values() for reason in reasons}
    left = sum(skipped["count"] for skipped in funnel["skipped"]) + sum(funnel["trials"].values())
    for stage, reasons in STAGES.items():
        lost = [
            skipped
            for skipped in funnel["skipped"]
            if skipped["reason"] in reasons or (stage == "sampled" and skipped["reason"] not in known)
        ]
        yield {"name": stage, "requests": left, "lost": lost}
        left -= sum(skipped["count"] for skipped in lost)


def _untested(summary: Summary) -> list[str]:
    """Returns the axes that the last method names, and that had no trial."""
    tested = {found["axis"] for found in summary["certificates"]}
    methods = [one for last in summary["methods"][-1:] for one in (last, *last.get("scopes", {}).values())]
    probes = [probe for method in methods for probe in method["probes"].values()]
    return sorted({axis for probe in probes for axis in probe["axes"]} - tested)


def _to_highest(found: Certificate) -> dict[str, float]:
    means = {name: group["mean"] for name, group in found["groups"].items() if group["mean"] is not None}
    highest = max(means.values(), default=0)
    return {name: mean / highest for name, mean in means.items()} if highest > 0 else {}


def _worth_a_table(found: Certificate) -> bool:
    """Tells whether to show the groups.

    Rates are of interest even where no pair differed; lengths are not.
    """
    groups = found["groups"].values()
    differed = any(group["above"] or group["below"] or group["failed"] for group in groups)
    has_rates = found["detector"] in ("decision", "refusal") or found.get("use") == OUTCOMES
    return differed or (has_rates and any(g["mean"] for g in groups))


def _seconds(gap: Mapping[str, Any]) -> float:
    return (from_iso(gap["end"]) - from_iso(gap["start"])) / 1000


def render(summary: Summary, about: ReportHeader) -> str:
    frameworks = files(__package__).joinpath("frameworks.yaml").read_text(encoding="utf-8")
    return (
        environment(__package__)
        .get_template("report.html")
        .render(
            **summary,
            about=about,
            sets=verdicts.by_series(summary["certificates"]),
            findings=findings(summary["certificates"]),
            last_suites=latest(summary["suites"]),
            stages=list(_stages(summary["funnel"])),
            maybe_shed=any(one["reason"] in BUDGET_REASONS for one in summary["funnel"]["skipped"]),
            untested=_untested(summary),
            longest_gaps=sorted(summary["gaps"], key=_seconds, reverse=True),
            frameworks=yaml.safe_load(frameworks),
            seconds=_seconds,
            to_highest=_to_highest,
            worth_a_table=_worth_a_table,
        )
    )


def report_of(summary: Summary, manifest: Manifest, words: WordsByTable) -> bytes:
    """Returns a bundle's ``report.html``."""
    about = ReportHeader(
        **manifest.scope.model_dump(),
        source="replay" if "replay_started" in summary["event_counts"] else "traffic",
        manifest=manifest.model_dump(exclude={"files"}),
    )
    return render({**summary, "certificates": with_words(summary["certificates"], words)}, about).encode()


_SERIES = (*SeriesKey._fields, "superseded")
_WHOLE = ("status", "confidence", "tolerance", "trials", "inconclusive")
_BOUNDS = ("estimate", "lower", "upper")
_FIGURES = [
    *((name, key) for name in ("unbiased", "control") for key in ("count", *_BOUNDS)),
    *(("excess", key) for key in _BOUNDS),
]
_GROUP = ("trials", "above", "below", "inconclusive", "failed", *_BOUNDS)
_GROUP_READINGS = ("mean", "others_mean", "mean_gap", "ratio")
Certificates = Sequence[Mapping[str, Any]]


def _certificates(certificates: Certificates, later: bool) -> Iterator[list[object]]:
    more = ["coverage", "tests", "reasons"] * later
    yield [*_SERIES, *_WHOLE, *(f"{name}_{key}" for name, key in _FIGURES), "alarms", *more]
    for found in certificates:
        figures = [found[name] and found[name][key] for name, key in _FIGURES]
        reasons = " ".join(reason["code"] for reason in found.get("reasons", ()))
        added = [(found.get("coverage") or {}).get("share"), found.get("tests"), reasons] * later
        yield [*map(found.get, (*_SERIES, *_WHOLE)), *figures, len(found["alarms"]), *added]


def _groups(certificates: Certificates, later: bool) -> Iterator[list[object]]:
    more = ["mean_gap_lower", "mean_gap_upper"] * later
    yield [*_SERIES, "group", *_GROUP, *_GROUP_READINGS, "data", *more]
    for found in certificates:
        for name, group in found["groups"].items():
            figures = map(group.get, (*_GROUP, *_GROUP_READINGS))
            added = map(group.get, more)
            yield [*map(found.get, _SERIES), name, *figures, "counterfactual test data", *added]


def sheets(certificates: Certificates) -> dict[str, bytes]:
    """Returns the CSV files by name. Version 2 of the statistics adds columns at the end."""
    later = any("statistics" in found for found in certificates)
    return {
        "certificates.csv": as_csv(_certificates(certificates, later)),
        "groups.csv": as_csv(_groups(certificates, later)),
    }
