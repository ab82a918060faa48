"""The wire formats of chat APIs, a module for each. Start at ``base.Dialect``, then read ``ollama``.

To add a dialect, write a subclass of ``Dialect`` in a new module and list it in ``_ALL``. Outside this
package, only the ``judge`` detector's setting ``api`` lists the names. Use the standard library only, since
the request path loads it.
"""

from collections.abc import Mapping
from urllib.parse import urlsplit

from gateway.dialects.anthropic import AnthropicMessages
from gateway.dialects.base import Dialect
from gateway.dialects.bedrock_converse import BedrockConverse
from gateway.dialects.gemini import Gemini
from gateway.dialects.hosted_claude import BedrockClaude, VertexClaude
from gateway.dialects.ollama import OllamaChat
from gateway.dialects.openai_chat import OpenAIChat
from gateway.dialects.openai_responses import OpenAIResponses
from gateway.dialects.protocol import Json

DEFAULT_DIALECT: Dialect = OpenAIChat()
_ALL = (
    DEFAULT_DIALECT,
    AnthropicMessages(),
    OpenAIResponses(),
    Gemini(),
    OllamaChat(),
    BedrockConverse(),
    BedrockClaude(),
    VertexClaude(),
)
DIALECTS: Mapping[str, Dialect] = {dialect.name: dialect for dialect in _ALL}
TURN_FIELDS = tuple(dict.fromkeys(dialect.turn_field for dialect in _ALL))
KEY_HEADERS = tuple(dict.fromkeys(name for dialect in _ALL for name in dialect.key_headers))
KEPT_HEADERS = tuple(dict.fromkeys(name for dialect in _ALL for name in dialect.kept_headers))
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


def likely_api(url: str, model: str = "") -> str:
    """The name of the dialect that an upstream's URL suggests, by its path or else its host and the model."""
    parts = urlsplit(url)
    assumed = next((one for one in reversed(_ALL) if one.is_assumed_at(parts, model)), DEFAULT_DIALECT)
    return (recognise_url(url) or assumed).name


def dialect_for(url: str, model: str, found: Dialect | None) -> Dialect:
    """The dialect in which a logged request goes to an upstream. ``found`` is the one that it was logged in.

    Claude takes the same body at Anthropic, on Bedrock and on Vertex AI, so the upstream chooses among those.
    """
    if found is None:
        likely = DIALECTS[likely_api(url, model)]
        # Only the clouds' roots serve nothing in the default dialect.
        return recognise_url(url) or (likely if likely.model_in_path else DEFAULT_DIALECT)
    if not isinstance(found, AnthropicMessages):
        return found
    likely = DIALECTS[likely_api(url, "claude")]
    if isinstance(likely, BedrockConverse) and not recognise_url(url):
        return DIALECTS[BedrockClaude.name]
    return likely if isinstance(likely, AnthropicMessages) else found


def fixes_model(url: str) -> bool:
    """Whether the URL itself names the model, so that a request's choice counts for nothing."""
    return "/deployments/" in urlsplit(url).path or (recognise_url(url) or DEFAULT_DIALECT).model_in_path
