"""Runs a model in a thread, on all the pairs that have come while it was busy."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import Executor

from detectors import Pair, Verdict
from detectors.protocol import ModelDetector

Verdicts = list[Verdict | None]


class Batcher:
    def __init__(self, detector: ModelDetector, thread: Executor) -> None:
        self._detector = detector
        self._thread = thread
        self._waiting: list[tuple[Sequence[Pair], asyncio.Future[Verdicts]]] = []
        self._running: asyncio.Task[None] | None = None

    async def compare_all(self, pairs: Sequence[Pair]) -> Verdicts:
        result: asyncio.Future[Verdicts] = asyncio.get_running_loop().create_future()
        self._waiting.append((pairs, result))
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._drain())
        return await result

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._run(batch)

    async def _run(self, batch: list[tuple[Sequence[Pair], "asyncio.Future[Verdicts]"]]) -> None:
        pairs = [pair for own, _ in batch for pair in own]
        try:
            verdicts = await asyncio.wrap_future(self._thread.submit(self._detector.compare_all, pairs))
        except Exception as error:
            # One trial's answer must not make the others inconclusive.
            for entry in batch:
                if len(batch) > 1:
                    await self._run([entry])
                elif not entry[1].done():
                    entry[1].set_exception(error)
            return
        for own, result in batch:
            if not result.done():
                result.set_result(verdicts[: len(own)])
            del verdicts[: len(own)]
