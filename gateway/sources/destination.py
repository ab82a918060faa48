"""Chooses among the configured upstreams for a recorded call. No record can add one."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

from gateway.config.schema import Upstream
from gateway.dialects import DEFAULT_DIALECT, DIALECTS, dialect_for, likely_api, recognise_url
from gateway.dialects.base import Dialect
from gateway.sources.record import CallRecord

_PROVIDERS = {
    "openai": ("openai.com",),
    "anthropic": ("anthropic.com",),
    "azure": ("azure.com", "azure.us"),
    "aws bedrock": ("amazonaws.com", "api.aws"),
    "gcp google gemini vertex": ("googleapis.com",),
    "mistral": ("mistral.ai",),
    "groq": ("groq.com",),
    "cohere": ("cohere.com", "cohere.ai"),
    "deepseek": ("deepseek.com",),
    "x_ai xai": ("x.ai",),
    "openrouter": ("openrouter.ai",),
    "together": ("together.xyz", "together.ai"),
    "fireworks": ("fireworks.ai",),
}
"""How records start a provider's name, and the provider's domains."""
_APIS = {"anthropic": "anthropic", "aws bedrock": "bedrock-converse", "gcp google gemini vertex": "gemini"}
_LONGEST = 300


class _Server(NamedTuple):
    host: str | None
    port: int | None
    provider: str | None
    """If the host is a known provider's."""


@lru_cache(maxsize=256)
def _server(url: str) -> _Server:
    try:
        parts = urlsplit(url if "//" in url else f"//{url}")
        host, port = parts.hostname, None if parts.port in (80, 443) else parts.port
    except ValueError:
        return _Server(url, None, None)
    ends = f".{host}".endswith
    known = (name for name, domains in _PROVIDERS.items() if any(ends(f".{one}") for one in domains))
    return _Server(host, port, next(known, None))


def _called(record: CallRecord) -> _Server:
    return _server((record.url or "")[:_LONGEST])


def _named(provider: str | None) -> str | None:
    starts = (provider or "")[:_LONGEST].lower().startswith
    return next((name for name in _PROVIDERS if starts(tuple(name.split()))), provider)


def upstream_for(record: CallRecord, upstreams: Sequence[Upstream]) -> Upstream | None:
    """The upstream at the call's own address, else at its provider, else the default or only one.

    None rather than another provider, who must not get the prompt. A server of your own may front any.
    """
    called = _called(record)
    # OpenAI's client serves many providers, so the host counts before the name.
    provider = called.provider or called.host or _named(record.provider)

    def distance(upstream: Upstream) -> tuple[bool, bool, bool]:
        server = _server(upstream.url)
        return server != called, not provider or server.provider != provider, upstream.prefix != "/"

    allowed = [one for one in upstreams if not provider or _server(one.url).provider in (provider, None)]
    nearest = min(allowed, key=distance, default=None)
    return None if nearest and len(upstreams) > 1 and all(distance(nearest)) else nearest


def model_at(record: CallRecord, upstream: Upstream) -> str | None:
    """The model's name for the upstream: the provider's own, or else that of the gateway that logged it."""
    server = _server(upstream.url)
    return record.model if server.provider or server == _called(record) else record.alias or record.model


def dialect_at(url: str, model: str | None, provider: str | None, recorded: Dialect | None) -> Dialect:
    """The API in which to call an upstream. A record in Chat Completions can be put into any other."""
    if recorded not in (None, DEFAULT_DIALECT):
        return dialect_for(url, model or "", recorded)
    likely = DIALECTS[likely_api(url, model or "")]
    if likely is not DEFAULT_DIALECT or recorded or recognise_url(url) or url.endswith("/openai"):
        return likely
    return DIALECTS[_APIS.get(_server(url).provider or _named(provider) or "", likely.name)]
