"""Keeps a fresh report at hand, so that a scrape never waits long for the store."""

import asyncio
import contextlib
import time
from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import structlog
from fastapi import HTTPException

from gateway.admin.kept_examples import ExampleIndex
from gateway.config.schema import Config
from gateway.evidence.store import EvidenceStore
from gateway.ledger.records import LedgerBroken
from gateway.reports import documents
from gateway.reports.cards import Card
from gateway.reports.findings import GroupFinding
from gateway.runtime.counters import SharedCounters
from gateway.runtime.logs import LogThrottle
from gateway.stats.fold import Fold
from gateway.stats.funnel import dry_run_of
from gateway.stats.series import SeriesKey
from gateway.store import control
from gateway.store.ledger_reader import LedgerReader, Report
from gateway.store.protocol import Store, StoreError
from gateway.store.retention import Pruner
from gateway.store.sampling_plan import SamplingPlan, SharedPlan

REFRESH_SECONDS = 2
WAIT_SECONDS = 1
STALE_SECONDS = 10
INDEX_SECONDS, PAGE_INDEX_SECONDS = 0.5, 0.03
"""For taking in kept trials: between two reports, and while a page waits."""
log = structlog.get_logger()


class Monitor:
    """Reads the ledger on a thread of its own, and checkpoints and prunes it."""

    def __init__(self, store: Store, config: Config) -> None:
        self._store, self._sampling = store, config.sampling
        self._pruner = Pruner(store, config.retention)
        self._shared_plan = SharedPlan(store)
        self._ledger_reader: LedgerReader | None = None
        self._thread = ThreadPoolExecutor(1, "fold")
        self._next: asyncio.Future[None] | None = None
        self._turn = asyncio.Lock()
        self._log_throttle = LogThrottle()
        self.example_index = ExampleIndex(store)
        self.report: Report | None = None
        """The last that could be made. None before the first, and while the ledger is broken."""
        self.broken: str | None = None
        self._failing = False

    @property
    def store_up(self) -> bool:
        stale = self.report is not None and time.time() - self.report.time > STALE_SECONDS
        return not self._failing and not stale

    async def refresh(self, seconds: float | None = WAIT_SECONDS) -> None:
        """Wait a little for a report that starts after this call. Callers who come together share one."""
        if self._next is None:
            self._next = asyncio.ensure_future(self._take_turn())
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(asyncio.shield(self._next), seconds)

    async def excerpt(self, keys: Collection[SeriesKey]) -> Fold | None:
        """Copies some series on the fold's own thread. None if that is held up by the store."""
        if self._ledger_reader is None:
            return None
        copying = asyncio.wrap_future(self._thread.submit(self._ledger_reader.excerpt, keys))
        try:
            return await asyncio.wait_for(copying, WAIT_SECONDS)
        except TimeoutError:
            return None

    async def keep_fresh(self) -> None:
        while True:
            await self.refresh(None)
            await asyncio.wrap_future(self._thread.submit(self._tidy))
            with contextlib.suppress(StoreError):
                await asyncio.to_thread(self.example_index.catch_up, INDEX_SECONDS)
            await asyncio.sleep(REFRESH_SECONDS)

    async def _take_turn(self) -> None:
        async with self._turn:
            self._next = None
            await asyncio.wrap_future(self._thread.submit(self._read))

    def _read(self) -> None:
        try:
            self._ledger_reader = self._ledger_reader or LedgerReader(self._store)
            self.report, self.broken = self._ledger_reader.report(time.time(), doubting=True), None
            self._store.check_writable()
            self._failing = False
        except LedgerBroken as error:
            self.report, self.broken, self._failing = None, str(error), False
            if self._log_throttle.due("broken"):
                log.error("The ledger is broken, so no certificate is shown.", cause=self.broken)
        except StoreError as error:
            self._failing = True
            if self._log_throttle.due("store"):
                log.error("The store cannot be read or written.", cause=str(error))

    def _tidy(self) -> None:
        """Says what to sample, and checkpoints and prunes the ledger. A broken one is left for people."""
        if self._ledger_reader is None or self.broken is not None or self._failing:
            return
        if self.report is not None and self.report.clock_gap:
            return
        try:
            if report := self.report:
                self._shared_plan.publish(SamplingPlan.of(self._sampling, report.traffic, report.following))
            self._ledger_reader.checkpoint_if_due()
            self._pruner.step(time.time())
        except (StoreError, LedgerBroken) as error:
            if self._log_throttle.due("tidy"):
                log.warning("The ledger could not be checkpointed or pruned.", cause=str(error))


@dataclass(frozen=True)
class MonitorQueries:
    """What the API and the pages both ask of the monitor. Without one, they answer 404."""

    config: Config
    shared_counters: SharedCounters
    store: Store
    monitor: Monitor | None
    environ: Mapping[str, str] = field(repr=False)

    @cached_property
    def _evidence_store(self) -> EvidenceStore:
        return EvidenceStore(self.store, self.config.evidence, self.environ)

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

    def status(self, report: Report, window: str | None) -> documents.StatusDocument:
        document = documents.status_of(report, window, self.config.windows)
        if self.config.dry_run:
            document["funnel"]["dry_run"] = dry_run_of(self.shared_counters, self.config, report.method)
        return document

    async def excerpt(self, keys: Collection[SeriesKey]) -> Fold | None:
        return await self._monitor().excerpt(keys)

    def with_examples(self, findings: Sequence[GroupFinding]) -> list[Card]:
        """Returns cards with kept text. It blocks on the store, and may raise ``StoreError``."""
        index = self._monitor().example_index
        index.catch_up(PAGE_INDEX_SECONDS)
        return [Card(finding, index.examples(finding, self._evidence_store)) for finding in findings]

    async def review(self, review: control.Review) -> dict[str, Any]:
        report = await self.report()
        known = map(control.alarm_key, [*report.firing, *report.resolved])
        if control.alarm_key(review.alarm.model_dump()) not in known:
            raise HTTPException(404, "There is no such alarm, firing or among those that last resolved.")
        return await asyncio.to_thread(control.review_alarm, self.store, review)
