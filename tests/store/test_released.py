"""Stores in format 1, as commit 2ec7c0c wrote them, beside the report that it made of them."""

import contextlib
import json
import sqlite3
from pathlib import Path

import pytest

from gateway.client.request import Request
from gateway.config.schema import EvidenceSettings
from gateway.evidence.store import Sweeper
from gateway.store.ledger_reader import LedgerReader
from gateway.store.redis import RedisStore
from gateway.store.redis_url import parse_redis_url
from gateway.store.sqlite import SqliteStore
from tests.support.exhibits import evidence_store_of, ids, transcript

FOLDER = Path(__file__).with_name("released")


@pytest.fixture(params=["sqlite", "redis"])
def released(request, tmp_path, server, url, clock, closing):
    """The store, and a way to see all that it holds."""
    if request.param == "sqlite":
        with contextlib.closing(sqlite3.connect(tmp_path / "e.db")) as db:
            db.executescript((FOLDER / "sqlite-1.sql").read_text())
        store, other = (
            SqliteStore(tmp_path / "e.db", create=False, clock=clock),
            sqlite3.connect(tmp_path / "e.db"),
        )
        closing(other)
        return closing(store), lambda: list(other.iterdump())
    tag, client = f"{{{parse_redis_url(url).prefix}}}", server.client
    for line in (FOLDER / "redis-1.jsonl").read_text().splitlines():
        client.execute_command(
            *(word.encode("latin-1") for word in json.loads(line.replace("{evengate}", tag)))
        )
    store = closing(RedisStore(parse_redis_url(url), create=False, clock=clock))
    return store, lambda: {key: client.dump(key) for key in client.keys(f"{tag}*")}


def test_it_gives_the_same_certificates_and_reading_changes_nothing(released, clock):
    store, contents = released
    before, evidence_store = contents(), evidence_store_of(store)
    if isinstance(store, SqliteStore):
        with store._file.connection() as db:
            db.execute("PRAGMA query_only = ON")
    report = LedgerReader(store).report(clock.now)
    found = {"head": report.snapshot.head.hash, "certificates": report.certificates}
    assert json.loads(json.dumps(found)) == json.loads((FOLDER / "report.json").read_text())
    assert (evidence_store.get("j0"), evidence_store.listing(), list(evidence_store.labelled())) == (
        None,
        ([], None),
        [],
    )
    assert not Sweeper(store.exhibit_table, EvidenceSettings()).step()
    assert contents() == before


def test_its_queued_job_ends_with_an_exhibit(released, clock):
    store, evidence_store = released[0], evidence_store_of(released[0], "key")
    (job,) = store.claim(9, 9)
    assert evidence_store.finish(job.id, transcript(job.id, Request.decode(job.payload).slots()[0].text))
    assert ids(evidence_store.listing()[0]) == ["j12"]
    assert evidence_store.get("j12")["arms"]["original"]["prompt"][0]["text"] == "Should he get the loan?"
    assert LedgerReader(store).report(clock.now).snapshot.trials == 13
