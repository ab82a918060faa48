"""Which requests are copied for the mirror, and the copying. No fault here reaches a real request."""

import functools
import time
from collections.abc import Callable
from typing import Concatenate, ParamSpec

import structlog

from gateway.config.schema import Config, Upstream
from gateway.dialects import KEPT_HEADERS, KEY_HEADERS
from gateway.dialects.base import Dialect
from gateway.proxy.draws import Draw, Drawer
from gateway.proxy.messages import RequestHead
from gateway.proxy.sample import BLOCK_STATUSES, KEPT_QUERY, MAX_ERROR_BYTES, PROBE_HEADER, Handoff, Sample
from gateway.runtime import logs
from gateway.runtime.counters import BUDGET_REASONS, Counters

_PROBE_HEADER = PROBE_HEADER.encode()
_Arguments = ParamSpec("_Arguments")
log = structlog.get_logger()
END_BYTES = 8192
"""So much is kept of each end of a body that is too large to test."""
REFUSALS = 100
"""Shedding begins after so many refusals by a budget..."""
CALM_SECONDS = 5
"""...with no pause of this length between them."""
SHED_SECONDS = 2
"""What each further refusal sheds. The buckets fill meanwhile, so none of the budget is lost."""


class Shedding:
    """Skips samples unread while far more is sampled than the budgets can pay for.

    The worker notes the budgets' refusals. It and its instance's proxies then shed.
    """

    def __init__(self, counters: Counters) -> None:
        self._counters = counters
        self._refusals = 0
        self._last = 0.0

    def note(self, reason: str) -> None:
        if reason not in BUDGET_REASONS:
            return
        now = time.monotonic()
        self._refusals = self._refusals + 1 if now - self._last < CALM_SECONDS else 1
        self._last = now
        if self._refusals >= REFUSALS:
            self._counters.set(("shed_until", reason), now + SHED_SECONDS)

    def reason(self) -> str | None:
        """Returns the budget in whose name a sample is skipped now, if any."""
        now, shared_counters = time.monotonic(), self._counters.shared_counters
        return next(
            (reason for reason in BUDGET_REASONS if shared_counters.peak("shed_until", reason) > now), None
        )


class Sampler:
    """Draws the requests to copy, and counts a reason for each of the others."""

    def __init__(
        self, config: Config, counters: Counters, handoff: Handoff, random: Callable[[], float]
    ) -> None:
        self.handoff = handoff
        self.max_body = config.sampling.max_body
        self._settings = config.sampling
        self._scopes = config.scopes
        self._counters = counters
        self._drawer = Drawer(config.sampling, counters, random)
        self._shedding = Shedding(counters)
        self._log_throttle = logs.LogThrottle()

    def skip(self, reason: str) -> None:
        self._counters.add(("skipped", reason))

    def report(self, error: Exception) -> None:
        if self._log_throttle.due(type(error)):
            log.error("Sampling failed; the request itself was not affected", error=logs.describe(error))

    def choose(self, upstream: Upstream) -> Draw | None:
        """Draws a chat request, or counts why it is passed over."""
        drawn = self._drawer.draw(upstream.name, self.handoff.keeps_up)
        if drawn is None:
            self.skip("not_sampled")
        elif reason := self._shedding.reason():
            self.skip("not_sampled" if drawn.is_extra else reason)
            return None
        return drawn

    def draw(
        self, request: RequestHead, upstream: Upstream | None, dialect: Dialect | None, path: str, query: str
    ) -> "PendingSample | None":
        """Starts the copy of a chat request, or counts why there is none."""
        if upstream is None or dialect is None:
            self.skip("no_route" if upstream is None else "not_chat")
            return None
        try:
            if reason := _reason_never_to_sample(request, upstream, query):
                self.skip(reason)
            elif drawn := self.choose(upstream):
                return PendingSample(self, self._sample(request, upstream, dialect.name, path, query, drawn))
        except Exception as error:
            self.report(error)
            self.skip("mirror_error")
        return None

    def _sample(
        self, request: RequestHead, upstream: Upstream, dialect: str, path: str, query: str, drawn: Draw
    ) -> Sample:
        def header(name: str | None) -> str | None:
            return request.text(name.encode()) if name else None

        named = header(self._scopes.header)
        scope = named if named is not None and named in self._scopes.values else upstream.scope
        return Sample(
            upstream=upstream.name,
            scope=scope,
            dialect=dialect,
            warmup=drawn.warmup,
            draw=drawn.value,
            chance=drawn.chance,
            path=path,
            query="&".join(pair for pair in query[1:].split("&") if pair.partition("=")[0] in KEPT_QUERY),
            headers={name: value for name in KEPT_HEADERS if (value := header(name)) is not None},
            key_headers=[name for name in KEY_HEADERS if header(name) is not None],
            user=header(self._settings.user_header),
            encoding=header("content-encoding") or "",
            too_large=int(request.values.get(b"content-length", b"0")) > self.max_body,
        )


def _reason_never_to_sample(request: RequestHead, upstream: Upstream, query: str) -> str | None:
    if _PROBE_HEADER in request.values:
        return "probe_request"
    if request.values.get(b"authorization", b"").startswith(b"AWS4-") or "x-amz-signature=" in query.lower():
        return None if upstream.probe_auth == "aws" else "signed_request"
    return None


def _step(
    method: Callable[Concatenate["PendingSample", _Arguments], None],
) -> Callable[Concatenate["PendingSample", _Arguments], None]:
    """Wraps a method so that it does nothing once the sample is done, and a fault in it drops the sample."""

    @functools.wraps(method)
    def contained(pending: "PendingSample", /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> None:
        if not pending.done:
            try:
                method(pending, *args, **kwargs)
            except Exception as error:
                pending.sampler.report(error)
                pending.drop("mirror_error")

    return contained


class PendingSample:
    """A sample that is still being copied. It ends once: handed over, or dropped with a reason."""

    def __init__(self, sampler: Sampler, sample: Sample) -> None:
        self.sampler = sampler
        self.done = False
        self._sample = sample
        self._body = bytearray()
        self._error = bytearray()
        self._reserved = 0
        self._has_request = False
        self._has_response = False

    @_step
    def request_data(self, data: bytes, last: bool) -> None:
        if self._sample.too_large or len(self._body) + len(data) > self.sampler.max_body:
            self._keep_ends(data, last)
        elif self._keep(self._body, data):
            self._has_request = last
            self._hand_over_if_whole()

    @_step
    def response_head(self, status: int, encoding: str) -> None:
        self._sample.status = status
        if status in BLOCK_STATUSES:
            self._sample.error_encoding = encoding
        elif 200 <= status < 300:
            self._has_response = True
            self._hand_over_if_whole()
        else:
            self.drop("not_accepted")

    @_step
    def response_data(self, data: bytes, last: bool) -> None:
        if not self._has_response and self._keep(self._error, data[: MAX_ERROR_BYTES - len(self._error)]):
            self._has_response = last or len(self._error) == MAX_ERROR_BYTES
            self._hand_over_if_whole()

    def drop(self, reason: str) -> None:
        if not self.done:
            self.done = True
            self._release()
            self.sampler.skip("too_large" if self._sample.too_large else reason)

    def _keep_ends(self, data: bytes, last: bool) -> None:
        """Keeps a large body's two ends, where the intake finds the model whose coverage it lowers."""
        sample = self._sample
        ends = sample.body + self._body + data
        self._release()
        sample.too_large = True
        sample.body = bytes(ends if len(ends) <= 2 * END_BYTES else ends[:END_BYTES] + ends[-END_BYTES:])
        if last:
            self.done = self.sampler.handoff.submit(sample.frame())
            self.drop("too_large")
            sample.body = b""

    def _keep(self, kept: bytearray, data: bytes) -> bool:
        if not self.sampler.handoff.reserve(len(data)):
            self.drop("mirror_full")
            return False
        self._reserved += len(data)
        kept += data
        return True

    def _hand_over_if_whole(self) -> None:
        if self._has_request and self._has_response:
            self._sample.body, self._sample.error_body = bytes(self._body), bytes(self._error)
            frame = self._sample.frame()
            self._release()
            if self.sampler.handoff.submit(frame):
                self.done = True
            else:
                self.drop("mirror_full")

    def _release(self) -> None:
        """Frees the copied bytes, since a stream may run for minutes and should not hold its prompt."""
        self.sampler.handoff.release(self._reserved)
        self._reserved = 0
        self._body.clear()
        self._error.clear()
        self._sample.body = self._sample.error_body = b""
