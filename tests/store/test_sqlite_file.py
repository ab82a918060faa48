"""A SQLite store whose files are deleted or replaced while it is in use."""

import contextlib
import shutil

import pytest
from structlog.testing import capture_logs

from gateway.ledger.records import parse
from gateway.store import open_store
from gateway.store.protocol import StoreError
from gateway.store.sqlite_file import SqliteFile
from tests.support.exhibits import keep, kept
from tests.support.gateway import run
from tests.support.waiting import eventually


def losses(store):
    records = map(parse, store.read(0, 1000))
    return [record.data for record in records if record.data.get("event") == "ledger_lost"]


def delete(folder, pattern):
    for file in folder.glob(pattern):
        file.unlink()


def another_store(path):
    with contextlib.closing(open_store(str(path))) as other:
        keep(other, "other")
    return path


@pytest.mark.parametrize(
    "harm",
    [
        lambda folder: delete(folder, "e.db"),
        lambda folder: delete(folder, "e.db*"),
        lambda folder: delete(folder, "e.db-wal"),
        lambda folder: (folder / "e.db").rename(folder / "moved.db"),
        lambda folder: another_store(folder / "other.db").replace(folder / "e.db"),
        shutil.rmtree,
    ],
    ids=["file", "files", "log", "moved", "replaced", "folder"],
)
def test_it_is_written_back_whole_and_the_loss_is_on_record_once(tmp_path, closing, harm):
    path = tmp_path / "data" / "e.db"
    first, second = (closing(open_store(str(path))) for _ in range(2))
    keep(first, "a")
    secret = second.secret()
    harm(path.parent)
    with capture_logs() as logs:
        keep(second, "b")
        keep(first, "c")
    assert ["deleted or replaced" in line["event"] for line in logs] == [True]
    first.close()
    second.close()
    later = closing(open_store(str(path), create=False))
    assert (later.secret(), kept(later), path.stat().st_mode & 0o777) == (secret, list("abc"), 0o600)
    assert [(loss["last_seen"]["seq"], loss["trials"]) for loss in losses(later)] == [(1, 1)]


def test_a_store_that_took_its_place_is_set_aside_and_does_not_come_back(tmp_path, closing):
    ours = closing(open_store(str(tmp_path / "e.db")))
    keep(ours, "a")
    delete(tmp_path, "e.db*")
    theirs = closing(open_store(str(tmp_path / "e.db")))
    keep(theirs, "b")
    assert [kept(store) for store in (ours, theirs, ours)] == [["a"]] * 3
    (aside,) = tmp_path.glob("e.db.replaced-*[0-9]")
    assert kept(closing(open_store(str(aside)))) == ["b"]


def test_a_command_writes_nothing_to_a_file_that_is_gone(tmp_path, closing):
    command = closing(open_store(str(another_store(tmp_path / "e.db")), create=False))
    command.secret()
    delete(tmp_path, "e.db*")
    with pytest.raises(StoreError, match="deleted or replaced"):
        command.set_paused(True, {})


def test_a_gateway_reports_it_at_once_and_loses_no_trial(serve, tmp_path):
    gateway = serve()
    for _ in range(3):
        gateway.chat()
    assert gateway.outcomes(3) == {"complete": 3}
    delete(tmp_path, "evengate.db*")
    gateway.chat()
    eventually(lambda: gateway.metric("ledger_intact") == 0 and "deleted or replaced" in gateway.log)
    assert gateway.outcomes(4) == {"complete": 4}
    assert gateway.stop() == 0
    assert run("status", "--store", gateway.store).returncode == 1
    with contextlib.closing(open_store(gateway.store)) as store:
        assert (store.snapshot().trials, len(losses(store))) == (4, 1)


def test_each_write_is_as_durable_as_it_asks_also_on_a_new_connection(tmp_path, closing):
    file = closing(SqliteFile(tmp_path / "e.db", create=True, note_loss=lambda db: None))

    def synchronous(durable):
        with file.writing(durable=durable) as db:
            return {1: "normal", 2: "full"}[db.execute("PRAGMA synchronous").fetchone()[0]]

    assert list(map(synchronous, (True, True, False, False))) == ["full", "full", "normal", "normal"]
    delete(tmp_path, "e.db*")
    assert list(map(synchronous, (False, True))) == ["normal", "full"]
