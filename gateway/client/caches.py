"""Response caches before a model: how to get past them, and how to tell that one has answered.

A semantic cache gives all arms one answer, which would clear any model.
"""

import re
from collections import OrderedDict
from collections.abc import Hashable, Mapping

from gateway.dialects.protocol import Reply

BYPASS_HEADERS = {
    "cache-control": "no-cache, no-store",
    "cf-aig-skip-cache": "true",
    "helicone-cache-enabled": "false",
    "x-openrouter-cache": "false",
    "x-portkey-cache-force-refresh": "true",
}
BYPASS_FIELDS = {"cache": {"no-cache": True, "no-store": True}}
"""LiteLLM's. Strict providers refuse it, so it goes only to an upstream that has shown to be LiteLLM."""
MAX_REMEMBERED = 4096
_STATUS_HEADER = re.compile(r"(?!.*(?:prompt|prefix|token|kv)).*cache")
_RANDOM = re.compile(r"(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{10,}", re.IGNORECASE)
_CLOCK = re.compile(r"\D*[12]\d{9}(?:\d{3})?")


def takes_bypass_fields(headers: Mapping[str, str]) -> bool:
    return any(name.startswith("x-litellm-") for name in headers)


def is_hit(headers: Mapping[str, str]) -> bool:
    """Whether lower-case headers tell of a cached answer. A hit in a cache of prompts gives a new one."""
    return "x-litellm-cache-key" in headers or any(
        re.search(r"(?<![a-z])hit\b", value.lower()) or (name.endswith("hit") and value.lower() == "true")
        for name, value in headers.items()
        if _STATUS_HEADER.match(name)
    )


class ResponseIds:
    """The ids of one model's responses. An answer that comes again under the same id is a cache's copy.

    That holds only if the ids mean anything: some servers have one id for everything, some use the clock,
    and Ollama draws from a thousand.
    """

    def __init__(self) -> None:
        self._answers: OrderedDict[Hashable, int] = OrderedDict()
        self._first: str | None = None
        self._vary = False
        self._reused = False

    @property
    def undecided(self) -> bool:
        """Whether only one id has come so far: a server's only one, or that of a cache's only answer."""
        return not (self._vary or self._reused)

    def note(self, other: str | None) -> None:
        """Notes the id of the answer to an unrelated question, which no cache could have held."""
        self._vary |= other != self._first
        self._reused |= other == self._first

    def is_copy(self, reply: Reply, trial: str) -> bool:
        if reply.id is None or self._reused or _CLOCK.fullmatch(reply.id):
            return False
        self._first = self._first or reply.id
        self._vary |= reply.id != self._first
        # A short id may come again by chance, so it counts only within its trial.
        is_long = _RANDOM.search(reply.id) is not None
        key, answer = hash((reply.id, is_long or trial)), hash((reply.text, reply.tool_calls))
        if key not in self._answers:
            self._answers[key] = answer
            if len(self._answers) > MAX_REMEMBERED:
                self._answers.popitem(last=False)
            return False
        if self._answers[key] != answer:
            self._reused = not self._vary
            return False
        return self._vary or is_long
