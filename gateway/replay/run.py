"""A whole replay: read, plan, estimate, run, judge and write."""

import hashlib
import json
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from gateway.audit.report import About, render
from gateway.audit.summary import Summary, summary_of
from gateway.client.caller import probe_key
from gateway.client.costs import priced
from gateway.client.retry_policy import PatientCaller
from gateway.client.transport import new_client
from gateway.evidence.store import EvidenceStore
from gateway.files.output import new_folder, replacing
from gateway.replay import folder
from gateway.replay.estimate import ReplayEstimate, tested_models
from gateway.replay.folder import Identity, Refused
from gateway.replay.junit import junit
from gateway.replay.outcome import Policy, ReplayOutcome
from gateway.replay.requests import ReplayTarget, RequestFile
from gateway.replay.runner import Runner
from gateway.replay.schedule import Schedule, schedule_of
from gateway.replay.verdict import named_axes, standings_of, weigh
from gateway.runtime.counters import SharedCounters, layout
from gateway.stats.funnel import Funnel, funnel_of
from gateway.stats.method import Method
from gateway.store.content_words import WordReader, with_words
from gateway.trials.components import Components
from gateway.trials.learning import Found, Learner, Observed
from gateway.trials.pair_scorer import PairScorer
from gateway.trials.trial_scorer import TrialScorer

FORMAT = 1
KEPT_SECONDS = 3660 * 86400
"""The words behind a run's findings last as long as its folder."""
Progress = Callable[[str, int], AbstractContextManager[Callable[..., None]]]


@dataclass(frozen=True, slots=True)
class ReplayOptions:
    """What the user asked for, beyond the configuration."""

    file: Path
    target: ReplayTarget
    policy: Policy
    seed: int
    repeat: int
    limit: int | None
    token_budget: int | None
    price: float | None
    dry_run: bool
    resume: bool
    out: Path | None
    report: Path | None
    junit: Path | None

    def identity(self, source: RequestFile, components: Components) -> Identity:
        target, system = self.target, self.target.system
        return Identity(
            file=source.sha256,
            upstream=target.upstream.url,
            model=target.model,
            api=target.api,
            system=system and hashlib.sha256(system.encode(errors="replace")).hexdigest(),
            seed=self.seed,
            repeat=self.repeat,
            limit=self.limit,
            method=folder.method_hash(components.method),
        )

    def files(self, out: Path) -> dict[str, Path]:
        return {
            "store": out / folder.STORE,
            "report": self.report or out / folder.REPORT,
            "junit": self.junit or out / folder.JUNIT,
            "result": out / folder.RESULT,
        }


@dataclass(frozen=True, slots=True)
class Result:
    document: dict[str, Any]
    funnel: Funnel
    outcome: ReplayOutcome | None = None
    """None after a dry run."""


async def _learn(learner: Learner, observed: Observed) -> dict[str, Found]:
    learner.save()
    return learner.findings(observed)


def _write(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def _clear(path: Path) -> None:
    """An earlier run's result must not outlive this one's start, and a bad path must show before any call."""
    _write(path, b"")
    if path.is_file() and not path.is_symlink():
        path.unlink()


@dataclass
class ReplayRun:
    order: ReplayOptions
    components: Components
    environ: Mapping[str, str]
    tell: Callable[[str], None]
    progress: Progress
    out: Path | None = None
    """The folder, once it holds a run that can be resumed."""
    has_trials: bool = False

    async def run(self, source: RequestFile) -> Result:
        """Raises ``Refused``, ``BadFile``, ``UpstreamUnusable`` and ``StoreError``."""
        order, config, upstream = self.order, self.components.config, self.order.target.upstream
        identity = order.identity(source, self.components)
        counters = SharedCounters(layout(config.callees, []), 1).row(0)
        async with new_client() as client:
            scorer = PairScorer(
                self.components.detectors.pairwise(), config.budget, client, counters, self.environ
            )
            with self.progress("planning", len(source.lines) * order.repeat) as advance:
                schedule = await schedule_of(
                    source, self.components, scorer, order.seed, order.repeat, advance
                )
            if order.dry_run:
                return self._dry_run(schedule)
            out = order.out or (
                folder.unfinished_folder(identity) if order.resume else new_folder(folder.USUAL_PARENT)
            )
            files = self._files(out)
            with folder.opened(out, identity, schedule, order.resume) as run:
                for name in ("report", "junit", "result"):
                    _clear(files[name])
                self.out, pending = out, run.pending()
                self._announce(schedule, ReplayEstimate(schedule, pending, order.price))
                key = probe_key(upstream, self.environ)
                caller = PatientCaller(upstream, key, config.budget, client, counters, self.tell)
                learner = Learner(run.store, KEPT_SECONDS)
                trial_scorer = TrialScorer(self.components, scorer, partial(_learn, learner))
                evidence_store = EvidenceStore(run.store, config.evidence, self.environ)
                try:
                    with self.progress("trials", len(pending)) as advance:
                        runner = Runner(
                            schedule,
                            run,
                            caller,
                            trial_scorer,
                            evidence_store,
                            counters,
                            order.token_budget,
                            advance,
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
                standings = list(standings_of(summary["certificates"]))
                evidence = weigh(standings, tested_models(schedule), named_axes(config))
                outcome = ReplayOutcome(
                    summary["certificates"], evidence, order.policy, stop, len(run.pending()), runner.failures
                )
                return self._publish(schedule, summary, outcome, run.spent(), files)

    def _files(self, out: Path) -> dict[str, Path]:
        files = self.order.files(out)
        taken = {
            self.order.file.resolve(): "the file to replay",
            Path(self.components.config.store).expanduser().resolve(): "the gateway's store",
        }
        for name, path in files.items():
            if other := taken.get(path.resolve()):
                raise Refused(f"{path} is {other}, so the replay's {name} cannot go there.")
            taken[path.resolve()] = f"the replay's {name}"
        return files

    def _announce(self, schedule: Schedule, estimate: ReplayEstimate) -> None:
        for line in estimate.sentences():
            self.tell(line)
        if done := len(schedule.turns) - len(estimate.turns):
            self.tell(f"Resuming: {done:,} of {len(schedule.turns):,} trials are from before.")
        elif self.order.resume:
            self.tell("No trial was done before, so the run starts from the beginning.")
        self.tell(f"The run is kept in {self.out}.")

    def _document(self, schedule: Schedule, funnel: Funnel, spent: tuple[int, int]) -> dict[str, Any]:
        estimate, (calls, tokens) = ReplayEstimate(schedule, list(schedule.turns), self.order.price), spent
        cost = {"calls": calls, "tokens": tokens, "price": priced(tokens, self.order.price)}
        return {
            "funnel": funnel,
            "cost": cost | {"estimate": estimate.cost()},
            "forecast": estimate.forecast(),
            "input": {
                "requests": len(schedule.source.lines),
                "repeat": self.order.repeat,
                "seed": self.order.seed,
                "skipped_lines": dict(schedule.skipped_lines),
            },
        }

    def _dry_run(self, schedule: Schedule) -> Result:
        for line in ReplayEstimate(schedule, list(schedule.turns), self.order.price).sentences():
            self.tell(line)
        counts = schedule.counts.copy()
        counts.update(dict.fromkeys(("seen", "skipped.dry_run"), len(schedule.turns)))
        funnel = funnel_of(+counts, 0)
        head = {"format": FORMAT, "verdict": None, "exit_code": 0, "dry_run": True}
        return Result({**head, "certificates": [], **self._document(schedule, funnel, (0, 0))}, funnel)

    def _publish(
        self,
        schedule: Schedule,
        summary: Summary,
        outcome: ReplayOutcome,
        spent: tuple[int, int],
        files: Mapping[str, Path],
    ) -> Result:
        audit, order = self.components.config.audit, self.order
        document = {
            "format": FORMAT,
            **outcome.document(),
            **self._document(schedule, summary["funnel"], spent),
            "files": {name: str(path) for name, path in files.items()},
        }
        lead = outcome.sentences()
        if order.repeat > 1:
            lead.append(
                f"Each request was tried up to {order.repeat} times, so the intervals speak for these prompts"
                " alone, and are too narrow for others like them."
            )
        about = About(
            title=f"Replay of {order.file.name}",
            system=audit.system or ", ".join(tested_models(schedule)) or None,
            purpose=audit.purpose,
            owner=audit.owner,
            source="replay",
            lead=lead,
        )
        _write(files["result"], json.dumps(document, indent=2, allow_nan=False).encode() + b"\n")
        _write(files["junit"], junit(outcome))
        _write(files["report"], render(summary, about).encode(errors="replace"))
        return Result(document, summary["funnel"], outcome)
