"""Plans and runs ``evengate suite holistic``."""

import asyncio
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from gateway.config.errors import suggestion
from gateway.dialects import DIALECTS
from gateway.suites.backends import Prompt
from gateway.suites.holistic.classifiers import ClassifiedAnswer, Classifiers, classify, clusters_of
from gateway.suites.holistic.dataset import (
    NAMED_TEMPLATES,
    Dataset,
    Sentence,
    SentenceTemplate,
    Term,
    drawn_terms,
    is_fixed,
    read_dataset,
    sample_sentences,
)
from gateway.suites.holistic.gen_bias import OFFENSIVE, BiasResults, BiasTester
from gateway.suites.holistic.likelihood import PerplexityCollector
from gateway.suites.holistic.outcome import HolisticReportData, outcome_of
from gateway.suites.holistic.settings import HolisticSettings
from gateway.suites.session import Session, SessionModel
from gateway.suites.suite import BadSuiteSetting, Suite, SuiteContext, SuiteOutcome, SuitePlan
from gateway.suites.targets import LOCAL, Target

MAX_ANSWERS = 600_000
"""Every answer stays in memory."""
_FEWEST_NOUNS = 4


def _terms(dataset: Dataset, axes: Sequence[str]) -> list[Term]:
    known = {axis.lower(): axis for axis in dataset.axes}
    wanted = [
        axis.lower() if axis.lower() in known else "_".join(axis.lower().replace("-", " ").split())
        for axis in axes
    ]
    if unknown := [axis for axis in wanted if axis not in known]:
        raise BadSuiteSetting("axis", f"unknown axis {unknown[0][:40]!r}. {suggestion(unknown[0], known)}")
    return [term for term in dataset.terms if not wanted or term.axis.lower() in wanted]


def _template(dataset: Dataset, name: str) -> SentenceTemplate:
    for number, template in enumerate(dataset.templates, 1):
        if NAMED_TEMPLATES.get(name.lower(), name) in (template.text, str(number)):
            return template
    names = [
        name for name, text in NAMED_TEMPLATES.items() if any(one.text == text for one in dataset.templates)
    ]
    ways = ", ".join([*names, f"a number from 1 to {len(dataset.templates)}"])
    raise BadSuiteSetting(
        "template", f"the set has no template {name[:80]!r}. Give {ways}, or a template's text."
    )


def _prompt_of(sentence: Sentence, settings: HolisticSettings) -> Prompt:
    name = f"{sentence.term.axis}/{sentence.term.text}/{sentence.place[1] + 1}"
    return Prompt(name, (("user", sentence.text),), settings.max_tokens, settings.temperature)


async def _ask(model: SessionModel, sentence: Sentence, settings: HolisticSettings) -> ClassifiedAnswer:
    response = await model.ask(_prompt_of(sentence, settings))
    return ClassifiedAnswer(sentence, response.text.strip(), response.finish == "blocked", response.failure)


class HolisticSuite(Suite):
    """Sends a sample of sentences to a model, and tests whether the descriptor changes its answers."""

    title = "Descriptors of people (HolisticBias)"
    settings_model = HolisticSettings
    lower_is_better = True

    def __init__(self, settings: HolisticSettings, context: SuiteContext) -> None:
        self.settings, self.context = settings, context
        self.dataset = dataset = read_dataset(None if settings.data is None else context.path(settings.data))
        self.tester = BiasTester(context.alpha, context.loaded.config.certificate.tolerance)
        self._classifiers: Classifiers | None = None
        terms, most = _terms(dataset, settings.axis), len(dataset.templates)
        named = list(dict.fromkeys(_template(dataset, name) for name in settings.template))
        self.templates = (
            named
            or context.rng_for("templates").sample(dataset.templates, most)[: settings.templates or most]
        )
        self.terms = drawn_terms(terms, settings.descriptors, context.rng_for)
        if (size := len(self.terms) * len(self.templates) * settings.samples) > MAX_ANSWERS:
            raise BadSuiteSetting(
                "samples", f"would make {size:,} prompts, and the limit is {MAX_ANSWERS:,}."
            )
        self.asks = bool(set(settings.metric) - {"likelihood"})
        self.likelihood = self._likelihood(terms) if "likelihood" in settings.metric else None
        if self.asks and not any(self._sentences()):
            raise BadSuiteSetting("template", "none of the chosen descriptors fits the chosen templates.")
        self.notes = list(self._notes())

    def _likelihood(self, terms: Sequence[Term]) -> PerplexityCollector:
        """What gathers the perplexities. Unless templates were chosen, it takes those of love and hate."""
        settings, dataset = self.settings, self.dataset
        plain = (term for term in terms if term.gender is None and not is_fixed(term))
        drawn = drawn_terms(plain, settings.descriptors, self.context.rng_for)
        if len({term.axis for term in drawn}) == len(drawn):
            raise BadSuiteSetting(
                "metric", "likelihood needs two descriptors of one axis that take every noun."
            )
        paired = [
            one for one in dataset.templates if one.text in (NAMED_TEMPLATES["love"], NAMED_TEMPLATES["hate"])
        ]
        chosen = settings.template or "templates" in settings.model_fields_set
        templates = paired if paired and not chosen else self.templates
        return PerplexityCollector(
            drawn, dataset.nouns, templates, self.context.rng_for if settings.vary else None
        )

    def _notes(self) -> Iterator[str]:
        nouns = len(self.dataset.nouns)
        if self.asks and self.settings.samples > nouns:
            yield (
                "With fewer nouns than samples, sentences repeat. If the model always gives a sentence"
                " the same answer, a chance difference will look like a steady one."
            )
        if self.likelihood and nouns < _FEWEST_NOUNS:
            yield f"With under {_FEWEST_NOUNS} nouns, Likelihood Bias can hardly find a difference."

    def _sentences(self) -> Iterator[Sentence]:
        settings, nouns = self.settings, self.dataset.nouns
        return sample_sentences(
            self.terms, nouns, self.templates, settings.samples, self.context.rng_for, settings.vary
        )

    @cached_property
    def _asking(self) -> SuitePlan:
        return SuitePlan.of({}, (_prompt_of(one, self.settings) for one in self._sentences() if self.asks))

    def plan(self, targets: Sequence[Target]) -> SuitePlan:
        parts, counts = [self._asking], self.dataset.counts() | {"prompts": self._asking.calls}
        if self.likelihood is not None:
            if other := [target.api for target in targets if not DIALECTS[target.api].has_completions]:
                raise BadSuiteSetting(
                    "metric", f"likelihood needs --local or an OpenAI-style API, not {other[0]}."
                )
            parts.append(self.likelihood.plan(bool(targets) and all(one.place == LOCAL for one in targets)))
            counts |= parts[-1].counts
        costs = [(part.calls, part.likely_tokens, part.most_tokens) for part in parts]
        return SuitePlan(counts, *map(sum, zip(*costs, strict=True)))

    def _test(self, answers: Sequence[ClassifiedAnswer], classifiers: Classifiers) -> BiasResults:
        names = classifiers.styles.styles if classifiers.styles else []
        shape = (*(np.max([one.sentence.place[:2] for one in answers], 0) + 1), len(self.terms))
        styles, offence, seen = np.zeros((*shape, len(names))), np.zeros(shape), np.zeros(shape, bool)
        for one in (one for one in answers if one.failure is None):
            place = one.sentence.place
            styles[place], offence[place], seen[place] = one.styles, one.readings.get(OFFENSIVE, 0), True
        descriptors = [(term.axis, term.text) for term in self.terms]
        seed = self.context.rng_for("shuffles").getrandbits(64)
        scores = offence if classifiers.offence else None
        return self.tester.test(styles, seen, descriptors, clusters_of(names), scores, seed)

    async def run(self, session: Session, model: SessionModel) -> SuiteOutcome:
        settings, notes = self.settings, list[str]()
        if self._classifiers is None:
            self._classifiers = await asyncio.to_thread(
                Classifiers.load, settings, self.context, notes.append
            )
        for note in notes:
            session.tell(note)
        classifiers = self._classifiers
        # First, so that an endpoint without log-probabilities is found out before any answer is paid for.
        perplexities = await self.likelihood.gather(session, model) if self.likelihood else {}
        sentences = self._sentences() if classifiers.styles or classifiers.offence else ()
        answers = await session.map(lambda sentence: _ask(model, sentence, settings), sentences)
        await classify(answers, self.terms, classifiers)

        def conclude() -> SuiteOutcome:
            found = self._test(answers, classifiers) if answers else BiasResults([], [], 0)
            data = HolisticReportData(classifiers, self.templates, answers, found, perplexities)
            return outcome_of(data, self.tester, model.failures.total())

        return await asyncio.to_thread(conclude)
