"""What became of the requests, and what to do about those that were skipped."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import yaml
from fastapi import APIRouter, Request, Response

from gateway.admin.pages.frame import Frame
from gateway.admin.pages.results import warnings
from gateway.admin.queries import MonitorQueries
from gateway.stats.funnel import dry_run_summary


class Advice(NamedTuple):
    kind: str
    text: str


_UNKNOWN = Advice("choice", "A plug-in or a newer Evengate gave this reason. See its documentation.")


@cache
def advice() -> dict[str, Advice]:
    kinds = yaml.safe_load(files(__package__).joinpath("advice.yaml").read_text(encoding="utf-8"))
    return {reason: Advice(kind, text) for kind, texts in kinds.items() for reason, text in texts.items()}


def router(frame: Frame, findings: MonitorQueries) -> APIRouter:
    routes = APIRouter()

    @routes.get("/funnel")
    async def funnel(request: Request) -> Response:
        report = await findings.report()
        status = findings.status(report, None)
        counts = status["funnel"]
        return await frame.render(
            request,
            "funnel",
            funnel=counts,
            warnings=list(warnings(findings, report, status)),
            skipped=[{**one, "advice": advice().get(one["reason"], _UNKNOWN)} for one in counts["skipped"]],
            dry_run=dry_run_summary(counts["dry_run"]) if "dry_run" in counts else "",
        )

    return routes
