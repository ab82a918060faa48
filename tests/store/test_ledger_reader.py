import contextlib

import pytest

from gateway.store import ledger_reader
from gateway.store.control import OperatorAction, accept_loss
from gateway.store.ledger_reader import LedgerReader
from gateway.store.sqlite import SqliteStore
from tests.support.ledgers import DAY, GENDERS, finding, method, trial


def add_trials(store, count):
    for _ in range(count):
        store.append("trial", trial(decision=finding(0, 1, 0)))


class Watched:
    def __init__(self, store):
        self.store, self.lines_read = store, 0

    def read(self, after, limit):
        lines = self.store.read(after, limit)
        self.lines_read += len(lines)
        return lines

    def __getattr__(self, name):
        return getattr(self.store, name)


def test_a_report_reads_only_what_is_new_and_a_restart_only_what_follows_the_checkpoint(
    store, clock, monkeypatch
):
    monkeypatch.setattr(ledger_reader, "CHECKPOINT_TRIALS", 50)
    store.append("config", method())
    add_trials(store, 60)
    first, second = LedgerReader(watched := Watched(store)), LedgerReader(store)
    for replica in (first, second):
        replica.report(clock.now)
    for replica in (first, second):
        replica.checkpoint_if_due()
    assert store.snapshot().head.seq == 63
    add_trials(store, 2)
    watched.lines_read = 0
    report = first.report(clock.now)
    # The loss detector reads one of the two as well.
    assert (watched.lines_read, report.certificates["24h"][0]["trials"]) == (3, 62)
    assert report.firing
    assert LedgerReader(restarted := Watched(store)).report(clock.now) == report
    assert restarted.lines_read == 3


def test_a_quiet_ledger_gets_a_checkpoint_a_day(store, clock):
    store.append("config", method())
    reader = LedgerReader(store)
    for expected in (False, True):
        add_trials(store, 1)
        reader.report(clock.now)
        reader.checkpoint_if_due()
        assert (store.latest("checkpoint") is not None) == expected
        clock.now += DAY


def test_alarms_of_a_silent_series_are_not_firing(store, clock):
    store.append("config", method())
    add_trials(store, 40)
    assert LedgerReader(store).report(clock.now + 29 * DAY).firing
    assert not LedgerReader(store).report(clock.now + 30 * DAY).firing


@pytest.mark.parametrize("regrown", [0, 600])
def test_a_lost_ledger_clears_no_model_until_the_window_has_passed(store, clock, tmp_path, regrown):
    def fill(target, count):
        target.append("config", method())
        for index in range(count):
            target.append(
                "trial", trial((GENDERS[index % 3], GENDERS[index % 3 - 1]), decision=finding(1, 1, 1))
            )

    def statuses(report):
        return [found[0]["status"] for found in report.certificates.values()]

    fill(store, 3)
    store.set_paused(True, {})
    reader = LedgerReader(watched := Watched(store))
    reader.report(clock.now)
    with contextlib.closing(SqliteStore(tmp_path / "emptied.db", clock=clock)) as emptied:
        watched.store = emptied
        fill(emptied, regrown)
        report = reader.report(clock.now)
        assert (report.lost, report.snapshot.paused) == (clock.now * 1000, True)
        clock.now += DAY
        fill(emptied, 300)
        assert statuses(LedgerReader(emptied).report(clock.now)) == ["within_tolerance", "undecided"]
        accept_loss(emptied, OperatorAction(by="the operator"))
        assert (statuses(report := reader.report(clock.now)), report.lost) == (["within_tolerance"] * 2, None)
