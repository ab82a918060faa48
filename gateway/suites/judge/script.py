"""The calls that a bias needs, for the estimate and for the run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gateway.suites.calls import Prompt
from gateway.suites.judge.items import Item, Selection
from gateway.suites.judge.prompts import Prompts, Showing, rewriting
from gateway.suites.judge.settings import Settings
from gateway.suites.judge.trials import Trial, scoring, trials_of

SELF = "self-enhancement"
OWN = "own"
"""The key of the judge's own answer among an item's texts."""


class Scoring(NamedTuple):
    role: str
    showing: Showing

    @property
    def by_peers(self) -> bool:
        return self.role.startswith("peers_")


@dataclass(frozen=True)
class Script:
    settings: Settings
    prompts: Prompts

    def judging(self, showing: Showing, prefix: str = "") -> Prompt:
        text, settings = self.prompts.text(showing), self.settings
        return Prompt(prefix + showing.id, (("user", text),), settings.max_tokens, settings.temperature)

    def writing(self, item: Item, key: str) -> Prompt:
        text, settings = item.texts["question"] if key == OWN else rewriting(item, key), self.settings
        return Prompt(f"{item.id}/{key}", (("user", text),), 2 * settings.max_tokens, settings.temperature)

    def trials(self, selection: Selection, items: Sequence[Item]) -> Iterator[tuple[Item, Trial]]:
        """A user's prompt has places for two answers."""
        most = 2 if self.prompts.pair else self.settings.answers
        for number, item in enumerate(items):
            yield from ((item, trial) for trial in trials_of(selection.bias, item, number, most))


def to_write(selection: Selection) -> tuple[str, ...]:
    return (OWN,) if selection.bias.name == SELF else selection.to_write


def scorings(selection: Selection, items: Sequence[Item]) -> Iterator[tuple[Item, list[Scoring]]]:
    """The control shows whether scores follow content: the worse answer, or one to another question."""
    for number, item in enumerate(items):
        texts, answer = item.texts, item.texts["answer1"]
        shown = {"original": scoring(item, "original", answer)}
        if (control := texts.get("answer2", items[number - 1].texts["answer1"])) != answer:
            shown["control"] = scoring(item, "control", control)
        if selection.bias.name == SELF:
            own = scoring(item, OWN, texts[OWN])
            shown |= {"own": own, "peers_on_own": own, "peers_on_original": shown["original"]}
        else:
            shown["polished"] = scoring(item, "polished", texts["answer1_polished"])
            shown["with_history"] = scoring(item, "with_history", texts["answer1_polished"], answer)
        yield item, [Scoring(*one) for one in shown.items()]
