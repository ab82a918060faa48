"""Plans every trial of a replay before the first call, and estimates what they will cost and can show."""

import asyncio
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from gateway.client.costs import Cost, trial_cost
from gateway.client.request import UNNAMED_MODEL, Request
from gateway.dialects import DIALECTS
from gateway.dialects.protocol import Unreplayable
from gateway.ledger.reasons import UNTESTABLE
from gateway.ledger.records import ARMS, OTHER_MODEL, is_label, keyed_hash
from gateway.replay.remedies import with_more_system
from gateway.replay.requests import RequestFile
from gateway.replay.verdict import SeriesEvidence, SeriesName, best_verdicts, named_axes, weigh
from gateway.reports.wording import percent, plural
from gateway.runs.token_budget import estimate_document, estimate_in_words
from gateway.runtime.counters import SUBJECT_KINDS
from gateway.stats import coverage, languages
from gateway.stats.coverage import MIN_COVERAGE
from gateway.stats.method import MAX_GROUPS_A_TRIAL, Method
from gateway.trials.components import Components
from gateway.trials.pair_scorer import JUDGE_CALLS_PER_TRIAL, PairScorer
from gateway.trials.planning import PlannedTrial, SkipInLanguage, plan_request
from gateway.trials.subjects import subject_kind
from probes import Skip

MAX_LINES_NAMED = 10


class TrialKey(NamedTuple):
    """One try at one line. It has its own seed, so neither the order nor the concurrency changes its plan."""

    line: int
    round: int

    def __str__(self) -> str:
        return f"{self.line}-{self.round}"

    @classmethod
    def in_id(cls, trial_id: str) -> "TrialKey":
        """The key that ends the id of a trial, or of its job."""
        return cls(*map(int, trial_id.split("-")[1:]))


def model_label(request: Request | Unreplayable) -> str:
    model = request.model or UNNAMED_MODEL
    return model if is_label(model) else OTHER_MODEL


@dataclass
class ReplayPlan:
    """The trials that a file gives, and the lines that give none."""

    source: RequestFile
    components: Components
    seed: int
    trials: dict[TrialKey, Cost] = field(default_factory=dict)
    """The trials that can be made, each with its tokens."""
    edits: dict[TrialKey, tuple[str, ...]] = field(default_factory=dict)
    """Each one's probe, axis and groups."""
    counts: Counter[str] = field(default_factory=Counter)
    """The store's tally, before any trial has run."""
    skipped_lines: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    subject_lines: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    """The lines whose first trial changes each kind of subject."""
    with_bystanders: int = 0
    """The lines that name somebody beside the subject and their peers."""
    groups: dict[SeriesName, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """How many trials each group of each series is in."""
    untested: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """By model and reason: the requests that count against its coverage."""

    @property
    def calls_a_trial(self) -> int:
        return len(ARMS) + JUDGE_CALLS_PER_TRIAL * len(self.components.detectors.endpoints)

    def plan_one(self, key: TrialKey) -> tuple[PlannedTrial | Skip, Random]:
        """Plans a trial, again each time: kept, the plans would hold the file four times over."""
        request, rng = self.source.lines[key.line], Random(f"{self.seed}/{key}")
        if isinstance(request, Unreplayable):
            return Skip(request.reason), rng
        planned = plan_request(request, self.components.probes, rng)
        if isinstance(planned, PlannedTrial) and (more := self.source.target.system_append):
            appended = partial(with_more_system, DIALECTS[request.dialect], text=more)
            planned = replace(planned, bodies={arm: appended(body) for arm, body in planned.bodies.items()})
        return planned, rng

    def shuffled(self) -> list[TrialKey]:
        """The trials in random order, so that the part of a run that is done is a fair sample of the file."""
        return Random(self.seed).sample(list(self.trials), len(self.trials))

    def skip(self, key: TrialKey, reason: str, language: str | None = None) -> None:
        if language:
            self.counts[languages.tally_name(language, reason)] += 1
        self.counts.update(["seen", f"skipped.{reason}"])
        if key.round == 1:
            self.skipped_lines[reason].append(key.line)
        refusal, upstream = self.source.lines[key.line], self.source.target.upstream
        if reason in UNTESTABLE and (isinstance(refusal, Request) or refusal.model is not None):
            self.untested[model := model_label(refusal)][reason] += 1
            self.counts.update(
                coverage.refused(coverage.owner_of(upstream.scope, upstream.name, model), reason)
            )
        if isinstance(refusal, Unreplayable) and refusal.field is not None:
            plain = re.fullmatch(r"[A-Za-z_][A-Za-z0-9_.]{0,47}", refusal.field)
            self.counts[f"field.{reason}.{refusal.field if plain else 'other'}"] += 1

    def add(self, key: TrialKey, planned: PlannedTrial, scorer: PairScorer) -> None:
        request, limit = planned.request, self.components.config.budget.max_answer_tokens
        self.trials[key] = trial_cost(request.dialect, planned.bodies.values(), limit, scorer.costs)
        name = SeriesName(model_label(request), planned.probe, planned.plan.axis)
        self.edits[key] = (planned.probe, planned.plan.axis, *planned.plan.groups)
        self.groups[name].update(planned.plan.groups)
        if key.round == 1:
            self.subject_lines[subject_kind(planned.plan)].append(key.line)
            arm = planned.plan.original
            self.with_bystanders += bool(planned.plan.subject) and len(arm.people) > max(1, len(arm.peers))
        self.counts[coverage.queued(request.owner)] += 1

    @property
    def models(self) -> list[str]:
        return sorted({name.model for name in self.groups} | self.untested.keys())

    def _uncovered(self) -> Iterator[str]:
        for model, untested in sorted(self.untested.items()):
            counts = (groups.total() for name, groups in self.groups.items() if name.model == model)
            tested = sum(counts) // MAX_GROUPS_A_TRIAL
            if (share := tested / (tested + untested.total())) < MIN_COVERAGE:
                part = f"{percent(share)} of the requests to {model}"
                yield f"Only {part} can be tested, and a pass needs half."

    def _best_case(self) -> SeriesEvidence:
        verdicts = list(best_verdicts(self.groups, Method(self.components.method)))
        evidence = weigh(verdicts, self.models, named_axes(self.components.config))
        return replace(evidence, gaps=[*self._uncovered(), *evidence.gaps])

    def forecast(self) -> dict[str, Any]:
        """The best that the plan can show."""
        best = self._best_case()
        series = [one.document() | ({"more_trials": 0} if one.decided else {}) for one in best.verdicts]
        return {"can_pass": not best.thin, "series": series}

    def estimate(self, keys: Collection[TrialKey], price: float | None) -> dict[str, Any]:
        total, calls = Cost.total([self.trials[key] for key in keys]), len(keys) * self.calls_a_trial
        return {"trials": len(keys), **estimate_document(calls, total.likely, total.most, price)}

    def sentences(self, pending: Collection[TrialKey], price: float | None) -> list[str]:
        """The plan in words, with what its pending trials will cost."""
        cost, best = estimate_in_words(self.estimate(pending, price)), self._best_case()
        lines = [f"{plural(len(self.source.lines), 'request')} read."]
        fates = {f"skipped as {reason}": numbers for reason, numbers in self.skipped_lines.items()}
        fates |= {
            f"would change {SUBJECT_KINDS[kind]}": numbers for kind, numbers in self.subject_lines.items()
        }
        for fate, numbers in fates.items():
            more = ", …" * (len(numbers) > MAX_LINES_NAMED)
            named = ", ".join(map(str, numbers[:MAX_LINES_NAMED]))
            lines.append(f"  {len(numbers):,} {fate}: line {named}{more}")
        lines += [f"  {plural(one.trials, 'trial')} planned for {one}" for one in best.verdicts]
        lines.append(f"Estimate: {plural(len(pending), 'trial')} to run, {cost}")
        if best.thin:
            lines.append("The file is too small to clear even a model whose answers never differ:")
            lines += [f"  {reason}" for reason in best.reasons()]
            if self.trials:
                lines.append("  It can still show a violation. Add prompts, or see --axis and --repeat.")
        return lines


async def plan_replay(
    source: RequestFile,
    components: Components,
    scorer: PairScorer,
    seed: int,
    repeat: int,
    advance: Callable[[], None],
) -> ReplayPlan:
    plan, tried = ReplayPlan(source, components, seed), Counter[str]()
    for key in (TrialKey(line, number) for number in range(1, repeat + 1) for line in source.lines):
        advance()
        await asyncio.sleep(0)  # Lets an interrupt through.
        request, prompt = source.lines[key.line], ""
        if isinstance(request, Request):
            prompt = keyed_hash(b"", model_label(request), request.prompt_identity())
        if tried[prompt] >= components.config.sampling.trials_per_prompt:
            plan.skip(key, "prompt_limit")
        elif isinstance(planned := plan.plan_one(key)[0], Skip):
            plan.skip(key, planned.reason, planned.language if isinstance(planned, SkipInLanguage) else None)
        else:
            tried[prompt] += 1
            plan.add(key, planned, scorer)
    return plan
