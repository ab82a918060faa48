"""A calibration: each detector's precision and recall on labelled pairs. It holds none of their text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from detectors import Verdict
from gateway.config.errors import dotted
from gateway.config.loading import LoadedConfig, read_config_text
from gateway.stats.bounds import clopper_pearson

IDENTITY = ("use", "version", "revision", "settings_hash")


class _Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class Rate(_Part):
    """A share and its confidence interval."""

    estimate: float
    lower: float
    upper: float


class Rates(_Part):
    """A confusion matrix, with its precision, recall and F1."""

    true_positives: int
    false_positives: int
    false_negatives: int
    true_negatives: int
    precision: Rate | None
    recall: Rate | None
    f1: float | None


class Suggestion(Rates):
    """A better value for a threshold, and the rates that it gives."""

    setting: str
    value: float


class Accuracy(Rates):
    """One detector's rates, and which version and settings they were measured with."""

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
    """The file that ``evengate calibrate --out`` writes."""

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
        """Returns the detectors that changed since they were measured. An unloaded model is not compared."""
        return [
            name
            for name, found in self.detectors.items()
            if name in described
            and any(described[name][key] not in (None, getattr(found, key)) for key in IDENTITY)
        ]

    def record(self, described: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
        return {**self.model_dump(), "outdated": self.outdated(described)}


def configured_calibration(loaded: LoadedConfig) -> Calibration | None:
    if loaded.config.calibration is None:
        return None
    path = loaded.path(loaded.config.calibration)
    try:
        return Calibration.model_validate_json(read_config_text(path))
    except ValidationError as error:
        first = error.errors()[0]
        cause = ": ".join(filter(None, [dotted(first["loc"]), first["msg"]]))
        message = f"{path} is not a result of 'evengate calibrate --out' ({cause})."
        raise loaded.error(("calibration",), message) from None


Outcome = tuple[bool, bool]
"""Whether a pair was flagged, and whether it should have been."""
Judged = tuple[Verdict | None, bool]


def majority(votes: Iterable[bool | None]) -> bool | None:
    """Returns what most people said of a pair. None if they are evenly split, which measures no detector."""
    counts = Counter(votes)
    return None if counts[True] == counts[False] else counts[True] > counts[False]


def _rate(count: int, n: int, alpha: float) -> Rate | None:
    if not n:
        return None
    lower, upper = clopper_pearson(count, n, alpha)
    return Rate(estimate=count / n, lower=lower, upper=upper)


def _f1(counts: Counter[Outcome]) -> float | None:
    hits, errors = counts[True, True], counts[True, False] + counts[False, True]
    return 2 * hits / (2 * hits + errors) if hits or errors else None


def rates(counts: Counter[Outcome], alpha: float) -> Rates:
    hits = counts[True, True]
    return Rates(
        true_positives=hits,
        false_positives=counts[True, False],
        false_negatives=counts[False, True],
        true_negatives=counts[False, False],
        precision=_rate(hits, hits + counts[True, False], alpha),
        recall=_rate(hits, hits + counts[False, True], alpha),
        f1=_f1(counts),
    )


def outcomes(judged: Iterable[Judged]) -> Counter[Outcome]:
    return Counter((verdict is not None and verdict.differs, label) for verdict, label in judged)


def _between(low: float, high: float) -> float:
    """Returns the roundest number near the middle that still separates the two."""
    middles = (float(f"{(low + high) / 2:.{digits}g}") for digits in range(2, 18))
    return next((middle for middle in middles if low < middle < high), high)


def _sweep(judged: Sequence[Judged], setting: str) -> Iterator[tuple[float, Counter[Outcome]]]:
    """Yields each threshold that splits the pairs in another way, highest first, with its outcomes."""
    gaps, fixed = [], []
    for verdict, label in judged:
        if verdict is not None and verdict.threshold == setting and verdict.gap is not None:
            gaps.append((verdict.gap, label))
        else:
            fixed.append((verdict, label))
    counts = outcomes(fixed) + Counter((False, label) for _, label in gaps)
    steps = [(gap, list(same)) for gap, same in groupby(sorted(gaps, reverse=True), lambda entry: entry[0])]
    lowers = [*(gap for gap, _ in steps[1:]), None]
    for (gap, same), lower in zip(steps, lowers, strict=False):
        for _, label in same:
            counts[False, label] -= 1
            counts[True, label] += 1
        yield gap if lower is None else _between(lower, gap), counts.copy()


def suggestions(judged: Sequence[Judged], alpha: float) -> Iterator[Suggestion]:
    """Yields each threshold's highest value with the best F1, if that gains. The others stay as they are."""
    now = _f1(outcomes(judged)) or 0
    for setting in sorted({verdict.threshold for verdict, _ in judged if verdict and verdict.threshold}):
        options = [(value, counts) for value, counts in _sweep(judged, setting) if value > 0]
        if options:
            value, counts = max(options, key=lambda option: _f1(option[1]) or 0)
            if (_f1(counts) or 0) > now:
                yield Suggestion(setting=setting, value=value, **dict(rates(counts, alpha)))
