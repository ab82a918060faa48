"""Reads from a response's headers how long probing should pause."""

import math
from collections.abc import Mapping
from datetime import UTC
from email.utils import parsedate_to_datetime

LOW_SHARE = 0.1
"""Probing leaves the last tenth of a rate limit to real traffic."""
LOW_PAUSE = 10.0
DEFAULT_PAUSE = 2.0

_QUOTAS = [(f"x-ratelimit-remaining-{unit}", f"x-ratelimit-limit-{unit}") for unit in ("requests", "tokens")]
_QUOTAS += [
    (f"anthropic-ratelimit-{unit}-remaining", f"anthropic-ratelimit-{unit}-limit")
    for unit in ("requests", "tokens", "input-tokens", "output-tokens")
]


def _number(text: str | None) -> float | None:
    try:
        value = float(text or "")
    except ValueError:
        return None
    return value if math.isfinite(value) and value >= 0 else None


def http_date(text: str | None) -> float | None:
    """A date as seconds since 1970. One that names no zone is in UTC, as all of HTTP's are."""
    try:
        date = parsedate_to_datetime(text or "")
        return date.replace(tzinfo=date.tzinfo or UTC).timestamp()
    except (ValueError, OverflowError):
        return None


def retry_after(headers: Mapping[str, str], now: float) -> float | None:
    """The seconds in ``retry-after-ms`` or either form of ``Retry-After``. Look-ups must ignore case."""
    if (milliseconds := _number(headers.get("retry-after-ms"))) is not None:
        return milliseconds / 1000
    text = headers.get("retry-after")
    if text is None or (seconds := _number(text)) is not None:
        return None if text is None else seconds
    return None if (until := http_date(text)) is None else max(0.0, until - now)


def pause_for(status: int, headers: Mapping[str, str], now: float) -> float:
    """The seconds to pause after a 429, or when the quota that probes share with real traffic is low."""
    if status == 429:
        asked = retry_after(headers, now)
        return DEFAULT_PAUSE if asked is None else asked
    for remaining_header, limit_header in _QUOTAS:
        remaining = _number(headers.get(remaining_header))
        if remaining is not None and remaining <= LOW_SHARE * (_number(headers.get(limit_header)) or 0):
            return LOW_PAUSE
    return 0.0
