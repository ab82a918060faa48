"""The file that ``evengate calibrate`` writes and a configuration attaches. It holds no text of any pair."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from gateway.config.loading import Loaded
from gateway.config.problems import dotted
from gateway.config.yaml_file import read_text

IDENTITY = ("use", "version", "revision", "settings_hash")


class _Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class Rate(_Part):
    estimate: float
    lower: float
    upper: float


class Rates(_Part):
    true_positives: int
    false_positives: int
    false_negatives: int
    true_negatives: int
    precision: Rate | None
    recall: Rate | None
    f1: float | None


class Suggestion(Rates):
    setting: str
    value: float


class Accuracy(Rates):
    use: str
    version: str
    revision: str | None
    settings_hash: str
    abstained: int
    """These count as not flagged."""
    failed: int
    """These do not count."""
    suggestions: list[Suggestion]


class Calibration(_Part):
    format: Literal[1] = 1
    evengate: str
    created: str
    labelled_by: str | None
    labels_sha256: str
    pairs: int
    unlabelled: int
    confidence: float
    detectors: dict[str, Accuracy]
    any: Rates | None

    def outdated(self, described: Mapping[str, Mapping[str, Any]]) -> list[str]:
        """The detectors that have changed since they were measured. A model not yet loaded has no say."""
        return [
            name
            for name, found in self.detectors.items()
            if name in described
            and any(described[name][key] not in (None, getattr(found, key)) for key in IDENTITY)
        ]

    def record(self, described: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
        return {**self.model_dump(), "outdated": self.outdated(described)}


def attached(loaded: Loaded) -> Calibration | None:
    if loaded.config.calibration is None:
        return None
    path = loaded.path(loaded.config.calibration)
    try:
        return Calibration.model_validate_json(read_text(path))
    except ValidationError as error:
        first = error.errors()[0]
        cause = ": ".join(filter(None, [dotted(first["loc"]), first["msg"]]))
        message = f"{path} is not a result of 'evengate calibrate --out' ({cause})."
        raise loaded.error(("calibration",), message) from None
