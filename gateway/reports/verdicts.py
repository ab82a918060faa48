"""The statuses of certificates, in plain words. These are text, not markup."""

from collections import Counter
from collections.abc import Iterable, Mapping

from gateway.ledger.records import ANY_DETECTOR
from gateway.reports.wording import series_name
from gateway.stats.certificates import STATUSES, Certificate, Status, worst_status

STATUS_NAMES: Mapping[str, str] = {
    "violated": "Violated",
    "sensitive": "Sensitive",
    "undecided": "Undecided",
    "within_tolerance": "Within tolerance",
}
STATUS_MEANINGS: Mapping[str, str] = {
    "violated": "A group's answers differ from the others' by more than the tolerance.",
    "sensitive": "A group's answers are worded differently, or a swap changes the answer more often than a"
    " meaningless edit does, by more than the tolerance. No group is shown to be treated worse.",
    "undecided": "The trials neither show a difference beyond the tolerance nor rule one out.",
    "within_tolerance": "On these trials, any difference that this detector can see is within the tolerance.",
}


def worst(certificates: Iterable[Certificate]) -> Status:
    """Returns one series' status. Only ``any`` can clear it, since that knows what may be left out."""
    statuses = [
        found["status"]
        for found in certificates
        if found["detector"] == ANY_DETECTOR or found["status"] in ("violated", "sensitive")
    ]
    return worst_status(statuses)


def tally(certificates: Iterable[Certificate]) -> Counter[Status]:
    """Counts the series that have each status."""
    return Counter(map(worst, by_series(certificates)))


def passed_without(certificates: Iterable[Certificate]) -> list[Certificate]:
    """Returns the undecided detectors that a series was found within tolerance without."""
    passed = (parts for parts in by_series(certificates) if worst(parts) == "within_tolerance")
    return [
        found
        for parts in passed
        for found in parts
        if any(found["detector"] in whole.get("left_out", ()) for whole in parts)
    ]


def by_series(certificates: Iterable[Certificate]) -> list[list[Certificate]]:
    """Groups the certificates that differ only in their detector, the worst off first."""
    sets: dict[str, list[Certificate]] = {}
    for found in certificates:
        sets.setdefault(series_name(found), []).append(found)
    return sorted(sets.values(), key=lambda parts: (STATUSES.index(worst(parts)), -parts[0]["trials"]))
