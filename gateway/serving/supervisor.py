"""Starts the child processes, replaces those that die or hang, and stops them so that nothing is lost."""

import multiprocessing
import signal
import socket
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

import psutil
import structlog

from gateway.config.errors import ConfigError
from gateway.config.loading import LoadedConfig
from gateway.runtime.counters import Counters, SharedCounters, counter_keys
from gateway.serving.services import BEATS, ChildSpec, main
from gateway.stats.funnel import REASONS

TICK = 0.1
MONITOR_START_SECONDS = 20
"""After this long, the proxy counts as ready even if the monitor is not."""
MODEL_START_SECONDS = 90
STOP_SECONDS = 10
MAX_RESTART_DELAY = 30
UNREADY_SECONDS = 5
HUNG_SECONDS = {"proxy": 20, "tap": 20, "intake": 20, "admin": 20, "worker": 60, "suites": 60}
"""The last two compute on their event loops."""
LONGEST_STEP = 0.5
"""If the supervisor itself did not run for longer, a child may not have had the chance either."""
SUSPECT_SECONDS = 1
log = structlog.get_logger()


class HeartbeatMonitor:
    """Tells a child that hangs from one that is only short of CPU or was suspended with its machine."""

    def __init__(self, pid: int, counters: Counters, now: float) -> None:
        self._process = psutil.Process(pid)
        self._counters = counters
        self._beats = counters.get(BEATS)
        self._looked = now
        self._cpu: float | None = None
        self.silent = 0.0
        """Seconds since the last beat."""
        self.stuck = 0.0
        """The seconds of that in which it could have beaten: it did not wait for a CPU or for the disk."""

    def look(self, now: float) -> None:
        step, self._looked = min(now - self._looked, LONGEST_STEP), now
        if (beats := self._counters.get(BEATS)) != self._beats:
            self._beats, self._cpu, self.silent, self.stuck = beats, None, 0, 0
            return
        self.silent += step
        if self.silent > SUSPECT_SECONDS:
            self.stuck += self._usable(step)

    def _usable(self, step: float) -> float:
        try:
            status, times = self._process.status(), self._process.cpu_times()
        except psutil.Error:
            return 0
        before, self._cpu = self._cpu, times.user + times.system
        if status not in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP):
            return step
        return 0 if before is None else min(step, self._cpu - before)


@dataclass
class _Child:
    spec: ChildSpec
    process: BaseProcess | None = None
    pipe: Connection | None = None
    heartbeat: HeartbeatMonitor | None = None
    ready: bool = False
    start_at: float = 0
    delay: float = 0

    @property
    def service(self) -> str:
        return self.spec.service

    @property
    def serving(self) -> bool:
        return self.ready and self.heartbeat is not None and self.heartbeat.silent < UNREADY_SECONDS


class Supervisor:
    """The parent of the processes that a configuration's role needs."""

    def __init__(
        self,
        loaded: LoadedConfig,
        listeners: Mapping[str, socket.socket],
        intake_path: str,
        *,
        slow_start: bool,
    ) -> None:
        config = self._config = loaded.config
        names = ["proxy"] * config.workers + ["intake"] if config.has_role("proxy") else []
        names += ["tap"] * ("tap" in listeners)
        names += ["suites"] * bool(config.suites and config.has_role("worker") and not config.dry_run)
        names += ["worker", "admin"] if config.has_role("worker") else ["admin"]
        keys = counter_keys(config.callees, REASONS, len(config.notify))
        self.shared_counters = SharedCounters(keys, len(names) + 1)
        self._counters = self.shared_counters.row(0)
        self._listeners = listeners
        self._children = [
            _Child(ChildSpec(name, loaded, self.shared_counters, row, intake_path, listeners.get(name)))
            for row, name in enumerate(names, start=1)
        ]
        self._start_seconds = MODEL_START_SECONDS if slow_start else MONITOR_START_SECONDS
        self._started = False
        self._stopping = False
        self._kill_now = False

    def run(self, announce: Callable[[], None]) -> None:
        """Runs until SIGTERM or SIGINT. Raises ``ConfigError`` if a child cannot start."""
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self._on_signal)
        deadline = time.monotonic() + self._start_seconds
        try:
            while not self._stopping:
                self._supervise()
                waiting = {child.service for child in self._children if not child.ready}
                late = time.monotonic() > deadline and "proxy" not in waiting
                if not self._started and (late or not waiting):
                    announce()
                    self._started = True
                self._counters.set(("ready",), self._started and self._takes_traffic)
        finally:
            self._stop()

    @property
    def _takes_traffic(self) -> bool:
        """Returns whether any proxy serves: they share a socket. No other process may turn traffic away."""
        proxies = [child for child in self._children if child.service == "proxy"]
        return not proxies or any(child.serving for child in proxies)

    def _on_signal(self, number: int, _frame: object) -> None:
        self._kill_now = self._stopping and number == signal.SIGINT
        self._stopping = True

    def _supervise(self) -> None:
        for child in self._children:
            if child.process is None and time.monotonic() >= child.start_at:
                self._start(child)
        pipes = [child.pipe for child in self._children if child.pipe is not None]
        wait([*pipes, *(child.process.sentinel for child in self._children if child.process)], TICK)
        for child in self._children:
            self._read_report(child)
            if child.process is not None and not child.process.is_alive() and not self._stopping:
                self._schedule_restart(child, child.process)
        self._kill_hung()

    def _kill_hung(self) -> None:
        for child in self._children:
            if child.process is None or child.heartbeat is None or not child.process.is_alive():
                continue
            # The others may take any time to start, since they load models and read the ledger.
            if child.ready or child.service == "proxy":
                child.heartbeat.look(time.monotonic())
            if child.heartbeat.stuck > HUNG_SECONDS[child.service]:
                log.error(
                    "A process hangs and is killed.",
                    service=child.service,
                    seconds=int(child.heartbeat.silent),
                )
                child.process.kill()
                child.heartbeat = None

    def _start(self, child: _Child) -> None:
        context = multiprocessing.get_context("spawn")
        child.pipe, theirs = context.Pipe(duplex=False)
        process = context.Process(target=main, args=(child.spec, theirs), name=child.service)
        # A child inherits this, so that Ctrl-C during its start-up prints no traceback.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
            theirs.close()
        child.process, child.start_at, child.ready = process, time.monotonic(), False
        assert process.pid is not None
        child.heartbeat = HeartbeatMonitor(
            process.pid, self.shared_counters.row(child.spec.row), child.start_at
        )
        log.debug("A process started.", service=child.service, pid=process.pid)

    def _read_report(self, child: _Child) -> None:
        if child.pipe is None or not child.pipe.poll():
            return
        with child.pipe as pipe:
            child.pipe = None
            try:
                error = pipe.recv()
            except EOFError:
                return
        if error is not None and not self._started:
            raise ConfigError(error)
        if error is not None:
            log.error(error, service=child.service)
        child.ready = error is None

    def _schedule_restart(self, child: _Child, process: BaseProcess) -> None:
        lasted = time.monotonic() - child.start_at
        child.delay = 0 if lasted > MAX_RESTART_DELAY else min(MAX_RESTART_DELAY, 2 * child.delay + 0.1)
        child.process, child.start_at = None, time.monotonic() + child.delay
        child.heartbeat = None
        self._counters.add(("restarts",))
        log.error("A process died and will be replaced.", service=child.service, exit_code=process.exitcode)

    def _stop(self) -> None:
        """Stops the children. The intake outlives the proxies, to take their last samples; admin is last."""
        self._counters.set(("ready",), 0)
        for service in self._listeners.keys() - {"admin"}:
            self._listeners[service].close()
        if open_requests := int(self.shared_counters.total("open_requests")):
            log.info("Draining. Press Ctrl-C again to stop at once.", open_requests=open_requests)
        draining = self._config.proxy.drain_timeout + STOP_SECONDS
        self._terminate({"proxy": draining} | dict.fromkeys(("tap", "worker", "suites"), STOP_SECONDS))
        self._terminate({"intake": STOP_SECONDS})
        self._terminate({"admin": STOP_SECONDS})

    def _terminate(self, seconds: Mapping[str, float]) -> None:
        now = time.monotonic()
        left = {
            c.process: now + seconds[c.service] for c in self._children if c.process and c.service in seconds
        }
        for process in left:
            process.terminate()
        while left := {process: deadline for process, deadline in left.items() if process.is_alive()}:
            for process, deadline in left.items():
                if self._kill_now or time.monotonic() > deadline:
                    process.kill()
            self._kill_hung()
            wait([process.sentinel for process in left], TICK)
