"""Slows and logs guesses at a token. Only wrong ones wait, so nobody can lock the right one out."""

import asyncio
import hashlib
import time
from collections import deque

import structlog

SECONDS_APART = 0.5
LONGEST_WAIT = 10
REMEMBERED = 1000
LOG_SECONDS = 60
log = structlog.get_logger()


class GuessThrottle:
    """Delays refusals in one queue for all callers, so that more addresses give no more guesses."""

    def __init__(self, listener: str) -> None:
        self._listener = listener
        self._answered: deque[bytes] = deque(maxlen=REMEMBERED)
        self._last_turn = 0.0
        self._count = 0
        self._logged_count, self._logged_at = 0, 0.0

    async def wrong(self, given: bytes, caller: str | None) -> None:
        """Returns when the refusal may be sent."""
        now = time.monotonic()
        self._log(now, caller)
        # The same token again is a mistake and no guess, and a mirroring proxy's clients would wait with it.
        if (digest := hashlib.sha256(given).digest()) not in self._answered:
            self._last_turn = min(max(now, self._last_turn) + SECONDS_APART, now + LONGEST_WAIT)
            await asyncio.sleep(self._last_turn - now)
            self._answered.append(digest)

    def _log(self, now: float, caller: str | None) -> None:
        self._count += 1
        if self._count >= 10 * self._logged_count or now - self._logged_at >= LOG_SECONDS:
            self._logged_count, self._logged_at = self._count, now
            # A proxy in front may have taken the address from a header.
            address = (caller or "unknown")[:64].encode("unicode_escape").decode()
            log.warning("A wrong token was sent.", listener=self._listener, caller=address, total=self._count)
