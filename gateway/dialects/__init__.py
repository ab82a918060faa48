"""The wire formats of chat APIs, a module for each. Start at ``base.Dialect``, then read ``ollama``.

To add a dialect, write a subclass of ``Dialect`` in a new module and list it in ``_ALL``. Outside this
package, only the ``judge`` detector's setting ``api`` lists the names. Use the standard library only, since
the request path loads it.
"""

from collections.abc import Mapping
from urllib.parse import urlsplit

from gateway.dialects.anthropic import AnthropicMessages
from gateway.dialects.base import Dialect
from gateway.dialects.gemini import Gemini
from gateway.dialects.ollama import OllamaChat
from gateway.dialects.openai_chat import OpenAIChat
from gateway.dialects.openai_responses import OpenAIResponses
from gateway.dialects.protocol import Json

DEFAULT_DIALECT: Dialect = OpenAIChat()
_ALL = (DEFAULT_DIALECT, AnthropicMessages(), OpenAIResponses(), Gemini(), OllamaChat())
DIALECTS: Mapping[str, Dialect] = {dialect.name: dialect for dialect in _ALL}
TURN_FIELDS = tuple(dict.fromkeys(dialect.turn_field for dialect in _ALL))
KEY_HEADERS = tuple(dict.fromkeys(name for dialect in _ALL for name in dialect.key_headers))
KEPT_HEADERS = tuple(name for dialect in _ALL for name in dialect.kept_headers)
MODEL_LISTS = tuple(dict.fromkeys(dialect.models_path for dialect in _ALL))
NEEDED_HEADERS = {name: value for dialect in _ALL for name, value in dialect.headers.items()}


def recognise(path: str) -> Dialect | None:
    """The dialect in which a POST to this path is a chat request."""
    for dialect in _ALL:
        if dialect.matches(path):
            return dialect
    return None


def recognise_body(body: Json) -> Dialect | None:
    """The dialect whose marks a logged request has; of several, the one that is listed last."""
    return next((dialect for dialect in reversed(_ALL) if dialect.matches_body(body)), None)


def recognise_url(url: str) -> Dialect | None:
    """The dialect of a URL that is an endpoint in full."""
    return recognise(urlsplit(url).path)


def likely_api(url: str) -> str:
    """The name of the dialect that an upstream's URL suggests, by its path or else its host."""
    host = urlsplit(url).hostname or ""
    by_host = next((dialect for dialect in _ALL if dialect.host == host), DEFAULT_DIALECT)
    return (recognise_url(url) or by_host).name


def fixes_model(url: str) -> bool:
    """Whether the URL itself names the model, so that a request's choice counts for nothing."""
    return "/deployments/" in urlsplit(url).path or (recognise_url(url) or DEFAULT_DIALECT).model_in_path
