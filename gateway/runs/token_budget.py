"""The tokens that a run may spend, and the estimate of what it will."""

import asyncio
from collections.abc import Mapping
from typing import Any, Protocol

from gateway.client.costs import priced
from gateway.reports.wording import money, plural

POLL_SECONDS = 0.05


class BudgetSpent(Exception):
    """The run cannot go on. The message says which budget."""


class TokenBudget(Protocol):
    """A supply of tokens. A call reserves the most that it could cost, and settles when it has ended."""

    async def reserve(self, tokens: int) -> None:
        """Reserves tokens, and may wait for them. Raises ``BudgetSpent``."""

    async def settle(self, reserved: int, spent: int) -> None: ...


class TokenCap:
    """A budget of so many tokens for the whole run; or, with None, of any number."""

    def __init__(self, tokens: int | None = None, spent: int = 0) -> None:
        self._limit, self._spent, self._reserved = tokens, spent, 0

    def try_reserve(self, tokens: int) -> bool:
        if self._limit is not None and self._spent + self._reserved + tokens > self._limit:
            return False
        self._reserved += tokens
        return True

    async def reserve(self, tokens: int) -> None:
        while not self.try_reserve(tokens):
            if not self._reserved:
                raise BudgetSpent(f"The next call could pass the budget of {self._limit:,} tokens.")
            await asyncio.sleep(POLL_SECONDS)

    async def settle(self, reserved: int, spent: int) -> None:
        self._reserved -= reserved
        self._spent += spent


def estimate_document(calls: int, likely: int, most: int, price: float | None) -> dict[str, Any]:
    """What a run will cost, as its JSON gives it. ``price`` is that of a million tokens."""
    prices = {"likely_price": priced(likely, price), "most_price": priced(most, price)}
    return {"calls": calls, "likely_tokens": likely, "most_tokens": most, **prices}


def estimate_in_words(cost: Mapping[str, Any]) -> str:
    return (
        f"{plural(cost['calls'], 'call')}; about {cost['likely_tokens']:,} tokens"
        f"{money(cost['likely_price'])}, at most {cost['most_tokens']:,}{money(cost['most_price'])}."
    )
