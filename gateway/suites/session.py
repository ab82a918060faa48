"""What a suite runs in: its models, with limits, resuming and the count of errors built in."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, TypeVar

import httpx

from gateway.client.costs import TokenMeter
from gateway.client.retry_policy import UpstreamUnusable
from gateway.client.transport import new_client
from gateway.config.loading import Loaded
from gateway.ledger.failures import remedy
from gateway.runs.token_budget import BudgetSpent, TokenBudget
from gateway.runtime.counters import Counters, SharedCounters, layout
from gateway.suites.calls import Backend, Prompt, Response, Tell
from gateway.suites.journal import Journal, key_of
from gateway.suites.remote import Remote
from gateway.suites.targets import Target, backend_of, helper_target

HOPELESS = 24
"""A model that fails so many calls before its first answer is not called again."""
NOT_SENT = "not_sent"
EMPTY = "empty"
"""Silence is no answer, from local weights as from an API."""
T = TypeVar("T")
R = TypeVar("R")


class SessionModel:
    def __init__(self, target: Target, session: "Session") -> None:
        self.target, self.name = target, target.label
        self.backend: Backend = backend_of(target, session)
        self.calls = self.resumed = self.tokens = 0
        self.failures: Counter[str] = Counter()
        self.versions: set[str] = set()
        self._session = session
        self._answered = False

    async def ask(self, prompt: Prompt) -> Response:
        """Retries and rate limits are dealt with. A failure is a response, and never counts as a pass."""

        async def generate(seed: int, meter: TokenMeter) -> dict[str, Any] | str:
            response = await self.backend.generate(prompt, seed, meter)
            if response.failure or not (response.text.strip() or response.finish == "blocked"):
                return response.failure or EMPTY
            # A lone surrogate, which JSON can hold, is no text to a tokenizer.
            return asdict(replace(response, text=response.text.encode(errors="replace").decode()))

        reasoning = self.backend.reasoning_tokens if isinstance(self.backend, Remote) else 0
        result = await self.call(asdict(prompt), prompt.cost.most + reasoning, generate)
        response = Response(failure=result) if isinstance(result, str) else Response(**result)
        self.versions |= {response.version} if response.version else set()
        return response

    async def call(
        self, request: Mapping[str, Any], tokens: int, send: Callable[[int, TokenMeter], Awaitable[T | str]]
    ) -> T | str:
        """Any call, once: ``send`` takes a seed and a meter, and gives JSON data or the code of a failure."""
        session = self._session
        key = key_of(self.backend.name, self.backend.place, session.seed, request)
        result: T | str
        if key in session.journal.earlier:
            result, self.resumed = session.journal.earlier[key], self.resumed + 1
        else:
            async with session.metered(tokens) as meter:
                hopeless = not self._answered and self.failures.total() >= HOPELESS
                result = NOT_SENT if hopeless else await send(int(key[:12], 16), meter)
            self.calls, self.tokens = self.calls + (not hopeless), self.tokens + meter.spent
            if not isinstance(result, str):
                session.journal.add(key, self.name, request, result)
        if isinstance(result, str):
            self.failures[result] += 1
        else:
            self._answered = True
        session.advance()
        return result

    def check_was_accepted(self) -> None:
        """Raises ``UpstreamUnusable`` if every call was refused, which is the user's to mend."""
        codes = set(self.failures) - {NOT_SENT}
        if codes and not self._answered and all(code.startswith(("http_3", "http_4")) for code in codes):
            raise UpstreamUnusable(
                f"{self.backend.place} answers every call to {self.backend.name[:128]!r} with"
                f" {min(codes).replace('http_', 'HTTP ')}. {remedy(min(codes))} Check --api and the decoding"
                " options too."
            )


@dataclass
class Session:
    loaded: Loaded
    environ: Mapping[str, str]
    seed: int
    client: httpx.AsyncClient
    counters: Counters
    journal: Journal
    token_budget: TokenBudget
    on_note: Tell = lambda _note: None
    advance: Callable[[], None] = lambda: None
    models: list[SessionModel] = field(default_factory=list)
    """Those under test."""
    helpers: dict[Target, SessionModel] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.concurrency = self.loaded.config.budget.concurrency
        self._slots = asyncio.Semaphore(self.concurrency)

    def tell(self, note: str) -> None:
        """Something that the user should know now, and the report's reader later."""
        if note not in self.notes:
            self.notes.append(note)
            self.on_note(note)

    def helper(self, beside: SessionModel, model: str | None, upstream: str | None = None) -> SessionModel:
        """A judge or a rewriter. By default it is at the same place as ``beside``, or is that model."""
        target = helper_target(self.loaded, beside.target, model, upstream)
        if found := [known for known in self.models if known.target == target]:
            return found[0]
        if target not in self.helpers:
            self.helpers[target] = SessionModel(target, self)
        return self.helpers[target]

    @contextlib.asynccontextmanager
    async def metered(self, tokens: int) -> AsyncIterator[TokenMeter]:
        """One call in flight, which may cost so many tokens. Never nest two."""

        async def reserve_more(more: int) -> bool:
            # Waiting for a refund here could be waiting for ourselves.
            with contextlib.suppress(BudgetSpent, TimeoutError):
                await asyncio.wait_for(self.token_budget.reserve(more), 5)
                return True
            return False

        async with self._slots:
            await self.token_budget.reserve(tokens)
            meter = TokenMeter(tokens, reserve_more)
            try:
                yield meter
            finally:
                await self.token_budget.settle(meter.reserved, meter.spent)

    async def map(self, work: Callable[[T], Awaitable[R]], items: Iterable[T]) -> list[R]:
        """In the items' order. It takes them lazily, a few at a time; the first exception ends it."""
        numbered, results = enumerate(items), dict[int, R]()

        async def drain() -> None:
            for number, item in numbered:
                results[number] = await work(item)
                await asyncio.sleep(0)

        try:
            async with asyncio.TaskGroup() as tasks:
                for _ in range(self.concurrency):
                    tasks.create_task(drain())
        except ExceptionGroup as group:
            raise group.exceptions[0] from None
        return [results[number] for number in range(len(results))]


@contextlib.asynccontextmanager
async def opened_session(
    loaded: Loaded,
    environ: Mapping[str, str],
    seed: int,
    journal: Journal,
    token_budget: TokenBudget,
    counters: Counters | None = None,
) -> AsyncIterator[Session]:
    counters = counters or SharedCounters(layout(loaded.config.callees, []), 1).row(0)
    async with new_client() as client:
        yield Session(loaded, environ, seed, client, counters, journal, token_budget)
