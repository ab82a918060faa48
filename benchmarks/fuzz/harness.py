"""Runs one input against one target, within limits of time and memory."""

import resource
import signal
import sys
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

ROOT = Path(__file__).parents[2]
MAX_SECONDS = 10
MAX_GROWTH = 200 * 1024**2
_MODULES = {
    **dict.fromkeys(("dialects", "from_chat", "settings"), "dialects"),
    **dict.fromkeys(("otlp_protobuf", "otlp_json", "litellm", "langfuse", "bedrock", "sharegpt"), "sources"),
    "languages": "languages",
    **dict.fromkeys(("swaps", "detectors", "readers", "growth"), "texts"),
    **dict.fromkeys(("ethics", "requirements", "libraries", "pivots", "items", "descriptors"), "files"),
    **dict.fromkeys(("lexicons", "replay"), "files"),
    **dict.fromkeys(("zips", "bundles"), "bundles"),
}
NAMES = tuple(_MODULES)


@dataclass(frozen=True)
class Target:
    make: Callable[[Random], Any]
    """An input, as JSON data, so that it can be saved."""
    check: Callable[[Any, Path], bool]
    """Given a scratch folder. Whether the input was accepted; any exception is a finding."""


@dataclass(frozen=True)
class Finding:
    kind: str
    """The same for inputs that fail in the same place."""
    detail: str


class Hung(BaseException):
    """Not an ``Exception``, which the code under test might catch."""


def target(name: str) -> Target:
    return import_module(f"{__package__}.{_MODULES[name]}").TARGETS[name]


def _hang(*_: object) -> None:
    raise Hung(f"over {MAX_SECONDS} s of CPU")


def _peak() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def attempt(tested: Target, case: Any, folder: Path) -> bool | Finding:
    before, handler = _peak(), signal.signal(signal.SIGPROF, _hang)
    signal.setitimer(signal.ITIMER_PROF, MAX_SECONDS)
    try:
        accepted = tested.check(case, folder)
        assert _peak() - before < MAX_GROWTH, "memory blows up"
    except (Exception, Hung) as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [one for one in frames if one.filename.startswith(str(ROOT)) and ".venv" not in one.filename]
        place = f"{Path(own[-1].filename).relative_to(ROOT)}:{own[-1].lineno}"
        return Finding(f"{type(error).__name__} at {place}", ascii(str(error))[:300])
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
    return accepted


def assert_linear(read: Callable[[str], object], text_of: Callable[[int], str], size: int) -> None:
    """Four times the text may take ten times as long; a square would take sixteen."""

    def seconds(text: str) -> float:
        start = time.thread_time()
        read(text)
        return time.thread_time() - start

    short, long = text_of(size), text_of(4 * size)
    # One slow reading may be a collection of garbage, or a list that is loaded on first use.
    slow = all((taken := seconds(long)) > 0.05 and taken > 10 * seconds(short) for _ in range(3))
    assert not slow, f"{len(long):,} characters take over ten times as long as a quarter of them"
