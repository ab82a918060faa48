"""The trials that show a finding most clearly."""

import heapq
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from gateway.ledger.records import ANY_DETECTOR, CONTENT, OUTCOMES, Finding, Trial
from gateway.reports.findings import GroupFinding

MAX_EXAMPLES = 3
SERIES = ("scope", "upstream", "model", "probe", "axis")
Clarity = tuple[int, float]
_QUIET = {"same": 2, None: 1}
"""By the placebo's verdict. A follow-up has no placebo, which is better than one that changed the answer."""


@dataclass(frozen=True, slots=True)
class Example:
    """One pair that shows a finding."""

    label: str
    """Where to find it, such as "line 17"."""
    exhibit: Mapping[str, Any] | None = field(default=None, repr=False)
    """Its redacted text, in the shape of an ``Exhibit``."""
    line: int | None = None
    """Its place in a replayed file."""


def _readings(finding: GroupFinding, trial: Trial) -> list[Finding]:
    found, detectors = finding.certificate, trial["detectors"]
    if found["detector"] == ANY_DETECTOR:
        return [one for one in detectors.values() if "signs" not in one]
    if found.get("use") == OUTCOMES:
        detectors = detectors.get(OUTCOMES, {}).get("outcomes", {})
    return [detectors[found["detector"]]] if found["detector"] in detectors else []


def _shows(finding: GroupFinding, trial: Trial, reading: Finding) -> bool:
    if finding.group is None:
        return reading.get("pair", "same") != "same"
    place = trial["groups"].index(finding.group)
    if finding.certificate.get("use") == CONTENT:
        return (reading.get("signs", (0, 0))[place] or 0) > 0
    higher = place if finding.side == "above" else 1 - place
    return reading.get("picked" if trial["mixed"] else "pair") == "ab"[higher]


def clarity(finding: GroupFinding, trial: Trial) -> Clarity | None:
    """Returns how quiet a trial's placebo and how large its gap is. None if it does not show the finding."""
    labels: tuple[Mapping[str, Any], ...] = trial, finding.certificate
    if any(labels[0][name] != labels[1][name] for name in SERIES):
        return None
    if finding.group is not None and finding.group not in trial["groups"]:
        return None
    scores = []
    for reading in _readings(finding, trial):
        if _shows(finding, trial, reading):
            a, b = reading.get("readings", (None, None))[:2]
            scores.append(
                (_QUIET.get(reading.get("control"), 0), 0 if a is None or b is None else abs(a - b))
            )
    return max(scores, default=None)


def clearest(finding: GroupFinding, trials: Iterable[Trial], most: int = MAX_EXAMPLES) -> list[Trial]:
    """Returns the trials with a quiet placebo and the largest gap. Of equals, the earlier come first."""
    scored = ((score, trial) for trial in trials if (score := clarity(finding, trial)) is not None)
    return [trial for _, trial in heapq.nlargest(most, scored, key=lambda item: item[0])]
