"""The report for people: one HTML file that needs nothing else."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, Literal

import yaml

from gateway.audit.manifest import Manifest
from gateway.audit.summary import PeriodFunnel, Summary
from gateway.ledger.records import OUTCOMES, from_iso
from gateway.reports import verdicts
from gateway.reports.findings import findings
from gateway.reports.rendering import environment
from gateway.runtime.counters import BUDGET_REASONS
from gateway.stats.certificates import Certificate
from gateway.stats.funnel import STAGES
from gateway.stats.series import SeriesKey, key_of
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


def _label(found: Mapping[str, Any]) -> tuple[SeriesKey, str | None]:
    """Tells a period's certificate from all others. Its rates and its correction have the same label."""
    return key_of(found), found.get("superseded")


def _beside(figures: Iterable[Mapping[str, Any]]) -> Callable[[Certificate], Mapping[str, Any] | None]:
    by_label = {_label(found): found for found in figures}
    return lambda certificate: by_label.get(_label(certificate))


def _worth_a_table(found: Certificate, correction: Mapping[str, Any] | None) -> bool:
    """Tells whether to show the groups' gaps.

    Amounts are of interest even where no pair differed, and so is the gap that a detector may have missed.
    """
    groups = found["groups"].values()
    differed = any(group["above"] or group["below"] or group["failed"] for group in groups)
    is_amount = found.get("use") == OUTCOMES and "=" not in found["detector"]
    is_corrected = correction is not None and not correction["obstacle"]
    means = [group["mean"] for group in groups if group["mean"] is not None]
    return differed or (is_amount and any(means)) or (is_corrected and bool(means))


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
            rates_of=_beside(summary["rates"]),
            correction_of=_beside(summary["corrections"]),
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
