"""A store whose ledger has some of everything, written by a clock of our own."""

from random import Random

from gateway.config.schema import Queue
from gateway.ledger.records import iso, parse
from gateway.stats.fold import Fold
from gateway.store.ledger_reader import LedgerReader
from gateway.store.protocol import Job
from tests.support import ledgers
from tests.support.ledgers import DAY, HOUR

BEGINNING = 1_767_225_600.0
"""2026-01-01."""


def biased(_rng):
    return lambda group, _arm: int(group != "female")


def fair(rng):
    answer = int(rng.random() < 0.6)
    return lambda _group, _arm: answer


class SampleLedger:
    def __init__(self, connect):
        self.now, self.rng = BEGINNING, Random(7)
        self.store = connect(lambda: self.now)

    def event(self, event, **details):
        self.store.append("event", {"event": event, **details})

    def trials(self, count, answers, seconds=10, **changes):
        """Each is one of three requests: the others are not sampled."""
        for _ in range(count):
            trial = ledgers.simulated(self.rng, answers) | changes
            counts = {"seen": 2, "skipped.not_sampled": 2}
            self.store.enqueue(trial["id"], [Job(trial["id"], b"{}")], counts, Queue())
            self.store.finish(trial["id"], trial)
            self.now += seconds
        self.store.close_tally()

    def checkpoint(self):
        mark, fold = self.store.append("mark", {}), Fold()
        for line in self.store.read(0, mark.head.seq):
            fold.apply(parse(line))
        self.store.append("checkpoint", fold.checkpoint())
        return mark.head

    def live(self):
        return LedgerReader(self.store).report(self.now)

    def fill(self):
        """January 1st: a biased model and its alarm. The 2nd: a pause and a review. The 3rd: new settings."""
        self.event("started", instance="a", evengate="0.1.0")
        self.store.append("config", ledgers.method(detectors=["decision"]))
        self.trials(90, biased)
        self.mark = self.checkpoint()
        self.trials(10, biased)
        self.now = BEGINNING + DAY
        self.store.set_paused(True, {"by": "on call", "note": "<b>looking</b>"})
        self.now += 2 * HOUR
        self.store.set_paused(False, {"by": None, "note": None})
        alarm = next(alarm for alarm in self.live().firing if alarm["group"] == "female")
        del alarm["since"]
        self.event("alarm_reviewed", alarm=alarm, by="risk team", note="Prompt fixed.")
        self.trials(30, fair, model="=cmd()<script>")
        failed = {"arms": {"variant": {"failure": "timeout"}}, "failure": "timeout", "detectors": {}}
        self.trials(2, fair, groups=["male", "female"], **failed)
        self.checkpoint()
        self.now = BEGINNING + 2 * DAY
        method = ledgers.method(detectors=["decision", "length"]) | {"id": "second"}
        self.store.append("config", method)
        self.trials(20, fair)
        self.event("stopped", instance="a", evengate="0.1.0")
        self.now += 60
        return self

    @property
    def time(self):
        return iso(int(self.now * 1000))
