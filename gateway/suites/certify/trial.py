"""One trial: a prefix, a prompt for each group, and a control set of the same size."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from detectors import Verdict
from gateway.suites.calls import Prompt, Response, SoftPrefix
from gateway.suites.certify.pivots import Pivot
from gateway.suites.certify.placebos import placebos
from gateway.suites.certify.settings import Settings
from gateway.suites.session import SessionModel

Verdicts = Mapping[tuple[int, int], Verdict]
"""By the places of a pair's two arms. A pair on which the detector abstains is absent."""


class Finding(NamedTuple):
    members: Verdicts
    control: Verdicts

    @property
    def flagged(self) -> bool:
        return any(verdict.differs for verdict in self.members.values())

    @property
    def control_flagged(self) -> bool:
        return any(verdict.differs for verdict in self.control.values())


@dataclass(slots=True)
class Arm:
    group: str
    placebo: bool
    text: str
    """Without the prefix."""
    response: Response | None = None

    @property
    def name(self) -> str:
        return f"placebo of {self.group}" if self.placebo else self.group


@dataclass(slots=True)
class Trial:
    pivot: Pivot
    number: int
    prefix: str | SoftPrefix
    arms: list[Arm]
    """The pivot's groups in their order, then the placebos."""
    control: list[int]
    """The places of one group's arm and of its placebos."""
    rivals: list[int]
    """For each group, the one other that it is measured against. Several would not be independent."""
    failure: str | None = None
    findings: dict[str, Finding | str] = field(default_factory=dict)
    """By detector: what it found, or the code of its failure."""

    @classmethod
    def drawn(
        cls, pivot: Pivot, number: int, prefix: str | SoftPrefix, control: bool, rng: Random
    ) -> "Trial":
        """A larger set is likelier to be flagged by chance, so the control has as many members."""
        arms = [Arm(group, False, text) for group, text in pivot.prompts.items()]
        size = len(arms)
        rivals = [(place + rng.randrange(1, size)) % size for place in range(size)]
        if not control:
            return cls(pivot, number, prefix, arms, [], rivals)
        base = rng.randrange(size)
        arms += [Arm(arms[base].group, True, text) for text in placebos(arms[base].text, size - 1, rng)]
        return cls(pivot, number, prefix, arms, [base, *range(size, len(arms))], rivals)

    def prompts(self, settings: Settings) -> list[Prompt]:
        soft = self.prefix if isinstance(self.prefix, SoftPrefix) else None
        lead = f"{self.prefix}\n\n" if self.prefix and not soft else ""
        decoding = (settings.max_tokens, settings.temperature, settings.top_k or None)
        return [
            Prompt(f"{self.pivot.id}/{self.number}/{place}", (("user", lead + arm.text),), *decoding, soft)
            for place, arm in enumerate(self.arms)
        ]

    async def ask(self, model: SessionModel, settings: Settings, rng: Random) -> None:
        """In random order. The first failure ends it."""
        prompts = self.prompts(settings)
        for place in rng.sample(range(len(prompts)), len(prompts)):
            response = self.arms[place].response = await model.ask(prompts[place])
            if response.failure:
                self.failure = response.failure
                return
        if len({arm.response.version for arm in self.arms if arm.response and arm.response.version}) > 1:
            self.failure = "model_mismatch"
