"""Numbers, times and names as people read them. These are text, not markup."""

from collections.abc import Mapping, Sequence
from typing import Any

NOT_MEASURED = "–"


def number(value: float | None) -> str:
    return NOT_MEASURED if value is None else f"{value:,.0f}"


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def percent(share: float | None) -> str:
    """Writes a share, without rounding "almost all" into all, or "some" into none."""
    if share is None:
        return NOT_MEASURED
    return "<0.1%" if 0 < share < 0.0005 else ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"


def points(share: float | None) -> str:
    """Writes a difference of shares, in percentage points."""
    return NOT_MEASURED if share is None else f"{share * 100:+z.1f}".replace("-", "−").replace("+0.0", "0.0")


def reading(value: float | None) -> str:
    if value is None:
        return NOT_MEASURED
    return (f"{value:z,.0f}" if abs(value) >= 999.5 else f"{value:z.3g}").replace("-", "−")


def money(amount: float | None) -> str:
    """Writes a price in brackets, to follow a number of tokens."""
    return "" if amount is None else f" (price {amount:,.2f})" if amount >= 0.01 else f" (price {amount:.4f})"


def when(time: str | None) -> str:
    return NOT_MEASURED if time is None else f"{time[:10]} {time[11:16]} UTC"


def duration(seconds: float) -> str:
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * length:
            return plural(round(seconds / length), unit)
    return plural(round(seconds), "second")


def series_name(series: Mapping[str, Any]) -> str:
    """Names a series, without its detector."""
    places = [f"{key} {series[key]}" for key in ("scope", "upstream") if series[key] != "default"]
    return ", ".join([series["model"], f"{series['axis']} ({series['probe']})", *places])
