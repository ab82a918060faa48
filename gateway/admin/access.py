"""Who may use the admin listener, and the limits and headers that hold for every request."""

import hmac
import ipaddress
import re
import time
from dataclasses import dataclass, field

from fastapi import HTTPException, Request
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gateway.runtime.token_guesses import GuessThrottle

SESSION_COOKIE = "evengate_session"
SESSION_SECONDS = 12 * 3600


class NotSignedIn(HTTPException):
    """The request has neither the admin token nor a session."""

    def __init__(self) -> None:
        message = "Send the admin token as 'Authorization: Bearer TOKEN'."
        super().__init__(401, message, {"WWW-Authenticate": "Bearer"})


def _from_another_site(request: Request) -> bool:
    """Tells whether a browser says that another site made the request. Other clients say nothing."""
    if (site := request.headers.get("sec-fetch-site")) is not None:
        return site not in ("same-origin", "none")
    origin = request.headers.get("origin")
    return origin is not None and origin.partition("://")[2] != request.headers.get("host")


def _may_be_rebound(request: Request) -> bool:
    """Tells whether the host is a name that a stranger's DNS could point at this machine."""
    host = re.sub(r":\d*$", "", request.headers.get("host", "localhost").lower())
    try:
        ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host.removesuffix(".").rpartition(".")[2] != "localhost"
    return False


def _bearer(request: Request) -> bytes:
    scheme, _, given = request.headers.get("authorization", "").partition(" ")
    return given.encode("latin-1") if scheme.lower() == "bearer" else b""


def _unexpired_session(request: Request) -> str:
    found = re.fullmatch(r"([0-9]{1,12})\.[0-9a-f]{64}", request.cookies.get(SESSION_COOKIE, ""))
    return found[0] if found and time.time() < int(found[1]) else ""


@dataclass(frozen=True)
class Access:
    """The checks that routes depend on. Each raises ``HTTPException`` to refuse."""

    token: str | None
    any_host: bool = False
    """The operator has chosen to go without a token, so something in front is trusted to guard it."""
    _guesses: GuessThrottle = field(default_factory=lambda: GuessThrottle("admin"))

    def is_token(self, given: bytes) -> bool:
        return self.token is not None and hmac.compare_digest(given.strip(), self.token.encode())

    def session(self, now: float) -> str:
        """Returns a cookie, signed with the token so that every replica can check it and none keeps it."""
        return self._signed(str(int(now) + SESSION_SECONDS))

    def _signed(self, expiry: str) -> str:
        assert self.token is not None
        signature = hmac.digest(self.token.encode(), f"evengate session 1 {expiry}".encode(), "sha256")
        return f"{expiry}.{signature.hex()}"

    def has_session(self, request: Request) -> bool:
        if self.token is None or not (given := _unexpired_session(request)):
            return False
        return hmac.compare_digest(given, self._signed(given.partition(".")[0]))

    def admits(self, request: Request) -> bool:
        return not self.token or self.is_token(_bearer(request)) or self.has_session(request)

    async def wrong_guess(self, request: Request, given: bytes) -> None:
        await self._guesses.wrong(given, request.client.host if request.client else None)

    async def slow_guesses(self, request: Request) -> None:
        """Delays a request with a wrong token or session: whoever guesses the token can sign a session."""
        given = _bearer(request) + _unexpired_session(request).encode()
        if given and not self.admits(request):
            await self.wrong_guess(request, given)

    def _need_token(self, request: Request) -> None:
        if self.token and not self.is_token(_bearer(request)):
            raise NotSignedIn

    def _need_own_host(self, request: Request) -> None:
        if not (self.token or self.any_host) and _may_be_rebound(request):
            raise HTTPException(
                403,
                "There is no admin token, so this is served only at localhost or an IP address."
                " To use another name, set a token or admin_auth.allow_open.",
            )

    async def same_site(self, request: Request) -> None:
        if request.method in ("GET", "HEAD"):
            return
        if _from_another_site(request):
            raise HTTPException(403, "Another site may not change anything here.")
        # Only a browser can be misled by DNS, and it sends an origin with every POST.
        if "origin" in request.headers:
            self._need_own_host(request)

    async def program(self, request: Request) -> None:
        """Guards the API and the metrics, which need the token itself."""
        await self.same_site(request)
        self._need_token(request)

    async def person(self, request: Request) -> None:
        """Guards pages, which need the token or a session."""
        await self.same_site(request)
        if not self.admits(request):
            raise NotSignedIn

    async def private(self, request: Request) -> None:
        """Guards pages with kept text."""
        await self.person(request)
        self._need_own_host(request)

    async def download(self, request: Request) -> None:
        """Guards files, which are costly to make and may hold kept text: no other site may start one."""
        await self.private(request)
        if _from_another_site(request):
            raise HTTPException(403, "Another site may not start a download here.")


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


class GuardMiddleware:
    """Middleware for every request: it slows guesses, limits the body and adds safe headers."""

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
