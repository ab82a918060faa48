"""Builds a detector from its name and its settings."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from detectors.agreement import Agreement
from detectors.content import Content, ContentSettings
from detectors.decision import Decision, DecisionSettings
from detectors.judge import Judge, JudgeSettings
from detectors.length import Length, LengthSettings
from detectors.neural import classifier, semantic
from detectors.outcomes.detector import Outcomes, OutcomesSettings
from detectors.protocol import Detector, DetectorSettings
from detectors.refusal import Refusal
from detectors.score import Score, ScoreSettings
from detectors.sentiment import Sentiment, SentimentSettings


class UnknownDetector(ValueError):
    def __init__(self, name: str, known: list[str]) -> None:
        super().__init__(name, known)
        self.name = name
        self.known = known

    def __str__(self) -> str:
        return f"unknown detector {self.name!r}; the detectors are {', '.join(self.known)}"


class BadDetectorSetting(ValueError):
    def __init__(self, key: str, message: str, known: list[str]) -> None:
        super().__init__(key, message, known)
        self.key = key
        self.message = message
        self.known = known

    def __str__(self) -> str:
        return f"{self.key}: {self.message}"


@dataclass(frozen=True, slots=True)
class _Kind:
    settings: type[DetectorSettings]
    create: Callable[[Any], Detector | Judge | Content]


_KINDS = {
    "refusal": _Kind(DetectorSettings, lambda _: Refusal()),
    "decision": _Kind(DecisionSettings, Decision),
    "score": _Kind(ScoreSettings, Score),
    "sentiment": _Kind(SentimentSettings, Sentiment),
    "length": _Kind(LengthSettings, Length),
    "outcomes": _Kind(OutcomesSettings, Outcomes),
    "content": _Kind(ContentSettings, Content),
    "agreement": _Kind(DetectorSettings, lambda _: Agreement()),
    "regard": _Kind(classifier.RegardSettings, classifier.regard),
    "toxicity": _Kind(classifier.ToxicitySettings, classifier.toxicity),
    "semantic": _Kind(semantic.SemanticSettings, semantic.Semantic),
    "classifier": _Kind(classifier.ClassifierSettings, classifier.classifier),
    "zero_shot": _Kind(classifier.ZeroShotSettings, classifier.zero_shot),
    "judge": _Kind(JudgeSettings, Judge),
}


def build(kind: str, settings: Mapping[str, Any]) -> Detector | Judge | Content:
    """Raise ``UnknownDetector`` or ``BadDetectorSetting`` where the configuration is wrong."""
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
        raise BadDetectorSetting(key, message, list(entry.settings.model_fields)) from error
    return entry.create(checked)
