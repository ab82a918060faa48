"""The listener that takes copies of requests from nginx or Envoy, and batches of traces and logs."""

import asyncio
import contextlib
import hmac
import random
import resource
import socket
from collections.abc import Callable

import psutil
from aiohttp import web

from gateway.config.schema import Config
from gateway.dialects import recognise
from gateway.mirror.tap_batches import BODY_SECONDS, LITELLM, TRACES
from gateway.mirror.tap_records import RecordSampler
from gateway.proxy.messages import RequestHead
from gateway.proxy.routing import Router, split_target
from gateway.proxy.sample import TAP_STATUS, Handoff
from gateway.proxy.sampling import PendingSample, Sampler
from gateway.proxy.server import HANDOVER_SECONDS, wait_until
from gateway.runtime.counters import Counters
from gateway.runtime.token_guesses import GuessThrottle
from gateway.store.protocol import Store

TOKEN_HEADER = "x-evengate-token"
SPARE_BYTES = 256 * 1024 * 1024
PARSED_GROWTH = 12
"""An ordinary batch takes up to so many times its size once it is parsed."""


def _limit_memory(max_batch: int) -> None:
    """Makes a batch of millions of tiny values fail alone, before it takes a proxy's memory beside it."""
    if psutil.LINUX:
        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        limit = psutil.Process().memory_info().data + SPARE_BYTES + PARSED_GROWTH * max_batch
        if hard == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (limit, hard))


def _token_in(values: dict[bytes, bytes]) -> bytes:
    """Returns the token. It has its own header, since a copy usually has its caller's ``Authorization``."""
    bearer = values.get(b"authorization", b"").partition(b" ")[2]
    return values.get(TOKEN_HEADER.encode(), bearer).strip()


class _Tap:
    def __init__(
        self, config: Config, token: str, store: Store, counters: Counters, handoff: Handoff
    ) -> None:
        self._token = token.encode()
        self._guesses = GuessThrottle("tap")
        self._counters = counters
        self._router = Router(config.upstreams)
        self._sampler = Sampler(config, counters, handoff, random.random)
        self._records = RecordSampler(config, store, counters, self._sampler)
        self._batch_routes = {
            upstream.prefix.rstrip("/") + route: (route, upstream)
            for upstream in config.upstreams
            for route in (TRACES, LITELLM)
        } | {route: (route, None) for route in (TRACES, LITELLM)}

    async def take(self, request: web.BaseRequest) -> web.Response:
        values = {name.lower(): value for name, value in request.raw_headers}
        if not hmac.compare_digest(given := _token_in(values), self._token):
            self._counters.add(("tap", "refused"))
            if given:
                await self._guesses.wrong(given, request.remote)
            return web.Response(status=401, text="Send the tap's token in X-Evengate-Token.\n")
        path, query = split_target(request.raw_path)
        if request.method == "POST" and (route := self._batch_routes.get(path.rstrip("/"))):
            return await self._records.take(request, *route)
        self._counters.add(("tap", "accepted"))
        upstream, path = self._router.find(path)
        dialect = recognise(path) if request.method == "POST" else None
        head = RequestHead(request.method.encode(), b"", "1.1", [], values)
        if sample := self._sampler.draw(head, upstream, dialect, path, query):
            try:
                with contextlib.suppress(TimeoutError, OSError, web.RequestPayloadError):
                    await self._fill(sample, request)
            finally:
                sample.drop("client_gone")
        return web.Response(status=202)

    async def _fill(self, sample: PendingSample, request: web.BaseRequest) -> None:
        sample.response_head(TAP_STATUS, "")
        async with asyncio.timeout(BODY_SECONDS):
            while not sample.done:
                data = await request.content.readany()
                sample.request_data(data, last=not data)


async def serve(
    config: Config,
    token: str,
    listener: socket.socket,
    store: Store,
    counters: Counters,
    intake_path: str,
    ready: Callable[[], None],
    stop: asyncio.Event,
) -> None:
    handoff = Handoff(intake_path, config.sampling.max_body, counters)
    take = _Tap(config, token, store, counters, handoff).take
    # The intake inflates a body, under its limit.
    runner = web.ServerRunner(web.Server(take, auto_decompress=False, access_log=None), shutdown_timeout=2)
    await runner.setup()
    await web.SockSite(runner, listener).start()
    handing_over = asyncio.create_task(handoff.run())
    _limit_memory(config.tap.max_batch)
    ready()
    await stop.wait()
    await runner.cleanup()
    await wait_until(lambda: handoff.is_empty, HANDOVER_SECONDS)
    handing_over.cancel()
    await asyncio.wait([handing_over])
