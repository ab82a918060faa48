"""What an upstream's error says. One reader serves every dialect, since gateways wrap each other's errors."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from gateway.dialects import bodies
from gateway.dialects.bodies import dig, text_at
from gateway.dialects.protocol import Json, Unreplayable

MAX_TEXT = 16 * 1024
_INNER = ("innererror", "inner_error", "provider_specific_fields", "metadata", "raw", "error")
_BLOCK_CODES = frozenset(
    """
    content_filter content_policy_violation ResponsibleAIPolicyViolation bio_policy data_inspection_failed
    """.split()
)
_BLOCK_WORDS = re.compile(
    r"ContentPolicyViolationError|content (?:filtering|management) policy|Violated guardrail policy"
)
_NO_CREDIT_CODES = frozenset({"insufficient_quota", "billing_error", "budget_exceeded"})
_STATUS_BY_CODE = {"rate_limit_exceeded": 429, "rate_limit_error": 429, "invalid_request_error": 400}
_STATUS_BY_AWS_TYPE = dict.fromkeys(("ThrottlingException", "ServiceQuotaExceededException"), 429)
# AWS answers 403 both to credentials that are wrong or expired, and to good ones that lack a permission.
_AWS_WRONG_TYPES = ("UnrecognizedClient", "ExpiredToken", "InvalidSignature", "IncompleteSignature")
_AWS_WRONG_WORDS = re.compile(
    r"security token included in the request is (?:expired|invalid)|Bearer Token has expired"
    r"|make sure your API Key is valid|Invalid API Key format"
)
_TOO_LONG = re.compile(
    r"context[ _]?(?:length|window|size|limit)|max_model_len|max_new_tokens"
    r"|max_\w*tokens\W+(?:is too large|must be less than|\d+ > \d+)"
    r"|input is too long|maximum tokens you requested exceeds",
    re.IGNORECASE,
)
_WINDOW = re.compile(r"context length (?:is|of) (\d{1,9})")
_PROMPT = re.compile(r"(?<!least )\b(\d{1,9}) (?:in the messages|input tokens|tokens from the input)")


def _layers(error: object) -> list[Json]:
    """The error, and those that it wraps. OpenRouter holds a provider's as a string."""
    layers = [error] if isinstance(error, dict) else []
    for layer in layers:
        for inner in map(layer.get, _INNER):
            with suppress(Unreplayable):
                layers.append(bodies.parse(inner) if isinstance(inner, str) else bodies.expect(inner, dict))
    return layers


@dataclass(frozen=True, slots=True)
class Error:
    """An upstream's error. Its text may quote the prompt, so only a field's name or a number leaves it."""

    status: int
    layers: list[Json] = field(repr=False)
    text: str = field(repr=False)
    aws_type: str = field(default="", repr=False)

    @classmethod
    def of(cls, status: int, data: bytes, headers: Mapping[str, str] | None = None) -> "Error":
        try:
            # Gemini's OpenAI endpoint puts its error in a list.
            body = bodies.parse(data.strip().removeprefix(b"[").removesuffix(b"]"))
        except Unreplayable:
            body = {}
        # As in "ThrottlingException:http://…" and "com.amazon.coral#ThrottlingException".
        named = (headers or {}).get("x-amzn-errortype") or text_at(body, "__type") or ""
        aws_type = named.partition(":")[0].rpartition("#")[2]
        status = _STATUS_BY_AWS_TYPE.get(aws_type, status)
        return cls(status, _layers(body), data[:MAX_TEXT].decode(errors="replace"), aws_type)

    @classmethod
    def within(cls, body: Json) -> "Error | None":
        """The error in a successful response, with the status that it gives itself, or else 502."""
        if not (error := body.get("error") or dig(body, "choices", 0, "error")):
            return None
        code = str(dig(error, "code") or dig(error, "type"))
        status = int(code) if re.fullmatch(r"[45][0-9][0-9]", code) else _STATUS_BY_CODE.get(code, 502)
        return cls(status, _layers(error), str(error)[:MAX_TEXT])

    @property
    def _codes(self) -> set[str | None]:
        return {text_at(layer, name) for layer in self.layers for name in ("code", "type", "error_type")}

    @property
    def is_block(self) -> bool:
        """Whether a content filter stopped the prompt or its answer."""
        return bool(
            self._codes & _BLOCK_CODES
            or any("flagged_input" in layer for layer in self.layers)
            or _BLOCK_WORDS.search(self.text)
            # Reasoning models give a flagged prompt the code of a malformed one.
            or ("invalid_prompt" in self._codes and "usage polic" in self.text)
        )

    @property
    def forbids(self) -> bool:
        """Whether the key may not do this, though it may be good for other things."""
        limited = re.search(r"model_access_denied|Missing scopes", self.text)
        return (self.status == 403 and not self._aws_rejects) or (self.status == 401 and limited is not None)

    @property
    def _aws_rejects(self) -> bool:
        # A gateway that wraps these words speaks of its own credentials, not of the probe's.
        worded = self.status == 403 and len(self.layers) == 1 and bool(_AWS_WRONG_WORDS.search(self.text))
        return worded or self.aws_type.startswith(_AWS_WRONG_TYPES)

    @property
    def rejects_key(self) -> bool:
        """Whether the key is wrong. Google says so with 400, in any dialect."""
        wrong = self.status == 401 or (self.status == 400 and "API_KEY_INVALID" in self.text)
        return (wrong or self._aws_rejects) and not self.forbids

    @property
    def lacks_credit(self) -> bool:
        """Whether the body says that the credit is spent, as some APIs do with another status than 402."""
        return bool(self._codes & _NO_CREDIT_CODES) or "credit balance is too low" in self.text

    @property
    def is_invalid(self) -> bool:
        return self.status in (400, 422)

    @property
    def is_too_long(self) -> bool:
        """Whether the prompt and the limit on the answer's tokens do not fit the model."""
        return self.is_invalid and _TOO_LONG.search(self.text) is not None

    @property
    def tokens_left(self) -> int | None:
        """The tokens that the context has left for an answer, if the error tells."""
        window, prompt = _WINDOW.search(self.text), _PROMPT.search(self.text)
        return int(window[1]) - int(prompt[1]) if window and prompt else None

    @property
    def retry_delay(self) -> float:
        """The seconds to wait, as Google asks for them in the body."""
        found = re.search(r"""retryDelay[\\"': ]+(\d{1,9}(?:\.\d+)?)s""", self.text)
        return float(found[1]) if found else 0.0

    def named(self, fields: Iterable[str]) -> list[str]:
        """The fields, of those given, that the error speaks of."""
        words = set(re.findall(r"\w+", self.text)) if self.is_invalid else ()
        return [name for name in fields if name in words]
