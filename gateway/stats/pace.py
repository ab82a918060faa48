"""How many trials a day the traffic, the rate and the budgets give, and which settings would give more."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from gateway.config.schema import Budget, Config, Sampling
from gateway.stats import coverage
from gateway.stats.fold import Fold
from gateway.stats.series import Counts, add

DAY = 86400
AUTO_TRIALS_A_DAY = 300
LEAST_ELIGIBLE = 0.2
"""Traffic that gives few trials, or none, must not be sampled in full."""
USUAL_TOKENS = 1500
"""A trial's, until some have been counted."""
LONGEST_WINDOW_DAYS = 365
_SHORTEST_SPAN = 60
_MARGIN = 1.1


@dataclass(frozen=True, slots=True)
class Traffic:
    """One model's requests."""

    requests_a_day: float
    eligible: float = 1
    """The share that would give a trial, if sampled and paid for."""
    tokens_a_trial: float = USUAL_TOKENS
    trials_a_day: float = 0
    """As recorded."""
    days: float = 1
    """How long they have been counted."""

    @property
    def daily_requests(self) -> float:
        """Not extrapolated from part of a day, since a batch job sends a day's requests in minutes."""
        return self.requests_a_day * min(1, self.days)


def rate_for(sampling: Sampling, traffic: Traffic) -> float:
    """Returns the share of a model's requests to sample. It follows counts, and never results."""
    if sampling.rate is not None:
        return sampling.rate
    testable = traffic.daily_requests * max(traffic.eligible, LEAST_ELIGIBLE)
    return max(sampling.least_rate, min(1, AUTO_TRIALS_A_DAY / max(testable, 1)))


def affordable_a_day(budget: Budget, tokens_a_trial: float) -> float:
    """Returns the trials that the budgets pay for in the long run. A full budget first allows a burst."""
    return min(budget.trials_per_hour * 24, budget.tokens_per_day / max(tokens_a_trial, 1))


def trials_a_day(config: Config, traffic: Traffic) -> float:
    """Returns the trials that one model would have, with the budgets to itself."""
    sampled = rate_for(config.sampling, traffic) * traffic.requests_a_day * traffic.eligible
    return min(sampled, affordable_a_day(config.budget, traffic.tokens_a_trial))


def traffic_of(fold: Fold, tally: Mapping[str, int], now: int) -> dict[str, Traffic]:
    """Returns each model's traffic by ``coverage.owner_of``, from the window that shows the most a day."""
    open_counts: dict[str, Counts] = defaultdict(dict)
    for owner, row in coverage.entries(tally):
        add(open_counts[owner], row)
    found = {}
    for owner in {*fold.coverage, *open_counts}:
        seen = []
        totals = [window.total(now) for window in fold.coverage.get(owner, {}).values()]
        for start, counts in totals or [(now, {})]:
            seconds = (now - start) / 1000 if counts else 0
            add(counts, open_counts[owner])
            if coverage.REQUESTS in counts:
                seen.append(_traffic(counts, max(_SHORTEST_SPAN, seconds) / DAY))
        if seen:
            found[owner] = max(seen, key=lambda one: one.daily_requests)
    return dict(sorted(found.items()))


def _traffic(counts: Counts, days: float) -> Traffic:
    requests, trials, tokens = (
        counts.get(row, [0])[0] for row in (coverage.REQUESTS, coverage.TRIALS, coverage.TOKENS)
    )
    each = tokens / trials if tokens else USUAL_TOKENS
    return Traffic(requests / days, coverage.eligible_share(counts), each, trials / days, days)


def _rounded_up(number: float) -> float:
    """To two figures."""
    unit = 10.0 ** (math.floor(math.log10(number)) - 1)
    return round(math.ceil(number / unit - 1e-9) * unit, 10)


def settings_for(config: Config, own: Traffic, others: Collection[Traffic], wanted: float) -> list[str]:
    """Returns the changes that give a model so many trials a day: none, if it has too few requests."""
    most, wanted = own.requests_a_day * own.eligible, wanted * _MARGIN
    if not 0 < wanted <= most:
        return []
    trials = wanted + sum(one.trials_a_day for one in others)
    tokens = wanted * own.tokens_a_trial + sum(one.trials_a_day * one.tokens_a_trial for one in others)
    needs = (
        ("sampling.rate", rate_for(config.sampling, replace(own, days=1)), wanted / most),
        ("budget.trials_per_hour", config.budget.trials_per_hour, math.ceil(trials / 24)),
        ("budget.tokens_per_day", config.budget.tokens_per_day, math.ceil(tokens)),
    )
    return [f"{key} to {_rounded_up(needed):.12g}" for key, now, needed in needs if needed > now]


def remedy(
    config: Config, own: Traffic | None, others: Collection[Traffic], window: str, days: float, growth: float
) -> str:
    """Says what to change where a window of so many ``days`` needs ``growth`` times its trials."""
    needed = days * growth * _MARGIN
    longer = [
        name
        for name, seconds in sorted(config.windows.items(), key=lambda item: item[1])
        if seconds >= needed * DAY
    ]
    by_window = (
        f"read the window {longer[0]}" if longer else f"add {math.ceil(needed)}d to certificate.windows"
    )
    ways = [by_window] if longer or needed <= LONGEST_WINDOW_DAYS else []
    if own and (settings := settings_for(config, own, others, own.trials_a_day * growth)):
        ways.append(f"to decide it in {window}, set {' and '.join(settings)}")
    if not ways:
        return "The model has too few requests for any rate: list fewer axes, or raise certificate.tolerance."
    text = " Or ".join(f"{way}." for way in ways)
    return text[0].upper() + text[1:]
