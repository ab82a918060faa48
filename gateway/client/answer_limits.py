"""Lowers a request's limit on its answer's tokens."""

import copy
from dataclasses import replace

from gateway.client.request import Request
from gateway.dialects import DIALECTS, bodies

ANSWER_SHARE = 1 / 24
"""Of a budget, for one answer: eight trials can then be under way together."""


def lowered(request: Request, max_answer_tokens: int, budget: float) -> Request:
    """The request with limits that a ``budget`` of tokens can reserve: libraries ask for the maximum."""
    dialect = DIALECTS[request.dialect]
    most = dialect.above_thinking(request.body, max(max_answer_tokens, int(ANSWER_SHARE * budget)))
    high = [place for place, limit in dialect.own_limits(request.body).items() if limit > most]
    if not high:
        return request
    body = copy.deepcopy(request.body)
    for place in high:
        bodies.put(body, place, most)
    return replace(request, body=body)
