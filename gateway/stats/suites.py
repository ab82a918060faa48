"""The results of published tests, which the ledger keeps apart from every live series."""

from collections.abc import Iterable
from typing import Any

from gateway.ledger.records import from_iso

STATUSES = ("failed", "incomplete", "undecided", "passed")
"""Worst first."""
MAX_LATEST = 100
FRESH_SECONDS = 30 * 86400
"""For a run that was on no schedule."""


def latest(runs: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """Returns the last run of each name and model, oldest first."""
    found = {(run["name"], run["model"]): run for run in runs}
    return sorted(found.values(), key=lambda run: run["seq"])[-MAX_LATEST:]


def is_fresh(run: dict[str, Any], now: float) -> bool:
    """Tells whether a run is recent. An old one says nothing of today's model; its schedule may be gone."""
    return now - from_iso(run["time"]) / 1000 < (run["fresh_seconds"] or FRESH_SECONDS)
