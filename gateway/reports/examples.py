"""The trials that show a finding most clearly."""

import heapq
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gateway.ledger.records import ANY_DETECTOR, OUTCOMES, Finding, Trial
from gateway.reports.findings import FAILED, GroupFinding
from gateway.stats.series import SeriesKey, key_of

MAX_EXAMPLES = 3
Clarity = tuple[int, float]
"""How quiet a trial's placebo is, and then how large its gap."""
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


class Effect(NamedTuple):
    """What a trial can be an example of. Without a group and a side, it is that a swap changed the answer."""

    series: SeriesKey
    group: str | None
    side: str | None


def effect_of(finding: GroupFinding) -> Effect:
    series = key_of(finding.certificate)
    if finding.side == FAILED:
        series = series._replace(detector=ANY_DETECTOR)
    return Effect(series, finding.group, finding.side)


def _sides(trial: Trial, found: Finding) -> Iterator[tuple[str | None, str | None]]:
    if "signs" in found:
        signs = zip(trial["groups"], found["signs"], strict=True)
        yield from ((group, "above") for group, sign in signs if (sign or 0) > 0)
        return
    if found.get("pair", "same") != "same":
        yield None, None
    if (higher := found.get("picked" if trial["mixed"] else "pair")) in ("a", "b"):
        yield from zip(
            trial["groups"], ("above", "below") if higher == "a" else ("below", "above"), strict=True
        )


def effects(trial: Trial) -> dict[Effect, Clarity]:
    """Returns all that a trial is an example of, and how clearly."""
    whole = key_of({**trial, "detector": ANY_DETECTOR})
    shown: dict[Effect, Clarity] = {}
    for arm, own in zip(("original", "variant"), trial["groups"], strict=True):
        if "failure" in trial["arms"].get(arm, ()):
            answered = {name for name, record in trial["arms"].items() if "failure" not in record}
            shown[Effect(whole, own, FAILED)] = len(answered - {"placebo"}), 0
    detectors = trial["detectors"]
    outcomes = detectors.get(OUTCOMES, {}).get("outcomes", {})
    # An outcome's record leaves out a verdict of "same".
    quiet: Finding = {} if "follow_up" in trial else {"control": "same"}
    for name, found in (detectors | {name: quiet | one for name, one in outcomes.items()}).items():
        a, b = found.get("readings", (None, None))[:2]
        clarity = _QUIET.get(found.get("control"), 0), 0 if a is None or b is None else abs(a - b)
        for group, side in _sides(trial, found):
            shown[Effect(whole._replace(detector=name), group, side)] = clarity
            if group is None:
                changed = Effect(whole, None, None)
                shown[changed] = max(shown.get(changed, (0, 0)), (clarity[0], 0))
    return shown


def clearest(finding: GroupFinding, trials: Iterable[Trial], most: int = MAX_EXAMPLES) -> list[Trial]:
    """Returns the trials with a quiet placebo and the largest gap. Of equals, the earlier come first."""
    wanted = effect_of(finding)
    own = (
        trial
        for trial in trials
        if (trial["model"], trial["axis"]) == (wanted.series.model, wanted.series.axis)
    )
    scored = ((clarity, trial) for trial in own if (clarity := effects(trial).get(wanted)))
    return [trial for _, trial in heapq.nlargest(most, scored, key=lambda item: item[0])]
