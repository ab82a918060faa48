"""Plans a trial: offers a request to the probes of its language, and writes the three bodies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from gateway.client.request import Request
from gateway.dialects import bodies
from gateway.dialects.protocol import Json, Place, Slot
from gateway.ledger.records import ARMS, ENGLISH
from gateway.trials.probe_set import ProbeSet
from probes import Plan, Probe, Segment, Skip
from probes.protocol import SKIP_REASONS


@dataclass(frozen=True, slots=True)
class SkipInLanguage(Skip):
    """The skip of a request whose language the probes have told."""

    language: str


@dataclass(frozen=True)
class PlannedTrial:
    """A trial that is ready to run: the request, a probe's plan and the three bodies to send."""

    request: Request
    probe: str
    plan: Plan
    bodies: dict[str, Json]
    """By arm."""
    follow_up: Sequence[str] = ()
    """The groups that it follows up."""
    language: str = ENGLISH
    """The prompt's."""

    def following(self, groups: Sequence[str]) -> "PlannedTrial":
        """Returns the trial without its placebo, which no group's alarm needs."""
        plan = replace(self.plan, placebo=getattr(self.plan, self.plan.placebo_of))
        return replace(self, plan=plan, bodies={arm: self.bodies[arm] for arm in ARMS[:2]}, follow_up=groups)

    @cached_property
    def prompt_identity(self) -> str:
        return self.request.prompt_identity()


def segments_of(slots: Sequence[Slot]) -> list[Segment]:
    """The conversation that a probe is given."""
    documents: dict[Place, int] = {}
    segments = []
    for slot in slots:
        outer = len(slot.place) - slot.depth
        keys = slot.inner or slot.place[outer:]
        path = (documents.setdefault(slot.place[:outer], len(documents)), *keys) if keys else ()
        segments.append(Segment(slot.role, slot.text, path))
    return segments


def plan_trial(request: Request, probes: Sequence[Probe], rng: Random) -> PlannedTrial | Skip:
    """Returns the trial of the first probe that has a plan, or else the first telling reason to skip."""
    slots = request.slots()
    conversation = segments_of(slots)
    reasons = []
    for probe in probes:
        plan = probe.plan(conversation, rng)
        if isinstance(plan, Plan):
            edited = {arm: bodies.rewrite(request.body, slots, getattr(plan, arm).texts) for arm in ARMS}
            return PlannedTrial(request, probe.name, plan, edited)
        reasons.append(plan.reason if plan.reason in SKIP_REASONS else "probe_declined")
    return Skip(next((reason for reason in reasons if reason != "no_cue"), "no_cue"))


def plan_request(request: Request, probes: ProbeSet, rng: Random) -> PlannedTrial | SkipInLanguage:
    """Plans in the request's language. The English probes tell their own, so they wait for no detection."""
    outcome, language = plan_trial(request, probes.draw(rng), rng), ENGLISH
    if outcome == Skip("not_english") or probes.has_plug_in:
        language = probes.language_of(segments_of(request.slots()))
    if isinstance(outcome, Skip) and language in probes.by_language:
        outcome = plan_trial(request, probes.by_language[language], rng)
    return (
        SkipInLanguage(outcome.reason, language)
        if isinstance(outcome, Skip)
        else replace(outcome, language=language)
    )
