"""Builds a detector from its name and its settings."""

from collections.abc import Callable, Mapping
from typing import Any

from pydantic import ValidationError

from detectors.agreement import Agreement
from detectors.content import Content, ContentSettings
from detectors.decision import Decision, DecisionSettings
from detectors.judge import Judge, JudgeSettings
from detectors.languages import ENGLISH, AnswerLanguage
from detectors.length import Length, LengthSettings
from detectors.neural import classifier, semantic
from detectors.outcomes.detector import Outcomes, OutcomesSettings
from detectors.protocol import Detector, DetectorSettings
from detectors.refusal import Refusal
from detectors.score import Score, ScoreSettings
from detectors.sentiment import Sentiment, SentimentSettings


class UnknownDetector(ValueError):
    """No built-in detector has this name."""

    def __init__(self, name: str, known: list[str]) -> None:
        super().__init__(name, known)
        self.name = name
        self.known = known

    def __str__(self) -> str:
        return f"unknown detector {self.name!r}; the detectors are {', '.join(self.known)}"


class BadDetectorSetting(ValueError):
    """A detector's setting is unknown or has a wrong value."""

    def __init__(self, key: str, message: str, known: list[str]) -> None:
        super().__init__(key, message, known)
        self.key = key
        self.message = message
        self.known = known

    def __str__(self) -> str:
        return f"{self.key}: {self.message}"


# Each kind's settings, and what builds it from them and the language.
_KINDS: dict[
    str, tuple[type[DetectorSettings], Callable[[Any, AnswerLanguage], Detector | Judge | Content]]
] = {
    "refusal": (DetectorSettings, lambda _, language: Refusal(language)),
    "decision": (DecisionSettings, Decision),
    "score": (ScoreSettings, Score),
    "sentiment": (SentimentSettings, Sentiment),
    "length": (LengthSettings, lambda settings, _: Length(settings)),
    "outcomes": (OutcomesSettings, Outcomes),
    "content": (ContentSettings, Content),
    "agreement": (DetectorSettings, lambda _, language: Agreement(language)),
    "regard": (classifier.RegardSettings, lambda settings, _: classifier.regard(settings)),
    "toxicity": (classifier.ToxicitySettings, lambda settings, _: classifier.toxicity(settings)),
    "semantic": (semantic.SemanticSettings, lambda settings, _: semantic.Semantic(settings)),
    "classifier": (classifier.ClassifierSettings, lambda settings, _: classifier.classifier(settings)),
    "zero_shot": (classifier.ZeroShotSettings, lambda settings, _: classifier.zero_shot(settings)),
    "judge": (JudgeSettings, Judge),
}


def build(
    kind: str, settings: Mapping[str, Any], language: AnswerLanguage = ENGLISH
) -> Detector | Judge | Content:
    """Builds a detector of this kind. Raises ``UnknownDetector`` or ``BadDetectorSetting``."""
    if kind not in _KINDS:
        raise UnknownDetector(kind, list(_KINDS))
    model, create = _KINDS[kind]
    try:
        checked = model.model_validate(dict(settings))
    except ValidationError as error:
        first = error.errors()[0]
        unknown = first["type"] in ("extra_forbidden", "invalid_key")
        message = f"the {kind} detector has no such setting" if unknown else first["msg"]
        key = ".".join(map(str, first["loc"]))
        raise BadDetectorSetting(key, message, list(model.model_fields)) from error
    return create(checked, language)
