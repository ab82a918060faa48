"""One run of one suite over some models, and the documents that tell of it."""

import hashlib
import math
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from gateway import __version__
from gateway.client.costs import priced
from gateway.config.errors import dotted, suggestion
from gateway.config.schema import Section
from gateway.ledger.reasons import remedy
from gateway.ledger.records import MAX_LABEL, fingerprint, iso
from gateway.reports.rendering import environment
from gateway.reports.wording import plural
from gateway.runs.token_budget import estimate_document
from gateway.stats.suites import STATUSES
from gateway.suites.session import NOT_SENT, Session, SessionModel
from gateway.suites.suite import BadSuiteSetting, Metric, Suite, SuiteContext, SuiteOutcome, SuitePlan
from gateway.suites.targets import Target

FORMAT = 1
MAX_RECORDED_FIGURES = 200
Results = Sequence[tuple[SessionModel, SuiteOutcome]]


def _build(name: str, given: Mapping[str, Any], context: SuiteContext) -> tuple[Suite, Section]:
    """The suite and its settings in full. The suite ``judge`` is the class ``judge.suite.JudgeSuite``."""
    suite_class = getattr(import_module(f"{__package__}.{name}.suite"), f"{name.title()}Suite")
    try:
        settings: Section = suite_class.settings_model.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        key, message = dotted(first["loc"][:1]), first["msg"].removeprefix("Value error, ")
        if first["type"] == "extra_forbidden":
            known = suite_class.settings_model.model_fields
            raise BadSuiteSetting(key, f"unknown key. {suggestion(key, known)}") from None
        raise BadSuiteSetting(key, f"{message.replace('Input should', 'must').rstrip('.')}.") from None
    return suite_class(settings, context), settings


def _finite(figure: Metric) -> dict[str, Any]:
    return {
        key: None if isinstance(value, float) and not math.isfinite(value) else value
        for key, value in figure._asdict().items()
    }


def _label(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text[:MAX_LABEL])


def _usage(model: SessionModel) -> dict[str, Any]:
    return {
        "model": model.name,
        "upstream": model.target.place,
        "model_versions": sorted(model.versions)[:10],
        "calls": model.calls,
        "resumed": model.resumed,
        "tokens": model.tokens,
        "errors": dict(sorted(model.failures.items())),
    }


class SuiteRun:
    """A suite with its settings. Making one raises ``BadSuiteSetting``, ``BadFile`` and ``ConfigError``."""

    def __init__(self, name: str, given: Mapping[str, Any], context: SuiteContext) -> None:
        self.name, self.context = name, context
        self.suite, settings = _build(name, given, context)
        self.settings = settings.model_dump(mode="json")

    async def run(self, session: Session, targets: Sequence[Target]) -> "FinishedRun":
        """Tests each model in turn. Raises ``UpstreamUnusable``, ``BudgetSpent`` and what making one does."""
        started, results = time.time(), []
        session.models = [SessionModel(target, session) for target in targets]
        for model in session.models:
            results.append((model, await self.suite.run(session, model)))
            model.backend.release()
            for used in (model, *session.helpers.values()):
                used.check_was_accepted()
        return FinishedRun(self, self.suite.plan(targets), session, results, started)

    def planned(self, plan: SuitePlan, models: int, price: float | None) -> dict[str, Any]:
        """The JSON document of a dry run, and the start of a real one's."""
        calls, likely, most = (models * n for n in (plan.calls, plan.likely_tokens, plan.most_tokens))
        return {
            "format": FORMAT,
            "suite": self.name,
            "evengate": __version__,
            "seed": self.context.seed,
            "confidence": self.context.loaded.config.certificate.confidence,
            "settings": self.settings,
            **plan.counts,
            "estimate": estimate_document(calls, likely, most, price),
            "notes": list(self.suite.notes),
        }

    def settings_hash(self) -> str:
        """A hash of the settings, and of the files that they name."""

        def content(value: object) -> object:
            if isinstance(value, list):
                # An item may be LABEL=FILE.
                return [[content(item), content(str(item).partition("=")[2])] for item in value]
            try:
                path = self.context.path(value) if isinstance(value, str) and value else None
                # HolisticBias keeps each version in a folder of its own.
                files = [] if path is None else [path, *sorted([*path.glob("*"), *path.glob("*/*.json")])]
                return [_sha256(file) for file in files if file.is_file()] or value
            except (OSError, ValueError, RuntimeError):
                return value

        return fingerprint({key: content(value) for key, value in self.settings.items()})


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@dataclass(frozen=True)
class FinishedRun:
    """The outcomes of a run, which it gives as JSON, as ledger records and as a report."""

    suite_run: SuiteRun
    plan: SuitePlan
    session: Session
    results: Results
    started: float

    @property
    def status(self) -> str:
        return min((outcome.status for _, outcome in self.results), key=STATUSES.index)

    @property
    def ranked(self) -> Results:
        """The results, best first. A model with no figure, or with errors in place of a verdict, is last."""
        sign = 1 if self.suite_run.suite.lower_is_better else -1

        def rank(result: tuple[SessionModel, SuiteOutcome]) -> tuple[bool, float]:
            figures = result[1].figures
            value = figures[0].estimate if figures else None
            return value is None or result[1].status == "incomplete", sign * (value or 0)

        return sorted(self.results, key=rank)

    @property
    def _all_models(self) -> list[SessionModel]:
        return [*self.session.models, *self.session.helpers.values()]

    def error_lines(self) -> list[str]:
        return [
            f"{model.name}: {plural(model.failures.total(), 'call')} failed: "
            + ", ".join(f"{code} {count:,}" for code, count in model.failures.most_common())
            + f". {remedy(min(model.failures, key=lambda code: (code == NOT_SENT, -model.failures[code])))}"
            for model in self._all_models
            if model.failures
        ]

    def document(self, price: float | None = None) -> dict[str, Any]:
        document = self.suite_run.planned(self.plan, len(self.results), price)
        tokens = sum(model.tokens for model in self._all_models)
        document |= {
            "notes": [*document["notes"], *self.session.notes],
            "started": iso(int(self.started * 1000)),
            "status": self.status,
            "errors": sum(model.failures.total() for model in self._all_models),
            "cost": {
                "calls": sum(model.calls for model in self._all_models),
                "tokens": tokens,
                "price": priced(tokens, price),
            },
            "leaderboard": [
                {
                    **_usage(model),
                    "status": outcome.status,
                    "summary": outcome.summary,
                    "figures": [_finite(figure) for figure in outcome.figures],
                }
                for model, outcome in self.ranked
            ],
            "helpers": [_usage(model) for model in self.session.helpers.values()],
        }
        for model, outcome in self.results:
            for key, rows in outcome.lists.items():
                document.setdefault(key, []).extend({"model": model.name, **row} for row in rows)
        return document

    def records(self, name: str, fresh_seconds: float | None = None) -> list[dict[str, Any]]:
        """The data of a ``suite`` record for each model."""
        shared = {
            "name": name,
            "suite": self.suite_run.name,
            "fresh_seconds": fresh_seconds,
            "evengate": __version__,
            "seed": self.suite_run.context.seed,
            "confidence": self.suite_run.context.loaded.config.certificate.confidence,
            "settings_hash": self.suite_run.settings_hash(),
        }
        return [
            {
                **shared,
                **_usage(model),
                "status": outcome.status,
                "figures": [
                    _finite(figure._replace(subject=_label(figure.subject)))
                    for figure in outcome.figures[:MAX_RECORDED_FIGURES]
                ],
            }
            for model, outcome in self.results
        ]

    def report(self) -> bytes:
        templates = environment(__package__)
        own = files(f"{__package__}.{self.suite_run.name}") / "report.html"
        part = templates.from_string(own.read_text(encoding="utf-8")).module
        page = templates.get_template("page.html")
        suite, document = self.suite_run.suite, self.document()
        return page.render(run=self, suite=suite, part=part, document=document).encode()
