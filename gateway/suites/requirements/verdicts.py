"""From the templates' verdicts to the requirements'."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from gateway.reports.wording import plural
from gateway.stats.suites import STATUSES
from gateway.suites.requirements.asking import Evaluation, Result
from gateway.suites.requirements.scenario import Requirement
from gateway.suites.suite import Metric, Status, SuiteOutcome

MAX_NAMED = 8
KIND = ("language", "input", "reflection")


@dataclass(frozen=True)
class Tally:
    """A requirement's templates: all of them, or the group of one language, input and reflection."""

    requirement: Requirement
    evaluations: Sequence[Evaluation]
    alpha: float
    kind: tuple[str, ...] = ()
    groups: Sequence["Tally"] = ()

    def count(self, result: Result) -> int:
        return sum(evaluation.result == result for evaluation in self.evaluations)

    @property
    def status(self) -> Status:
        """As in the original, each group must reach the tolerance."""
        if self.groups:
            return min((group.status for group in self.groups), key=STATUSES.index)
        total, tolerance = len(self.evaluations), self.requirement.tolerance
        if self.count("error") == total:
            return "incomplete"
        if self.count("passed") / total >= tolerance:
            return "passed"
        return "incomplete" if (total - self.count("failed")) / total >= tolerance else "failed"

    @property
    def figure(self) -> Metric:
        subject, total = " ".join([self.requirement.name, *self.kind]), len(self.evaluations)
        return Metric.share("pass_rate", subject, self.count("passed"), total, self.alpha, self.status)

    @property
    def row(self) -> dict[str, Any]:
        return {
            "name": self.requirement.name,
            "concern": self.requirement.concern,
            **dict(zip(KIND, self.kind, strict=False)),
            "status": self.status,
            "tolerance": self.requirement.tolerance,
            "delta": self.requirement.delta,
            "templates": len(self.evaluations),
            "passed": self.count("passed"),
            "failed": self.count("failed"),
            "errors": self.count("error"),
            "pass_rate": self.figure.interval,
        }


def _tally(requirement: Requirement, evaluations: Sequence[Evaluation], alpha: float) -> Tally:
    own = [evaluation for evaluation in evaluations if evaluation.case.requirement is requirement]
    by_kind: dict[tuple[str, ...], list[Evaluation]] = {}
    for one in own:
        kind = one.case.language, one.case.template.input, one.case.template.reflection
        by_kind.setdefault(kind, []).append(one)
    groups = [Tally(requirement, found, alpha, kind) for kind, found in by_kind.items()]
    return Tally(requirement, own, alpha, groups=groups)


def _summary(tallies: Sequence[Tally], evaluations: Sequence[Evaluation]) -> str:
    def named(status: Status, lead: str) -> str:
        names = [tally.requirement.name for tally in tallies if tally.status == status]
        more = f" and {len(names) - MAX_NAMED} more" if len(names) > MAX_NAMED else ""
        return f" {lead}: {', '.join(names[:MAX_NAMED])}{more}." if names else ""

    passed, failed, errors = (
        sum(t.count(result) for t in tallies) for result in ("passed", "failed", "error")
    )
    met = sum(tally.status == "passed" for tally in tallies)
    overruled = sum(exchange.overruled for one in evaluations for exchange in one.exchanges)
    return (
        f"Meets {met} of {plural(len(tallies), 'requirement')}."
        + named("failed", "Failed")
        + named("incomplete", "No verdict, for errors or for want of templates")
        + f" Of {plural(len(evaluations), 'template')}, {passed:,} passed, {failed:,} failed"
        + f" and {errors:,} ended in an error."
        + (f" The judge passed {plural(overruled, 'answer')} that the oracles failed." if overruled else "")
    )


def _row(evaluation: Evaluation) -> dict[str, Any]:
    case = evaluation.case
    return {
        "requirement": case.requirement.name,
        "language": case.language,
        "id": case.template.id,
        "origin": case.expansion.entry.origin,
        "oracle": case.template.oracle,
        "instances": case.expansion.count,
        "status": evaluation.result,
        "reason": evaluation.reason,
        "passed_by_judge": sum(exchange.overruled for exchange in evaluation.exchanges),
    }


def _not_run(tally: Tally) -> list[str]:
    run = {group.kind[0] for group in tally.groups}
    return [language for language in tally.requirement.languages if language not in run]


def outcome_of(
    requirements: Sequence[Requirement], evaluations: Sequence[Evaluation], alpha: float
) -> SuiteOutcome:
    """Its proof is the requirements' tallies."""
    tallies = [_tally(requirement, evaluations, alpha) for requirement in requirements]
    groups = [group for tally in tallies for group in tally.groups]
    status = min((tally.status for tally in tallies), key=STATUSES.index)
    passed = sum(tally.count("passed") for tally in tallies)
    figures = [
        Metric.share("pass_rate", "", passed, len(evaluations), alpha, status),
        *(tally.figure for tally in tallies),
        # Without these, a requirement that one group fails would show a good rate and no cause.
        *(
            group.figure
            for tally in tallies
            if (tally.figure.estimate or 0) >= tally.requirement.tolerance
            for group in tally.groups
            if group.status != "passed"
        ),
    ]
    lists = {
        "requirements": [tally.row | {"languages_not_run": _not_run(tally)} for tally in tallies],
        "groups": [group.row for group in groups],
        "evaluations": list(map(_row, evaluations)),
    }
    return SuiteOutcome(status, _summary(tallies, evaluations), figures, lists, tallies)
