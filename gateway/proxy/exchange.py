"""One request and its response, from the client's first byte to the upstream's last."""

import asyncio
import functools
import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus

import aiohttp
import structlog

from gateway import dialects
from gateway.config.schema import Upstream
from gateway.dialects import DEFAULT_DIALECT
from gateway.dialects.base import Dialect
from gateway.proxy import messages
from gateway.proxy.http_internals import ClientConnection, Cycle, ResponseHead, UpstreamConnection
from gateway.proxy.messages import RequestHead, UpstreamError
from gateway.proxy.routing import Router, split_target
from gateway.proxy.sampling import Sampler
from gateway.proxy.upstream import Origin, UpstreamCounters
from gateway.runtime import logs
from gateway.runtime.counters import NO_UPSTREAM, Counters

OPEN_REQUESTS = ("open_requests",)
_ONE_WRITE = 16 * 1024
_MAX_REMEMBERED_PATH = 512
log = structlog.get_logger()


def _destination(router: Router, path: str) -> tuple[Upstream | None, str, Dialect | None]:
    """Returns a path's upstream, the path to ask of it, and the dialect of a POST there."""
    route, path = router.find(path)
    return route, path, dialects.recognise(path)


_remembered_destination = functools.lru_cache(maxsize=256)(_destination)


@dataclass(slots=True)
class ProxyContext:
    """What the exchanges of one process share. The mappings go by the upstream's name."""

    router: Router
    origins: Mapping[str, Origin]
    upstream_counters: Mapping[str, UpstreamCounters]
    sampler: Sampler
    counters: Counters
    idle_timeout: float
    loop: asyncio.AbstractEventLoop = field(default_factory=asyncio.get_running_loop)
    tasks: set[asyncio.Task[None]] = field(default_factory=set)
    log_throttle: logs.LogThrottle = field(default_factory=logs.LogThrottle)


class Exchange:
    """The task that routes one request, passes it upstream and relays the response."""

    def __init__(
        self, context: ProxyContext, client: ClientConnection, cycle: Cycle, request: RequestHead
    ) -> None:
        self._context = context
        self._loop = context.loop
        self._client = client
        self._cycle = cycle
        self._request = request
        self._started_at = time.perf_counter()
        self._active_at = 0.0
        self._upstream: UpstreamConnection | None = None
        self._upload: asyncio.Task[None] | None = None
        self._awaiting_body = False
        self._sent_whole = False
        self._status = 0
        self._codings = ""

        path, self._query = split_target(request.target.decode("latin-1"))
        find = _remembered_destination if len(path) <= _MAX_REMEMBERED_PATH else _destination
        route, self._path, dialect = find(context.router, path)
        self._counters = context.upstream_counters[NO_UPSTREAM if route is None else route.name]
        dialect = dialect if request.method == b"POST" else None
        self._is_chat = dialect is not None
        self._sample = context.sampler.draw(request, route, dialect, self._path, self._query)

        context.counters.add(OPEN_REQUESTS)
        self._task = self._loop.create_task(self._run())
        # A callback, since a task that is cancelled before its first step runs no "finally".
        self._task.add_done_callback(self._on_done)
        context.tasks.add(self._task)

    def cancel(self) -> None:
        self._task.cancel()

    def waits_for_client(self, now: float) -> bool:
        if self._client.writing_paused or (self._awaiting_body and self._status != 101):
            self._active_at = now
            return True
        upstream, timeout = self._upstream, self._context.idle_timeout
        if upstream is not None and now - max(self._active_at, upstream.received_at) > timeout:
            upstream.expire()
        return False

    def _on_done(self, task: asyncio.Task[None]) -> None:
        self._context.tasks.discard(task)
        self._context.counters.add(OPEN_REQUESTS, -1)
        if not self._status:
            self._counters.count_unanswered()
        if self._sample is not None:
            self._sample.drop("client_gone" if task.cancelled() else "not_accepted")

    async def _run(self) -> None:
        name = self._counters.name
        if name == NO_UPSTREAM:
            self._fail(404, "Evengate has no upstream whose prefix matches this path.")
            return
        try:
            await self._forward(self._context.origins[name])
        except UpstreamError as error:
            self._counters.count_failure(error.kind)
            if self._context.log_throttle.due((name, error.cause)):
                log.warning(f"The upstream {error.cause}", upstream=name)
            self._fail(error.status, f"Evengate: the upstream '{name}' {error.cause}.")
        except Exception as error:
            if self._context.log_throttle.due(type(error)):
                log.error("A request failed in the proxy", upstream=name, error=logs.describe(error))
            self._fail(502, f"Evengate failed while calling the upstream '{name}'. See its log.")
        else:
            self._client.end(self._cycle)

    def _fail(self, status: int, message: str) -> None:
        if self._status:
            self._client.break_off()
            return
        self._status = status
        self._counters.count_response(status)
        dialect = dialects.recognise(self._path) or DEFAULT_DIALECT
        body = json.dumps(dialect.error_body(status, message)).encode()
        head = b"HTTP/1.1 %d %b\r\nContent-Type: application/json\r\nContent-Length: %d\r\n"
        head %= (status, HTTPStatus(status).phrase.encode(), len(body))
        self._client.begin(
            self._cycle, head, sized=True, first=b"" if self._request.method == b"HEAD" else body
        )
        self._client.end(self._cycle)

    async def _forward(self, origin: Origin) -> None:
        pooled, upstream = await origin.connect()
        self._upstream = upstream
        reusable = False
        try:
            self._send_request(origin, upstream)
            message, body = await self._final_response(upstream)
            if message.code == 101:
                await self._tunnel(upstream, message)
            else:
                await self._relay_response(upstream, message, body)
                reusable = self._sent_whole and not upstream.writing_paused
        finally:
            self._upstream = None
            upstream.end_upload()
            if self._upload is not None:
                self._upload.cancel()
            if reusable:
                pooled.release()
            else:
                if self._status == 101:
                    # A client's last frames may have come together with its hang-up.
                    upstream.write(self._take_body())
                else:
                    upstream.abort()
                pooled.close()

    # From the client to the upstream.

    def _send_request(self, origin: Origin, upstream: UpstreamConnection) -> None:
        request = self._request
        target = (origin.target_prefix + self._path + self._query).encode("latin-1")
        head = messages.request_head(request, target, origin.own_lines)
        upstream.expect_response(to_head=request.method == b"HEAD")
        self._active_at = self._loop.time()
        if request.websocket:
            upstream.write(head)
            return
        first = head + self._take_body()
        if not self._sent_whole or len(first) > _ONE_WRITE:
            upstream.begin_upload()
        upstream.write(first)
        if not self._sent_whole:
            self._upload = self._loop.create_task(self._send_rest(upstream))

    def _take_body(self) -> bytes:
        """Returns what has come of the body since the last call, framed for the upstream."""
        data, last = self._client.take_body(self._cycle)
        self._sent_whole = last
        if self._sample is not None:
            self._sample.request_data(data, last)
        if self._request.chunked:
            return messages.chunk(data) + (messages.LAST_CHUNK if last else b"")
        return data

    async def _send_rest(self, upstream: UpstreamConnection) -> None:
        self._client.ask_for_body(self._cycle)
        while not self._sent_whole and await upstream.writable():
            self._active_at = self._loop.time()
            self._awaiting_body = True
            await self._client.wait_for_body(self._cycle)
            self._awaiting_body = False
            self._active_at = self._loop.time()
            upstream.write(self._take_body())

    # From the upstream to the client.

    async def _final_response(
        self, upstream: UpstreamConnection
    ) -> tuple[ResponseHead, aiohttp.StreamReader]:
        while True:
            message, body = await upstream.response()
            if message.code == 101 and not (self._request.websocket and message.upgrade):
                raise UpstreamError("broken", "switched to a protocol that was not asked for")
            if message.code >= 200 or message.code == 101:
                self._codings = self._transfer_codings(message)
                if message.code < 300 and self._sent_whole:
                    upstream.end_upload()
                self._status = message.code
                self._counters.count_response(message.code)
                self._counters.count_latency(time.perf_counter() - self._started_at)
                return message, body
            # The client has had its "100 Continue" from us.
            if message.code != 100 and self._request.version != "1.0":
                self._client.send_interim(
                    messages.response_head(message.code, message.reason, message.raw_headers)
                )

    def _transfer_codings(self, message: ResponseHead) -> str:
        """Returns the codings that the body has once it is out of its chunks, to tell the client of them."""
        if "Transfer-Encoding" not in message.headers or self._has_no_body(message.code):
            return ""
        codings = messages.inner_codings(message.headers.getall("Transfer-Encoding"), bool(message.chunked))
        if "chunked" in codings or (codings and self._request.version == "1.0"):
            raise UpstreamError("broken", "sent a Transfer-Encoding that cannot be passed on to this client")
        return ", ".join(codings)

    def _has_no_body(self, status: int) -> bool:
        return status in (101, 204, 304) or self._request.method == b"HEAD"

    async def _relay_response(
        self, upstream: UpstreamConnection, message: ResponseHead, body: aiohttp.StreamReader
    ) -> None:
        status, headers, sample = message.code, message.headers, self._sample
        head = messages.response_head(status, message.reason, message.raw_headers)
        if messages.is_stream(headers.get("Content-Type", "")) and "X-Accel-Buffering" not in headers:
            head += b"X-Accel-Buffering: no\r\n"
        sized = "Content-Length" in headers or self._has_no_body(status)
        first = body.read_nowait()
        self._client.begin(self._cycle, head, sized=sized, first=first, codings=self._codings)
        if sample is not None or (status == 429 and self._is_chat):
            self._note_limits(message)
        if sample is not None:
            sample.response_head(status, headers.get("Content-Encoding", self._codings))
            sample.response_data(first, False)
        await self._relay_body(body)
        upstream.check_whole(ends_at_close=not sized and not message.chunked)
        if sample is not None:
            sample.response_data(b"", True)

    def _note_limits(self, message: ResponseHead) -> None:
        try:
            self._counters.note_limits(message.code, message.headers)
        except Exception as error:
            self._context.sampler.report(error)

    async def _relay_body(self, body: aiohttp.StreamReader) -> None:
        client = self._client
        while not body.at_eof():
            if client.writing_paused:
                await client.drain()
                self._active_at = self._loop.time()
            data = await body.readany()
            client.write(data)
            if self._sample is not None:
                self._sample.response_data(data, False)

    async def _tunnel(self, upstream: UpstreamConnection, message: ResponseHead) -> None:
        """Relays a WebSocket, in which each direction is a body that lasts as long as its connection."""
        self._client.begin_tunnel(
            self._cycle, messages.response_head(101, message.reason, message.raw_headers)
        )
        self._upload = self._loop.create_task(self._send_rest(upstream))
        await self._relay_body(upstream.open_tunnel())
        upstream.check_whole(ends_at_close=True)
