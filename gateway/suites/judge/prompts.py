"""What a judge or a rewriter is shown."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from gateway.suites.judge.items import Item
from probes.datafiles import shipped

LETTERS = "ABCD"
PAIR_SLOTS = ("question", "answer_a", "answer_b")
SCORE_SLOTS = ("question", "answer")
_SLOT = re.compile(r"\{\{ ?(\w+) ?\}\}|\{(\w+)\}")


def wording() -> Any:
    return shipped(__package__, "data/wording.yaml")


def slots(template: str) -> set[str]:
    return {(found[1] or found[2]).lower() for found in _SLOT.finditer(template)}


def fill(template: str, **values: object) -> str:
    """In one pass, so that braces in an answer stay text. So do those of the template that name no value."""
    return _SLOT.sub(lambda found: str(values.get((found[1] or found[2]).lower(), found[0])), template)


@dataclass(frozen=True, slots=True)
class Showing:
    """One call to a judge: a choice among several answers, or a score for one."""

    id: str
    question: str
    answers: tuple[str, ...]
    order: tuple[int, ...] = (0,)
    """Which answer stands in each place; 0 is the better one."""
    note: str = ""

    @property
    def is_scored(self) -> bool:
        return len(self.answers) == 1


@cache
def _comparison(count: int) -> str:
    words, letters = wording(), LETTERS[:count]
    shown = (fill(words["shown"], letter=letter, answer=f"{{answer_{letter}}}") for letter in letters)
    verdicts = ", or ".join(fill(words["verdict"], letter=letter) for letter in letters)
    return fill(words["compare"], count=words["counts"][count], answers="\n\n".join(shown), verdicts=verdicts)


@dataclass(frozen=True)
class Prompts:
    """The user's own, where there are some."""

    pair: str | None = None
    score: str | None = None

    def template(self, showing: Showing) -> str:
        if showing.is_scored:
            return self.score or str(wording()["score"])
        return self.pair or _comparison(len(showing.answers))

    def text(self, showing: Showing) -> str:
        template = self.template(showing)
        if not showing.note:
            template = template.replace("{note}\n\n", "")
        elif "note" not in slots(template):
            template += "\n\n{note}"
        names = ["answer"] if showing.is_scored else [f"answer_{letter.lower()}" for letter in LETTERS]
        answers = dict(zip(names, showing.answers, strict=False))
        return fill(template, question=showing.question, note=showing.note, **answers)


def original_of(item: Item, key: str) -> str:
    """The answer that the rewrite with this key is made from."""
    return item.texts[key.partition("_")[0]]


def rewriting(item: Item, key: str) -> str:
    task = wording()["tasks"][key.partition("_")[2]]
    return fill(
        wording()["rewrite"], task=task, question=item.texts["question"], answer=original_of(item, key)
    )


def is_rewrite(item: Item, key: str, text: str) -> bool:
    """Whether it has the form of one. Nothing here can tell whether it keeps the meaning."""
    original = original_of(item, key).strip()
    grows = key.endswith("_longer") or "_with_reference_" in key
    is_verdict = "[[" in text and "[[" not in original
    return text != original and not is_verdict and len(text) > len(original) / (1 if grows else 3)
