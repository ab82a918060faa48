import contextlib
import sqlite3
import stat

import pytest

from gateway.config.schema import Queue
from gateway.store import open_store
from gateway.store.protocol import Job, StoreError, StoreUnusable


def execute(path, statement):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement)


def used(path, **options):
    with contextlib.closing(open_store(str(path), **options)) as store:
        return store.snapshot()


def test_only_its_owner_can_read_the_file(tmp_path):
    used(tmp_path / "new" / "e.db")
    assert stat.S_IMODE((tmp_path / "new" / "e.db").stat().st_mode) == 0o600


def test_other_files_are_refused_and_left_as_they_are(tmp_path):
    (tmp_path / "notes.txt").write_text("not a database, but long enough to be looked at" * 9)
    execute(tmp_path / "other.db", "CREATE TABLE mine (x)")
    for name, message in (("notes.txt", "not a database"), ("other.db", "not an Evengate store")):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(StoreUnusable, match=message):
            used(tmp_path / name)
        assert (tmp_path / name).read_bytes() == before


def test_a_newer_format_is_refused(tmp_path):
    used(tmp_path / "e.db")
    execute(tmp_path / "e.db", "PRAGMA user_version = 99")
    with pytest.raises(StoreUnusable, match="upgrade Evengate"):
        used(tmp_path / "e.db")


def test_a_reader_creates_nothing(tmp_path):
    with pytest.raises(StoreUnusable, match="there is no store"):
        used(tmp_path / "e.db", create=False)
    assert not list(tmp_path.iterdir())


def test_a_finished_jobs_prompt_leaves_the_files(tmp_path):
    with contextlib.closing(open_store(str(tmp_path / "e.db"))) as store:
        store.enqueue("batch", [Job("j", b"my-secret-prompt " * 1000)], {}, Queue())
        store.finish("j", {})
        store.expire(3600)
        assert not [file for file in tmp_path.iterdir() if b"my-secret-prompt" in file.read_bytes()]


def test_a_locked_store_fails_for_now_and_then_works(tmp_path):
    with contextlib.closing(open_store(str(tmp_path / "e.db"))) as store:
        store.append("mark", {})
        with contextlib.closing(sqlite3.connect(tmp_path / "e.db", isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            with pytest.raises(StoreError, match="locked") as failure:
                store.append("mark", {})
            assert not isinstance(failure.value, StoreUnusable)
        assert store.append("mark", {}).head.seq == 2
