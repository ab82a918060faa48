"""Connections to upstreams.

aiohttp resolves, connects, pools and parses. Its ``ClientSession`` is left out, since that re-encodes
headers, adds its own and repeats a request when a pooled connection fails.
"""

import asyncio
import base64
import contextlib
import functools
from typing import cast
from urllib.parse import urlsplit

import aiohttp
from aiohttp.client_proto import ResponseHandler
from aiohttp.connector import Connection
from aiohttp.http import HttpProcessingError, RawResponseMessage
from yarl import URL

from gateway.config.schema import Proxy, Upstream
from gateway.proxy.unread import Unread
from gateway.runtime import outbound

_READ_BUFFER = 64 * 1024
_MAX_FIELD = 256 * 1024
_MAX_FIELDS = 1000


class UpstreamError(Exception):
    """``kind`` is one of ``UPSTREAM_FAILURES``. ``cause`` is in our own words, so it is safe to show."""

    def __init__(self, kind: str, cause: str, status: int = 502) -> None:
        super().__init__(cause)
        self.kind = kind
        self.cause = cause
        self.status = status


class Link(ResponseHandler):
    """One connection. However it ends, the bytes that came before the end can still be read."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        super().__init__(loop)
        self.heard_at = 0.0
        self._tunnel: aiohttp.StreamReader | None = None
        self._unread: Unread | None = None
        self._ended_body = False
        self._reset = False
        self._expired = False

    def data_received(self, data: bytes) -> None:
        self.heard_at = self._loop.time()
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
            max_headers=_MAX_FIELDS,
        )

    def begin_upload(self) -> None:
        """For a request of several writes, between which the upstream may answer and close."""
        if self.transport is not None and not self.transport.is_closing():
            with contextlib.suppress(OSError):
                self._unread = Unread(self.transport)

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

    async def response(self) -> tuple[RawResponseMessage, aiohttp.StreamReader]:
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
        """Everything that follows a 101 response."""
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


class Pool(outbound.Connector):
    def __init__(self, settings: Proxy) -> None:
        super().__init__(limit=0, keepalive_timeout=settings.upstream_keep_alive)
        self._factory = functools.partial(cast(type[ResponseHandler], Link), loop=self._loop)


class Origin:
    """One upstream's address: the only place that its requests can go."""

    def __init__(self, upstream: Upstream, settings: Proxy, pool: Pool) -> None:
        parts = urlsplit(upstream.url)
        url = URL(upstream.url).origin()
        proxy = outbound.http_proxy(url)
        secure = url.scheme == "https"
        self.own_lines = b"Host: %b\r\n" % parts.netloc.encode()
        self.target_prefix = ""
        if proxy is not None and not secure:
            self.target_prefix = f"http://{parts.netloc}"
            if proxy.user is not None:
                login = base64.b64encode(f"{proxy.user}:{proxy.password or ''}".encode())
                self.own_lines += b"Proxy-Authorization: Basic %b\r\n" % login
        self._pool = pool
        self._timeout = aiohttp.ClientTimeout(connect=settings.connect_timeout)
        self._address = aiohttp.ClientRequest(
            "GET",
            url,
            loop=asyncio.get_running_loop(),
            proxy=proxy,
            ssl=outbound.authorities() if secure or (proxy and proxy.scheme == "https") else True,
        )

    async def connect(self) -> tuple[Connection, Link]:
        while True:
            try:
                connection = await self._pool.connect(self._address, [], self._timeout)
            except TimeoutError:
                raise UpstreamError("connect", "gave no connection in proxy.connect_timeout", 504) from None
            except (aiohttp.ClientError, HttpProcessingError, OSError) as error:
                raise UpstreamError("connect", f"is unreachable: {outbound.why_unreachable(error)}") from None
            link = cast(Link, connection.protocol)
            # What an upstream said on a pooled connection, such as a 408, is no answer to this request.
            if not (link.heard_at and len(link)):
                return connection, link
            connection.close()
