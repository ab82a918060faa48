"""Reads a Redis URL. No error quotes it, since it may hold a password."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

from gateway.store.protocol import StoreUnusable

PASSWORD_VARIABLE = "EVENGATE_STORE_PASSWORD"
SENTINEL_PASSWORD_VARIABLE = "EVENGATE_SENTINEL_PASSWORD"
DEFAULT_PREFIX = "evengate"
SENTINEL_PORT = 26379
_FILES = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")
_OPTIONS = ("prefix", "db", "username", "password", *_FILES)
_SENTINEL_OPTIONS = ("sentinel_username", "sentinel_password")
_FORM = "write it like redis://:PASSWORD@HOST:6379/0, and percent-encode any of / ? # @ [ ] in a password"
_SENTINEL_FORM = (
    "write it like redis+sentinel://:PASSWORD@HOST:26379,HOST:26379/PRIMARY/0, and percent-encode any of"
    " / ? # @ [ ] in a password"
)


@dataclass(frozen=True, slots=True)
class Sentinels:
    """The Sentinels that know a store's primary."""

    addresses: Sequence[tuple[str, int]]
    primary: str
    """The name under which they watch it."""
    arguments: Mapping[str, Any] = field(repr=False)


@dataclass(frozen=True, slots=True)
class RedisUrl:
    """A parsed Redis URL."""

    name: str
    """Safe to show."""
    prefix: str
    arguments: Mapping[str, Any] = field(repr=False)
    """For the client library."""
    sentinels: Sentinels | None = None


def _bad(problem: str) -> StoreUnusable:
    return StoreUnusable(f"the store's URL {problem}")


def _options(parts: SplitResult) -> dict[str, str]:
    pairs = (pair.partition("=") for pair in parts.query.split("&") if pair)
    options = {name: unquote(value) for name, _, value in pairs}
    known = _OPTIONS + _SENTINEL_OPTIONS * parts.scheme.endswith("+sentinel")
    if not options.keys() <= set(known):
        raise _bad(f"has an unknown option; the options are {', '.join(known)}")
    for name in options.keys() & _FILES:
        if not parts.scheme.startswith("rediss"):
            raise _bad(f"has {name}, which needs rediss://")
        if not Path(options[name]).is_file():
            raise _bad(f"has an {name} that is no file")
    if "ssl_keyfile" in options and "ssl_certfile" not in options:
        raise _bad("has an ssl_keyfile, but no ssl_certfile")
    return options


def _address(text: str, default_port: int) -> tuple[str, int]:
    """Returns the host and port. Raises ``ValueError``."""
    parts = urlsplit(f"//{text}")
    if not parts.hostname or parts.port == 0:
        raise ValueError
    parts.hostname.encode("idna")
    return parts.hostname, parts.port or default_port


def _split(url: str) -> tuple[SplitResult, list[tuple[str, int]]]:
    """Returns the URL's parts, and the address of the server or of each Sentinel."""
    scheme = url.partition(":")[0].lower()
    watched = "+sentinel" in scheme
    form = (
        "write it like unix:///run/redis.sock" if scheme == "unix" else _SENTINEL_FORM if watched else _FORM
    )
    try:
        url.encode()
        # The library takes only one host in brackets, so it is not shown the list.
        listed = re.match(r"[^/]*//(?:[^/?#]*@)?([^/?#]*)", url)
        hosts = listed[1] if listed else ""
        parts = urlsplit(url[: listed.start(1)] + url[listed.end(1) :] if listed else url)
        # Else a piece of a password would be taken for the host, and shown.
        if "@" in parts.path + parts.query or parts.fragment or bool(hosts) == (scheme == "unix"):
            raise ValueError
        if watched:
            return parts, [_address(host, SENTINEL_PORT) for host in hosts.split(",")]
        return parts, [_address(hosts, 6379)] if hosts else []
    except ValueError:
        raise _bad(f"is not understood; {form}") from None


def _password(given: str | None, variable: str, environ: Mapping[str, str]) -> str | None:
    return given or environ.get(variable, "").strip("\r\n") or None


def _sentinels(
    addresses: Sequence[tuple[str, int]], primary: str, options: dict[str, Any], environ: Mapping[str, str]
) -> Sentinels:
    """Takes the Sentinels' own options out of the server's. TLS is the same for both."""
    if not re.fullmatch(r"[A-Za-z0-9_.-]+", primary):
        raise _bad(f"needs the name under which Sentinel watches the primary; {_SENTINEL_FORM}")
    arguments = {name: value for name, value in options.items() if name.startswith("ssl")}
    arguments["username"] = options.pop("sentinel_username", None)
    given = options.pop("sentinel_password", None)
    arguments["password"] = _password(given, SENTINEL_PASSWORD_VARIABLE, environ)
    return Sentinels(addresses, primary, arguments)


def parse_redis_url(location: str, environ: Mapping[str, str] = os.environ) -> RedisUrl | None:
    """Returns the parsed URL, or None for a file's path.

    A mistyped URL is never taken for a path, since it may hold a password.
    """
    if not re.match(r"\s*(rediss?(\+sentinel)?(:|//)|unix:)", location, re.IGNORECASE):
        if "://" in location:
            raise StoreUnusable(
                "a store is a SQLite file's path, or a redis://, rediss://, redis+sentinel:// or unix:// URL"
            )
        return None
    parts, addresses = _split(location.strip())
    options: dict[str, Any] = _options(parts)
    prefix = options.pop("prefix", DEFAULT_PREFIX)
    if not re.fullmatch(r"[A-Za-z0-9_.:-]{1,64}", prefix):
        raise _bad("has a bad prefix; use up to 64 letters, digits and _ . : -")
    path, sentinels = parts.path.strip("/"), None
    place = ",".join(f"[{host}]:{port}" if ":" in host else f"{host}:{port}" for host, port in addresses)
    if parts.scheme.startswith("rediss"):
        options["ssl"] = True
    if parts.scheme == "unix":
        options["unix_socket_path"], path = unquote(parts.path), ""
    elif parts.scheme.endswith("+sentinel"):
        primary, _, path = path.partition("/")
        sentinels, place = _sentinels(addresses, primary, options, environ), f"{place}/{primary}"
    else:
        ((options["host"], options["port"]),) = addresses
    db = options.pop("db", "") or path or "0"
    if not re.fullmatch(r"[0-9]{1,9}", db):
        raise _bad(f"has a database that is not a number; {_SENTINEL_FORM if sentinels else _FORM}")
    arguments = {
        "db": int(db),
        "username": unquote(parts.username or "") or None,
        "password": _password(unquote(parts.password or ""), PASSWORD_VARIABLE, environ),
        **options,
    }
    name = f"{parts.scheme}://{place}/{db}" if addresses else f"unix://{parts.path}"
    shown = name if prefix == DEFAULT_PREFIX else f"{name}?prefix={prefix}"
    return RedisUrl(shown, prefix, arguments, sentinels)
