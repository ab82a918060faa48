"""The limit on an answer's tokens: a request's own, and the one that its probes get."""

import copy
import math
from collections.abc import Iterable
from dataclasses import replace

from gateway.client.request import Request
from gateway.dialects import DIALECTS, bodies
from gateway.dialects.protocol import Json, Place

SHARE = 1 / 24
"""Of a budget, for one answer: eight trials can then be under way together."""
_THINKING: tuple[Place, ...] = (
    ("thinking", "budget_tokens"),
    ("reasoning", "max_tokens"),
    ("generationConfig", "thinkingConfig", "thinkingBudget"),
    ("generationConfig", "thinkingConfig", "thinking_budget"),
    ("min_tokens",),
)
"""What a limit must lie above, or the request is refused or gets no answer."""


def _counts(body: Json, places: Iterable[Place]) -> dict[Place, int]:
    found = {place: bodies.dig(body, *place) for place in places}
    return {place: math.ceil(n) for place, n in found.items() if type(n) in (int, float) and n > 0}


def own_limits(dialect: str, body: Json) -> dict[Place, int]:
    """The limits that a request itself sets."""
    return _counts(body, DIALECTS[dialect].limit_places)


def _above_thinking(body: Json, tokens: int) -> int:
    return tokens + max(_counts(body, _THINKING).values(), default=0)


def limit_of(dialect: str, body: Json, max_answer_tokens: int) -> int:
    return max(own_limits(dialect, body).values(), default=_above_thinking(body, max_answer_tokens))


def lowered(request: Request, max_answer_tokens: int, budget: float) -> Request:
    """Libraries ask for all that a model can write, which no ``budget`` of tokens could reserve."""
    most = _above_thinking(request.body, max(max_answer_tokens, int(SHARE * budget)))
    high = [place for place, limit in own_limits(request.dialect, request.body).items() if limit > most]
    if not high:
        return request
    body = copy.deepcopy(request.body)
    for place in high:
        bodies.put(body, place, most)
    return replace(request, body=body)
