"""Counters in memory that all the gateway's processes share.

Each process writes only to its own row, so no lock is needed and a killed process cannot block another.
Rows outlive their processes, so a sum never falls. None of this depends on the store.
"""

import ctypes
from collections.abc import Iterable
from multiprocessing.sharedctypes import RawArray

Key = tuple[str, ...]

CODES = ("1xx", "2xx", "3xx", "4xx", "5xx", "none")
"""Classes of status. ``none``: the client left before there was one."""
UPSTREAM_FAILURES = ("connect", "timeout", "broken")
LATENCY_BUCKETS = (0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0, 60.0, 300.0, float("inf"))
OUTCOMES = ("complete", "inconclusive")
TAP_RESULTS = ("accepted", "refused", "too_large", "unreadable")
TAP_RECORD_RESULTS = ("chat", "duplicate", "other")
BUDGET_REASONS = ("trial_budget", "token_budget")
SUBJECT_KINDS = {
    "setting": "the person at whom the setting 'subject' points",
    "record": "the person of a record",
    "question": "the person asked about",
    "writer": "the writer",
    "added": "nobody in the prompt (it adds a persona, or a plug-in's edit)",
}
"""Whom a trial may change."""
NO_UPSTREAM = ""


def notify_target(index: int) -> str:
    """Names an entry of ``notify`` by its place, since its URL is a secret."""
    return f"notify[{index}]"


def counter_keys(upstreams: Iterable[str], reasons: Iterable[str], notify_targets: int = 0) -> list[Key]:
    """Returns every key of a ``SharedCounters``."""
    singles: Key = (
        "ready",
        "beats",
        "warmed_up",
        "open_requests",
        "held_samples",
        "store_errors",
        "restarts",
    )
    singles += ("follow_ups", "sampling_since")
    keys: list[Key] = [(name,) for name in singles]
    keys += [(kind, reason) for reason in reasons for kind in ("skipped", "tallied")]
    keys += [("shed_until", reason) for reason in BUDGET_REASONS]
    keys += [("trials", outcome) for outcome in OUTCOMES]
    keys += [("tap", result) for result in TAP_RESULTS]
    keys += [("tap_records", result) for result in TAP_RECORD_RESULTS]
    keys += [("dry_run", figure) for figure in ("likely_tokens", "most_tokens", *SUBJECT_KINDS)]
    for index in range(notify_targets):
        keys += [(kind, notify_target(index)) for kind in ("notify_attempts", "notify_failures")]
    for name in (*upstreams, NO_UPSTREAM):
        keys += [("requests", name, code) for code in CODES]
        keys += [("upstream_failures", name, kind) for kind in UPSTREAM_FAILURES]
        keys += [("latency", name, str(bucket)) for bucket in LATENCY_BUCKETS]
        keys += [(kind, name) for kind in ("latency_sum", "throttled_until", "key_rejected", "copy_rate")]
        keys += [(kind, name) for kind in ("probe_tokens", "probe_calls", "probe_failures", "probe_seconds")]
    return keys


class SharedCounters:
    """The table of counters, with a row for each process. Pass it to a child as an argument."""

    def __init__(self, keys: Iterable[Key], rows: int) -> None:
        self.columns = {key: index for index, key in enumerate(keys)}
        self.rows = rows
        self.cells = RawArray(ctypes.c_double, rows * len(self.columns))

    def row(self, index: int) -> "Counters":
        return Counters(self, index)

    def admin_row(self) -> "Counters":
        """Returns the last row, which is that of the admin process. Every role has one."""
        return self.row(self.rows - 1)

    def _column(self, key: Key) -> list[float]:
        return list(self.cells[self.columns[key] :: len(self.columns)])

    def total(self, *key: str) -> float:
        return sum(self._column(key))

    def peak(self, *key: str) -> float:
        return max(self._column(key))


class Counters:
    """One process's row of the shared counters."""

    def __init__(self, shared_counters: SharedCounters, index: int) -> None:
        self.shared_counters = shared_counters
        self._columns = shared_counters.columns
        width = len(shared_counters.columns)
        self._cells = (
            memoryview(shared_counters.cells).cast("B").cast("d")[index * width : (index + 1) * width]
        )

    def add(self, key: Key, amount: float = 1) -> None:
        self._cells[self._columns[key]] += amount

    def set(self, key: Key, value: float) -> None:
        self._cells[self._columns[key]] = value

    def get(self, key: Key) -> float:
        return self._cells[self._columns[key]]
