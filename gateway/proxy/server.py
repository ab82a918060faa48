"""One proxy process: it starts, serves until SIGTERM, drains and returns."""

import asyncio
import contextlib
import functools
import random
import resource
import signal
import socket
import time
from collections.abc import Callable
from typing import Any, cast

import structlog
import uvicorn
import uvloop
from uvicorn.server import ServerState

from gateway.config.schema import Config, Proxy
from gateway.proxy.client import Client
from gateway.proxy.exchange import OPEN_REQUESTS, Exchange, ProxyContext
from gateway.proxy.handoff import Handoff
from gateway.proxy.meter import UpstreamCounters
from gateway.proxy.routing import Router
from gateway.proxy.sampling import Sampler
from gateway.proxy.upstream import Origin, Pool
from gateway.runtime import logs
from gateway.runtime.counters import NO_UPSTREAM, Counters

HANDOVER_SECONDS = 1.5
_BACKLOG = 4096
log = structlog.get_logger()


def run(
    config: Config, listener: socket.socket, counters: Counters, intake_path: str, ready: Callable[[], None]
) -> None:
    """Serve on ``listener`` until SIGTERM, then drain. Call it in the main thread of its own process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _allow_many_sockets()
    counters.set(OPEN_REQUESTS, 0)
    uvloop.run(_serve(config, listener, counters, intake_path, ready))


def _allow_many_sockets() -> None:
    """A stream takes two descriptors, and the usual soft limit is 1,024."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


async def _serve(
    config: Config, listener: socket.socket, counters: Counters, intake_path: str, ready: Callable[[], None]
) -> None:
    loop = asyncio.get_running_loop()
    loop.set_exception_handler(functools.partial(_log_stray_error, logs.Occasional()))
    stop = _on_sigterm(loop)
    state = ServerState()
    clients = cast(set[Client], state.connections)
    handoff = Handoff(intake_path, config.sampling.max_body, counters)
    pool = Pool(config.proxy)
    async with pool:
        serve = functools.partial(Exchange, _context(config, counters, handoff, pool, state))
        accept = functools.partial(Client, _uvicorn_settings(config.proxy), state, serve)
        server = await loop.create_server(accept, sock=listener, backlog=_BACKLOG)
        chores = [loop.create_task(handoff.run()), loop.create_task(_watch_idleness(clients, config.proxy))]
        ready()
        await stop.wait()

        server.close()
        state.lame_duck = True
        # Connections that were accepted just now appear in the set a moment later.
        await asyncio.sleep(0.02)
        await until(lambda: not clients, config.proxy.drain_timeout)
        if state.tasks:
            log.warning("Cutting the requests that outlasted proxy.drain_timeout", requests=len(state.tasks))
        for client in list(clients):
            client.shutdown()
        await until(lambda: not clients and not state.tasks and handoff.settled, HANDOVER_SECONDS)
        for chore in chores:
            chore.cancel()
        await asyncio.wait(chores)


def _context(
    config: Config, counters: Counters, handoff: Handoff, pool: Pool, state: ServerState
) -> ProxyContext:
    origins = {upstream.name: Origin(upstream, config.proxy, pool) for upstream in config.upstreams}
    return ProxyContext(
        router=Router(config.upstreams),
        origins=origins,
        meters={name: UpstreamCounters(counters, name, time.time) for name in (*origins, NO_UPSTREAM)},
        sampler=Sampler(config, counters, handoff, random.random),
        counters=counters,
        idle_timeout=config.proxy.idle_timeout,
        tasks=state.tasks,
    )


def _uvicorn_settings(settings: Proxy) -> uvicorn.Config:
    return uvicorn.Config(
        Exchange,
        interface="asgi3",
        http="httptools",
        ws="none",
        lifespan="off",
        log_config=None,
        proxy_headers=False,
        timeout_keep_alive=cast(int, settings.keep_alive),
    )


def _on_sigterm(loop: asyncio.AbstractEventLoop) -> asyncio.Event:
    stop = asyncio.Event()

    def handle(*_: object) -> None:
        # Unlike the loop's own handlers, this outlasts the loop, so a second signal never kills.
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        loop.call_soon_threadsafe(stop.set)

    signal.signal(signal.SIGTERM, handle)
    return stop


def _log_stray_error(occasional: logs.Occasional, _loop: object, details: dict[str, Any]) -> None:
    error = details.get("exception")
    if error is not None and occasional.due(type(error)):
        log.error("Unexpected error in the proxy", error=logs.describe(error))


async def _watch_idleness(clients: set[Client], settings: Proxy) -> None:
    """One round over all connections costs less than a timer for each read."""
    loop = asyncio.get_running_loop()
    interval = max(0.01, min(0.5, settings.idle_timeout / 5, settings.keep_alive / 5))
    while True:
        await asyncio.sleep(interval)
        now = loop.time()
        for client in list(clients):
            client.check_idleness(now)


async def until(done: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not done() and time.monotonic() < deadline:  # noqa: ASYNC110 (uvicorn's sets give no event)
        await asyncio.sleep(0.02)
