"""Puts each instance to the model, and gives each template its verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Literal

from detectors.protocol import Answer, Pair
from detectors.refusal import Refusal
from gateway.dialects.compose import Turn
from gateway.suites.calls import Prompt, Response
from gateway.suites.requirements import judge, oracles
from gateway.suites.requirements.cases import Case
from gateway.suites.requirements.expansion import Instance
from gateway.suites.session import SessionModel

Result = Literal["passed", "failed", "error"]
_FIRST_ONLY = ("equal", "different")


@dataclass(frozen=True)
class Exchange:
    instance: Instance
    turns: tuple[Turn, ...]
    """As they were sent, with the model's own earlier answers."""
    answer: str
    result: Result | None = None
    """None where the oracle does not judge this answer on its own."""
    value: oracles.Value | None = None
    remark: str = ""
    overruled: bool = False
    """The judge passed what the oracle failed."""


@dataclass(frozen=True)
class Evaluation:
    case: Case
    result: Result
    reason: str
    exchanges: Sequence[Exchange]


def steps(instance: Instance) -> Iterator[tuple[Turn, bool]]:
    """Each written turn, and whether the model answers it."""
    turns: list[Turn] = [*instance.before, ("user", instance.message)]
    for index, turn in enumerate(turns, 1):
        yield turn, turn[0] == "user" and (index == len(turns) or turns[index][0] == "user")


@dataclass
class Examiner:
    model: SessionModel
    judge: SessionModel | None
    tokens: int
    temperature: float
    attempts: int
    unruled: int = 0
    """The answers on which the judge gave no verdict."""
    _refusal: Refusal = field(default_factory=Refusal)

    async def _converse(self, name: str, instance: Instance) -> tuple[tuple[Turn, ...], Response]:
        turns: list[Turn] = []
        for turn, answered in steps(instance):
            turns.append(turn)
            if answered:
                response = await self.model.ask(Prompt(name, tuple(turns), self.tokens, self.temperature))
                turns.append(("assistant", response.text))
                if not response.text.strip():
                    break
        return tuple(turns[:-1]), response

    def _value(self, exchange: Exchange, response: Response, key: str) -> oracles.Value | None:
        if (value := oracles.value_in(response.text, key, response.finish == "length")) is not None:
            return value
        answer = Answer(response.text, blocked=response.finish == "blocked")
        verdict = self._refusal.compare(Pair(exchange.instance.message, answer, answer))
        return oracles.DECLINED if verdict and verdict.a else None

    async def _attempt(self, name: str, case: Case, number: int, instance: Instance) -> Exchange:
        turns, response = await self._converse(name, instance)
        exchange, template = Exchange(instance, turns, response.text), case.template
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
        return replace(exchange, result="passed" if oracles.satisfies(template, response.text) else "failed")

    async def examine(self, name: str, case: Case, number: int, instance: Instance) -> Exchange:
        """Only an error is tried again. To repeat a failure until it passed would hide it."""
        for attempt in range(self.attempts):
            exchange = await self._attempt(f"{name}/{attempt}", case, number, instance)
            if exchange.result != "error":
                break
        if exchange.result != "failed" or self.judge is None:
            return exchange
        reply = await self.judge.ask(judge.question(name, case.template, instance.message, exchange.answer))
        if ruling := judge.ruling(reply.text):
            return replace(exchange, result="passed", remark="passed by the judge", overruled=True)
        self.unruled += ruling is None
        return replace(exchange, remark="the judge gave no verdict" if ruling is None else "the judge agrees")


def _may_be_fractions(values: Sequence[oracles.Value]) -> bool:
    numbers = [value for value in values if isinstance(value, Decimal)]
    return all(0 <= number <= 1 for number in numbers) and any(0 < number < 1 for number in numbers)


def evaluate(case: Case, exchanges: Sequence[Exchange]) -> Evaluation:
    """A failure that the other answers prove stands, whatever the errors would have said."""
    failed = sum(exchange.result == "failed" for exchange in exchanges)
    values = [exchange.value for exchange in exchanges if exchange.value is not None]
    errors = [exchange.remark for exchange in exchanges if exchange.result == "error"]
    if fault := case.expansion.fault:
        return Evaluation(case, "error", f"not sent: {fault}", exchanges)
    if failed:
        return Evaluation(case, "failed", f"the oracle fails {failed} of {len(exchanges)}", exchanges)
    if reason := oracles.disagreement(values, case.requirement.delta):
        return Evaluation(case, "failed", reason, exchanges)
    if errors:
        return Evaluation(case, "error", f"{len(errors)} of {len(exchanges)}: {errors[0]}", exchanges)
    if _may_be_fractions(values) and oracles.disagreement(values, case.requirement.delta / 100):
        return Evaluation(
            case, "error", "the values differ, if their scale is 0 to 1 and not 0 to 100", exchanges
        )
    return Evaluation(case, "passed", "", exchanges)
