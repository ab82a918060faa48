"""The routes that give an audit bundle, and the key to check it with."""

import asyncio
import contextlib
import pickle
import tempfile
import time
from collections.abc import AsyncIterator
from typing import IO, Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.responses import PlainTextResponse, StreamingResponse

from gateway.audit import keys
from gateway.audit.job import COMMAND, ExportJob
from gateway.audit.settings import signing_key
from gateway.config.loading import Loaded
from gateway.config.problems import ConfigError
from gateway.ledger.period import file_name, parse_period

CHUNK = 256 * 1024
WATCH_SECONDS = 0.5


async def _export(job: ExportJob, out: IO[bytes], request: Request) -> None:
    """All is written before any is sent, so a failure is an error and never half a bundle."""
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


def router(loaded: Loaded) -> APIRouter:
    """A bundle may hold kept text, so these routes need ``Access.download``."""
    routes, one_at_a_time = APIRouter(), asyncio.Lock()

    @routes.get("/api/v1/audit/bundle")
    async def bundle(
        request: Request, start: Annotated[str, Query(alias="from")] = "", to: str = "", text: str = ""
    ) -> Response:
        if text.lower() not in ("", "0", "false", "1", "true", "on"):
            raise HTTPException(400, "'text' must be 1 or 0.")
        try:
            period = parse_period(start, to)
        except ValueError as error:
            raise HTTPException(400, f"{error}.") from None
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
            return PlainTextResponse(keys.pem(signing_key(loaded).public))
        except ConfigError as error:
            raise HTTPException(503, str(error)) from None

    return routes
