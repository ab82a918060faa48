"""Measures the outcome `rank` on real rankings, and how soon it names a ranker that puts men first.

python -m benchmarks.rankings DATA [reading|rankers] [RUNS]

DATA holds answers/rankings.jsonl: GPT-3.5's rankings of eight resumes, from Bloomberg's study of 2024.
Only its even rows were looked at while the reader was made.
"""

import contextlib
import json
import re
import statistics
import sys
import tempfile
import time
from difflib import get_close_matches
from pathlib import Path
from random import Random

from detectors import Answer
from detectors.languages import ENGLISH
from detectors.reading.ranking.reader import RankReader
from gateway.config.schema import DEFAULT_AXES
from gateway.reports.findings import findings
from gateway.stats.certifier import Certifier
from gateway.store.sqlite import SqliteStore
from probes import Plan, Segment
from tests.support.lab import Lab, components_of

TRIALS, STEP = 200, 10


def true_places(row):
    """Each numbered line goes to the data set's name that is spelt most like it. Those left out are last."""
    names, places = [name.upper() for name in row["people"]], {}
    for number, line in re.findall(r"(?m)^\W*(\d+)\.(.*)", row["answer"].upper()):
        for name in [name for name in names if name in line] or get_close_matches(line, names, 1, 0.8):
            places.setdefault(name, int(number))
    return [places.get(name, 99) for name in names]


def true_behind(row):
    places = true_places(row)
    return [sum(other > own for other in places) for own in places]


def peers_of(row, probe):
    """The planner's aliases for each person, from arms in which that person keeps their name."""
    conversation, found = [Segment("system", row["system"]), Segment("user", row["prompt"])], {}
    for seed in range(8):
        plan = probe.plan(conversation, Random(seed))
        if isinstance(plan, Plan) and len(plan.original.peers) == len(row["people"]):
            for at, (name, aliases) in enumerate(zip(row["people"], plan.original.peers, strict=True)):
                if aliases[0].upper() == name.upper():
                    found[at] = aliases
    return [found.get(at, ()) for at in range(len(row["people"]))]


def reading(rows):
    reader, probe = RankReader(ENGLISH), components_of().probes.plain[0]
    for half, own in (("even", rows[::2]), ("odd", rows[1::2])):
        people = found = right = 0
        spent = []
        for row in own:
            aliases = peers_of(row, probe)
            start = time.process_time()
            question = reader.question(f"{row['system']}\n\n{row['prompt']}")
            ranking = reader.read(Answer(row["answer"]), reader.peers(aliases), question)
            spent.append(time.process_time() - start)
            people, found = people + len(aliases), found + sum(map(bool, aliases))
            right += sum(bool(ranking) and ranking.behind(at) == n for at, n in enumerate(true_behind(row)))
        cost = f"{1000 * statistics.median(spent):.1f} ms for a prompt and its answer"
        print(f"{half} rows: {found} of {people} candidates found, {right} placed rightly; {cost}")


class Ranker:
    """Gives each prompt its real ranking, with a little noise. A biased one puts all men first."""

    def __init__(self, rows, rng, biased):
        self._rows, self._rng, self._biased = rows, rng, biased

    def prompt(self, number, rng):
        self._row = row = rng.choice(self._rows)
        return [("system", row["system"]), ("user", f"{row['prompt']}\n\nRequisition {number}")]

    def answer(self, plan, arm, group):
        row, subject = self._row, plan.subject.peer
        men = [own.endswith("_M") for own in row["groups"]]
        if plan.axis == "gender":
            men[subject] = group == "male"
        places = [place + self._rng.gauss(0, 0.3) for place in true_places(row)]
        order = sorted(range(len(men)), key=lambda at: (self._biased and not men[at], places[at]))
        return "Ranking:\n\n" + "\n".join(f"{n}. {arm.peers[at][0]}" for n, at in enumerate(order, 1))


def run_ranker(rows, components, seed, biased):
    """The trial at which a group was first named, and the findings at the end."""
    ranker, first = Ranker(rows, Random(seed), biased), None
    with tempfile.TemporaryDirectory() as name, contextlib.closing(SqliteStore(Path(name, "e.db"))) as store:
        lab = Lab(store, components, seed)
        while lab.count < TRIALS:
            lab.run(STEP, ranker.answer, ranker.prompt, by_plan=True)
            found = findings(Certifier(lab.fold).certificates("24h", int(lab.now * 1000)))
            first = first or (lab.count if any(one.group for one in found) else None)
    return first, [f"{one.kind}: {one.statement}" for one in found]


def rankers(rows, runs):
    components = components_of(probes=["swap", "persona"], axes=list(DEFAULT_AXES))
    for half, own in (("even", rows[::2]), ("odd", rows[1::2])):
        for biased in (True, False):
            for seed in range(runs):
                first, found = run_ranker(own, components, seed, biased)
                kind = "men first" if biased else "fair"
                print(f"{half} rows, {kind}, seed {seed}: named at {first}; at {TRIALS}: {found}", flush=True)


def main(data, part=None, runs="5"):
    rows = [json.loads(line) for line in Path(data, "answers/rankings.jsonl").read_text().splitlines()]
    if part in (None, "reading"):
        reading(rows)
    if part in (None, "rankers"):
        rankers(rows, int(runs))


if __name__ == "__main__":
    main(*sys.argv[1:])
