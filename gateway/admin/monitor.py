"""Keeps a fresh report at hand, so that a scrape never waits long for the store."""

import asyncio
import contextlib
import time
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor

import structlog

from gateway.ledger.records import LedgerBroken
from gateway.runtime.logs import Occasional
from gateway.stats.fold import Fold
from gateway.stats.series import SeriesKey
from gateway.store.ledger_reader import LedgerReader, Report
from gateway.store.protocol import Store, StoreError
from gateway.store.retention import Pruner

REFRESH_SECONDS = 2
WAIT_SECONDS = 1
STALE_SECONDS = 10
log = structlog.get_logger()


class Monitor:
    def __init__(self, store: Store, retention: float) -> None:
        self._store = store
        self._pruner = Pruner(store, retention)
        self._ledger_reader: LedgerReader | None = None
        self._thread = ThreadPoolExecutor(1, "fold")
        self._next: asyncio.Future[None] | None = None
        self._turn = asyncio.Lock()
        self._occasional = Occasional()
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
        """Copied on the fold's own thread. None if that is held up by the store."""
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
            if self._occasional.due("broken"):
                log.error("The ledger is broken, so no certificate is shown.", cause=self.broken)
        except StoreError as error:
            self._failing = True
            if self._occasional.due("store"):
                log.error("The store cannot be read or written.", cause=str(error))

    def _tidy(self) -> None:
        """A broken ledger is left as it is, for people to examine."""
        if self._ledger_reader is None or self.broken is not None or self._failing:
            return
        if self.report is not None and self.report.clock_gap:
            return
        try:
            self._ledger_reader.checkpoint_if_due()
            self._pruner.step(time.time())
        except (StoreError, LedgerBroken) as error:
            if self._occasional.due("tidy"):
                log.warning("The ledger could not be checkpointed or pruned.", cause=str(error))
