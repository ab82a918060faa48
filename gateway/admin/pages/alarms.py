"""The alarms, and the form that records a review of one."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from gateway.admin.monitor import MonitorQueries
from gateway.admin.pages.layout import PageRenderer, form_of, link, paged, redirect, remember_name
from gateway.ledger.records import fingerprint
from gateway.reports import documents
from gateway.stats.series import key_of
from gateway.store import control
from gateway.store.ledger_reader import Report
from gateway.store.protocol import StoreError

PAGE_ALARMS = 20
_BAD_FORM = (
    f"Give your name, in up to {control.MAX_NAME} characters, and a note of up to {control.MAX_NOTE:,}."
)


def anchor(alarm: Mapping[str, Any]) -> str:
    return f"alarm-{fingerprint(control.alarm_key(alarm))}"


def _alarms(report: Report) -> list[dict[str, Any]]:
    """Returns those firing, the unreviewed and those that page first; then the latest to have resolved."""
    found = documents.alarms_of(report)
    firing = sorted(found["firing"], key=lambda a: (bool(a["reviews"]), a["kind"] != "disparity", -a["seq"]))
    certificates = {
        key_of(one): one for window in reversed(list(report.certificates.values())) for one in window
    }
    return [
        {**alarm, "anchor": anchor(alarm), "certificate": certificates.get(key_of(alarm))}
        for alarm in (*firing, *reversed(found["resolved"]))
    ]


def alarms_router(renderer: PageRenderer, queries: MonitorQueries) -> APIRouter:
    routes = APIRouter()

    async def show(request: Request, code: int, typed: Mapping[str, str], problem: str = "") -> Response:
        report = await queries.report()
        alarms = _alarms(report)
        only = typed.get("alarm") or request.query_params.get("alarm")
        chosen = [alarm for alarm in alarms if alarm["anchor"] == only]
        return await renderer.render(
            request,
            "alarms",
            code,
            page=paged(request, chosen or alarms, PAGE_ALARMS),
            alone=bool(chosen),
            firing=len(report.firing),
            typed=typed,
            problem=problem,
        )

    @routes.get("/alarms")
    async def alarms(request: Request) -> Response:
        return await show(request, 200, {})

    @routes.post("/alarms")
    async def review(request: Request) -> Response:
        """Records a review. If that fails, the form comes back with what was typed."""
        typed = {"by": "", "note": "", "alarm": ""} | await form_of(request)
        known = _alarms(await queries.report())
        alarm = next((one for one in known if one["anchor"] == typed["alarm"]), None)
        if alarm is None:
            return await show(request, 404, typed, "That alarm is no longer known.")
        try:
            done = await queries.review(
                control.Review(alarm=control.AlarmKey(**alarm), by=typed["by"], note=typed["note"])
            )
        except ValidationError:
            return await show(request, 400, typed, _BAD_FORM)
        except StoreError as error:
            return await show(request, 503, typed, f"The store is failing: {error}. Try again.")
        return remember_name(request, redirect(link("alarms", alarm=alarm["anchor"])), done["by"])

    return routes
