"""Every page with who may see it, and signing in with the admin token."""

import re
import time
from collections.abc import Awaitable, Callable
from importlib.resources import files

from fastapi import APIRouter, Depends, Request, Response
from starlette.exceptions import HTTPException

from gateway.admin.access import SESSION_COOKIE, SESSION_SECONDS, NotSignedIn
from gateway.admin.monitor import MonitorQueries
from gateway.admin.pages.alarms import alarms_router
from gateway.admin.pages.layout import PageRenderer, form_of, redirect, set_cookie, wants_html
from gateway.admin.pages.results import ResultPages
from gateway.admin.pages.trials import download_router, labels_router, trials_router
from gateway.evidence.store import EvidenceStore
from gateway.reports.rendering import stylesheet

_PAGE = re.compile(r"(overview|series|alarms|trials?|labels|funnel|audit)(\?[\w.~%+=&-]*)?", re.ASCII)


def _own_page(place: str) -> str:
    """Returns the place if it is one of our pages, so that the form can send nobody to another site."""
    return place if _PAGE.fullmatch(place) else "overview"


async def _login_form(renderer: PageRenderer, request: Request, place: str, wrong: bool = False) -> Response:
    response = await renderer.render(request, "login", 401, next=_own_page(place), wrong=wrong)
    response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _login_router(renderer: PageRenderer) -> APIRouter:
    routes, access = APIRouter(), renderer.access

    @routes.get("/login")
    async def form(request: Request) -> Response:
        if access.token is None or access.has_session(request):
            return redirect("overview")
        return await _login_form(renderer, request, "overview")

    @routes.post("/login")
    async def login(request: Request) -> Response:
        fields = await form_of(request)
        response = redirect(place := _own_page(fields.get("next", "")))
        if access.token is not None:
            if not access.is_token(given := fields.get("token", "").encode()):
                await access.wrong_guess(request, given)
                return await _login_form(renderer, request, place, wrong=True)
            set_cookie(request, response, SESSION_COOKIE, access.session(time.time()), SESSION_SECONDS)
        return response

    @routes.post("/logout")
    async def logout(request: Request) -> Response:
        set_cookie(request, response := redirect("overview"), SESSION_COOKIE, "", 0)
        return response

    return routes


Dependency = Callable[[Request], Awaitable[None]]


async def as_page(request: Request) -> None:
    """Has errors on a route shown as a page, not as JSON."""
    request.state.page = True


async def as_page_for_browsers(request: Request) -> None:
    request.state.page = wants_html(request)


async def problem_page(renderer: PageRenderer, request: Request, error: HTTPException) -> Response:
    if isinstance(error, NotSignedIn):
        path, query = request.scope["path"], request.url.query
        place = "audit" if path.startswith("/api/") else path[1:].removesuffix(".jsonl") or "overview"
        return await _login_form(renderer, request, f"{place}?{query}" if query else place)
    response = await renderer.render(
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


def pages_router(renderer: PageRenderer, queries: MonitorQueries, evidence_store: EvidenceStore) -> APIRouter:
    routes, access, results, reading = (
        APIRouter(),
        renderer.access,
        ResultPages(renderer, queries),
        APIRouter(),
    )
    reading.get("/overview")(results.overview)
    reading.get("/series")(results.series)
    reading.get("/funnel")(results.funnel)

    @reading.get("/audit")
    async def audit(request: Request) -> Response:
        return await renderer.render(request, "audit")

    def add(pages: APIRouter, guard: Dependency, errors: Dependency = as_page) -> None:
        routes.include_router(
            pages, dependencies=[Depends(errors), Depends(guard), Depends(queries.need_role)]
        )

    add(_login_router(renderer), access.same_site)
    add(reading, access.person)
    add(alarms_router(renderer, queries), access.private)
    add(trials_router(renderer, evidence_store), access.private)
    add(labels_router(renderer, evidence_store), access.private)
    add(download_router(evidence_store), access.download, as_page_for_browsers)
    routes.include_router(_assets())
    return routes
