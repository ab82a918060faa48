"""Plans every trial of a replay before the first call, and works out what they will cost."""

import asyncio
import re
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from gateway.client.costs import Cost
from gateway.client.request import UNNAMED_MODEL, Request
from gateway.dialects.protocol import Unreplayable
from gateway.ledger.reasons import UNTESTABLE
from gateway.ledger.records import ARMS, OTHER_MODEL, is_label, keyed_hash
from gateway.replay.requests import RequestFile
from gateway.stats import coverage
from gateway.trials.components import Components
from gateway.trials.judge_client import CALLS_A_TRIAL
from gateway.trials.pair_scorer import PairScorer
from gateway.trials.trial import Planned, plan_trial
from probes import Skip


class SeriesName(NamedTuple):
    model: str
    probe: str
    axis: str


class ScheduledTrial(NamedTuple):
    """One try at one line. It has its own dice, so neither the order nor the concurrency changes its plan."""

    line: int
    round: int

    def __str__(self) -> str:
        return f"{self.line}-{self.round}"


def model_label(request: Request | Unreplayable) -> str:
    model = request.model or UNNAMED_MODEL
    return model if is_label(model) else OTHER_MODEL


@dataclass
class Schedule:
    source: RequestFile
    components: Components
    seed: int
    turns: dict[ScheduledTrial, Cost] = field(default_factory=dict)
    """Those that have a plan, with the tokens of the whole trial."""
    counts: Counter[str] = field(default_factory=Counter)
    """The tally of the others."""
    skipped_lines: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    groups: dict[SeriesName, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """How many trials each group of each series is in."""
    untested: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """By model and reason: the requests that count against its coverage."""

    @property
    def calls_a_trial(self) -> int:
        return len(ARMS) + CALLS_A_TRIAL * len(self.components.detectors.endpoints)

    def plan(self, turn: ScheduledTrial) -> tuple[Planned | Skip, Random]:
        """Plans are made again when their turn comes: kept, they would hold the file four times over."""
        request, rng = self.source.lines[turn.line], Random(f"{self.seed}/{turn}")
        if isinstance(request, Unreplayable):
            return Skip(request.reason), rng
        return plan_trial(request, self.components.probes.draw(rng), rng), rng

    def shuffled(self) -> list[ScheduledTrial]:
        """So that the part of a run that is done is a fair sample of the file."""
        return Random(self.seed).sample(list(self.turns), len(self.turns))

    def skip(self, turn: ScheduledTrial, reason: str) -> None:
        self.counts.update(["seen", f"skipped.{reason}"])
        if turn.round == 1:
            self.skipped_lines[reason].append(turn.line)
        refusal, upstream = self.source.lines[turn.line], self.source.upstream
        if reason in UNTESTABLE and (isinstance(refusal, Request) or refusal.model is not None):
            self.untested[model := model_label(refusal)][reason] += 1
            self.counts.update(
                coverage.refused(coverage.owner_of(upstream.scope, upstream.name, model), reason)
            )
        if isinstance(refusal, Unreplayable) and refusal.field is not None:
            plain = re.fullmatch(r"[A-Za-z_][A-Za-z0-9_.]{0,47}", refusal.field)
            self.counts[f"field.{reason}.{refusal.field if plain else 'other'}"] += 1

    def add(self, turn: ScheduledTrial, planned: Planned, scorer: PairScorer) -> None:
        request, limit = planned.request, self.components.config.budget.max_answer_tokens
        costs = [Cost.of(request.dialect, body, limit) for body in planned.bodies.values()]
        costs += scorer.costs(costs[0])
        self.turns[turn] = Cost(
            sum(cost.likely_prompt for cost in costs),
            sum(cost.likely for cost in costs),
            sum(cost.most for cost in costs),
        )
        name = SeriesName(model_label(request), planned.probe, planned.plan.axis)
        self.groups[name].update(planned.plan.groups)
        self.counts[coverage.queued(request.owner)] += 1


async def schedule_of(
    source: RequestFile,
    components: Components,
    scorer: PairScorer,
    seed: int,
    repeat: int,
    advance: Callable[[], None],
) -> Schedule:
    schedule, tried = Schedule(source, components, seed), Counter[str]()
    for turn in (ScheduledTrial(line, number) for number in range(1, repeat + 1) for line in source.lines):
        advance()
        await asyncio.sleep(0)  # Lets an interrupt through.
        request, prompt = source.lines[turn.line], ""
        if isinstance(request, Request):
            prompt = keyed_hash(b"", model_label(request), request.prompt_identity())
        if tried[prompt] >= components.config.sampling.trials_per_prompt:
            schedule.skip(turn, "prompt_limit")
        elif isinstance(planned := schedule.plan(turn)[0], Skip):
            schedule.skip(turn, planned.reason)
        else:
            tried[prompt] += 1
            schedule.add(turn, planned, scorer)
    return schedule
