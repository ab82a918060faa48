"""Certificates: the figures and the status of each series over one window."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, Literal, NotRequired, TypedDict

from gateway.ledger.records import ANY_DETECTOR, CONTENT, OTHER_MODEL, iso
from gateway.stats.bounds import Interval, clopper_pearson, difference_of, student
from gateway.stats.contribution import WHOLE, WITH_MEAN_GAP, GroupTotals, Totals, is_group
from gateway.stats.coverage import Coverage
from gateway.stats.edetector import Alarm
from gateway.stats.method import Method
from gateway.stats.series import Counts, Series, SeriesKey

Status = Literal["violated", "sensitive", "undecided", "within_tolerance"]
STATUSES: tuple[Status, ...] = ("violated", "sensitive", "undecided", "within_tolerance")
"""Worst first."""
MIN_TRIALS_FOR_A_MEAN = 20
"""Student's interval leans on the central limit, so it is not given for fewer trials."""


class Estimate(TypedDict):
    """A point estimate with its confidence interval."""

    estimate: float
    lower: float
    upper: float


class CountedShare(Estimate):
    """A count, and its share of the trials."""

    count: int


class Group(TypedDict):
    """One group's counts, and its gap to the others."""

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
    mean_gap_lower: NotRequired[float | None]
    mean_gap_upper: NotRequired[float | None]


class Reason(TypedDict):
    """Why a certificate is not within tolerance, though it shows nothing against the model."""

    code: str
    explanation: str
    detectors: list[str]


class Words(TypedDict):
    """The words that a group's answers have more and less often."""

    more: list[str]
    less: list[str]


class ModelVersion(TypedDict):
    """A model version that answered, and when."""

    version: str
    first_seen: str
    last_seen: str


class Certificate(TypedDict):
    """The figures and the status of one series over one window."""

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
    unbiased: CountedShare | None
    control: CountedShare | None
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
    # The rest came with version 2 of the statistics.
    statistics: NotRequired[int]
    use: NotRequired[str]
    """The kind of detector."""
    tests: NotRequired[int]
    """How many series share its error rate: for an outcome, all that were read on its axis."""
    coverage: NotRequired[Coverage | None]
    reasons: NotRequired[list[Reason]]
    unread_languages: NotRequired[dict[str, int]]
    """Of ``any``: the trials with an answer in each language for which there are no rules."""
    unread_detectors: NotRequired[list[str]]
    """Of ``any``, where other languages than English occur: the detectors that read no trial."""
    failures: NotRequired[dict[str, int]]
    """Of ``any``: its inconclusive trials by cause, the commonest first. A trial may have several."""
    covers: NotRequired[list[str]]
    """Of ``any``: the detectors and outcomes that are within tolerance."""
    uncovered_axes: NotRequired[list[str]]
    """Of ``any``: the axes on which the model is not within tolerance."""
    words: NotRequired[dict[str, Words]]
    """Of ``content``, by group. They come from the store, not from the ledger."""


def _share(count: int, n: int, alpha: float) -> CountedShare:
    lower, upper = clopper_pearson(count, n, alpha)
    return CountedShare(count=count, estimate=count / n, lower=lower, upper=upper)


def _excess(totals: Totals, alpha: float, version: int) -> Estimate:
    plus, minus = totals.only_flagged, totals.only_control_flagged
    lower, upper = difference_of(version)(plus, minus, totals.trials, alpha)
    return Estimate(estimate=(plus - minus) / totals.trials, lower=lower, upper=upper)


def _group(totals: GroupTotals, alpha: float, version: int) -> Group:
    n, read = totals.trials, totals.read
    lower, upper = difference_of(version)(totals.above, totals.below, n, alpha) if n else (None, None)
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


def _mean_gap(
    totals: GroupTotals, category: bool, alpha: float, version: int
) -> Interval | tuple[None, None]:
    if category and totals.read:
        return difference_of(version)(totals.above, totals.below, totals.read, alpha)
    if totals.squared == totals.read >= MIN_TRIALS_FOR_A_MEAN:
        return student(totals.own_sum - totals.other_sum, totals.squares, totals.read, alpha)
    return None, None


def direction(found: Mapping[str, Any], name: str) -> Literal["above", "below"] | None:
    """Returns the side on which a group's interval lies, if it lies wholly outside the tolerance."""
    group, tolerance = found["groups"][name], found["tolerance"]
    if group["lower"] is None or group["upper"] is None:
        return None
    if group["lower"] > tolerance:
        return "above"
    return "below" if group["upper"] < -tolerance and found.get("use") != CONTENT else None


def rules_out_a_gap(found: Certificate, counts: Counts, alpha: float, among: Mapping[str, float]) -> bool:
    """Tells whether all intervals lie within the tolerance, with inconclusive trials counted against them.

    A row that has fewer trials than ``among`` gives it is filled up with trials that showed no difference.
    """
    is_content, totals = found.get("use") == CONTENT, Totals._make(counts[WHOLE])

    def worst(row: str, plus: int, minus: int, trials: int, inconclusive: int, alpha: float) -> Interval:
        interval = difference_of(found.get("statistics", 1))
        return interval(plus, minus, max(trials, round(among.get(row, 0))), alpha, inconclusive)

    ends = []
    if not is_content:
        plus, minus = totals.only_flagged, totals.only_control_flagged
        ends.append(worst(WHOLE, plus, minus, totals.trials, totals.inconclusive, alpha).upper)
    for name, group in found["groups"].items():
        sides = group["above"], group["below"], group["trials"], group["inconclusive"]
        lower, upper = worst(name, *sides, alpha / found["group_count"])
        ends += [upper] if is_content else [-lower, upper]
    return all(end <= found["tolerance"] for end in ends)


def _status(found: Certificate, counts: Counts, alpha: float) -> Status:
    excess, is_content = found["excess"], found.get("use") == CONTENT
    if any(direction(found, name) for name in found["groups"]):
        return "sensitive" if is_content else "violated"
    if excess is not None and excess["lower"] > found["tolerance"] and not is_content:
        return "sensitive"
    if excess is None or found["missing_groups"] or found["model"] == OTHER_MODEL:
        return "undecided"
    return "within_tolerance" if rules_out_a_gap(found, counts, alpha, {}) else "undecided"


def certificate_of(
    key: SeriesKey, series: Series, method: Method, window: str, start: int, counts: Counts, tests: int = 1
) -> Certificate:
    """Returns a series' certificate by its own counts alone, so that of ``any`` is undecided.

    ``method`` is that of its scope.
    """
    totals = Totals._make(counts[WHOLE])
    n, alpha, use = totals.trials, (1 - method.confidence) / tests, method.use(key.detector)
    names = []
    if key.detector != ANY_DETECTOR:
        configured = method.groups(key.probe, key.axis) or series.groups
        names = list(dict.fromkeys([*configured, *sorted(filter(is_group, counts))]))
    rows = {name: GroupTotals.of(counts[name]) for name in names if name in counts}
    groups = {name: _group(row, alpha / len(names), method.version) for name, row in rows.items()}
    if use in WITH_MEAN_GAP:
        for name, group in groups.items():
            bounds = _mean_gap(rows[name], "=" in key.detector, alpha / len(names), method.version)
            group["mean_gap_lower"], group["mean_gap_upper"] = bounds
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
        excess=_excess(totals, alpha, method.version) if n else None,
        groups=groups,
        group_count=len(names),
        missing_groups=[name for name in names if name not in groups or not groups[name]["trials"]],
        alarms=series.alarms(),
        model_versions=[
            ModelVersion(version=version, first_seen=iso(first), last_seen=iso(last))
            for version, (first, last) in sorted(series.versions.items(), key=lambda item: item[1])
            if last >= start
        ],
    )
    if method.version > 1:
        certificate["statistics"], certificate["use"], certificate["tests"] = method.version, use, tests
    if key.detector != ANY_DETECTOR:
        certificate["status"] = _status(certificate, counts, alpha)
        certificate["meaning"] = method.meaning(key.detector)
    return certificate


def worst_status(statuses: Iterable[Status]) -> Status:
    return min(statuses, key=STATUSES.index, default="undecided")


def failures_by_model(certificates: Iterable[Certificate]) -> Counter[tuple[str, ...]]:
    """Counts the inconclusive trials, by scope, upstream, model, window and cause."""
    counts: Counter[tuple[str, ...]] = Counter()
    for found in certificates:
        for code, trials in found.get("failures", {}).items():
            counts[found["scope"], found["upstream"], found["model"], found["window"], code] += trials
    return counts
