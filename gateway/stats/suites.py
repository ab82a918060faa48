"""The results of published tests, which the ledger keeps apart from every live series."""

from collections.abc import Iterable
from typing import Any

from gateway.ledger.records import Record, from_iso, iso

STATUSES = ("failed", "incomplete", "undecided", "passed")
"""Worst first."""
MAX_LATEST = 100
FRESH_SECONDS = 30 * 86400
"""For a run that was on no schedule."""


def run_of(record: Record) -> dict[str, Any]:
    return {**record.data, "seq": record.head.seq, "time": iso(record.head.time)}


def latest(runs: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """Of each name and model, oldest first."""
    found = {(run["name"], run["model"]): run for run in runs}
    return sorted(found.values(), key=lambda run: run["seq"])[-MAX_LATEST:]


def is_fresh(run: dict[str, Any], now: float) -> bool:
    """An old result says nothing of today's model, and its schedule may be gone."""
    return now - from_iso(run["time"]) / 1000 < (run["fresh_seconds"] or FRESH_SECONDS)
