"""Runs every detector on pairs of answers, whether it is a rule, a model or a judge."""

import asyncio
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from random import Random

import httpx
import structlog

from detectors import Pair, Verdict
from detectors.judge import Judge
from detectors.protocol import ModelDetector
from gateway.client.costs import Cost, TokenMeter
from gateway.config.schema import Budget
from gateway.ledger.failures import remedy
from gateway.runtime.counters import Counters
from gateway.runtime.logs import Occasional, describe
from gateway.trials.detector_set import DetectorSet
from gateway.trials.judge_client import JudgeClient, JudgeFailed

Verdicts = list[Verdict | None]
LONG_TEXT = 20_000
log = structlog.get_logger()


class Batcher:
    """Runs a model detector on a thread, with the pairs of all waiting trials in one batch."""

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


class PairScorer:
    """Scores pairs with a set of detectors. Scorers that share a model must share its ``thread``."""

    def __init__(
        self,
        detectors: DetectorSet,
        budget: Budget,
        client: httpx.AsyncClient,
        counters: Counters,
        environ: Mapping[str, str],
        thread: Executor | None = None,
    ) -> None:
        self._detectors = detectors.by_name
        thread = thread or ThreadPoolExecutor(1, "models")
        self._models = {
            name: Batcher(detector, thread)
            for name, detector in self._detectors.items()
            if isinstance(detector, ModelDetector)
        }
        self._judges = {
            name: JudgeClient(detector, detectors.endpoints[name], budget, client, counters, environ)
            for name, detector in self._detectors.items()
            if isinstance(detector, Judge)
        }
        self._log_throttle = Occasional()

    def costs(self, arm: Cost) -> list[Cost]:
        """Returns what the judges add to a trial's cost."""
        return [judge.cost(arm) for judge in self._judges.values()]

    async def score(
        self, pairs: Sequence[Pair], trial: str, meter: TokenMeter, rng: Random
    ) -> dict[str, Verdicts | str]:
        """Returns each detector's verdict on each pair, or the code of its failure."""
        results: dict[str, Verdicts | str] = {}
        for name in self._detectors:
            try:
                results[name] = _checked(await self._compare(name, pairs, trial, meter, rng), len(pairs))
            except Exception as error:
                code = results[name] = error.code if isinstance(error, JudgeFailed) else "detector_error"
                if self._log_throttle.due(name):
                    cause = code if isinstance(error, JudgeFailed) else describe(error)
                    advice = f" {remedy(code)}" if isinstance(error, JudgeFailed) else ""
                    log.error(
                        f"A detector failed; it counts as inconclusive.{advice}", detector=name, error=cause
                    )
        return results

    async def _compare(
        self, name: str, pairs: Sequence[Pair], trial: str, meter: TokenMeter, rng: Random
    ) -> Verdicts:
        detector = self._detectors[name]
        if isinstance(detector, Judge):
            return [await self._judges[name].compare(pair, trial, meter, rng) for pair in pairs]
        if name in self._models:
            return await self._models[name].compare_all(pairs)
        if any(len(pair.a.text) + len(pair.b.text) > LONG_TEXT for pair in pairs):
            await asyncio.sleep(0)  # Lets the worker renew its leases.
        return [detector.compare(pair) for pair in pairs]


def _checked(verdicts: Verdicts, count: int) -> Verdicts:
    """Returns well-formed verdicts or raises, so that a plug-in's mistake fails only the plug-in."""
    if len(verdicts) != count or not all(v is None or isinstance(v, Verdict) for v in verdicts):
        raise TypeError("a detector gives one Verdict or None for each pair")
    return verdicts
