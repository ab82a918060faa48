"""The admin listener's routes."""

import asyncio
import io
from collections.abc import Mapping

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.responses import JSONResponse, PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from rich.console import Console
from starlette.exceptions import HTTPException

from gateway.admin import audit_api, evidence_api, exposition
from gateway.admin.access import Access
from gateway.admin.guard import Guard
from gateway.admin.metrics import Collector
from gateway.admin.monitor import Monitor
from gateway.admin.pages import routes as pages
from gateway.admin.pages.frame import Frame, wants_html
from gateway.admin.pages.results import Results
from gateway.admin.queries import MonitorQueries
from gateway.config.loading import Loaded
from gateway.evidence.cipher import UnreadableExhibit
from gateway.evidence.store import EvidenceStore
from gateway.ledger.records import LedgerBroken
from gateway.reports import documents, terminal
from gateway.runtime.counters import SharedCounters
from gateway.store import control
from gateway.store.protocol import Store, StoreError

PAGE_WIDTH = 130


def _front(frame: Frame, findings: MonitorQueries) -> APIRouter:
    router = APIRouter()

    @router.get("/", dependencies=[Depends(pages.as_page_for_browsers)])
    async def front(request: Request, window: str | None = None) -> Response:
        """The overview for a browser, and the table of ``evengate status`` for all else."""
        if wants_html(request):
            await frame.access.person(request)
            response = await Results(frame, findings).overview(request)
        else:
            await frame.access.program(request)
            console = Console(file=io.StringIO(), width=PAGE_WIDTH, record=True)
            console.print(terminal.status(findings.status(await findings.report(), window)))
            response = PlainTextResponse(console.export_text())
        response.headers["Vary"] = "Accept"
        return response

    return router


def _findings(findings: MonitorQueries) -> APIRouter:
    router = APIRouter()

    @router.get("/api/v1/status")
    async def status(window: str | None = None) -> Response:
        return JSONResponse(findings.status(await findings.report(), window))

    @router.get("/api/v1/certificates")
    async def certificates(window: str | None = None) -> Response:
        return JSONResponse(
            documents.certificates_of(await findings.report(), window, findings.config.windows)
        )

    @router.get("/api/v1/alarms")
    async def alarms() -> Response:
        return JSONResponse(documents.alarms_of(await findings.report()))

    @router.get("/api/v1/suites")
    async def suites() -> Response:
        return JSONResponse({"suites": (await findings.report()).suites})

    @router.post("/api/v1/alarms/review")
    async def review(review: control.Review) -> Response:
        return JSONResponse(await findings.review(review))

    return router


def _orders(store: Store) -> APIRouter:
    """Not coroutines, so each waits for the store in a thread."""
    router = APIRouter()

    @router.post("/api/v1/pause")
    def pause(order: control.OperatorAction | None = None) -> Response:
        return JSONResponse(control.set_paused(store, True, order or control.OperatorAction()))

    @router.post("/api/v1/resume")
    def resume(order: control.OperatorAction | None = None) -> Response:
        return JSONResponse(control.set_paused(store, False, order or control.OperatorAction()))

    return router


def _explain_errors(app: FastAPI, frame: Frame) -> None:
    @app.exception_handler(HTTPException)
    async def refused(request: Request, error: HTTPException) -> Response:
        if getattr(request.state, "page", False):
            return await pages.problem_page(frame, request, error)
        return await http_exception_handler(request, error)

    @app.exception_handler(documents.UnknownWindow)
    async def unknown_window(request: Request, error: documents.UnknownWindow) -> Response:
        return await refused(request, HTTPException(400, str(error)))

    @app.exception_handler(LedgerBroken)
    async def ledger_broken(request: Request, error: LedgerBroken) -> Response:
        return await refused(request, HTTPException(503, f"The ledger is broken: {error}."))

    @app.exception_handler(StoreError)
    async def store_failing(request: Request, error: StoreError) -> Response:
        what = "Evidence cannot be read" if isinstance(error, UnreadableExhibit) else "The store is failing"
        return await refused(request, HTTPException(503, f"{what}: {error}."))


def create_app(
    loaded: Loaded,
    shared_counters: SharedCounters,
    store: Store,
    monitor: Monitor | None,
    environ: Mapping[str, str],
) -> FastAPI:
    """The health routes and the sign-in form are open; all others need the token, if there is one."""
    config = loaded.config
    access = Access(config.admin_auth.token(environ), config.admin_auth.allow_open)
    frame, findings = Frame(config, access), MonitorQueries(config, shared_counters, store, monitor)
    evidence_store = EvidenceStore(store, config.evidence, environ)
    app = FastAPI(openapi_url=None)
    app.add_middleware(Guard, access=access)
    _explain_errors(app, frame)
    guarded = [Depends(access.program)]
    collector = Collector(config, shared_counters, monitor)

    @app.api_route("/-/healthy", methods=["GET", "HEAD"])
    async def healthy() -> Response:
        return PlainTextResponse("healthy\n")

    @app.api_route("/-/ready", methods=["GET", "HEAD"])
    async def ready() -> Response:
        """A failing store leaves it ready: real traffic must not be turned away for the monitor."""
        return (
            PlainTextResponse("ready\n")
            if shared_counters.peak("ready")
            else PlainTextResponse("not ready\n", 503)
        )

    @app.get("/metrics", dependencies=guarded)
    async def metrics(request: Request) -> Response:
        if monitor is not None:
            await monitor.refresh()
        body, headers = await asyncio.to_thread(collector.text), {"Vary": "Accept-Encoding"}
        if exposition.accepts_gzip(request.headers.get("accept-encoding", "")):
            body, headers["Content-Encoding"] = await asyncio.to_thread(exposition.gzipped, body), "gzip"
        return Response(body, media_type=CONTENT_TYPE_PLAIN_0_0_4, headers=headers)

    app.include_router(_findings(findings), dependencies=guarded)
    app.include_router(_orders(store), dependencies=guarded)
    app.include_router(evidence_api.router(evidence_store), dependencies=guarded)
    downloads = [Depends(pages.as_page_for_browsers), Depends(access.download), Depends(findings.need_role)]
    app.include_router(audit_api.router(loaded), dependencies=downloads)
    app.include_router(_front(frame, findings))
    app.include_router(pages.router(frame, findings, evidence_store))
    return app
