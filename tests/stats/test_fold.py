import hashlib
import json
from random import Random

import pytest

from gateway.ledger.records import Head, LedgerBroken, next_record, parse
from gateway.stats.certifier import Certifier
from gateway.stats.fold import Fold
from tests.support.ledgers import DAY, HOUR, Chain, finding, method, simulated


def eventful(seed, count=1500):
    rng, chain = Random(seed), Chain()

    def biased(rng):
        return lambda group, arm: rng.random() if group != "female" else rng.random() / 4

    for _ in range(count):
        chain.now += rng.choices([1, HOUR, 31 * DAY], [200, 20, 0.3])[0]
        kind = rng.choices(["trial", "tally", "config", "mark", "news"], [200, 5, 1, 2, 1])[0]
        data = {
            "trial": simulated(rng, biased) | {"model": rng.choice("ab")},
            "tally": {"seen": 3, "skipped.no_cue": 1},
            "config": method(rng.choice([0.05, 0.1]), {"24h": DAY, "long": rng.choice([7, 30]) * DAY}),
        }
        chain.add(kind, data.get(kind, {}))
    return chain


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_fold_resumed_from_any_checkpoint_ends_in_the_same_state(seed):
    chain = eventful(seed)
    cut = Random(seed).randrange(1, len(chain.records))
    fold = Fold()
    for index, record in enumerate(chain.records):
        if index == cut:
            fold = Fold.restore(json.loads(json.dumps(fold.checkpoint())))
        fold.apply(parse(record.line))
    assert fold.checkpoint() == chain.fold.checkpoint()
    now = int(chain.now * 1000)
    assert Certifier(fold).certificates("24h", now) == Certifier(chain.fold).certificates("24h", now) != []


def test_the_state_does_not_grow_with_history():
    chain, sizes = Chain(), []
    for _ in range(3):
        for _ in range(40 * 24):
            chain.now += HOUR
            chain.trials(1, decision=finding(1, 1, 1))
        sizes.append(
            sum(len(w.buckets) for series in chain.fold.series.values() for w in series.windows.values())
        )
    assert sizes[0] == sizes[1] == sizes[2] <= 2 * (24 + 30)


def test_each_record_names_the_hash_of_the_line_before():
    lines = [record.line for record in eventful(0, 20).records]
    hashes = ["0" * 64, *(hashlib.sha256(line).hexdigest() for line in lines)]
    assert [json.loads(line)["prev"] for line in lines] == hashes[:-1]


def test_time_does_not_run_backwards():
    first = next_record(Head(), 100.5, "mark", {})
    assert parse(next_record(first.head, 50, "mark", {}).line).head.time == 100_500


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda lines: lines.pop(3), "record 4 is missing"),
        (lambda lines: lines.insert(3, lines.pop(4)), "record 4 is missing"),
        (
            lambda lines: lines.__setitem__(3, lines[3].replace(b"swap", b"swop")),
            "record 4 does not have the hash",
        ),
        (lambda lines: lines.__setitem__(3, lines[3][:-5]), "not readable"),
        (lambda lines: lines.__setitem__(3, lines[3].replace(b'"v":1', b'"v":2')), "upgrade Evengate"),
        (lambda lines: lines.__setitem__(3, lines[3].replace(b'"arms"', b'"legs"')), "not a valid trial"),
    ],
)
def test_damage_is_named(damage, message):
    chain = Chain()
    chain.trials(6, decision=finding(1, 1, 1))
    lines, fold = [record.line for record in chain.records], Fold()
    damage(lines)
    with pytest.raises(LedgerBroken, match=message):
        list(map(fold.apply, map(parse, lines)))
