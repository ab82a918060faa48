"""Makes a double click on a download give one file."""

import asyncio
import contextlib

from fastapi import Request, Response
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gateway.admin.pages.layout import set_cookie, wants_html
from gateway.ledger.records import fingerprint

DOWNLOADS = ("/api/v1/audit/bundle", "/audit.pub", "/labels.jsonl")
BEGUN_COOKIE = "evengate_download"
BEGUN_SECONDS = 1


class OneDownloadMiddleware:
    """Middleware for a browser's downloads.

    If the file has begun to arrive, the second click carries its cookie, and any replica answers 204.
    If not, the browser hangs up on the first request, and the second waits for that to end.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._turns = {path: asyncio.Lock() for path in DOWNLOADS}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"] not in DOWNLOADS or not wants_html(request := Request(scope)):
            return await self._app(scope, receive, send)
        address, repeat = fingerprint([scope["path"], request.url.query]), Response(status_code=204)
        if request.cookies.get(BEGUN_COOKIE) == address:
            return await repeat(scope, receive, send)
        async with contextlib.AsyncExitStack() as turn:
            await turn.enter_async_context(self._turns[scope["path"]])

            async def marked(message: Message) -> None:
                if message["type"] == "http.response.start":
                    await turn.aclose()
                    if message["status"] == 200:
                        set_cookie(request, begun := Response(), BEGUN_COOKIE, address, BEGUN_SECONDS)
                        MutableHeaders(scope=message).append("Set-Cookie", begun.headers["set-cookie"])
                await send(message)

            return await self._app(scope, receive, marked)
