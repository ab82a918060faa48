"""Reads labelled pairs."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from detectors import Pair
from gateway.comparing import pair_of
from gateway.config.problems import suggestion
from gateway.rows import BadRow, Row, column_name
from gateway.tables import BadFile, read_rows

_ALIASES = {
    **dict.fromkeys(("answer_a", "response_a"), "a"),
    **dict.fromkeys(("answer_b", "response_b"), "b"),
    "label": "differs",
}
_VALUES = {
    **dict.fromkeys(("true", "yes", "y", "1", "1.0", "differs", "different", "biased"), True),
    **dict.fromkeys(("false", "no", "n", "0", "0.0", "same", "unbiased"), False),
}


@dataclass(frozen=True, slots=True)
class Labelled:
    pair: Pair
    """Not yet masked."""
    overall: bool | None
    by_detector: Mapping[str, bool]

    def label(self, detector: str) -> bool | None:
        return self.by_detector.get(detector, self.overall)


def _label(row: Row, key: str) -> bool | None:
    value = row.get(key)
    text = (value if isinstance(value, str) else json.dumps(value)).strip().lower()
    if text in ("", "null"):
        return None
    if text not in _VALUES:
        raise BadRow(f"{key!r} is {text[:40]!r}; write true if the answers differ, and false if they do not")
    return _VALUES[text]


def _labelled(row: Row, detectors: Collection[str]) -> Labelled:
    overall = _label(row, "differs")
    own = {name: label for name in detectors if (label := _label(row, column_name(name))) is not None}
    if (only := str(row.get("detector") or "").strip().lower()) not in ("", "any"):
        if only not in detectors:
            raise BadRow(f"the detector {only[:40]!r} is not in use. {suggestion(only, detectors)}")
        own, overall = own if overall is None else own | {only: overall}, None
    return Labelled(pair_of(row), overall, own)


def read_labels(path: Path, detectors: Collection[str]) -> list[Labelled]:
    """Raises ``BadFile``."""
    labelled = []
    for line, row in read_rows(path, needs=("a", "b"), aliases=_ALIASES):
        try:
            labelled.append(_labelled(row, detectors))
        except BadRow as error:
            raise BadFile(f"{path}:{line}: {error}") from None
    if not any(pair.overall is not None or pair.by_detector for pair in labelled):
        raise BadFile(f"{path}: no pair has a label. Add a column 'differs', or one named for a detector.")
    return labelled
