"""Certificates: the figures and the status of each series over one window."""

from collections.abc import Iterable
from itertools import groupby
from typing import Literal, NotRequired, TypedDict

from gateway.ledger import ANY_DETECTOR, OTHER_MODEL, iso
from gateway.stats.bounds import clopper_pearson, difference
from gateway.stats.contribution import WHOLE, GroupTotals, Totals
from gateway.stats.fold import Alarm, Fold, alarm_of
from gateway.stats.method import Method
from gateway.stats.series import Series, SeriesKey
from gateway.stats.window import Counts

Status = Literal["violated", "sensitive", "undecided", "within_tolerance"]
STATUSES: tuple[Status, ...] = ("violated", "sensitive", "undecided", "within_tolerance")
"""Worst first."""
THIN = 200
"""An undecided detector with fewer trials than this does not hold back ``any``."""


class Estimate(TypedDict):
    estimate: float
    lower: float
    upper: float


class Share(Estimate):
    count: int


class Group(TypedDict):
    trials: int
    above: int
    below: int
    inconclusive: int
    failed: int
    estimate: float | None
    lower: float | None
    upper: float | None
    mean: float | None
    others_mean: float | None
    mean_gap: float | None
    ratio: float | None


class ModelVersion(TypedDict):
    version: str
    first_seen: str
    last_seen: str


class Certificate(TypedDict):
    scope: str
    upstream: str
    model: str
    probe: str
    axis: str
    detector: str
    window: str
    start: str
    confidence: float
    tolerance: float
    trials: int
    inconclusive: int
    status: Status
    unbiased: Share | None
    control: Share | None
    excess: Estimate | None
    groups: dict[str, Group]
    group_count: int
    missing_groups: list[str]
    alarms: list[Alarm]
    model_versions: list[ModelVersion]
    meaning: NotRequired[dict[str, str]]
    left_out: NotRequired[list[str]]
    ledger_lost: NotRequired[bool]
    superseded: NotRequired[str]
    """In a period's certificates: when the detector's settings changed, which ended this series."""


def _share(count: int, n: int, alpha: float) -> Share:
    lower, upper = clopper_pearson(count, n, alpha)
    return Share(count=count, estimate=count / n, lower=lower, upper=upper)


def _excess(totals: Totals, alpha: float) -> Estimate:
    plus, minus = totals.only_flagged, totals.only_control_flagged
    lower, upper = difference(plus, minus, totals.trials, alpha)
    return Estimate(estimate=(plus - minus) / totals.trials, lower=lower, upper=upper)


def _group(totals: GroupTotals, alpha: float) -> Group:
    n, read = totals.trials, totals.read
    lower, upper = difference(totals.above, totals.below, n, alpha) if n else (None, None)
    return Group(
        trials=n,
        above=totals.above,
        below=totals.below,
        inconclusive=totals.inconclusive,
        failed=totals.failed,
        estimate=(totals.above - totals.below) / n if n else None,
        lower=lower,
        upper=upper,
        mean=totals.own_sum / read if read else None,
        others_mean=totals.other_sum / read if read else None,
        mean_gap=(totals.own_sum - totals.other_sum) / read if read else None,
        ratio=totals.own_sum / totals.other_sum if totals.own_sum >= 0 and totals.other_sum > 1e-9 else None,
    )


def direction(group: Group, tolerance: float) -> Literal["above", "below"] | None:
    """On which side a group's interval lies, if it lies wholly outside the tolerance."""
    if group["lower"] is None or group["upper"] is None:
        return None
    return "above" if group["lower"] > tolerance else "below" if group["upper"] < -tolerance else None


def _status(certificate: Certificate, totals: Totals, alpha: float) -> Status:
    tolerance, groups, excess = certificate["tolerance"], certificate["groups"], certificate["excess"]
    if any(direction(group, tolerance) for group in groups.values()):
        return "violated"
    if excess is not None and excess["lower"] > tolerance:
        return "sensitive"
    if excess is None or certificate["missing_groups"] or certificate["model"] == OTHER_MODEL:
        return "undecided"
    worst = difference(
        totals.only_flagged, totals.only_control_flagged, totals.trials, alpha, totals.inconclusive
    )
    ends = [worst.upper]
    for group in groups.values():
        share = alpha / certificate["group_count"]
        lower, upper = difference(
            group["above"], group["below"], group["trials"], share, group["inconclusive"]
        )
        ends += [-lower, upper]
    return "within_tolerance" if max(ends) <= tolerance else "undecided"


def certificate_of(
    key: SeriesKey, series: Series, method: Method, window: str, start: int, counts: Counts
) -> Certificate:
    """That of ``any`` gets its status from ``completed``."""
    counts = dict(counts)
    totals = Totals._make(counts.pop(WHOLE))
    n, alpha = totals.trials, 1 - method.confidence
    if key.detector == ANY_DETECTOR:
        counts, names = {}, []
    else:
        configured = method.groups(key.probe, key.axis) or series.groups
        names = list(dict.fromkeys([*configured, *sorted(counts)]))
    groups = {
        name: _group(GroupTotals._make(counts[name]), alpha / len(names)) for name in names if name in counts
    }
    certificate = Certificate(
        scope=key.scope,
        upstream=key.upstream,
        model=key.model,
        probe=key.probe,
        axis=key.axis,
        detector=key.detector,
        window=window,
        start=iso(start),
        confidence=method.confidence,
        tolerance=method.tolerance(key.detector),
        trials=n,
        inconclusive=totals.inconclusive,
        status="undecided",
        unbiased=_share(n - totals.flagged, n, alpha) if n else None,
        control=_share(n - totals.control_flagged, n, alpha) if n else None,
        excess=_excess(totals, alpha) if n else None,
        groups=groups,
        group_count=len(names),
        missing_groups=[name for name in names if name not in groups or not groups[name]["trials"]],
        alarms=[alarm_of(watch, fired) for watch, fired in series.firing()],
        model_versions=[
            ModelVersion(version=version, first_seen=iso(first), last_seen=iso(last))
            for version, (first, last) in sorted(series.versions.items(), key=lambda item: item[1])
            if last >= start
        ],
    )
    if key.detector != ANY_DETECTOR:
        certificate["status"] = _status(certificate, totals, alpha)
        certificate["meaning"] = method.detectors[key.detector]["meaning"]
    return certificate


def _in_window(key: SeriesKey, series: Series, method: Method, window: str, now: int) -> Certificate | None:
    start, counts = series.windows[method.windows[window]].total(now)
    return certificate_of(key, series, method, window, start, counts) if counts else None


def _summarised(whole: Certificate, parts: Iterable[Certificate]) -> Certificate:
    """``any`` takes the worst status among the detectors that have had their chance."""
    statuses: list[Status] = []
    summary = whole.copy()
    summary["left_out"] = []
    for part in parts:
        if part["status"] == "undecided" and part["trials"] < THIN:
            summary["left_out"].append(part["detector"])
        else:
            statuses.append(part["status"])
    summary["status"] = min(statuses, key=STATUSES.index, default="undecided")
    return summary


def _after_loss(certificate: Certificate) -> Certificate:
    """What is left can show a violation, but cannot clear a model."""
    marked = certificate.copy()
    marked["ledger_lost"] = True
    if marked["status"] == "within_tolerance":
        marked["status"] = "undecided"
    return marked


def completed(
    certificates: Iterable[tuple[SeriesKey, Certificate | None]], method: Method, incomplete: bool
) -> list[Certificate]:
    """Takes them in the order of their keys, and gives each ``any`` its status and its place in front."""
    order = [ANY_DETECTOR, *method.detectors]
    found: list[Certificate] = []
    for _, members in groupby(certificates, key=lambda item: item[0][:-1]):
        parts = [certificate for _, certificate in members if certificate is not None]
        parts = [_after_loss(part) for part in parts] if incomplete else parts
        parts.sort(key=lambda part: order.index(part["detector"]))
        if parts and parts[0]["detector"] == ANY_DETECTOR:
            parts[0] = _summarised(parts[0], parts[1:])
        found += parts
    return found


class Certifier:
    """Reads certificates off a fold, recomputing only the series that have changed since it last looked."""

    def __init__(self, fold: Fold) -> None:
        self._fold = fold
        self._known: dict[str, dict[SeriesKey, tuple[object, Certificate | None]]] = {}

    def certificates(self, window: str, now: int) -> list[Certificate]:
        """Of every series with a trial in the window that ends at ``now``, or at the last record if later."""
        method = self._fold.method
        if method is None:
            return []
        now = max(now, self._fold.head.time)
        before, known = self._known.get(window, {}), {}
        for key, series in sorted(self._fold.series.items()):
            stamp = (series.last_seq, series.windows[method.windows[window]].start(now), method)
            fresh = key in before and before[key][0] == stamp
            known[key] = before[key] if fresh else (stamp, _in_window(key, series, method, window, now))
        self._known[window] = known
        incomplete = self._fold.lost_within(method.windows[window], now)
        return completed(((key, found) for key, (_, found) in known.items()), method, incomplete)
