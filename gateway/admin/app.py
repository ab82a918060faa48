"""Builds and runs the admin listener's application: health, metrics, the API and the pages."""

import asyncio
import contextlib
import io
import os
import re
import socket
import zlib
from collections.abc import Callable, Iterator, Mapping

import uvicorn
from fastapi import Depends, FastAPI, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.responses import PlainTextResponse, RedirectResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from rich.console import Console
from starlette.exceptions import HTTPException

from gateway.admin import api
from gateway.admin.access import Access, GuardMiddleware
from gateway.admin.downloads import OneDownloadMiddleware
from gateway.admin.metrics import Collector
from gateway.admin.monitor import Monitor, MonitorQueries
from gateway.admin.pages.layout import PageRenderer, wants_html
from gateway.admin.pages.results import ResultPages
from gateway.admin.pages.routes import as_page_for_browsers, pages_router, problem_page
from gateway.config.loading import LoadedConfig
from gateway.evidence.store import EvidenceStore, UnreadableExhibit
from gateway.ledger.records import LedgerBroken
from gateway.notify.notifier import Notifier
from gateway.notify.targets import targets_of
from gateway.reports import documents, terminal
from gateway.runtime.counters import SharedCounters
from gateway.store import open_store
from gateway.store.protocol import Store, StoreError

PAGE_WIDTH = 130
FOR_PROGRAMS = ("/api/", "/-/", "/metrics")
FIRST_READ_SECONDS = 10
_ACCEPTS_GZIP = re.compile(r"(?:^|,)\s*gzip\s*(?:,|$|;(?!\s*q\s*=\s*0[.0]*\s*(?:,|$)))", re.IGNORECASE)


def _explain_errors(app: FastAPI, renderer: PageRenderer) -> None:
    @app.exception_handler(HTTPException)
    async def refused(request: Request, error: HTTPException) -> Response:
        path = request.scope["path"]
        if error.status_code == 404 and re.fullmatch(r"(/[\w.-]+)+/", path, re.ASCII):
            # The framework's own redirect is absolute, and would leave a path prefix.
            return RedirectResponse(f"../{path.split('/')[-2]}?{request.url.query}".removesuffix("?"))
        # An address that no route took has no such state.
        if getattr(request.state, "page", wants_html(request) and not path.startswith(FOR_PROGRAMS)):
            return await problem_page(renderer, request, error)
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
    loaded: LoadedConfig,
    shared_counters: SharedCounters,
    store: Store,
    monitor: Monitor | None,
    environ: Mapping[str, str],
) -> FastAPI:
    """Builds the app. The health routes and the sign-in form are open; all others need the token, if any."""
    config = loaded.config
    access = Access(config.admin_auth.token(environ), config.admin_auth.allow_open)
    renderer = PageRenderer(config, access)
    queries = MonitorQueries(config, shared_counters, store, monitor, environ)
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.add_middleware(OneDownloadMiddleware)
    app.add_middleware(GuardMiddleware, access=access)
    _explain_errors(app, renderer)
    guarded = [Depends(access.program)]
    collector, results = Collector(config, shared_counters, monitor), ResultPages(renderer, queries)

    @app.api_route("/-/healthy", methods=["GET", "HEAD"])
    async def healthy() -> Response:
        return PlainTextResponse("healthy\n")

    @app.api_route("/-/ready", methods=["GET", "HEAD"])
    async def ready() -> Response:
        """Answers 200 even if the store fails: real traffic must not be turned away for the monitor."""
        if shared_counters.peak("ready"):
            return PlainTextResponse("ready\n")
        return PlainTextResponse("not ready\n", 503)

    @app.get("/metrics", dependencies=guarded)
    async def metrics(request: Request) -> Response:
        if monitor is not None:
            await monitor.refresh()
        body, headers = await asyncio.to_thread(collector.text), {"Vary": "Accept-Encoding"}
        if _ACCEPTS_GZIP.search(request.headers.get("accept-encoding", "")):
            # The fastest level leaves a twentieth or so.
            body = await asyncio.to_thread(zlib.compress, body, 1, wbits=31)
            headers["Content-Encoding"] = "gzip"
        return Response(body, media_type=CONTENT_TYPE_PLAIN_0_0_4, headers=headers)

    @app.get("/", dependencies=[Depends(as_page_for_browsers)])
    async def front(request: Request, window: str | None = None) -> Response:
        """Serves the overview to a browser, and the table of ``evengate status`` to all else."""
        if wants_html(request):
            await access.person(request)
            response = await results.overview(request)
        else:
            await access.program(request)
            console = Console(file=io.StringIO(), width=PAGE_WIDTH, record=True)
            console.print(terminal.status(queries.status(await queries.report(), window)))
            response = PlainTextResponse(console.export_text())
        response.headers["Vary"] = "Accept"
        return response

    app.include_router(api.api_router(queries), dependencies=guarded)
    downloads = [Depends(as_page_for_browsers), Depends(access.download), Depends(queries.need_role)]
    app.include_router(api.audit_router(loaded), dependencies=downloads)
    app.include_router(
        pages_router(renderer, queries, loaded, EvidenceStore(store, config.evidence, environ))
    )
    return app


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leaves the signals to the process's own handlers."""
        yield


async def serve(
    loaded: LoadedConfig,
    shared_counters: SharedCounters,
    listener: socket.socket,
    ready: Callable[[], None],
    stop: asyncio.Event,
) -> None:
    config = loaded.config
    monitor = Monitor(open_store(config.store), config) if config.has_role("admin") else None
    app = create_app(loaded, shared_counters, open_store(config.store), monitor, os.environ)
    server = _Server(
        uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            lifespan="off",
            ws="none",
            server_header=False,
            timeout_graceful_shutdown=2,
        )
    )
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(server.serve([listener]))
        refreshing = None
        if monitor is not None:
            refreshing = tasks.create_task(monitor.keep_fresh())
            await monitor.refresh(FIRST_READ_SECONDS)
            if config.notify and not config.dry_run:
                targets, store = targets_of(loaded, os.environ), open_store(config.store)
                notifier = Notifier(config, targets, monitor, store, shared_counters.admin_row())
                tasks.create_task(notifier.run(stop))
        ready()
        await stop.wait()
        server.should_exit = True
        if refreshing is not None:
            refreshing.cancel()
