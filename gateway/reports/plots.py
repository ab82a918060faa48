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


def axis(scale: Scale) -> Markup:
    """Draws the labels that stand over a column of intervals, in percent or points."""
    ticks = [scale.low, (scale.low + scale.high) / 2, scale.high]
    labels = [f"{tick * 100:{'+' if scale.low < 0 and tick else ''}.0f}".replace("-", "−") for tick in ticks]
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
