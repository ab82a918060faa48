"""Every page, with who may see it."""

from collections.abc import Awaitable, Callable
from importlib.resources import files

from fastapi import APIRouter, Depends, Request, Response
from starlette.exceptions import HTTPException

from gateway.admin.access import NotSignedIn
from gateway.admin.pages import alarms, funnel, labels, login, trials
from gateway.admin.pages.frame import Frame, wants_html
from gateway.admin.pages.results import Results
from gateway.admin.queries import MonitorQueries
from gateway.evidence.store import EvidenceStore
from gateway.reports.rendering import stylesheet

Dependency = Callable[[Request], Awaitable[None]]


async def as_page(request: Request) -> None:
    """A dependency: errors on this route are shown as a page, not as JSON."""
    request.state.page = True


async def as_page_for_browsers(request: Request) -> None:
    request.state.page = wants_html(request)


async def problem_page(frame: Frame, request: Request, error: HTTPException) -> Response:
    if isinstance(error, NotSignedIn):
        path, query = request.scope["path"], request.url.query
        place = "audit" if path.startswith("/api/") else path[1:].removesuffix(".jsonl") or "overview"
        return await login.ask(frame, request, f"{place}?{query}" if query else place)
    response = await frame.render(
        request, "problem", error.status_code, code=error.status_code, message=error.detail
    )
    response.headers.update(error.headers or {})
    return response


def _assets() -> APIRouter:
    routes, folder = APIRouter(), files(__package__)
    css = str(stylesheet()) + folder.joinpath("pages.css").read_text(encoding="utf-8")
    icon = folder.joinpath("icon.svg").read_bytes()

    @routes.get("/pages.css")
    async def style() -> Response:
        return Response(css, media_type="text/css")

    @routes.get("/icon.svg")
    async def image() -> Response:
        return Response(icon, media_type="image/svg+xml")

    return routes


def router(frame: Frame, findings: MonitorQueries, evidence_store: EvidenceStore) -> APIRouter:
    routes, access, results, reading = APIRouter(), frame.access, Results(frame, findings), APIRouter()
    reading.get("/overview")(results.overview)
    reading.get("/series")(results.series)

    @reading.get("/audit")
    async def audit(request: Request) -> Response:
        return await frame.render(request, "audit")

    def add(pages: APIRouter, guard: Dependency, errors: Dependency = as_page) -> None:
        routes.include_router(
            pages, dependencies=[Depends(errors), Depends(guard), Depends(findings.need_role)]
        )

    add(login.router(frame), access.same_site)
    add(reading, access.person)
    add(funnel.router(frame, findings), access.person)
    add(alarms.router(frame, findings), access.private)
    add(trials.router(frame, evidence_store), access.private)
    add(labels.router(frame, evidence_store), access.private)
    add(labels.download_router(evidence_store), access.download, as_page_for_browsers)
    routes.include_router(_assets())
    return routes
