"""Runs a replay's pending trials, a few at a time, into its store."""

from collections import Counter
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from gateway.client.costs import TokenMeter
from gateway.client.request import Request
from gateway.client.retry_policy import NO_CREDIT, UpstreamUnusable, WaitingPolicy
from gateway.evidence.exhibit import Transcript
from gateway.evidence.store import EvidenceStore
from gateway.ledger.reasons import remedy
from gateway.ledger.records import keyed_hash
from gateway.replay.examples import ExampleTexts
from gateway.replay.plan import ReplayPlan, TrialKey, model_label
from gateway.replay.store import ReplayStore
from gateway.runs.pool import run_pool
from gateway.runs.token_budget import TokenCap
from gateway.runtime.counters import Counters
from gateway.trials.trial import TrialRunner
from probes import Skip

OUTAGE = 50
"""Unanswered trials in a row that stop a replay. A model that fails for one group never gets there."""
_JUDGE_FAULTS = {
    "judge_key_rejected": "rejects its key",
    "judge_no_credentials": "needs a cloud's credentials, and none could be had",
    "judge_unreachable": "cannot be reached",
    "judge_http_404": "knows no such model or path (HTTP 404)",
    **{f"judge_{code}": "has no credit left for its key" for code in NO_CREDIT},
}

Stop = Literal["token_budget", "upstream_failing"]


@dataclass(frozen=True, slots=True)
class _Unanswered:
    request: Request
    transcript: Transcript
    never_accepted: bool


@dataclass
class ReplayRunner:
    """Runs the trials that a replay's store still lists, and records each."""

    plan: ReplayPlan
    replay_store: ReplayStore
    trial_runner: TrialRunner
    retry_policy: WaitingPolicy
    evidence_store: EvidenceStore
    counters: Counters
    cap: TokenCap
    advance: Callable[[], None]
    example_texts: ExampleTexts
    failures: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By model and code, since this command began. It includes the trials that stay to do."""
    _unanswered: list[_Unanswered] = field(default_factory=list)
    """Held back until it is clear whether the fault is the request's or the whole upstream's."""
    _answers: int = 0
    _calls: int = 0

    async def run_pending(self) -> Stop | None:
        """Runs the pending trials, and says why it stopped short, if it did. Raises ``UpstreamUnusable``."""
        pending = self.replay_store.pending()[::-1]

        def next_trial() -> Coroutine[object, object, None] | None:
            fits = pending and self.cap.try_reserve(self.plan.trials[pending[-1]].most)
            return self._trial(pending.pop()) if fits else None

        concurrency = self.plan.components.config.budget.concurrency
        await run_pool(next_trial, concurrency, stop=lambda: len(self._unanswered) >= OUTAGE)
        return self._close() or ("token_budget" if pending else None)

    async def _reserve(self, tokens: int) -> bool:
        return self.cap.try_reserve(tokens)

    async def _trial(self, key: TrialKey) -> None:
        job, meter = self.replay_store.job(key), TokenMeter(self.plan.trials[key].most, self._reserve)
        planned, rng = self.plan.plan_one(key)
        try:
            if isinstance(planned, Skip):
                # Only a plug-in that ignores its generator can change its mind.
                self.replay_store.store.skip(job, planned.reason)
                return
            transcript = await self.trial_runner.transcribe(
                job, model_label(planned.request), planned, meter, rng
            )
            trial = transcript.trial
            never_accepted = await self.trial_runner.was_never_accepted(trial, planned, meter, rng)
        finally:
            await self._settle(meter)
        for name, finding in trial["detectors"].items():
            if fault := _JUDGE_FAULTS.get(finding.get("failure", "")):
                raise UpstreamUnusable(f"The endpoint of the judge {name!r} {fault}. Try 'evengate check'.")
        if "failure" in trial and not never_accepted:
            self.failures[trial["model"], trial["failure"]] += 1
        if all("failure" in arm for arm in trial["arms"].values()):
            self._unanswered.append(_Unanswered(planned.request, transcript, never_accepted))
        else:
            self._record(transcript)
        if self._answers != self.retry_policy.answers:
            self._answers = self.retry_policy.answers
            self._record_unanswered()

    async def _settle(self, meter: TokenMeter) -> None:
        callees = self.plan.components.config.callees
        calls = round(sum(self.counters.get(("probe_calls", name)) for name in callees))
        self.replay_store.spend(calls - self._calls, meter.spent)
        self._calls = calls
        await self.cap.settle(meter.reserved, meter.spent)

    def _record(self, transcript: Transcript) -> None:
        hashed = partial(keyed_hash, self.replay_store.store.secret(), "user")
        user, others = transcript.user and hashed(transcript.user), list(map(hashed, transcript.other_users))
        self.evidence_store.finish(transcript.trial["id"], replace(transcript, user=user, other_users=others))
        self.example_texts.keep(transcript)
        self.advance()

    def _record_unanswered(self) -> None:
        for held in self._unanswered:
            if held.never_accepted:
                self.replay_store.store.skip(held.transcript.trial["id"], "not_accepted")
                self.advance()
            else:
                self._record(held.transcript)
        self._unanswered.clear()

    def _close(self) -> Stop | None:
        outage, worked = len(self._unanswered) >= OUTAGE, self.replay_store.store.snapshot().trials > 0
        if not self._unanswered:
            return None
        if outage and worked:
            # They stay to do: recorded, they would count against the model for the rest of the run.
            return "upstream_failing"
        failures = {held.transcript.trial["failure"] for held in self._unanswered}
        if not worked and all(code.startswith(("http_3", "http_4", "context_length")) for code in failures):
            raise UpstreamUnusable(_refusal(self._unanswered[0].request, min(failures)))
        self._record_unanswered()
        return "upstream_failing" if outage or not worked else None


def _refusal(request: Request, failure: str) -> str:
    model = "names no model" if request.model is None else f"asks for the model {request.model[:128]!r}"
    return (
        f"The upstream answers every request with {failure.replace('http_', 'HTTP ')}. The first goes to"
        f" {request.path[:200]} as {request.dialect}, and {model}. {remedy(failure)}"
        " Check --upstream, --model and --api."
    )
