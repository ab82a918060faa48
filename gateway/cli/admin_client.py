"""Calls to a running gateway's admin listener."""

from collections.abc import Mapping
from typing import Any

import httpx

from gateway.cli.shared import BAD_INPUT, FINDING, fail
from gateway.config.schema import Config


def call(
    method: str,
    url: str,
    path: str,
    config: Config,
    environ: Mapping[str, str],
    query: Mapping[str, str | None],
    preamble: str = "",
) -> Any:
    """The JSON answer. Any failure ends the command with one line."""
    token = config.admin_auth.token(environ)
    try:
        response = httpx.request(
            method,
            url.rstrip("/") + path,
            params={name: value for name, value in query.items() if value is not None},
            headers={"authorization": f"Bearer {token}".encode()} if token else {},  # type: ignore[arg-type]
            timeout=30,
        )
        document = response.json()
    except (httpx.HTTPError, httpx.InvalidURL, ValueError):
        fail(f"{preamble}no Evengate admin listener answers at {url}. Give --store or --admin.")
    if response.status_code == 401:
        fail(f"{url} wants the admin token. Set {config.admin_auth.token_env}.")
    if not response.is_success:
        detail = str(document.get("detail") if isinstance(document, dict) else None)
        fail(f"{url} answered {response.status_code}: {detail}", FINDING if "broken" in detail else BAD_INPUT)
    return document
