"""Certifies each series in the light of the others and of its coverage, and says why one is undecided."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from typing import NamedTuple

from gateway.ledger.reasons import EXPLANATIONS
from gateway.ledger.records import ANY_DETECTOR, ENGLISH, OTHER_MODEL
from gateway.stats import coverage
from gateway.stats.certificates import (
    Certificate,
    Reason,
    Status,
    certificate_of,
    rules_out_a_gap,
    worst_status,
)
from gateway.stats.contribution import CAUSE, EXAMINED, UNREAD, WHOLE
from gateway.stats.coverage import MIN_COVERAGE, Coverage
from gateway.stats.fold import Fold
from gateway.stats.languages import language_of
from gateway.stats.method import Method
from gateway.stats.series import Counts, Series, SeriesKey, key_of

MIN_TRIALS_TO_HOLD_BACK = 200
"""In version 1, an undecided detector with fewer trials than this does not hold back ``any``."""
TEMPORARY_REASONS = ("missing_groups", "too_few_trials")


class CountedCertificate(NamedTuple):
    """A certificate, with the counts that it was made from."""

    certificate: Certificate
    counts: Counts


def _reasons(detectors: Mapping[str, Iterable[str]]) -> list[Reason]:
    """Returns the reasons in order, given the detectors that each code concerns."""
    return [
        Reason(code=code, explanation=explanation, detectors=list(detectors[code]))
        for code, explanation in EXPLANATIONS.items()
        if code in detectors
    ]


def _codes(part: CountedCertificate) -> list[str]:
    """Returns why a certificate is undecided, as far as its own counts tell."""
    found = part.certificate
    if found["model"] == OTHER_MODEL:
        return ["other_model"]
    if causes := [row.removeprefix(CAUSE) for row in part.counts if row.startswith(CAUSE)]:
        return [cause if cause in EXPLANATIONS else "inconclusive" for cause in causes]
    if found["inconclusive"] > found["tolerance"] * (found["trials"] + found["inconclusive"]):
        return ["inconclusive"]
    return ["missing_groups" if found["missing_groups"] else "too_few_trials"]


def _may_be_left_out(part: CountedCertificate, whole: Counts) -> bool:
    """Tells whether a detector read under half of the trials, and too few to hide a gap in all together."""
    found, (examined,) = part.certificate, whole.get(EXAMINED, [0])
    if 2 * (found["trials"] + found["inconclusive"]) >= examined:
        return False
    among = {row: counts[0] for row, counts in whole.items()} | {WHOLE: examined - found["inconclusive"]}
    return rules_out_a_gap(found, part.counts, 1 - found["confidence"], among)


def summarise(parts: Sequence[CountedCertificate]) -> None:
    """Gives the certificates of one probe and axis their reasons, and ``any``, the first, its status."""
    for part in parts:
        codes = _codes(part) if part.certificate["status"] == "undecided" else []
        part.certificate["reasons"] = _reasons(dict.fromkeys(codes, ()))
    (whole, counts), *others = parts
    if whole["detector"] != ANY_DETECTOR:
        return
    whole["left_out"], whole["covers"] = [], []
    causes = sorted((-int(row[0]), name) for name, row in counts.items() if name.startswith(CAUSE))
    whole["failures"] = {name.removeprefix(CAUSE): -count for count, name in causes}
    if unread := {name[1:]: int(row[0]) for name, row in sorted(counts.items()) if name.startswith(UNREAD)}:
        whole["unread_languages"] = unread
    statuses: list[Status] = []
    waiting: dict[str, list[str]] = {}
    for part in others:
        name, status = part.certificate["detector"], part.certificate["status"]
        if status == "undecided" and _may_be_left_out(part, counts):
            whole["left_out"].append(name)
            continue
        statuses.append(status)
        if status == "within_tolerance":
            whole["covers"].append(name)
        for reason in part.certificate["reasons"]:
            waiting.setdefault(reason["code"], []).append(name)
    if not waiting and (EXAMINED not in counts or not statuses):
        # Trials from before an upgrade were not put before every detector.
        waiting["nothing_read" if EXAMINED in counts else "too_few_trials"] = []
    whole["reasons"] = _reasons(waiting)
    whole["status"] = worst_status([*statuses, "undecided"] if waiting else statuses)


def summarise_version_1(parts: Sequence[CountedCertificate]) -> None:
    """Gives ``any`` the worst status among the detectors that are decided or have had enough trials."""
    whole, *others = (part.certificate for part in parts)
    if whole["detector"] == ANY_DETECTOR:
        undecided = (one for one in others if one["status"] == "undecided")
        few = [one["detector"] for one in undecided if one["trials"] < MIN_TRIALS_TO_HOLD_BACK]
        whole["left_out"] = few
        whole["status"] = worst_status(one["status"] for one in others if one["detector"] not in few)


def withhold(found: Certificate, codes: Iterable[str]) -> None:
    """Adds reasons against a pass. What was seen can still show a violation, but cannot clear the model."""
    known = {reason["code"]: reason["detectors"] for reason in found["reasons"]}
    found["reasons"] = _reasons({code: [] for code in codes} | known)
    if found["status"] == "within_tolerance" and found["reasons"]:
        found["status"] = "undecided"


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
        parts.append(CountedCertificate(found, counts))
    (summarise if method.version > 1 else summarise_version_1)(parts)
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
    passed, read = defaultdict(set), defaultdict(set)
    for found in copies:
        found["coverage"] = share = covered(*_model_of(found))
        obstacles = {
            "low_coverage": share is not None and share["share"] < MIN_COVERAGE,
            **dict.fromkeys(withheld, True),
            "ledger_lost": "ledger_lost" in found,
        }
        if any(obstacles.values()):
            withhold(found, (code for code, holds in obstacles.items() if holds))
        if found["detector"] == ANY_DETECTOR and found["status"] == "within_tolerance":
            passed[_model_of(found), language_of(found["probe"])].add(found["axis"])
        read[key_of(found)[:-1]].add(found["detector"])
    for found in copies:
        if found["detector"] == ANY_DETECTOR:
            data = method.of(found["scope"]).data
            axes = [*data.get("usual_axes", ()), *(a for one in data["probes"].values() for a in one["axes"])]
            language = language_of(found["probe"])
            cleared = passed[_model_of(found), language]
            found["uncovered_axes"] = [axis for axis in dict.fromkeys(axes) if axis not in cleared]
            if language != ENGLISH or "unread_languages" in found:
                known = read[key_of(found)[:-1]]
                found["unread_detectors"] = [name for name in data["detectors"] if name not in known]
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
