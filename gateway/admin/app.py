"""The admin listener's routes."""

import asyncio
import io

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, generate_latest
from rich.console import Console

from gateway import control, documents, terminal
from gateway.admin.access import Access
from gateway.admin.metrics import Collector
from gateway.admin.monitor import Monitor
from gateway.config.schema import Config
from gateway.counters import Board
from gateway.follower import Report
from gateway.funnel import dry_run_of
from gateway.store.protocol import Store, StoreError

PAGE_WIDTH = 130


def _findings(config: Config, board: Board, monitor: Monitor | None) -> APIRouter:
    router = APIRouter()

    async def report() -> Report:
        if monitor is None:
            raise HTTPException(
                404, f"This instance has the role {config.role}. Ask one with the role admin."
            )
        await monitor.refresh()
        if monitor.broken:
            raise HTTPException(503, f"The ledger is broken: {monitor.broken}.")
        if monitor.report is None:
            raise HTTPException(503, "The ledger has not been read yet.", {"Retry-After": "2"})
        return monitor.report

    async def status_document(window: str | None) -> documents.Status:
        document = documents.status_of(await report(), window, config.windows)
        if config.dry_run:
            document["funnel"]["dry_run"] = dry_run_of(board, config.sampling.rate)
        return document

    @router.get("/")
    async def overview(window: str | None = None) -> Response:
        console = Console(file=io.StringIO(), width=PAGE_WIDTH, record=True)
        console.print(terminal.status(await status_document(window)))
        return PlainTextResponse(console.export_text(), headers={"X-Content-Type-Options": "nosniff"})

    @router.get("/api/v1/status")
    async def status(window: str | None = None) -> Response:
        return JSONResponse(await status_document(window))

    @router.get("/api/v1/certificates")
    async def certificates(window: str | None = None) -> Response:
        return JSONResponse(documents.certificates_of(await report(), window, config.windows))

    @router.get("/api/v1/alarms")
    async def alarms() -> Response:
        found = await report()
        return JSONResponse({"firing": found.firing, "resolved": found.resolved})

    return router


def _orders(store: Store) -> APIRouter:
    """Not coroutines, so each waits for the store in a thread."""
    router = APIRouter()

    @router.post("/api/v1/pause")
    def pause(order: control.Order | None = None) -> Response:
        return JSONResponse(control.set_paused(store, True, order or control.Order()))

    @router.post("/api/v1/resume")
    def resume(order: control.Order | None = None) -> Response:
        return JSONResponse(control.set_paused(store, False, order or control.Order()))

    return router


def create_app(
    config: Config, board: Board, store: Store, monitor: Monitor | None, token: str | None
) -> FastAPI:
    """The health routes are open; all others need the token, if there is one."""
    app = FastAPI(openapi_url=None)
    guarded = [Depends(Access(token).check)]
    registry = CollectorRegistry(auto_describe=False)
    registry.register(Collector(config, board, monitor))

    @app.exception_handler(documents.UnknownWindow)
    async def unknown_window(_request: Request, error: documents.UnknownWindow) -> Response:
        return JSONResponse({"detail": str(error)}, 400)

    @app.exception_handler(StoreError)
    async def store_failing(_request: Request, error: StoreError) -> Response:
        return JSONResponse({"detail": f"The store is failing: {error}."}, 503)

    @app.api_route("/-/healthy", methods=["GET", "HEAD"])
    async def healthy() -> Response:
        return PlainTextResponse("healthy\n")

    @app.api_route("/-/ready", methods=["GET", "HEAD"])
    async def ready() -> Response:
        """A failing store leaves it ready: real traffic must not be turned away for the monitor."""
        return PlainTextResponse("ready\n") if board.peak("ready") else PlainTextResponse("not ready\n", 503)

    @app.get("/metrics", dependencies=guarded)
    async def metrics() -> Response:
        if monitor is not None:
            await monitor.refresh()
        return Response(
            await asyncio.to_thread(generate_latest, registry), media_type=CONTENT_TYPE_PLAIN_0_0_4
        )

    app.include_router(_findings(config, board, monitor), dependencies=guarded)
    app.include_router(_orders(store), dependencies=guarded)
    return app
