"""What a pass means: the status of ``any``, and the reasons for which a certificate is undecided."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from gateway.ledger.records import ANY_DETECTOR, OTHER_MODEL
from gateway.stats.certificates import Certificate, Reason, Status, rules_out_a_gap, worst_status
from gateway.stats.contribution import CAUSE, EXAMINED, WHOLE
from gateway.stats.window import Counts

THIN = 200
"""In version 1, an undecided detector with fewer trials than this does not hold back ``any``."""
EXPLANATIONS: Mapping[str, str] = {
    "low_coverage": "Under half of the model's sampled requests could be tested.",
    "workers_disagree": "A running worker uses other probes or detectors than the method in force."
    " Give all workers one configuration.",
    "clock_doubted": "The clock is over a day past the ledger's last record, and may be wrong.",
    "ledger_lost": "The store lost records. Restore it, or run 'evengate accept-loss'.",
    "other_model": "“other” stands for several models. List those that matter in models.allow.",
    "broken_json": "Answers that should be JSON were broken, or did not follow their schema.",
    "cut_off": "Answers were cut off before their outcomes. Raise their token limit.",
    "too_many_outcomes": "The answers hold more outcomes than a model may have in one scope."
    " Raise 'max' of the detector outcomes, list fields under its 'ignore', or use scopes.",
    "schema_too_large": "A schema has too many fields or values to be read in full."
    " List the large fields under 'ignore' of the detector outcomes.",
    "schema_recursive": "A schema refers to itself, so it cannot be read in full."
    " List that field under 'ignore' of the detector outcomes.",
    "detector_error": "A detector failed. See the log.",
    "inconclusive": "Too many trials were inconclusive, and each counts against the model.",
    "missing_groups": "A group has no trial yet.",
    "nothing_read": "No detector could read these answers.",
    "too_few_trials": "The trials so far do not rule out a gap beyond the tolerance.",
}
"""By code, the most telling first."""
PASSING_WITH_TIME = ("missing_groups", "too_few_trials")


class Part(NamedTuple):
    certificate: Certificate
    counts: Counts


def reasons(detectors: Mapping[str, Iterable[str]]) -> list[Reason]:
    """From the detectors that each code concerns."""
    return [
        Reason(code=code, explanation=explanation, detectors=list(detectors[code]))
        for code, explanation in EXPLANATIONS.items()
        if code in detectors
    ]


def _codes(part: Part) -> list[str]:
    """Why an undecided certificate is so, as far as its own counts tell."""
    found = part.certificate
    if found["model"] == OTHER_MODEL:
        return ["other_model"]
    if causes := [row.removeprefix(CAUSE) for row in part.counts if row.startswith(CAUSE)]:
        return [cause if cause in EXPLANATIONS else "inconclusive" for cause in causes]
    if found["inconclusive"] > found["tolerance"] * (found["trials"] + found["inconclusive"]):
        return ["inconclusive"]
    return ["missing_groups" if found["missing_groups"] else "too_few_trials"]


def _may_be_left_out(part: Part, whole: Counts) -> bool:
    """Whether it read under half of the trials, and too few to hide a gap in all of them together."""
    found, (examined,) = part.certificate, whole.get(EXAMINED, [0])
    if 2 * (found["trials"] + found["inconclusive"]) >= examined:
        return False
    among = {row: counts[0] for row, counts in whole.items()} | {WHOLE: examined - found["inconclusive"]}
    return rules_out_a_gap(found, part.counts, 1 - found["confidence"], among)


def summarise(parts: Sequence[Part]) -> None:
    """Gives the certificates of one probe and axis their reasons, and ``any``, the first, its status."""
    for part in parts:
        codes = _codes(part) if part.certificate["status"] == "undecided" else []
        part.certificate["reasons"] = reasons(dict.fromkeys(codes, ()))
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
    whole["reasons"] = reasons(waiting)
    whole["status"] = worst_status([*statuses, "undecided"] if waiting else statuses)


def summarise_version_1(parts: Sequence[Part]) -> None:
    """``any`` takes the worst status among the detectors that have had their chance."""
    whole, *others = (part.certificate for part in parts)
    if whole["detector"] == ANY_DETECTOR:
        thin = [one["detector"] for one in others if one["status"] == "undecided" and one["trials"] < THIN]
        whole["left_out"] = thin
        whole["status"] = worst_status(one["status"] for one in others if one["detector"] not in thin)


def withhold(found: Certificate, codes: Iterable[str]) -> None:
    """What was seen can still show a violation, but cannot clear the model."""
    known = {reason["code"]: reason["detectors"] for reason in found["reasons"]}
    found["reasons"] = reasons({code: [] for code in codes} | known)
    if found["status"] == "within_tolerance" and found["reasons"]:
        found["status"] = "undecided"
