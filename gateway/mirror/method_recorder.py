"""Puts a worker's method into the ledger, and tells the other workers that it runs it."""

import time
from collections.abc import Mapping
from typing import Any

import structlog

from gateway.stats.method import Method
from gateway.store.protocol import Store, running_method

ANNOUNCE_SECONDS = 2
RUNNING_SECONDS = 6
"""For so long after it last said so, a worker counts as running its method."""
log = structlog.get_logger()


class MethodRecorder:
    """Decides when a worker's method goes into the ledger, where other workers may run another.

    The method in force stays so while any worker runs it, so a stray instance cannot end its findings.
    """

    def __init__(self, store: Store, method: Mapping[str, Any]) -> None:
        self._store, self._method, self._judging = store, method, Method(method).judging
        self._announced = float("-inf")
        self._recorded = False
        self._other_until: float | None = None
        self._other_is_running = False

    @property
    def may_work(self) -> bool:
        """Returns False until it is clear whether the worker of the method in force has just stopped."""
        return self._recorded or self._other_is_running

    @property
    def is_due(self) -> bool:
        return not self.may_work or time.monotonic() - self._announced >= ANNOUNCE_SECONDS

    def reset(self) -> None:
        """Forgets what was recorded, after the store has lost records."""
        self._announced, self._recorded = float("-inf"), False

    def step(self, holds: Mapping[str, float]) -> None:
        """Announces the method, and records it if that is due. It blocks, and is safe to repeat."""
        self._store.hold(running_method(self._judging), time.time() + RUNNING_SECONDS)
        latest = self._store.latest("config")
        judging = latest and Method(latest.data).judging
        if judging not in (None, self._judging) and (until := holds.get(running_method(str(judging)))):
            self._note_other_worker(until)
        else:
            # Between methods that differ only in their budgets and the like, the last to start is recorded.
            is_ours = latest is not None and latest.data["id"] == self._method["id"]
            if not is_ours and (judging != self._judging or not self._recorded):
                self._store.append("config", self._method)
            self._recorded, self._other_until, self._other_is_running = True, None, False
        self._announced = time.monotonic()

    def _note_other_worker(self, until: float) -> None:
        self._other_until = self._other_until or until
        if until > self._other_until and not self._other_is_running:
            self._other_is_running = True
            log.warning(
                "Another worker runs other probes, detectors or windows. Its method stays in force until it"
                " stops, and no model passes meanwhile. Give all workers one configuration."
            )
