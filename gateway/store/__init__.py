"""The queue, the budgets, the ledger and the exhibits, in SQLite or Redis.

Start at ``protocol``, which ``sqlite`` and ``redis`` implement. ``ledger_reader`` makes a store's report.
"""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from gateway.store.protocol import Store, StoreUnusable
from gateway.store.redis_url import RedisUrl, parse_url
from gateway.store.sqlite import SqliteStore


def redis_url(location: str, environ: Mapping[str, str] = os.environ) -> RedisUrl | None:
    """Returns the parsed URL, or None for a file's path.

    A mistyped URL is never taken for a path, since it may hold a password.
    """
    if re.match(r"\s*(rediss?(\+sentinel)?(:|//)|unix:)", location, re.IGNORECASE):
        return parse_url(location, environ)
    if "://" in location:
        raise StoreUnusable(
            "a store is a SQLite file's path, or a redis://, rediss://, redis+sentinel:// or unix:// URL"
        )
    return None


def open_store(location: str, *, create: bool = True, environ: Mapping[str, str] = os.environ) -> Store:
    """Returns the store at a location. Nothing is touched until its first use."""
    if url := redis_url(location, environ):
        # The client library is slow to import.
        from gateway.store.redis import RedisStore

        return RedisStore(url, create=create)
    if location == ":memory:":
        raise StoreUnusable("the gateway's processes cannot share a store in memory; give a file's path")
    return SqliteStore(Path(location).expanduser(), create=create)
