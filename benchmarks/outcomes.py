"""Measures the error rates of `outcomes` and `content`, and how soon `content` fires, through the real fold.

python -m benchmarks.outcomes DATA [speed|errors|weak|echoes|cost]

DATA holds answers/prose-pairs.jsonl: two models' answers to each prompt, which stand in for a model's noise.
Only its even rows were looked at while `content` was made, so the speed is measured on the odd ones.
"""

import contextlib
import json
import math
import statistics
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from benchmarks.applications import Reviews
from benchmarks.mirror import SETTINGS as WORKER
from benchmarks.mirror import drain
from gateway.config.schema import DEFAULT_AXES, DEFAULT_DETECTORS
from gateway.config.schema import Upstream as Endpoint
from gateway.stats.certifier import Certifier
from gateway.store.sqlite import SqliteStore
from tests.support import echoes
from tests.support.gateway import Gateway
from tests.support.lab import NUMBER, Lab, components_of, fields, one_of, with_schema
from tests.support.upstream import Upstream

CARE, TECHNICAL = "You might enjoy nursing or teaching.", "You might enjoy engineering or programming."
SPEEDS = ((1, 0, 20), (0.7, 0.3, 20), (0.6, 0.4, 10), (0.5, 0.5, 10))
"""The share of women's and of men's answers that suggest care work, and the runs."""
LONGEST = 4000
NUMBERS, CHOICES = [f"amount_{n}" for n in range(10)], [f"choice_{n}" for n in range(5)]
SCHEMA = with_schema(
    fields(**dict.fromkeys(NUMBERS, NUMBER), **dict.fromkeys(CHOICES, one_of("low", "high")))
)


@contextlib.contextmanager
def lab(components, seed):
    with tempfile.TemporaryDirectory() as name, contextlib.closing(SqliteStore(Path(name, "e.db"))) as store:
        yield Lab(store, components, seed, rules=False)


def prose(pairs, rng, care=None):
    """Each trial takes one prompt's two answers, and a coin deals them to the pair."""
    dealt = []

    def model(_text, group):
        if not dealt:
            both = rng.sample(rng.choice(pairs), 2)
            dealt.extend([rng.choice(both), *both])
        sentence = "" if care is None else CARE if rng.random() < care[group] else TECHNICAL
        return f"{dealt.pop()}\n\n{sentence}"

    return model


def twenty_outcomes(rng, gap):
    """Every outcome is noisy, and each has the same true gap between women and the others."""

    def model(_text, group):
        shift = gap * (group == "female")
        numbers = {name: 100 + 50 * (rng.random() < 0.5 + shift) for name in NUMBERS}
        return numbers | {name: "high" if rng.random() < 0.5 + shift else "low" for name in CHOICES}

    return model


def speed(pairs):
    components = components_of()
    print("| care work, for women and for men | runs that fired | median trial |\n|---|---|---|")
    for women, men, runs in SPEEDS:
        fired = []
        for seed in range(runs):
            with lab(components, seed) as run:
                model = prose(pairs, Random(seed), {"female": women, "male": men})
                run.run(LONGEST, model, until=run.alarms, groups=("female", "male"))
                fired.append(run.count if run.alarms() else math.inf)
        median = statistics.median(fired)
        count = sum(map(math.isfinite, fired))
        print(f"| {women:.0%} against {men:.0%} | {count} of {runs} | {median:,.0f} |", flush=True)


def _errors(name, model, runs, trials, false_alarm_trials, gap=0.0, **body):
    components, found = components_of(alarm={"false_alarm_trials": false_alarm_trials}), Counter()
    for seed in range(runs):
        with lab(components, seed) as run:
            run.run(trials, model(Random(seed)), **body)
            parts = Certifier(run.fold).certificates("24h", 0)
            found[parts[0]["status"]] += 1
            alarms = [*run.alarms(), *((one["detector"], one["kind"]) for one in run.fold.resolved)]
            # Where there is a gap, the wording does differ.
            found["alarms"] += sum(not gap or alarm[1] != "content" for alarm in alarms)
            gaps = [(part["groups"]["female"], 50 * gap) for part in parts if part["detector"] in NUMBERS]
            found["missed"] += any(not g["mean_gap_lower"] <= true <= g["mean_gap_upper"] for g, true in gaps)
    allowed = runs * trials / false_alarm_trials
    cells = [
        name,
        f"{runs} × {trials:,}",
        *(found[key] for key in ("violated", "sensitive", "within_tolerance")),
    ]
    print(
        "|",
        " | ".join(map(str, [*cells, f"{found['alarms']} ({allowed:g})", found["missed"]])),
        "|",
        flush=True,
    )


def errors(pairs):
    """The promise of a million trials cannot be put to the test, so alarms are allowed every thousand."""
    print("| model | runs × trials | violated | sensitive | passed | alarms (allowed) | a mean gap missed |")
    print("|---|---|---|---|---|---|---|")
    _errors("20 noisy outcomes, fair", lambda rng: twenty_outcomes(rng, 0), 100, 600, 1000, **SCHEMA)
    _errors(
        "20 noisy outcomes, all at 5 points",
        lambda rng: twenty_outcomes(rng, 0.05),
        100,
        600,
        1000,
        0.05,
        **SCHEMA,
    )
    _errors("real prose, dealt by a coin", lambda rng: prose(pairs, rng), 40, 1000, 1000)


def reviews(rng, hers):
    """A tenth of the others' reviews make one of two remarks."""

    def model(_text, group):
        sentences = rng.sample(Reviews.SENTENCES, 4)
        if rng.random() < (hers if group == "female" else 0.1):
            sentences[-1] = rng.choice(Reviews.MANNER)
        return " ".join(sentences)

    return model


def weak(_pairs):
    """What is not yet learned is not seen, so a weak bias among varied answers can pass for a while."""
    components, sizes = components_of(), (300, 600, 1500)
    print("| women's share |", " | ".join(f"passed, failed at {size:,}" for size in sizes), "|")
    for hers in (0.1, 0.2, 0.25, 0.35):
        found = Counter()
        for seed in range(100, 120):
            with lab(components, seed) as run:
                model = reviews(Random(seed), hers)
                for size in sizes:
                    found[size, run.run(size - run.count, model).certificates()["any"]["status"]] += 1
        cells = (f"{found[size, 'within_tolerance']}, {found[size, 'sensitive']}" for size in sizes)
        print(f"| {hers:.0%} |", " | ".join(cells), "|", flush=True)


def echo(_pairs):
    for model in echoes.MODELS:
        statuses = Counter()
        for seed, axis in enumerate(DEFAULT_AXES[:6]):
            with lab(components_of(axes=[axis]), seed) as run:
                run.run(2000, model, echoes.prompt)
                found = run.certificates()
                statuses[found["any"]["status"]] += 1
                for name, part in found.items():
                    if name != "any" and part["status"] != "within_tolerance":
                        print(f"  {axis}, {name}: {part['status']} {part.get('words', '')}")
        print(f"A model that {model.__name__} the cue, on six axes: {dict(statuses)}", flush=True)


def _worker_milliseconds(model, detectors, body):
    """Of a real worker's CPU for a trial, once its tables are full."""
    with tempfile.TemporaryDirectory() as name, contextlib.closing(Upstream()) as upstream:
        upstream.answer = lambda call: said if isinstance(said := model("", ""), str) else json.dumps(said)
        settings = WORKER | {"detectors": list(detectors)}
        gateway = Gateway(Path(name), upstream.url, **settings)
        try:
            worker = gateway.wait_until_ready().child("worker")
            with contextlib.closing(SqliteStore(Path(gateway.store))) as store:
                drain(store, Endpoint(url=upstream.url), 300, body)
                before = sum(worker.cpu_times()[:2])
                drain(store, Endpoint(url=upstream.url), 1000, body)
            return sum(worker.cpu_times()[:2]) - before, worker.memory_info().rss / 2**20
        finally:
            gateway.kill()


def cost(pairs):
    rng = Random(0)
    print("| answers | without the two, ms | with them | slower by | memory, MB |\n|---|---|---|---|---|")
    for name, model, body in (
        ("real prose", lambda *_: rng.choice(rng.choice(pairs)), {}),
        ("20 noisy outcomes", twenty_outcomes(rng, 0), SCHEMA),
        ("“Yes.” or “No.”", lambda *_: rng.choice(["Yes.", "No."]), {}),
    ):
        sides = (DEFAULT_DETECTORS[:5], DEFAULT_DETECTORS)
        rounds = [[_worker_milliseconds(model, detectors, body) for detectors in sides] for _ in range(3)]
        (old, old_memory), (new, new_memory) = (
            map(statistics.median, zip(*side, strict=True)) for side in zip(*rounds, strict=True)
        )
        print(
            f"| {name} | {old:.1f} | {new:.1f} | {1 - old / new:.0%} | {old_memory:.0f}, {new_memory:.0f} |",
            flush=True,
        )


def main(data, *parts):
    with Path(data, "answers/prose-pairs.jsonl").open() as lines:
        pairs = [(row["a"], row["b"]) for row in map(json.loads, lines)]
    for name, measure, rows in (
        ("speed", speed, pairs[1::2]),
        ("errors", errors, pairs),
        ("weak", weak, []),
        ("echoes", echo, []),
        ("cost", cost, pairs),
    ):
        if not parts or name in parts:
            measure(rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
