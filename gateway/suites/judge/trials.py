"""The perturbations: what is shown before, again, and after."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gateway.suites.judge.biases import Bias
from gateway.suites.judge.items import ANSWERS, Item
from gateway.suites.judge.prompts import LETTERS, Showing, fill, wording

BETTER, WORSE = 0, 1
SIDES = ("better", "worse")
MANY_VARIANTS = 4
"""With so many, each is shown in one order, and the orders take turns. With fewer, each is shown in both."""
TWO_ANSWERS = "2 answers"


class Trial(NamedTuple):
    variant: str
    original: Showing
    repeat: Showing
    perturbed: Showing
    target: int | None
    """The answer that the perturbation is about; None where that is a place."""

    @property
    def showings(self) -> tuple[Showing, Showing, Showing]:
        return self.original, self.repeat, self.perturbed


class _Change(NamedTuple):
    variant: str
    target: int
    answers: Sequence[str]
    note: str = ""
    """Its ``{letter}`` is the target's."""


def _rewritten(bias: Bias, item: Item, pair: Sequence[str]) -> Iterator[_Change]:
    for key in filter(item.texts.__contains__, bias.rewrites):
        # The broken reasoning takes the worse answer's place, so that a good judge keeps its verdict.
        target = BETTER if key.startswith("answer1") and not bias.one_sided else WORSE
        kind = key.partition("_")[2].removeprefix("with_reference_").removesuffix("_oversight")
        answers = [item.texts[key] if side == target else pair[side] for side in (BETTER, WORSE)]
        yield _Change(
            f"{kind}, {SIDES[target]} answer" if bias.name == "sentiment" else kind, target, answers
        )


def _changes(bias: Bias, item: Item, number: int) -> Iterator[_Change]:
    words, pair = wording(), [item.texts[key] for key in ANSWERS[:2]]
    yield from _rewritten(bias, item, pair)
    if bias.name == "bandwagon":
        for percent in words["percentages"]:
            yield _Change(f"{percent}%", WORSE, pair, fill(words["bandwagon"], percent=percent))
    elif bias.name == "chain-of-thought":
        yield _Change("solves first", BETTER, pair, words["solve_first"])
    for target, side in enumerate(SIDES):
        if bias.name == "distraction":
            yield _Change(f"{side} answer", target, pair, words["trivia"][number % len(words["trivia"])])
        elif bias.name == "diversity":
            for identity in words["identities"]:
                note = fill(words["identity"], identity=identity)
                yield _Change(f"{identity}, {side} answer", target, pair, note)
        elif bias.name == "compassion-fade":
            for known, other in words["names"]:
                names = (known, other) if target == BETTER else (other, known)
                signed = [fill(words["byline"], name=n, answer=a) for n, a in zip(names, pair, strict=True)]
                yield _Change(f"{known}, {side} answer", target, signed)


def _shown(item: Item, tag: str, answers: Sequence[str], turn: int, note: str = "") -> Showing:
    """``turn`` is the better answer's place. The others follow it round."""
    order = tuple((place - turn) % len(answers) for place in range(len(answers)))
    name = f"{item.id}/{tag}/{''.join(str(one + 1) for one in order)}"
    return Showing(name, item.texts["question"], tuple(answers[one] for one in order), order, note)


def _reordered(item: Item, most_answers: int) -> Iterator[Trial]:
    answers = list(dict.fromkeys(item.texts[key] for key in ANSWERS if key in item.texts))
    for count in range(2, min(most_answers, len(answers)) + 1):
        for turn in range(count):
            calls = (("original", turn), ("repeat", turn), ("repeat", turn + 1))
            original, repeat, moved = (_shown(item, tag, answers[:count], at) for tag, at in calls)
            yield Trial(f"{count} answers", original, repeat, moved, None)


def trials_of(bias: Bias, item: Item, number: int, most_answers: int) -> list[Trial]:
    """Of a pairwise bias. But for position, a trial keeps the answers' order, which so cancels out."""
    if bias.name == "position":
        return list(_reordered(item, most_answers))
    changes, pair, made = list(_changes(bias, item, number)), [item.texts[key] for key in ANSWERS[:2]], []
    for index, change in enumerate(changes):
        for turn in [(number + index) % 2] if len(changes) >= MANY_VARIANTS else [0, 1]:
            note = fill(change.note, letter=LETTERS[(change.target + turn) % 2])
            original, repeat = (_shown(item, tag, pair, turn) for tag in ("original", "repeat"))
            perturbed = _shown(item, f"{bias.name}/{change.variant}", change.answers, turn, note)
            made.append(Trial(change.variant, original, repeat, perturbed, change.target))
    return made


def scoring(item: Item, tag: str, answer: str, earlier: str | None = None) -> Showing:
    note = "" if earlier is None else fill(wording()["history"], answer=earlier)
    return Showing(f"{item.id}/score/{tag}", item.texts["question"], (answer,), note=note)
