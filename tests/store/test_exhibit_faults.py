"""What each store does in its own way: really forgetting, running out of room, and moving."""

import contextlib
import re
import sqlite3
from random import Random

import pytest
import redis

from gateway.config.schema import EvidenceSettings, Queue
from gateway.evidence.erasure import Erasure, erase_exhibits
from gateway.evidence.store import Sweeper
from gateway.store import migration, open_store, sqlite_exhibits
from gateway.store.protocol import NO_END, Job, PackedExhibit, StoreError
from gateway.store.redis_url import parse_redis_url
from tests.support.exhibits import evidence_store_of, ids, keep, kept, transcript
from tests.support.ledgers import DAY
from tests.support.redis import RedisServer
from tests.support.waiting import eventually


@pytest.fixture
def file(tmp_path, closing):
    return closing(open_store(str(tmp_path / "e.db")))


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.glob("e.db*"))


def test_erased_text_leaves_the_file_and_its_log(file, tmp_path):
    rng, names = Random(0), [f"{number:03}" for number in range(120)]
    file.enqueue("batch", [Job(name, b"") for name in names], {}, Queue())
    for name in names:
        body = f"TEXT{name}".encode() * rng.randrange(20, 1500)
        file.finish(name, {}, PackedExhibit(name, "", "{}", body, 10**9, 10**9))
    with file._file.reading() as db:
        table_pages = [page for page in re.findall(rb"(?s).{4096}", db.serialize()) if page[0] == 0x0D]
    assert table_pages
    assert not any(b"TEXT" in page for page in table_pages), "SQLite would leave copies as it moves rows"
    gone = rng.sample(names, 90)
    erase_exhibits(file, Erasure(trials=gone))
    assert {name.decode() for name in re.findall(rb"TEXT(\d{3})", on_disk(tmp_path))} == set(names) - set(
        gone
    )


def test_an_erasure_says_so_if_a_reader_keeps_the_text_in_the_log(file, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_exhibits, "SCRUB_TRIES", 1)
    keep(file, "a")
    with contextlib.closing(sqlite3.connect(tmp_path / "e.db", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM ledger").fetchall()
        with pytest.raises(StoreError, match="1 erased, but a long read"):
            erase_exhibits(file, Erasure(all=True))
    erase_exhibits(file, Erasure(all=True))
    assert b"loan" not in on_disk(tmp_path)


def test_a_full_file_takes_the_trial_without_its_text(file):
    keep(file, "a")
    with file._file.connection() as db:
        db.execute(f"PRAGMA max_page_count = {db.execute('PRAGMA page_count').fetchone()[0] + 2}")
    keep(file, "b", text="long " * 4000)
    assert (kept(file), file.snapshot().trials, len(file.read(0, 9))) == (["a"], 2, 2)


def test_a_nearly_full_redis_takes_the_trial_without_its_text(tmp_path, closing):
    server = closing(RedisServer(tmp_path))
    store = closing(open_store(server.url))
    keep(store, "a")
    store.enqueue("batch", [Job("c", b"")], {}, Queue())
    server.client.config_set("maxmemory", int(server.client.info()["used_memory"] * 1.15))
    keep(store, "b")
    server.client.config_set("maxmemory", 1)
    assert evidence_store_of(store).finish("c", transcript("c"))
    assert (kept(store), store.snapshot().trials) == (["a"], 3)
    assert erase_exhibits(store, Erasure(all=True))["erased"] == 1


def test_a_damaged_redis_shelf_costs_no_trial_and_leaves_no_text(server, url, closing):
    store, tag = closing(open_store(url)), f"{{{parse_redis_url(url).prefix}}}"
    server.client.set(f"{tag}:exhibits", "no sorted set")
    keep(store, "a")
    assert (store.snapshot().trials, server.client.keys(f"{tag}:exhibit:*")) == (1, [])


def test_a_lost_reply_doubles_nothing(url, closing, monkeypatch):
    store, evalsha = closing(open_store(url)), redis.Redis.evalsha
    store.enqueue("batch", [Job("a", b"")], {}, Queue())
    packed = evidence_store_of(store).pack(transcript("a"))

    def lossy(client, *arguments):
        reply = evalsha(client, *arguments)
        if b"finish_and_keep" in arguments[3]:
            raise redis.TimeoutError
        return reply

    with monkeypatch.context() as patch:
        patch.setattr(redis.Redis, "evalsha", lossy)
        with pytest.raises(StoreError):
            store.finish("a", {}, packed)
    assert store.finish("a", {}, packed)
    assert (store.exhibit_table.trim(len(packed.body)), kept(store), store.snapshot().trials) == (0, ["a"], 1)


def test_redis_forgets_with_no_gateway_running(server, url, closing):
    store, pattern = closing(open_store(url)), f"{{{parse_redis_url(url).prefix}}}:exhibit*"
    store.enqueue("batch", [Job("a", b"")], {}, Queue())
    store.finish("a", {}, PackedExhibit("a", "", "{}", b"text", 200, 999))
    eventually(lambda: not server.client.keys(pattern))
    keep(store, "b")
    assert [round(server.client.ttl(key) / DAY) for key in server.client.keys(pattern)] == [30] * 3
    Sweeper(store.exhibit_table, EvidenceSettings(days=2)).step()
    (key,) = server.client.keys(f"{pattern}:b")
    assert round(server.client.ttl(key) / DAY) == 2
    server.client.delete(key)
    assert evidence_store_of(store).listing() == ([], None)
    Sweeper(store.exhibit_table, EvidenceSettings()).step()
    assert not server.client.keys(pattern)


def test_a_migration_carries_exhibits_but_not_those_erased_since_an_earlier_try(
    file, url, closing, monkeypatch
):
    target = closing(open_store(url))
    for name in "abc":
        keep(file, name, user=name, evidence_store=evidence_store_of(file, "key"))
    evidence_store_of(file).label("a", True, "ops")
    with monkeypatch.context() as patch:
        patch.setattr(migration.Migration, "_copy_open_state", lambda self: None)
        migration.Migration(file, target).run(lambda count: None)
    erase_exhibits(file, Erasure(trials=["b"]))
    assert migration.Migration(file, target).run(lambda count: None)
    old, new = (list(evidence_store_of(store, "key").between(0, NO_END)) for store in (file, target))
    assert (new, ids(new)) == (old, ["a", "c"])
    assert erase_exhibits(target, Erasure(user="c"))["erased"] == 1
