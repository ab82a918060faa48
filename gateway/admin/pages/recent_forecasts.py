"""Keeps the overview's forecasts for a while, since a page of them takes a second to make."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from gateway.admin.pages.forecasts import ForecastText, Means, forecast_texts
from gateway.stats.certificates import Certificate
from gateway.stats.fold import Fold
from gateway.stats.series import SeriesKey, key_of

LIFETIME_SECONDS = 600
DRIFT = 0.02
"""A forecast is made again once its trials have changed by this share."""
Excerpt = Callable[[Collection[SeriesKey]], Awaitable[Fold | None]]


class _Made(NamedTuple):
    text: ForecastText | None
    time: float
    trials: int
    premises: object


def _trials(found: Certificate) -> int:
    return found["trials"] + found["inconclusive"]


def _premises(found: Certificate, means: Means) -> object:
    return found.get("reasons"), found["tolerance"], found["confidence"], means.config.budget


class RecentForecasts:
    """The forecast of each series as a whole, by window."""

    def __init__(self, excerpt: Excerpt) -> None:
        self._excerpt = excerpt
        self._made: dict[tuple[SeriesKey, str], _Made] = {}

    def _current(self, found: Certificate, means: Means) -> _Made | None:
        made = self._made.get((key_of(found), found["window"]))
        if made is None or abs(made.trials - _trials(found)) > DRIFT * made.trials:
            return None
        return made if made.premises == _premises(found, means) else None

    def text(self, found: Certificate, means: Means) -> ForecastText | None:
        made = self._current(found, means)
        return made.text if made else None

    async def update(
        self,
        series: Iterable[tuple[Certificate, Sequence[Certificate]]],
        means: Means,
        now: float,
        seconds: float = math.inf,
    ) -> None:
        """Makes those that are lacking, for about so many CPU seconds. A series comes with its parts."""
        self._made = {key: one for key, one in self._made.items() if abs(now - one.time) < LIFETIME_SECONDS}
        began = time.process_time()
        for found, parts in series:
            if self._current(found, means) is not None:
                continue
            if time.process_time() - began > seconds or not (
                fold := await self._excerpt([*map(key_of, parts)])
            ):
                return
            text = (await asyncio.to_thread(forecast_texts, fold, [found], now, means)).get(key_of(found))
            self._made[key_of(found), found["window"]] = _Made(
                text, now, _trials(found), _premises(found, means)
            )
