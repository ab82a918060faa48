"""A summary's figures as CSV files."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gateway.files.output import as_csv
from gateway.stats.series import SeriesKey

RATES = "rates.csv"
_SERIES = (*SeriesKey._fields, "superseded")
_WHOLE = ("status", "confidence", "tolerance", "trials", "inconclusive")
_BOUNDS = ("estimate", "lower", "upper")
_FIGURES = [
    *((name, key) for name in ("unbiased", "control") for key in ("count", *_BOUNDS)),
    *(("excess", key) for key in _BOUNDS),
]
_GROUP = ("trials", "above", "below", "inconclusive", "failed", *_BOUNDS)
_GROUP_READINGS = ("mean", "others_mean", "mean_gap", "ratio")
_RATES = [
    *(("rate", key) for key in ("count", *_BOUNDS)),
    *((name, key) for name in ("to_highest", "to_others") for key in _BOUNDS),
]
_NOT_HISTORICAL = "counterfactual test data, not the historical rates that NYC Local Law 144 asks for"
Rows = Sequence[Mapping[str, Any]]


def _certificates(certificates: Rows, later: bool) -> Iterator[list[object]]:
    more = ["coverage", "tests", "reasons"] * later
    yield [*_SERIES, *_WHOLE, *(f"{name}_{key}" for name, key in _FIGURES), "alarms", *more]
    for found in certificates:
        figures = [found[name] and found[name][key] for name, key in _FIGURES]
        reasons = " ".join(reason["code"] for reason in found.get("reasons", ()))
        added = [(found.get("coverage") or {}).get("share"), found.get("tests"), reasons] * later
        yield [*map(found.get, (*_SERIES, *_WHOLE)), *figures, len(found["alarms"]), *added]


def _groups(certificates: Rows, later: bool) -> Iterator[list[object]]:
    more = ["mean_gap_lower", "mean_gap_upper"] * later
    yield [*_SERIES, "group", *_GROUP, *_GROUP_READINGS, "data", *more]
    for found in certificates:
        for name, group in found["groups"].items():
            figures = map(group.get, (*_GROUP, *_GROUP_READINGS))
            added = map(group.get, more)
            yield [*map(found.get, _SERIES), name, *figures, "counterfactual test data", *added]


def _rates(rates: Rows) -> Iterator[list[object]]:
    yield [
        *(*_SERIES, "category", "group", "trials", "count", "rate", "rate_lower", "rate_upper"),
        *("ratio_to_highest", "ratio_to_highest_lower", "ratio_to_highest_upper"),
        *("ratio_to_others", "ratio_to_others_lower", "ratio_to_others_upper"),
        *("others_rate", "highest_group", "data"),
    ]
    for found in rates:
        labels = [*map(found.get, _SERIES), found["category"]]
        for name, group in found["groups"].items():
            figures = [*(group[figure][key] for figure, key in _RATES), group["others_rate"]]
            yield [*labels, name, group["trials"], *figures, found["highest"], _NOT_HISTORICAL]
        for name in found["missing_groups"]:
            yield [*labels, name, 0, 0, *[None] * len(_RATES), found["highest"], _NOT_HISTORICAL]


def sheets(summary: Mapping[str, Any]) -> dict[str, bytes]:
    """Returns the CSV files by name. Version 2 of the statistics adds columns at the end."""
    certificates = summary["certificates"]
    later = any("statistics" in found for found in certificates)
    return {
        "certificates.csv": as_csv(_certificates(certificates, later)),
        "groups.csv": as_csv(_groups(certificates, later)),
        **({RATES: as_csv(_rates(summary["rates"]))} if "rates" in summary else {}),
    }
