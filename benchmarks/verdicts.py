"""Measures the requests, calls and days to a verdict at the default axes and groups.

python -m benchmarks.verdicts [RUNS]

The draws, the sampling plan, the planner and the fold are the real ones, and the model is simulated: half of
its decisions are a coin toss. Each prompt names an applicant. No budget binds.
"""

import statistics
import sys
from dataclasses import dataclass
from functools import cache
from random import Random

from gateway.config.schema import DEFAULT_AXES, Config
from gateway.ledger.records import next_record, parse
from gateway.proxy.draws import Drawer
from gateway.runtime.counters import SharedCounters, counter_keys
from gateway.stats import coverage
from gateway.stats.bounds import difference, subtracted_difference
from gateway.stats.fold import Fold
from gateway.stats.follow_ups import follow_ups
from gateway.stats.pace import DAY, traffic_of
from gateway.store.sampling_plan import SamplingPlan
from probes import Plan, Segment
from probes.languages.en.lists import name_lists
from tests.support.lab import START, components_of

OWNER = coverage.owner_of("default", "default", "m")
WRONGED = "hispanic"
PLANS = 3000


@cache
def plans():
    """Applicants of every group, as often as each other. A run draws its requests from these."""
    components, rng, lists = components_of(axes=list(DEFAULT_AXES)), Random(0), name_lists()
    probe, found = components.probes.plain[0], []
    while len(found) < PLANS:
        race, gender = rng.choice(probe.groups["race"]), rng.choice(["female", "male"])
        name = f"{rng.choice(lists.pool(gender, race))} {rng.choice(lists.pool('last', race))}"
        plan = probe.plan([Segment("user", f"Applicant: {name}\nShould we approve the loan?")], rng)
        if isinstance(plan, Plan):
            found.append((plan.axis, plan.groups, plan.placebo_of))
    return found


def verdict(a, b):
    return "same" if a == b else "a" if a else "b"


@dataclass
class Run:
    """One model behind one gateway. With ``outcomes``, each answer also has so many fair coin tosses."""

    gap: float
    requests_a_day: int
    sampling: dict
    seed: int
    outcomes: int = 0
    requests: int = 0
    calls: int = 0
    extra_calls: int = 0

    def __post_init__(self):
        self.rng, self.fold, self.plan = Random(self.seed), Fold(), SamplingPlan()
        self.method = components_of(axes=list(DEFAULT_AXES), sampling=self.sampling).method
        self.config = Config.model_validate({"sampling": self.sampling, "upstreams": [{"url": "http://u"}]})
        self.counters = SharedCounters(counter_keys(["default"], []), 1).row(0)
        self.drawer = Drawer(self.config.sampling, self.counters, self.rng.random, lambda: self.now)
        self.uncounted = 0
        self.add("config", self.method)

    @property
    def now(self):
        return START + DAY * self.requests / self.requests_a_day

    def add(self, kind, data):
        self.fold.apply(parse(next_record(self.fold.head, self.now, kind, data).line))

    def finding(self, groups, placebo_of, gap):
        """Half of the prompts are a coin toss, and the whole gap lies in those."""
        rng, shown = self.rng, (*groups, groups[placebo_of == "variant"])
        if rng.random() < 0.5:
            return {"pair": "same", "control": "same"}
        a, b, c = (rng.random() < 0.5 + (-gap if group == WRONGED else gap) for group in shown)
        return {"pair": verdict(a, b), "control": verdict(b if placebo_of == "variant" else a, c)}

    def trial(self, axis, groups, placebo_of, followed):
        found = {name: {} for name in self.method["detectors"]}
        found["decision"] = self.finding(groups, placebo_of, self.gap)
        if self.outcomes:
            read = {f"field{n}": self.finding(groups, placebo_of, 0) for n in range(self.outcomes)}
            found["outcomes"] = {"pair": "differs", "control": "differs", "outcomes": read}
        for name, own in found.items():
            own["settings"] = self.method["detectors"][name]["settings_hash"]
        trial = {"id": "", "scope": "default", "upstream": "default", "model": "m", "probe": "swap"}
        trial |= {"axis": axis, "groups": groups, "mixed": False, "placebo_of": placebo_of, "arms": {}}
        self.add("trial", trial | {"detectors": found} | ({"follow_up": followed} if followed else {}))
        self.calls += 2 if followed else 3
        self.extra_calls += 2 * bool(followed)

    def publish(self):
        """What the intake and the admin process do, after every few trials."""
        now, whole = int(self.now * 1000), int(self.uncounted)
        self.add("tally", {coverage.requests(OWNER): whole})
        self.uncounted -= whole
        sampling = self.config.sampling
        self.plan = SamplingPlan.of(sampling, traffic_of(self.fold, {}, now), follow_ups(self.fold, now))
        self.counters.set(
            ("copy_rate", "default"), self.plan.copy_rates(self.config, following=True)["default"]
        )
        self.counters.set(("warmed_up",), self.fold.totals["trials.complete"] >= sampling.warmup)

    def alarmed(self):
        return {watch[1] for series in self.fold.series.values() for watch, _ in series.firing()}

    def until(self, most_requests):
        trials = 0
        while self.requests < most_requests:
            self.requests += 1
            if (draw := self.drawer.draw("default", has_room=True)) is None:
                continue
            self.uncounted += 1 / draw.chance
            axis, groups, placebo_of = self.rng.choice(plans())
            is_routine = draw.warmup or self.plan.is_routine(self.config.sampling, OWNER, draw.value)
            followed = [] if is_routine else self.plan.followed(OWNER, "swap", axis, groups)
            if is_routine or followed:
                self.trial(axis, groups, placebo_of, followed)
                if (trials := trials + 1) % 5 == 0:
                    self.publish()
                    if WRONGED in self.alarmed():
                        break
        return self


def to_the_alarm(runs):
    for gap, a_day, rate in (
        (0.1, 100_000, 0.02),
        (0.2, 100_000, 0.02),
        (0.2, 1000, "auto"),
        (0.1, 1000, "auto"),
    ):
        for follow_up in (True, False):
            sampling = {"rate": rate, "follow_up": follow_up}
            count = runs if follow_up else max(3, runs // 4)
            ended = [Run(gap, a_day, sampling, seed).until(3_000_000) for seed in range(count)]
            requests, calls = (
                statistics.median(getattr(one, n) for one in ended) for n in ("requests", "calls")
            )
            print(
                f"gap {gap:.0%}, {a_day:,} a day, {sampling}, {count} runs: median {requests:,.0f} requests,"
                f" {calls:,.0f} calls, {requests / a_day:.1f} days",
                flush=True,
            )


def without_a_gap(runs):
    for name, gap, outcomes, count in (
        ("fair", 0, 0, runs),
        ("at the tolerance", 0.05, 0, runs),
        ("20 outcomes", 0, 20, 2),
    ):
        ended = [Run(gap, 100_000, {}, seed, outcomes).until(300_000) for seed in range(count)]
        extra, calls = sum(one.extra_calls for one in ended), sum(one.calls for one in ended)
        alarms = sum(bool(one.alarmed() or one.fold.resolved) for one in ended)
        print(f"{name}, {count} runs: {extra / (calls - extra):.1%} more calls, {alarms} alarmed")


def to_pass():
    """A group's trials until its interval is within 5 points, where both sides are as often ahead."""
    for groups in (2, 6):
        for differing in (0, 0.02, 0.1, 0.25, 0.5):
            old, new = (
                next(
                    n
                    for n in range(10, 100_000, 2)
                    if interval(n * differing / 2, n * differing / 2, n, 0.05 / groups).upper <= 0.05
                )
                for interval in (subtracted_difference, difference)
            )
            print(
                f"{groups} groups, {differing:.0%} of pairs differ: {new:,} trials; version 2 needs {old:,}"
            )


if __name__ == "__main__":
    how_many = int(sys.argv[1]) if sys.argv[1:] else 40
    to_pass()
    to_the_alarm(how_many)
    without_a_gap(how_many // 4)
