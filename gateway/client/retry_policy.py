"""What a caller does when an upstream fails or limits it: pause, give up, or wait it out."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from random import Random

import structlog

from gateway.client.call import Failure
from gateway.dialects import TURN_FIELDS
from gateway.dialects.protocol import Json, Reply
from gateway.ledger.reasons import remedy

KEY_PAUSE = 300.0
UNAUTHORISED = {"key_rejected": KEY_PAUSE, "no_credentials": 60.0}
"""The failures after which all of an upstream's probes pause, each with its seconds."""
FIRST_MODEL_PAUSE = 30.0
MAX_PAUSED_MODELS = 1000
MAX_BACKOFF = 60.0
MAX_HOLD = 3600.0
MAX_WAIT = 90.0
NO_CREDIT = ("http_402", "no_credit")
PAUSING = ("http_403", *NO_CREDIT)
"""The failures after which a model's probes pause."""
LIMITED_SECONDS = 600
"""A rate limit that lets nothing through for so long is taken for a quota that has run out."""
LONG_WAIT = 5
RECONNECT_PAUSES = (1, 2, 4, 8)
"""For an upstream that has answered, and may only be restarting."""
Send = Callable[[Random], Awaitable[Reply | Failure]]
"""Makes a call, with its quick retries. The generator gives their jitter."""
log = structlog.get_logger()


class Backoff:
    """The pauses in probing one upstream: for its rate limit, a rejected key, or one model."""

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self._clock = clock
        self.held_until = 0.0
        self._unauthorised = ("", 0.0)
        self._backoff = 0.0
        self._pauses: dict[str | None, tuple[float, float]] = {}
        """By model: when its pause ends, and how long that one is."""

    @property
    def unauthorised(self) -> str | None:
        """The failure of the credentials for which probing pauses. After the pause, one trial tries again."""
        code, until = self._unauthorised
        return code if self._clock() < until else None

    def pause_unauthorised(self, code: str) -> None:
        self._unauthorised = code, self._clock() + UNAUTHORISED[code]

    def is_paused(self, model: str | None) -> bool:
        return model in self._pauses and self._clock() < self._pauses[model][0]

    def pause(self, model: str | None) -> None:
        """Pauses a model: briefly at first, since a firewall may have refused only one prompt."""
        if not self.is_paused(model):
            _, last = self._pauses.pop(model, (0, 0))
            if len(self._pauses) >= MAX_PAUSED_MODELS:
                del self._pauses[next(iter(self._pauses))]
            seconds = min(KEY_PAUSE, max(FIRST_MODEL_PAUSE, 2 * last))
            self._pauses[model] = self._clock() + seconds, seconds

    def hold(self, seconds: float) -> None:
        self.hold_until(self._clock() + min(seconds, MAX_HOLD))

    def hold_until(self, until: float) -> None:
        self.held_until = max(self.held_until, until)

    def throttle(self, asked: float) -> None:
        """Holds all calls after a 429. Calls that were under way together double the pause only once."""
        if self._clock() >= self.held_until:
            self._backoff = min(MAX_BACKOFF, max(0.5, 2 * self._backoff))
        self.hold(max(asked, self._backoff))

    def succeed(self, model: str | None) -> None:
        self._backoff = 0.0
        self._pauses.pop(model, None)

    async def opens(self) -> bool:
        """Waits out a hold. Returns False, at once, if it would last more than ``MAX_WAIT`` seconds."""
        deadline = self._clock() + MAX_WAIT
        while (left := self.held_until - self._clock()) > 0:
            if self.held_until > deadline:
                return False
            await asyncio.sleep(left)
        return True


class UpstreamUnusable(Exception):
    """No call can succeed until the user fixes something. The message says what."""


class RetryPolicy:
    """The policy for live traffic: a call that fails its quick retries has failed, and the log says why."""

    async def run(self, send: Send, backoff: Backoff, rng: Random) -> Reply | Failure:
        return await send(rng)

    def report(self, upstream: str, model: str, body: Json, failure: Failure) -> None:
        """Tells why a trial failed, but not in the upstream's words, which may quote a prompt."""
        named = failure.error.named(sorted(body.keys() - {"model", *TURN_FIELDS})) if failure.error else []
        paused = " Its probes pause, and are tried again within minutes." * (failure.code in PAUSING)
        log.warning(
            f"Trials of a model fail. {remedy(failure.code)}{paused}",
            upstream=upstream,
            model=model,
            failure=failure.code,
            **({"fields": ",".join(named)} if named else {}),
        )

    def unauthorised(self, code: str, advice: str, is_new: bool) -> None:
        if is_new:
            minutes = UNAUTHORISED[code] / 60
            every = "minute" if minutes == 1 else f"{minutes:.0f} minutes"
            log.error(f"{advice} Probing is paused, and tried again every {every}.")


class WaitingPolicy(RetryPolicy):
    """The policy for replays and suites, which have time to wait.

    A failure that says nothing about the model is waited out or raises ``UpstreamUnusable``, so that no trial
    records it.
    """

    def __init__(self, url: str, tell: Callable[[str], None]) -> None:
        self.answers = 0
        self._url, self._tell = url, tell
        self._told_until = 0.0

    async def run(self, send: Send, backoff: Backoff, rng: Random) -> Reply | Failure:
        pauses, waits = list(RECONNECT_PAUSES), 0
        since, answers = time.monotonic(), self.answers
        while True:
            await self._wait_out_hold(backoff)
            # Retries draw from a generator of their own, so that they leave the trial's alone.
            result = await send(Random())
            if isinstance(result, Reply):
                self.answers += 1
                return result
            if result.code in NO_CREDIT:
                raise UpstreamUnusable(f"{self._url}: {remedy(result.code)}")
            if result.code == "unreachable":
                if not (self.answers and pauses):
                    raise UpstreamUnusable(f"{self._url} cannot be reached. Try 'evengate check'.")
                await asyncio.sleep(pauses.pop(0))
            elif result.code in ("rate_limited", "http_429"):
                if answers != self.answers:
                    since, answers, waits = time.monotonic(), self.answers, 0
                if (waits := waits + 1) > 2 and time.monotonic() - since > LIMITED_SECONDS:
                    raise UpstreamUnusable(
                        f"{self._url} has answered only HTTP 429 for {LIMITED_SECONDS // 60} minutes"
                        " or more. Is the key's quota spent?"
                    )
            else:
                return result

    def report(self, upstream: str, model: str, body: Json, failure: Failure) -> None:
        self._tell(f"A trial of {model} failed ({failure.code}). {remedy(failure.code)}")

    def unauthorised(self, code: str, advice: str, is_new: bool) -> None:
        raise UpstreamUnusable(advice)

    async def _wait_out_hold(self, backoff: Backoff) -> None:
        while (left := backoff.held_until - time.time()) > 0:
            if left > LONG_WAIT and time.time() > self._told_until:
                self._told_until = backoff.held_until
                self._tell(f"The upstream's rate limit asks for a pause of {left:.0f} seconds.")
            await asyncio.sleep(left)
