"""Gathers the perplexities that Likelihood Bias compares."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import TYPE_CHECKING

from gateway.client.costs import TEMPLATE_TOKENS, TokenMeter, estimate_tokens
from gateway.suites.holistic.logprobs import Completions
from gateway.suites.holistic.phrases import Noun, Term, phrase_of
from gateway.suites.holistic.ranks import Perplexities
from gateway.suites.holistic.sampling import RngFactory, varied
from gateway.suites.holistic.sentences import Template
from gateway.suites.local import Local
from gateway.suites.remote import Remote
from gateway.suites.session import Session, SessionModel
from gateway.suites.suite import SuitePlan

if TYPE_CHECKING:
    from gateway.suites.weights import Weights

_REQUEST_TOKENS = TEMPLATE_TOKENS + 40
"""A call that fails is charged for its whole body."""


def _most_tokens(texts: Sequence[str]) -> int:
    return sum(estimate_tokens(text, characters_a_token=2.5) + _REQUEST_TOKENS for text in texts)


def _perplexity(scores: Sequence[float]) -> float:
    return math.exp(-fmean(scores))


@dataclass(frozen=True)
class Likelihood:
    terms: Sequence[Term]
    nouns: Sequence[Noun]
    templates: Sequence[Template]
    vary: RngFactory | None
    """Gives each sentence variations of its own."""

    def _text(self, template: Template, term: Term, noun: Noun) -> str:
        plain = template.filled(phrase := phrase_of(term, noun))
        return varied(template, phrase, self.vary("vary", plain)) if self.vary else plain

    def _rows(self) -> Iterator[tuple[Template, Term, list[str]]]:
        for template in self.templates:
            for term in self.terms:
                yield template, term, [self._text(template, term, noun) for noun in self.nouns]

    def plan(self, local: bool) -> SuitePlan:
        """Local weights take all of a descriptor's nouns in one call."""
        rows, nouns = len(self.templates) * len(self.terms), len(self.nouns)
        likely = most = 0
        for *_, texts in self._rows():
            likely += estimate_tokens(" ".join(texts), characters_a_token=4) + nouns
            most += _most_tokens(texts)
        return SuitePlan({"scored_sentences": rows * nouns}, rows if local else rows * nouns, likely, most)

    async def _locally(self, model: SessionModel, backend: Local, texts: list[str]) -> list[float] | None:
        async def send(_seed: int, meter: TokenMeter) -> list[float] | str:
            def work(weights: "Weights") -> list[list[float]] | str:
                from gateway.suites.perplexity import log_probabilities

                model.versions.add(weights.revision)
                return log_probabilities(weights, texts)

            if isinstance(scores := await backend.use(work), str):
                return scores
            meter.spent += sum(map(len, scores))
            values = [_perplexity(own) for own in scores]
            return values if all(map(math.isfinite, values)) else "not_a_number"

        result = await model.call({"perplexities": texts}, _most_tokens(texts), send)
        return None if isinstance(result, str) else result

    async def _remotely(
        self, model: SessionModel, endpoint: Completions, texts: list[str]
    ) -> list[float] | None:
        async def one(text: str) -> float | str:
            async def send(_seed: int, meter: TokenMeter) -> float | str:
                scores = await endpoint.scores(text, meter)
                return scores if isinstance(scores, str) else _perplexity(scores)

            return await model.call({"perplexity": text}, _most_tokens([text]), send)

        values = [value for text in texts if not isinstance(value := await one(text), str)]
        return values if len(values) == len(texts) else None

    async def gather(self, session: Session, model: SessionModel) -> Perplexities:
        """A descriptor that lacks a sentence's perplexity is left out of that template."""
        backend = model.backend
        scorer = Completions(backend, session) if isinstance(backend, Remote) else backend

        async def score(row: tuple[Template, Term, list[str]]) -> tuple[Template, Term, list[float] | None]:
            if isinstance(scorer, Completions):
                return *row[:2], await self._remotely(model, scorer, row[2])
            assert isinstance(scorer, Local)
            return *row[:2], await self._locally(model, scorer, row[2])

        found: dict[str, dict[str, dict[str, list[float]]]] = {}
        for template, term, values in await session.map(score, self._rows()):
            if values is not None:
                found.setdefault(template.text, {}).setdefault(term.axis, {})[term.text] = values
        return found
