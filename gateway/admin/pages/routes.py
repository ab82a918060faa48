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
from gateway.admin.pages.audit import audit_router
from gateway.admin.pages.labels import download_router, labels_router
from gateway.admin.pages.layout import PageRenderer, form_of, redirect, set_cookie, wants_html
from gateway.admin.pages.results import ResultPages
from gateway.admin.pages.trials import ExhibitPages, trials_router
from gateway.config.loading import LoadedConfig
from gateway.evidence.store import EvidenceStore
from gateway.reports.rendering import stylesheet

_PAGE = re.compile(
    r"(overview|series|alarms|trials?|labels|labelled|funnel|audit)(\?[\w.~%+=&-]*)?", re.ASCII
)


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


def _page_behind(request: Request) -> str:
    """Returns the page that a request is for, or that holds its form or link, with what was asked."""
    path, query = request.scope["path"], request.url.query
    page = "audit" if path.startswith("/api/") else path[1:].partition(".")[0] or "overview"
    return f"{page}?{query}" if query else page


def _way_back(request: Request, code: int) -> str:
    """Returns a page that does not end in the same error."""
    place = _own_page(_page_behind(request))
    page = place.partition("?")[0]
    if page == "audit" or (request.method == "POST" and (code, page) != (404, "trial")):
        return place
    return {"trial": "trials", "series": "overview"}.get(page, page)


async def problem_page(renderer: PageRenderer, request: Request, error: HTTPException) -> Response:
    if isinstance(error, NotSignedIn):
        return await _login_form(renderer, request, _page_behind(request))
    code = error.status_code
    message = error.detail if hasattr(request.state, "page") else "There is no page at this address."
    response = await renderer.render(
        request, "problem", code, code=code, message=message, back=_way_back(request, code)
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


def pages_router(
    renderer: PageRenderer, queries: MonitorQueries, loaded: LoadedConfig, evidence_store: EvidenceStore
) -> APIRouter:
    routes, access, results, reading = (
        APIRouter(),
        renderer.access,
        ResultPages(renderer, queries),
        APIRouter(),
    )
    reading.get("/overview")(results.overview)
    reading.get("/series")(results.series)
    reading.get("/funnel")(results.funnel)

    def add(pages: APIRouter, guard: Dependency, errors: Dependency = as_page) -> None:
        routes.include_router(
            pages, dependencies=[Depends(errors), Depends(guard), Depends(queries.need_role)]
        )

    add(_login_router(renderer), access.same_site)
    add(reading, access.person)
    add(audit_router(renderer, loaded, evidence_store), access.person)
    add(alarms_router(renderer, queries), access.private)
    exhibit_pages = ExhibitPages(renderer, evidence_store)
    add(trials_router(exhibit_pages), access.private)
    add(labels_router(exhibit_pages), access.private)
    add(download_router(evidence_store), access.download, as_page_for_browsers)
    routes.include_router(_assets())
    return routes
