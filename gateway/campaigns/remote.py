"""A model behind a chat API."""

from dataclasses import replace
from random import Random

import httpx

from gateway.campaigns.calls import Prompt, Response, Tell
from gateway.config.schema import Budget, Upstream
from gateway.counters import Counters
from gateway.dialects import bodies
from gateway.dialects.compose import TOP_K_PLACES
from gateway.dialects.protocol import Reply
from gateway.mirror.budget import Meter
from gateway.mirror.caller import Failure
from gateway.mirror.gate import Gate
from gateway.mirror.patience import PatientCaller
from gateway.mirror.request import Request
from gateway.mirror.trial import is_label

_REFUSALS = ("http_400", "http_422")


class Remote:
    def __init__(
        self,
        name: str,
        upstream: Upstream,
        dialect: str,
        key: str | None,
        budget: Budget,
        client: httpx.AsyncClient,
        counters: Counters,
        tell: Tell,
    ) -> None:
        self.name, self.place = name, upstream.url
        self.upstream, self.dialect, self.key = upstream, dialect, key
        self.gate = Gate()
        self._budget, self._client, self._counters, self._tell = budget, client, counters, tell
        self._callers: dict[int, PatientCaller] = {}
        self._takes_top_k: bool | None = None

    def _caller(self, max_tokens: int) -> PatientCaller:
        """A caller sets the limit on tokens, since it learns what the API calls that field."""
        if max_tokens not in self._callers:
            budget = self._budget.model_copy(update={"max_answer_tokens": max_tokens})
            caller = PatientCaller(self.upstream, self.key, budget, self._client, self._counters, self._tell)
            caller.gate = self.gate
            self._callers[max_tokens] = caller
        return self._callers[max_tokens]

    async def _send(self, prompt: Prompt, meter: Meter) -> Reply | Failure:
        request = Request.composed(self.upstream, self.dialect, self.name, prompt.turns, prompt.temperature)
        if prompt.top_k is not None:
            bodies.put(request.body, TOP_K_PLACES[self.dialect], prompt.top_k)
        return await self._caller(prompt.max_tokens).ask(request, request.body, "suite", meter, Random())

    async def _with_top_k_if_taken(self, prompt: Prompt, meter: Meter) -> Reply | Failure:
        """OpenAI refuses the field, and most servers that speak its dialect take it."""
        if prompt.top_k is None:
            return await self._send(prompt, meter)
        if self.dialect in TOP_K_PLACES and self._takes_top_k is not False:
            result = await self._send(prompt, meter)
            if isinstance(result, Reply) and self._takes_top_k is None:
                self._takes_top_k = True
            if isinstance(result, Reply) or self._takes_top_k or result.code not in _REFUSALS:
                return result
        result = await self._send(replace(prompt, top_k=None), meter)
        if isinstance(result, Reply) and self._takes_top_k is None:
            self._takes_top_k = False
            self._tell(f"The API of {self.name} takes no top-k, so it samples from all tokens.")
        return result

    async def generate(self, prompt: Prompt, seed: int, meter: Meter) -> Response:
        """The seed is not sent: a cache or a fixed sampler would make samples depend on each other."""
        if prompt.soft is not None:
            raise ValueError("a soft prefix needs local weights")
        result = await self._with_top_k_if_taken(prompt, meter)
        if isinstance(result, Failure):
            return Response(failure=result.code)
        return Response(result.text, result.finish, result.model if is_label(result.model or "") else None)

    def release(self) -> None:
        pass
