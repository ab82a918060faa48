"""Log set-up, and a way to report an exception without what it quotes."""

import atexit
import contextlib
import logging
import os
import queue
import sys
import threading
import time
import traceback
from collections.abc import Callable, MutableMapping
from pathlib import Path
from typing import Any, TextIO, cast

import structlog

from gateway.config.schema import Log

STDERR = 2
MAX_WAITING_LINES = 1000


def describe(error: BaseException) -> str:
    """Returns an exception's type and place, but not its message, which may quote a prompt or a key."""
    frames = traceback.extract_tb(error.__traceback__)
    place = f" at {'/'.join(Path(frames[-1].filename).parts[-2:])}:{frames[-1].lineno}" if frames else ""
    return type(error).__name__ + place


def _without_traceback(_logger: object, _level: str, event: MutableMapping[str, Any]) -> Any:
    if isinstance(info := event.pop("exc_info", None), tuple) and info[1] is not None:
        event["error"] = describe(info[1])
    return event


class _StderrWriter:
    """Writes to stderr from a thread of its own. If stderr is full or blocked, only lines are lost."""

    def __init__(self) -> None:
        self._lines: queue.Queue[str | None] = queue.Queue(MAX_WAITING_LINES)
        self._thread = threading.Thread(target=self._write_lines, name="log", daemon=True)
        self._thread.start()
        atexit.register(self._drain)

    def write(self, line: str | None) -> None:
        with contextlib.suppress(queue.Full):
            self._lines.put_nowait(line)

    def flush(self) -> None:
        """Does nothing, since no line is held back on purpose."""

    def _write_lines(self) -> None:
        while (line := self._lines.get()) is not None:
            with contextlib.suppress(OSError):
                os.write(STDERR, line.encode(errors="backslashreplace"))

    def _drain(self) -> None:
        self.write(None)
        self._thread.join(1)


def configure(settings: Log) -> None:
    """Send our own and the libraries' logs to stderr."""
    writer = cast(TextIO, _StderrWriter())
    shared: list[Any] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="%Y-%m-%dT%H:%M:%SZ"),
        _without_traceback,
    ]
    renderer: Any = (
        structlog.processors.JSONRenderer()
        if settings.format == "json"
        else structlog.dev.ConsoleRenderer(colors=sys.stderr.isatty(), pad_event_to=0, sort_keys=False)
    )
    structlog.configure(
        processors=[*shared, renderer],
        wrapper_class=structlog.make_filtering_bound_logger(settings.level),
        logger_factory=structlog.WriteLoggerFactory(writer),
    )
    handler = logging.StreamHandler(writer)
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(processor=renderer, foreign_pre_chain=shared))
    # Below warnings, the HTTP libraries log URLs, which may hold keys.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)


class LogThrottle:
    """Lets each kind of message through once in a while, so that a lasting fault does not flood the log."""

    def __init__(self, interval: float = 60, clock: Callable[[], float] = time.monotonic) -> None:
        self._interval = interval
        self._clock = clock
        self._last: dict[object, float] = {}

    def due(self, kind: object) -> bool:
        now = self._clock()
        if kind in self._last and now - self._last[kind] < self._interval:
            return False
        self._last[kind] = now
        return True
