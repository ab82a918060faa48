"""The handlers of the pages of results: the overview, one series and the funnel."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from fastapi import HTTPException, Request, Response
from starlette.background import BackgroundTask

from gateway.admin.monitor import WAIT_SECONDS, MonitorQueries
from gateway.admin.pages.advice import UNKNOWN, advice
from gateway.admin.pages.alarms import anchor
from gateway.admin.pages.banners import banners
from gateway.admin.pages.forecasts import Means, forecast_texts
from gateway.admin.pages.history import history
from gateway.admin.pages.layout import PageRenderer, paged
from gateway.admin.pages.recent_forecasts import RecentForecasts
from gateway.config.values import parse_duration
from gateway.ledger.records import ANY_DETECTOR, iso
from gateway.reports import documents, terminal, verdicts, wording
from gateway.reports.cards import Card
from gateway.reports.findings import GroupFinding, findings, matter_of
from gateway.reports.rendering import environment
from gateway.stats.certificates import STATUSES, Certificate, Status
from gateway.stats.funnel import dry_run_summary
from gateway.stats.series import key_of
from gateway.store.ledger_reader import Report
from gateway.store.protocol import StoreError

PAGE_SERIES = 25
PAGE_CARDS = 3
_OVERVIEW_TEMPLATES = ("overview", "base", "cards", "card", "figures", "parts", "suites")
FORECAST_SECONDS = 0.1
"""What the overview spends on forecasts. The rest are made once it is sent, for the next view."""


@dataclass(frozen=True)
class SeriesRow:
    """A row of the overview: the certificates that differ only in their detector."""

    parts: list[Certificate]

    @property
    def whole(self) -> Certificate:
        """Picks the certificate of ``any``; or the worst, while a changed detector has left none."""
        if self.parts[0]["detector"] == ANY_DETECTOR:
            return self.parts[0]
        return min(self.parts, key=lambda part: STATUSES.index(part["status"]))

    @cached_property
    def status(self) -> Status:
        return verdicts.worst(self.parts)

    @property
    def alarmed(self) -> bool:
        return any(part["alarms"] for part in self.parts)

    @cached_property
    def finding(self) -> GroupFinding | None:
        return next(iter(findings(self.parts)), None)

    @property
    def most_relevant(self) -> Certificate:
        """Picks the certificate to open first: a detector with something to show, if there is one."""
        return self.finding.certificate if self.finding else self.whole

    def matches(self, words: list[str]) -> bool:
        text = " ".join(key_of(self.whole)[:-1]).casefold()
        return all(word in text for word in words)


@dataclass(frozen=True)
class ResultPages:
    """The handlers of the overview, the page of a series and the funnel."""

    renderer: PageRenderer
    queries: MonitorQueries

    def __post_init__(self) -> None:
        # Compiling these takes as long as the overview itself, and its first reader should not wait for that.
        for name in _OVERVIEW_TEMPLATES if self.queries.monitor else ():
            environment(__package__).get_template(f"{name}.html")

    @cached_property
    def _forecasts(self) -> RecentForecasts:
        return RecentForecasts(self.queries.excerpt)

    async def _read(self, request: Request) -> tuple[Report, documents.StatusDocument, dict[str, object]]:
        report = await self.queries.report()
        status = self.queries.status(report, request.query_params.get("window") or None)
        shared: dict[str, object] = {
            "status": status,
            "following": status["following"],
            "windows": sorted(report.certificates or self.queries.config.windows, key=parse_duration),
            "warnings": list(banners(self.queries, report, status)),
        }
        return report, status, shared

    async def _cards(self, request: Request, found: Sequence[GroupFinding]) -> dict[str, object]:
        """Returns the cards, and why they lack examples. Text needs the guard of the pages of trials."""
        if not found:
            return {"cards": [], "no_examples": ""}
        try:
            await self.renderer.access.private(request)
            reading = asyncio.to_thread(self.queries.with_examples, found)
            return {"cards": await asyncio.wait_for(reading, WAIT_SECONDS), "no_examples": ""}
        except HTTPException as error:
            cause = error.detail
        except StoreError as error:
            cause = f"They cannot be read: {error}."
        except TimeoutError:
            cause = "The store is slow just now."
        return {"cards": [Card(one) for one in found], "no_examples": cause}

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
        waiting = [
            (row.whole, row.parts) for row in page.rows if row.status == "undecided" and not row.finding
        ]
        means, forecasts = Means.of(self.queries.config, report, status["window"]), self._forecasts
        await forecasts.update(waiting, means, report.time, FORECAST_SECONDS)
        found = findings([*shown, *status["elsewhere"]])
        response = await self.renderer.render(
            request,
            "overview",
            **shared,
            counts=Counter(row.status for row in rows),
            found=found,
            **await self._cards(request, found[:PAGE_CARDS]),
            failures=list(terminal.failure_lines(status)),
            firing=documents.alarms_of(report)["firing"],
            suites=report.suites,
            page=page,
            forecast_text=lambda found: forecasts.text(found, means),
            last_trial=report.last_trial and iso(round(report.last_trial * 1000)),
        )
        response.background = BackgroundTask(forecasts.update, waiting, means, report.time)
        return response

    async def funnel(self, request: Request) -> Response:
        report = await self.queries.report()
        status = self.queries.status(report, None)
        counts = status["funnel"]
        return await self.renderer.render(
            request,
            "funnel",
            funnel=counts,
            warnings=list(banners(self.queries, report, status)),
            skipped=[{**one, "advice": advice().get(one["reason"], UNKNOWN)} for one in counts["skipped"]],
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
        means = Means.of(self.queries.config, report, status["window"])
        forecasts = await asyncio.to_thread(forecast_texts, fold, shown, report.time, means)
        shared["following"] = [one for one in status["following"] if key_of(one)[:-1] == key[:-1]]
        alarms, keys = documents.alarms_of(report), set(map(key_of, shown))
        # Those of the whole axis, so that a card is the one that the overview shows.
        on_axis = findings(one for one in status["certificates"] if matter_of(one) == matter_of(found))
        own = [one for one in on_axis if not keys.isdisjoint(map(key_of, one.certificates))]
        return await self.renderer.render(
            request,
            "series",
            **shared,
            anchor=anchor,
            certificate=found,
            parts=parts,
            **await self._cards(request, own or findings(shown)),
            forecast_text=lambda part: forecasts.get(key_of(part)),
            history=await asyncio.to_thread(history, fold, found, report.time),
            alarms=[
                alarm for alarm in (*alarms["firing"], *reversed(alarms["resolved"])) if key_of(alarm) in keys
            ],
        )
