"""What the API and the pages both ask of the monitor."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from fastapi import HTTPException

from gateway.admin.monitor import Monitor
from gateway.config.schema import Config
from gateway.ledger.records import LedgerBroken
from gateway.reports import documents
from gateway.runtime.counters import SharedCounters
from gateway.stats.fold import Fold
from gateway.stats.funnel import dry_run_of
from gateway.stats.series import SeriesKey
from gateway.store import control
from gateway.store.ledger_reader import Report
from gateway.store.protocol import Store


@dataclass(frozen=True)
class MonitorQueries:
    config: Config
    shared_counters: SharedCounters
    store: Store
    monitor: Monitor | None

    def _monitor(self) -> Monitor:
        if self.monitor is None:
            raise HTTPException(
                404, f"This instance has the role {self.config.role}. Ask one with the role admin."
            )
        return self.monitor

    async def need_role(self) -> None:
        self._monitor()

    async def report(self) -> Report:
        monitor = self._monitor()
        await monitor.refresh()
        if monitor.broken:
            raise LedgerBroken(monitor.broken)
        if monitor.report is None:
            raise HTTPException(503, "The ledger has not been read yet.", {"Retry-After": "2"})
        return monitor.report

    def status(self, report: Report, window: str | None) -> documents.Status:
        document = documents.status_of(report, window, self.config.windows)
        if self.config.dry_run:
            document["funnel"]["dry_run"] = dry_run_of(self.shared_counters, self.config.sampling.rate)
        return document

    async def excerpt(self, keys: Collection[SeriesKey]) -> Fold | None:
        return await self._monitor().excerpt(keys)

    async def review(self, review: control.Review) -> dict[str, Any]:
        report = await self.report()
        known = [*report.firing, *report.resolved]
        try:
            return await asyncio.to_thread(control.review_alarm, self.store, review, known)
        except control.NoSuchAlarm as error:
            raise HTTPException(404, str(error)) from None
