"""Periods as people write them. Times are milliseconds since 1970, and UTC unless the text says otherwise."""

import math
import re
from datetime import UTC, date, datetime, timedelta
from typing import Literal, NamedTuple

Unit = Literal["day", "week", "month", "quarter", "year"]
_MONTHS = {"month": 1, "quarter": 3, "year": 12}


class Period(NamedTuple):
    """A time from ``start`` up to, but not including, ``end``. None leaves that side open."""

    start: int | None = None
    end: int | None = None


def _milliseconds(moment: date) -> int:
    if not isinstance(moment, datetime):
        moment = datetime(moment.year, moment.month, moment.day)
    return round((moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp() * 1000)


def _month(index: int) -> date:
    return date(index // 12, index % 12 + 1, 1)


def _span(text: str) -> tuple[int, int]:
    """Returns the start and end of a month or a day. For a time, the two are equal."""
    written = text.strip().upper()
    first: date
    try:
        if re.fullmatch(r"\d{4}-\d\d", written):
            first = date.fromisoformat(f"{written}-01")
            after = _month(first.year * 12 + first.month)
        elif re.fullmatch(r"\d{4}-?\d\d-?\d\d", written):
            first = date.fromisoformat(written)
            after = first + timedelta(days=1)
        else:
            first = after = datetime.fromisoformat(written)
        if 1970 <= first.year < 9999:
            return max(0, _milliseconds(first)), max(0, _milliseconds(after))
    except (ValueError, OverflowError):
        pass
    raise ValueError(
        f"{text[:40]!r} is not a date from 1970 on; write it like 2026-03, 2026-03-31 or 2026-03-31T12:00:00Z"
    )


def parse_start(text: str) -> int:
    return _span(text)[0]


def parse_end(text: str) -> int:
    """Returns the end of a period, which includes a month or a day whole."""
    return _span(text)[1]


def parse_period(start: str | None, end: str | None) -> Period:
    period = Period(parse_start(start) if start else None, parse_end(end) if end else None)
    if period.start is not None and period.end is not None and period.end <= period.start:
        raise ValueError(f"the period must end after it begins, but runs from {start} to {end}")
    return period


def last_whole(unit: Unit, now: float) -> Period:
    """Returns the latest calendar period that has ended. A week begins on Monday."""
    today = datetime.fromtimestamp(now, UTC).date()
    if months := _MONTHS.get(unit):
        index = (today.year * 12 + today.month - 1) // months * months
        first, after = _month(index - months), _month(index)
    else:
        after = today - timedelta(days=today.weekday() if unit == "week" else 0)
        first = after - timedelta(days=7 if unit == "week" else 1)
    return Period(_milliseconds(first), _milliseconds(after))


def file_name(period: Period, now: float) -> str:
    """Returns the name of a period's bundle. Whole days read as ``--from`` and ``--to`` would give them."""

    def part(time: float, days: int) -> str:
        moment = datetime.fromtimestamp(time / 1000, UTC)
        return f"{moment:%Y-%m-%dT%H%M%S}Z" if time % 86_400_000 else f"{moment + timedelta(days):%Y-%m-%d}"

    start = "start" if period.start is None else part(period.start, 0)
    return f"evengate-audit_{start}_{part(min(period.end or math.inf, int(now * 1000)), -1)}.zip"
