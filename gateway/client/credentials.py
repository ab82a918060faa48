"""What authorises probes at an upstream: the probe key, or a cloud's credentials, which expire."""

import asyncio
import math
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future

from gateway.client.clouds import CLOUDS, Grant
from gateway.config.schema import Upstream
from gateway.runtime.counters import NO_UPSTREAM

FETCH_SECONDS = 30
RETRY_SECONDS = 30
"""How long the last credentials serve on, when newer ones cannot be had."""


class NoCredentials(Exception):
    """A cloud's chain gave none. The message says what to do, and holds none of the SDK's words."""


def named(upstream: Upstream) -> str:
    """An upstream in a message. One that a flag gave has only its URL."""
    return repr(upstream.url if upstream.name == NO_UPSTREAM else upstream.name)


class Credentials:
    """The probe key, or none."""

    can_renew = False

    def __init__(self, upstream: Upstream, key: str | None) -> None:
        self.upstream, self.key = upstream, key

    def __str__(self) -> str:
        return f"the key in {self.upstream.probe_key_env}" if self.key else "no key"

    async def grant(self, key_header: str) -> Grant:
        """What to authorise a call with now. A key goes in ``key_header``. Raises ``NoCredentials``."""
        value = f"Bearer {self.key}" if key_header == "authorization" else self.key
        headers = {key_header: value} if self.key and value else {}
        return Grant(lambda *_: headers, math.inf)

    def discard(self, grant: Grant) -> None:
        """Notes that the upstream has rejected a grant."""

    def advice(self, status: int) -> str:
        """What to do when the upstream rejects them."""
        if self.key is None:
            variable = self.upstream.probe_key_env
            return f"Upstream {named(self.upstream)} wants a key (HTTP {status}). Set {variable}."
        return f"Upstream {named(self.upstream)} rejects {self} (HTTP {status})."


class CloudCredentials(Credentials):
    """A cloud's credentials, fetched when they are due. Calls that need them together share one fetch."""

    can_renew = True

    def __init__(self, upstream: Upstream, clock: Callable[[], float] = time.time) -> None:
        super().__init__(upstream, None)
        self._cloud, self._clock = CLOUDS[upstream.probe_auth], clock
        self._grant: Grant | None = None
        self._due = 0.0
        self._fetching: asyncio.Task[str | None] | None = None

    def __str__(self) -> str:
        return f"the {self._cloud.title} credentials"

    async def grant(self, key_header: str) -> Grant:
        cause = None
        if self._grant is None or self._clock() >= self._due:
            if self._fetching is None or self._fetching.done():
                self._fetching = asyncio.create_task(self._renew())
            cause = await asyncio.shield(self._fetching)
        if self._grant is None:
            raise NoCredentials(
                f"No {self._cloud.title} credentials could be had for upstream {named(self.upstream)}"
                f" ({cause or 'rejected'}). Give this process a role or a login;"
                f" '{self._cloud.command}' shows what is wrong."
            )
        return self._grant

    def discard(self, grant: Grant) -> None:
        if grant is self._grant:
            self._grant = None

    def advice(self, status: int) -> str:
        hint = {"aws": "their account, the region and the clock"}.get(
            self.upstream.probe_auth, "that their identity has a role there"
        )
        return f"Upstream {named(self.upstream)} rejects {self} (HTTP {status}). Check {hint}."

    async def _renew(self) -> str | None:
        """Fetches a grant, or returns the kind of error. Its message could quote a secret."""
        fetched: Future[Grant] = Future()

        def fetch() -> None:
            if fetched.set_running_or_notify_cancel():
                try:
                    fetched.set_result(self._cloud.fetch(self.upstream, os.environ))
                except Exception as error:
                    fetched.set_exception(error)

        # An executor's thread would hold up the exit for as long as an SDK waits.
        threading.Thread(target=fetch, name="credentials", daemon=True).start()
        try:
            self._grant = await asyncio.wait_for(asyncio.wrap_future(fetched), FETCH_SECONDS)
        except Exception as error:
            self._due = self._clock() + RETRY_SECONDS
            return type(error).__name__
        self._due = self._grant.renew_at
        return None


def credentials_of(upstream: Upstream, key: str | None) -> Credentials:
    return CloudCredentials(upstream) if upstream.probe_auth in CLOUDS else Credentials(upstream, key)
