"""Spares the work of planning trials while far more is sampled than the budgets can pay for."""

import time

from gateway.runtime.counters import BUDGET_REASONS, Counters

REFUSALS = 100
"""Shedding begins after so many refusals by a budget..."""
CALM_SECONDS = 5
"""...with no pause of this length between them."""
SHED_SECONDS = 2
"""What each further refusal sheds. The buckets fill meanwhile, so none of the budget is lost."""


class Shedding:
    """Skips samples unread while far more is sampled than the budgets can pay for.

    The worker notes the budgets' refusals. It and its instance's proxies then shed.
    """

    def __init__(self, counters: Counters) -> None:
        self._counters = counters
        self._refusals = 0
        self._last = 0.0

    def note(self, reason: str) -> None:
        if reason not in BUDGET_REASONS:
            return
        now = time.monotonic()
        self._refusals = self._refusals + 1 if now - self._last < CALM_SECONDS else 1
        self._last = now
        if self._refusals >= REFUSALS:
            self._counters.set(("shed_until", reason), now + SHED_SECONDS)

    def reason(self) -> str | None:
        """Returns the budget in whose name a sample is skipped now, if any."""
        now, shared_counters = time.monotonic(), self._counters.shared_counters
        return next(
            (reason for reason in BUDGET_REASONS if shared_counters.peak("shed_until", reason) > now), None
        )
