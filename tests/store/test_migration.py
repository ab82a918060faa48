import contextlib
import json
import sqlite3

import pytest
from typer.testing import CliRunner

from gateway.cli.app import app
from gateway.config.schema import Queue
from gateway.store import migration, open_store
from gateway.store.ledger_reader import LedgerReader
from gateway.store.protocol import Charge, Job, Quota, StoreError
from tests.support.ledgers import finding, method, trial

QUOTA, CHARGE = Quota("q", "a", 1, 3600), Charge("b", 7, 10, 0)


def migrate(*arguments):
    return CliRunner().invoke(app, ["store", "migrate", *map(str, arguments)])


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(migration, "PAGE", 7)
    with contextlib.closing(open_store(str(tmp_path / "e.db"))) as store:
        store.append("config", method())
        store.enqueue("batch", [Job(f"j{n}", b"text \xff%d" % n) for n in range(40)], {}, Queue())
        for number in range(30):
            store.finish(f"j{number}", trial(decision=finding(0, 1, 0)))
        store.claim(1, 1)
        store.admit([QUOTA], [CHARGE])
        store.hold("u", 4e9)
        store.save_learned("words", "", b"\xff", 3600)
        store.set_paused(True, {"by": "Zoë"})
    return tmp_path / "e.db"


def assert_same(source, url):
    with contextlib.closing(open_store(str(source))) as old, contextlib.closing(open_store(url)) as new:
        for look in (
            lambda store: store.read(0, 1000),
            lambda store: (store.snapshot(), store.secret(), store.latest("config"), store.learned("words")),
            lambda store: LedgerReader(store).report(2e9),
        ):
            assert look(new) == look(old)
        claimed = new.claim(99, 99)
        assert [job.attempt for job in claimed] == [2] + [1] * 9
        assert [(job.id, job.payload) for job in claimed] == [(job.id, job.payload) for job in old.jobs()]
        assert (new.admit([other := Quota("q", "b", 1, 60)], []), new.admit([], [CHARGE])) == (other, CHARGE)


def test_everything_arrives_and_the_source_is_untouched(source, url):
    before = source.read_bytes()
    result = migrate("--from", source, "--to", url)
    assert (result.exit_code, "Copied 32 records, with 30 trials" in result.stdout) == (0, True)
    assert (source.read_bytes(), list(source.parent.iterdir())) == (before, [source])
    assert_same(source, url)


def test_a_pruned_ledger_arrives_with_its_config(source, url):
    with contextlib.closing(open_store(str(source))) as store:
        reader = LedgerReader(store)
        mark = store.append("mark", {})
        reader.report(0)
        store.append("checkpoint", reader._fold.checkpoint())
        store.prune(mark.head.seq, {})
    assert json.loads(migrate(source, url, "--json").stdout)["records"] == 3
    assert_same(source, url)


@pytest.mark.parametrize("step", ["import_records", "import_jobs", "import_end"])
def test_an_interrupted_copy_is_closed_to_gateways_and_can_be_finished(
    source, url, closing, monkeypatch, step
):
    real = migration.Migration._step

    def failing(self, op, *blobs, **fields):
        if op != "import_end":
            real(self, op, *blobs, **fields)
        if op == step:
            raise StoreError("the connection failed")

    with monkeypatch.context() as patch:
        patch.setattr(migration.Migration, "_step", failing)
        assert "Run the command again" in migrate(source, url).stderr
    with pytest.raises(StoreError, match="partly migrated"):
        closing(open_store(url)).append("mark", {})
    assert migrate(source, "--to", url).exit_code == 0
    assert_same(source, url)


def test_a_repeat_changes_nothing_even_after_the_target_has_gone_on(source, url, closing):
    migrate(source, url)
    target = closing(open_store(url))
    for _ in range(2):
        before = target.snapshot()
        assert "holds this ledger already" in migrate(source, url).stdout
        assert target.snapshot() == before
        target.finish("j30", {})
    with contextlib.closing(open_store(str(source))) as store:
        store.append("mark", {})
    assert "holds another ledger" in migrate(source, url).stderr


def test_another_ledger_is_refused(source, url, closing):
    target = closing(open_store(url))
    record = target.append("mark", {})
    result = migrate(source, url)
    assert (result.exit_code, "holds another ledger" in result.stderr) == (2, True)
    assert target.read(0, 9) == [record.line]


def test_a_source_that_is_open_elsewhere_is_refused(source, url, closing):
    closing(open_store(str(source))).snapshot()
    assert "is in use; stop the gateway first" in migrate(source, url).stderr


def test_a_broken_chain_is_a_finding(source, url):
    with contextlib.closing(sqlite3.connect(source, isolation_level=None)) as db:
        db.execute("UPDATE ledger SET line = replace(line, 'female', 'other') WHERE seq = 20")
    result = migrate(source, url)
    assert (result.exit_code, "record 20 does not have the hash" in result.stderr) == (1, True)


def test_bad_usage(source, url):
    for arguments, message in [
        ([source], "give one source and one target"),
        ([url, source], "the source must be a SQLite file"),
        ([source.with_name("none.db"), url], "there is no store"),
    ]:
        result = migrate(*arguments)
        assert (result.exit_code, message in result.stderr) == (2, True)
