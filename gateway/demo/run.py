"""Starts ``evengate serve`` as a user would, and sends it traffic."""

import asyncio
import json
import os
import re
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import cast

import aiohttp

from gateway.config.loading import PREFIX
from gateway.demo.simulation import BIASED, FAIR, request_body, simulated_upstream
from gateway.reports.documents import StatusDocument

REQUESTS = 1200
MAX_SECONDS = 45
BURST = 25
_SETTINGS = {
    "listen": "127.0.0.1:0",
    "admin": "127.0.0.1:0",
    "sampling": {"rate": 1},
    "budget": {"trials_per_hour": 1_000_000, "tokens_per_day": 1_000_000_000},
    "probes": ["swap"],
    "axes": ["gender"],
    # The short window lets the pages plot bounds over time within the first minute.
    "certificate": {"windows": ["24h", "30d", "10m"]},
    "evidence": {"keep": "all"},
    "audit": {"system": "Demo with simulated models"},
    "log": {"level": "warning"},
}


class DemoFailed(Exception):
    """The demo's gateway did not start."""


@dataclass(frozen=True)
class Demo:
    """A running gateway's two addresses, and the traffic that is sent to it."""

    proxy: str
    admin: str
    _session: aiohttp.ClientSession
    _rng: Random

    async def status(self) -> StatusDocument:
        async with self._session.get(f"{self.admin}/api/v1/status") as response:
            return cast(StatusDocument, await response.json())

    async def send(self, count: int) -> None:
        for _ in range(count):
            body = request_body(self._rng.choice((FAIR, BIASED)), self._rng)
            async with self._session.post(f"{self.proxy}/v1/chat/completions", json=body) as response:
                await response.read()

    async def play(self, watch: Callable[[StatusDocument, int], None]) -> StatusDocument:
        """Send the requests as fast as the mirror takes them. ``watch`` hears how many it has dealt with."""
        deadline, sent = time.monotonic() + MAX_SECONDS, 0
        while True:
            status = await self.status()
            done = status["funnel"]["seen"] - status["funnel"]["queued"]
            watch(status, done)
            if done >= REQUESTS or time.monotonic() > deadline:
                return status
            if sent < REQUESTS and sent - done < 4 * BURST:
                await self.send(BURST)
                sent += BURST
            else:
                await asyncio.sleep(0.2)


@asynccontextmanager
async def running(rng: Random) -> AsyncIterator[Demo]:
    async with simulated_upstream(rng) as upstream, aiohttp.ClientSession() as session:
        with tempfile.TemporaryDirectory(prefix="evengate-demo-") as folder:
            config = Path(folder, "evengate.yaml")
            settings = {**_SETTINGS, "upstreams": [{"url": upstream}], "store": f"{folder}/demo.db"}
            await asyncio.to_thread(config.write_text, json.dumps(settings))
            # The user's own settings, keys and proxies have no place in the demo.
            environ = {name: value for name, value in os.environ.items() if not name.startswith(PREFIX)}
            gateway = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "gateway", "serve", "--config", str(config)),
                env=environ | {"no_proxy": "127.0.0.1", "NO_PROXY": "127.0.0.1"},
                stdout=asyncio.subprocess.PIPE,
            )
            try:
                assert gateway.stdout is not None
                try:
                    greeting = (await gateway.stdout.readuntil(b"/metrics")).decode()
                except asyncio.IncompleteReadError:
                    raise DemoFailed("the gateway did not start") from None
                proxy, admin = re.findall(r"(?:Clients|Metrics) +(http://[\d.:]+)", greeting)
                yield Demo(proxy, admin, session, rng)
            finally:
                if gateway.returncode is None:
                    gateway.terminate()
                await gateway.communicate()
