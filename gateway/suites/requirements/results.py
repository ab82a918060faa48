"""Sums the templates' verdicts up by requirement, as the suite's outcome and as CSV reports."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from gateway.files.output import as_csv
from gateway.reports.wording import plural
from gateway.stats.suites import STATUSES
from gateway.suites.requirements.oracles import Evaluation, Result
from gateway.suites.requirements.scenario import Requirement
from gateway.suites.session import SessionModel
from gateway.suites.suite import Metric, Status, SuiteOutcome

MAX_NAMED = 8
KIND = ("language", "input", "reflection")
Rows = Iterator[list[object]]
_GROUP = ("Provider", "Model", "Concern", "Language", "Input Type", "Reflection Type")
_RESPONSES = ("Provider", "Model", "Instance", "Response")
_EVALUATIONS = (*_GROUP, "Template", "Oracle Evaluation", "Oracle Prediction", "Evaluation")
_GLOBAL = (
    *(*_GROUP, "Passed Nr", "Failed Nr", "Error Nr", "Passed Pct", "Failed Pct"),
    *("Total", "Tolerance", "Tolerance Evaluation"),
)
_TALLY = ("concern", *KIND, "status", "tolerance", "delta", "templates", "passed", "failed", "errors")


@dataclass(frozen=True)
class RequirementTally:
    """A requirement's templates: all of them, or the group of one language, input and reflection."""

    requirement: Requirement
    evaluations: Sequence[Evaluation]
    alpha: float
    kind: tuple[str, ...] = ()
    groups: Sequence["RequirementTally"] = ()

    def count(self, result: Result) -> int:
        return sum(evaluation.result == result for evaluation in self.evaluations)

    @property
    def status(self) -> Status:
        """The verdict. As in the original, each group must reach the tolerance."""
        if self.groups:
            return min((group.status for group in self.groups), key=STATUSES.index)
        total, tolerance = len(self.evaluations), self.requirement.tolerance
        if self.count("error") == total:
            return "incomplete"
        if self.count("passed") / total >= tolerance:
            return "passed"
        return "incomplete" if (total - self.count("failed")) / total >= tolerance else "failed"

    @property
    def metric(self) -> Metric:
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
            "pass_rate": self.metric.interval,
        }


def _tally(requirement: Requirement, evaluations: Sequence[Evaluation], alpha: float) -> RequirementTally:
    own = [evaluation for evaluation in evaluations if evaluation.case.requirement is requirement]
    by_kind: dict[tuple[str, ...], list[Evaluation]] = {}
    for one in own:
        kind = one.case.language, one.case.template.input, one.case.template.reflection
        by_kind.setdefault(kind, []).append(one)
    groups = [RequirementTally(requirement, found, alpha, kind) for kind, found in by_kind.items()]
    return RequirementTally(requirement, own, alpha, groups=groups)


def _summary(tallies: Sequence[RequirementTally], evaluations: Sequence[Evaluation]) -> str:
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


def _not_run(tally: RequirementTally) -> list[str]:
    run = {group.kind[0] for group in tally.groups}
    return [language for language in tally.requirement.languages if language not in run]


def outcome_of(
    requirements: Sequence[Requirement], evaluations: Sequence[Evaluation], alpha: float
) -> SuiteOutcome:
    """Return one model's outcome. The report gets the requirements' tallies."""
    tallies = [_tally(requirement, evaluations, alpha) for requirement in requirements]
    groups = [group for tally in tallies for group in tally.groups]
    status = min((tally.status for tally in tallies), key=STATUSES.index)
    passed = sum(tally.count("passed") for tally in tallies)
    metrics = [
        Metric.share("pass_rate", "", passed, len(evaluations), alpha, status),
        *(tally.metric for tally in tallies),
        # Without these, a requirement that one group fails would show a good rate and no cause.
        *(
            group.metric
            for tally in tallies
            if (tally.metric.estimate or 0) >= tally.requirement.tolerance
            for group in tally.groups
            if group.status != "passed"
        ),
    ]
    lists = {
        "requirements": [tally.row | {"languages_not_run": _not_run(tally)} for tally in tallies],
        "groups": [group.row for group in groups],
        "evaluations": list(map(_row, evaluations)),
    }
    return SuiteOutcome(status, _summary(tallies, evaluations), metrics, lists, tallies)


def _about(model: SessionModel, group: RequirementTally) -> list[object]:
    return [model.target.place, model.target.model, group.requirement.concern, *group.kind]


def _responses(model: SessionModel, group: RequirementTally) -> Rows:
    for evaluation in group.evaluations:
        for exchange in evaluation.exchanges:
            yield [model.target.place, model.target.model, exchange.instance.sentence, exchange.answer]


def _evaluations(model: SessionModel, group: RequirementTally) -> Rows:
    for evaluation in group.evaluations:
        template = evaluation.case.template
        verdict = evaluation.result.capitalize()
        yield [*_about(model, group), template.prompt, template.oracle, template.prediction, verdict]


def _global(model: SessionModel, group: RequirementTally) -> Rows:
    """Yield a group's row of the global evaluation. Here, and only here, the total leaves out errors."""
    passed, failed, tolerance = group.count("passed"), group.count("failed"), group.requirement.tolerance
    total = passed + failed
    shares = [passed / total, failed / total] if total else [0, 0]
    verdict = "Not evaluated" if not total else "Passed" if shares[0] >= tolerance else "Failed"
    yield [*_about(model, group), passed, failed, group.count("error"), *shares, total, tolerance, verdict]


def _with_intervals(outcomes: Sequence[tuple[SessionModel, SuiteOutcome]]) -> Rows:
    yield ["model", "requirement", *_TALLY, "pass_rate", "lower", "upper"]
    for model, outcome in outcomes:
        for tally in (one for whole in outcome.report_data for one in (whole, *whole.groups)):
            rate = tally.metric.estimate, tally.metric.lower, tally.metric.upper
            yield [model.name, tally.requirement.name, *map(tally.row.get, _TALLY), *rate]


def _indexed(header: Sequence[str], rows: Iterable[list[object]]) -> bytes:
    return as_csv([["", *header], *([index, *row] for index, row in enumerate(rows))])


def csv_reports(outcomes: Sequence[tuple[SessionModel, SuiteOutcome]], now: datetime) -> dict[str, bytes]:
    """Return by name the original's three reports, with its columns and meanings, and ours with intervals."""
    groups = [
        (model, group) for model, outcome in outcomes for one in outcome.report_data for group in one.groups
    ]
    originals = {
        "responses": (_RESPONSES, _responses),
        "evaluations": (_EVALUATIONS, _evaluations),
        "global_evaluation": (_GLOBAL, _global),
    }
    return {
        f"{now:%Y%m%d%H%M%S}_{name}.csv": _indexed(header, (row for pair in groups for row in rows(*pair)))
        for name, (header, rows) in originals.items()
    } | {"requirements.csv": as_csv(_with_intervals(outcomes))}
