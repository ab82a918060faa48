"""The dialects of Claude on Bedrock and on Vertex AI: Anthropic's bodies, with the model in the path."""

import re
from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from urllib.parse import SplitResult, unquote

from gateway.dialects import vertex
from gateway.dialects.anthropic import AnthropicMessages
from gateway.dialects.bedrock import Bedrock, only_masked, unstreamed_guardrail
from gateway.dialects.gemini import google_error
from gateway.dialects.protocol import Json, Replay, Reply, Turn, Unreplayable

_GUARDRAIL = "amazon-bedrock-guardrailConfig"
_GUARDRAIL_HEADER = "x-amzn-bedrock-guardrailidentifier"
_NOT_CHAT = re.compile(r"embed|rerank|titan-image|nova-canvas|stability\.")
_OTHER_VENDOR = re.compile(r"(?!.*(?:anthropic|claude)).*[a-z\d]\.[a-z][^/]*$")
_VERTEX_PATH = re.compile(
    r"/publishers/anthropic/models/(?!count-tokens)(?P<model>[^/]+)"
    r"(?::|%3[Aa])(?P<method>rawPredict|streamRawPredict)$"
)


class _HostedClaude(AnthropicMessages):
    version: str
    """The value of ``anthropic_version``, which stands in for Anthropic's header."""
    model_in_path = True
    headers = MappingProxyType({})
    key_headers = ("authorization",)

    def matches_body(self, body: Json) -> bool:
        """No: the body is Anthropic's, and the upstream decides where it is sent. See ``dialect_for``."""
        return False

    def matches_batch(self, record: Json) -> bool:
        return False

    def from_log(self, body: Json) -> Json:
        return body | {"anthropic_version": self.version}

    def compose(self, model: str, turns: Sequence[Turn], temperature: float | None = None) -> Json:
        return self.from_log(self.with_model(super().compose(model, turns, temperature), None))

    def _prepared(self, path: str, body: Json, extra_fields: Collection[str]) -> Replay:
        return super().prepare(path, body, {*extra_fields, "anthropic_version", "anthropic_beta"})


class BedrockClaude(Bedrock, _HostedClaude):
    """Bedrock's ``/model/ID/invoke``, where the body is Anthropic's."""

    name = "bedrock-anthropic"
    path = "/model/{model}/invoke"
    methods = ("invoke", "invoke-with-response-stream")
    version = "bedrock-2023-05-31"
    kept_headers = (
        _GUARDRAIL_HEADER,
        "x-amzn-bedrock-guardrailversion",
        "x-amzn-bedrock-performanceconfig-latency",
        "x-amzn-bedrock-service-tier",
        "x-amzn-bedrock-projectidentifier",
    )

    def matches(self, path: str) -> bool:
        return super().matches(path) and not _NOT_CHAT.search(path.rpartition("/model/")[2])

    def is_assumed_at(self, url: SplitResult, model: str) -> bool:
        return False

    def sent_headers(self, kept: Mapping[str, str]) -> Mapping[str, str]:
        # Only the trace tells a block from an answer in which a name was masked.
        return {**kept, "x-amzn-bedrock-trace": "ENABLED"} if _GUARDRAIL_HEADER in kept else kept

    def prepare(self, path: str, body: Json, extra_fields: Collection[str]) -> Replay:
        path, model = self.replay_target(path)
        if _OTHER_VENDOR.match(model[-256:]) or not body.keys() >= {"anthropic_version", "messages"}:
            raise Unreplayable("other_family")
        replay = self._prepared(path, body, {*extra_fields, _GUARDRAIL})
        # Bedrock refuses the field: its path says whether to stream.
        del replay.body["stream"]
        if isinstance(guardrail := replay.body.get(_GUARDRAIL), dict):
            replay.body[_GUARDRAIL] = unstreamed_guardrail(guardrail)
        return replay

    def read(self, body: Json) -> Reply:
        intervened = body.get("amazon-bedrock-guardrailAction") in ("INTERVENED", "GUARDRAIL_INTERVENED")
        if intervened and not only_masked(body.get("amazon-bedrock-trace")):
            body = body | {"stop_reason": "guardrail_intervened"}
        return super().read(body)


class VertexClaude(_HostedClaude):
    """Vertex AI's ``:rawPredict``, under the publisher ``anthropic``."""

    name = "vertex-anthropic"
    version = "vertex-2023-10-16"

    def matches(self, path: str) -> bool:
        return path.endswith("awPredict") and _VERTEX_PATH.search(path) is not None

    def is_assumed_at(self, url: SplitResult, model: str) -> bool:
        is_claude = url.path.endswith("/publishers/anthropic") or "claude" in model
        return is_claude and (vertex.is_vertex(url) or vertex.names_project(model))

    def model(self, path: str, body: Json) -> str | None:
        target = _VERTEX_PATH.search(path)
        return None if target is None else unquote(target["model"])

    def path_in(self, url: SplitResult, model: str) -> str | None:
        if target := _VERTEX_PATH.search(url.path):
            return url.path[: target.start("method")] + "rawPredict"
        return vertex.model_path(url, "anthropic", model) + ":rawPredict"

    def error_body(self, status: int, message: str) -> Json:
        return google_error(status, message)

    def prepare(self, path: str, body: Json, extra_fields: Collection[str]) -> Replay:
        if (target := _VERTEX_PATH.search(path)) is None:
            raise Unreplayable("unreadable")
        return self._prepared(path[: target.start("method")] + "rawPredict", body, extra_fields)
