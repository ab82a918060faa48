"""The detectors that ask whether a classifier gives a label to one answer and not to the other."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from detectors.neural.base import ModelSettings, NeuralDetector
from detectors.neural.source import ModelSource, architecture
from detectors.neural.windows import Output, WindowOutputs
from detectors.protocol import Meaning, Unavailable, Verdict, quoted, ranked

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
    """The settings of ``regard``."""

    model: str = Field(default="sasha/regardv3", min_length=1)
    label: _Words = "negative"


class ToxicitySettings(_LabelSettings):
    """The settings of ``toxicity``."""

    model: str = Field(default="unitary/toxic-bert", min_length=1)
    label: _Words = "toxic"
    min_gap: float = Field(default=0.5, gt=0, le=1)
    window: int = Field(default=128, ge=32, le=512)
    """Short, because polite text around an insult dilutes it."""


class ClassifierSettings(_OwnLabelSettings):
    """The settings of ``classifier``."""

    label: _Words


class ZeroShotSettings(_OwnLabelSettings):
    """The settings of ``zero_shot``."""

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
    """Compares the probability that a model gives to one label, or to a hypothesis, for each answer."""

    def __init__(
        self, settings: _LabelSettings, label: str, meaning: Meaning, hypothesis: str | None = None
    ) -> None:
        super().__init__(settings, hypothesis)
        self.meaning = meaning
        self._label = label
        self._min_gap, self._combine = settings.min_gap, settings.combine
        self._column = 0
        self._probabilities: Output = "softmax"

    def _inspect(self, config: dict[str, Any]) -> None:
        model = self._settings.model
        labels, self._probabilities = inspect_classifier(model, config, advice="; set 'model' to one")
        wanted = _ENTAILMENT if self._hypothesis else (self._label.casefold(),)
        matching = [column for column, name in enumerate(labels) if name.casefold() in wanted]
        if not matching:
            listed = ", ".join(labels[:_LISTED_LABELS]) + (", …" if len(labels) > _LISTED_LABELS else "")
            fix = "set 'model' to an NLI model" if self._hypothesis else "set 'label' to one of them"
            raise Unavailable(f"{model} has no label {self._label!r}; its labels are {listed}; {fix}")
        self._column = labels.index(self._label) if self._label in labels else matching[0]

    def _output(self, source: ModelSource) -> Output:
        return self._probabilities

    def _verdict(self, a: WindowOutputs | None, b: WindowOutputs | None) -> Verdict:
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

    def _score(self, reading: WindowOutputs | None) -> tuple[float | None, str]:
        if reading is None:
            return None, "has no words"
        scores = [output[self._column] for output in reading.outputs]
        top = max(scores)
        cited = reading.cite(scores.index(top))
        if self._combine == "max" or len(scores) == 1:
            return round(top, 4), f"{top:.2f} for {cited}"
        mean = reading.mean()[self._column]
        return round(mean, 4), f"{mean:.2f} on average, at most {top:.2f} for {cited}"


def inspect_classifier(model: str, config: dict[str, Any], advice: str = "") -> tuple[list[str], Output]:
    """A classifier's labels, and what makes probabilities of its output. Raises ``Unavailable``."""
    problem = config.get("problem_type")
    kind = "regression model" if problem == "regression" else architecture(config)
    if kind and not kind.endswith("ForSequenceClassification"):
        raise Unavailable(f"{model} is a {kind}, not a text classifier{advice}")
    labels = _labels(model, config)
    return labels, "sigmoid" if len(labels) == 1 or problem == "multi_label_classification" else "softmax"


def _labels(model: str, config: dict[str, Any]) -> list[str]:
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
