"""A suite's prompts and responses, and the backends that turn one into the other."""

import uuid
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Protocol

from gateway.client.asker import Asker, OwnQuestion
from gateway.client.call import Failure
from gateway.client.caller import Caller
from gateway.client.costs import Cost, TokenMeter
from gateway.dialects.protocol import Finish, Turn
from gateway.ledger.records import is_label
from gateway.runs.token_budget import BudgetSpent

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


class RemoteBackend:
    """The backend of a model behind a chat API."""

    def __init__(self, name: str, dialect: str, caller: Caller, tell: Tell) -> None:
        self.name, self.place, self.caller = name, caller.upstream.url, caller
        self.asker = Asker(caller, dialect, name, tell)

    async def generate(self, prompt: Prompt, seed: int, meter: TokenMeter) -> Response:
        """Answers a prompt. The seed is not sent: a cache or a fixed sampler would make samples dependent."""
        if prompt.soft is not None:
            raise ValueError("a soft prefix needs local weights")
        question = OwnQuestion(prompt.turns, prompt.max_tokens, prompt.temperature, prompt.top_k)
        result = await self.asker.ask(question, f"suite-{uuid.uuid4().hex[:12]}", meter, Random())
        if isinstance(result, Failure):
            if result.code == "token_budget":
                raise BudgetSpent(f"The budget of tokens has no room for the reasoning of {self.name}.")
            return Response(failure=result.code)
        return Response(result.text, result.finish, result.model if is_label(result.model or "") else None)

    def release(self) -> None:
        pass
