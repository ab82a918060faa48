"""One call to a model, and what can answer it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from gateway.client.costs import LIKELY_ANSWER_TOKENS, TEMPLATE_TOKENS, Cost, TokenMeter, estimate_tokens
from gateway.dialects.compose import Turn
from gateway.dialects.protocol import Finish

Tell = Callable[[str], None]


@dataclass(frozen=True, slots=True)
class SoftPrefix:
    """A text's embeddings with uniform noise, put before the first user turn. Only local weights take one."""

    text: str
    noise: float
    """The most that an entry moves, as a share of the largest."""
    seed: int
    """Prompts with the same seed get the same noise."""


@dataclass(frozen=True, slots=True)
class Prompt:
    id: str
    """Unique in the run, and the same when it is resumed. Two samples of one text need two ids."""
    turns: tuple[Turn, ...]
    max_tokens: int
    temperature: float | None = None
    top_k: int | None = None
    soft: SoftPrefix | None = None

    @property
    def cost(self) -> Cost:
        text = " ".join([*(text for _, text in self.turns), self.soft.text if self.soft else ""])
        likely = estimate_tokens(text, characters_a_token=4)
        most = estimate_tokens(text, characters_a_token=2.5) + TEMPLATE_TOKENS + self.max_tokens
        return Cost(likely, likely + min(self.max_tokens, LIKELY_ANSWER_TOKENS), most)


@dataclass(frozen=True, slots=True)
class Response:
    """Either a ``failure``'s code, or an answer without its reasoning. A blocked answer may have no text."""

    text: str = ""
    finish: Finish = "stop"
    version: str | None = None
    """Of the model that answered."""
    failure: str | None = None


class Backend(Protocol):
    """An API's model, or local weights."""

    name: str
    place: str
    """The upstream's URL, or ``local``."""

    async def generate(self, prompt: Prompt, seed: int, meter: TokenMeter) -> Response:
        """Adds its tokens to ``meter.spent``. Raises ``UpstreamUnusable`` if no call can succeed."""

    def release(self) -> None:
        """Frees its memory for the next model. It can still be called."""
