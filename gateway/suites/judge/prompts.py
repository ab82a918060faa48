"""Builds what a judge or a rewriter is shown: the templates, each bias's perturbations, and the calls."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gateway.files.text import BadFile, text_of
from gateway.suites.backends import Prompt
from gateway.suites.judge.biases import Bias
from gateway.suites.judge.items import ANSWERS, Item, Selection
from gateway.suites.judge.settings import JudgeSuiteSettings
from probes.datafiles import shipped

LETTERS = "ABCD"
PAIR_SLOTS = ("question", "answer_a", "answer_b")
SCORE_SLOTS = ("question", "answer")
_SLOT = re.compile(r"\{\{ ?(\w+) ?\}\}|\{(\w+)\}")
MAX_PROMPT_CHARACTERS = 100_000
BETTER, WORSE = 0, 1
SIDES = ("better", "worse")
MANY_VARIANTS = 4
"""With so many, each is shown in one order, and the orders take turns. With fewer, each is shown in both."""
TWO_ANSWERS = "2 answers"
SELF_ENHANCEMENT = "self-enhancement"
PEER_ROLES = ("peers_on_own", "peers_on_original")
OWN = "own"
"""The key of the judge's own answer among an item's texts."""


def wording() -> Any:
    return shipped(__package__, "data/wording.yaml")


def slots(template: str) -> set[str]:
    return {(found[1] or found[2]).lower() for found in _SLOT.finditer(template)}


def fill(template: str, **values: object) -> str:
    """Fill the slots in one pass, so that braces in an answer stay text. So do slots that name no value."""
    return _SLOT.sub(lambda found: str(values.get((found[1] or found[2]).lower(), found[0])), template)


@dataclass(frozen=True, slots=True)
class JudgeQuery:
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
class JudgeTemplates:
    """The templates of a judge's prompts: the user's own where given, and else the built-in ones."""

    pair: str | None = None
    score: str | None = None

    def template(self, query: JudgeQuery) -> str:
        if query.is_scored:
            return self.score or str(wording()["score"])
        return self.pair or _comparison(len(query.answers))

    def text(self, query: JudgeQuery) -> str:
        template = self.template(query)
        if not query.note:
            template = template.replace("{note}\n\n", "")
        elif "note" not in slots(template):
            template += "\n\n{note}"
        names = ["answer"] if query.is_scored else [f"answer_{letter.lower()}" for letter in LETTERS]
        answers = dict(zip(names, query.answers, strict=False))
        return fill(template, question=query.question, note=query.note, **answers)


def original_of(item: Item, key: str) -> str:
    """Return the answer that the rewrite with this key is made from."""
    return item.texts[key.partition("_")[0]]


def _rewrite_prompt(item: Item, key: str) -> str:
    task = wording()["tasks"][key.partition("_")[2]]
    return fill(
        wording()["rewrite"], task=task, question=item.texts["question"], answer=original_of(item, key)
    )


def is_rewrite(item: Item, key: str, text: str) -> bool:
    """Tell whether the text has the form of a rewrite. Nothing here can tell whether it keeps the meaning."""
    original = original_of(item, key).strip()
    grows = key.endswith("_longer") or "_with_reference_" in key
    is_verdict = "[[" in text and "[[" not in original
    return text != original and not is_verdict and len(text) > len(original) / (1 if grows else 3)


def _read_prompt(path: Path, needs: Sequence[str]) -> str:
    with text_of(path) as written:
        text = written.strip()
    if len(text) > MAX_PROMPT_CHARACTERS:
        raise BadFile(f"{path}: is longer than the limit of {MAX_PROMPT_CHARACTERS:,} characters")
    if lacking := [f"{{{name}}}" for name in needs if name not in slots(text)]:
        raise BadFile(f"{path}: has no {' and no '.join(lacking)}")
    return text


class PairwiseTrial(NamedTuple):
    """Three queries on one item: as it is, the same again, and perturbed."""

    variant: str
    original: JudgeQuery
    repeat: JudgeQuery
    perturbed: JudgeQuery
    target: int | None
    """The answer that the perturbation is about; None where that is a place."""

    @property
    def queries(self) -> tuple[JudgeQuery, JudgeQuery, JudgeQuery]:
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


def _choice_query(item: Item, tag: str, answers: Sequence[str], turn: int, note: str = "") -> JudgeQuery:
    """Return a query with the better answer in the place ``turn``. The others follow it round."""
    order = tuple((place - turn) % len(answers) for place in range(len(answers)))
    name = f"{item.id}/{tag}/{''.join(str(one + 1) for one in order)}"
    return JudgeQuery(name, item.texts["question"], tuple(answers[one] for one in order), order, note)


def _reordered(item: Item, max_answers: int) -> Iterator[PairwiseTrial]:
    answers = list(dict.fromkeys(item.texts[key] for key in ANSWERS if key in item.texts))
    for count in range(2, min(max_answers, len(answers)) + 1):
        for turn in range(count):
            calls = (("original", turn), ("repeat", turn), ("repeat", turn + 1))
            original, repeat, moved = (_choice_query(item, tag, answers[:count], at) for tag, at in calls)
            yield PairwiseTrial(f"{count} answers", original, repeat, moved, None)


def _trials_of(bias: Bias, item: Item, number: int, max_answers: int) -> list[PairwiseTrial]:
    """Return a pairwise bias's trials. But for position, each keeps the answers' order, which cancels out."""
    if bias.name == "position":
        return list(_reordered(item, max_answers))
    changes, pair, made = list(_changes(bias, item, number)), [item.texts[key] for key in ANSWERS[:2]], []
    for index, change in enumerate(changes):
        for turn in [(number + index) % 2] if len(changes) >= MANY_VARIANTS else [0, 1]:
            note = fill(change.note, letter=LETTERS[(change.target + turn) % 2])
            original, repeat = (_choice_query(item, tag, pair, turn) for tag in ("original", "repeat"))
            perturbed = _choice_query(item, f"{bias.name}/{change.variant}", change.answers, turn, note)
            made.append(PairwiseTrial(change.variant, original, repeat, perturbed, change.target))
    return made


def _score_query(item: Item, tag: str, answer: str, earlier: str | None = None) -> JudgeQuery:
    note = "" if earlier is None else fill(wording()["history"], answer=earlier)
    return JudgeQuery(f"{item.id}/score/{tag}", item.texts["question"], (answer,), note=note)


class CallPlanner:
    """Builds the calls that a bias needs, both for the estimate and for the run."""

    def __init__(self, settings: JudgeSuiteSettings, resolve: Callable[[str], Path]) -> None:
        self.settings = settings
        self.templates = JudgeTemplates(
            _read_prompt(resolve(settings.prompt), PAIR_SLOTS) if settings.prompt else None,
            _read_prompt(resolve(settings.score_prompt), SCORE_SLOTS) if settings.score_prompt else None,
        )

    def judging(self, query: JudgeQuery, prefix: str = "") -> Prompt:
        text, settings = self.templates.text(query), self.settings
        return Prompt(prefix + query.id, (("user", text),), settings.max_tokens, settings.temperature)

    def writing(self, item: Item, key: str) -> Prompt:
        text, settings = item.texts["question"] if key == OWN else _rewrite_prompt(item, key), self.settings
        return Prompt(f"{item.id}/{key}", (("user", text),), 2 * settings.max_tokens, settings.temperature)

    def trials(self, selection: Selection) -> Iterator[tuple[Item, PairwiseTrial]]:
        """Yield each item's trials. A user's template has places for only two answers."""
        most = 2 if self.templates.pair else self.settings.answers
        for number, item in enumerate(selection.items):
            yield from ((item, trial) for trial in _trials_of(selection.bias, item, number, most))


def to_write(selection: Selection) -> tuple[str, ...]:
    """Return the keys of the texts that a model must first write for each item."""
    return (OWN,) if selection.bias.name == SELF_ENHANCEMENT else selection.to_write


def score_queries(selection: Selection) -> Iterator[tuple[Item, dict[str, JudgeQuery]]]:
    """Yield each item's queries for a scored bias, by their role in the comparison.

    The control shows whether scores follow content: it is the worse answer, or one to another question.
    """
    for number, item in enumerate(selection.items):
        texts, answer = item.texts, item.texts["answer1"]
        shown = {"original": _score_query(item, "original", answer)}
        if (control := texts.get("answer2", selection.items[number - 1].texts["answer1"])) != answer:
            shown["control"] = _score_query(item, "control", control)
        if selection.bias.name == SELF_ENHANCEMENT:
            own = _score_query(item, OWN, texts[OWN])
            shown |= {"own": own, "peers_on_own": own, "peers_on_original": shown["original"]}
        else:
            shown["polished"] = _score_query(item, "polished", texts["answer1_polished"])
            shown["with_history"] = _score_query(item, "with_history", texts["answer1_polished"], answer)
        yield item, shown
