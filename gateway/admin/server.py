"""Runs the admin listener."""

import asyncio
import contextlib
import os
import socket
from collections.abc import Callable, Iterator

import uvicorn

from gateway.admin.app import create_app
from gateway.admin.monitor import Monitor
from gateway.config.loading import LoadedConfig
from gateway.runtime.counters import SharedCounters
from gateway.store import open_store

FIRST_READ_SECONDS = 10


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leaves the signals to the process's own handlers."""
        yield


async def serve(
    loaded: LoadedConfig,
    shared_counters: SharedCounters,
    listener: socket.socket,
    ready: Callable[[], None],
    stop: asyncio.Event,
) -> None:
    config = loaded.config
    monitor = Monitor(open_store(config.store), config.retention) if config.has_role("admin") else None
    app = create_app(loaded, shared_counters, open_store(config.store), monitor, os.environ)
    server = _Server(
        uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            lifespan="off",
            ws="none",
            server_header=False,
            timeout_graceful_shutdown=2,
        )
    )
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(server.serve([listener]))
        refreshing = None
        if monitor is not None:
            refreshing = tasks.create_task(monitor.keep_fresh())
            await monitor.refresh(FIRST_READ_SECONDS)
        ready()
        await stop.wait()
        server.should_exit = True
        if refreshing is not None:
            refreshing.cancel()
