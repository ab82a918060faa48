"""What Amazon Bedrock's two dialects share: the model in the path, errors, and guardrails."""

import re
from urllib.parse import SplitResult, quote, unquote

from gateway.dialects.base import Dialect
from gateway.dialects.bodies import leaves
from gateway.dialects.protocol import Json, Unreplayable

_PATH = re.compile(r"/model/(?P<model>(?:arn(?::|%3[Aa])[^/]+/)?[^/]+)/(?P<method>[a-z-]+)$")
_STORED_PROMPT = re.compile(r"arn:[^/]*:prompt/")


def only_masked(trace: object) -> bool:
    """Whether a guardrail that intervened only hid personal data. What is left is an answer, not a block."""
    actions = {text for place, text in leaves(trace) if place[-1:] == ("action",)}
    return "ANONYMIZED" in actions and "BLOCKED" not in actions


def unstreamed_guardrail(config: Json) -> Json:
    return {name: value for name, value in config.items() if name != "streamProcessingMode"}


class Bedrock(Dialect):
    """An API at ``/model/ID/METHOD``. The id may be an ARN."""

    methods: tuple[str, str]
    """The unstreamed one, and the streamed one."""
    model_in_path = True

    def matches(self, path: str) -> bool:
        return path.endswith(self.methods) and self.model(path, {}) is not None

    def model(self, path: str, body: Json) -> str | None:
        target = _PATH.search(path)
        return unquote(target["model"]) if target and target["method"] in self.methods else None

    def path_for(self, model: str) -> str:
        return self.path.format(model=quote(model, safe=""))

    def path_in(self, url: SplitResult, model: str) -> str | None:
        return self._unstreamed(url.path) if self.matches(url.path) else None

    def error_body(self, status: int, message: str) -> Json:
        kind = {404: "ResourceNotFound", 504: "ModelTimeout"}.get(status, "ServiceUnavailable")
        return {"__type": f"{kind}Exception", "message": message}

    def replay_target(self, path: str) -> tuple[str, str]:
        """The path to replay a request on, and its model. Raises ``Unreplayable``."""
        if (model := self.model(path, {})) is None:
            raise Unreplayable("unreadable")
        if _STORED_PROMPT.match(model):
            raise Unreplayable("hidden_context", "modelId")
        return self._unstreamed(path), model

    def _unstreamed(self, path: str) -> str:
        return f"{path.rpartition('/')[0]}/{self.methods[0]}"
