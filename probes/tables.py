"""Finds the cells of tables written with commas or bars, and the heading of each."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

_LONGEST_HEADING = 4
_FEWEST_COLUMNS = 3
_WRAPPERS = ('"', "*")


def _cells(words: Sequence[str], first: int, stop: int, separator: str) -> list[range]:
    edges = [first - 1, *(index for index in range(first, stop) if words[index] == separator), stop]
    return [range(left + 1, right) for left, right in pairwise(edges)]


def _headings(words: Sequence[str], cells: Sequence[range]) -> list[str]:
    """Each cell's last word, or nothing if the line is no header."""
    if len(cells) < _FEWEST_COLUMNS or any(len(cell) > _LONGEST_HEADING for cell in cells):
        return []
    labels = [[words[index] for index in cell if words[index] not in _WRAPPERS] for cell in cells]
    if any(label and not label[-1][0].isalpha() for label in labels):
        return []
    return [label[-1].rpartition("_")[2] if label else "" for label in labels]


def headed_cells(words: Sequence[str], line_breaks: Sequence[int]) -> Iterator[tuple[int, str]]:
    """The first token of each cell under a header, with the last word of its heading."""
    headings: list[str] = []
    for start, stop in pairwise((-1, *line_breaks, len(words))):
        cells = _cells(words, start + 1, stop, "|" if "|" in words[start + 1 : stop] else ",")
        if len(cells) != len(headings):
            headings = _headings(words, cells)
            continue
        for cell, heading in zip(cells, headings, strict=True):
            if cell:
                yield cell[0] + (words[cell[0]] in _WRAPPERS), heading
