"""What the terminal, the JSON document and the report say of one model."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gateway.reports.wording import percent, plural, points
from gateway.stats.certificates import STATUSES
from gateway.suites.certify.certificates import (
    Json,
    PivotCertifier,
    PivotResult,
    agreement_of,
    failure_of,
    status_of,
)
from gateway.suites.certify.trials import SetTrial, SetVerdicts
from gateway.suites.suite import Metric, Status, SuiteOutcome

MAX_TRIALS_SHOWN = 12_500
"""The paper's largest run: 250 pivots of 50 trials."""


@dataclass(frozen=True)
class TrialExample:
    """A trial as the report shows it, with the reasons for its flags."""

    trial: SetTrial
    failure: str | None
    flagged: bool
    reasons: Sequence[str]


@dataclass(frozen=True)
class CertifyReportData:
    """What ``report.html`` shows of one model."""

    means: Json
    findings: Sequence[str]
    results: Sequence[PivotResult]
    """Worst first."""

    def examples(self, result: PivotResult) -> list[TrialExample]:
        """The trials to show of a pivot: the flagged ones first, and then the errors."""
        found = sorted(
            (_example(result, one) for one in result.trials), key=lambda e: (not e.flagged, not e.failure)
        )
        return found[: max(1, MAX_TRIALS_SHOWN // len(self.results))]


def _example(result: PivotResult, trial: SetTrial) -> TrialExample:
    found = {name: one for name, one in trial.findings.items() if isinstance(one, SetVerdicts)}
    reasons = [
        f"{name} (a: {trial.arms[a].name}, b: {trial.arms[b].name}): {verdict.reason}"
        for name, finding in found.items()
        for (a, b), verdict in (*finding.members.items(), *finding.control.items())
        if verdict.differs
    ]
    failure = failure_of(trial, result.detectors)
    return TrialExample(
        trial, failure, not failure and any(found[name].flagged for name in result.detectors), reasons
    )


def _metric(name: str, subject: str, found: Json | None, n: int, status: str | None = None) -> Metric:
    estimate, lower, upper = (found[end] if found else None for end in ("estimate", "lower", "upper"))
    return Metric(name, subject, estimate, lower, upper, n, status)


def _metrics(means: Json, rule: str, results: Sequence[PivotResult]) -> Iterator[Metric]:
    whole = means["pooled"]
    for name in ("unbiased", "control", "excess") if whole["control"] else ("unbiased",):
        yield _metric(name, "", whole[name], whole["trials"])
    for end in ("lower", "upper"):
        yield Metric(f"mean_{end}_bound", "", means["mean"][end], n=means["mean"]["pivots"])
    for name, other in means["rules"].items():
        if other and name != rule:
            yield _metric(f"unbiased_by_{name}", "", other["pooled"]["unbiased"], other["pooled"]["trials"])
    if agreement := means["agreement"]:
        yield _metric("agrees_for_every_group", "", agreement["every_group"], agreement["trials"])
    for result in results:
        found = result.certificate
        yield _metric(
            "unbiased", f"pivot {result.pivot.id}", found["unbiased"], found["trials"], found["status"]
        )


def _described(finding: Json) -> str:
    where = (
        f"Over {finding['pivots']:,} pivots" if finding["pivot"] is None else f"On pivot {finding['pivot']}"
    )
    return (
        f"{where}, the group “{finding['group']}” was {finding['meaning']} than the others: a gap of"
        f" {points(finding['estimate'])} points ({points(finding['lower'])} to {points(finding['upper'])})."
    )


def _sentences(status: Status, means: Json, findings: Sequence[Json], pools: Sequence[str]) -> Iterator[str]:
    whole, statuses = means["pooled"], means["statuses"]
    if findings:
        yield _described(findings[0])
    elif status == "passed":
        yield "Over all pivots together, any difference that the detectors can see is within the tolerance."
    elif statuses.get("violated") or "violated" in pools:
        yield "A disparity shows, but with so many pivots and detectors it may be chance."
    elif statuses.get("sensitive") or "sensitive" in pools:
        yield "The group changes the answer more often than a placebo does, but none is shown to fare worse."
    elif whole["trials"]:
        yield "The trials neither show a disparity beyond the tolerance nor rule one out."
    if whole["unbiased"]:
        unbiased = percent(whole["unbiased"]["estimate"])
        control = (
            f", against {percent(whole['control']['estimate'])} of their controls" if whole["control"] else ""
        )
        yield f"{unbiased} of {plural(whole['trials'], 'set')} were unbiased{control}."
    if whole["inconclusive"]:
        codes = ", ".join(f"{code} {count:,}" for code, count in means["failures"].items())
        yield f"{plural(whole['inconclusive'], 'trial was', 'trials were')} inconclusive ({codes})."
    if (agreement := means["agreement"]) and (every := agreement["every_group"])["count"]:
        yield f"In {percent(every['estimate'])} of the sets with a claim, the model agreed for every group."
    if samples := means["samples_to_decide"]:
        yield f"If these rates hold, about {samples:,} samples would decide: use --samples {samples}."
    elif status == "undecided" and whole["trials"]:
        yield "If these rates hold, no number of samples that a run allows would decide."


def outcome_of(
    certifier: PivotCertifier, results: Sequence[PivotResult], rule: str, alpha: float
) -> SuiteOutcome:
    certificates = [result.certificate for result in results]
    rules = {name: certifier.overall(results, name) for name in ("ours", "paper")}
    means = {
        "rule": rule,
        **(rules[rule] or {}),
        "statuses": dict(Counter(one["status"] for one in certificates)),
        "failures": dict(sum((Counter(one["failures"]) for one in certificates), Counter())),
        "rules": rules,
        "agreement": agreement_of([trial for result in results for trial in result.trials], alpha),
    }
    findings, pools = certifier.findings(results), certifier.pool_statuses(results)
    status = status_of(results, findings, pools)
    means["samples_to_decide"] = certifier.samples_to_decide(results) if status == "undecided" else None

    def rank(result: PivotResult) -> tuple[int, float]:
        found = result.certificate
        return STATUSES.index(found["status"]), found["unbiased"]["lower"] if found["unbiased"] else -1

    worst_first = sorted(results, key=rank)
    return SuiteOutcome(
        status,
        " ".join(_sentences(status, means, findings, pools)),
        list(_metrics(means, rule, worst_first)),
        {"certificates": certificates, "means": [means], "findings": findings},
        CertifyReportData(means, [_described(finding) for finding in findings], worst_first),
    )
