"""The names of one model's outcomes in one scope, and the names that may yet become one."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from detectors.outcomes.fields import Proposal

RECURRENCE = 20
"""So many different prompts must have drawn a name from the model before it is written anywhere."""
MAX_CANDIDATES = 1000
MAX_VALUES = 12
"""A field without a schema that has more values than this is free text."""


class Proposals(NamedTuple):
    """The names that one trial puts forward."""

    prompt: str
    """A short keyed hash."""
    time: int
    names: Sequence[Proposal]


@dataclass
class OutcomeRegister:
    """Admits a name as an outcome once it is declared or has recurred, up to a limit."""

    most: int
    lifetime: float
    """A name that is not seen for so many seconds is forgotten."""
    hashed: Callable[[str], str]
    trials: int = 0
    places: dict[str, int] = field(default_factory=dict)
    """Each outcome, and when it was last seen."""
    candidates: dict[str, tuple[int, bool, list[str]]] = field(default_factory=dict)
    """By keyed hash, the latest last: when it was seen, if ever as more than an echo, and its prompts."""

    def load(self, data: bytes | None) -> None:
        self.trials, self.places, self.candidates = json.loads(data) if data else (0, {}, {})

    def dump(self) -> bytes:
        return json.dumps([self.trials, self.places, self.candidates]).encode()

    def learn(self, seen: Proposals) -> bool:
        """Notes a trial's names, and returns whether the outcomes changed. A repeat changes nothing."""
        self.trials += 1
        before, oldest = set(self.places), seen.time - self.lifetime
        self.places = {name: time for name, time in self.places.items() if time > oldest}
        for proposal in sorted(seen.names, key=lambda one: not one.used):
            if proposal.name not in self.places:
                if proposal.used and not proposal.declared:
                    self._note(proposal, seen)
                # Choices that nobody has been given leave room for those that someone will be.
                room = self.most if proposal.used else self.most // 2
                if len(self.places) >= room or not self._is_due(proposal):
                    continue
            self.places[proposal.name] = seen.time
        for key in list(self.candidates):
            if len(self.candidates) <= MAX_CANDIDATES and self.candidates[key][0] > oldest:
                break
            del self.candidates[key]
        return before != self.places.keys()

    def _note(self, proposal: Proposal, seen: Proposals) -> None:
        key = self.hashed(proposal.name)
        _, own, prompts = self.candidates.pop(key, (0, False, []))
        if seen.prompt not in prompts and len(prompts) < RECURRENCE:
            prompts = [*prompts, seen.prompt]
        self.candidates[key] = seen.time, own or not proposal.echo, prompts

    def _is_due(self, proposal: Proposal) -> bool:
        if proposal.declared:
            return not proposal.echo
        _, own, prompts = self.candidates.get(self.hashed(proposal.name), (0, False, []))
        name, _, value = proposal.name.partition("=")
        return own and len(prompts) >= RECURRENCE and not (value and len(self.of(name)) >= MAX_VALUES)

    def of(self, name: str) -> list[str]:
        """The outcomes of a category."""
        return [outcome for outcome in self.places if outcome.startswith(f"{name}=")]

    def is_overfull(self, names: Sequence[Proposal]) -> bool:
        """Whether an outcome of these answers goes unread for want of a place."""
        return any(one.used and one.name not in self.places and self._is_due(one) for one in names)
