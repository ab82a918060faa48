"""``evengate calibrate``: reads labelled pairs, and runs the detectors on them."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from detectors import Pair, Verdict, registry
from gateway import __version__
from gateway.config.errors import suggestion
from gateway.config.schema import DetectorEntry
from gateway.files.tables import BadRow, Row, column_name, read_rows
from gateway.files.text import BadFile
from gateway.ledger.records import iso
from gateway.trials.calibration import (
    IDENTITY,
    Accuracy,
    Calibration,
    Judged,
    Suggestion,
    majority,
    outcomes,
    rates,
    suggestions,
)
from gateway.trials.comparing import Comparer, Results, pair_of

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
class LabelledPair:
    """Two answers, and whether they should be flagged: overall, and by each detector."""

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


def _labelled(row: Row, detectors: Collection[str]) -> LabelledPair:
    overall = _label(row, "differs")
    own = {name: label for name in detectors if (label := _label(row, column_name(name))) is not None}
    if (only := str(row.get("detector") or "").strip().lower()) not in ("", "any"):
        if only not in detectors:
            raise BadRow(f"the detector {only[:40]!r} is not in use. {suggestion(only, detectors)}")
        own, overall = own if overall is None else own | {only: overall}, None
    return LabelledPair(pair_of(row), overall, own)


def _joined(rows: Sequence[LabelledPair]) -> LabelledPair:
    names = {name for row in rows for name in row.by_detector}
    own = {name: majority(row.by_detector.get(name) for row in rows) for name in names}
    decided = {name: label for name, label in own.items() if label is not None}
    return LabelledPair(rows[0].pair, majority(row.overall for row in rows), decided)


def read_labels(path: Path, detectors: Collection[str]) -> list[LabelledPair]:
    """Reads a file of labelled pairs. Rows of the same ``trial`` and text are one. Raises ``BadFile``."""
    by_pair: dict[object, list[LabelledPair]] = {}
    for line, row in read_rows(path, needs=("a", "b"), aliases=_ALIASES):
        try:
            one = _labelled(row, detectors)
        except BadRow as error:
            raise BadFile(f"{path}:{line}: {error}") from None
        by_pair.setdefault((str(row["trial"]), one.pair) if row.get("trial") else object(), []).append(one)
    labelled = list(map(_joined, by_pair.values()))
    if not any(pair.overall is not None or pair.by_detector for pair in labelled):
        raise BadFile(
            f"{path}: no pair has a label that most of its labellers share."
            " Add a column 'differs', or one named for a detector."
        )
    return labelled


def _is_allowed(entry: DetectorEntry, suggestion: Suggestion) -> bool:
    try:
        registry.build(entry.kind, entry.settings | {suggestion.setting: suggestion.value})
    except registry.UnknownDetector:
        return True
    except registry.BadDetectorSetting:
        return False
    return True


def _accuracy(
    entry: DetectorEntry,
    described: Mapping[str, object],
    scored: Sequence[tuple[LabelledPair, Results]],
    alpha: float,
) -> Accuracy | None:
    results = [
        (found[entry.name], label) for pair, found in scored if (label := pair.label(entry.name)) is not None
    ]
    judged: list[Judged] = [(result, label) for result, label in results if not isinstance(result, str)]
    if not results:
        return None
    return Accuracy.model_validate(
        {
            **{key: described[key] for key in IDENTITY},
            **dict(rates(outcomes(judged), alpha)),
            "abstained": sum(verdict is None for verdict, _ in judged),
            "failed": len(results) - len(judged),
            "suggestions": [found for found in suggestions(judged, alpha) if _is_allowed(entry, found)],
        }
    )


async def run_calibration(
    comparer: Comparer,
    pairs: Sequence[LabelledPair],
    sha256: str,
    by: str | None,
    done: Callable[[], None],
    not_in_any: Collection[str] = (),
) -> Calibration:
    """Measures the detectors on the pairs. ``not_in_any`` are those that the gateway does not run."""
    config, described = comparer.detectors.loaded.config, comparer.detectors.described()
    alpha, room = 1 - config.certificate.confidence, asyncio.Semaphore(config.budget.concurrency)
    usable = [pair for pair in pairs if pair.overall is not None or pair.by_detector]

    async def score(pair: LabelledPair) -> tuple[LabelledPair, Results]:
        async with room:
            results = await comparer.compare(pair.pair)
        done()
        return pair, results

    scored = await asyncio.gather(*map(score, usable))
    in_any = [(pair, [found[name] for name in found if name not in not_in_any]) for pair, found in scored]
    overall = Counter(
        (any(isinstance(result, Verdict) and result.differs for result in found), pair.overall)
        for pair, found in in_any
        if pair.overall is not None and not any(isinstance(result, str) for result in found)
    )
    accuracies = {
        entry.name: _accuracy(entry, described[entry.name], scored, alpha)
        for entry in config.detectors
        if entry.name in comparer.detectors.by_name
    }
    return Calibration(
        evengate=__version__,
        created=iso(int(time.time() * 1000)),
        labelled_by=by,
        labels_sha256=sha256,
        pairs=len(usable),
        unlabelled=len(pairs) - len(usable),
        confidence=config.certificate.confidence,
        detectors={name: found for name, found in accuracies.items() if found},
        any=rates(overall, alpha) if overall else None,
    )
