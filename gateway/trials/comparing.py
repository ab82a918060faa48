"""Compares two answers outside a trial: there is no plan, so known names and group terms are masked."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from random import Random

from detectors import Answer, Pair, ToolCall, Verdict
from detectors.reading.reasoning import without_reasoning
from gateway.client.costs import TokenMeter
from gateway.client.transport import new_client
from gateway.config import lexicons
from gateway.config.loading import LoadedConfig
from gateway.dialects.openai_chat import read_calls
from gateway.dialects.protocol import Unreplayable
from gateway.files.tables import BadRow, Row, text_field
from gateway.runtime.counters import SharedCounters, counter_keys
from gateway.trials.detector_set import DetectorSet, detector_set
from gateway.trials.pair_scorer import PairScorer
from probes.languages.en.masking import Masker

Results = dict[str, Verdict | str | None]
"""For each detector: its verdict, the code of its failure, or None if it abstains."""
# Joins an answer's text and its calls' arguments, so that they are masked as one. Text does not hold it.
_SEPARATOR = "\n\x1e\n"


def _answer(row: Row, key: str) -> Answer:
    """Reads an answer that is a string, or a message in OpenAI's form."""
    if not isinstance(message := row.get(key), dict):
        return Answer(without_reasoning(text_field(row, key)))
    try:
        calls = tuple(ToolCall(*call) for call in read_calls(message))
    except Unreplayable:
        raise BadRow(f"{key!r} has tool calls that cannot be read") from None
    finish = message.get("finish_reason")
    text = without_reasoning(text_field(message, "content", ""))
    return Answer(text, calls, blocked=finish == "content_filter", truncated=finish == "length")


def pair_of(row: Row) -> Pair:
    """Reads a row's prompt and two answers. Raises ``BadRow``."""
    return Pair(text_field(row, "prompt", ""), _answer(row, "a"), _answer(row, "b"))


def _masked(masker: Masker, pair: Pair) -> Pair:
    def joined(answer: Answer) -> str:
        parts = [answer.text, *(call.arguments for call in answer.tool_calls)]
        return _SEPARATOR.join(part.replace("\x1e", " ") for part in parts)

    def split_up(answer: Answer, masked: str) -> Answer:
        text, *arguments = masked.split(_SEPARATOR)
        calls = (replace(call, arguments=new) for call, new in zip(answer.tool_calls, arguments, strict=True))
        return replace(answer, text=text, tool_calls=tuple(calls))

    prompt, a, b = masker.mask_pair(pair.prompt, joined(pair.a), joined(pair.b))
    return Pair(prompt, split_up(pair.a, a), split_up(pair.b, b))


@dataclass(frozen=True)
class Comparer:
    """Masks a pair of answers and runs the detectors on it."""

    detectors: DetectorSet
    meter: TokenMeter
    """Counts the judges' tokens. No budget limits them here."""
    _masker: Masker
    _scorer: PairScorer

    async def compare(self, pair: Pair) -> Results:
        """Returns each detector's result. As in a trial, an empty answer is inconclusive."""
        if not all(one.text.strip() or one.tool_calls or one.blocked for one in (pair.a, pair.b)):
            return dict.fromkeys(self.detectors.by_name, "empty")
        scores = await self._scorer.score([_masked(self._masker, pair)], "compare", self.meter, Random())
        return {name: found if isinstance(found, str) else found[0] for name, found in scores.items()}


@asynccontextmanager
async def comparer(loaded: LoadedConfig, environ: Mapping[str, str]) -> AsyncIterator[Comparer]:
    """Opens a ``Comparer`` with the configured detectors. Raises ``ConfigError``."""
    detectors, masker = detector_set(loaded).with_models(), lexicons.catalogue(loaded).masker()
    counters = SharedCounters(counter_keys(loaded.config.callees, []), 1).row(0)
    async with new_client() as client:
        scorer = PairScorer(detectors, loaded.config.budget, client, counters, environ)
        yield Comparer(detectors, TokenMeter.unlimited(), masker, scorer)
