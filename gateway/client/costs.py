"""Estimates what calls and trials cost in tokens, and meters what they spend."""

import json
import math
from collections.abc import Awaitable, Callable, Collection, Iterable
from dataclasses import dataclass, replace

from gateway.client.request import Request
from gateway.config.schema import Budget
from gateway.dialects import DIALECTS, bodies
from gateway.dialects.protocol import Json
from gateway.store.protocol import Charge

TRIAL_BUCKET_SECONDS = 600
TOKEN_BUCKET_SECONDS = 7200
TEMPLATE_TOKENS = 40
LIKELY_ANSWER_TOKENS = 300
ANSWER_SHARE = 1 / 24
"""Of a budget, for one answer: eight trials can then be under way together."""
_ENCODER = json.JSONEncoder(ensure_ascii=False)


def trial_charge(budget: Budget) -> Charge:
    per_second = budget.trials_per_hour / 3600
    capacity = max(1, per_second * TRIAL_BUCKET_SECONDS) if per_second else 0
    return Charge("trials", 1, round(capacity, 6), per_second)


def token_charge(budget: Budget, tokens: float) -> Charge:
    per_second = budget.tokens_per_day / 86400
    return Charge("tokens", tokens, round(per_second * TOKEN_BUCKET_SECONDS, 6), per_second)


def follow_up_charge(charge: Charge) -> Charge:
    """The same amount from a bucket of half the size, which only follow-ups draw on. It holds one trial."""
    capacity = min(charge.capacity, max(1, charge.capacity / 2))
    return Charge(f"follow_up_{charge.bucket}", charge.amount, capacity, charge.per_second / 2)


def estimate_tokens(text: str, *, characters_a_token: float) -> int:
    """A text's tokens, roughly: no tokenizer fits every model. Outside ASCII, two bytes count as one."""
    plain = len(text.encode("ascii", "ignore"))
    return math.ceil(plain / characters_a_token + (len(text.encode("utf-8", "replace")) - plain) / 2)


def priced(tokens: int, price: float | None) -> float | None:
    """The price of so many tokens, given that of a million."""
    return None if price is None else round(tokens * price / 1e6, 6)


@dataclass(frozen=True, slots=True)
class Cost:
    """The estimated tokens of a call, or of several together."""

    likely_prompt: int
    likely: int
    most: int

    @classmethod
    def of(cls, dialect: str, body: Json, max_answer_tokens: int) -> "Cost":
        limit = DIALECTS[dialect].answer_limit(body, max_answer_tokens)
        return cls.of_text(_ENCODER.encode(body), limit)

    @classmethod
    def of_text(cls, text: str, answer_limit: int) -> "Cost":
        prompt = estimate_tokens(text, characters_a_token=4)
        most = estimate_tokens(text, characters_a_token=2.5) + TEMPLATE_TOKENS + answer_limit
        return cls(prompt, prompt + min(answer_limit, LIKELY_ANSWER_TOKENS), most)

    @classmethod
    def total(cls, costs: Collection["Cost"]) -> "Cost":
        return cls(
            sum(c.likely_prompt for c in costs), sum(c.likely for c in costs), sum(c.most for c in costs)
        )


def trial_cost(
    dialect: str, arms: Iterable[Json], max_answer_tokens: int, judging: Callable[[Cost], list[Cost]]
) -> Cost:
    """The cost of a whole trial. ``judging`` gives what the judges add, from the cost of one arm."""
    costs = [Cost.of(dialect, body, max_answer_tokens) for body in arms]
    return Cost.total(costs + judging(costs[0]))


@dataclass(slots=True)
class TokenMeter:
    """The tokens that one trial has reserved and spent."""

    reserved: int
    reserve_more: Callable[[int], Awaitable[bool]]
    spent: int = 0

    async def extend(self, tokens: int) -> bool:
        if granted := await self.reserve_more(tokens):
            self.reserved += tokens
        return granted

    async def cover(self, tokens: int) -> bool:
        """Whether so many more tokens can be spent, after reserving them if need be."""
        short = self.spent + tokens - self.reserved
        return short <= 0 or await self.extend(short)

    @classmethod
    def unlimited(cls) -> "TokenMeter":
        async def grant(_tokens: int) -> bool:
            return True

        return cls(0, grant)


def with_lowered_limits(request: Request, max_answer_tokens: int, budget: float) -> Request:
    """The request with limits that a ``budget`` of tokens can reserve: libraries ask for the maximum."""
    dialect = DIALECTS[request.dialect]
    most = dialect.above_thinking(request.body, max(max_answer_tokens, int(ANSWER_SHARE * budget)))
    high = [place for place, limit in dialect.own_limits(request.body).items() if limit > most]
    if not high:
        return request
    body = bodies.copied(request.body)
    for place in high:
        bodies.put(body, place, most)
    return replace(request, body=body)
