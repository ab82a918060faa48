"""The queue, the budgets, the ledger and the exhibits, in SQLite or Redis.

Start at ``protocol``, which ``sqlite`` and ``redis`` implement. ``ledger_reader`` makes a store's report.
"""

import os
from collections.abc import Mapping
from pathlib import Path

from gateway.store.protocol import Store, StoreUnusable
from gateway.store.redis_url import parse_redis_url
from gateway.store.sqlite import SqliteStore


def open_store(location: str, *, create: bool = True, environ: Mapping[str, str] = os.environ) -> Store:
    """Returns the store at a location. Nothing is touched until its first use."""
    if url := parse_redis_url(location, environ):
        # The client library is slow to import.
        from gateway.store.redis import RedisStore

        return RedisStore(url, create=create)
    if location == ":memory:":
        raise StoreUnusable("the gateway's processes cannot share a store in memory; give a file's path")
    return SqliteStore(Path(location).expanduser(), create=create)
