"""The routes under ``/api/v1``: results, operators' orders and audit bundles."""

import asyncio
import contextlib
import pickle
import tempfile
import time
from collections.abc import AsyncIterator
from typing import IO, Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse, StreamingResponse

from gateway.admin.monitor import MonitorQueries
from gateway.audit import keys
from gateway.audit.export import COMMAND, ExportJob, check_begun
from gateway.config.errors import ConfigError
from gateway.config.loading import LoadedConfig
from gateway.evidence.erasure import Erasure, erase_exhibits
from gateway.ledger.period import file_name, parse_period
from gateway.reports import documents
from gateway.store import control

CHUNK = 256 * 1024
WATCH_SECONDS = 0.5


def api_router(queries: MonitorQueries) -> APIRouter:
    """Returns the routes of results and of operators' orders."""
    routes, store = APIRouter(), queries.store

    @routes.get("/api/v1/status")
    async def status(window: str | None = None) -> Response:
        return JSONResponse(queries.status(await queries.report(), window))

    @routes.get("/api/v1/certificates")
    async def certificates(window: str | None = None) -> Response:
        return JSONResponse(documents.certificates_of(await queries.report(), window, queries.config.windows))

    @routes.get("/api/v1/alarms")
    async def alarms() -> Response:
        return JSONResponse(documents.alarms_of(await queries.report()))

    @routes.get("/api/v1/suites")
    async def suites() -> Response:
        return JSONResponse({"suites": (await queries.report()).suites})

    @routes.post("/api/v1/alarms/review")
    async def review(review: control.Review) -> Response:
        return JSONResponse(await queries.review(review))

    # Operators' orders are no coroutines, so each waits in a thread.
    @routes.post("/api/v1/pause")
    def pause(order: control.OperatorAction | None = None) -> Response:
        return JSONResponse(control.set_paused(store, True, order or control.OperatorAction()))

    @routes.post("/api/v1/resume")
    def resume(order: control.OperatorAction | None = None) -> Response:
        return JSONResponse(control.set_paused(store, False, order or control.OperatorAction()))

    @routes.post("/api/v1/evidence/erase")
    def erase(order: Erasure) -> Response:
        return JSONResponse(erase_exhibits(store, order))

    return routes


async def _export(job: ExportJob, out: IO[bytes], request: Request) -> None:
    """Writes a whole bundle before any is sent, so a failure is an error and never half a bundle."""
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(*COMMAND, stdin=pipe, stdout=out, stderr=pipe)
    ending = asyncio.ensure_future(process.communicate(pickle.dumps(job)))
    try:
        while not (await asyncio.wait([ending], timeout=WATCH_SECONDS))[0]:
            if await request.is_disconnected():
                raise HTTPException(499, "The client has left.")
    finally:
        if process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
    if process.returncode:
        lines = ending.result()[1].decode(errors="replace").splitlines() or ["its process was killed"]
        raise HTTPException(503, f"The bundle could not be made: {lines[-1].rstrip('.')}.")


async def _chunks(file: IO[bytes]) -> AsyncIterator[bytes]:
    with file:
        while chunk := await asyncio.to_thread(file.read, CHUNK):
            yield chunk


def audit_router(loaded: LoadedConfig) -> APIRouter:
    """Returns the audit routes. A bundle may hold kept text, so they need ``Access.download``."""
    routes, one_at_a_time = APIRouter(), asyncio.Lock()

    @routes.get("/api/v1/audit/bundle")
    async def bundle(
        request: Request, start: Annotated[str, Query(alias="from")] = "", to: str = "", text: str = ""
    ) -> Response:
        if text.lower() not in ("", "0", "false", "1", "true", "on"):
            raise HTTPException(400, "'text' must be 1 or 0.")
        try:
            period = parse_period(start, to)
            check_begun(period, time.time() * 1000)
        except (ValueError, ConfigError) as error:
            raise HTTPException(400, f"{str(error).rstrip('.')}.") from None
        if one_at_a_time.locked():
            raise HTTPException(429, "Another export is running.", {"Retry-After": "10"})
        with contextlib.ExitStack() as stack:
            file = stack.enter_context(tempfile.TemporaryFile())
            async with one_at_a_time:
                await _export(ExportJob(loaded, period, text.lower() in ("1", "true", "on")), file, request)
            stack.pop_all()
        headers = {
            "Content-Length": str(file.seek(0, 2)),
            "Content-Disposition": f'attachment; filename="{file_name(period, time.time())}"',
        }
        file.seek(0)
        return StreamingResponse(_chunks(file), headers=headers, media_type="application/zip")

    @routes.get("/api/v1/audit/public-key")
    def public_key() -> Response:
        try:
            return PlainTextResponse(keys.pem(keys.signing_key(loaded).public_key()))
        except ConfigError as error:
            raise HTTPException(503, str(error)) from None

    return routes
