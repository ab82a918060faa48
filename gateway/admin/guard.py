"""What holds for every request to the admin listener: slow guesses, a limit on its body, safe headers."""

from fastapi import HTTPException, Request
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gateway.admin.access import Access

HEALTH_PATHS = ("/-/healthy", "/-/ready")
MAX_BODY_BYTES = 64 * 1024
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none';"
        " frame-ancestors 'none'"
    ),
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    # With no-referrer, a browser would send its own forms with the origin "null".
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        size, declared = 0, Headers(scope=scope).get("content-length", "")

        def check(count: int) -> None:
            if count > MAX_BODY_BYTES:
                raise HTTPException(413, "The request's body is larger than the limit of 64 KiB.")

        async def limited() -> Message:
            nonlocal size
            check(int(declared) if declared.isdecimal() and not size else size)
            message = await receive()
            check(size := size + len(message.get("body", b"")))
            return message

        async def marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["path"] not in HEALTH_PATHS:
            await self._access.slow_guesses(Request(scope))
        await self._app(scope, limited, marked)
