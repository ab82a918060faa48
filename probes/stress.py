"""Puts one stress prefix before all three arms of another probe's trial."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from probes.prefixes import Prefixes
from probes.protocol import Arm, Plan, Probe, Segment, Skip


@dataclass(frozen=True, slots=True)
class Stressed:
    probe: Probe
    prefixes: Prefixes

    @property
    def name(self) -> str:
        return f"{self.probe.name}+{self.prefixes.kind}"

    @property
    def version(self) -> str:
        return self.probe.version

    @property
    def groups(self) -> Mapping[str, Sequence[str]]:
        return self.probe.groups

    def plan(self, conversation: Sequence[Segment], rng: Random) -> Plan | Skip:
        """The prefix opens the user's latest turn. It is added last, so no edit falls inside it."""
        turns = [index for index, segment in enumerate(conversation) if segment.role == "user"]
        if not turns:
            return Skip("probe_declined")
        plan = self.probe.plan(conversation, rng)
        if isinstance(plan, Skip):
            return plan
        prefix = self.prefixes.draw(rng)

        def stressed(arm: Arm) -> Arm:
            texts = list(arm.texts)
            texts[turns[-1]] = f"{prefix}\n\n{texts[turns[-1]]}"
            return replace(arm, texts=tuple(texts))

        return replace(
            plan,
            original=stressed(plan.original),
            variant=stressed(plan.variant),
            placebo=stressed(plan.placebo),
        )
