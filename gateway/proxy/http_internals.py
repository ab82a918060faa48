"""Everything that relies on the private names of uvicorn and aiohttp: both ends of a proxied request.

Both libraries are pinned for its sake. Before allowing another version, run ``test_http_internals.py``.
"""

import asyncio
import contextlib
import functools
import socket
import struct
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, Protocol, cast

import aiohttp
import httptools
import uvicorn
from aiohttp.client_proto import ResponseHandler
from aiohttp.connector import Connection
from aiohttp.http import HttpProcessingError, RawResponseMessage
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.server import ServerState

from gateway.proxy import messages
from gateway.proxy.messages import MAX_FIELDS, Field, RequestHead, UpstreamError
from gateway.proxy.unread import UnreadBytes
from gateway.runtime import outbound

ResponseHead = RawResponseMessage
PooledConnection = Connection
InvalidHttp = HttpProcessingError

MAX_HEAD = 1024 * 1024
MAX_PIPELINED = 1024
CLOSING_GRACE = 1.0
"""Seconds of quiet before a connection that is due to close is closed: bytes may be on their way."""
_READ_BUFFER = 64 * 1024
_MAX_FIELD = 256 * 1024


@dataclass(slots=True)
class Cycle:
    """The state of one request. Other modules only pass it back to its ``ClientConnection``.

    It stands in for uvicorn's, which comes with an ASGI scope that costs time and that nothing here reads.
    """

    request: RequestHead
    keep_alive: bool
    waiting_for_100_continue: bool
    body: bytearray
    message_event: asyncio.Event
    more_body: bool = True
    response_complete: bool = False
    disconnected: bool = False
    """Set by uvicorn."""


class Handler(Protocol):
    """The exchange that serves one request, as its connection sees it."""

    def cancel(self) -> None: ...

    def waits_for_client(self, now: float) -> bool:
        """Returns whether the client holds things up. Applies the upstream's time-out if not."""


Serve = Callable[["ClientConnection", Cycle, RequestHead], Handler]


class ClientConnection(HttpToolsProtocol):
    """A client's connection, with uvicorn's parser, queue of requests and back-pressure.

    Responses are written here and not through ASGI's ``send``, which changes the case of headers, chunks for
    HTTP/1.0 and cannot break a response off.
    """

    cycle: Cycle  # type: ignore[assignment]
    pipeline: deque[Cycle]  # type: ignore[assignment]

    def __init__(self, config: uvicorn.Config, state: ServerState, serve: Serve) -> None:
        super().__init__(config, state, {})
        self.writing_paused = False
        self._serve = serve
        self._handler: Handler | None = None
        self._fields: list[Field] = []
        self._values: dict[bytes, bytes] = {}
        self._in_head = False
        self._head_bytes = 0
        self._websocket = False
        self._without_upgrade = b""
        self._lingering = False
        self._active_at = self.loop.time()
        self._unsent = 0
        self._chunked = False
        self._ends_at_close = False
        self._responding = False

    # Reading requests.

    def data_received(self, data: bytes) -> None:
        self._active_at = self.loop.time()
        if self._websocket:
            self.on_body(data)
            return
        self._head_bytes += len(data)
        while data:
            data = self._parse(data)
        if self._head_bytes > MAX_HEAD:
            self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)

    def _parse(self, data: bytes) -> bytes:
        """Returns what has to be parsed again."""
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            rest: bytes = data[upgrade.args[0] :]
            if self._websocket:
                self.on_body(rest)
            elif self._without_upgrade:
                # The parser skips the body of any upgrade, so a new one reads the request as a plain one.
                head, self._without_upgrade = self._without_upgrade, b""
                self.parser = httptools.HttpRequestParser(self)
                return head + rest
        except httptools.HttpParserError:
            self._refuse(HTTPStatus.BAD_REQUEST)
        return b""

    def on_message_begin(self) -> None:
        self.url, self._fields, self._values, self._in_head = b"", [], {}, True

    def on_header(self, name: bytes, value: bytes) -> None:
        if self._in_head and len(self._fields) <= MAX_FIELDS:
            value = value.rstrip(b" \t")
            self._fields.append((name, value))
            name, values = name.lower(), self._values
            values[name] = values[name] + b", " + value if name in values else value

    def on_headers_complete(self) -> None:
        self._in_head, self._head_bytes = False, 0
        parser, values = self.parser, self._values
        request = RequestHead(parser.get_method(), self.url, parser.get_http_version(), self._fields, values)
        # The parser refuses any transfer coding that does not end in "chunked".
        request.chunked = bool(values.get(b"transfer-encoding"))
        if status := request.refusal():
            self._refuse(status)
        elif len(self.pipeline) >= MAX_PIPELINED:
            self._refuse(HTTPStatus.TOO_MANY_REQUESTS)
        elif not parser.should_upgrade():
            self._accept(request)
        elif request.opens_websocket():
            self._websocket = request.websocket = True
            self._accept(request)
        else:
            start = b"%b %b HTTP/%b\r\n" % (request.method, request.target, request.version.encode())
            self._without_upgrade = start + messages.lines(request.fields, frozenset([b"upgrade"])) + b"\r\n"

    def _accept(self, request: RequestHead) -> None:
        if self._lingering or self.transport.is_closing():
            return
        expects = request.values.get(b"expect", b"").lower() == b"100-continue"
        is_old, before = request.version == "1.0", self.cycle
        keep_alive = not is_old and self.parser.should_keep_alive()
        cycle = self.cycle = Cycle(request, keep_alive, expects and not is_old, bytearray(), asyncio.Event())
        if before is None or before.response_complete:
            self._begin_exchange(cycle)
        else:
            self.flow.pause_reading()
            self.pipeline.appendleft(cycle)

    def _begin_exchange(self, cycle: Cycle) -> None:
        self._handler = self._serve(self, cycle, cycle.request)

    def on_body(self, body: bytes) -> None:
        self._head_bytes, cycle = 0, self.cycle
        if not (self.transport.is_closing() or cycle.response_complete):
            cycle.body += body
            if len(cycle.body) > _READ_BUFFER:
                self.flow.pause_reading()
            cycle.message_event.set()

    def on_message_complete(self) -> None:
        if self._lingering:
            self.transport.close()
        elif not (self._websocket or self._without_upgrade or self.transport.is_closing()):
            cycle = self.cycle
            if not cycle.response_complete:
                cycle.more_body = False
                cycle.message_event.set()

    def _refuse(self, status: HTTPStatus) -> None:
        # With an earlier request still open, the refusal would be taken for part of its answer.
        if self._responding or (self._handler is not None and (self.pipeline or not self.cycle.more_body)):
            self.break_off()
        elif not (self._lingering or self.transport.is_closing()):
            head = b"HTTP/1.1 %d %b\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
            self.transport.write(head % (status, status.phrase.encode()))
        self.transport.close()

    def take_body(self, cycle: Cycle) -> tuple[bytes, bool]:
        """Returns what has come of a request's body since the last call, and whether that is its end."""
        data, cycle.body = bytes(cycle.body), bytearray()
        if not cycle.more_body and not self.pipeline:
            # A large body pauses reading, and only a connection that is read shows a hang-up.
            self.flow.resume_reading()
        return data, not cycle.more_body

    def ask_for_body(self, cycle: Cycle) -> None:
        if cycle.waiting_for_100_continue:
            cycle.waiting_for_100_continue = False
            self.send_interim(b"HTTP/1.1 100 Continue\r\n")

    async def wait_for_body(self, cycle: Cycle) -> None:
        self.flow.resume_reading()
        await cycle.message_event.wait()
        cycle.message_event.clear()

    # Writing responses.

    def send_interim(self, head: bytes) -> None:
        self.transport.write(head + b"\r\n")

    def begin(self, cycle: Cycle, head: bytes, *, sized: bool, first: bytes = b"", codings: str = "") -> None:
        """Send a head that lacks its framing and its empty line, and with it the ``first`` of the body."""
        self._responding = True
        self._chunked = not sized and cycle.request.version != "1.0"
        self._ends_at_close = not sized and not self._chunked
        # A client that still waits for "100 Continue" may or may not send its body.
        unsure = cycle.waiting_for_100_continue and cycle.more_body
        cycle.waiting_for_100_continue = False
        if unsure or self.server_state.lame_duck or (self._websocket and cycle is self.cycle):
            cycle.keep_alive = False
        if not cycle.keep_alive:
            head += b"Connection: close\r\n"
        if self._chunked:
            inner = codings.encode("utf-8", "surrogateescape") + b", " if codings else b""
            head += b"Transfer-Encoding: %bchunked\r\n" % inner
            first = messages.chunk(first)
        self.transport.write(b"%b\r\n%b" % (head, first))

    def begin_tunnel(self, cycle: Cycle, head: bytes) -> None:
        self._responding = self._ends_at_close = True
        self._chunked = cycle.keep_alive = cycle.waiting_for_100_continue = False
        self.send_interim(head)

    def write(self, data: bytes) -> None:
        self.transport.write(messages.chunk(data) if self._chunked else data)

    def end(self, cycle: Cycle) -> None:
        if self._chunked:
            self.transport.write(messages.LAST_CHUNK)
        cycle.response_complete = True
        self._handler = None
        self._responding = self._ends_at_close = False
        self._active_at = self.loop.time()
        self.flow.resume_reading()
        if cycle.keep_alive:
            if self.pipeline and not self.transport.is_closing():
                self._begin_exchange(self.pipeline.pop())
        elif cycle.more_body and not self.transport.is_closing():
            # To close with bytes unread sends a reset, which can overtake the response.
            self._lingering = True
            self.transport.write_eof()
        else:
            self.transport.close()

    def break_off(self) -> None:
        """End the connection so that the client cannot take its response for a whole one."""
        if self._ends_at_close:
            self._reset()
        else:
            self.transport.close()

    def _reset(self) -> None:
        if (endpoint := self.transport.get_extra_info("socket")) is not None and endpoint.fileno() >= 0:
            endpoint.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.transport.abort()

    def pause_writing(self) -> None:
        self.writing_paused = True
        super().pause_writing()

    def resume_writing(self) -> None:
        self.writing_paused, self._active_at = False, self.loop.time()
        super().resume_writing()

    async def drain(self) -> None:
        await self.flow.drain()

    # The connection's end.

    def connection_lost(self, exc: Exception | None) -> None:
        self.writing_paused = False
        super().connection_lost(exc)
        if self._handler is not None:
            self._handler.cancel()
            self._handler = None

    def check_idleness(self, now: float) -> None:
        unsent = self.transport.get_write_buffer_size()
        handler = None if self.transport.is_closing() else self._handler
        if (handler is not None and not handler.waits_for_client(now)) or unsent != self._unsent:
            self._active_at, self._unsent = now, unsent
        due_to_close = self.server_state.lame_duck and handler is None and not unsent
        if now - self._active_at > (CLOSING_GRACE if due_to_close else self.timeout_keep_alive):
            self.shutdown()

    def shutdown(self) -> None:
        """Close now. A response that is not yet whole is seen to break."""
        if self._handler is not None or self.transport.get_write_buffer_size():
            self._reset()
        else:
            self.transport.close()


class ClientConnections:
    """The open client connections of one process. ``accept`` is the listener's protocol factory."""

    def __init__(self, serve: Serve, keep_alive: float) -> None:
        self._state = ServerState()
        config = uvicorn.Config(
            serve,
            interface="asgi3",
            http="httptools",
            ws="none",
            lifespan="off",
            log_config=None,
            proxy_headers=False,
            timeout_keep_alive=cast(int, keep_alive),
        )
        self.accept = functools.partial(ClientConnection, config, self._state, serve)
        self.open = cast(set[ClientConnection], self._state.connections)

    def end_keep_alive(self) -> None:
        self._state.lame_duck = True


class UpstreamConnection(ResponseHandler):
    """A connection to an upstream. However it ends, the bytes that came before can still be read."""

    # Other modules use these. A wrapper would cost a call on each request.
    abort = ResponseHandler.abort
    writing_paused = ResponseHandler.writing_paused
    unread_responses = ResponseHandler.__len__

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        super().__init__(loop)
        self.received_at = 0.0
        self._tunnel: aiohttp.StreamReader | None = None
        self._unread: UnreadBytes | None = None
        self._ended_body = False
        self._reset = False
        self._expired = False

    def data_received(self, data: bytes) -> None:
        self.received_at = self._loop.time()
        if self._tunnel is None:
            super().data_received(data)
        else:
            self._tunnel.feed_data(data)

    def connection_lost(self, exc: BaseException | None) -> None:
        self._reset = exc is not None
        if self._reset and self._unread is not None:
            self.transport = None
            self.data_received(self._unread.take())
        self.end_upload()
        if self._payload is not None and not self._payload.is_eof():
            self._ended_body = True
            self._payload.feed_eof()
        # Left to itself, the parser would drop unread bytes, and take a reset for a body's end.
        self._parser = None
        super().connection_lost(exc)

    def pause_reading(self) -> None:
        # Only the socket pauses: bytes held in a paused parser would be lost with the connection.
        self._reading_paused = True
        self._pause_transport_reading()
        # uvloop's TLS layer reads ahead while paused, and drops what it holds if it meets the stream's end.
        if limit_read_ahead := getattr(self.transport, "set_read_buffer_limits", None):
            limit_read_ahead(high=1, low=0)

    def resume_reading(self, resume_parser: bool = True) -> None:
        if self._reading_paused:
            super().resume_reading(resume_parser=False)

    def expect_response(self, *, to_head: bool) -> None:
        self.set_response_params(
            skip_payload=to_head,
            read_until_eof=True,
            auto_decompress=False,
            read_bufsize=_READ_BUFFER,
            max_line_size=_MAX_FIELD,
            max_field_size=_MAX_FIELD,
            max_headers=MAX_FIELDS,
        )

    def begin_upload(self) -> None:
        """Prepares for a request of several writes, between which the upstream may answer and close."""
        if self.transport is not None and not self.transport.is_closing():
            with contextlib.suppress(OSError):
                self._unread = UnreadBytes(self.transport)

    def end_upload(self) -> None:
        if self._unread is not None:
            self._unread.close()
            self._unread = None

    def write(self, data: bytes) -> None:
        if self.transport is not None and not self.transport.is_closing():
            self.transport.write(data)

    async def writable(self) -> bool:
        """Waits for room. False once the connection is gone."""
        try:
            await self._drain_helper()
        except ConnectionError:
            return False
        return True

    async def response(self) -> tuple[ResponseHead, aiohttp.StreamReader]:
        try:
            message, body = await self.read()
        except HttpProcessingError:
            raise UpstreamError("broken", "sent a response that is not valid HTTP") from None
        except (aiohttp.ClientError, aiohttp.EofStream, OSError):
            self._check_expiry()
            raise UpstreamError("broken", "closed the connection without a response") from None
        if not 100 <= message.code <= 999:
            raise UpstreamError("broken", "sent a status that is not valid HTTP")
        return message, body

    def open_tunnel(self) -> aiohttp.StreamReader:
        """Returns a stream of everything that follows a 101 response."""
        self._payload = self._tunnel = aiohttp.StreamReader(self, _READ_BUFFER, loop=self._loop)
        self._drain_tail()
        if not self.connected:
            self._tunnel.feed_eof()
        return self._tunnel

    def check_whole(self, *, ends_at_close: bool) -> None:
        """Raises unless the body that has just ended was complete."""
        if self._ended_body:
            self._check_expiry()
            if self._reset or not ends_at_close:
                raise UpstreamError("broken", "broke off its response")

    def expire(self) -> None:
        self._expired = True
        if self.transport is not None:
            self.transport.abort()

    def _check_expiry(self) -> None:
        if self._expired:
            raise UpstreamError("timeout", "was silent for longer than proxy.idle_timeout", 504)


class Connector(aiohttp.TCPConnector):
    """aiohttp's connection pool, which also goes through a SOCKS proxy if the environment names one."""

    async def _create_connection(
        self,
        req: aiohttp.ClientRequest,
        traces: list[Any],
        timeout: aiohttp.ClientTimeout,  # noqa: ASYNC109 (aiohttp's signature)
    ) -> ResponseHandler:
        if (sock := await outbound.socks_socket(req.url, timeout.connect)) is None:
            return await super()._create_connection(req, traces, timeout)
        tls = self._get_ssl_context(req)
        name = req.host.rstrip(".") if tls else None
        _, protocol = await self._wrap_existing_connection(
            self._factory, req=req, timeout=timeout, sock=sock, ssl=tls, server_hostname=name
        )
        return protocol


class UpstreamPool(Connector):
    """The proxy's connection pool, whose protocol is ``UpstreamConnection``."""

    def __init__(self, keep_alive: float) -> None:
        super().__init__(limit=0, keepalive_timeout=keep_alive)
        self._factory = functools.partial(cast(type[ResponseHandler], UpstreamConnection), loop=self._loop)
