"""Where Vertex AI serves a publisher's model, for Gemini and Claude alike."""

import re
from urllib.parse import SplitResult, quote

_HOST = re.compile(r"(?:^|[-.])aiplatform\.(?:[a-z]+\.rep\.)?googleapis\.com$")
_VERSION = re.compile(r"(?:/v1(?:beta1)?)?")
_LOCATION = re.compile(r"(?P<location>/projects/[^/]+/locations/[^/]+)(?:/publishers/[^/]+)?$")
_RESOURCE = re.compile(r"(?P<location>projects/[^/]+/locations/[^/]+)/publishers/[^/]+/models/[^/]+")


def is_vertex(url: SplitResult) -> bool:
    """Whether a URL is Vertex AI's root, or a project's location. Its OpenAI API is under another path."""
    is_root = _HOST.search(url.hostname or "") and _VERSION.fullmatch(url.path)
    return bool(is_root or _LOCATION.search(url.path))


def model_path(url: SplitResult, publisher: str, model: str) -> str:
    """A model's path. The project and location come from the URL, or else from the model's full name."""
    resource, in_url = _RESOURCE.fullmatch(model), _LOCATION.search(url.path)
    if in_url:
        base = url.path[: in_url.end("location")]
    else:
        base = url.path if url.path.endswith(("/v1", "/v1beta1")) else f"{url.path}/v1"
        base += f"/{quote(resource['location'])}" if resource else ""
    return f"{base}/publishers/{publisher}/models/{quote(model.rpartition('/')[2], safe='@')}"


def names_project(model: str) -> bool:
    return _RESOURCE.fullmatch(model) is not None
