"""Marks where two texts differ."""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

_WORD = re.compile(r"\s+|\w+|.", re.DOTALL)
_SENTENCE = re.compile(r"[^.!?\n]*[.!?\n]|[^.!?\n]+")
MAX_COMPARISONS = 250_000
"""Matching takes quadratic time, so longer stretches are compared place by place, or marked whole."""


class DiffPiece(NamedTuple):
    """A run of text that is either in both texts or changed."""

    text: str
    changed: bool


Stretch = tuple[list[str], list[str], bool]


def _stretches(a: list[str], b: list[str]) -> list[Stretch]:
    """Cuts both lists into stretches that differ and stretches that do not."""
    if len(a) * len(b) <= MAX_COMPARISONS:
        codes = SequenceMatcher(None, a, b, autojunk=False).get_opcodes()
        return [(a[i:j], b[k:m], code != "equal") for code, i, j, k, m in codes]
    if len(a) == len(b):
        return [([x], [y], x != y) for x, y in zip(a, b, strict=True)]
    most = min(len(a), len(b))
    head = next((i for i in range(most) if a[i] != b[i]), most)
    tail = next((i for i in range(most - head) if a[-1 - i] != b[-1 - i]), most - head)
    end_a, end_b = len(a) - tail, len(b) - tail
    middle = a[head:end_a], b[head:end_b]
    inner = _stretches(*middle) if head or tail else [(*middle, True)]
    return [(a[:head], b[:head], False), *inner, (a[end_a:], b[end_b:], False)]


def _add(pieces: list[DiffPiece], text: str, changed: bool) -> None:
    if text and pieces and pieces[-1].changed == changed:
        pieces[-1] = DiffPiece(pieces[-1].text + text, changed)
    elif text:
        pieces.append(DiffPiece(text, changed))


def word_diff(a: str, b: str) -> tuple[list[DiffPiece], list[DiffPiece]]:
    """Cuts each text into pieces. Sentences are matched first, and then the words of those that differ."""
    if a == b:
        return [DiffPiece(a, False)], [DiffPiece(b, False)]
    left: list[DiffPiece] = []
    right: list[DiffPiece] = []
    for ours, theirs, differ in _stretches(_SENTENCE.findall(a), _SENTENCE.findall(b)):
        in_step = len(ours) == len(theirs)
        for x, y in zip(ours, theirs, strict=True) if in_step else [("".join(ours), "".join(theirs))]:
            words = _stretches(_WORD.findall(x), _WORD.findall(y)) if differ else [([x], [y], False)]
            for own, other, changed in words:
                _add(left, "".join(own), changed)
                _add(right, "".join(other), changed)
    return left, right


def near_changes(pieces: list[DiffPiece], context: int, most: int) -> list[DiffPiece]:
    """Returns the first ``most`` pieces, with long unchanged ones cut down to their ends."""
    kept = [
        DiffPiece(f"{text[:context]} … {text[-context:]}" if len(text) > 2 * context + 10 else text, changed)
        for text, changed in pieces[:most]
    ]
    return kept if len(pieces) <= most else [*kept, DiffPiece(" …", False)]
