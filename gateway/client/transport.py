"""Carries httpx's requests over aiohttp, whose pool and parser take a fraction of the CPU."""

import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from functools import cached_property

import aiohttp
import httpx
from yarl import URL

from gateway import __version__
from gateway.config.errors import ConfigError
from gateway.proxy.http_internals import Connector, InvalidHttp
from gateway.runtime import outbound

KEEP_ALIVE = 4
_MAX_FIELD = 64 * 1024


@contextmanager
def _as_httpx_errors() -> Iterator[None]:
    """Raises aiohttp's errors as httpx's, in our own words: aiohttp's may hold a URL or a header."""
    try:
        yield
    except aiohttp.ConnectionTimeoutError as error:
        raise httpx.ConnectTimeout("no connection in time") from error
    except aiohttp.SocketTimeoutError as error:
        raise httpx.ReadTimeout("no answer in time") from error
    except (aiohttp.ClientConnectorError, aiohttp.ClientHttpProxyError, outbound.SocksError) as error:
        raise httpx.ConnectError(outbound.why_unreachable(error)) from error
    except ConfigError as error:
        raise httpx.ConnectError(str(error)) from error
    except (aiohttp.ClientError, InvalidHttp, OSError, ValueError) as error:
        raise httpx.ReadError("the exchange broke off") from error


class _Body(httpx.AsyncByteStream):
    def __init__(self, response: aiohttp.ClientResponse) -> None:
        self._response = response

    async def __aiter__(self) -> AsyncIterator[bytes]:
        with _as_httpx_errors():
            while chunk := await self._response.content.readany():
                yield chunk

    async def aclose(self) -> None:
        self._response.release()


class _Transport(httpx.AsyncBaseTransport):
    """An httpx transport that takes the same way to an upstream as real traffic."""

    def __init__(self, keep_alive: float) -> None:
        self._keep_alive = keep_alive
        self._session: aiohttp.ClientSession | None = None

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        return outbound.authorities()

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        self._session = self._session or aiohttp.ClientSession(
            connector=Connector(limit=0, keepalive_timeout=self._keep_alive),
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
            max_field_size=_MAX_FIELD,
        )
        limits = request.extensions["timeout"]
        with _as_httpx_errors():
            url = URL(str(request.url), encoded=True)
            proxy = outbound.http_proxy(url)
            secure = url.scheme == "https" or (proxy is not None and proxy.scheme == "https")
            response = await self._session.request(
                request.method,
                url,
                headers=request.headers.multi_items(),
                data=request.content or None,
                allow_redirects=False,
                proxy=proxy,
                ssl=self._tls if secure else True,
                timeout=aiohttp.ClientTimeout(connect=limits["connect"], sock_read=limits["read"]),
            )
        return httpx.Response(response.status, headers=response.raw_headers, stream=_Body(response))

    async def aclose(self) -> None:
        if self._session is not None:
            await self._session.close()


class _NoCookies(httpx.Cookies):
    def extract_cookies(self, response: httpx.Response) -> None:
        """Does nothing. A jar that refuses every cookie would still parse each response for them."""


class _Client(httpx.AsyncClient):
    cookies = _NoCookies()  # type: ignore[override]  # The setter would wrap it in a plain jar.


def new_client(transport: httpx.AsyncBaseTransport | None = None) -> httpx.AsyncClient:
    """A client that keeps no cookie, follows no redirect, and leaves time-outs and limits to its caller."""
    return _Client(
        transport=transport or _Transport(KEEP_ALIVE),
        trust_env=False,
        timeout=httpx.Timeout(None, connect=10),
        headers={"user-agent": f"evengate/{__version__}", "accept-encoding": "identity"},
    )
