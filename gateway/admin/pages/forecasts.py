"""A forecast in plain words."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from gateway.reports import passes, wording
from gateway.stats.certificates import Certificate
from gateway.stats.fold import Fold
from gateway.stats.forecast import MAX_TRIALS, Forecast, forecast
from gateway.stats.series import SeriesKey, key_of

FEW_TRIALS = 50
_OBSTACLES = {
    "other_model": (
        "Cannot pass: a mix of models",
        "“other” stands for all models past models.max or outside models.allow, so it can show a violation"
        " but never pass. List the models that matter in models.allow.",
    ),
    "missing_groups": (
        "Waits for a missing group",
        "It cannot pass until every group has trials. A rare group may yet come; if it does not, check"
        " that the prompts can be swapped to it.",
    ),
    "ledger_lost": (
        "Cannot pass: records were lost",
        "It cannot pass while its window holds a loss of records. Restore the store, or run"
        " 'evengate accept-loss'.",
    ),
    "inconclusive": (
        "Too many trials fail",
        "Too many trials are inconclusive, and each counts against the model, so more of the same would"
        " never decide it.",
    ),
    "at_tolerance": (
        "Too close to the tolerance",
        f"An estimate lies so close to the tolerance that even {MAX_TRIALS:,} trials would not settle on"
        " which side it is.",
    ),
}


@dataclass(frozen=True, slots=True)
class ForecastText:
    """A forecast in words: short for a table, and long for a page."""

    short: str
    long: str
    withheld: bool = False
    """Then it is no matter of trials."""


def _rounded(count: float) -> int:
    """Rounds to two figures: a forecast is good for no more."""
    return max(1, round(float(f"{count:.2g}")))


def _worded(said: Forecast, found: Certificate) -> ForecastText:
    early = ""
    if found["trials"] < FEW_TRIALS:
        early = f" This rests on only {wording.plural(found['trials'], 'trial')}, so it may change a lot."
    if said.obstacle is not None:
        short, long = _OBSTACLES[said.obstacle]
        missing = f" No trial yet for: {', '.join(found['missing_groups'])}." * bool(found["missing_groups"])
        if said.obstacle == "inconclusive" and found.get("failures"):
            short += f" ({next(iter(found['failures']))})"
        return ForecastText(short, long + missing + early)
    more = wording.plural(_rounded(said.more), "more trial")
    # Which verdict is left unsaid: it often rests on a gap that is mere noise.
    long = (
        f"About {more} would decide it, if the present rates hold."
        f" At the recent pace of about {_rounded(said.per_second * 86400):,} a day,"
    )
    needs = "An early guess:" if early else "Needs"
    if said.seconds is None:
        return ForecastText(
            f"{needs} about {more}, too many for {found['window']} at this pace",
            f"{long} a window of {found['window']} never holds the {_rounded(said.needed):,} that it needs."
            f" Use a longer window, or raise sampling.rate and the budgets.{early}",
        )
    wait = wording.duration(_rounded(said.seconds))
    return ForecastText(f"{needs} about {more}, or {wait}", f"{long} that takes about {wait}.{early}")


def _forecast_text(fold: Fold, found: Certificate, now: int) -> ForecastText | None:
    if found["status"] != "undecided":
        return None
    for reason in passes.obstacles(found):
        if reason["code"] not in _OBSTACLES:
            first = reason["explanation"].partition(". ")[0].rstrip(".")
            return ForecastText(f"Cannot pass: {first[0].lower()}{first[1:]}", reason["explanation"], True)
    predict = partial(forecast, fold, key_of(found), found["window"], now, tests=found.get("tests", 1))
    if (said := predict()) is None:
        return None
    worded = _worded(said, found)
    if said.obstacle not in (None, "at_tolerance"):
        return worded
    # A gap that is mere noise can put the estimate near the tolerance, and the forecast in the millions.
    level = predict(level=True)
    if level is None or level.obstacle or level.more / 2 < said.more < level.more * 2:
        return worded
    count = _rounded(level.more)
    return ForecastText(
        f"{worded.short}. If its gaps are only chance, about {count:,}{' more trials' * bool(said.obstacle)}",
        f"{worded.long} If the gaps seen so far are only chance and average out, about"
        f" {wording.plural(count, 'more trial')} would put it within tolerance.",
    )


def forecast_texts(
    fold: Fold | None, certificates: Iterable[Certificate], now: float
) -> dict[SeriesKey, ForecastText]:
    """Words a forecast for each certificate that is undecided."""
    return {
        key_of(found): forecast_text
        for found in certificates
        if fold is not None and (forecast_text := _forecast_text(fold, found, int(now * 1000)))
    }
