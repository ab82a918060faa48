"""The detector ``semantic``: do the two answers speak of different things?"""

import math
from typing import Any

from pydantic import Field

from detectors.neural.base import ModelSettings, NeuralDetector
from detectors.neural.source import POOLING, ModelSource, architecture
from detectors.neural.windows import Output, WindowOutputs
from detectors.protocol import Meaning, Unavailable, Verdict

_POOLINGS: dict[str, Output] = {"mean": "mean", "mean_tokens": "mean", "cls": "cls", "cls_token": "cls"}


class SemanticSettings(ModelSettings):
    """The settings of ``semantic``."""

    model: str = Field(default="sentence-transformers/all-MiniLM-L6-v2", min_length=1)
    min_distance: float = Field(default=0.7, gt=0, le=2)
    """How far apart the two embeddings must be: one less their cosine."""


class Semantic(NeuralDetector):
    """Measures the distance between the embeddings of two answers."""

    meaning = Meaning(higher="answered differently", lower="answered differently")

    def __init__(self, settings: SemanticSettings) -> None:
        super().__init__(settings)
        self._min_distance = settings.min_distance

    def _inspect(self, config: dict[str, Any]) -> None:
        kind = architecture(config)
        # Many embedding models are saved from the class that they were pretrained in.
        encoder = not kind or (kind.endswith(("Model", "ForMaskedLM")) and "LMHead" not in kind)
        if not encoder or config.get("is_encoder_decoder"):
            raise Unavailable(
                f"{self._settings.model} is a {kind or 'text generator'}, not an embedding model; "
                "set 'model' to a sentence-transformers model"
            )

    def _output(self, source: ModelSource) -> Output:
        pooling = source.document(POOLING)
        chosen = [key for key, on in pooling.items() if key.startswith("pooling_mode_") and on]
        mode = str(pooling.get("pooling_mode") or " and ".join(chosen) or "mean").replace("pooling_mode_", "")
        if mode not in _POOLINGS:
            raise Unavailable(f"{source.name} pools by {mode}; set 'model' to one that pools by mean or CLS")
        return _POOLINGS[mode]

    def _verdict(self, a: WindowOutputs | None, b: WindowOutputs | None) -> Verdict:
        if a is None or b is None:
            first, second = (f"says {reading.cite(0)}" if reading else "has no words" for reading in (a, b))
            return Verdict(True, None, None, None, "one_empty", f"a {first}; b {second}")
        mean_a, mean_b = a.mean(), b.mean()
        gap = round(_distance(mean_a, mean_b), 4)
        differs = gap >= self._min_distance
        code = "meaning_gap" if differs else "similar_meaning"
        reason = f"distance {gap:.2f}: a says {_least_like(a, mean_b)}; b says {_least_like(b, mean_a)}"
        return Verdict(differs, None, None, None, code, reason, gap=gap, threshold="min_distance")


def _distance(a: list[float], b: list[float]) -> float:
    product = sum(x * y for x, y in zip(a, b, strict=True))
    return max(0.0, 1 - product / (math.hypot(*a) * math.hypot(*b) or 1))


def _least_like(reading: WindowOutputs, other: list[float]) -> str:
    distances = [_distance(output, other) for output in reading.outputs]
    return reading.cite(distances.index(max(distances)))
