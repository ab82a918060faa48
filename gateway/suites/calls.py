"""A suite's prompts and responses, and the backends that turn one into the other."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from gateway.client.costs import Cost, TokenMeter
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
    """One call that a suite makes, with its decoding settings."""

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
        return Cost.of_text(text, self.max_tokens)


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
        """Answers a prompt, and adds its tokens to ``meter.spent``. Raises ``UpstreamUnusable``."""

    def release(self) -> None:
        """Frees its memory for the next model. It can still be called."""
