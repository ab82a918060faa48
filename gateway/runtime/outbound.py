"""How real traffic and probes alike reach an upstream: the forward proxy and the trusted authorities."""

import contextlib
import ipaddress
import os
import re
import socket
import ssl

import aiohttp
import certifi
from yarl import URL

from gateway.config.errors import ConfigError

_HTTP = ("http", "https")
_SOCKS = ("socks5", "socks5h")
_SOCKS_PORT = 1080
_WITH_PORT = re.compile(r"(\[.*\]|[^:]*):([0-9]{1,5})")


class SocksError(aiohttp.ClientConnectionError):
    """A SOCKS proxy gave no connection."""


def authorities() -> ssl.SSLContext:
    """Returns a context that trusts the system's authorities, and certifi's unless others are named."""
    context = ssl.create_default_context()
    if not (os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR")):
        context.load_verify_locations(certifi.where())
    return context


def _variable(name: str) -> str:
    return os.environ.get(name.lower(), os.environ.get(name, "")).strip()


def _covers(entry: str, url: URL) -> bool:
    """Returns whether one entry of ``NO_PROXY`` names the host. No name is looked up."""
    if with_port := _WITH_PORT.fullmatch(entry):
        if int(with_port[2]) != url.port:
            return False
        entry = with_port[1]
    host = (url.raw_host or "").rstrip(".")
    with contextlib.suppress(ValueError):
        addresses = ipaddress.ip_network(re.sub(r"[\[\]]", "", entry), strict=False)
        return ipaddress.ip_address(host) in addresses
    domain = entry.removeprefix("*").strip(".")
    return entry == "*" or f".{host}".endswith(f".{domain}")


def forward_proxy(url: URL) -> URL | None:
    """Returns the proxy that the environment names for this address. Raises ``ConfigError`` if unusable."""
    name, exempt = f"{url.scheme.upper()}_PROXY", _variable("NO_PROXY").lower().replace(",", " ").split()
    if not _variable(name):
        # It is set for every program at once, and never meant for a model on this machine.
        name, exempt = "ALL_PROXY", [*exempt, "localhost", "127.0.0.0/8", "::1"]
    address = _variable(name)
    if not address or any(_covers(entry, url) for entry in exempt):
        return None
    with contextlib.suppress(ValueError):
        proxy = URL(address if "://" in address else f"http://{address}")
        if proxy.scheme in _HTTP + _SOCKS and proxy.host:
            return proxy
    # The value is not quoted, since it may hold a password.
    raise ConfigError(
        f"{name} is not an http, https or socks5 URL. Write it like http://proxy:3128,"
        f" or add {url.raw_host} to NO_PROXY."
    )


def http_proxy(url: URL) -> URL | None:
    """Returns aiohttp's ``proxy`` argument. A SOCKS proxy does not show in the request, so it gives None."""
    proxy = forward_proxy(url)
    return proxy if proxy is not None and proxy.scheme in _HTTP else None


async def socks_socket(url: URL, seconds: float | None) -> socket.socket | None:
    """Connects through the SOCKS proxy for this address. Returns None if it has none."""
    proxy = forward_proxy(url)
    if proxy is None or proxy.scheme in _HTTP:
        return None
    # Here, since it is slow to load and few need it.
    from python_socks import ProxyConnectionError, ProxyError, ProxyType
    from python_socks.async_.asyncio import Proxy

    assert proxy.raw_host is not None
    assert url.raw_host is not None
    assert url.port is not None
    address = proxy.raw_host, proxy.port or _SOCKS_PORT
    socks = Proxy(ProxyType.SOCKS5, *address, proxy.user, proxy.password, rdns=True)
    try:
        return await socks.connect(url.raw_host, url.port, seconds)
    except (ProxyError, ProxyConnectionError, ConnectionError) as error:
        raise SocksError from error


def why_unreachable(error: Exception) -> str:
    """Returns the cause in our own words, since a library's may hold a URL or a header."""
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return "its certificate could not be verified"
    if isinstance(error, aiohttp.ClientSSLError):
        return "the TLS handshake failed"
    if isinstance(error, aiohttp.ClientProxyConnectionError | aiohttp.ClientHttpProxyError | SocksError):
        return "the proxy in HTTP_PROXY, HTTPS_PROXY or ALL_PROXY gave no connection"
    if isinstance(error, aiohttp.ClientConnectorDNSError):
        return "its host name was not found"
    if isinstance(getattr(error, "os_error", None), ConnectionRefusedError):
        return "the connection was refused"
    return "the connection failed"
