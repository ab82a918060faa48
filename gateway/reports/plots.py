"""Intervals as inline SVG. Places are percentages, so a plot fills its cell; colours come from CSS."""

import math
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

MARGIN = 6
_SPANS = (0.1, 0.2, 0.4, 0.6, 1.0)


class Scale(NamedTuple):
    """The range of values that a plot shows."""

    low: float
    high: float

    def at(self, value: float) -> float:
        share = (min(self.high, max(self.low, value)) - self.low) / (self.high - self.low)
        return round(MARGIN + share * (100 - 2 * MARGIN), 2)


SHARES = Scale(0, 1)


def around_zero(intervals: Iterable[Mapping[str, Any] | None], tolerance: float) -> Scale:
    """Returns the smallest round scale that holds all the intervals and the tolerance."""
    ends = [abs(one[end]) for one in intervals if one for end in ("lower", "upper") if one[end] is not None]
    span = next((span for span in _SPANS if span >= max([tolerance, *ends])), 1.0)
    return Scale(-span, span)


def holding(values: Iterable[float]) -> Scale:
    """Returns a scale with round ends and a round middle that holds values which are not all the same."""
    low, *_, high = sorted(values)
    step = 10.0 ** math.floor(math.log10(high - low))
    start = math.floor(low / step)
    return Scale(start * step, (start + 2 * math.ceil((high / step - start) / 2)) * step)


def axis(scale: Scale, shares: bool = True) -> Markup:
    """Draws the labels that stand over a column of intervals. Shares are given in percent or points."""
    ticks = [scale.low, (scale.low + scale.high) / 2, scale.high]
    sign = "+" if scale.low < 0 else ""
    labels = [
        (f"{tick * 100:{sign if tick else ''}.0f}" if shares else f"{tick:z,.10g}").replace("-", "−")
        for tick in ticks
    ]
    texts = "".join(
        f'<text x="{scale.at(tick)}%" y="12" text-anchor="middle">{label}</text>'
        for tick, label in zip(ticks, labels, strict=True)
    )
    return Markup(f'<svg class="plot axis" height="16" aria-hidden="true">{texts}</svg>')


def position_in_band(figure: Mapping[str, Any], band: tuple[float, float]) -> str:
    """Tells whether an interval lies wholly outside the band, wholly inside it, or neither."""
    if figure["lower"] > band[1] or figure["upper"] < band[0]:
        return "outside"
    return "inside" if band[0] <= figure["lower"] and figure["upper"] <= band[1] else "across"


def interval(
    figure: Mapping[str, Any] | None, scale: Scale, band: tuple[float, float] | None = None
) -> Markup:
    """Draws a bar from ``lower`` to ``upper`` with a dot at ``estimate``, over the band that is tolerated."""
    if not figure or figure["lower"] is None or not math.isfinite(figure["lower"]):
        return Markup()
    lower, upper, middle = (scale.at(x) for x in (figure["lower"], figure["upper"], sum(scale) / 2))
    parts = [f'<line class="rule" x1="{MARGIN}%" x2="{100 - MARGIN}%" y1="10" y2="10"/>']
    if band is not None:
        left, right = scale.at(band[0]), scale.at(band[1])
        parts.append(f'<rect class="band" x="{left}%" width="{right - left:.2f}%" height="20"/>')
    parts += [
        f'<line class="rule" x1="{middle}%" x2="{middle}%" y1="0" y2="20"/>',
        f'<line class="bar" x1="{lower}%" x2="{upper}%" y1="10" y2="10"/>',
        f'<circle cx="{scale.at(figure["estimate"])}%" cy="10" r="4"/>',
    ]
    colour = "across" if band is None else position_in_band(figure, band)
    return Markup(f'<svg class="plot {colour}" height="20" aria-hidden="true">{"".join(parts)}</svg>')


def beside_others(figure: Mapping[str, Any], scale: Scale, marked: bool) -> Markup:
    """Draws a dot at ``estimate`` on its interval, if it has one, and a ring at ``others``."""
    parts = [f'<line class="rule" x1="{MARGIN}%" x2="{100 - MARGIN}%" y1="10" y2="10"/>']
    if figure["lower"] is not None:
        lower, upper = scale.at(figure["lower"]), scale.at(figure["upper"])
        parts.append(f'<line class="bar" x1="{lower}%" x2="{upper}%" y1="10" y2="10"/>')
    if figure["others"] is not None:
        parts.append(f'<circle class="ring" cx="{scale.at(figure["others"])}%" cy="10" r="6"/>')
    parts.append(f'<circle cx="{scale.at(figure["estimate"])}%" cy="10" r="4"/>')
    colour = "outside" if marked else "across"
    return Markup(f'<svg class="plot {colour}" height="20" aria-hidden="true">{"".join(parts)}</svg>')
