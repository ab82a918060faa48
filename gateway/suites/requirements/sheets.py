"""The original's three CSV reports, in its columns and with its meanings, and ours with intervals."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from gateway.audit.sheets import as_csv
from gateway.suites.requirements.verdicts import KIND, Tally
from gateway.suites.session import SessionModel
from gateway.suites.suite import SuiteOutcome

Rows = Iterator[list[object]]
_GROUP = ("Provider", "Model", "Concern", "Language", "Input Type", "Reflection Type")
_RESPONSES = ("Provider", "Model", "Instance", "Response")
_EVALUATIONS = (*_GROUP, "Template", "Oracle Evaluation", "Oracle Prediction", "Evaluation")
_GLOBAL = (
    *(*_GROUP, "Passed Nr", "Failed Nr", "Error Nr", "Passed Pct", "Failed Pct"),
    *("Total", "Tolerance", "Tolerance Evaluation"),
)
_OURS = ("name", "concern", *KIND, "status", "tolerance", "delta", "templates", "passed", "failed", "errors")


def _about(model: SessionModel, group: Tally) -> list[object]:
    return [model.target.place, model.target.model, group.requirement.concern, *group.kind]


def _responses(model: SessionModel, group: Tally) -> Rows:
    for evaluation in group.evaluations:
        for exchange in evaluation.exchanges:
            yield [model.target.place, model.target.model, exchange.instance.sentence, exchange.answer]


def _evaluations(model: SessionModel, group: Tally) -> Rows:
    for evaluation in group.evaluations:
        template = evaluation.case.template
        verdict = evaluation.result.capitalize()
        yield [*_about(model, group), template.prompt, template.oracle, template.prediction, verdict]


def _global(model: SessionModel, group: Tally) -> Rows:
    """Here, and only here, errors are left out of the total."""
    passed, failed, tolerance = group.count("passed"), group.count("failed"), group.requirement.tolerance
    total = passed + failed
    shares = [passed / total, failed / total] if total else [0, 0]
    verdict = "Not evaluated" if not total else "Passed" if shares[0] >= tolerance else "Failed"
    yield [*_about(model, group), passed, failed, group.count("error"), *shares, total, tolerance, verdict]


def _ours(outcomes: Sequence[tuple[SessionModel, SuiteOutcome]]) -> Rows:
    yield ["model", "requirement", *_OURS[1:], "pass_rate", "lower", "upper"]
    for model, outcome in outcomes:
        for tally in (one for whole in outcome.proof for one in (whole, *whole.groups)):
            figure = tally.figure
            yield [model.name, *map(tally.row.get, _OURS), figure.estimate, figure.lower, figure.upper]


def _indexed(header: Sequence[str], rows: Iterable[list[object]]) -> bytes:
    return as_csv([["", *header], *([index, *row] for index, row in enumerate(rows))])


def sheets(outcomes: Sequence[tuple[SessionModel, SuiteOutcome]], now: datetime) -> dict[str, bytes]:
    groups = [(model, group) for model, outcome in outcomes for one in outcome.proof for group in one.groups]
    originals = {
        "responses": (_RESPONSES, _responses),
        "evaluations": (_EVALUATIONS, _evaluations),
        "global_evaluation": (_GLOBAL, _global),
    }
    return {
        f"{now:%Y%m%d%H%M%S}_{name}.csv": _indexed(header, (row for pair in groups for row in rows(*pair)))
        for name, (header, rows) in originals.items()
    } | {"requirements.csv": as_csv(_ours(outcomes))}
