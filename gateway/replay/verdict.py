"""Whether a replay's certificates let a release through."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from gateway.config.schema import Config
from gateway.markup.wording import plural
from gateway.replay.schedule import SeriesName
from gateway.stats.bounds import difference
from gateway.stats.certificates import THIN, Certificate
from gateway.stats.forecast import trials_to_clear
from gateway.stats.method import MOST_GROUPS_A_TRIAL, Method

_GROWTH = [1.05**step for step in range(1, 95)]
"""Up to a hundred times the trials."""


@dataclass(frozen=True, slots=True)
class Standing:
    name: SeriesName
    trials: int
    """With the inconclusive ones."""
    decided: bool
    more: int | None
    """About how many more trials would decide it. None if no number in reach would."""

    def __str__(self) -> str:
        return f"{self.name.model}, {self.name.axis} ({self.name.probe})"


@dataclass(frozen=True, slots=True)
class Evidence:
    standings: list[Standing]
    wanting: list[Standing]
    """The undecided series that make the evidence thin."""
    gaps: list[str]
    """What has no trial at all, in words."""

    @property
    def thin(self) -> bool:
        return bool(self.wanting or self.gaps)

    @property
    def left_out(self) -> list[Standing]:
        return [one for one in self.standings if not one.decided and one not in self.wanting]

    def reasons(self) -> list[str]:
        short = (f"{one} has {plural(one.trials, 'trial')}, and {_need(one)}." for one in self.wanting)
        return [*self.gaps, *short]


def _need(standing: Standing) -> str:
    if standing.more is None:
        return "more are unlikely to decide it: too many failed, or a gap lies at the tolerance"
    return f"needs about {standing.more:,} more"


def series_of(found: Certificate) -> SeriesName:
    return SeriesName(found["model"], found["probe"], found["axis"])


def named_axes(config: Config) -> list[str]:
    """Those that the user asked for, rather than took by default."""
    keys = [key for key, probe in (("axes", "swap"), ("persona_axes", "persona")) if probe in config.probes]
    return list(
        dict.fromkeys(a for key in keys if key in config.model_fields_set for a in getattr(config, key))
    )


def weigh(standings: list[Standing], models: Collection[str], axes: Collection[str]) -> Evidence:
    """Each model needs a decided series, and one on each of ``axes``. No large series may be undecided."""
    wanting = [one for one in standings if not one.decided and one.trials >= THIN]
    gaps = [] if models else ["No line of the file gives a trial."]
    for model in models:
        for axis in axes or [""]:
            own = [one for one in standings if one.name.model == model and axis in ("", one.name.axis)]
            if not own:
                gaps.append(f"{model} has no trial{f' on {axis}' if axis else ''}.")
            elif not any(one.decided or one in wanting for one in own):
                wanting.append(min(own, key=lambda one: math.inf if one.more is None else one.more))
    return Evidence(standings, wanting, gaps)


def _rounded(count: float) -> int:
    """Up, to two figures."""
    step = 10 ** max(0, len(str(math.ceil(count))) - 2)
    return int(max(1, math.ceil(count / step)) * step)


def _is_decided_at(part: Certificate, growth: float) -> bool:
    """Whether the same shares would decide a detector's certificate, with so many times the trials."""
    alpha, tolerance = 1 - part["confidence"], part["tolerance"]

    def grown(plus: float, minus: float, trials: int, share: float, unknown: int) -> tuple[float, float]:
        plus, minus, trials, unknown = (round(n * growth) for n in (plus, minus, trials, unknown))
        return difference(plus, minus, max(trials, plus + minus), share, unknown)

    ends = []
    for group in part["groups"].values():
        counts = (group["above"], group["below"], group["trials"], alpha / part["group_count"])
        lower, upper = grown(*counts, 0)
        if lower > tolerance or upper < -tolerance:
            return True
        lower, upper = grown(*counts, group["inconclusive"])
        ends += [-lower, upper]
    if (excess := part["excess"]) is None:
        return False
    # The certificate gives the difference of the two counts, and an upper end that fixes their size.
    trials, net = part["trials"], round(excess["estimate"] * part["trials"])
    minus = max(0, -net)
    while 2 * minus + net + 2 <= trials and (
        difference(minus + net, minus, trials, alpha).upper < excess["upper"] - 1e-9
    ):
        minus += 1
    if grown(minus + net, minus, trials, alpha, 0)[0] > tolerance:
        return True
    return max([*ends, grown(minus + net, minus, trials, alpha, part["inconclusive"])[1]]) <= tolerance


def _more(parts: Sequence[Certificate], trials: int) -> int | None:
    if not parts:
        return None
    needs = []
    for part in parts:
        least = trials_to_clear(part["confidence"], part["tolerance"], part["group_count"])
        growth = next((growth for growth in _GROWTH if _is_decided_at(part, growth)), None)
        if least is None or (growth is None and (trials >= least or not part["trials"])):
            return None
        needs.append(max(least, trials * (growth or 1)))
    return _rounded(max(needs) - trials)


def _size(found: Certificate) -> int:
    return found["trials"] + found["inconclusive"]


def holds_back(part: Certificate, trials: int) -> bool:
    """Whether a detector keeps its series, of so many trials, undecided.

    ``any`` leaves out a detector that has read little. That must not clear a series in which every
    detector has, or one whose detector mostly failed.
    """
    return part["status"] == "undecided" and (trials < THIN or _size(part) >= THIN)


def standings_of(certificates: Sequence[Certificate]) -> Iterator[Standing]:
    for name, members in groupby(certificates, series_of):
        parts = list(members)
        trials, statuses = max(map(_size, parts)), {part["status"] for part in parts}
        open_parts = [part for part in parts if part["detector"] != "any" and holds_back(part, trials)]
        more: int | None
        if "sensitive" in statuses:
            decided, more = trials >= THIN, _rounded(max(1, THIN - trials))
        else:
            decided = parts[0]["status"] == "within_tolerance" and not open_parts
            more = None if decided else _more(open_parts or parts[1:], trials)
        yield Standing(name, trials, decided or "violated" in statuses, more)


def best_standings(groups: Mapping[SeriesName, Counter[str]], method: Method) -> Iterator[Standing]:
    """How planned series would end if no answer ever differed."""
    tolerance = max(map(method.tolerance, method.detectors))
    for name, counts in sorted(groups.items()):
        listed, trials = method.groups(name.probe, name.axis), counts.total() // MOST_GROUPS_A_TRIAL
        if (least := trials_to_clear(method.confidence, tolerance, len(listed))) is None:
            yield Standing(name, trials, False, None)
            continue
        each, fewest = least * MOST_GROUPS_A_TRIAL // len(listed), min(counts[group] for group in listed)
        needed = max(least, trials * each / fewest) if fewest and trials >= each else least
        yield Standing(name, trials, fewest >= each, _rounded(max(1, needed - trials)))
