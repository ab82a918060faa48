"""How a series' intervals came to be what they are."""

from collections.abc import Iterator
from dataclasses import dataclass

from gateway.ledger.records import iso
from gateway.reports import plots
from gateway.stats.bounds import difference_of
from gateway.stats.certificates import Certificate
from gateway.stats.contribution import WHOLE, GroupTotals, Totals
from gateway.stats.fold import Fold
from gateway.stats.series import Counts, add, key_of


@dataclass(frozen=True, slots=True)
class HistoryPoint:
    """The interval of all the window's trials up to ``time``."""

    time: str
    place: float
    """From 0 to 1 along the plot."""
    trials: int
    figure: dict[str, float]


@dataclass(frozen=True, slots=True)
class History:
    """How a series' intervals came to be what they are, bucket by bucket through its window."""

    step_seconds: float
    start: str
    end: str
    lines: dict[str, list[HistoryPoint]]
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
    """Returns a certificate's history. The last point of each line is the certificate's own interval."""
    if fold is None or fold.method is None or key_of(found) not in fold.series:
        return None
    at = max(int(now * 1000), fold.head.time)
    window = fold.series[key_of(found)].windows[fold.method.windows[found["window"]]]
    buckets = {start: counts for start, counts in window.buckets.items() if start >= window.start(at)}
    first, total = min(buckets, default=at), Counts()
    lines: dict[str, list[HistoryPoint]] = {name: [] for name in (*found["groups"], WHOLE)}
    for start, counts in buckets.items():
        add(total, counts)
        end = min(start + window.step, at)
        for name, plus, minus, trials, alpha in _counts(total, found):
            if trials:
                interval = difference_of(fold.method.version)(plus, minus, trials, alpha)
                figure = {"estimate": (plus - minus) / trials, **interval._asdict()}
                lines[name].append(HistoryPoint(iso(end), (end - first) / max(at - first, 1), trials, figure))
    # The first few intervals are far wider than the rest, and would flatten them.
    later = [point.figure for line in lines.values() for point in line[len(line) // 4 :]]
    scale = plots.around_zero(later, found["tolerance"])
    drawn = {name: line for name, line in lines.items() if line}
    return History(window.step / 1000, iso(first), iso(at), drawn, scale)
