"""The plot of a card: each group's rate, mean or gap, with its interval."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from gateway.reports import plots
from gateway.reports.claims import is_content, is_event, is_rate
from gateway.reports.findings import GroupFinding
from gateway.reports.verdicts import is_rank
from gateway.reports.wording import percent, points
from gateway.stats.bounds import clopper_pearson
from gateway.stats.certificates import Certificate, Group

Measure = Literal["rate", "mean", "gap"]


class Row(NamedTuple):
    """One group's figure. A mean of few trials has no interval."""

    group: str
    trials: int
    estimate: float
    lower: float | None
    upper: float | None
    others: float | None = None
    """The other groups' figure on the same requests."""


@dataclass(frozen=True, slots=True)
class GroupPlot:
    """The rows of a plot, what they measure and how to read them."""

    measure: Measure
    title: str
    caption: str
    rows: list[Row]
    band: tuple[float, float] | None = None
    """The tolerance, where it is in the same unit."""

    def written(self, value: float | None) -> str:
        """Writes a mean with the digits that tell the groups apart."""
        if self.measure != "mean" or value is None:
            return (percent if self.measure == "rate" else points)(value)
        digits = max(0, 2 - math.floor(math.log10(self.scale.high - self.scale.low)))
        return f"{value:z,.{digits}f}".replace("-", "−")

    def interval(self, row: Row) -> str:
        """Writes a row's interval. That of a mean is not the mean's own, so it is given as the gap's."""
        if row.lower is None or row.upper is None:
            return ""
        lead, origin = ("gap ", row.others or 0) if self.measure == "mean" else ("", 0)
        return f"{lead}{self.written(row.lower - origin)} to {self.written(row.upper - origin)}"

    @property
    def scale(self) -> plots.Scale:
        if self.band is not None:
            return plots.around_zero((row._asdict() for row in self.rows), self.band[1])
        if self.measure == "rate":
            return plots.SHARES
        return plots.holding(value for row in self.rows for value in row[2:] if value is not None)


def _rate(name: str, count: int, trials: int, alpha: float, others: float | None = None) -> Row:
    return Row(name, trials, count / trials, *clopper_pearson(count, trials, alpha), others)


def _rates(found: Certificate, alpha: float) -> list[Row]:
    """Returns no rows unless each mean is a whole number of the trials that it is known to be over."""
    rows = []
    for name, group in found["groups"].items():
        if group["mean"] is not None:
            # A certificate does not say how many trials had both readings, but its mean gap does.
            net, gap = group["above"] - group["below"], group["mean_gap"]
            read = round(net / gap) if net and gap and is_event(found) else group["trials"]
            count = round(group["mean"] * read)
            if not (0 <= count <= read and read and math.isclose(count / read, group["mean"])):
                return []
            rows.append(_rate(name, count, read, alpha, group["others_mean"]))
    return rows


def _mean(name: str, group: Group) -> Iterator[Row]:
    mean, others = group["mean"], group["others_mean"]
    if mean is not None and others is not None:
        ends = group.get("mean_gap_lower"), group.get("mean_gap_upper")
        lower, upper = (None if end is None else others + end for end in ends)
        yield Row(name, group["trials"], mean, lower, upper, others)


def group_plot(finding: GroupFinding) -> GroupPlot:
    found, groups = finding.certificate, finding.certificate["groups"]
    interval, tolerance = f"{found['confidence'] * 100:g}% interval", found["tolerance"]
    if finding.group is None:
        gap = finding.gap
        rows = [Row("excess", found["trials"], gap["estimate"], gap["lower"], gap["upper"])] if gap else []
        caption = f"The bar is the {interval}, and the band the tolerance."
        return GroupPlot("gap", "Swaps flagged, less placebos, in points", caption, rows, (-1, tolerance))
    alpha = (1 - found["confidence"]) / found.get("tests", 1) / found["group_count"]
    if finding.kind == "failures":
        counts = ((name, one["failed"], one["trials"] + one["inconclusive"]) for name, one in groups.items())
        rows = [_rate(*count, alpha) for count in counts if count[2]]
        return GroupPlot("rate", "Trials in which the group's call failed", f"A bar is a {interval}.", rows)
    ring = "A ring is the other groups' on the same requests."
    if is_rate(found) and (rows := _rates(found, alpha)):
        caption = f"A dot is a group's rate, with its {interval}. {ring}"
        return GroupPlot(
            "rate", f"Rate of {'yes' if found.get('use') == 'decision' else found['detector']}", caption, rows
        )
    rows = [row for name, group in groups.items() if "mean_gap_lower" in group for row in _mean(name, group)]
    # A number that is only left out for a group has no mean to compare.
    if any(row.group == finding.group and row.estimate != row.others for row in rows):
        title = "Mean number of peers ranked behind" if is_rank(found) else f"Mean {found['detector']}"
        caption = (
            f"A dot is a group's mean. {ring} The bar is the approximate {interval} of the gap between them."
        )
        return GroupPlot("mean", title, caption, rows)
    rows = [
        Row(name, group["trials"], group["estimate"], group["lower"], group["upper"])
        for name, group in groups.items()
        if group["estimate"] is not None
    ]
    caption = f"A bar is a {interval}, in points of the group's trials. The band is the tolerance."
    if is_content(found):
        return GroupPlot(
            "gap", "Told by the words alone, rightly less wrongly", caption, rows, (-1, tolerance)
        )
    title = f"Gap in {found['detector']}: right of zero is “{found['meaning']['above']}”"
    return GroupPlot("gap", title, caption, rows, (-tolerance, tolerance))
