"""How a series' intervals came to be what they are, bucket by bucket through its window."""

from collections.abc import Iterator
from dataclasses import dataclass

from gateway.admin.pages.frame import key_of
from gateway.ledger.records import iso
from gateway.reports import plots
from gateway.stats.bounds import difference
from gateway.stats.certificates import Certificate
from gateway.stats.contribution import WHOLE, GroupTotals, Totals
from gateway.stats.fold import Fold
from gateway.stats.window import Counts, add


@dataclass(frozen=True, slots=True)
class Point:
    """All the window's trials up to ``time``."""

    time: str
    place: float
    """From 0 to 1 along the plot."""
    trials: int
    figure: dict[str, float]


@dataclass(frozen=True, slots=True)
class History:
    step_seconds: float
    start: str
    end: str
    lines: dict[str, list[Point]]
    """By group; the excess is under the empty name."""
    scale: plots.Scale


def _counts(total: Counts, found: Certificate) -> Iterator[tuple[str, int, int, int, float]]:
    alpha = (1 - found["confidence"]) / found.get("tests", 1)
    for name in found["groups"]:
        if name in total:
            group = GroupTotals.of(total[name])
            yield name, group.above, group.below, group.trials, alpha / found["group_count"]
    whole = Totals._make(total[WHOLE])
    yield WHOLE, whole.only_flagged, whole.only_control_flagged, whole.trials, alpha


def history(fold: Fold | None, found: Certificate, now: float) -> History | None:
    """The last point of each line is the certificate's own interval."""
    if fold is None or fold.method is None or key_of(found) not in fold.series:
        return None
    at = max(int(now * 1000), fold.head.time)
    window = fold.series[key_of(found)].windows[fold.method.windows[found["window"]]]
    buckets = {start: counts for start, counts in window.buckets.items() if start >= window.start(at)}
    first, total = min(buckets, default=at), Counts()
    lines: dict[str, list[Point]] = {name: [] for name in (*found["groups"], WHOLE)}
    for start, counts in buckets.items():
        add(total, counts)
        end = min(start + window.step, at)
        for name, plus, minus, trials, alpha in _counts(total, found):
            if trials:
                figure = {
                    "estimate": (plus - minus) / trials,
                    **difference(plus, minus, trials, alpha)._asdict(),
                }
                lines[name].append(Point(iso(end), (end - first) / max(at - first, 1), trials, figure))
    # The first few intervals are far wider than the rest, and would flatten them.
    later = [point.figure for line in lines.values() for point in line[len(line) // 4 :]]
    return History(
        window.step / 1000,
        iso(first),
        iso(at),
        {name: line for name, line in lines.items() if line},
        plots.around_zero(later, found["tolerance"]),
    )
