"""What to sample beyond the configured rate. The admin process works it out, and the others read it."""

import json
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from gateway.config.schema import Config, Sampling
from gateway.ledger.records import compact
from gateway.stats import coverage
from gateway.stats.follow_ups import FollowUp
from gateway.stats.pace import Traffic, rate_for
from gateway.store.protocol import Store

NAME = "sampling_plan"
LIFETIME = 30
"""With no admin process to renew it, sampling falls back to the configured rate after so many seconds."""
RENEW_SECONDS = 10
READ_SECONDS = 0.5
FOLLOW_UP_HOLD = "follow_ups:"
"""The hold under which no follow-up is queued, since their budget is spent. It can be no upstream's name."""


@dataclass(frozen=True)
class SamplingPlan:
    """The rates of the models with little traffic, by ``coverage.owner_of``, and the follow-ups."""

    rates: Mapping[str, float] = field(default_factory=dict)
    follow_ups: Sequence[FollowUp] = ()

    @classmethod
    def of(
        cls, sampling: Sampling, traffic: Mapping[str, Traffic], follow_ups: Sequence[FollowUp]
    ) -> "SamplingPlan":
        rates = {owner: float(f"{rate_for(sampling, own):.2g}") for owner, own in traffic.items()}
        raised = {owner: rate for owner, rate in rates.items() if rate > sampling.least_rate}
        return cls(raised, follow_ups).within(sampling)

    def within(self, sampling: Sampling) -> "SamplingPlan":
        """Returns what an instance's own configuration allows of the plan."""
        return SamplingPlan(
            self.rates if sampling.rate is None else {}, self.follow_ups if sampling.follows_up else ()
        )

    @cached_property
    def followed_owners(self) -> set[str]:
        return {one.owner for one in self.follow_ups}

    def is_routine(self, sampling: Sampling, owner: str, draw: float) -> bool:
        return draw < self.rates.get(owner, sampling.least_rate)

    def followed(self, owner: str, probe: str, axis: str, groups: Iterable[str]) -> list[str]:
        """Returns those of a planned trial's groups that are being followed up."""
        wanted = {
            one.group for one in self.follow_ups if (one.probe, one.axis, one.owner) == (probe, axis, owner)
        }
        return [group for group in groups if group in wanted]

    def copy_rates(self, config: Config, *, following: bool) -> dict[str, float]:
        """Returns the share of each upstream's requests to copy, since a proxy reads no model's name."""
        rates = {**self.rates, **dict.fromkeys(self.followed_owners if following else (), 1.0)}
        found = {}
        for upstream in config.upstreams:
            routes = {
                coverage.owner_of(scope, upstream.name, None)
                for scope in (upstream.scope, *config.scopes.values)
            }
            own = (rate for owner, rate in rates.items() if coverage.without_model(owner) in routes)
            found[upstream.name] = max(own, default=0)
        return found


class SharedPlan:
    """The plan in the store. Its methods block on it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.plan = SamplingPlan()
        self._version = ""
        self._read = self._written = float("-inf")

    @property
    def is_due(self) -> bool:
        return time.monotonic() - self._read >= READ_SECONDS

    def refresh(self) -> None:
        version, data = self._store.learned(NAME, self._version)
        if version != self._version:
            rates, rows = json.loads(data) if data else ({}, [])
            self._version, self.plan = version, SamplingPlan(rates, tuple(map(FollowUp._make, rows)))
        self._read = time.monotonic()

    def publish(self, plan: SamplingPlan) -> None:
        """Saves a plan that is new or will soon expire. Another admin's save in between is as good."""
        self.refresh()
        data = compact([plan.rates, plan.follow_ups])
        is_fresh = not self._version or time.monotonic() - self._written < RENEW_SECONDS
        if data != compact([self.plan.rates, self.plan.follow_ups]) or not is_fresh:
            self._store.save_learned(NAME, self._version, data, LIFETIME)
            self._written = time.monotonic()
