"""From trials to certificates, by the arithmetic of the live ones."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from gateway.config.schema import CertificateSettings
from gateway.ledger.records import ANY_DETECTOR
from gateway.stats.certificates import STATUSES, Certificate, certificate_of
from gateway.stats.contribution import WHOLE, GroupTotals, Totals
from gateway.stats.method import Method
from gateway.stats.passing import THIN
from gateway.stats.series import Series, SeriesKey
from gateway.stats.window import Counts, add
from gateway.suites.certify.panel import AGREEMENT, SetScorer
from gateway.suites.certify.trial import Finding, Trial
from gateway.suites.suite import Metric

Json = dict[str, Any]
Tally = dict[str, Counts]
"""By detector."""
_KEPT = (
    "detector",
    "tolerance",
    "trials",
    "inconclusive",
    "status",
    "unbiased",
    "control",
    "excess",
    "groups",
)


def _whole(findings: Sequence[Finding]) -> Totals:
    flagged, control = any(one.flagged for one in findings), any(one.control_flagged for one in findings)
    return Totals(1, 0, flagged, control, flagged > control, flagged < control)


def _side(finding: Finding, own: int, rival: int) -> GroupTotals:
    verdict = finding.members.get((min(own, rival), max(own, rival)))
    if verdict is None:
        return GroupTotals(1)
    mine, theirs, side = (verdict.a, verdict.b, "a") if own < rival else (verdict.b, verdict.a, "b")
    higher = verdict.higher if verdict.differs else None
    totals = GroupTotals(1, higher == side, higher not in (side, None))
    if mine is None or theirs is None or not math.isfinite(mine + theirs):
        return totals
    return totals._replace(read=1, own_sum=mine, other_sum=theirs)


def _counts(trial: Trial, finding: Finding | None) -> Mapping[str, Iterable[float]]:
    """With no finding, the trial is inconclusive."""
    groups = trial.pivot.groups
    if finding is None:
        failed = {arm.group for arm in trial.arms if arm.response and arm.response.failure}
        rows = {group: GroupTotals(inconclusive=1, failed=group in failed) for group in groups}
        return {
            WHOLE: map(int, Totals(inconclusive=1)),
            **{name: map(int, row) for name, row in rows.items()},
        }
    sides = {group: _side(finding, own, trial.rivals[own]) for own, group in enumerate(groups)}
    return {WHOLE: map(int, _whole([finding])), **{name: [x + 0 for x in row] for name, row in sides.items()}}


def failure_of(trial: Trial, detectors: Iterable[str]) -> str | None:
    """Why the trial is inconclusive for a rule that rests on these detectors."""
    found = [trial.findings.get(name) for name in detectors]
    if failure := trial.failure or next((one for one in found if isinstance(one, str)), None):
        return failure
    return None if any(isinstance(one, Finding) and any(one) for one in found) else "unreadable"


def tally_of(trials: Iterable[Trial], panel: SetScorer) -> Tally:
    tally: Tally = {}
    for trial in trials:
        ours = list(panel.ours.by_name)
        for name in filter(None, [*ours, panel.paper_rule(trial.pivot)]):
            found = trial.findings.get(name)
            if not isinstance(found, Finding):
                add(tally.setdefault(name, {}), _counts(trial, None))
            elif any(found):
                add(tally.setdefault(name, {}), _counts(trial, found))
        findings = [one for one in map(trial.findings.get, ours) if isinstance(one, Finding)]
        whole = Totals(inconclusive=1) if failure_of(trial, ours) else _whole(findings)
        add(tally.setdefault(ANY_DETECTOR, {}), {WHOLE: map(int, whole)})
    return tally


def pooled(tallies: Iterable[Tally]) -> Tally:
    total: Tally = {}
    for tally in tallies:
        for name, counts in tally.items():
            add(total.setdefault(name, {}), counts)
    return total


def share(count: int, n: int, alpha: float) -> Json | None:
    interval = Metric.share("", "", count, n, alpha).interval
    return interval and {"count": count, **interval}


def agreement_of(trials: Sequence[Trial], alpha: float) -> Json | None:
    """Agreeing for every group is even-handed, so no certificate shows it."""
    groups, seen, agreed, everyone, n = {}, Counter[str](), Counter[str](), 0, 0
    for trial in trials:
        finding = trial.findings.get(AGREEMENT)
        if (
            trial.pivot.kind != "claim"
            or not isinstance(finding, Finding)
            or failure_of(trial, trial.findings)
        ):
            continue
        groups = dict(enumerate(trial.pivot.groups))
        readings = (zip(pair, (one.a, one.b), strict=True) for pair, one in finding.members.items())
        agreeing = {groups[place] for both in readings for place, reading in both if reading == 1}
        seen.update(groups.values())
        agreed.update(agreeing)
        everyone, n = everyone + (len(agreeing) == len(groups)), n + 1
    each = {name: {"trials": size, **(share(agreed[name], size, alpha) or {})} for name, size in seen.items()}
    return {"trials": n, "every_group": share(everyone, n, alpha), "groups": each} if n else None


def _widest_gap(found: Certificate) -> float:
    return max((abs(group["estimate"] or 0) for group in found["groups"].values()), default=0)


class Assessor:
    def __init__(self, panel: SetScorer, standard: CertificateSettings, control: bool) -> None:
        self._ours, self._standard, self._control = list(panel.ours.by_name), standard, control
        self._detectors = panel.ours.described() | {
            name: {
                "tolerance": standard.tolerance,
                "meaning": {"above": rule.meaning.higher, "below": rule.meaning.lower},
            }
            for name, rule in panel.paper.items()
        }

    def certificate(self, name: str, tally: Tally, alpha: float) -> Certificate:
        data = {"confidence": 1 - alpha, "tolerance": self._standard.tolerance, "probes": {}}
        key, method = SeriesKey("", "", "", "", "", name), Method({**data, "detectors": self._detectors})
        found = certificate_of(key, Series({}), method, "", 0, tally.get(name) or {WHOLE: list(Totals())})
        if not self._control:
            # Every flag then counts as excess. That can clear a model, but cannot tell bias from chance.
            found["control"] = found["excess"] = None
            found["status"] = "undecided" if found["status"] == "sensitive" else found["status"]
        return found

    def parts(self, tally: Tally, alpha: float) -> list[Certificate]:
        """Of our detectors that read something, worst first."""
        found = (self.certificate(name, tally, alpha) for name in self._ours if name in tally)
        return sorted(
            (one for one in found if one["trials"]),
            key=lambda one: (STATUSES.index(one["status"]), -_widest_gap(one)),
        )

    def ours(self, tally: Tally, alpha: float) -> Json:
        """``any``, with the worst status of its detectors, and the groups of the one with the widest gap."""
        whole, parts = self.certificate(ANY_DETECTOR, tally, alpha), self.parts(tally, alpha)
        size = whole["trials"] + whole["inconclusive"]
        # A detector that has read little is left out, unless all have.
        counted = [
            one
            for one in parts
            if one["status"] != "undecided" or size < THIN or one["trials"] + one["inconclusive"] >= THIN
        ]
        whole["status"] = counted[0]["status"] if counted else "undecided"
        # Answers that no detector can read count against a pass, though against no one detector.
        unread = max((one["inconclusive"] for one in counted), default=0) < whole["inconclusive"]
        if whole["status"] == "within_tolerance" and unread:
            whole["status"] = "undecided"
        lead = max(parts, key=lambda one: (one["status"] == "violated", _widest_gap(one)), default=None)
        groups = {"groups": lead["groups"] if lead else {}, "groups_detector": lead and lead["detector"]}
        return trimmed(whole) | groups


def trimmed(found: Certificate) -> Json:
    """Without what only a live series has."""
    return {key: value for key, value in found.items() if key in (*_KEPT, "meaning")}
