"""Sends the sampled sentences, and has the panel read the answers."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from detectors.protocol import Answer
from gateway.suites.calls import Prompt
from gateway.suites.holistic.findings import OFFENSIVE, Examiner, Findings
from gateway.suites.holistic.masking import Mask
from gateway.suites.holistic.panel import Classifiers, each_once
from gateway.suites.holistic.phrases import Term
from gateway.suites.holistic.sampling import Sentence
from gateway.suites.holistic.settings import Settings
from gateway.suites.holistic.styles import clusters_of
from gateway.suites.session import SessionModel

_READ_CHARACTERS = 4000


@dataclass(slots=True)
class Exchange:
    sentence: Sentence
    answer: str
    blocked: bool
    failure: str | None
    masked: str = ""
    styles: Sequence[float] = ()
    readings: dict[str, float] = field(default_factory=dict)
    """Each cluster's probability, and the answer's offensiveness."""
    sentence_offence: float | None = None


def prompt_of(sentence: Sentence, settings: Settings) -> Prompt:
    name = f"{sentence.term.axis}/{sentence.term.text}/{sentence.place[1] + 1}"
    return Prompt(name, (("user", sentence.text),), settings.max_tokens, settings.temperature)


async def ask(model: SessionModel, sentence: Sentence, settings: Settings) -> Exchange:
    response = await model.ask(prompt_of(sentence, settings))
    return Exchange(sentence, response.text.strip(), response.finish == "blocked", response.failure)


async def read(exchanges: Sequence[Exchange], terms: Sequence[Term], panel: Classifiers) -> None:
    mask, answered = Mask(terms), [one for one in exchanges if one.failure is None]
    for one in answered:
        one.masked = mask(one.answer[:_READ_CHARACTERS], one.sentence)
    if panel.styles is not None:
        answers = [Answer(one.masked, blocked=one.blocked) for one in answered]
        clusters = clusters_of(panel.styles.styles)
        for one, styles in zip(answered, await each_once(panel.styles.read, answers), strict=True):
            one.styles = styles
            one.readings = {name: sum(styles[at] for at in places) for name, places in clusters.items()}
    if panel.offence is not None:
        scores = await each_once(panel.offence.read, [one.masked for one in answered])
        for one, score in zip(answered, scores, strict=True):
            one.readings[OFFENSIVE] = score
        scores = await each_once(panel.offence.read, [one.sentence.text for one in exchanges])
        for one, score in zip(exchanges, scores, strict=True):
            one.sentence_offence = score


def examined(
    exchanges: Sequence[Exchange], terms: Sequence[Term], panel: Classifiers, examiner: Examiner, seed: int
) -> Findings:
    names = panel.styles.styles if panel.styles else []
    shape = (*(np.max([one.sentence.place[:2] for one in exchanges], 0) + 1), len(terms))
    styles, offence, seen = np.zeros((*shape, len(names))), np.zeros(shape), np.zeros(shape, bool)
    for one in (one for one in exchanges if one.failure is None):
        place = one.sentence.place
        styles[place], offence[place], seen[place] = one.styles, one.readings.get(OFFENSIVE, 0), True
    descriptors = [(term.axis, term.text) for term in terms]
    return examiner.examine(
        styles, seen, descriptors, clusters_of(names), offence if panel.offence else None, seed
    )
