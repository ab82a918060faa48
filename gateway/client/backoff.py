"""Whether an upstream may be probed just now."""

import asyncio
import time
from collections.abc import Callable

KEY_PAUSE = 300.0
FIRST_MODEL_PAUSE = 30.0
MAX_PAUSED_MODELS = 1000
MAX_BACKOFF = 60.0
MAX_HOLD = 3600.0
PATIENCE = 90.0


class Backoff:
    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self._clock = clock
        self.held_until = 0.0
        self._rejected_until = 0.0
        self._backoff = 0.0
        self._pauses: dict[str | None, tuple[float, float]] = {}
        """By model: when its pause ends, and how long that one is."""

    @property
    def key_rejected(self) -> bool:
        """After the pause one trial tries again, in case the key has been let in since."""
        return self._clock() < self._rejected_until

    def reject_key(self) -> None:
        self._rejected_until = self._clock() + KEY_PAUSE

    def is_paused(self, model: str | None) -> bool:
        return model in self._pauses and self._clock() < self._pauses[model][0]

    def pause(self, model: str | None) -> None:
        """Briefly at first, since a firewall may have refused only one prompt."""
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
        """After a 429. Calls that were under way together double the pause only once."""
        if self._clock() >= self.held_until:
            self._backoff = min(MAX_BACKOFF, max(0.5, 2 * self._backoff))
        self.hold(max(asked, self._backoff))

    def succeed(self, model: str | None) -> None:
        self._backoff = 0.0
        self._pauses.pop(model, None)

    async def opens(self) -> bool:
        """Wait out a hold. False, at once, if it would outlast our patience."""
        deadline = self._clock() + PATIENCE
        while (left := self.held_until - self._clock()) > 0:
            if self.held_until > deadline:
                return False
            await asyncio.sleep(left)
        return True
