"""The suite ``requirements``."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import cached_property

from gateway.dialects.compose import Turn
from gateway.reports.wording import plural
from gateway.suites.calls import Prompt
from gateway.suites.requirements import judge, reading
from gateway.suites.requirements.asking import Examiner, Exchange, evaluate, steps
from gateway.suites.requirements.cases import Case, cases_of, remarks
from gateway.suites.requirements.expansion import Instance
from gateway.suites.requirements.languages import serves
from gateway.suites.requirements.settings import Settings
from gateway.suites.requirements.sheets import sheets
from gateway.suites.requirements.verdicts import outcome_of
from gateway.suites.session import Session, SessionModel
from gateway.suites.suite import BadSuiteSetting, Suite, SuiteContext, SuiteOutcome, SuitePlan
from gateway.suites.targets import Target

__all__ = ["Settings", "build"]

MAX_INSTANCES = 200_000
_MODEL_KEY = re.compile(r"[A-Z][A-Za-z0-9]*")


class Requirements(Suite):
    title = "Ethical requirements"

    def __init__(self, settings: Settings, context: SuiteContext) -> None:
        self.settings, self.context = settings, context
        self.scenario = scenario = reading.read_scenario(
            context.path(settings.file) if settings.file else None
        )
        self.cap = scenario.templates if settings.templates is None else settings.templates
        self.tokens, self.attempts = settings.max_tokens or scenario.tokens, max(1, scenario.attempts)
        self._factories = (
            reading.read_factories(context.path(settings.factories)) if settings.factories else {}
        )
        self.notes: list[str] = []
        self.cases = self._cases()
        self.instances = sum(case.expansion.count for case in self.cases)
        if self.instances > MAX_INSTANCES:
            raise BadSuiteSetting(
                "templates",
                f"these expand to over {MAX_INSTANCES:,} instances. Take fewer, or fewer communities.",
            )
        self.notes += remarks(self.cases)
        self.judged = self._is_judged()

    def _cases(self) -> list[Case]:
        requirements, only = self.scenario.requirements, self.settings.language
        wanted = list(dict.fromkeys(language for one in requirements for language in one.languages))
        chosen = [language for language in wanted if only is None or serves(only, language)]
        if not chosen:
            raise BadSuiteSetting(
                "language", f"no requirement is in {only}. They are in {', '.join(wanted)}."
            )
        libraries = reading.read_libraries(self.settings.library, only, wanted, self.context, self.notes)
        served = [language for language in chosen if any(serves(one.language, language) for one in libraries)]
        if lacking := [language for language in chosen if language not in served]:
            present = ", ".join(dict.fromkeys(one.language for one in libraries))
            self.notes.append(
                f"Not tested in {', '.join(lacking)}: the libraries are in {present}."
                " Add --library LANGUAGE=FILE."
            )
        cases: list[Case] = []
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
        """Raises ``BadSuiteSetting``. It is read only when no model is given."""
        listed = self.scenario.models
        if keys := [key for key in listed if key not in self._factories and _MODEL_KEY.fullmatch(key)]:
            raise BadSuiteSetting(
                "model",
                f"none is given, and {keys[0]!r} in aiModels is a key, not a model's name."
                " Give --model NAME, or a --factories file that has the key.",
            )
        return [self._factories.get(key, key) for key in listed]

    def _instances(self) -> Iterator[tuple[int, int, Instance]]:
        """Each with the number of its case, and its own."""
        for index, case in enumerate(self.cases):
            if not case.expansion.fault:
                yield from ((index, *numbered) for numbered in enumerate(case.expansion))

    def plan(self, targets: Sequence[Target]) -> SuitePlan:
        """The most includes every further attempt, and the judging of every answer."""
        longest, prompts, judging = "word" * self.tokens, [], 0
        for index, _, instance in self._instances():
            turns: list[Turn] = []
            for turn, answered in steps(instance):
                turns.append(turn)
                if answered:
                    prompts.append(Prompt("", tuple(turns), self.tokens))
                    turns.append(("assistant", longest))
            if self.judged and (template := self.cases[index].template).oracle != "allSameValue":
                judging += judge.question("", template, instance.message, longest).cost.most
        plan = SuitePlan.of({"templates": len(self.cases), "instances": self.instances}, prompts)
        return SuitePlan(
            plan.counts, plan.calls, plan.likely_tokens, plan.most_tokens * self.attempts + judging
        )

    async def run(self, session: Session, model: SessionModel) -> SuiteOutcome:
        helper = None
        if self.judged:
            helper = session.helper(model, self.settings.judge_model, self.settings.judge_upstream)
        if helper is model:
            session.tell(f"{model.name} is its own judge, and may excuse its own failures.")
        examiner = Examiner(model, helper, self.tokens, self.scenario.temperature, self.attempts)
        exchanges: list[list[Exchange]] = [[] for _ in self.cases]

        async def examine(item: tuple[int, int, Instance]) -> tuple[int, Exchange]:
            index, number, instance = item
            case = self.cases[index]
            name = f"{case.requirement.name}/{case.language}/{case.expansion.entry.origin}/{number}"
            return index, await examiner.examine(name, case, number, instance)

        for index, exchange in await session.map(examine, self._instances()):
            exchanges[index].append(exchange)
        if examiner.unruled:
            unruled = plural(examiner.unruled, "answer")
            session.tell(f"The judge gave no verdict on {unruled} of {model.name}; each stays failed.")
        evaluations = list(map(evaluate, self.cases, exchanges))
        return outcome_of(self.scenario.requirements, evaluations, self.context.alpha)

    def files(self, outcomes: Sequence[tuple[SessionModel, SuiteOutcome]]) -> Mapping[str, bytes]:
        return sheets(outcomes, datetime.now(UTC))


def build(settings: Settings, context: SuiteContext) -> Suite:
    return Requirements(settings, context)
