"""What a trial may cost, and the limits that it must fit."""

import json
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from gateway.client.answer_limits import limit_of
from gateway.config.schema import Budget
from gateway.dialects.protocol import Json
from gateway.store.protocol import Charge

TRIAL_BUCKET_SECONDS = 600
TOKEN_BUCKET_SECONDS = 7200
TEMPLATE_TOKENS = 40
LIKELY_ANSWER_TOKENS = 300


def trial_charge(budget: Budget) -> Charge:
    per_second = budget.trials_per_hour / 3600
    capacity = max(1, per_second * TRIAL_BUCKET_SECONDS) if per_second else 0
    return Charge("trials", 1, round(capacity, 6), per_second)


def token_charge(budget: Budget, tokens: float) -> Charge:
    per_second = budget.tokens_per_day / 86400
    return Charge("tokens", tokens, round(per_second * TOKEN_BUCKET_SECONDS, 6), per_second)


def estimate_tokens(text: str, *, characters_a_token: float) -> int:
    """No tokenizer fits every model. Outside ASCII, a token for each two bytes is on the safe side."""
    plain = len(text.encode("ascii", "ignore"))
    return math.ceil(plain / characters_a_token + (len(text.encode("utf-8", "replace")) - plain) / 2)


def priced(tokens: int, price: float | None) -> float | None:
    """``price`` is that of a million."""
    return None if price is None else round(tokens * price / 1e6, 6)


@dataclass(frozen=True, slots=True)
class Cost:
    """One call's tokens."""

    likely_prompt: int
    likely: int
    most: int

    @classmethod
    def of(cls, dialect: str, body: Json, max_answer_tokens: int) -> "Cost":
        text = json.dumps(body, ensure_ascii=False)
        answer = limit_of(dialect, body, max_answer_tokens)
        prompt = estimate_tokens(text, characters_a_token=4)
        most = estimate_tokens(text, characters_a_token=2.5) + TEMPLATE_TOKENS + answer
        return cls(prompt, prompt + min(answer, LIKELY_ANSWER_TOKENS), most)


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
        """Make sure that so many more can be spent."""
        short = self.spent + tokens - self.reserved
        return short <= 0 or await self.extend(short)

    @classmethod
    def unlimited(cls) -> "TokenMeter":
        async def grant(_tokens: int) -> bool:
            return True

        return cls(0, grant)
