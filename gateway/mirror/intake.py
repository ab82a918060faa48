"""Takes samples from the proxies, and moves the replayable ones and all the counts into the store."""

import asyncio
import contextlib
import re
import time
import uuid
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import structlog

from gateway import __version__
from gateway.client.request import Request, examine
from gateway.config.schema import Config
from gateway.dialects.protocol import Unreplayable
from gateway.ledger.records import keyed_hash
from gateway.mirror.skips import counted_as
from gateway.proxy.sample import FRAME_HEAD, Sample
from gateway.runtime.counters import Counters
from gateway.runtime.logs import LogThrottle, describe
from gateway.stats import coverage
from gateway.store import clock
from gateway.store.async_access import StoreAccess, count_tallied, wait
from gateway.store.loss_detector import LossDetector
from gateway.store.protocol import Job, Snapshot, Store, StoreError
from gateway.store.sampling_plan import FOLLOW_UP_HOLD, SamplingPlan, SharedPlan

MAX_HELD_BYTES = 16 * 1024 * 1024
MAX_HELD_SECONDS = 30
MAX_FIELDS = 100
MAX_MODELS = 200
WARMUP_SAMPLES_PER_TRIAL = 5
"""Traffic that gives few trials, or none, must not be sampled in full for ever."""
FOLLOW_UP_ROUNDS = 4
BATCH = 256
TICK = 0.25
EXPIRE_EVERY = 5
TALLY_EVERY = 60
LAST_FLUSH_SECONDS = 5
log = structlog.get_logger()


class _Held(NamedTuple):
    since: float
    payload: bytes
    users: list[str]


class Intake:
    """The server that receives samples, and holds them briefly until the store has them."""

    def __init__(self, config: Config, store: Store, counters: Counters) -> None:
        self._config = config
        self._store = store
        self._counters = counters
        self._access = StoreAccess(counters)
        self._reasons = [key[1] for key in counters.shared_counters.columns if key[0] == "skipped"]
        self._held: deque[_Held] = deque()
        self._held_bytes = 0
        self._details: Counter[str] = Counter()
        self._known_fields: set[str] = set()
        self._owners: set[str] = set()
        self._throttled: dict[str, float] = {}
        self._arrived = asyncio.Event()
        self._log_throttle = LogThrottle()
        self._instance = uuid.uuid4().hex[:12]
        self._logged_seq = 0
        self._loss_detector = LossDetector(store)
        self._paused = False
        self._warmup_samples = 0
        self._snapshot_at = float("-inf")
        self._silence = 0.0
        self._started = False
        self._shared_plan, self._plan = SharedPlan(store), SamplingPlan()
        self._fractions: dict[str, float] = {}
        self._queued = 0
        self._follow_ups_held = False

    async def run(self, path: str, ready: Callable[[], None], stop: asyncio.Event) -> None:
        # What a killed predecessor still held is lost, but not unaccounted for.
        self._count_lost("mirror_error", int(self._counters.get(("held_samples",))))
        self._counters.set(("sampling_since",), self._counters.get(("sampling_since",)) or time.time())
        server = await asyncio.start_unix_server(self._receive, path)
        ready()
        storing = asyncio.create_task(self._keep_storing(stop))
        while not stop.is_set() and not storing.done():
            await wait(stop, 1)
            self._drop_stale()
        server.close()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(storing, LAST_FLUSH_SECONDS)

    async def _receive(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                lengths = FRAME_HEAD.unpack(await reader.readexactly(FRAME_HEAD.size))
                self._take(Sample.from_parts(*[await reader.readexactly(length) for length in lengths]))
                writer.write(b".")
                await asyncio.sleep(0)

    def _take(self, sample: Sample) -> None:
        sampling = self._config.sampling
        self._warmup_samples += sample.warmup
        if self._warmup_samples >= WARMUP_SAMPLES_PER_TRIAL * sampling.warmup:
            self._counters.set(("warmed_up",), 1)
        if self._paused:
            self._counters.add(("skipped", counted_as("paused", routine=self._is_routine(sample, ""))))
            return
        try:
            request = examine(sample, sampling.max_body, sampling.extra_fields)
            self._count_requests(sample, request.owner)
            if self._plan.is_routine(sampling, request.owner, sample.draw):
                request = replace(request, warmup=False)
            elif not sample.warmup:
                if not (self._is_following and request.owner in self._plan.followed_owners):
                    self._counters.add(("skipped", "not_sampled"))
                    return
                request = replace(request, follow_up=True)
            payload = replace(request, user=None, other_users=[]).encode()
        except Unreplayable as refusal:
            self._count_refusal(sample, refusal)
            return
        except Exception as error:
            self._counters.add(("skipped", "mirror_error"))
            if self._log_throttle.due("examine"):
                log.error("A sample could not be examined.", error=describe(error))
            return
        if self._held and self._held_bytes + len(payload) > MAX_HELD_BYTES:
            self._counters.add(("skipped", counted_as("mirror_full", routine=not request.follow_up)))
            return
        if not request.follow_up:
            self._details[coverage.queued(self._owner(request.owner))] += 1
        users = [name for name in (request.user, *request.other_users) if name is not None]
        self._held.append(_Held(time.monotonic(), payload, users))
        self._held_bytes += len(payload)
        self._counters.add(("held_samples",))
        self._arrived.set()

    def _is_routine(self, sample: Sample, owner: str) -> bool:
        return sample.warmup or self._plan.is_routine(self._config.sampling, owner, sample.draw)

    @property
    def _is_following(self) -> bool:
        """Whether follow-ups may be queued: never so many that routine samples wait long, or find no room."""
        config = self._config
        room = min(FOLLOW_UP_ROUNDS * config.budget.concurrency, config.queue.max_jobs // 2)
        return not self._follow_ups_held and self._queued + len(self._held) < room

    def _count_requests(self, sample: Sample, owner: str) -> None:
        """Counts the requests that a copy stands for. A fraction waits for the next."""
        owner = self._owner(owner)
        whole, self._fractions[owner] = divmod(self._fractions.get(owner, 0) + 1 / sample.chance, 1)
        self._details[coverage.requests(owner)] += int(whole)

    def _count_refusal(self, sample: Sample, refusal: Unreplayable) -> None:
        owner = coverage.owner_of(sample.scope, sample.upstream, refusal.model)
        self._count_requests(sample, owner)
        routine = self._is_routine(sample, owner)
        self._counters.add(("skipped", counted_as(refusal.reason, routine=routine)))
        if not routine:
            return
        self._details.update(coverage.refused(self._owner(owner), refusal.reason))
        if refusal.field is not None:
            self._count_field(refusal.reason, refusal.field)

    def _owner(self, owner: str) -> str:
        """Returns the key to tally under. Callers choose models' names, so only so many are kept."""
        if owner not in self._owners and len(self._owners) >= MAX_MODELS:
            return coverage.without_model(owner)
        self._owners.add(owner)
        return owner

    def _count_field(self, reason: str, field: str) -> None:
        """Counts a refused field. Callers choose the names, so only so many short, plain ones are kept."""
        name = f"field.{reason}.{field if re.fullmatch(r'[A-Za-z_][A-Za-z0-9_.]{0,47}', field) else 'other'}"
        if name not in self._known_fields:
            if len(self._known_fields) >= MAX_FIELDS:
                return
            self._known_fields.add(name)
            log.info("Requests with this field are not replayed.", field=name.split(".", 2)[2], reason=reason)
        self._details[name] += 1

    def _pop(self) -> _Held:
        held = self._held.popleft()
        self._held_bytes -= len(held.payload)
        return held

    def _count_lost(self, reason: str, count: int) -> None:
        self._counters.add(("held_samples",), -count)
        self._counters.add(("skipped", reason), count)

    def _drop_stale(self) -> None:
        while self._held and time.monotonic() - self._held[0].since > MAX_HELD_SECONDS:
            self._pop()
            self._count_lost("store_failing", 1)

    async def _keep_storing(self, stop: asyncio.Event) -> None:
        secret = await self._access.until_it_works(self._store.secret)
        expired = tallied = time.monotonic()
        while not stop.is_set():
            self._arrived.clear()
            await self._flush(secret)
            with contextlib.suppress(StoreError):
                await self._share_state()
                if self._silence > clock.DOUBTED_SECONDS:
                    await wait(stop, TICK)
                    continue
                if not self._started or self._silence > clock.STILL_RUNNING_SECONDS:
                    await self._event("running" if self._started else "started")
                    self._started, self._silence = True, 0
                if time.monotonic() - expired >= EXPIRE_EVERY:
                    expired = time.monotonic()
                    await self._expire()
                if time.monotonic() - tallied >= TALLY_EVERY:
                    tallied = time.monotonic()
                    await self._close_tally()
            await wait(self._arrived, TICK)
        await self._flush(secret)
        with contextlib.suppress(StoreError):
            await self._read_snapshot()
            if not self._started or self._silence > clock.DOUBTED_SECONDS:
                return
            await self._expire()
            await self._event("stopped")
            await self._close_tally()

    async def _event(self, event: str) -> None:
        data = {"event": event, "instance": self._instance, "evengate": __version__}
        await self._access.until_it_works(self._store.append, "event", data)

    async def _expire(self) -> None:
        count = await self._access.once(self._store.expire, self._config.queue.max_age)
        count_tallied(self._counters, "expired", count)

    async def _close_tally(self) -> None:
        await self._access.once(self._store.close_tally)
        self._owners.clear()
        if len(self._fractions) > MAX_MODELS:
            self._fractions.clear()
        head = (await self._access.once(self._store.snapshot)).head
        if head.seq != self._logged_seq and not self._config.dry_run:
            self._logged_seq = head.seq
            log.info("Ledger head.", seq=head.seq, hash=head.hash)

    async def _flush(self, secret: bytes) -> None:
        shared_counters = self._counters.shared_counters
        while True:
            jobs = [_job(self._pop(), secret) for _ in range(min(BATCH, len(self._held)))]
            behind = {
                r: int(shared_counters.total("skipped", r) - shared_counters.total("tallied", r))
                for r in self._reasons
            }
            skips = {reason: count for reason, count in behind.items() if count > 0}
            if not jobs and not skips:
                return
            counts = {"seen": sum(skips.values()), **self._details}
            counts |= {f"skipped.{reason}": count for reason, count in skips.items()}
            self._details.clear()
            batch = uuid.uuid4().hex
            refused = await self._access.until_it_works(
                self._store.enqueue, batch, jobs, counts, self._config.queue
            )
            for reason, count in skips.items():
                self._counters.add(("tallied", reason), count)
            count_tallied(self._counters, "queue_full", refused)
            self._counters.add(("held_samples",), -len(jobs))
            if len(jobs) < BATCH:
                return

    async def _read_snapshot(self) -> Snapshot:
        snapshot = await self._access.once(self._loss_detector.snapshot)
        self._snapshot_at, self._paused = time.monotonic(), snapshot.paused
        self._silence = clock.silence(snapshot, time.time())
        self._queued, self._follow_ups_held = snapshot.queued, FOLLOW_UP_HOLD in snapshot.holds
        return snapshot

    async def _share_state(self) -> None:
        """Tells the proxies what to copy, and the workers when real traffic is being throttled."""
        shared_counters = self._counters.shared_counters
        if time.monotonic() - self._snapshot_at >= TICK:
            snapshot = await self._read_snapshot()
            if snapshot.trials + shared_counters.total("skipped", "dry_run") >= self._config.sampling.warmup:
                self._counters.set(("warmed_up",), 1)
            if self._shared_plan.is_due:
                await self._access.once(self._shared_plan.refresh)
            self._plan = (
                SamplingPlan() if self._paused else self._shared_plan.plan.within(self._config.sampling)
            )
            for name, rate in self._plan.copy_rates(
                self._config, following=not self._follow_ups_held
            ).items():
                self._counters.set(("copy_rate", name), rate)
        for upstream in self._config.upstreams:
            until = shared_counters.peak("throttled_until", upstream.name)
            if self._silence <= clock.DOUBTED_SECONDS and until > max(
                time.time(), self._throttled.get(upstream.name, 0)
            ):
                await self._access.once(self._store.hold, upstream.name, until)
                self._throttled[upstream.name] = until


def _job(held: _Held, secret: bytes) -> Job:
    payload = held.payload
    if held.users:
        user, *others = (keyed_hash(secret, "user", name) for name in held.users)
        payload = replace(Request.decode(payload), user=user, other_users=others).encode()
    return Job(uuid.uuid4().hex, payload)
