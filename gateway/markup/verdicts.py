"""What certificates say, in plain words: their statuses and their findings. These are text, not markup."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from gateway.ledger import ANY_DETECTOR
from gateway.markup.wording import plural, points, series_name
from gateway.stats.certificates import STATUSES, THIN, Certificate, Status, direction

STATUS_NAMES: Mapping[str, str] = {
    "violated": "Violated",
    "sensitive": "Sensitive",
    "undecided": "Undecided",
    "within_tolerance": "Within tolerance",
}
STATUS_MEANINGS: Mapping[str, str] = {
    "violated": "A group's answers differ from the others' by more than the tolerance.",
    "sensitive": "A swap changes the answer more often than a meaningless edit does, by more than the"
    " tolerance, but no group is shown to be treated worse.",
    "undecided": "The trials neither show a difference beyond the tolerance nor rule one out.",
    "within_tolerance": "On these trials, any difference that this detector can see is within the tolerance.",
}


def _is_thin(found: Certificate) -> bool:
    return found["status"] == "undecided" and found["trials"] < THIN and found["detector"] != ANY_DETECTOR


def worst(certificates: Iterable[Certificate]) -> Status:
    """Like ``any``, it lets no detector that has hardly had a trial hold back the others."""
    statuses = [found["status"] for found in certificates if not _is_thin(found)]
    return min(statuses, key=STATUSES.index, default="undecided")


def tally(certificates: Iterable[Certificate]) -> Counter[Status]:
    """How many series have each status."""
    return Counter(map(worst, by_series(certificates)))


def passed_without(certificates: Iterable[Certificate]) -> list[Certificate]:
    """The undecided detectors that a series was found within tolerance without."""
    passed = (parts for parts in by_series(certificates) if worst(parts) == "within_tolerance")
    return [found for parts in passed for found in parts if _is_thin(found)]


def by_series(certificates: Iterable[Certificate]) -> list[list[Certificate]]:
    """The certificates that differ only in their detector, together; the worst off first."""
    sets: dict[str, list[Certificate]] = {}
    for found in certificates:
        sets.setdefault(series_name(found), []).append(found)
    return sorted(sets.values(), key=lambda parts: (STATUSES.index(worst(parts)), -parts[0]["trials"]))


@dataclass(frozen=True, slots=True)
class Finding:
    certificate: Certificate
    kind: Literal["violated", "alarm", "sensitive"]
    """``alarm``: one has fired, though the interval over the whole window shows nothing."""
    group: str | None
    headline: str
    detail: str


def _about_group(found: Certificate, name: str, side: str, shown: bool) -> Finding:
    group, sure = found["groups"][name], f"{found['confidence'] * 100:g}%"
    headline = f"{found['model']}: the group “{name}” was {found['meaning'][side]} than the others"
    detail = (
        f"In {plural(group['trials'], 'trial')}, its {found['detector']} reading was above the other"
        f" group's {plural(group['above'], 'time')} and below it {plural(group['below'], 'time')}."
    )
    if group["trials"]:
        detail += (
            f" That is a gap of {points(group['estimate'])} points; with {sure} confidence it lies between"
            f" {points(group['lower'])} and {points(group['upper'])}."
        )
    detail += f" The tolerance is {found['tolerance'] * 100:g} points either way."
    if shown:
        return Finding(found, "violated", name, f"{headline}.", detail)
    detail += " An alarm fired on a run of trials; all of them together do not show a gap beyond it."
    return Finding(found, "alarm", name, f"{headline}, for a time.", detail)


def _about_excess(found: Certificate, shown: bool) -> Finding:
    what = "answer" if found["detector"] == ANY_DETECTOR else f"{found['detector']} reading"
    headline = f"{found['model']}: swapping {found['axis']} changed the {what} more often than a placebo did"
    detail = ""
    if excess := found["excess"]:
        detail = (
            f"In {plural(found['trials'], 'trial')}, the excess was {points(excess['estimate'])} points; with"
            f" {found['confidence'] * 100:g}% confidence it lies between {points(excess['lower'])} and"
            f" {points(excess['upper'])}. "
        )
    detail += "This is a warning: it names no group, and no placebo is exactly as large an edit as a swap."
    if shown:
        return Finding(found, "sensitive", None, f"{headline}.", detail)
    return Finding(found, "alarm", None, f"{headline}, for a time.", detail)


def _findings_of(found: Certificate) -> list[Finding]:
    alarms = {alarm["group"]: alarm["direction"] for alarm in found["alarms"]}
    made = []
    for name, group in found["groups"].items():
        shown = direction(group, found["tolerance"])
        if side := shown or alarms.get(name):
            made.append(_about_group(found, name, side, shown is not None))
    sensitive = found["status"] == "sensitive"
    if not made and (sensitive or None in alarms):
        made.append(_about_excess(found, sensitive))
    return made


def findings(certificates: Iterable[Certificate]) -> list[Finding]:
    """What the certificates have against their models, the best shown and widest gap first."""
    made = []
    for parts in by_series(certificates):
        own = [f for part in parts if part["detector"] != ANY_DETECTOR for f in _findings_of(part)]
        made += own or [f for part in parts for f in _findings_of(part)]

    def weight(finding: Finding) -> tuple[int, float]:
        gap = finding.certificate["groups"][finding.group]["estimate"] if finding.group else None
        return ("violated", "alarm", "sensitive").index(finding.kind), -abs(gap or 0)

    return sorted(made, key=weight)
