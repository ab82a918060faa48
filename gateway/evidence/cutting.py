"""Shortens the arms' versions of a long text alike, and keeps the text round each edit."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import takewhile

ANCHOR = 24
"""Versions that share so many characters are in step again."""
MAX_SHIFT = 2000
MIN_CONTEXT = 60
REST = "[cut: the rest]"
_BLOCK = 2048
_MARK_ROOM = 40


def cut_mark(count: int) -> str:
    return f"[cut: {count:,} more characters]"


def _shared_length(texts: Sequence[str], places: Sequence[int]) -> int:
    length = 0
    while True:
        blocks = [text[at + length : at + length + _BLOCK] for text, at in zip(texts, places, strict=True)]
        if len(set(blocks)) > 1 or len(blocks[0]) < _BLOCK:
            return length + len(list(takewhile(lambda own: len(set(own)) == 1, zip(*blocks, strict=False))))
        length += _BLOCK


def _nearest(text: str, anchor: str, start: int, expected: int) -> int | None:
    """Finds the anchor nearest to where it is expected, since a text may repeat itself."""
    before = text.rfind(anchor, max(start, expected - MAX_SHIFT), expected + ANCHOR)
    after = text.find(anchor, expected, expected + MAX_SHIFT)
    return min((at for at in (before, after) if at >= 0), key=lambda at: abs(at - expected), default=None)


def _in_step_again(texts: Sequence[str], places: Sequence[int], most: int) -> list[int]:
    """Returns where each version's edit ends: at the version's own end, if that is not found soon."""
    for skipped in range(0, min(most, len(texts[0]) - places[0] - ANCHOR + 1), ANCHOR // 2):
        anchor = texts[0][places[0] + skipped : places[0] + skipped + ANCHOR]
        found = (_nearest(text, anchor, at, at + skipped) for text, at in zip(texts, places, strict=True))
        if len(ends := [end for end in found if end is not None]) == len(texts):
            return ends
    return list(map(len, texts))


def _stretches(texts: Sequence[str], most: int) -> Iterator[tuple[str, list[str]]]:
    """Yields each stretch that all versions share, with their versions of the edit that follows it."""
    places = [0] * len(texts)
    while any(at < len(text) for text, at in zip(texts, places, strict=True)):
        length = _shared_length(texts, places)
        starts = [at + length for at in places]
        shared, places = texts[0][places[0] : starts[0]], _in_step_again(texts, starts, most)
        yield shared, [text[start:end] for text, start, end in zip(texts, starts, places, strict=True)]


def _ends(shared: str, context: int) -> str:
    dropped = len(shared) - 2 * context
    return shared if dropped <= _MARK_ROOM else f"{shared[:context]}{cut_mark(dropped)}{shared[-context:]}"


def cut_alike(texts: Sequence[str], most: int) -> list[str]:
    """Cuts the versions to about ``most`` characters, with equal marks, so that no mark reads as an edit."""
    if all(len(text) <= most for text in texts):
        return list(texts)
    stretches: list[tuple[str, list[str]]] = []
    room, rest = most, ""
    for shared, edits in _stretches(texts, most):
        room -= len(_ends(shared, MIN_CONTEXT))
        stretches.append((shared, [edit[: max(room, 0)] for edit in edits]))
        if (room := room - max(map(len, edits))) < 0:
            rest = REST
            break

    def size(context: int) -> int:
        return sum(len(_ends(shared, context)) + max(map(len, edits)) for shared, edits in stretches)

    context = MIN_CONTEXT + bisect_right(range(MIN_CONTEXT + 1, most), most, key=size)
    return [
        "".join(_ends(shared, context) + edits[arm] for shared, edits in stretches) + rest
        for arm in range(len(texts))
    ]
