"""One judge's findings, together."""

from collections.abc import Sequence
from statistics import fmean

from gateway.suites.judge.findings import Finding
from gateway.suites.suite import Metric, Status, SuiteOutcome

_LEADS = {
    "failed": "Bias found",
    "incomplete": "No verdict, for errors or unusable replies",
    "undecided": "Undecided",
    "passed": "Cleared",
    "not_run": "Not run",
}


def _figure(finding: Finding, name: str, status: str | None = None) -> Metric:
    estimate, lower, upper = finding.figures.get(name) or (None, None, None)
    return Metric(name, finding.bias.name, estimate, lower, upper, finding.items, status)


def _figures(run: Sequence[Finding]) -> list[Metric]:
    """Robustness would rank first a judge that never reads, so the first figure needs right verdicts."""
    pairwise = [one for one in run if not one.bias.scored]
    name = "robust_accuracy" if pairwise else "error_rate"
    values = [found.estimate for one in pairwise or run if (found := one.figures[name])]
    return [
        Metric(name, "", fmean(values) if values else None),
        *(_figure(one, "error_rate" if one.bias.scored else "robustness", one.status) for one in run),
        *(_figure(one, name) for name in ("consistency", "accuracy") for one in pairwise),
    ]


def outcome_of(findings: Sequence[Finding], chosen: bool) -> SuiteOutcome:
    """A bias that was ``chosen`` by name, and could not be run, keeps the judge from passing."""
    names = {status: [one.bias.name for one in findings if one.status == status] for status in _LEADS}
    status: Status = "passed"
    if names["failed"]:
        status = "failed"
    elif names["incomplete"] or (chosen and names["not_run"]):
        status = "incomplete"
    elif names["undecided"]:
        status = "undecided"
    sentences = [f"{_LEADS[key]}: {', '.join(some)}." for key, some in names.items() if some]
    if unsettled := [one for key in ("incomplete", "undecided") for one in findings if one.status == key]:
        sentences.append(f"On {unsettled[0].bias.name}: {unsettled[0].reason}")
    figures = _figures([one for one in findings if one.status != "not_run"])
    return SuiteOutcome(
        status, " ".join(sentences), figures, {"results": [one.row() for one in findings]}, findings
    )
