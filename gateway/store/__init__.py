"""Where the queue and the ledger live."""

from pathlib import Path

from gateway.store.protocol import Store, StoreUnusable
from gateway.store.sqlite import SqliteStore


def open_store(location: str, *, create: bool = True) -> Store:
    """The store at a location. Nothing is touched until its first use."""
    scheme, is_url, _ = location.partition("://")
    if is_url:
        raise StoreUnusable(f"a store cannot be a {scheme}:// URL; give the path of a SQLite file")
    if location == ":memory:":
        raise StoreUnusable("the gateway's processes cannot share a store in memory; give a file's path")
    return SqliteStore(Path(location).expanduser(), create=create)
