"""Samples the calls in batches of traces and logs, each call once."""

import asyncio
import contextlib
import hashlib
import json
import time
import uuid
from collections.abc import Iterator, Sequence

import structlog
from aiohttp import web

from gateway.client.request import UNNAMED_MODEL, endpoint
from gateway.config.schema import Config, Upstream
from gateway.dialects import DEFAULT_DIALECT
from gateway.dialects.protocol import Unreplayable
from gateway.mirror import tap_batches
from gateway.mirror.tap_batches import BatchRefused
from gateway.proxy.draws import Draw
from gateway.proxy.sample import Sample
from gateway.proxy.sampling import Sampler
from gateway.runtime.counters import Counters
from gateway.runtime.logs import LogThrottle
from gateway.sources import destination
from gateway.sources.otlp import BadBatch
from gateway.sources.rebuild import rebuilt
from gateway.sources.record import CallRecord
from gateway.store.async_access import StoreAccess
from gateway.store.protocol import Quota, Store, StoreError

REMEMBERED_CALLS = 200_000
"""At least so many of the latest calls are known again by this process, in whatever batch they return."""
REMEMBERED_SECONDS = 900
"""For so long, every instance knows a whole batch again. Senders give up retrying sooner."""
STORE_SECONDS = 1
INTAKE_SECONDS = 5
"""How long a batch waits for the intake in all. Exporters give up after ten."""
BATCHES_AT_ONCE = 4
_TURN = 256
log = structlog.get_logger()


class RecordSampler:
    """The tap's handler of batches."""

    def __init__(self, config: Config, store: Store, counters: Counters, sampler: Sampler) -> None:
        self._config, self._store, self._counters, self._sampler = config, store, counters, sampler
        self._access = StoreAccess(counters)
        self._latest: set[int] = set()
        self._earlier: set[int] = set()
        self._places = asyncio.Semaphore(BATCHES_AT_ONCE)
        self._store_rests_until = 0.0
        self._log_throttle = LogThrottle()

    async def take(self, request: web.BaseRequest, route: str, upstream: Upstream | None) -> web.Response:
        """Samples a batch, or none of it. ``upstream`` is the one that the request's path names, if any."""
        try:
            async with self._places:
                data = await tap_batches.read_body(request, self._config.tap.max_batch)
                records = await _listed(tap_batches.calls_in(data, route, request.content_type))
                await self._sample_new(records, upstream)
        except BadBatch as error:
            return self._refuse(request, route, BatchRefused(400, str(error)))
        except MemoryError:
            return self._refuse(request, route, tap_batches.too_large())
        except BatchRefused as refusal:
            return self._refuse(request, route, refusal)
        self._counters.add(("tap", "accepted"))
        return tap_batches.answer(request)

    def _refuse(self, request: web.BaseRequest, route: str, refusal: BatchRefused) -> web.Response:
        self._counters.add(("tap", "too_large" if refusal.status == 413 else "unreadable"))
        if self._log_throttle.due(refusal.status):
            log.warning("The tap refused a batch.", route=route, cause=f"It {refusal}.")
        return tap_batches.answer(request, refusal.status, f"The batch {refusal}.")

    async def _sample_new(self, records: Sequence[CallRecord | None], upstream: Upstream | None) -> None:
        calls = [record for record in records if record is not None]
        new = [call for call in calls if self._is_new(call.id)]
        if await self._taken_elsewhere(calls):
            new = []
        self._counters.add(("tap_records", "other"), len(records) - len(calls))
        self._counters.add(("tap_records", "duplicate"), len(calls) - len(new))
        self._counters.add(("tap_records", "chat"), len(new))
        deadline = time.monotonic() + INTAKE_SECONDS
        for number, call in enumerate(new, 1):
            try:
                self._sample(call, upstream)
            except Exception as error:
                self._sampler.report(error)
                self._sampler.skip("mirror_error")
            if number % _TURN == 0:
                await asyncio.sleep(0)
            while not self._sampler.handoff.keeps_up and time.monotonic() < deadline:  # noqa: ASYNC110
                await asyncio.sleep(0.005)

    def _is_new(self, call: str) -> bool:
        if call and ((key := hash(call)) in self._latest or key in self._earlier):
            return False
        if len(self._latest) >= REMEMBERED_CALLS:
            self._earlier, self._latest = self._latest, set()
        self._latest.add(hash(call))
        return True

    async def _taken_elsewhere(self, calls: Sequence[CallRecord]) -> bool:
        """Whether a replica, or this one before a restart, took the batch. A failing store says no."""
        if not calls or not all(call.id for call in calls) or time.monotonic() < self._store_rests_until:
            return False
        digest = hashlib.sha256(json.dumps([call.id for call in calls]).encode()).hexdigest()[:32]
        quota = Quota(f"batch:{digest}", uuid.uuid4().hex[:8], 1, REMEMBERED_SECONDS)
        with contextlib.suppress(StoreError, TimeoutError):
            async with asyncio.timeout(STORE_SECONDS):
                return await self._access.once(self._store.admit, [quota], []) is not None
        self._store_rests_until = time.monotonic() + 10 * STORE_SECONDS
        return False

    def _sample(self, call: CallRecord, named: Upstream | None) -> None:
        upstream = destination.upstream_for(call, [named] if named else self._config.upstreams)
        if call.skip_reason or upstream is None:
            self._sampler.skip(call.skip_reason or "no_route")
        elif drawn := self._sampler.choose(upstream):
            frame = sample_of(call, upstream, drawn, self._config).frame()
            if not self._sampler.handoff.submit(frame):
                self._sampler.skip("mirror_full")


def sample_of(call: CallRecord, upstream: Upstream, drawn: Draw, config: Config) -> Sample:
    """The call as a copied request, or with the reason why it gives none."""
    model = destination.model_at(call, upstream)
    scope = call.service if call.service in config.scopes.values else upstream.scope
    sample = Sample(
        upstream=upstream.name,
        scope=scope or upstream.scope,
        dialect=DEFAULT_DIALECT.name,
        user=call.user,
        status=200,
        warmup=drawn.warmup,
        draw=drawn.value,
        chance=drawn.chance,
    )
    try:
        content = call.read()
        dialect = destination.dialect_at(upstream.url, model, call.provider, content.dialect)
        own = config.scopes.settings.get(sample.scope)
        body = rebuilt(content, dialect, (own and own.trace_fields) or config.trace_fields)
        if model is None and dialect.model_in_path:
            raise Unreplayable("incomplete_record", "model")
        sample.body = json.dumps(
            dialect.with_model(dialect.from_log(body), model), separators=(",", ":")
        ).encode()
        if len(sample.body) > config.sampling.max_body:
            raise Unreplayable("too_large")
        sample.path, sample.query = endpoint(
            upstream.url, dialect.name, (model or "").encode(errors="replace").decode()
        )
        sample.dialect, sample.headers = dialect.name, dict(dialect.headers)
    except Unreplayable as refusal:
        sample.body = b""
        sample.refusal = (
            refusal.reason,
            refusal.field and refusal.field[:100],
            (model or UNNAMED_MODEL)[:1000],
        )
    return sample


async def _listed(records: Iterator[CallRecord | None]) -> list[CallRecord | None]:
    """Reads all of a batch before any of it counts, since a refused one may be sent again."""
    listed = []
    for record in records:
        listed.append(record)
        if len(listed) > tap_batches.MAX_RECORDS:
            raise tap_batches.too_large()
        if len(listed) % _TURN == 0:
            await asyncio.sleep(0)
    return listed
