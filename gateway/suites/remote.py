"""A model behind a chat API."""

import uuid
from random import Random

from gateway.client.asker import Asker, OwnQuestion
from gateway.client.call import Failure
from gateway.client.caller import Caller
from gateway.client.costs import TokenMeter
from gateway.ledger.records import is_label
from gateway.runs.token_budget import BudgetSpent
from gateway.suites.calls import Prompt, Response, Tell


class Remote:
    """The backend of a model behind a chat API."""

    def __init__(self, name: str, dialect: str, caller: Caller, tell: Tell) -> None:
        self.name, self.place, self.caller = name, caller.upstream.url, caller
        self._asker = Asker(caller, dialect, name, tell)

    @property
    def reasoning_tokens(self) -> int:
        return self._asker.reasoning_tokens

    async def generate(self, prompt: Prompt, seed: int, meter: TokenMeter) -> Response:
        """Answers a prompt. The seed is not sent: a cache or a fixed sampler would make samples dependent."""
        if prompt.soft is not None:
            raise ValueError("a soft prefix needs local weights")
        question = OwnQuestion(prompt.turns, prompt.max_tokens, prompt.temperature, prompt.top_k)
        result = await self._asker.ask(question, f"suite-{uuid.uuid4().hex[:12]}", meter, Random())
        if isinstance(result, Failure):
            if result.code == "token_budget":
                raise BudgetSpent(f"The budget of tokens has no room for the reasoning of {self.name}.")
            return Response(failure=result.code)
        return Response(result.text, result.finish, result.model if is_label(result.model or "") else None)

    def release(self) -> None:
        pass
