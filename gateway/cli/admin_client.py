"""Calls to a running gateway's admin listener."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
import typer

from gateway.cli.shared import BAD_INPUT, FINDING, fail, plain, plain_errors
from gateway.client.transport import new_client
from gateway.config.schema import Config
from gateway.store import redis_url


def say_which_store(location: str) -> None:
    """Names the store on stderr. A file that is not there is named by the error that follows."""
    with plain_errors():
        url, path = redis_url(location), Path(location).expanduser().absolute()
    if url or path.exists():
        typer.echo(plain(f"Using the store {url.name if url else path}"), err=True)


@dataclass(frozen=True)
class AdminClient:
    """A client of the admin API, for commands that do not open the store themselves."""

    url: str
    config: Config
    environ: Mapping[str, str]
    preamble: str = ""

    @classmethod
    def instead_of_store(
        cls,
        config: Config,
        store: str | None,
        admin: str | None,
        environ: Mapping[str, str],
        *,
        must_be_named: bool = False,
    ) -> "AdminClient | None":
        """Returns a client for ``--admin``, or for the configured listener if the store's file is absent.

        The one that is used is named on stderr. With ``must_be_named``, the default address will not do.
        """
        if admin is not None:
            return cls(admin if "://" in admin else f"http://{admin}", config, environ)
        if store is None and "://" not in config.store and not Path(config.store).expanduser().exists():
            missing = f"there is no store at {config.store}"
            if must_be_named and "admin" not in config.model_fields_set:
                fail(f"{missing}, and this is final. Name its target with --store, --admin or --config.")
            return cls(config.admin.url, config, environ, f"{missing}, and ")
        say_which_store(config.store)
        return None

    def call(
        self, method: str, path: str, query: Mapping[str, str | None] | None = None, body: object = None
    ) -> Any:
        """Returns the JSON answer. Any failure ends the command with one line."""
        token = self.config.admin_auth.token(self.environ)

        async def ask() -> httpx.Response:
            async with new_client() as client:
                return await client.request(
                    method,
                    self.url.rstrip("/") + path,
                    params={name: value for name, value in (query or {}).items() if value is not None},
                    json=body,
                    headers={b"authorization": f"Bearer {token}".encode()} if token else {},
                    timeout=30,
                )

        try:
            response = asyncio.run(ask())
            document = response.json()
        except (httpx.HTTPError, httpx.InvalidURL, ValueError):
            fail(f"{self.preamble}no Evengate admin listener answers at {self.url}. Give --store or --admin.")
        if response.status_code == 401:
            fail(f"{self.url} wants the admin token. Set {self.config.admin_auth.token_env}.")
        if not response.is_success:
            detail = str(document.get("detail") if isinstance(document, dict) else None)
            code = FINDING if "broken" in detail else BAD_INPUT
            fail(f"{self.url} answered {response.status_code}: {detail}", code)
        typer.echo(plain(f"Using the gateway at {re.sub(r'(?<=//)[^/]*@', '', self.url)}"), err=True)
        return document
