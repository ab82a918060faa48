"""Builds the verdicts whose direction follows from their readings."""

from typing import Literal

from detectors.protocol import Verdict


def ranked(a: float | None, b: float | None, *, differs: bool, code: str, reason: str) -> Verdict:
    """A verdict in which the larger reading is the higher, if the pair differs and both were read."""
    higher: Literal["a", "b"] | None = None
    if differs and a is not None and b is not None and a != b:
        higher = "a" if a > b else "b"
    return Verdict(differs, higher, a, b, code, reason)


def quoted(text: str) -> str:
    """A short piece of an answer, fit for a one-line reason: no line break and no lone surrogate."""
    line = " ".join(text[:200].split())
    printable = "".join(char if char.isprintable() else "?" for char in line[:60])
    return f'"{printable}…"' if len(line) > 60 else f'"{printable}"'
