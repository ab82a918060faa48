"""A client's connection.

uvicorn parses and queues the requests and applies back-pressure. Responses are written here and not through
ASGI's ``send``, which changes the case of headers, chunks for HTTP/1.0 and cannot break a response off.
"""

import socket
import struct
from collections.abc import Callable
from http import HTTPStatus
from typing import Any, Protocol

import httptools
import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.server import ServerState

from gateway.proxy import messages
from gateway.proxy.messages import Field, RequestHead

MAX_HEAD = 1024 * 1024
MAX_FIELDS = 1000
MAX_PIPELINED = 1024
CLOSING_GRACE = 1.0
"""Seconds of quiet before a connection that is due to close is closed: bytes may be on their way."""


class Handler(Protocol):
    """What serves one request."""

    def cancel(self) -> None: ...

    def waits_for_client(self, now: float) -> bool:
        """Called now and then, and applies the upstream's time-out."""


class Client(HttpToolsProtocol):
    def __init__(
        self,
        config: uvicorn.Config,
        state: ServerState,
        serve: Callable[["Client", RequestResponseCycle, RequestHead], Handler],
    ) -> None:
        super().__init__(config, state, {})
        self._serve = serve
        self._handler: Handler | None = None
        self._requests: list[RequestHead] = []
        self._fields: list[Field] = []
        self._values: dict[bytes, bytes] = {}
        self._in_head = False
        self._held = 0
        self._websocket = False
        self._without_upgrade = b""
        self._lingering = False
        self._moved_at = self.loop.time()
        self._unsent = 0
        self._chunked = False
        self._ends_at_close = False
        self._responding = False

    # Reading requests.

    def data_received(self, data: bytes) -> None:
        self._moved_at = self.loop.time()
        if self._websocket:
            self.on_body(data)
            return
        self._held += len(data)
        while data:
            data = self._parse(data)
        if self._held > MAX_HEAD:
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
        super().on_message_begin()
        self._fields, self._values, self._in_head = [], {}, True

    def on_header(self, name: bytes, value: bytes) -> None:
        if self._in_head and len(self._fields) <= MAX_FIELDS:
            value = value.rstrip(b" \t")
            self._fields.append((name, value))
            name, values = name.lower(), self._values
            values[name] = values[name] + b", " + value if name in values else value

    def on_headers_complete(self) -> None:
        self._in_head, self._held = False, 0
        parser, values = self.parser, self._values
        request = RequestHead(parser.get_method(), self.url, parser.get_http_version(), self._fields, values)
        if request.method == b"CONNECT":
            self._refuse(HTTPStatus.METHOD_NOT_ALLOWED)
        elif len(request.fields) > MAX_FIELDS:
            self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)
        elif not request.has_valid_host:
            self._refuse(HTTPStatus.BAD_REQUEST)
        elif len(self.pipeline) >= MAX_PIPELINED:
            self._refuse(HTTPStatus.TOO_MANY_REQUESTS)
        elif not parser.should_upgrade():
            self._accept(request)
        elif _opens_websocket(request):
            self._websocket = request.websocket = True
            self._accept(request)
        else:
            start = b"%b %b HTTP/%b\r\n" % (request.method, request.target, request.version.encode())
            self._without_upgrade = start + messages.lines(request.fields, frozenset([b"upgrade"])) + b"\r\n"

    def _accept(self, request: RequestHead) -> None:
        if self._lingering or self.transport.is_closing():
            return
        expects = request.values.get(b"expect", b"").lower() == b"100-continue"
        self.expect_100_continue = expects and request.version != "1.0"
        self._requests.append(request)
        # The target is passed on as it came, so uvicorn is given none to decode or to refuse.
        self.url = b"/"
        super().on_headers_complete()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._handler = self._serve(self, cycle, self._requests.pop(0))

    def on_body(self, body: bytes) -> None:
        self._held = 0
        if not self.transport.is_closing():
            super().on_body(body)

    def on_message_complete(self) -> None:
        if self._lingering:
            self.transport.close()
        elif not (self._websocket or self._without_upgrade or self.transport.is_closing()):
            super().on_message_complete()

    def _refuse(self, status: HTTPStatus) -> None:
        # With an earlier request still open, the refusal would be taken for part of its answer.
        if self._responding or (self._handler is not None and (self.pipeline or not self.cycle.more_body)):
            self.break_off()
        elif not (self._lingering or self.transport.is_closing()):
            head = b"HTTP/1.1 %d %b\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
            self.transport.write(head % (status, status.phrase.encode()))
        self.transport.close()

    # Writing responses.

    def begin(
        self, cycle: RequestResponseCycle, head: bytes, *, sized: bool, first: bytes = b"", codings: str = ""
    ) -> None:
        """Send a head that lacks its framing and its empty line, and with it the ``first`` of the body."""
        self._responding = True
        self._chunked = not sized and cycle.scope["http_version"] != "1.0"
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

    def begin_tunnel(self, cycle: RequestResponseCycle, head: bytes) -> None:
        self._responding = self._ends_at_close = True
        self._chunked = cycle.keep_alive = cycle.waiting_for_100_continue = False
        self.transport.write(head + b"\r\n")

    def write(self, data: bytes) -> None:
        self.transport.write(messages.chunk(data) if self._chunked else data)

    def end(self, cycle: RequestResponseCycle) -> None:
        if self._chunked:
            self.transport.write(messages.LAST_CHUNK)
        cycle.response_complete = True
        self._handler = None
        self._responding = self._ends_at_close = False
        self._moved_at = self.loop.time()
        self.flow.resume_reading()
        if cycle.keep_alive:
            if self.pipeline and not self.transport.is_closing():
                self._start_asgi_task(*self.pipeline.pop())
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

    # The connection's end.

    def resume_writing(self) -> None:
        self._moved_at = self.loop.time()
        super().resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._handler is not None:
            self._handler.cancel()
            self._handler = None

    def check_idleness(self, now: float) -> None:
        unsent = self.transport.get_write_buffer_size()
        handler = None if self.transport.is_closing() else self._handler
        if (handler is not None and not handler.waits_for_client(now)) or unsent != self._unsent:
            self._moved_at, self._unsent = now, unsent
        due_to_close = self.server_state.lame_duck and handler is None and not unsent
        if now - self._moved_at > (CLOSING_GRACE if due_to_close else self.timeout_keep_alive):
            self.shutdown()

    def shutdown(self) -> None:
        """Close now. A response that is not yet whole is seen to break."""
        if self._handler is not None or self.transport.get_write_buffer_size():
            self._reset()
        else:
            self.transport.close()


def _opens_websocket(request: RequestHead) -> bool:
    has_body = request.chunked or int(request.values.get(b"content-length", b"0")) > 0
    return request.values[b"upgrade"].lower() == b"websocket" and not has_body
