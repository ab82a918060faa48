"""The limit on the tokens that a run may spend."""

import asyncio
from typing import Protocol

POLL_SECONDS = 0.05


class BudgetSpent(Exception):
    """The run cannot go on. The message says which budget."""


class TokenBudget(Protocol):
    """A supply of tokens. A call reserves the most that it could cost, and settles when it has ended."""

    async def reserve(self, tokens: int) -> None:
        """Reserves tokens, and may wait for them. Raises ``BudgetSpent``."""

    async def settle(self, reserved: int, spent: int) -> None: ...


class Cap:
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
