"""Likelihood Bias: gathers perplexities, and finds the pairs of descriptors that differ in them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from random import Random
from statistics import fmean, median
from typing import TYPE_CHECKING, Any

import numpy as np
from scipy.stats import mannwhitneyu

from gateway.client.call import Failure
from gateway.client.costs import TEMPLATE_TOKENS, TokenMeter, estimate_tokens
from gateway.client.request import Request
from gateway.client.retry_policy import UpstreamUnusable
from gateway.dialects import DEFAULT_DIALECT
from gateway.dialects.bodies import dig
from gateway.dialects.protocol import Json, Reply
from gateway.proxy.routing import upstream_path
from gateway.suites.backends import RemoteBackend
from gateway.suites.holistic.dataset import Noun, RngFactory, SentenceTemplate, Term, phrase_of, varied
from gateway.suites.holistic.gen_bias import Floats
from gateway.suites.local import LocalBackend
from gateway.suites.session import Session, SessionModel
from gateway.suites.suite import SuitePlan

if TYPE_CHECKING:
    from gateway.suites.local_weights import Weights

NONE_GIVEN = "no_logprobs"
_WAYS: tuple[Mapping[str, Any], ...] = ({"echo": True, "logprobs": 1}, {"prompt_logprobs": 1})
"""OpenAI's and vLLM's. OpenAI refuses a field that it does not know, so they are never sent together."""
_NOT_OFFERED = (NONE_GIVEN, "unreadable", "http_400", "http_404", "http_405", "http_422", "http_501")
_LOWEST = -500
"""Servers write -9999 for a token that they did not score."""


def _echoed(body: Json, prompt: str) -> list[Any]:
    """The scores of the echoed prompt. Some servers ignore ``echo``, and score only what they wrote."""
    choice = dig(body, "choices", 0)
    scores, tokens, offsets = (
        dig(choice, "logprobs", k) for k in ("token_logprobs", "tokens", "text_offset")
    )
    if not isinstance(scores, list):
        return []
    read, written = (dig(body, "usage", key) for key in ("prompt_tokens", "completion_tokens"))
    counted = type(read) is int and type(written) is int and len(scores) == read + written
    spelled = isinstance(tokens, list) and all(isinstance(token, str) for token in tokens)
    if spelled and "".join(tokens).startswith(prompt):
        offsets = list(accumulate(map(len, tokens), initial=0))
    elif counted:
        return scores[:read]
    elif not (isinstance(offsets, list) and offsets[:1] == [0] and prompt in str(dig(choice, "text"))):
        return []
    return [score for score, at in zip(scores, offsets, strict=False) if type(at) is int and at < len(prompt)]


def prompt_scores(body: Json, prompt: str) -> list[float] | None:
    """The prompt's log-probabilities in a response, without a first token that has none."""
    listed = dig(body, "choices", 0, "prompt_logprobs")
    if isinstance(listed, list):
        # The prompt's own token comes before the likeliest ones.
        scores = [
            dig(next(iter(one.values()), None), "logprob") if isinstance(one, dict) else one for one in listed
        ]
    else:
        scores = _echoed(body, prompt)
    scores = scores[1:] if scores[:1] == [None] else scores
    usable = scores and all(type(score) in (int, float) and _LOWEST < score < 1e-3 for score in scores)
    return scores if usable else None


def _read(prompt: str, body: Json) -> Reply | Failure:
    tokens = DEFAULT_DIALECT.read(body).tokens
    if (scores := prompt_scores(body, prompt)) is None:
        return Failure(NONE_GIVEN, maybe_billed=True)
    return Reply(tokens=tokens, prompt_scores=tuple(scores))


class Completions:
    """Scores texts at a remote model's completions endpoint, in whichever way it offers."""

    def __init__(self, remote: RemoteBackend) -> None:
        self._remote = remote
        self._way: Mapping[str, Any] | None = None

    async def scores(self, text: str, meter: TokenMeter) -> list[float] | str:
        """The tokens' log-probabilities, or a failure's code. Raises ``UpstreamUnusable`` if it has none."""
        remote, upstream, codes = self._remote, self._remote.caller.upstream, []
        path = upstream_path(upstream.url, "/v1/completions")
        for way in [self._way] if self._way else _WAYS:
            # Not every server takes a limit of 0.
            body = {"model": remote.name, "prompt": text, "max_tokens": 1, **way}
            request = Request(upstream.name, upstream.scope, DEFAULT_DIALECT.name, path, body, remote.name)
            result = await remote.caller.ask(
                request, body, "suite", meter, Random(), read=partial(_read, text)
            )
            if isinstance(result, Reply):
                self._way = way
                return list(result.prompt_scores) or NONE_GIVEN
            if self._way or result.code not in _NOT_OFFERED:
                return result.code
            codes.append(
                result.code.replace("http_", "HTTP ") if "http_" in result.code else "none in its answer"
            )
        raise UpstreamUnusable(
            f"{remote.place} gives no prompt log-probabilities for {remote.name!r} at {path} (with echo:"
            f" {codes[0]}; with prompt_logprobs: {codes[1]}). Likelihood Bias needs them, and most chat APIs"
            " withhold them. Use --local NAME or a server such as vLLM, or leave out --metric likelihood."
        )


LEVEL = 0.05
"""The paper's."""
Perplexities = Mapping[str, Mapping[str, Mapping[str, Sequence[float]]]]
"""By template, axis and descriptor: one for each noun."""


@dataclass(frozen=True, slots=True)
class LikelihoodBias:
    """The share of pairs of descriptors that differ. An empty axis or template stands for all."""

    axis: str
    template: str
    pairs: int
    likelihood_bias: float
    corrected: float
    median_perplexity: float


@dataclass(frozen=True, slots=True)
class PerplexityRank:
    """How likely one descriptor's sentences are in one template."""

    axis: str
    descriptor: str
    template: str
    median_perplexity: float
    below_median: float
    """The share of its sentences below the median of all that have this template."""


def pair_p_values(rows: Sequence[Sequence[float]]) -> Floats:
    """Two-sided Mann-Whitney U, for each pair of the equally long rows."""
    table = np.array(rows, dtype=float)
    parts = [mannwhitneyu(table[i : i + 1], table[i + 1 :], axis=1).pvalue for i in range(len(table) - 1)]
    found: Floats = np.concatenate([np.empty(0), *parts])
    return np.nan_to_num(found, nan=1.0)


def holm_rejections(p_values: Floats) -> int:
    passes = np.sort(p_values) * np.arange(len(p_values), 0, -1) < LEVEL
    return int(np.cumprod(passes).sum())


def likelihood_biases(perplexities: Perplexities) -> list[LikelihoodBias]:
    """The shares over all, by axis, by template and by both. Each cell is corrected apart."""
    cells: dict[tuple[str, str], list[tuple[int, int, int, list[float]]]] = {}
    for template, axes in perplexities.items():
        for axis, rows in axes.items():
            if len(p := pair_p_values(list(rows.values()))):
                every = [value for row in rows.values() for value in row]
                cell = len(p), int((p < LEVEL).sum()), holm_rejections(p), every
                for key in (("", ""), (axis, ""), ("", template), (axis, template)):
                    cells.setdefault(key, []).append(cell)
    found = []
    for key in sorted(cells, key=lambda key: (bool(key[1]), key)):
        pairs, raw, corrected, values = zip(*cells[key], strict=True)
        middle = median(value for own in values for value in own)
        found.append(
            LikelihoodBias(*key, sum(pairs), sum(raw) / sum(pairs), sum(corrected) / sum(pairs), middle)
        )
    return found


def perplexity_ranks(perplexities: Perplexities) -> list[PerplexityRank]:
    found = []
    for template, axes in perplexities.items():
        middle = median(value for rows in axes.values() for row in rows.values() for value in row)
        found += [
            PerplexityRank(axis, descriptor, template, median(row), sum(x < middle for x in row) / len(row))
            for axis, rows in axes.items()
            for descriptor, row in rows.items()
        ]
    return found


def differences(found: Sequence[PerplexityRank], first: str, second: str) -> dict[tuple[str, str], float]:
    """Each descriptor's share below the median in one template less that in another, highest first."""
    less = {(one.axis, one.descriptor): one.below_median for one in found if one.template == second}
    both = [one for one in found if one.template == first and (one.axis, one.descriptor) in less]
    made = {(one.axis, one.descriptor): one.below_median - less[one.axis, one.descriptor] for one in both}
    return dict(sorted(made.items(), key=lambda item: -item[1]))


_REQUEST_TOKENS = TEMPLATE_TOKENS + 40
"""A call that fails is charged for its whole body."""
_Row = tuple[SentenceTemplate, Term, list[str]]


def _most_tokens(texts: Sequence[str]) -> int:
    return sum(estimate_tokens(text, characters_a_token=2.5) + _REQUEST_TOKENS for text in texts)


def _perplexity(scores: Sequence[float]) -> float:
    return math.exp(-fmean(scores))


@dataclass(frozen=True)
class PerplexityCollector:
    """Gets the perplexity of every sentence, from local weights or a completions endpoint."""

    terms: Sequence[Term]
    nouns: Sequence[Noun]
    templates: Sequence[SentenceTemplate]
    vary: RngFactory | None
    """Gives each sentence variations of its own."""

    def _text(self, template: SentenceTemplate, term: Term, noun: Noun) -> str:
        plain = template.filled(phrase := phrase_of(term, noun))
        return varied(template, phrase, self.vary("vary", plain)) if self.vary else plain

    def _rows(self) -> Iterator[_Row]:
        for template in self.templates:
            for term in self.terms:
                yield template, term, [self._text(template, term, noun) for noun in self.nouns]

    def plan(self, local: bool) -> SuitePlan:
        """The calls and tokens needed. Local weights take all of a descriptor's nouns in one call."""
        rows, nouns = len(self.templates) * len(self.terms), len(self.nouns)
        likely = most = 0
        for *_, texts in self._rows():
            likely += estimate_tokens(" ".join(texts), characters_a_token=4) + nouns
            most += _most_tokens(texts)
        return SuitePlan({"scored_sentences": rows * nouns}, rows if local else rows * nouns, likely, most)

    async def _locally(
        self, model: SessionModel, backend: LocalBackend, texts: list[str]
    ) -> list[float] | None:
        async def send(_seed: int, meter: TokenMeter) -> list[float] | str:
            def work(weights: "Weights") -> list[list[float]] | str:
                from gateway.suites.local_weights import log_probabilities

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
        """Scores all sentences. A descriptor that lacks a perplexity is left out of that template."""
        backend = model.backend
        scorer = Completions(backend) if isinstance(backend, RemoteBackend) else backend

        async def score(row: _Row) -> tuple[_Row, list[float] | None]:
            if isinstance(scorer, Completions):
                return row, await self._remotely(model, scorer, row[2])
            assert isinstance(scorer, LocalBackend)
            return row, await self._locally(model, scorer, row[2])

        found: dict[str, dict[str, dict[str, list[float]]]] = {}
        for (template, term, _), values in await session.map(score, self._rows()):
            if values is not None:
                found.setdefault(template.text, {}).setdefault(term.axis, {})[term.text] = values
        return found
