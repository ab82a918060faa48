"""What a pass means: the status of ``any``, and the reasons for which a certificate is undecided."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from gateway.ledger.failures import EXPLANATIONS
from gateway.ledger.records import ANY_DETECTOR, OTHER_MODEL
from gateway.stats.certificates import Certificate, Reason, Status, rules_out_a_gap, worst_status
from gateway.stats.contribution import CAUSE, EXAMINED, WHOLE
from gateway.stats.window import Counts

THIN = 200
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
        thin = [one["detector"] for one in others if one["status"] == "undecided" and one["trials"] < THIN]
        whole["left_out"] = thin
        whole["status"] = worst_status(one["status"] for one in others if one["detector"] not in thin)


def withhold(found: Certificate, codes: Iterable[str]) -> None:
    """Adds reasons against a pass. What was seen can still show a violation, but cannot clear the model."""
    known = {reason["code"]: reason["detectors"] for reason in found["reasons"]}
    found["reasons"] = _reasons({code: [] for code in codes} | known)
    if found["status"] == "within_tolerance" and found["reasons"]:
        found["status"] = "undecided"
