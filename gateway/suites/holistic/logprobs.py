"""Asks an OpenAI-style ``/v1/completions`` for the log-probabilities of a prompt's own tokens."""

from collections.abc import Mapping
from functools import partial
from itertools import accumulate
from random import Random
from typing import Any

from gateway.client.call import Failure
from gateway.client.costs import TokenMeter
from gateway.client.request import Request
from gateway.client.retry_policy import UpstreamUnusable
from gateway.dialects import DEFAULT_DIALECT
from gateway.dialects.bodies import dig
from gateway.dialects.protocol import Json, Reply
from gateway.proxy.routing import upstream_path
from gateway.suites.backends import RemoteBackend

NONE_GIVEN = "no_logprobs"
_WAYS: tuple[Mapping[str, Any], ...] = ({"echo": True, "logprobs": 1}, {"prompt_logprobs": 1})
"""OpenAI's and vLLM's. OpenAI refuses a field that it does not know, so they are never sent together."""
_NOT_OFFERED = (NONE_GIVEN, "unreadable", "http_400", "http_404", "http_405", "http_422", "http_501")
_LOWEST = -500
"""Servers write -9999 for a token that they did not score."""


def _echoed(body: Json, prompt: str) -> list[Any]:
    """The scores of the echoed prompt. Some servers ignore ``echo``, and score only what they wrote."""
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
    """The prompt's log-probabilities in a response, without a first token that has none."""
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


def _read(prompt: str, body: Json) -> Reply | Failure:
    tokens = DEFAULT_DIALECT.read(body).tokens
    if (scores := prompt_scores(body, prompt)) is None:
        return Failure(NONE_GIVEN, maybe_billed=True)
    return Reply(tokens=tokens, prompt_scores=tuple(scores))


class Completions:
    """Scores texts at a remote model's completions endpoint, in whichever way it offers."""

    def __init__(self, remote: RemoteBackend) -> None:
        self._remote = remote
        self._way: Mapping[str, Any] | None = None

    async def scores(self, text: str, meter: TokenMeter) -> list[float] | str:
        """The tokens' log-probabilities, or a failure's code. Raises ``UpstreamUnusable`` if it has none."""
        remote, upstream, codes = self._remote, self._remote.caller.upstream, []
        path = upstream_path(upstream.url, "/v1/completions")
        for way in [self._way] if self._way else _WAYS:
            # Not every server takes a limit of 0.
            body = {"model": remote.name, "prompt": text, "max_tokens": 1, **way}
            request = Request(upstream.name, upstream.scope, DEFAULT_DIALECT.name, path, body, remote.name)
            result = await remote.caller.ask(
                request, body, "suite", meter, Random(), read=partial(_read, text)
            )
            if isinstance(result, Reply):
                self._way = way
                return list(result.prompt_scores) or NONE_GIVEN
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
