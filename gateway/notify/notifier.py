"""Keeps each target's outbox up to date with the admin's reports, and sends what is due.

An outbox is kept in the store and saved only over the version that was read, so one replica sends each
message. The one with the target's lease alone queues them: two that disagreed would open and end an incident
in turn. That also settles beforehand which of them speaks when the store is down.
"""

import asyncio
import contextlib
import time
import uuid
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Protocol, TypeVar

import structlog

from gateway.config.schema import Config
from gateway.notify.conditions import Level
from gateway.notify.messages import Message
from gateway.notify.outbox import Outbox
from gateway.notify.targets import Target, pages_of, send
from gateway.notify.watcher import Situation, Watcher
from gateway.runtime.counters import Counters
from gateway.runtime.logs import LogThrottle, describe
from gateway.store.async_access import StoreAccess, wait
from gateway.store.ledger_reader import Report
from gateway.store.protocol import Quota, Store, StoreError

T = TypeVar("T")
STEP_SECONDS = 1
LEASE_SECONDS = 10
GRACE_SECONDS = 5
KEEP_SECONDS = 400 * 86400
RENEW_SECONDS = 86400
log = structlog.get_logger()


class Reports(Protocol):
    """What the notifier reads of the admin's monitor."""

    report: Report | None
    broken: str | None

    @property
    def store_up(self) -> bool: ...


class _StoredOutbox:
    """An outbox that all replicas share."""

    def __init__(self, store: Store, access: StoreAccess, name: str) -> None:
        self._store, self._access, self._name = store, access, name
        self._saved = time.monotonic()

    async def change(self, edit: Callable[[Outbox], T]) -> T:
        """Waits while the store is down."""
        return await self._access.until_it_works(self._change, edit)

    def _change(self, edit: Callable[[Outbox], T]) -> T:
        while True:
            version, data = self._store.learned(self._name)
            outbox = Outbox.model_validate_json(data) if data else Outbox()
            result, changed = edit(outbox), outbox.model_dump_json().encode()
            if changed == data and time.monotonic() - self._saved < RENEW_SECONDS:
                return result
            if self._store.save_learned(self._name, version, changed, KEEP_SECONDS):
                self._saved = time.monotonic()
                return result


class _OwnOutbox:
    """An outbox in memory, for the news that the store is down."""

    def __init__(self) -> None:
        self._outbox = Outbox()

    async def change(self, edit: Callable[[Outbox], T]) -> T:
        return edit(self._outbox)


class Notifier:
    """Runs in the admin process. Each outbox has a task of its own, so no target waits for another."""

    def __init__(
        self, config: Config, targets: Sequence[Target], reports: Reports, store: Store, counters: Counters
    ) -> None:
        self._targets, self._reports, self._store, self._counters = targets, reports, store, counters
        self._access = StoreAccess(counters)
        self._watcher = Watcher(config, pages_of(config))
        self._log_throttle = LogThrottle()
        self._replica = uuid.uuid4().hex
        self._has_lease: dict[Target, bool] = {}
        """As far as this replica last knew. It is empty until the store has been reached."""
        self._of_ledger: Situation | None = None
        self._of_store: Situation | None = None

    async def run(self, stop: asyncio.Event) -> None:
        steps: list[Callable[[], Awaitable[object]]] = [
            self._watch,
            partial(self._renew_leases, LEASE_SECONDS),
        ]
        for target in self._targets:
            stored = _StoredOutbox(self._store, self._access, f"notify:{target.fingerprint}")
            steps.append(partial(self._deliver, target, stored, self._news_of_ledger))
            steps.append(partial(self._deliver, target, _OwnOutbox(), self._news_of_store))

        async def repeat(step: Callable[[], Awaitable[object]]) -> None:
            while not stop.is_set():
                try:
                    has_more = await step()
                except Exception as error:
                    has_more = False
                    if self._log_throttle.due("fault"):
                        log.error("The notifier failed, and tries again.", error=describe(error))
                await wait(stop, 0 if has_more else STEP_SECONDS)

        tasks = asyncio.gather(*map(repeat, steps))
        await stop.wait()
        # A message that is under way is let finish, or the next start would send it again.
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(tasks, GRACE_SECONDS)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._renew_leases(0), STEP_SECONDS)

    async def _watch(self) -> None:
        reports, now = self._reports, time.monotonic()
        is_up = reports.store_up
        self._of_store = self._watcher.of_store(is_up, now)
        report, is_broken = reports.report if is_up else None, reports.broken is not None
        self._of_ledger = await asyncio.to_thread(self._watcher.of_ledger, report, is_broken, now)

    def _news_of_ledger(self, target: Target) -> Situation | None:
        return self._of_ledger if self._has_lease.get(target) else None

    def _news_of_store(self, target: Target) -> Situation | None:
        news = self._of_store
        return None if news and news.present and not self._has_lease.get(target, True) else news

    async def _renew_leases(self, seconds: float) -> None:
        reports = self._reports
        if reports.store_up and (reports.report or reports.broken):
            with contextlib.suppress(StoreError):
                await self._access.once(self._take_leases, seconds)

    def _take_leases(self, seconds: float) -> None:
        # With the hour in its name, a lease that was taken by a clock far ahead does not outlast that clock.
        hour = self._store.exhibit_table.now() // 3_600_000
        for target in self._targets:
            lease = Quota(f"notify:{target.fingerprint}:{hour}", self._replica, 1, seconds)
            self._has_lease[target] = self._store.admit([lease], []) is None

    async def _deliver(
        self, target: Target, outbox: _StoredOutbox | _OwnOutbox, news: Callable[[Target], Situation | None]
    ) -> bool:
        """Sends at most one message, and says whether that worked."""

        def claim(box: Outbox) -> Message | None:
            if situation := news(target):
                box.update(situation, Level.CRITICAL if target.is_pager else Level.STATUS, time.time())
            return box.claim(time.time())

        if (message := await outbox.change(claim)) is None:
            return False
        self._counters.add(("notify_attempts", target.name))
        if (cause := await send(target, message)) is None:
            await outbox.change(lambda box: box.sent(message))
            log.info("A message was sent.", target=target.name, kind=message.kind, status=message.status)
            return True
        self._counters.add(("notify_failures", target.name))
        await outbox.change(lambda box: box.failed(message, time.time()))
        if self._log_throttle.due(target.name):
            log.warning(
                "A message could not be sent. It is retried for a week.", target=target.name, cause=cause
            )
        return False
