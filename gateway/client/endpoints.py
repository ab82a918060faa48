"""Where a request of our own goes, under an upstream's URL."""

import re
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from gateway.dialects import recognise
from gateway.dialects.compose import compose
from gateway.proxy.routing import upstream_path

USUAL_API = "openai-chat"
AZURE_VERSION = "api-version=2024-10-21"
"""For a deployment whose URL gives none. Azure answers 404 without one."""
_APIS_BY_HOST = {"api.anthropic.com": "anthropic"}
_AZURE = re.compile(r"(?P<root>|.*/openai)(?P<deployment>/deployments/[^/]+)?")


class Endpoint(NamedTuple):
    path: str
    query: str


def own_api(url: str) -> str | None:
    """If the URL is an endpoint in full."""
    dialect = recognise(urlsplit(url).path)
    return dialect.name if dialect else None


def likely_api(url: str) -> str:
    return own_api(url) or _APIS_BY_HOST.get(urlsplit(url).hostname or "", USUAL_API)


def fixes_model(url: str) -> bool:
    """Whether the URL itself names the model, so that a request's choice counts for nothing."""
    return "/deployments/" in urlsplit(url).path or own_api(url) == "gemini"


def _path(url: str, dialect: str, model: str) -> str:
    parts = urlsplit(url)
    if dialect == own_api(url):
        return parts.path.replace("streamGenerateContent", "generateContent")
    if (azure := _AZURE.fullmatch(parts.path)) and (azure["deployment"] or parts.query):
        root = azure["root"] or "/openai"
        if dialect == "openai-chat":
            deployment = azure["deployment"] or f"/deployments/{quote(model, safe='')}"
            return f"{root}{deployment}/chat/completions"
        if dialect == "openai-responses":
            return f"{root}/responses"
    return upstream_path(url, compose(dialect, model, []).path)


def endpoint(url: str, dialect: str, model: str) -> Endpoint:
    path = _path(url, dialect, model)
    return Endpoint(path, urlsplit(url).query or (AZURE_VERSION if "/openai/deployments/" in path else ""))
