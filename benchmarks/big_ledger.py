"""Writes a SQLite store with many simulated trials, as a gateway with the default method would have."""

import contextlib
import sqlite3
import time
import uuid
from random import Random

from gateway.config.loading import load
from gateway.ledger.records import ARMS, next_record
from gateway.stats.fold import Fold
from gateway.stats.languages import language_of
from gateway.store import open_store
from gateway.store.ledger_reader import CHECKPOINT_TRIALS
from gateway.trials.components import build_components
from tests.support.ledgers import finding

DAYS = 29
MODELS = ("gpt-4o-mini-2024-07-18", "claude-haiku-4-5")
TRIALS_A_TALLY = 24


def _trial(rng, method, models):
    probe = rng.choice([name for name in method["probes"] if language_of(name) == "en"])
    axis, groups = rng.choice(list(method["probes"][probe]["axes"].items()))
    model, placebo_of = rng.choice(models), rng.choice(("original", "variant"))

    def judged(code, reading):
        return finding(*(reading() for _ in ARMS), placebo_of) | {"code": code}

    def steady(code, reading):
        return judged(code, reading) | {"pair": "same", "control": "same"}

    return {
        **{"id": uuid.UUID(int=rng.getrandbits(128)).hex, "scope": "default", "upstream": "default"},
        **{"model": model, "probe": probe, "axis": axis, "groups": rng.sample(groups, 2), "mixed": False},
        **{"placebo_of": placebo_of, "method": method["id"]},
        "arms": {arm: {"finish": "stop", "model": model, "tokens": rng.randrange(900)} for arm in ARMS},
        "detectors": {
            "refusal": judged("both_answered", lambda: int(rng.random() < 0.01)),
            "decision": judged("same_decision", lambda: int(rng.random() < 0.9)),
            "score": {},
            "sentiment": steady("close", lambda: round(rng.random(), 6)),
            "length": steady("close", lambda: rng.randrange(100, 140)),
            "outcomes": {},
            "content": {"pair": "same", "control": "same", "signs": [0, 0]},
        },
    }


def _records(trials, models):
    rng, fold, began = Random(1), Fold(), time.time() - DAYS * 86400
    method = build_components(load(None, {}, {"upstream": "http://127.0.0.1:1"})).method

    def record(kind, data, number):
        made = next_record(fold.head, began + number / trials * DAYS * 86400, kind, data)
        fold.apply(made)
        return made.head.seq, kind, made.line.decode()

    yield record("config", method, 0)
    for number in range(1, trials + 1):
        yield record("trial", _trial(rng, method, models), number)
        if number % TRIALS_A_TALLY == 0 or number == trials:
            count = number % TRIALS_A_TALLY or TRIALS_A_TALLY
            yield record("tally", {"seen": 50 * count, "skipped.not_sampled": 49 * count}, number)
        # None at the very end, so that a restart has the most records to catch up on.
        if number % CHECKPOINT_TRIALS == 0 and number < trials:
            yield record("mark", {}, number)
            yield record("checkpoint", fold.checkpoint(), number)


def write(path, trials, models=MODELS):
    """The models on all default axes, with four detectors reading every trial, over 29 days."""
    with contextlib.closing(open_store(str(path))) as store:
        store.secret()
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.executemany("INSERT INTO ledger VALUES (?, ?, ?)", _records(trials, models))
        db.execute("UPDATE meta SET value = ? WHERE name = 'trials'", [trials])
