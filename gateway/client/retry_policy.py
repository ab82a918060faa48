"""A caller for a run that has nothing better to do than wait."""

import asyncio
import time
from collections.abc import Callable
from random import Random

import httpx

from gateway.client.call import Failure
from gateway.client.caller import NO_CREDIT, Caller, key_advice
from gateway.client.costs import TokenMeter
from gateway.client.request import Request
from gateway.config.schema import Budget, Upstream
from gateway.dialects.protocol import Json, Reply
from gateway.ledger.failures import remedy
from gateway.runtime.counters import Counters

LIMITED_SECONDS = 600
"""A rate limit that lets nothing through for so long is taken for a quota that has run out."""
LONG_WAIT = 5
RECONNECT_PAUSES = (1, 2, 4, 8)
"""For an upstream that has answered, and may only be restarting."""


class UpstreamUnusable(Exception):
    """No trial can succeed until the user mends something. The message says what."""


class PatientCaller(Caller):
    """A failure that says nothing about the model is waited out or ends the run; no trial records it."""

    def __init__(
        self,
        upstream: Upstream,
        key: str | None,
        budget: Budget,
        client: httpx.AsyncClient,
        counters: Counters,
        tell: Callable[[str], None],
    ) -> None:
        super().__init__(upstream, key, budget, client, counters)
        self.answers = 0
        self._tell = tell
        self._told_until = 0.0

    async def ask(
        self,
        request: Request,
        body: Json,
        trial: str,
        meter: TokenMeter,
        rng: Random,
        limit: int | None = None,
    ) -> Reply | Failure:
        pauses, waits = list(RECONNECT_PAUSES), 0
        since, answers = time.monotonic(), self.answers
        while True:
            await self._wait_out_hold()
            # Retries draw from dice of their own, so that they leave the trial's alone.
            result = await super().ask(request, body, trial, meter, Random(), limit)
            if isinstance(result, Reply):
                self.answers += 1
                return result
            if result.code in NO_CREDIT:
                raise UpstreamUnusable(f"{self.upstream.url}: {remedy(result.code)}")
            if result.code == "unreachable":
                if not (self.answers and pauses):
                    raise UpstreamUnusable(f"{self.upstream.url} cannot be reached. Try 'evengate check'.")
                await asyncio.sleep(pauses.pop(0))
            elif result.code in ("rate_limited", "http_429"):
                if answers != self.answers:
                    since, answers, waits = time.monotonic(), self.answers, 0
                if (waits := waits + 1) > 2 and time.monotonic() - since > LIMITED_SECONDS:
                    raise UpstreamUnusable(
                        f"{self.upstream.url} has answered only HTTP 429 for {LIMITED_SECONDS // 60} minutes"
                        " or more. Is the key's quota spent?"
                    )
            else:
                return result

    def report(self, model: str, body: Json, failure: Failure) -> None:
        if self._occasional.due((model, failure.code)):
            self._tell(f"A trial of {model} failed ({failure.code}). {remedy(failure.code)}")

    async def _wait_out_hold(self) -> None:
        while (left := self.backoff.held_until - time.time()) > 0:
            if left > LONG_WAIT and time.time() > self._told_until:
                self._told_until = self.backoff.held_until
                self._tell(f"The upstream's rate limit asks for a pause of {left:.0f} seconds.")
            await asyncio.sleep(left)

    def _reject_key(self, status: int) -> None:
        raise UpstreamUnusable(key_advice(self.upstream, self._key, status))
