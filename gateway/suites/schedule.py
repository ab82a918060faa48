"""Checks the configuration's ``suites`` before the gateway starts, and runs them when they are due."""

import asyncio
import contextlib
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import structlog

from gateway.client.costs import token_charge
from gateway.client.retry_policy import UpstreamUnusable
from gateway.config.errors import ConfigError
from gateway.config.loading import LoadedConfig
from gateway.config.schema import Budget
from gateway.files.text import BadFile
from gateway.ledger.records import fingerprint
from gateway.runs.token_budget import BudgetSpent
from gateway.runtime.counters import Counters
from gateway.runtime.logs import describe
from gateway.store import clock
from gateway.store.async_access import StoreAccess, wait
from gateway.store.protocol import Quota, Store, StoreError
from gateway.suites.run import SuiteRun
from gateway.suites.session import opened_session
from gateway.suites.suite import BadSuiteSetting, SuiteContext
from gateway.suites.targets import Target, targets_of

POLL_SECONDS = 1.0
LEASE_SECONDS = 60
RETRY_SECONDS = 3600
SHARE_OF_CONCURRENCY = 4
log = structlog.get_logger()


def prepare_entry(
    loaded: LoadedConfig, index: int, environ: Mapping[str, str], seed: int = 0
) -> tuple[SuiteRun, list[Target]]:
    """The run and the targets of an entry. Raises ``ConfigError``, naming the entry."""
    entry, place = loaded.config.suites[index], ("suites", index)
    context = SuiteContext(loaded, seed if entry.seed is None else entry.seed, loaded.folder)
    try:
        suite_run = SuiteRun(entry.suite, entry.settings, context)
        upstreams = [entry.upstream] if entry.upstream and entry.models else []
        targets = targets_of(loaded, environ, upstreams, entry.models, entry.local, entry.api)
        suite_run.suite.plan(targets)
    except BadSuiteSetting as error:
        raise loaded.error((*place, error.key), error.message) from None
    except (BadFile, ConfigError) as error:
        raise loaded.error(place, str(error)) from None
    return suite_run, targets


class SpareTokens:
    """The tokens that live trials leave over: a suite draws only while the bucket stays half full."""

    def __init__(
        self, store: Store, access: StoreAccess, budget: Budget, targets: Sequence[Target], seconds: float
    ) -> None:
        self._store, self._access, self._budget = store, access, budget
        self._upstreams = {target.upstream.name for target in targets if target.upstream}
        self._deadline = time.monotonic() + seconds

    def _take(self, tokens: int, kept: float) -> bool:
        snapshot = self._store.snapshot()
        if snapshot.paused or self._upstreams & snapshot.holds.keys():
            return False
        # One step: it must fit with what is kept, which is then given back.
        charges = [token_charge(self._budget, tokens + kept), token_charge(self._budget, -kept)]
        return self._store.admit([], charges) is None

    async def reserve(self, tokens: int) -> None:
        if tokens > (kept := token_charge(self._budget, 0).capacity / 2):
            raise BudgetSpent("One call could cost more than an hour of budget.tokens_per_day.")
        while not await self._access.until_it_works(self._take, tokens, kept):
            if time.monotonic() > self._deadline:
                raise BudgetSpent("It was paused, or short of budget.tokens_per_day, until the next was due.")
            await asyncio.sleep(POLL_SECONDS)

    async def settle(self, reserved: int, spent: int) -> None:
        with contextlib.suppress(StoreError):
            await self._access.once(self._store.settle, token_charge(self._budget, spent - reserved))


class Scheduler:
    """Runs each suite when it is due, on one replica at a time.

    A quota of one member is both the lock while a suite runs, and the pause until it is due again.
    """

    def __init__(
        self, loaded: LoadedConfig, store: Store, counters: Counters, environ: Mapping[str, str]
    ) -> None:
        budget = loaded.config.budget
        fewer = {"concurrency": max(1, budget.concurrency // SHARE_OF_CONCURRENCY)}
        self._loaded = loaded.changed(budget=budget.model_copy(update=fewer))
        self._store, self._counters, self._environ = store, counters, environ
        self._access = StoreAccess(counters)

    async def run(self, ready: Callable[[], None], stop: asyncio.Event) -> None:
        ready()
        working = asyncio.create_task(self._keep_running())
        while not stop.is_set() and not working.done():
            await wait(stop, POLL_SECONDS)
        working.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await working

    async def _keep_running(self) -> None:
        while True:
            for index in range(len(self._loaded.config.suites)):
                with contextlib.suppress(StoreError):
                    snapshot = await self._access.once(self._store.snapshot)
                    if not (snapshot.paused or clock.is_doubted(snapshot, time.time())):
                        await self._run_if_due(index)
            await asyncio.sleep(POLL_SECONDS)

    async def _run_if_due(self, index: int) -> None:
        entry, member = self._loaded.config.suites[index], secrets.token_hex(8)
        key = f"suite:{fingerprint(entry.model_dump(mode='json'))}"

        async def hold(seconds: float) -> bool:
            return await self._access.once(self._store.admit, [Quota(key, member, 1, seconds)], []) is None

        if not await hold(LEASE_SECONDS):
            return
        running, pause = asyncio.create_task(self._records(index)), POLL_SECONDS
        try:
            while not (await asyncio.wait([running], timeout=LEASE_SECONDS / 4))[0]:
                with contextlib.suppress(StoreError):
                    if not await hold(LEASE_SECONDS):
                        return
            records, finished = running.result()
            pause = entry.every if finished else min(entry.every, RETRY_SECONDS)
            for record in records:
                await self._access.until_it_works(self._store.append, "suite", record)
                log.info("A suite has run.", name=entry.name, model=record["model"], status=record["status"])
        finally:
            running.cancel()
            await asyncio.wait([running])
            await hold(pause)

    async def _records(self, index: int) -> tuple[list[dict[str, Any]], bool]:
        """Runs an entry, and gives its records and whether it ended. One that did not has records too."""
        loaded, entry, seed = self._loaded, self._loaded.config.suites[index], secrets.randbelow(2**31)
        try:
            # Off the loop, since a large file takes a while and the lease must be renewed.
            suite_run, targets = await asyncio.to_thread(prepare_entry, loaded, index, self._environ, seed)
            spare = SpareTokens(self._store, self._access, loaded.config.budget, targets, entry.every)
            seed = suite_run.context.seed
            async with opened_session(loaded, self._environ, seed, None, spare, self._counters) as session:
                finished = await suite_run.run(session, targets)
            return finished.records(entry.name, entry.fresh_seconds), True
        except Exception as error:
            code = _CODES.get(type(error), "suite_error")
            cause = str(error) if type(error) in _CODES else describe(error)
            log.error("A suite could not be run.", name=entry.name, cause=cause)
        shared = {"name": entry.name, "suite": entry.suite, "fresh_seconds": entry.fresh_seconds}
        stopped = {"status": "incomplete", "errors": {code: 1}, "figures": []}
        return [{**shared, "model": model, **stopped} for model in (*entry.models, *entry.local)], False


_CODES: Mapping[type, str] = {
    UpstreamUnusable: "upstream_unusable",
    BudgetSpent: "token_budget",
    ConfigError: "bad_settings",
    BadFile: "bad_settings",
    BadSuiteSetting: "bad_settings",
}
