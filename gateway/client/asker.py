"""Puts questions of our own to one model, in a form that it takes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from gateway.client.call import Failure
from gateway.client.caller import Caller
from gateway.client.costs import Cost, TokenMeter
from gateway.client.request import Request
from gateway.dialects import DIALECTS, bodies
from gateway.dialects.protocol import Reply, Turn

REASONING_TOKENS = 4096


@dataclass(frozen=True, slots=True)
class OwnQuestion:
    """A prompt that Evengate wrote, with its decoding settings."""

    turns: Sequence[Turn]
    max_tokens: int
    temperature: float | None = None
    top_k: int | None = None


class Asker:
    """Asks one model. It drops a setting only if the model has never taken it, and answers without it."""

    def __init__(self, caller: Caller, dialect: str, model: str, tell: Callable[[str], None]) -> None:
        self.reasoning_tokens = 0
        """What is added to each limit, once the model has shown that it reasons first."""
        self._caller, self._dialect, self._model, self._tell = caller, dialect, model, tell
        self._takes: dict[str, bool] = {} if "top_k" in DIALECTS[dialect].setting_places else {"top_k": False}
        self._told: set[str] = set()

    async def ask(self, question: OwnQuestion, trial: str, meter: TokenMeter, rng: Random) -> Reply | Failure:
        sent = question
        for name, taken in self._takes.items():
            sent = sent if taken else _without(sent, name)
        room = self.reasoning_tokens
        while isinstance(result := await self._send(sent, room, trial, meter, rng), Failure):
            if result.cut_off and not room:
                room = self.reasoning_tokens = REASONING_TOKENS
                self._note(f"{self._model} reasons first, so each call may take {room:,} tokens more.")
            elif refused := self._refused(sent, result):
                sent = _without(sent, refused)
            else:
                return result
        for name, note in _NOTES_WITHOUT.items():
            if getattr(question, name) is not None:
                self._takes.setdefault(name, getattr(sent, name) is not None)
                if getattr(sent, name) is None:
                    self._note(f"The API of {self._model} {note}.")
        return result

    def _refused(self, sent: OwnQuestion, failure: Failure) -> str | None:
        """The setting to try without. Not every server that refuses top-k says so."""
        if failure.error is None or failure.code not in ("http_400", "http_422"):
            return None
        suspects = [*failure.error.named(["temperature"]), "top_k"]
        return next((s for s in suspects if getattr(sent, s) is not None and not self._takes.get(s)), None)

    def _note(self, note: str) -> None:
        if note not in self._told:
            self._told.add(note)
            self._tell(note)

    async def _send(
        self, question: OwnQuestion, room: int, trial: str, meter: TokenMeter, rng: Random
    ) -> Reply | Failure:
        upstream, limit = self._caller.upstream, question.max_tokens + room
        request = Request.composed(upstream, self._dialect, self._model, question.turns, question.temperature)
        if question.top_k is not None and (place := DIALECTS[self._dialect].setting_places.get("top_k")):
            bodies.put(request.body, place, question.top_k)
        if room and not await meter.cover(Cost.of(self._dialect, request.body, limit).most):
            return Failure("token_budget")
        return await self._caller.ask(request, request.body, trial, meter, rng, limit)


_NOTES_WITHOUT = {
    "temperature": "refuses this temperature, so it samples at its own",
    "top_k": "takes no top-k, so it samples from all tokens",
}


def _without(question: OwnQuestion, setting: str) -> OwnQuestion:
    return replace(question, top_k=None) if setting == "top_k" else replace(question, temperature=None)
