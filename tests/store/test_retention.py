import json

import pytest

from gateway.config.errors import ConfigError
from gateway.config.loading import load
from gateway.ledger.records import parse
from gateway.stats.certifier import Certifier
from gateway.stats.fold import Fold
from gateway.store import retention
from gateway.store.ledger_reader import CHECKPOINT_SPACING, LedgerReader
from gateway.store.retention import Pruner
from tests.support.ledgers import DAY, finding, method, trial


def live(store, clock, days, daily, *pruners):
    """Days in the life of an admin. It gives every record that there has been."""
    reader, history = LedgerReader(store), []
    for _ in range(days):
        clock.now += DAY
        daily()
        reader.report(clock.now)
        reader.checkpoint_if_due()
        history += map(parse, store.read(len(history), 10_000))
        for pruner in pruners:
            pruner.step(clock.now)
    return history + [parse(line) for line in store.read(len(history), 10_000)]


def some_trials(store, count=20):
    return lambda: [store.append("trial", trial(decision=finding(n % 2, 1, 0))) for n in range(count)]


def folded(fold, records, now):
    for record in records:
        fold.apply(record)
    return Certifier(fold).certificates("30d", int(now * 1000)), fold.totals


def test_a_pruned_ledger_gives_the_same_certificates_from_its_first_record(store, clock):
    store.append("config", method())
    history = live(store, clock, 40, some_trials(store), Pruner(store, 30 * DAY))
    mark, *kept = map(parse, store.read(0, 10_000))
    assert (mark.kind, mark.head.seq) == ("mark", store.snapshot().first)
    assert 30 <= (clock.now - mark.head.time / 1000) / DAY < 35
    checkpoint = next(record for record in kept if record.kind == "checkpoint")
    assert checkpoint.data["through"] == mark.head._asdict()
    certificates, totals = folded(Fold.restore(checkpoint.data), kept, clock.now)
    assert (certificates, totals) == folded(Fold(), history, clock.now)
    assert LedgerReader(store).report(clock.now).certificates["30d"] == certificates != []
    pruned = [record.data for record in kept if record.data.get("event") == "pruned"][-1]
    assert (pruned["first"], pruned["through"]["hash"]) == (mark.head.seq, mark.head.hash)
    assert store.latest("config") == history[0]


def test_a_ledger_of_tallies_is_pruned_too(store, clock):
    live(store, clock, 8, lambda: [store.append("tally", {"seen": 1}) for _ in range(20)], Pruner(store, DAY))
    assert store.snapshot().first > 100
    assert LedgerReader(store).report(clock.now).totals == {"seen": 160}


def test_a_reader_that_slept_through_pruning_catches_up_and_sees_no_loss(store, clock):
    store.append("config", method())
    sleeper = LedgerReader(store)
    sleeper.report(clock.now)
    live(store, clock, 8, some_trials(store), Pruner(store, DAY))
    assert store.snapshot().first > 2
    assert (report := sleeper.report(clock.now)) == LedgerReader(store).report(clock.now)
    assert report.lost is None


def test_one_replica_prunes_and_in_small_steps(store, clock, monkeypatch):
    monkeypatch.setattr(retention, "STEP", 10)
    live(store, clock, 6, some_trials(store))
    steps, sweep = [], store.sweep
    monkeypatch.setattr(store, "sweep", lambda most: steps.append(sweep(most)) or steps[-1])
    one, other = Pruner(store, DAY), Pruner(store, DAY)
    one.step(clock.now)
    other.step(clock.now)
    assert steps == [10]
    for _ in range(20):
        one.step(clock.now)
    assert (sum(steps), max(steps)) == (store.snapshot().first - 1, 10)


def test_a_replica_with_a_wrong_date_prunes_nothing_young(store, clock):
    live(store, clock, 4, some_trials(store))
    Pruner(store, 30 * DAY).step(clock.now + 1000 * DAY)
    assert store.snapshot().first == 1


def test_checkpoints_are_a_small_part_of_a_ledger_with_many_series(store, clock):
    def daily():
        for number in range(5):
            store.append(
                "trial", trial(model=f"m{(clock.now // DAY + number) % 20}", decision=finding(0, 1, 0))
            )

    store.append("config", method())
    history = live(store, clock, 60, daily)
    *checkpoints, _last = [len(record.line) for record in history if record.kind == "checkpoint"]
    assert len(checkpoints) > 1
    assert sum(checkpoints) * CHECKPOINT_SPACING < sum(len(record.line) for record in history)


@pytest.mark.parametrize("keys", [{"retention": "29d"}, {"certificate": {"windows": ["24h", "500d"]}}])
def test_retention_must_cover_the_longest_window(tmp_path, keys):
    (tmp_path / "e.yaml").write_text(json.dumps(keys))
    with pytest.raises(ConfigError, match=r"retention: must be at least the longest .* \d+d"):
        load(tmp_path / "e.yaml", {}, {})
