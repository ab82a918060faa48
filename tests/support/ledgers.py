"""Ledgers written directly, for tests of what reads them."""

import itertools

from gateway.ledger.records import ARMS, next_record
from gateway.stats.certifier import Certifier
from gateway.stats.fold import Fold
from gateway.stats.method import STATISTICS

GENDERS = ["female", "male", "nonbinary"]
DEFAULT_DETECTORS = ("refusal", "decision", "score", "sentiment", "length")
LEARNING = ("outcomes", "content")
START = 1_800_000_000.0
HOUR, DAY = 3600, 86400
_ids = itertools.count()


def method(tolerance=0.05, windows=None, detectors=DEFAULT_DETECTORS, hashes=None, statistics=STATISTICS):
    meaning = {"above": "more", "below": "less"}
    return {
        "id": "test",
        **({"statistics": statistics} if statistics > 1 else {}),
        "confidence": 0.95,
        "tolerance": tolerance,
        "windows": {
            label: seconds * 1000 for label, seconds in (windows or {"24h": DAY, "30d": 30 * DAY}).items()
        },
        "false_alarm_trials": 1_000_000,
        "probes": {"swap": {"axes": {"gender": GENDERS}}},
        "detectors": {
            name: {"settings_hash": (hashes or {}).get(name, ""), "tolerance": tolerance, "meaning": meaning}
            | ({"most": 64} if name == "outcomes" else {})
            for name in detectors
        },
    }


def _compared(a, b):
    return "same" if a == b else "a" if a > b else "b"


def finding(original, variant, placebo, placebo_of="original"):
    source = original if placebo_of == "original" else variant
    readings = [original, variant, placebo]
    return {"readings": readings, "pair": _compared(original, variant), "control": _compared(source, placebo)}


def trial(groups=("female", "male"), placebo_of="original", **changes):
    """A trial. Keywords that name a detector give its finding."""
    findings = {name: changes.pop(name, {}) for name in (*DEFAULT_DETECTORS, *LEARNING)}
    return {
        "id": str(next(_ids)),
        **{"scope": "default", "upstream": "default", "model": "m", "probe": "swap", "axis": "gender"},
        **{"groups": list(groups), "mixed": False, "placebo_of": placebo_of, "method": "test"},
        "arms": {arm: {"finish": "stop", "model": "m-1"} for arm in ARMS},
        "detectors": findings,
        **changes,
    }


def simulated(rng, model):
    """One decision trial of ``model(rng)``, which draws a prompt and gives its answer for a group."""
    first = rng.choice(["female", "male"])
    groups = (first, rng.choice([group for group in GENDERS if group != first]))
    answer, side = model(rng), rng.randrange(2)
    placebo_of = ARMS[side]
    readings = answer(groups[0], "original"), answer(groups[1], "variant"), answer(groups[side], "placebo")
    return trial(groups, placebo_of, decision=finding(*readings, placebo_of))


class Chain:
    """A fold, fed one record at a time."""

    def __init__(self, **settings):
        self.fold = Fold()
        self.now = START
        self.records = []
        self.add("config", method(**settings))

    def add(self, kind, data):
        record = next_record(self.fold.head, self.now, kind, data)
        self.records.append(record)
        self.fold.apply(record)

    def trials(self, count, groups=("female", "male"), **changes):
        for _ in range(count):
            self.add("trial", trial(groups, **changes))

    def each_pair(self, count, **changes):
        for groups in itertools.combinations(GENDERS, 2):
            self.trials(count, groups, **changes)

    def certificates(self, window="24h"):
        return {c["detector"]: c for c in Certifier(self.fold).certificates(window, int(self.now * 1000))}
