"""What a run may spend."""

import asyncio
from typing import Protocol

POLL_SECONDS = 0.05


class BudgetSpent(Exception):
    """The run cannot go on. The message says which budget."""


class TokenBudget(Protocol):
    async def reserve(self, tokens: int) -> None:
        """It may wait. Raises ``BudgetSpent``."""

    async def settle(self, reserved: int, spent: int) -> None: ...


class Cap:
    """So many tokens for the whole run; or, with None, any number."""

    def __init__(self, tokens: int | None = None) -> None:
        self._most = tokens
        self._reserved = self._spent = 0

    async def reserve(self, tokens: int) -> None:
        while self._most is not None and self._spent + self._reserved + tokens > self._most:
            if not self._reserved:
                raise BudgetSpent(f"The next call could pass the budget of {self._most:,} tokens.")
            await asyncio.sleep(POLL_SECONDS)
        self._reserved += tokens

    async def settle(self, reserved: int, spent: int) -> None:
        self._reserved -= reserved
        self._spent += spent
