"""One request and its response, from the client's first byte to the upstream's last."""

import asyncio
import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus

import aiohttp
import structlog
from aiohttp.http import RawResponseMessage
from uvicorn.protocols.http.httptools_impl import RequestResponseCycle

from gateway import dialects
from gateway.dialects.openai_chat import OpenAIChat
from gateway.proxy import messages
from gateway.proxy.client import Client
from gateway.proxy.messages import RequestHead
from gateway.proxy.meter import UpstreamCounters
from gateway.proxy.routing import Router, split_target
from gateway.proxy.sampling import Copy, Sampler
from gateway.proxy.upstream import Link, Origin, UpstreamError
from gateway.runtime import logs
from gateway.runtime.counters import NO_UPSTREAM, Counters

OPEN_REQUESTS = ("open_requests",)
_ONE_WRITE = 16 * 1024
log = structlog.get_logger()


@dataclass(slots=True)
class ProxyContext:
    """What the exchanges of one process share. Origins and meters go by the upstream's name."""

    router: Router
    origins: Mapping[str, Origin]
    meters: Mapping[str, UpstreamCounters]
    sampler: Sampler
    counters: Counters
    idle_timeout: float
    tasks: set[asyncio.Task[None]]
    occasional: logs.Occasional = field(default_factory=logs.Occasional)


class Exchange:
    def __init__(
        self, context: ProxyContext, client: Client, cycle: RequestResponseCycle, request: RequestHead
    ) -> None:
        self._context = context
        self._client = client
        self._cycle = cycle
        self._request = request
        self._started_at = time.perf_counter()
        self._active_at = 0.0
        self._link: Link | None = None
        self._upload: asyncio.Task[None] | None = None
        self._awaiting_body = False
        self._sent_whole = False
        self._status = 0
        self._codings = ""

        path, self._query = split_target(request.target.decode("latin-1"))
        upstream, self._path = context.router.find(path)
        self._meter = context.meters[NO_UPSTREAM if upstream is None else upstream.name]
        dialect = dialects.recognise(self._path) if request.method == b"POST" else None
        self._is_chat = dialect is not None
        self._copy: Copy | None = None
        if upstream is None or dialect is None:
            context.sampler.skip("no_route" if upstream is None else "not_chat")
        else:
            self._copy = context.sampler.draw(request, upstream, dialect.name, self._path, self._query)

        context.counters.add(OPEN_REQUESTS)
        self._task = client.loop.create_task(self._run())
        # A callback, since a task that is cancelled before its first step runs no "finally".
        self._task.add_done_callback(self._account)
        context.tasks.add(self._task)

    def cancel(self) -> None:
        self._task.cancel()

    def waits_for_client(self, now: float) -> bool:
        if self._client.flow.write_paused or (self._awaiting_body and self._status != 101):
            self._active_at = now
            return True
        link = self._link
        if link is not None and now - max(self._active_at, link.heard_at) > self._context.idle_timeout:
            link.expire()
        return False

    def _account(self, task: asyncio.Task[None]) -> None:
        self._context.tasks.discard(task)
        self._context.counters.add(OPEN_REQUESTS, -1)
        if not self._status:
            self._meter.unanswered()
        if self._copy is not None:
            self._copy.drop("client_gone" if task.cancelled() else "not_accepted")

    async def _run(self) -> None:
        name = self._meter.name
        if name == NO_UPSTREAM:
            self._fail(404, "Evengate has no upstream whose prefix matches this path.")
            return
        try:
            await self._forward(self._context.origins[name])
        except UpstreamError as error:
            self._meter.failed(error.kind)
            if self._context.occasional.due((name, error.cause)):
                log.warning(f"The upstream {error.cause}", upstream=name)
            self._fail(error.status, f"Evengate: the upstream '{name}' {error.cause}.")
        except Exception as error:
            if self._context.occasional.due(type(error)):
                log.error("A request failed in the proxy", upstream=name, error=logs.describe(error))
            self._fail(502, f"Evengate failed while calling the upstream '{name}'. See its log.")
        else:
            self._client.end(self._cycle)

    def _fail(self, status: int, message: str) -> None:
        if self._status:
            self._client.break_off()
            return
        self._status = status
        self._meter.answered(status)
        dialect = dialects.recognise(self._path) or OpenAIChat()
        body = json.dumps(dialect.error_body(status, message)).encode()
        head = b"HTTP/1.1 %d %b\r\nContent-Type: application/json\r\nContent-Length: %d\r\n"
        head %= (status, HTTPStatus(status).phrase.encode(), len(body))
        self._client.begin(
            self._cycle, head, sized=True, first=b"" if self._request.method == b"HEAD" else body
        )
        self._client.end(self._cycle)

    async def _forward(self, origin: Origin) -> None:
        connection, link = await origin.connect()
        self._link = link
        reusable = False
        try:
            self._send_request(origin, link)
            message, body = await self._final_response(link)
            if message.code == 101:
                await self._tunnel(link, message)
            else:
                await self._relay_response(link, message, body)
                reusable = self._sent_whole and not link.writing_paused
        finally:
            self._link = None
            link.end_upload()
            if self._upload is not None:
                self._upload.cancel()
            if reusable:
                connection.release()
            else:
                if self._status == 101:
                    # A client's last frames may have come together with its hang-up.
                    link.write(self._take_body())
                else:
                    link.abort()
                connection.close()

    # From the client to the upstream.

    def _send_request(self, origin: Origin, link: Link) -> None:
        request = self._request
        target = (origin.target_prefix + self._path + self._query).encode("latin-1")
        head = messages.request_head(request, target, origin.own_lines)
        link.expect_response(to_head=request.method == b"HEAD")
        self._active_at = self._client.loop.time()
        if request.websocket:
            link.write(head)
            return
        first = head + self._take_body()
        if not self._sent_whole or len(first) > _ONE_WRITE:
            link.begin_upload()
        link.write(first)
        if not self._sent_whole:
            self._upload = self._client.loop.create_task(self._send_rest(link))
        elif not self._client.pipeline:
            # A large body pauses reading, and only a connection that is read shows a hang-up.
            self._client.flow.resume_reading()

    def _take_body(self) -> bytes:
        """What has come of the body since the last call, framed for the upstream."""
        cycle = self._cycle
        data, cycle.body = bytes(cycle.body), bytearray()
        self._sent_whole = last = not cycle.more_body
        if self._copy is not None:
            self._copy.request_data(data, last)
        if self._request.chunked:
            return messages.chunk(data) + (messages.LAST_CHUNK if last else b"")
        return data

    async def _send_rest(self, link: Link) -> None:
        cycle, client = self._cycle, self._client
        if cycle.waiting_for_100_continue:
            cycle.waiting_for_100_continue = False
            client.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        while not self._sent_whole and await link.writable():
            self._active_at = client.loop.time()
            client.flow.resume_reading()
            self._awaiting_body = True
            await cycle.message_event.wait()
            cycle.message_event.clear()
            self._awaiting_body = False
            self._active_at = client.loop.time()
            link.write(self._take_body())
        if self._sent_whole and not client.pipeline:
            client.flow.resume_reading()

    # From the upstream to the client.

    async def _final_response(self, link: Link) -> tuple[RawResponseMessage, aiohttp.StreamReader]:
        while True:
            message, body = await link.response()
            if message.code == 101 and not (self._request.websocket and message.upgrade):
                raise UpstreamError("broken", "switched to a protocol that was not asked for")
            if message.code >= 200 or message.code == 101:
                self._codings = self._transfer_codings(message)
                if message.code < 300 and self._sent_whole:
                    link.end_upload()
                self._status = message.code
                self._meter.answered(message.code)
                self._meter.waited(time.perf_counter() - self._started_at)
                return message, body
            # The client has had its "100 Continue" from us.
            if message.code != 100 and self._request.version != "1.0":
                self._client.transport.write(_head(message) + b"\r\n")

    def _transfer_codings(self, message: RawResponseMessage) -> str:
        """Those that the body still has once it is out of its chunks. The client must be told of them."""
        if "Transfer-Encoding" not in message.headers or self._has_no_body(message.code):
            return ""
        codings = messages.inner_codings(message.headers.getall("Transfer-Encoding"), bool(message.chunked))
        if "chunked" in codings or (codings and self._request.version == "1.0"):
            raise UpstreamError("broken", "sent a Transfer-Encoding that cannot be passed on to this client")
        return ", ".join(codings)

    def _has_no_body(self, status: int) -> bool:
        return status in (101, 204, 304) or self._request.method == b"HEAD"

    async def _relay_response(
        self, link: Link, message: RawResponseMessage, body: aiohttp.StreamReader
    ) -> None:
        status, headers, copy = message.code, message.headers, self._copy
        head = _head(message)
        if messages.is_stream(headers.get("Content-Type", "")) and "X-Accel-Buffering" not in headers:
            head += b"X-Accel-Buffering: no\r\n"
        sized = "Content-Length" in headers or self._has_no_body(status)
        first = body.read_nowait()
        self._client.begin(self._cycle, head, sized=sized, first=first, codings=self._codings)
        if copy is not None or (status == 429 and self._is_chat):
            self._note_limits(message)
        if copy is not None:
            copy.response_head(status, headers.get("Content-Encoding", self._codings))
            copy.response_data(first, False)
        await self._relay_body(body)
        link.check_whole(ends_at_close=not sized and not message.chunked)
        if copy is not None:
            copy.response_data(b"", True)

    def _note_limits(self, message: RawResponseMessage) -> None:
        try:
            self._meter.note_limits(message.code, message.headers)
        except Exception as error:
            self._context.sampler.report(error)

    async def _relay_body(self, body: aiohttp.StreamReader) -> None:
        client = self._client
        while not body.at_eof():
            if client.flow.write_paused:
                await client.flow.drain()
                self._active_at = client.loop.time()
            data = await body.readany()
            client.write(data)
            if self._copy is not None:
                self._copy.response_data(data, False)

    async def _tunnel(self, link: Link, message: RawResponseMessage) -> None:
        """After a WebSocket's handshake, each direction is a body that lasts as long as its connection."""
        self._client.begin_tunnel(self._cycle, _head(message))
        self._upload = self._client.loop.create_task(self._send_rest(link))
        await self._relay_body(link.open_tunnel())
        link.check_whole(ends_at_close=True)


def _head(message: RawResponseMessage) -> bytes:
    reason = message.reason.encode("utf-8", "surrogateescape")
    passed = messages.response_lines(message.code, message.raw_headers)
    return b"HTTP/1.1 %d %b\r\n%b" % (message.code, reason, passed)
