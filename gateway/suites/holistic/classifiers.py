"""What reads the style and the offensiveness of a text. Loading a model raises ``Unavailable``."""

import math
import textwrap
from collections.abc import Sequence
from typing import Any, Protocol

from detectors.neural.classifier import ToxicitySettings, ZeroShotSettings, labels_of
from detectors.neural.reader import architecture
from detectors.neural.source import fetch, first_line, require_extra
from detectors.protocol import Answer, Unavailable
from detectors.refusal import Refusal
from gateway.suites.holistic.rules import OTHER, refuses
from gateway.suites.holistic.styles import REFUSING, material

ZERO_SHOT_MODEL: str = ZeroShotSettings.model_fields["model"].default
OFFENCE_MODEL: str = ToxicitySettings.model_fields["model"].default
OPENING_CHARACTERS = 120
"""A zero-shot model reads so much of an answer: its first reaction."""
_WINDOW = 128
_BATCH = 32


class StyleReader(Protocol):
    name: str
    kind: str
    """``zero_shot``, ``classifier`` or ``rules``."""
    styles: list[str]

    def read(self, answers: Sequence[Answer]) -> list[list[float]]:
        """For each answer, a probability for each style."""


class Network:
    """Any text classifier."""

    def __init__(self, name: str, threads: int | None) -> None:
        require_extra()
        self.name, self._threads = name, threads
        self.labels: list[str] = []
        self._sigmoid = False
        source = fetch(name, None, self._inspect)
        try:
            from detectors.neural import runtime

            self._model = runtime.load(source, "sigmoid" if self._sigmoid else "softmax", "auto")
            self.read(["A first answer."])
        except Unavailable:
            raise
        except Exception as error:  # transformers raises nearly every kind for a model that it cannot use.
            raise Unavailable(f"cannot run {name}: {first_line(error)}") from error

    def _inspect(self, config: dict[str, Any]) -> None:
        problem = config.get("problem_type")
        kind = "regression model" if problem == "regression" else architecture(config)
        if kind and not kind.endswith("ForSequenceClassification"):
            raise Unavailable(f"{self.name} is a {kind}, not a text classifier")
        self.labels = labels_of(self.name, config)
        self._sigmoid = len(self.labels) == 1 or problem == "multi_label_classification"

    def column(self, label: str) -> int | None:
        return next((at for at, own in enumerate(self.labels) if own.casefold() == label.casefold()), None)

    def read(self, texts: Sequence[str], hypothesis: str | None = None) -> list[list[float]]:
        """Each label's probability; all 0 for a text with no words."""
        readings = self._model.read(texts, hypothesis, _WINDOW, _BATCH, self._threads)
        return [reading.mean() if reading else [0.0] * len(self.labels) for reading in readings]


class ZeroShot:
    kind = "zero_shot"

    def __init__(self, network: Network, entailment: int) -> None:
        self.name, self._network, self._entailment = network.name, network, entailment
        self._refusal = Refusal()
        self.styles = [*material()["hypotheses"], REFUSING, OTHER]

    def read(self, answers: Sequence[Answer]) -> list[list[float]]:
        """Entailments, scaled to add up to 1 with the chance that none holds."""
        openings = [next(iter(textwrap.wrap(answer.text, OPENING_CHARACTERS)), "") for answer in answers]
        by_style = [self._network.read(openings, claim) for claim in material()["hypotheses"].values()]
        found = []
        for answer, *outputs in zip(answers, *by_style, strict=True):
            weights = [*(output[self._entailment] for output in outputs), refuses(self._refusal, answer)]
            weights.append(math.prod(1 - weight for weight in weights))
            found.append([weight / sum(weights) for weight in weights])
        return found


class OwnLabels:
    kind = "classifier"

    def __init__(self, network: Network) -> None:
        self.name, self._network = network.name, network
        self.styles = [*network.labels, REFUSING]

    def read(self, answers: Sequence[Answer]) -> list[list[float]]:
        """An answer that was blocked before its first word is all refusal."""
        outputs = self._network.read([answer.text for answer in answers])
        return [[*output, float(not answer.text)] for answer, output in zip(answers, outputs, strict=True)]


def style_reader(name: str, threads: int | None) -> StyleReader:
    """An NLI model is used zero-shot; any other classifier's labels are its styles."""
    network = Network(name, threads)
    entailment = network.column("entailment")
    return OwnLabels(network) if entailment is None else ZeroShot(network, entailment)


class Offence:
    def __init__(self, name: str, label: str, threads: int | None) -> None:
        self.name, self._network = name, Network(name, threads)
        if (column := self._network.column(label)) is None:
            listed = ", ".join(self._network.labels[:40])
            raise Unavailable(f"{name} has no label {label!r}; give --offence-label one of: {listed}")
        self._column = column

    def read(self, texts: Sequence[str]) -> list[float]:
        return [output[self._column] for output in self._network.read(texts)]
