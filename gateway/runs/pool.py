"""Runs a run's tasks, a few at a time."""

import asyncio
from collections.abc import Callable, Coroutine


async def run_pool(
    next_job: Callable[[], Coroutine[object, object, None] | None],
    size: int,
    stop: Callable[[], bool] = lambda: False,
) -> None:
    """Keeps up to ``size`` jobs running, until none runs and ``next_job`` gives none.

    The first exception ends it early, and so does ``stop``. The jobs that still run are then cancelled.
    """
    running: list[asyncio.Task[None]] = []
    try:
        while not stop():
            while len(running) < size and (job := next_job()) is not None:
                running.append(asyncio.create_task(job))
            if not running:
                return
            await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
            for task in [task for task in running if task.done()]:
                task.result()
                running.remove(task)
    finally:
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
