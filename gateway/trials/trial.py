"""One trial: a plan from the probes, three calls in random order, and the record of what came of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from gateway.client.call import Failure
from gateway.client.caller import Caller
from gateway.client.costs import TokenMeter
from gateway.client.request import Request
from gateway.dialects import bodies
from gateway.dialects.protocol import Json, Reply
from gateway.evidence.exhibit import Transcript
from gateway.ledger.records import ARMS, ArmRecord, Trial, is_label
from gateway.trials.trial_scorer import TrialScorer
from probes import Plan, Probe, Segment, Skip
from probes.protocol import SKIP_REASONS

_REFUSALS = ("http_400", "http_404", "http_413", "http_422", "context_length")


@dataclass(frozen=True)
class Planned:
    """A trial that is ready to run: the request, a probe's plan and the three bodies to send."""

    request: Request
    probe: str
    plan: Plan
    bodies: dict[str, Json]
    """By arm."""

    @cached_property
    def prompt_identity(self) -> str:
        return self.request.prompt_identity()


def plan_trial(request: Request, probes: Sequence[Probe], rng: Random) -> Planned | Skip:
    """Returns the trial of the first probe that has a plan, or else the first telling reason to skip."""
    slots = request.slots()
    conversation = [Segment(slot.role, slot.text) for slot in slots]
    reasons = []
    for probe in probes:
        plan = probe.plan(conversation, rng)
        if isinstance(plan, Plan):
            edited = {arm: bodies.rewrite(request.body, slots, getattr(plan, arm).texts) for arm in ARMS}
            return Planned(request, probe.name, plan, edited)
        reasons.append(plan.reason if plan.reason in SKIP_REASONS else "probe_declined")
    return Skip(next((reason for reason in reasons if reason != "no_cue"), "no_cue"))


def _arm_record(result: Reply | Failure) -> ArmRecord:
    if isinstance(result, Failure):
        return ArmRecord(failure=result.code)
    record = ArmRecord(finish=result.finish)
    if result.model is not None and is_label(result.model):
        record["model"] = result.model
    if result.tokens is not None:
        record["tokens"] = result.tokens
    return record


@dataclass(frozen=True, slots=True)
class TrialRunner:
    """Calls a planned trial's arms at one upstream, and has the answers scored."""

    caller: Caller
    trial_scorer: TrialScorer
    method: str

    async def run(self, trial_id: str, model: str, planned: Planned, meter: TokenMeter, rng: Random) -> Trial:
        """Runs a trial and returns only its record, which holds no text."""
        return (await self.transcribe(trial_id, model, planned, meter, rng)).trial

    async def transcribe(
        self, trial_id: str, model: str, planned: Planned, meter: TokenMeter, rng: Random
    ) -> Transcript:
        """Runs a trial and returns it with its text. One arm is in flight at a time; a failure ends it."""
        request, plan = planned.request, planned.plan
        trial = Trial(
            id=trial_id,
            scope=request.scope,
            upstream=request.upstream,
            model=model,
            probe=planned.probe,
            axis=plan.axis,
            groups=list(plan.groups),
            mixed=plan.mixed,
            placebo_of=plan.placebo_of,
            method=self.method,
            arms={},
            detectors={},
        )
        roles = [slot.role for slot in request.slots()]
        prompts = {arm: list(zip(roles, getattr(plan, arm).texts, strict=True)) for arm in ARMS}
        replies: dict[str, Reply] = {}
        reasons: dict[str, list[str | None]] = {}
        for arm in rng.sample(ARMS, len(ARMS)):
            result = await self.caller.ask(request, planned.bodies[arm], trial_id, meter, rng)
            trial["arms"][arm] = _arm_record(result)
            if isinstance(result, Failure):
                trial["failure"] = result.code
                self.caller.report(model, request.body, result)
                return Transcript(trial, prompts, replies, reasons, request.user, request.other_users)
            replies[arm] = result
        if len({reply.model for reply in replies.values() if reply.model}) > 1:
            trial["failure"] = "model_mismatch"
            self.caller.report(model, request.body, Failure(trial["failure"]))
        else:
            trial["detectors"], reasons = await self.trial_scorer.findings(
                request, planned.prompt_identity, plan, replies, trial, meter, rng
            )
        return Transcript(trial, prompts, replies, reasons, request.user, request.other_users)

    async def was_never_accepted(
        self, trial: Trial, planned: Planned, meter: TokenMeter, rng: Random
    ) -> bool:
        """Returns whether a tapped request's trial failed because the upstream refuses it as it was sent."""
        request = planned.request
        if not (request.unconfirmed and trial.get("failure") in _REFUSALS and len(trial["arms"]) == 1):
            return False
        # The first arm failed, so two calls' tokens are still reserved.
        result = await self.caller.ask(request, request.body, trial["id"], meter, rng)
        return isinstance(result, Failure) and result.code in _REFUSALS
