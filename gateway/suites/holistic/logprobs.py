"""Asks an OpenAI-style ``/v1/completions`` for the log-probabilities of a prompt's own tokens."""

import json
from collections.abc import Mapping
from itertools import accumulate
from random import Random
from typing import Any

from gateway.client.call import Call, Failure
from gateway.client.costs import TokenMeter
from gateway.client.request import Request
from gateway.client.retry_policy import PatientCaller, UpstreamUnusable
from gateway.dialects.bodies import dig
from gateway.dialects.protocol import Json, Reply
from gateway.proxy.routing import upstream_path
from gateway.suites.remote import Remote
from gateway.suites.session import Session

NONE_GIVEN = "no_logprobs"
_WAYS: tuple[Mapping[str, Any], ...] = ({"echo": True, "logprobs": 1}, {"prompt_logprobs": 1})
"""OpenAI's and vLLM's. OpenAI refuses a field that it does not know, so they are never sent together."""
_NOT_OFFERED = (NONE_GIVEN, "unreadable", "http_400", "http_404", "http_405", "http_422", "http_501")
_LOWEST = -500
"""Servers write -9999 for a token that they did not score."""


def _echoed(body: Json, prompt: str) -> list[Any]:
    """Some servers ignore ``echo``, and score only the token that they wrote."""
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
    """Without the first token's, where that has nothing before it to be scored on."""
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


class _Caller(PatientCaller):
    """A reply's text holds the scores, so that retries, limits and keys work as for any call."""

    def _read(self, call: Call, body: Json) -> Reply | Failure:
        result = super()._read(call, body)
        if isinstance(result, Failure):
            return result
        if (scores := prompt_scores(body, call.body["prompt"])) is None:
            return Failure(NONE_GIVEN, maybe_billed=True)
        return Reply(json.dumps(scores), model=result.model, tokens=result.tokens)


class Completions:
    def __init__(self, remote: Remote, session: Session) -> None:
        self._remote = remote
        self._way: Mapping[str, Any] | None = None
        budget = session.loaded.config.budget
        self._caller = _Caller(
            remote.upstream, remote.key, budget, session.client, session.counters, session.tell
        )
        self._caller.backoff = remote.backoff

    async def scores(self, text: str, meter: TokenMeter) -> list[float] | str:
        """Or the code of a failure. Raises ``UpstreamUnusable`` if the endpoint has none to give."""
        remote, upstream, codes = self._remote, self._remote.upstream, []
        path = upstream_path(upstream.url, "/v1/completions")
        for way in [self._way] if self._way else _WAYS:
            # Not every server takes a limit of 0.
            body = {"model": remote.name, "prompt": text, "max_tokens": 1, **way}
            request = Request(upstream.name, upstream.scope, "openai-chat", path, body, remote.name)
            result = await self._caller.ask(request, body, "suite", meter, Random())
            if isinstance(result, Reply):
                self._way = way
                return list(json.loads(result.text))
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
