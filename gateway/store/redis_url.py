"""Reads a Redis URL. No error quotes it, since it may hold a password."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

from gateway.store.protocol import StoreUnusable

PASSWORD_VARIABLE = "EVENGATE_STORE_PASSWORD"
DEFAULT_PREFIX = "evengate"
_FILES = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")
_OPTIONS = ("prefix", "db", "username", "password", *_FILES)
_FORM = "write it like redis://:PASSWORD@HOST:6379/0, and percent-encode any of / ? # @ [ ] in a password"


@dataclass(frozen=True, slots=True)
class RedisUrl:
    name: str
    """Safe to show."""
    prefix: str
    arguments: Mapping[str, Any] = field(repr=False)
    """For the client library."""


def _bad(problem: str) -> StoreUnusable:
    return StoreUnusable(f"the store's URL {problem}")


def _options(parts: SplitResult) -> dict[str, str]:
    pairs = (pair.partition("=") for pair in parts.query.split("&") if pair)
    options = {name: unquote(value) for name, _, value in pairs}
    if not options.keys() <= set(_OPTIONS):
        raise _bad(f"has an unknown option; the options are {', '.join(_OPTIONS)}")
    for name in options.keys() & _FILES:
        if parts.scheme != "rediss":
            raise _bad(f"has {name}, which needs rediss://")
        if not Path(options[name]).is_file():
            raise _bad(f"has an {name} that is no file")
    if "ssl_keyfile" in options and "ssl_certfile" not in options:
        raise _bad("has an ssl_keyfile, but no ssl_certfile")
    return options


def parse_url(url: str, environ: Mapping[str, str]) -> RedisUrl:
    try:
        parts = urlsplit(url.strip())
        host, port = parts.hostname, parts.port
        (host or "").encode("idna")
        url.encode()
    except ValueError:
        raise _bad(f"is not understood; {_FORM}") from None
    on_socket = parts.scheme == "unix"
    # Else a piece of a password would be taken for the host, and shown.
    if "@" in parts.path + parts.query or parts.fragment or port == 0 or bool(host) == on_socket:
        raise _bad(f"is not understood; {'write it like unix:///run/redis.sock' if on_socket else _FORM}")
    options = _options(parts)
    prefix = options.pop("prefix", DEFAULT_PREFIX)
    if not re.fullmatch(r"[A-Za-z0-9_.:-]{1,64}", prefix):
        raise _bad("has a bad prefix; use up to 64 letters, digits and _ . : -")
    db = options.pop("db", "") or ("" if on_socket else parts.path.strip("/")) or "0"
    if not re.fullmatch(r"[0-9]{1,9}", db):
        raise _bad(f"has a database that is not a number; {_FORM}")
    arguments: dict[str, Any] = {
        "db": int(db),
        "username": unquote(parts.username or "") or None,
        "password": unquote(parts.password or "") or environ.get(PASSWORD_VARIABLE, "").strip("\r\n") or None,
        **options,
    }
    if on_socket:
        name = f"unix://{parts.path}"
        arguments["unix_socket_path"] = unquote(parts.path)
    else:
        name = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}/{db}"
        arguments |= {"host": host, "port": port or 6379, "ssl": parts.scheme == "rediss"}
    return RedisUrl(name if prefix == DEFAULT_PREFIX else f"{name}?prefix={prefix}", prefix, arguments)
