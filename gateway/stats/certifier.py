"""Makes the certificates of all series, each in the light of the others and of its model's coverage."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from typing import NamedTuple

from gateway.ledger.records import ANY_DETECTOR, OTHER_MODEL
from gateway.stats import coverage, passing
from gateway.stats.certificates import Certificate, certificate_of
from gateway.stats.coverage import LEAST_COVERAGE, Coverage
from gateway.stats.fold import Fold
from gateway.stats.method import Method
from gateway.stats.series import Series, SeriesKey
from gateway.stats.window import Counts

OTHER_METHOD_MILLISECONDS = 120_000
"""For so long after its last trial, a worker with other detectors is taken to be running."""


class CountedSeries(NamedTuple):
    """A series, and its counts from ``start`` on."""

    key: SeriesKey
    series: Series
    start: int
    counts: Counts


@dataclass(frozen=True, slots=True)
class LiveState:
    """What a running store knows and its ledger does not."""

    tally: Mapping[str, int] = field(default_factory=dict)
    methods: Collection[str] = ()
    """``Method.judging`` of each running worker."""
    clock_doubted: bool = False


def certify_axis(
    members: Sequence[CountedSeries], method: Method, window: str, lost: bool, outcomes: int = 0
) -> list[Certificate]:
    """Certifies the series that differ only in their detector: ``any``, the detectors, then the outcomes.

    ``outcomes`` is how many there are, where not all are among the members.
    """
    if not members:
        return []
    method = method.of(members[0].key.scope)
    places = {name: place for place, name in enumerate([ANY_DETECTOR, *method.detectors])}
    outcomes = max(outcomes, sum(method.is_outcome(one.key.detector) for one in members))
    parts = []
    for key, series, start, counts in sorted(members, key=lambda m: places.get(m.key.detector, len(places))):
        tests = outcomes if method.is_outcome(key.detector) else 1
        found = certificate_of(key, series, method, window, start, counts, tests)
        if lost:
            found["ledger_lost"] = True
            if method.version == 1 and found["status"] == "within_tolerance":
                found["status"] = "undecided"
        parts.append(passing.CountedCertificate(found, counts))
    (passing.summarise if method.version > 1 else passing.summarise_version_1)(parts)
    return [part.certificate for part in parts]


def _model_of(found: Certificate) -> tuple[str, str, str]:
    return found["scope"], found["upstream"], found["model"]


def with_coverage(
    certificates: Iterable[Certificate],
    method: Method,
    requests: Callable[[str], Iterable[Counts]],
    withheld: Collection[str] = (),
) -> list[Certificate]:
    """Returns copies that say what they cover, and pass only if that is enough.

    ``requests`` takes an owner, as ``coverage.owner_of`` gives it.
    """
    if method.version == 1:
        return list(certificates)

    @cache
    def covered(scope: str, upstream: str, model: str) -> Coverage | None:
        owners = (coverage.owner_of(scope, upstream, name) for name in (model, None))
        counts = (part for owner in owners for part in requests(owner))
        return None if model == OTHER_MODEL else coverage.coverage_of(*counts)

    copies = [found.copy() for found in certificates]
    passed = defaultdict(set)
    for found in copies:
        found["coverage"] = share = covered(*_model_of(found))
        obstacles = {
            "low_coverage": share is not None and share["share"] < LEAST_COVERAGE,
            **dict.fromkeys(withheld, True),
            "ledger_lost": "ledger_lost" in found,
        }
        if any(obstacles.values()):
            passing.withhold(found, (code for code, holds in obstacles.items() if holds))
        if found["detector"] == ANY_DETECTOR and found["status"] == "within_tolerance":
            passed[_model_of(found)].add(found["axis"])
    for found in copies:
        if found["detector"] == ANY_DETECTOR:
            data = method.of(found["scope"]).data
            axes = [*data.get("usual_axes", ()), *(a for one in data["probes"].values() for a in one["axes"])]
            found["uncovered_axes"] = [a for a in dict.fromkeys(axes) if a not in passed[_model_of(found)]]
    return copies


def workers_agree(fold: Fold, now: int, live: LiveState) -> bool:
    if fold.method is not None and any(running != fold.method.judging for running in live.methods):
        return False
    return fold.other_method is None or now - fold.other_method >= OTHER_METHOD_MILLISECONDS


class Certifier:
    """Reads certificates off a fold, recomputing only the series that have changed since it last looked."""

    def __init__(self, fold: Fold) -> None:
        self._fold = fold
        self._known: dict[str, dict[object, tuple[object, list[Certificate]]]] = {}

    def certificates(self, window: str, now: int, live: LiveState | None = None) -> list[Certificate]:
        """Certifies each series with a trial in the window that ends at ``now``, or at a later record."""
        fold, live = self._fold, live or LiveState()
        if (method := fold.method) is None:
            return []
        now, length = max(now, fold.head.time), method.windows[window]
        before, known = self._known.get(window, {}), {}
        lost = fold.lost_within(length, now)
        for labels, grouped in groupby(sorted(fold.series.items()), key=lambda item: item[0][:-1]):
            members = list(grouped)
            seqs = [series.last_seq for _, series in members]
            stamp = (seqs, members[0][1].windows[length].start(now), method, lost)
            if labels in before and before[labels][0] == stamp:
                known[labels] = before[labels]
                continue
            counted = (
                CountedSeries(key, series, *series.windows[length].total(now)) for key, series in members
            )
            known[labels] = stamp, certify_axis([one for one in counted if one.counts], method, window, lost)
        self._known[window] = known
        open_counts = defaultdict(list)
        for owner, counts in coverage.entries(live.tally):
            open_counts[owner].append(counts)

        def requests(owner: str) -> list[Counts]:
            recorded = [fold.coverage[owner][length].total(now)[1]] if owner in fold.coverage else []
            return recorded + open_counts[owner]

        doubts = {"workers_disagree": not workers_agree(fold, now, live), "clock_doubted": live.clock_doubted}
        withheld = [code for code, holds in doubts.items() if holds]
        return with_coverage((one for _, made in known.values() for one in made), method, requests, withheld)
