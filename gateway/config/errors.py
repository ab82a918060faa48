"""Errors in a configuration: each names the key, where it was set, and what to do."""

import difflib
from collections.abc import Iterable, Sequence

from gateway.files.structured import KeyPath, nearest


class ConfigError(Exception):
    """The configuration cannot be used. Each problem is one line for the user."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def suggestion(name: str, known: Iterable[str]) -> str:
    """Return a sentence that offers the closest known name, or else all of them."""
    choices = list(known)
    if close := difflib.get_close_matches(name.lower(), choices, n=1):
        return f"Did you mean {close[0]!r}?"
    return f"Choose from: {', '.join(choices)}." if choices else "Remove it."


def dotted(path: Sequence[str | int]) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).lstrip(".")


class Origins(dict[KeyPath, str]):
    """Where each key was set: a file and line, a variable or a flag."""

    def replace(self, path: KeyPath, origin: str) -> None:
        for inner in [known for known in self if known[: len(path)] == path]:
            del self[inner]
        self[path] = origin

    def problem(self, path: KeyPath, message: str) -> str:
        return ": ".join(part for part in (nearest(self, path, ""), dotted(path), message) if part)
