"""Who may use the admin listener."""

import hmac
from dataclasses import dataclass

from fastapi import HTTPException, Request


def _from_another_site(request: Request) -> bool:
    """Browsers say where a request comes from. Other clients send neither header."""
    if (site := request.headers.get("sec-fetch-site")) is not None:
        return site not in ("same-origin", "none")
    origin = request.headers.get("origin")
    return origin is not None and origin.partition("://")[2] != request.headers.get("host")


@dataclass(frozen=True)
class Access:
    token: str | None

    async def check(self, request: Request) -> None:
        if request.method not in ("GET", "HEAD") and _from_another_site(request):
            raise HTTPException(403, "Another site may not change anything here.")
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        if self.token and not (
            scheme.lower() == "bearer"
            and hmac.compare_digest(given.strip().encode("latin-1"), self.token.encode())
        ):
            message = "Send the admin token as 'Authorization: Bearer TOKEN'."
            raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})
