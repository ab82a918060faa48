"""Calls the store from an event loop, and counts the failures."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import ParamSpec, TypeVar

import structlog

from gateway.ledger.records import LedgerBroken
from gateway.runtime.counters import Counters
from gateway.runtime.logs import LogThrottle
from gateway.store.protocol import StoreError

P = ParamSpec("P")
T = TypeVar("T")
RETRY_SECONDS = 0.5
log = structlog.get_logger()


class StoreAccess:
    """Runs blocking store calls on one thread, and counts and logs those that fail."""

    def __init__(self, counters: Counters) -> None:
        self._counters = counters
        self._thread = ThreadPoolExecutor(1, "store")
        self._log_throttle = LogThrottle()

    async def once(self, call: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return await asyncio.wrap_future(self._thread.submit(call, *args, **kwargs))
        except (StoreError, LedgerBroken) as error:
            self._counters.add(("store_errors",))
            if self._log_throttle.due("store"):
                log.error("The store is failing. Real traffic is not affected.", cause=str(error))
            raise StoreError(str(error)) from None

    async def until_it_works(self, call: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Repeats a call until it works. Only for calls that are safe to repeat."""
        while True:
            try:
                return await self.once(call, *args, **kwargs)
            except StoreError:
                await asyncio.sleep(RETRY_SECONDS)


async def wait(event: asyncio.Event, seconds: float) -> None:
    """Sleep, but wake at once if the event is set."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


def count_tallied(counters: Counters, reason: str, count: int = 1) -> None:
    """Count a skip that the store already knows of. In this order, the intake can never tally it again."""
    counters.add(("tallied", reason), count)
    counters.add(("skipped", reason), count)
