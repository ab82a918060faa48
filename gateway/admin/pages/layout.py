"""What all pages share: the layout, links, forms and paging.

Every page lies directly under the root and links to the others by name, so they work under any prefix.
"""

import asyncio
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from urllib.parse import parse_qsl, quote, unquote, urlencode

from fastapi import HTTPException, Request, Response
from fastapi.responses import HTMLResponse

from gateway.admin.access import Access
from gateway.config.schema import Config
from gateway.reports.rendering import environment
from gateway.stats.series import key_of
from gateway.store import control

NAME_COOKIE = "evengate_name"
NAME_SECONDS = 30 * 86400
MAX_FIELDS = 30
T = TypeVar("T")


def link(name: str, /, **query: object) -> str:
    given = urlencode(
        {key: value for key, value in query.items() if value not in (None, "")}, errors="replace"
    )
    return f"{name}?{given}" if given else name


def series_link(series: Mapping[str, Any], page: str = "series", **changes: object) -> str:
    return link(page, **key_of(series)._asdict() | {"window": series.get("window")} | changes)


def redirect(place: str) -> Response:
    return Response(status_code=303, headers={"Location": place})


def attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


def wants_html(request: Request) -> bool:
    """Tells whether ``Accept`` names HTML. Programs that send ``*/*`` get text."""
    for offer in request.headers.get("accept", "").lower().replace(" ", "").split(","):
        kind, *options = offer.split(";")
        if kind == "text/html":
            return not any(option.rstrip("0.") == "q=" for option in options)
    return False


async def form_of(request: Request) -> dict[str, str]:
    """Returns a posted form's fields. ``GuardMiddleware`` limits the body's size."""
    try:
        fields = parse_qsl((await request.body()).decode(), max_num_fields=MAX_FIELDS, errors="strict")
    except ValueError:
        raise HTTPException(400, "The form is not UTF-8 text, or has too many fields.") from None
    return {name: value.replace("\r\n", "\n") for name, value in fields}


def set_cookie(request: Request, response: Response, name: str, value: str, seconds: int) -> None:
    """Sets a cookie for the pages' own prefix. It is lax, so that a link from a pager needs no sign-in."""
    schemes = (request.url.scheme, *(request.headers.get(h, "") for h in ("x-forwarded-proto", "origin")))
    secure = any(scheme.lower().startswith("https") for scheme in schemes)
    response.set_cookie(name, value, seconds, path=None, secure=secure, httponly=True, samesite="lax")


def remember_name(request: Request, response: Response, name: str) -> Response:
    set_cookie(request, response, NAME_COOKIE, quote(name, safe=""), NAME_SECONDS)
    return response


@dataclass(frozen=True)
class Paged(Generic[T]):
    """One page of a long list."""

    rows: Sequence[T]
    number: int
    last: int
    total: int


def paged(request: Request, rows: Sequence[T], size: int) -> Paged[T]:
    last, asked = max(1, math.ceil(len(rows) / size)), request.query_params.get("page", "")
    number = min(max(1, int(asked[:9])), last) if asked.isdecimal() else 1
    return Paged(rows[(number - 1) * size : number * size], number, last, len(rows))


@dataclass(frozen=True)
class PageRenderer:
    """Renders pages, with the values that all their templates use."""

    config: Config
    access: Access

    async def render(self, request: Request, template: str, code: int = 200, /, **values: object) -> Response:
        """Renders in a thread, so that a long page does not hold up a health check."""
        path, query = request.scope["path"], dict(request.query_params)

        def here(**changes: object) -> str:
            return link(quote(path[1:]) or "overview", **query | changes)

        shared = {
            "config": self.config,
            "root": "../" * (request.scope["raw_path"].partition(b"?")[0].count(b"/") - 1),
            "query": query,
            "here": here,
            "link": link,
            "series_link": series_link,
            "control": control,
            "signed_in": self.access.has_session(request),
            "admitted": self.access.admits(request),
            "name": unquote(request.cookies.get(NAME_COOKIE, ""))[: control.MAX_NAME],
        }
        page = environment(__package__).get_template(f"{template}.html")
        return HTMLResponse(await asyncio.to_thread(page.render, shared | values), code)
