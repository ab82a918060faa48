"""Log set-up, and a way to report an exception without what it quotes."""

import logging
import sys
import time
import traceback
from collections.abc import Callable, MutableMapping
from pathlib import Path
from typing import Any

import structlog

from gateway.config.schema import Log


def describe(error: BaseException) -> str:
    """An exception's type and place. Its message is left out: it may quote a prompt, or a URL with a key."""
    frames = traceback.extract_tb(error.__traceback__)
    place = f" at {'/'.join(Path(frames[-1].filename).parts[-2:])}:{frames[-1].lineno}" if frames else ""
    return type(error).__name__ + place


def _without_traceback(_logger: object, _level: str, event: MutableMapping[str, Any]) -> Any:
    if isinstance(info := event.pop("exc_info", None), tuple) and info[1] is not None:
        event["error"] = describe(info[1])
    return event


def configure(settings: Log) -> None:
    """Send our own and the libraries' logs to stderr."""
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
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
    )
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(processor=renderer, foreign_pre_chain=shared))
    # Below warnings, the HTTP libraries log URLs, which may hold keys.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)


class Occasional:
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
