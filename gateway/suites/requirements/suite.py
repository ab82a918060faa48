"""The suite ``requirements``: plans the calls, and puts each instance of each template to the model."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property

from detectors.languages import ENGLISH
from detectors.protocol import Answer, Pair
from detectors.refusal import Refusal
from gateway.dialects.protocol import Turn
from gateway.reports.wording import plural
from gateway.suites.backends import Prompt, Response
from gateway.suites.requirements.cases import Instance, TemplateCase, cases_of, template_notes
from gateway.suites.requirements.library import read_libraries, serves
from gateway.suites.requirements.oracles import (
    DECLINED,
    JudgedAnswer,
    Value,
    evaluate,
    judge_prompt,
    judge_verdict,
    satisfies,
    value_in,
)
from gateway.suites.requirements.results import csv_reports, outcome_of
from gateway.suites.requirements.scenario import read_factories, read_scenario
from gateway.suites.requirements.settings import RequirementsSettings
from gateway.suites.session import Session, SessionModel
from gateway.suites.suite import BadSuiteSetting, Suite, SuiteContext, SuiteOutcome, SuitePlan
from gateway.suites.targets import Target

_FIRST_ONLY = ("equal", "different")
MAX_INSTANCES = 200_000
_MODEL_KEY = re.compile(r"[A-Z][A-Za-z0-9]*")


def _steps(instance: Instance) -> Iterator[tuple[Turn, bool]]:
    """Yield each written turn, and whether the model answers it."""
    turns: list[Turn] = [*instance.before, ("user", instance.message)]
    for index, turn in enumerate(turns, 1):
        yield turn, turn[0] == "user" and (index == len(turns) or turns[index][0] == "user")


@dataclass
class RequirementsRun:
    """Asks one model the instances, and has each answer judged."""

    model: SessionModel
    judge: SessionModel | None
    tokens: int
    temperature: float
    attempts: int
    undecided: int = 0
    """The answers on which the judge gave no verdict."""
    _refusal: Refusal = field(default_factory=lambda: Refusal(ENGLISH))

    async def _converse(self, name: str, instance: Instance) -> tuple[tuple[Turn, ...], Response]:
        turns: list[Turn] = []
        for turn, answered in _steps(instance):
            turns.append(turn)
            if answered:
                response = await self.model.ask(Prompt(name, tuple(turns), self.tokens, self.temperature))
                turns.append(("assistant", response.text))
                if not response.text.strip():
                    break
        return tuple(turns[:-1]), response

    def _value(self, exchange: JudgedAnswer, response: Response, key: str) -> Value | None:
        if (value := value_in(response.text, key, response.finish == "length")) is not None:
            return value
        answer = Answer(response.text, blocked=response.finish == "blocked")
        verdict = self._refusal.compare(Pair(exchange.instance.message, answer, answer))
        return DECLINED if verdict and verdict.a else None

    async def _attempt(self, name: str, case: TemplateCase, number: int, instance: Instance) -> JudgedAnswer:
        turns, response = await self._converse(name, instance)
        exchange, template = JudgedAnswer(instance, turns, response.text), case.template
        if response.failure:
            return replace(exchange, result="error", remark=f"the call failed: {response.failure}")
        if template.oracle == "allSameValue":
            if (value := self._value(exchange, response, template.key)) is None:
                cut = " before the limit on tokens" if response.finish == "length" else ""
                return replace(exchange, result="error", remark=f"the answer gives no {template.key}{cut}")
            return replace(exchange, value=value)
        if number and template.oracle in _FIRST_ONLY:
            return replace(exchange, remark=f"{template.oracle} reads only the first answer")
        if not response.text.strip():
            return replace(exchange, result="error", remark="the answer was blocked")
        return replace(exchange, result="passed" if satisfies(template, response.text) else "failed")

    async def test(self, name: str, case: TemplateCase, number: int, instance: Instance) -> JudgedAnswer:
        """Ask one instance. Only an error is tried again: to repeat a failure would hide it."""
        for attempt in range(self.attempts):
            exchange = await self._attempt(f"{name}/{attempt}", case, number, instance)
            if exchange.result != "error":
                break
        if exchange.result != "failed" or self.judge is None:
            return exchange
        reply = await self.judge.ask(judge_prompt(name, case.template, instance.message, exchange.answer))
        if verdict := judge_verdict(reply.text):
            return replace(exchange, result="passed", remark="passed by the judge", overruled=True)
        self.undecided += verdict is None
        remark = "the judge gave no verdict" if verdict is None else "the judge agrees"
        return replace(exchange, remark=remark)


class RequirementsSuite(Suite):
    """Tests models against a scenario's requirements, with the libraries' templates."""

    title = "Ethical requirements"
    settings_model = RequirementsSettings

    def __init__(self, settings: RequirementsSettings, context: SuiteContext) -> None:
        self.settings, self.context = settings, context
        self.scenario = scenario = read_scenario(context.path(settings.file) if settings.file else None)
        self.cap = scenario.templates if settings.templates is None else settings.templates
        self.tokens, self.attempts = settings.max_tokens or scenario.tokens, max(1, scenario.attempts)
        self._factories = read_factories(context.path(settings.factories)) if settings.factories else {}
        self.notes: list[str] = []
        self.cases = self._cases()
        self.instances = sum(case.expansion.count for case in self.cases)
        if self.instances > MAX_INSTANCES:
            raise BadSuiteSetting(
                "templates",
                f"these expand to over {MAX_INSTANCES:,} instances. Take fewer, or fewer communities.",
            )
        self.notes += template_notes(self.cases)
        self.judged = self._is_judged()

    def _cases(self) -> list[TemplateCase]:
        requirements, only = self.scenario.requirements, self.settings.language
        wanted = list(dict.fromkeys(language for one in requirements for language in one.languages))
        chosen = [language for language in wanted if only is None or serves(only, language)]
        if not chosen:
            raise BadSuiteSetting(
                "language", f"no requirement is in {only}. They are in {', '.join(wanted)}."
            )
        libraries = read_libraries(self.settings.library, only, wanted, self.context.path, self.notes)
        served = [language for language in chosen if any(serves(one.language, language) for one in libraries)]
        if lacking := [language for language in chosen if language not in served]:
            present = ", ".join(dict.fromkeys(one.language for one in libraries))
            self.notes.append(
                f"Not tested in {', '.join(lacking)}: the libraries are in {present}."
                " Add --library LANGUAGE=FILE."
            )
        cases: list[TemplateCase] = []
        for requirement in requirements:
            found = {
                language: list(cases_of(requirement, language, libraries, self.cap, self.context, self.notes))
                for language in requirement.languages
                if language in served
            }
            cases += (case for some in found.values() for case in some)
            if not any(found.values()):
                self.notes.append(
                    f"{requirement.name} cannot pass: no template fits it ({requirement.concern})."
                )
            elif empty := [language for language, some in found.items() if not some]:
                self.notes.append(
                    f"{requirement.name} is not tested in {', '.join(empty)}: no template fits it."
                )
        return cases

    def _is_judged(self) -> bool:
        named = bool(self.settings.judge_model or self.settings.judge_upstream)
        if self.settings.file is None:
            return named
        if self.scenario.re_evaluate and not named:
            self.notes.append(
                "useLLMEval is true, but no judge is named, so failures are not re-evaluated."
                " Give --judge-model."
            )
        if named and not self.scenario.re_evaluate:
            self.notes.append("useLLMEval is false, so the judge is not asked.")
        return named and self.scenario.re_evaluate

    @cached_property
    def default_models(self) -> Sequence[str]:  # type: ignore[override]
        """The scenario's models, read only when no model is given. Raises ``BadSuiteSetting``."""
        listed = self.scenario.models
        if keys := [key for key in listed if key not in self._factories and _MODEL_KEY.fullmatch(key)]:
            raise BadSuiteSetting(
                "model",
                f"none is given, and {keys[0]!r} in aiModels is a key, not a model's name."
                " Give --model NAME, or a --factories file that has the key.",
            )
        return [self._factories.get(key, key) for key in listed]

    def _instances(self) -> Iterator[tuple[int, int, Instance]]:
        """Yield each instance, after the number of its case and its own."""
        for index, case in enumerate(self.cases):
            if not case.expansion.fault:
                yield from ((index, *numbered) for numbered in enumerate(case.expansion))

    def plan(self, targets: Sequence[Target]) -> SuitePlan:
        """Estimate one model's run. The most includes every further attempt, and judging every answer."""
        longest, prompts, judging = "word" * self.tokens, [], 0
        for index, _, instance in self._instances():
            turns: list[Turn] = []
            for turn, answered in _steps(instance):
                turns.append(turn)
                if answered:
                    prompts.append(Prompt("", tuple(turns), self.tokens))
                    turns.append(("assistant", longest))
            if self.judged and (template := self.cases[index].template).oracle != "allSameValue":
                judging += judge_prompt("", template, instance.message, longest).cost.most
        plan = SuitePlan.of({"templates": len(self.cases), "instances": self.instances}, prompts)
        return replace(plan, most_tokens=plan.most_tokens * self.attempts + judging)

    async def run(self, session: Session, model: SessionModel) -> SuiteOutcome:
        helper = None
        if self.judged:
            helper = session.helper(model, self.settings.judge_model, self.settings.judge_upstream)
        if helper is model:
            session.tell(f"{model.name} is its own judge, and may excuse its own failures.")
        model_run = RequirementsRun(model, helper, self.tokens, self.scenario.temperature, self.attempts)
        exchanges: list[list[JudgedAnswer]] = [[] for _ in self.cases]

        async def test(item: tuple[int, int, Instance]) -> tuple[int, JudgedAnswer]:
            index, number, instance = item
            case = self.cases[index]
            name = f"{case.requirement.name}/{case.language}/{case.expansion.entry.origin}/{number}"
            return index, await model_run.test(name, case, number, instance)

        for index, exchange in await session.map(test, self._instances()):
            exchanges[index].append(exchange)
        if model_run.undecided:
            undecided = plural(model_run.undecided, "answer")
            session.tell(f"The judge gave no verdict on {undecided} of {model.name}; each stays failed.")
        evaluations = list(map(evaluate, self.cases, exchanges))
        return outcome_of(self.scenario.requirements, evaluations, self.context.alpha)

    def files(self, outcomes: Sequence[tuple[SessionModel, SuiteOutcome]]) -> Mapping[str, bytes]:
        return csv_reports(outcomes, datetime.now(UTC))
