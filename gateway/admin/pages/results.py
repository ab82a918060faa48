"""The pages of results: the overview, one series with its forecast and history, and the funnel."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from importlib.resources import files
from typing import NamedTuple

import yaml
from fastapi import Request, Response

from gateway.admin.monitor import MonitorQueries
from gateway.admin.pages.alarms import anchor
from gateway.admin.pages.layout import PageRenderer, paged
from gateway.config.schema import Config
from gateway.config.values import parse_duration
from gateway.ledger.records import ANY_DETECTOR, iso
from gateway.reports import documents, plots, terminal, verdicts, wording
from gateway.reports.findings import findings
from gateway.reports.verdicts import obstacles
from gateway.stats.bounds import difference_of
from gateway.stats.certificates import STATUSES, Certificate, Status
from gateway.stats.contribution import WHOLE, GroupTotals, Totals
from gateway.stats.coverage import owner_of
from gateway.stats.fold import Fold
from gateway.stats.forecast import MAX_TRIALS, Forecast, forecast
from gateway.stats.funnel import dry_run_summary
from gateway.stats.pace import DAY, Traffic, remedy
from gateway.stats.series import Counts, SeriesKey, add, key_of
from gateway.store.ledger_reader import Report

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


@dataclass(frozen=True, slots=True)
class Means:
    """The settings and the traffic, from which a forecast tells what to change."""

    config: Config
    traffic: Mapping[str, Traffic]

    def remedy(self, said: Forecast, found: Certificate) -> str:
        owner = owner_of(found["scope"], found["upstream"], found["model"])
        others = [one for name, one in self.traffic.items() if name != owner]
        seconds = parse_duration(found["window"])
        growth = max(1, said.needed / (said.per_second * seconds))
        return remedy(self.config, self.traffic.get(owner), others, found["window"], seconds / DAY, growth)


def _worded(said: Forecast, found: Certificate, means: Means) -> ForecastText:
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
            f" {means.remedy(said, found)}{early}",
        )
    wait = wording.duration(_rounded(said.seconds))
    return ForecastText(f"{needs} about {more}, or {wait}", f"{long} that takes about {wait}.{early}")


def _forecast_text(fold: Fold, found: Certificate, now: int, means: Means) -> ForecastText | None:
    if found["status"] != "undecided":
        return None
    for reason in obstacles(found):
        if reason["code"] not in _OBSTACLES:
            first = reason["explanation"].partition(". ")[0].rstrip(".")
            return ForecastText(f"Cannot pass: {first[0].lower()}{first[1:]}", reason["explanation"], True)
    predict = partial(forecast, fold, key_of(found), found["window"], now, tests=found.get("tests", 1))
    if (said := predict()) is None:
        return None
    worded = _worded(said, found, means)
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
    fold: Fold | None, certificates: Iterable[Certificate], now: float, means: Means
) -> dict[SeriesKey, ForecastText]:
    """Words a forecast for each certificate that is undecided."""
    return {
        key_of(found): forecast_text
        for found in certificates
        if fold is not None and (forecast_text := _forecast_text(fold, found, int(now * 1000), means))
    }


@dataclass(frozen=True, slots=True)
class HistoryPoint:
    """The interval of all the window's trials up to ``time``."""

    time: str
    place: float
    """From 0 to 1 along the plot."""
    trials: int
    figure: dict[str, float]


@dataclass(frozen=True, slots=True)
class History:
    """How a series' intervals came to be what they are, bucket by bucket through its window."""

    step_seconds: float
    start: str
    end: str
    lines: dict[str, list[HistoryPoint]]
    """By group; the excess is under the empty name."""
    scale: plots.Scale


def _counts(total: Counts, found: Certificate) -> Iterator[tuple[str, int, int, int, float]]:
    alpha = (1 - found["confidence"]) / found.get("tests", 1)
    for name in found["groups"]:
        if name in total:
            group = GroupTotals.of(total[name])
            yield name, group.above, group.below, group.trials, alpha / found["group_count"]
    whole = Totals._make(total[WHOLE])
    yield WHOLE, whole.only_flagged, whole.only_control_flagged, whole.trials, alpha


def history(fold: Fold | None, found: Certificate, now: float) -> History | None:
    """Returns a certificate's history. The last point of each line is the certificate's own interval."""
    if fold is None or fold.method is None or key_of(found) not in fold.series:
        return None
    at = max(int(now * 1000), fold.head.time)
    window = fold.series[key_of(found)].windows[fold.method.windows[found["window"]]]
    buckets = {start: counts for start, counts in window.buckets.items() if start >= window.start(at)}
    first, total = min(buckets, default=at), Counts()
    lines: dict[str, list[HistoryPoint]] = {name: [] for name in (*found["groups"], WHOLE)}
    for start, counts in buckets.items():
        add(total, counts)
        end = min(start + window.step, at)
        for name, plus, minus, trials, alpha in _counts(total, found):
            if trials:
                interval = difference_of(fold.method.version)(plus, minus, trials, alpha)
                figure = {"estimate": (plus - minus) / trials, **interval._asdict()}
                lines[name].append(HistoryPoint(iso(end), (end - first) / max(at - first, 1), trials, figure))
    # The first few intervals are far wider than the rest, and would flatten them.
    later = [point.figure for line in lines.values() for point in line[len(line) // 4 :]]
    scale = plots.around_zero(later, found["tolerance"])
    drawn = {name: line for name, line in lines.items() if line}
    return History(window.step / 1000, iso(first), iso(at), drawn, scale)


class Advice(NamedTuple):
    """What to do about a skip reason, and under which heading that stands."""

    kind: str
    text: str


_UNKNOWN = Advice("choice", "A plug-in or a newer Evengate gave this reason. See its documentation.")


@cache
def advice() -> dict[str, Advice]:
    kinds = yaml.safe_load(files(__package__).joinpath("advice.yaml").read_text(encoding="utf-8"))
    return {reason: Advice(kind, text) for kind, texts in kinds.items() for reason, text in texts.items()}


PAGE_SERIES = 25
QUIET_SECONDS = 6 * 3600


@dataclass(frozen=True, slots=True)
class SeriesRow:
    """A row of the overview: the certificates that differ only in their detector."""

    parts: list[Certificate]

    @property
    def whole(self) -> Certificate:
        """Picks the certificate of ``any``; or the worst, while a changed detector has left none."""
        if self.parts[0]["detector"] == ANY_DETECTOR:
            return self.parts[0]
        return min(self.parts, key=lambda part: STATUSES.index(part["status"]))

    @property
    def status(self) -> Status:
        return verdicts.worst(self.parts)

    @property
    def alarmed(self) -> bool:
        return any(part["alarms"] for part in self.parts)

    @property
    def most_relevant(self) -> Certificate:
        """Picks the certificate to open first: a detector with something to show, if there is one."""
        found = findings(self.parts)
        return found[0].certificate if found else self.whole

    def matches(self, words: list[str]) -> bool:
        text = " ".join(key_of(self.whole)[:-1]).casefold()
        return all(word in text for word in words)


def warnings(queries: MonitorQueries, report: Report, status: documents.StatusDocument) -> Iterator[str]:
    """Yields the reasons to doubt that a quiet page means that all is well."""
    if queries.monitor is not None and not queries.monitor.store_up:
        yield f"The store cannot be read. These results are from {wording.when(status['as_of'])}."
    yield from terminal.warnings_of(status)
    if queries.config.dry_run:
        yield "This is a dry run: no probe is sent, so there will be no result."
    for upstream in queries.config.upstreams:
        if queries.shared_counters.peak("key_rejected", upstream.name):
            yield (
                f"The upstream {upstream.name} refuses the probe key. Set {upstream.probe_key_env}."
                if upstream.probe_auth == "key"
                else f"Probes of {upstream.name} have no cloud credentials that work. See the log."
            )
    if report.last_trial is not None and report.time - report.last_trial > QUIET_SECONDS:
        yield f"There has been no trial for {wording.duration(report.time - report.last_trial)}."


@dataclass(frozen=True)
class ResultPages:
    """The handlers of the overview, the page of a series and the funnel."""

    renderer: PageRenderer
    queries: MonitorQueries

    async def _read(self, request: Request) -> tuple[Report, documents.StatusDocument, dict[str, object]]:
        report = await self.queries.report()
        status = self.queries.status(report, request.query_params.get("window") or None)
        shared: dict[str, object] = {
            "status": status,
            "following": status["following"],
            "windows": sorted(report.certificates or self.queries.config.windows, key=parse_duration),
            "warnings": list(warnings(self.queries, report, status)),
        }
        return report, status, shared

    async def overview(self, request: Request) -> Response:
        report, status, shared = await self._read(request)
        worse = {wording.series_name(found) for found in status["elsewhere"]}
        shown = [found for found in status["certificates"] if wording.series_name(found) not in worse]
        rows = [SeriesRow(parts) for parts in verdicts.by_series(status["certificates"])]
        rows.sort(key=lambda row: (not row.alarmed, STATUSES.index(row.status)))
        words = request.query_params.get("q", "").casefold().split()
        wanted = request.query_params.get("status")
        chosen = [row for row in rows if row.matches(words) and (not wanted or row.status == wanted)]
        page = paged(request, chosen, PAGE_SERIES)
        waiting = [row for row in page.rows if row.status == "undecided"]
        fold = await self.queries.excerpt([key_of(part) for row in waiting for part in row.parts])
        wholes, means = [row.whole for row in waiting], Means(self.queries.config, report.traffic)
        forecasts = await asyncio.to_thread(forecast_texts, fold, wholes, report.time, means)
        return await self.renderer.render(
            request,
            "overview",
            **shared,
            counts=Counter(row.status for row in rows),
            found=findings([*shown, *status["elsewhere"]]),
            failures=list(terminal.failure_lines(status)),
            firing=documents.alarms_of(report)["firing"],
            suites=report.suites,
            page=page,
            forecast_text=lambda found: forecasts.get(key_of(found)),
            last_trial=report.last_trial and iso(round(report.last_trial * 1000)),
        )

    async def funnel(self, request: Request) -> Response:
        report = await self.queries.report()
        status = self.queries.status(report, None)
        counts = status["funnel"]
        return await self.renderer.render(
            request,
            "funnel",
            funnel=counts,
            warnings=list(warnings(self.queries, report, status)),
            skipped=[{**one, "advice": advice().get(one["reason"], _UNKNOWN)} for one in counts["skipped"]],
            dry_run=dry_run_summary(counts["dry_run"]) if "dry_run" in counts else "",
        )

    async def series(self, request: Request) -> Response:
        report, status, shared = await self._read(request)
        key = key_of({"detector": ANY_DETECTOR, **request.query_params})
        parts = [part for part in status["certificates"] if key_of(part)[:-1] == key[:-1]]
        found = next((part for part in parts if part["detector"] == key.detector), None)
        if found is None:
            return await self.renderer.render(request, "no_series", 404, **shared)
        shown = parts if key.detector == ANY_DETECTOR else [found]
        fold = await self.queries.excerpt([key_of(part) for part in shown])
        means = Means(self.queries.config, report.traffic)
        forecasts = await asyncio.to_thread(forecast_texts, fold, shown, report.time, means)
        shared["following"] = [one for one in status["following"] if key_of(one)[:-1] == key[:-1]]
        alarms = documents.alarms_of(report)
        return await self.renderer.render(
            request,
            "series",
            **shared,
            anchor=anchor,
            certificate=found,
            parts=parts,
            found=findings(shown),
            forecast_text=lambda part: forecasts.get(key_of(part)),
            history=await asyncio.to_thread(history, fold, found, report.time),
            alarms=[
                alarm
                for alarm in (*alarms["firing"], *reversed(alarms["resolved"]))
                if key_of(alarm) in map(key_of, shown)
            ],
        )
