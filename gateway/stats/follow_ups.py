"""Says which groups to test more often, because an e-detector has begun to suspect a gap.

The choice rests on past trials alone, so the alarms keep their guarantee.
"""

from collections.abc import Mapping
from typing import NamedTuple

from gateway.ledger.records import CONTENT, OTHER_MODEL
from gateway.stats import coverage
from gateway.stats.fold import Fold

SUSPECTED = 330
"""Above this mean wealth, a group is followed up while the model's allowance lasts..."""
STRONGLY_SUSPECTED = 2000
"""...and above this one, regardless."""
ALLOWANCE = 0.25
"""Follow-ups for each routine trial. It bounds what a fair model pays, however many outcomes it has."""


class FollowUp(NamedTuple):
    """A group that is being followed up, and the series that suspects it most."""

    scope: str
    upstream: str
    model: str
    probe: str
    axis: str
    detector: str
    group: str

    @property
    def owner(self) -> str:
        return coverage.owner_of(self.scope, self.upstream, self.model)


def _has_allowance(fold: Fold, owner: str, length: int, now: int) -> bool:
    counts = fold.coverage[owner][length].total(now)[1] if owner in fold.coverage else {}
    (spent,), (routine,) = (counts.get(row, [0]) for row in (coverage.FOLLOW_UPS, coverage.TRIALS))
    return spent < ALLOWANCE * routine


def follow_ups(fold: Fold, now: int) -> list[FollowUp]:
    """Returns the groups to follow up. One with an alarm for a disparity needs no more evidence."""
    if (method := fold.method) is None:
        return []
    sampling = method.data.get("sampling", {})
    if not sampling.get("follow_up") or sampling["rate"] in (0, 1):
        return []
    suspected: dict[tuple[str, ...], tuple[float, FollowUp]] = {}
    alarmed = set()
    for key, series in fold.series.items():
        if key.model == OTHER_MODEL or series.last_time + method.longest <= now:
            continue
        for (kind, group, _), detector in series.watches.items():
            labels = (*key[:-1], group)
            if detector.fired is not None:
                # A wording alarm only warns, and must not hold up one that pages.
                if kind != CONTENT:
                    alarmed.add(labels)
            elif group and (wealth := detector.mean_wealth) > suspected.get(labels, (SUSPECTED,))[0]:
                suspected[labels] = wealth, FollowUp(*key, group)
    allowed: Mapping[str, bool] = {
        owner: _has_allowance(fold, owner, method.longest, now)
        for owner in {one.owner for _, one in suspected.values()}
    }
    return sorted(
        one
        for labels, (wealth, one) in suspected.items()
        if labels not in alarmed
        and one.group in method.of(one.scope).groups(one.probe, one.axis)
        and (wealth > STRONGLY_SUSPECTED or allowed[one.owner])
    )
