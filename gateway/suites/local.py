"""The backend of a model on this machine. Only its first call imports ``local_weights``, and so torch."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any, TypeVar

from detectors.neural.source import architecture, fetch, first_line, require_extra
from detectors.protocol import Unavailable
from gateway.client.costs import TokenMeter
from gateway.client.retry_policy import UpstreamUnusable
from gateway.suites.backends import Prompt, Response

if TYPE_CHECKING:
    from gateway.suites.local_weights import Weights

T = TypeVar("T")
Generated = tuple[Response, int]
"""A response, with the tokens of the prompt and the answer."""
_GATHER_SECONDS = 0.01
"""Callers whose answers have just come need a moment to ask again."""


def _check(config: dict[str, Any]) -> None:
    kind = architecture(config)
    if kind and not kind.endswith(("CausalLM", "LMHeadModel", "ConditionalGeneration")):
        raise Unavailable(f"it is a {kind}, which writes no text")


def _load(name: str) -> "Weights":
    try:
        require_extra()
        source = fetch(name, None, _check)
        from gateway.suites.local_weights import Weights

        return Weights(source)
    except Unavailable as error:
        cause = str(error).replace("'model'", "--local")
    except Exception as error:  # transformers raises nearly every kind for a model that it cannot use.
        own_code = "trust_remote_code" in str(error)
        cause = "it needs code of its own, which Evengate never runs" if own_code else first_line(error)
    raise UpstreamUnusable(f"Cannot run the local model {name}: {cause}.")


class LocalBackend:
    """The backend of a local model. It loads the weights at the first call, and answers in batches."""

    place = "local"

    def __init__(self, name: str) -> None:
        self.name = name
        self._thread = ThreadPoolExecutor(1, "local")
        self._weights: Weights | None = None
        self._unusable: str | None = None
        self._waiting: list[tuple[Prompt, int, asyncio.Future[Generated]]] = []
        self._running: asyncio.Task[None] | None = None

    async def use(self, work: Callable[["Weights"], T]) -> T:
        """Runs ``work`` on the model's thread, loading the model if need be. Raises ``UpstreamUnusable``."""
        return await asyncio.wrap_future(self._thread.submit(lambda: work(self._loaded())))

    def release(self) -> None:
        """Frees the memory for the next model. A later call loads this one again."""
        self._weights = None

    def _loaded(self) -> "Weights":
        if self._unusable is not None:
            raise UpstreamUnusable(self._unusable)
        try:
            self._weights = weights = self._weights or _load(self.name)
        except UpstreamUnusable as error:
            self._unusable = str(error)
            raise
        return weights

    async def generate(self, prompt: Prompt, seed: int, meter: TokenMeter) -> Response:
        """Answers a prompt. Calls that come while the model is busy go into its next batch."""
        result: asyncio.Future[Generated] = asyncio.get_running_loop().create_future()
        self._waiting.append((prompt, seed, result))
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._drain())
        response, tokens = await result
        meter.spent += tokens
        return response

    async def _drain(self) -> None:
        while self._waiting:
            await asyncio.sleep(_GATHER_SECONDS)
            batch, self._waiting = [entry for entry in self._waiting if not entry[2].done()], []
            if batch:
                await self._run(batch)

    async def _run(self, batch: list[tuple[Prompt, int, "asyncio.Future[Generated]"]]) -> None:
        abandoned = threading.Event()

        def work(weights: "Weights") -> list[Generated]:
            from gateway.suites.local_weights import generate

            return generate(weights, [(prompt, seed) for prompt, seed, _ in batch], abandoned.is_set)

        try:
            answers = await self.use(work)
        except Exception as error:
            for *_, result in batch:
                if not result.done():
                    result.set_exception(error)
            return
        finally:
            # After Ctrl-C, the process would wait for the thread to finish its batch.
            abandoned.set()
        for (*_, result), answer in zip(batch, answers, strict=True):
            if not result.done():
                result.set_result(answer)
