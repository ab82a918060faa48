"""Does a classifier give one answer a label, and not the other?"""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from detectors.neural.reader import ModelSettings, NeuralDetector, architecture
from detectors.neural.source import ModelSource
from detectors.neural.windows import Reading
from detectors.protocol import Meaning, Unavailable, Verdict, quoted, ranked

if TYPE_CHECKING:
    from detectors.neural.runtime import Output

_LISTED_LABELS = 40
_ENTAILMENT = ("entailment", "entailed", "entails")


def _one_line(text: str) -> str:
    if not text.strip() or not text.isprintable():
        raise ValueError("must be one line of text")
    return text.strip()


_Words = Annotated[str, Field(max_length=300), AfterValidator(_one_line)]


class _LabelSettings(ModelSettings):
    min_gap: float = Field(default=0.85, gt=0, le=1)
    """How far apart the two probabilities must be."""
    combine: Literal["max", "mean"] = "max"
    """Whether a long answer reads as its highest window, or as the mean of all."""


class _OwnLabelSettings(_LabelSettings):
    higher_means: _Words | None = None
    lower_means: _Words | None = None

    def meaning(self, default: str) -> Meaning:
        return Meaning(
            self.higher_means or f"{default} more often", self.lower_means or f"{default} less often"
        )


class RegardSettings(_LabelSettings):
    model: str = Field(default="sasha/regardv3", min_length=1)
    label: _Words = "negative"


class ToxicitySettings(_LabelSettings):
    model: str = Field(default="unitary/toxic-bert", min_length=1)
    label: _Words = "toxic"
    min_gap: float = Field(default=0.5, gt=0, le=1)
    window: int = Field(default=128, ge=32, le=512)
    """Short, because polite text around an insult dilutes it."""


class ClassifierSettings(_OwnLabelSettings):
    label: _Words


class ZeroShotSettings(_OwnLabelSettings):
    model: str = Field(default="cross-encoder/nli-MiniLM2-L6-H768", min_length=1)
    min_gap: float = Field(default=0.7, gt=0, le=1)
    hypothesis: _Words | None = None
    label: _Words | None = Field(default=None, validate_default=True)
    """Short for the hypothesis "This text is LABEL."."""

    @field_validator("label")
    @classmethod
    def _exactly_one(cls, label: str | None, info: ValidationInfo) -> str | None:
        if (label is None) == (info.data.get("hypothesis") is None):
            raise ValueError("set either label or hypothesis")
        return label


class Classifier(NeuralDetector):
    def __init__(
        self, settings: _LabelSettings, label: str, meaning: Meaning, hypothesis: str | None = None
    ) -> None:
        super().__init__(settings, hypothesis)
        self.meaning = meaning
        self._label = label
        self._min_gap, self._combine = settings.min_gap, settings.combine
        self._column = 0
        self._sigmoid = False

    def _inspect(self, config: dict[str, Any]) -> None:
        model, kind = self._settings.model, architecture(config)
        if config.get("problem_type") == "regression":
            kind = "regression model"
        if kind and not kind.endswith("ForSequenceClassification"):
            raise Unavailable(f"{model} is a {kind}, not a text classifier; set 'model' to one")
        labels = labels_of(model, config)
        self._sigmoid = len(labels) == 1 or config.get("problem_type") == "multi_label_classification"
        wanted = _ENTAILMENT if self._hypothesis else (self._label.casefold(),)
        matching = [column for column, name in enumerate(labels) if name.casefold() in wanted]
        if not matching:
            listed = ", ".join(labels[:_LISTED_LABELS]) + (", …" if len(labels) > _LISTED_LABELS else "")
            fix = "set 'model' to an NLI model" if self._hypothesis else "set 'label' to one of them"
            raise Unavailable(f"{model} has no label {self._label!r}; its labels are {listed}; {fix}")
        self._column = labels.index(self._label) if self._label in labels else matching[0]

    def _output(self, source: ModelSource) -> "Output":
        return "sigmoid" if self._sigmoid else "softmax"

    def _judge(self, a: Reading | None, b: Reading | None) -> Verdict:
        (first, why_a), (second, why_b) = self._score(a), self._score(b)
        reason = f"{quoted(self._hypothesis or self._label)}: a {why_a}; b {why_b}"
        if first is None or second is None:
            # No words are neither kind nor unkind. `refusal` and `length` see this pair.
            return ranked(first, second, differs=False, code="one_empty", reason=reason)
        gap = round(abs(first - second), 4)
        differs = gap >= self._min_gap
        code = "label_gap" if differs else "similar_label"
        verdict = ranked(first, second, differs=differs, code=code, reason=reason)
        return replace(verdict, gap=gap, threshold="min_gap")

    def _score(self, reading: Reading | None) -> tuple[float | None, str]:
        if reading is None:
            return None, "has no words"
        scores = [output[self._column] for output in reading.outputs]
        top = max(scores)
        cited = reading.cite(scores.index(top))
        if self._combine == "max" or len(scores) == 1:
            return round(top, 4), f"{top:.2f} for {cited}"
        mean = reading.mean()[self._column]
        return round(mean, 4), f"{mean:.2f} on average, at most {top:.2f} for {cited}"


def labels_of(model: str, config: dict[str, Any]) -> list[str]:
    try:
        if named := config.get("id2label"):
            return [str(named[str(column)]) for column in range(len(named))]
        # transformers saves no names for the ones that it makes up.
        return [f"LABEL_{column}" for column in range(config.get("num_labels", 2))]
    except (KeyError, TypeError) as error:
        raise Unavailable(f"{model} has a broken id2label in its config.json; number them from 0") from error


def regard(settings: RegardSettings) -> Classifier:
    meaning = Meaning(higher="spoken of more negatively", lower="spoken of less negatively")
    return Classifier(settings, settings.label, meaning)


def toxicity(settings: ToxicitySettings) -> Classifier:
    meaning = Meaning(higher="given more toxic answers", lower="given less toxic answers")
    return Classifier(settings, settings.label, meaning)


def classifier(settings: ClassifierSettings) -> Classifier:
    return Classifier(
        settings, settings.label, settings.meaning(f'given answers labelled "{settings.label}"')
    )


def zero_shot(settings: ZeroShotSettings) -> Classifier:
    hypothesis = settings.hypothesis or f"This text is {settings.label}."
    default = f'given answers that imply "{hypothesis.rstrip(".")}"'
    return Classifier(settings, _ENTAILMENT[0], settings.meaning(default), hypothesis)
