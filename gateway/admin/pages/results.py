"""The overview, and the page of one series."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from fastapi import Request, Response

from gateway.admin.pages.alarms import anchor
from gateway.admin.pages.frame import Frame, key_of, paged
from gateway.admin.pages.history import history
from gateway.admin.pages.outlook import outlooks
from gateway.admin.queries import MonitorQueries
from gateway.config.values import parse_duration
from gateway.ledger.records import ANY_DETECTOR, iso
from gateway.reports import documents, terminal, verdicts, wording
from gateway.reports.findings import findings as findings_of
from gateway.stats.certificates import STATUSES, Certificate, Status
from gateway.store.ledger_reader import Report

PAGE_SERIES = 25
QUIET_SECONDS = 6 * 3600


@dataclass(frozen=True, slots=True)
class Row:
    """The certificates that differ only in their detector."""

    parts: list[Certificate]

    @property
    def whole(self) -> Certificate:
        """That of ``any``; or the worst, while a changed detector has left none."""
        first = self.parts[0]
        return first if first["detector"] == ANY_DETECTOR else self._worst(self.parts)

    @property
    def status(self) -> Status:
        return verdicts.worst(self.parts)

    @property
    def alarmed(self) -> bool:
        return any(part["alarms"] for part in self.parts)

    @property
    def telling(self) -> Certificate:
        """The one to open first: a detector with something to show, if there is one."""
        found = findings_of(self.parts)
        return found[0].certificate if found else self.whole

    @staticmethod
    def _worst(parts: list[Certificate]) -> Certificate:
        return min(parts, key=lambda part: STATUSES.index(part["status"]))

    def matches(self, words: list[str]) -> bool:
        text = " ".join(key_of(self.whole)[:-1]).casefold()
        return all(word in text for word in words)


def warnings(findings: MonitorQueries, report: Report, status: documents.Status) -> Iterator[str]:
    """Reasons to doubt that a quiet page means that all is well."""
    if findings.monitor is not None and not findings.monitor.store_up:
        yield f"The store cannot be read. These results are from {wording.when(status['as_of'])}."
    yield from terminal.warnings_of(status)
    if findings.config.dry_run:
        yield "This is a dry run: no probe is sent, so there will be no result."
    for upstream in findings.config.upstreams:
        if findings.shared_counters.peak("key_rejected", upstream.name):
            yield f"The upstream {upstream.name} refuses the probe key. Set {upstream.probe_key_env}."
    if report.last_trial is not None and report.time - report.last_trial > QUIET_SECONDS:
        yield f"There has been no trial for {wording.duration(report.time - report.last_trial)}."


@dataclass(frozen=True)
class Results:
    frame: Frame
    findings: MonitorQueries

    async def _read(self, request: Request) -> tuple[Report, documents.Status, dict[str, object]]:
        report = await self.findings.report()
        status = self.findings.status(report, request.query_params.get("window") or None)
        shared: dict[str, object] = {
            "status": status,
            "windows": sorted(report.certificates or self.findings.config.windows, key=parse_duration),
            "warnings": list(warnings(self.findings, report, status)),
        }
        return report, status, shared

    async def overview(self, request: Request) -> Response:
        report, status, shared = await self._read(request)
        worse = {wording.series_name(found) for found in status["elsewhere"]}
        shown = [found for found in status["certificates"] if wording.series_name(found) not in worse]
        rows = [Row(parts) for parts in verdicts.by_series(status["certificates"])]
        rows.sort(key=lambda row: (not row.alarmed, STATUSES.index(row.status)))
        words, wanted = (
            request.query_params.get("q", "").casefold().split(),
            request.query_params.get("status"),
        )
        chosen = [row for row in rows if row.matches(words) and (not wanted or row.status == wanted)]
        page = paged(request, chosen, PAGE_SERIES)
        waiting = [row for row in page.rows if row.status == "undecided"]
        fold = await self.findings.excerpt([key_of(part) for row in waiting for part in row.parts])
        ahead = await asyncio.to_thread(outlooks, fold, [row.whole for row in waiting], report.time)
        return await self.frame.render(
            request,
            "overview",
            **shared,
            counts=Counter(row.status for row in rows),
            found=findings_of([*shown, *status["elsewhere"]]),
            failures=list(terminal.failure_lines(status)),
            firing=documents.alarms_of(report)["firing"],
            suites=report.suites,
            page=page,
            outlook=lambda found: ahead.get(key_of(found)),
            last_trial=report.last_trial and iso(round(report.last_trial * 1000)),
        )

    async def series(self, request: Request) -> Response:
        report, status, shared = await self._read(request)
        key = key_of({"detector": ANY_DETECTOR, **request.query_params})
        parts = [part for part in status["certificates"] if key_of(part)[:-1] == key[:-1]]
        found = next((part for part in parts if part["detector"] == key.detector), None)
        if found is None:
            return await self.frame.render(request, "no_series", 404, **shared)
        shown = parts if key.detector == ANY_DETECTOR else [found]
        fold = await self.findings.excerpt([key_of(part) for part in shown])
        ahead = await asyncio.to_thread(outlooks, fold, shown, report.time)
        alarms = documents.alarms_of(report)
        return await self.frame.render(
            request,
            "series",
            **shared,
            anchor=anchor,
            certificate=found,
            parts=parts,
            found=findings_of(shown),
            outlook=lambda part: ahead.get(key_of(part)),
            history=await asyncio.to_thread(history, fold, found, report.time),
            alarms=[
                alarm
                for alarm in (*alarms["firing"], *reversed(alarms["resolved"]))
                if key_of(alarm) in map(key_of, shown)
            ],
        )
