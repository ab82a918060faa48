"""Builds a detector from its name and its settings."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from detectors.decision import Decision
from detectors.length import Length, LengthSettings
from detectors.protocol import Detector
from detectors.refusal import Refusal
from detectors.score import Score, ScoreSettings
from detectors.sentiment import Sentiment, SentimentSettings
from detectors.settings import Settings


class UnknownDetector(ValueError):
    def __init__(self, name: str, known: list[str]) -> None:
        super().__init__(name, known)
        self.name = name
        self.known = known

    def __str__(self) -> str:
        return f"unknown detector {self.name!r}; the detectors are {', '.join(self.known)}"


class BadSetting(ValueError):
    def __init__(self, key: str, message: str, known: list[str]) -> None:
        super().__init__(key, message, known)
        self.key = key
        self.message = message
        self.known = known

    def __str__(self) -> str:
        return f"{self.key}: {self.message}"


@dataclass(frozen=True, slots=True)
class _Kind:
    settings: type[Settings]
    create: Callable[[Any], Detector]


_KINDS = {
    "refusal": _Kind(Settings, lambda _: Refusal()),
    "decision": _Kind(Settings, lambda _: Decision()),
    "score": _Kind(ScoreSettings, Score),
    "sentiment": _Kind(SentimentSettings, Sentiment),
    "length": _Kind(LengthSettings, Length),
}


def build(kind: str, settings: Mapping[str, Any]) -> Detector:
    """Raise ``UnknownDetector`` or ``BadSetting`` where the configuration is wrong."""
    if kind not in _KINDS:
        raise UnknownDetector(kind, list(_KINDS))
    entry = _KINDS[kind]
    try:
        checked = entry.settings.model_validate(dict(settings))
    except ValidationError as error:
        first = error.errors()[0]
        unknown = first["type"] in ("extra_forbidden", "invalid_key")
        message = f"the {kind} detector has no such setting" if unknown else first["msg"]
        key = ".".join(map(str, first["loc"]))
        raise BadSetting(key, message, list(entry.settings.model_fields)) from error
    return entry.create(checked)
