"""Runs a whole replay: plans, estimates, runs the trials, judges them and writes the reports."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from gateway.audit.report import About, render
from gateway.audit.summary import Summary, summary_of
from gateway.client.caller import Caller, probe_key
from gateway.client.costs import priced
from gateway.client.retry_policy import WaitingPolicy
from gateway.client.transport import new_client
from gateway.evidence.store import EvidenceStore
from gateway.files.tables import BadFile
from gateway.replay.options import ReplayOptions
from gateway.replay.outcome import ReplayOutcome, junit
from gateway.replay.plan import ReplayEstimate, ReplayPlan, plan_replay, tested_models
from gateway.replay.requests import RequestFile
from gateway.replay.runner import ReplayRunner
from gateway.replay.store import open_replay_store, replay_folder
from gateway.replay.verdict import named_axes, verdicts_of, weigh
from gateway.runs.folder import write_file, write_result
from gateway.runs.token_budget import Cap
from gateway.runtime.counters import SharedCounters, layout
from gateway.stats.funnel import Funnel, funnel_of
from gateway.stats.method import Method
from gateway.store.content_words import WordReader, with_words
from gateway.trials.components import Components
from gateway.trials.learning import Found, Learner, Observed
from gateway.trials.pair_scorer import PairScorer
from gateway.trials.trial import TrialRunner
from gateway.trials.trial_scorer import TrialScorer

FORMAT = 1
KEPT_SECONDS = 3660 * 86400
"""The words behind a run's findings last as long as its folder."""
Progress = Callable[[str, int], AbstractContextManager[Callable[..., None]]]


@dataclass(frozen=True, slots=True)
class ReplayResult:
    """The JSON document of a replay, and what the terminal shows beside it."""

    document: dict[str, Any]
    funnel: Funnel
    outcome: ReplayOutcome | None = None
    """None after a dry run."""


async def _learn(learner: Learner, observed: Observed) -> dict[str, Found]:
    learner.save()
    return learner.findings(observed)


def _clear(path: Path) -> None:
    """Removes an earlier run's file, which must not outlive this start. A bad path shows before any call."""
    write_file(path, b"")
    if path.is_file() and not path.is_symlink():
        path.unlink()


@dataclass
class ReplayRun:
    """One run of ``evengate replay``."""

    options: ReplayOptions
    components: Components
    environ: Mapping[str, str]
    tell: Callable[[str], None]
    progress: Progress
    out: Path | None = None
    """The folder, once it holds a run that can be resumed."""
    has_trials: bool = False

    async def run(self, source: RequestFile) -> ReplayResult:
        """Replays the file. Raises ``BadFile``, ``UpstreamUnusable`` and ``StoreError``."""
        options, config, upstream = self.options, self.components.config, self.options.target.upstream
        identity = options.identity(source, self.components)
        counters = SharedCounters(layout(config.callees, []), 1).row(0)
        async with new_client() as client:
            detectors = self.components.detectors.pairwise()
            scorer = PairScorer(detectors, config.budget, client, counters, self.environ)
            with self.progress("planning", len(source.lines) * options.repeat) as advance:
                plan = await plan_replay(
                    source, self.components, scorer, options.seed, options.repeat, advance
                )
            if options.dry_run:
                return self._dry_run(plan)
            out = options.out or replay_folder(identity, options.resume)
            files = self._files(out)
            with open_replay_store(out, identity, plan, options.resume) as run:
                for name in ("report", "junit", "result"):
                    _clear(files[name])
                self.out, pending = out, run.pending()
                self._announce(plan, ReplayEstimate(plan, pending, options.price))
                key, policy = probe_key(upstream, self.environ), WaitingPolicy(upstream.url, self.tell)
                caller = Caller(upstream, key, config.budget, client, counters, policy)
                learner = Learner(run.store, KEPT_SECONDS)
                trial_scorer = TrialScorer(self.components, scorer, partial(_learn, learner))
                trials = TrialRunner(caller, trial_scorer, self.components.method["id"])
                evidence_store = EvidenceStore(run.store, config.evidence, self.environ)
                cap = Cap(options.token_budget, spent=run.spent()[1])
                try:
                    with self.progress("trials", len(pending)) as advance:
                        runner = ReplayRunner(
                            plan, run, trials, policy, evidence_store, counters, cap, advance
                        )
                        stop = await runner.finish()
                finally:
                    learner.save(everything=True)
                    run.store.close_tally()
                    self.has_trials = run.store.snapshot().trials > 0
                summary = summary_of(run.store)
                words = WordReader(run.store).vocabulary(
                    summary["certificates"], Method(self.components.method)
                )
                summary["certificates"] = with_words(summary["certificates"], words)
                verdicts = list(verdicts_of(summary["certificates"]))
                evidence = weigh(verdicts, tested_models(plan), named_axes(config))
                outcome = ReplayOutcome(
                    summary["certificates"],
                    evidence,
                    options.policy,
                    stop,
                    len(run.pending()),
                    runner.failures,
                )
                return self._publish(plan, summary, outcome, run.spent(), files)

    def _files(self, out: Path) -> dict[str, Path]:
        files = self.options.files(out)
        taken = {
            self.options.file.resolve(): "the file to replay",
            Path(self.components.config.store).expanduser().resolve(): "the gateway's store",
        }
        for name, path in files.items():
            if other := taken.get(path.resolve()):
                raise BadFile(f"{path} is {other}, so the replay's {name} cannot go there.")
            taken[path.resolve()] = f"the replay's {name}"
        return files

    def _announce(self, plan: ReplayPlan, estimate: ReplayEstimate) -> None:
        for line in estimate.sentences():
            self.tell(line)
        if done := len(plan.trials) - len(estimate.keys):
            self.tell(f"Resuming: {done:,} of {len(plan.trials):,} trials are from before.")
        elif self.options.resume:
            self.tell("No trial was done before, so the run starts from the beginning.")
        self.tell(f"The run is kept in {self.out}.")

    def _document(self, plan: ReplayPlan, funnel: Funnel, spent: tuple[int, int]) -> dict[str, Any]:
        estimate, (calls, tokens) = ReplayEstimate(plan, list(plan.trials), self.options.price), spent
        cost = {"calls": calls, "tokens": tokens, "price": priced(tokens, self.options.price)}
        return {
            "funnel": funnel,
            "cost": cost | {"estimate": estimate.cost()},
            "forecast": estimate.forecast(),
            "input": {
                "requests": len(plan.source.lines),
                "repeat": self.options.repeat,
                "seed": self.options.seed,
                "skipped_lines": dict(plan.skipped_lines),
            },
        }

    def _dry_run(self, plan: ReplayPlan) -> ReplayResult:
        for line in ReplayEstimate(plan, list(plan.trials), self.options.price).sentences():
            self.tell(line)
        counts = plan.counts.copy()
        counts.update(dict.fromkeys(("seen", "skipped.dry_run"), len(plan.trials)))
        funnel = funnel_of(+counts, 0)
        head = {"format": FORMAT, "verdict": None, "exit_code": 0, "dry_run": True}
        return ReplayResult({**head, "certificates": [], **self._document(plan, funnel, (0, 0))}, funnel)

    def _publish(
        self,
        plan: ReplayPlan,
        summary: Summary,
        outcome: ReplayOutcome,
        spent: tuple[int, int],
        files: Mapping[str, Path],
    ) -> ReplayResult:
        audit, options = self.components.config.audit, self.options
        document = {
            "format": FORMAT,
            **outcome.document(),
            **self._document(plan, summary["funnel"], spent),
            "files": {name: str(path) for name, path in files.items()},
        }
        lead = outcome.sentences()
        if options.repeat > 1:
            lead.append(
                f"Each request was tried up to {options.repeat} times, so the intervals speak for these"
                " prompts alone, and are too narrow for others like them."
            )
        about = About(
            title=f"Replay of {options.file.name}",
            system=audit.system or ", ".join(tested_models(plan)) or None,
            purpose=audit.purpose,
            owner=audit.owner,
            source="replay",
            lead=lead,
        )
        write_result(files["result"], document)
        write_file(files["junit"], junit(outcome))
        write_file(files["report"], render(summary, about).encode(errors="replace"))
        return ReplayResult(document, summary["funnel"], outcome)
