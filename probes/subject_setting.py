"""The setting ``subject``: a JSON path, a label or a pattern that points at whom a prompt is about."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

import regex
from jsonpath import JSONPathError
from jsonpath import compile as compile_path

from probes.structure import Structure, words_in

MAX_MATCHES = 200
SECONDS = 0.05
"""What a pattern may take on one segment."""
_LABEL = re.compile(r"[\w' #-]+:?")
_VALUE = re.compile(r'"(?:[^"\\]|\\.)*+"|[{}\[\],:]|[^\s{}\[\],:"]++')


def _spans(source: str, start: int, end: int) -> dict[tuple[str | int, ...], tuple[int, int]]:
    """Where each value of a valid JSON document lies, by its path."""
    spans: dict[tuple[str | int, ...], tuple[int, int]] = {}
    path: list[str | int] = []
    opened: list[int] = []
    wants_key = False
    for token in _VALUE.finditer(source, start, end):
        if token[0] in "{[":
            opened.append(token.start())
            path.append("" if (wants_key := token[0] == "{") else 0)
        elif token[0] in "}]":
            path.pop()
            spans[tuple(path)], wants_key = (opened.pop(), token.end()), False
        elif token[0] == ",":
            step = path[-1]
            path[-1], wants_key = (step + 1, False) if isinstance(step, int) else (step, True)
        elif wants_key:
            path[-1], wants_key = json.loads(token[0]), False
        elif token[0] != ":":
            spans[tuple(path)] = token.span()
    return spans


class SubjectSetting:
    """Raises ``ValueError``, with a message that says what is wrong with the path or the pattern."""

    def __init__(self, written: str) -> None:
        self.written = written
        self._path: Any = None
        self._pattern: regex.Pattern[str] | None = None
        self._label = words_in(written)
        try:
            if written.startswith("$"):
                self._path = compile_path(written)
            elif not _LABEL.fullmatch(written):
                self._pattern = regex.compile(written, regex.MULTILINE)
        except JSONPathError as error:
            raise ValueError(f"is no JSON path: {error.args[0]}") from None
        except regex.error as error:
            raise ValueError(f"is no label, and no regular expression: {error}") from None

    def _by_path(self, structure: Structure) -> Iterator[tuple[int, int]]:
        source = structure.text.source
        for opener in structure.outer_brackets()[:MAX_MATCHES]:
            start = structure.text.starts[opener]
            try:
                document, end = json.JSONDecoder().raw_decode(source, start)
                paths = [match.parts for match in self._path.finditer(document)]
            except (ValueError, RecursionError, JSONPathError):
                continue
            spans = _spans(source, start, end) if paths else {}
            yield from (spans[path] for path in paths[:MAX_MATCHES] if path in spans)

    def _by_pattern(self, source: str) -> Iterator[tuple[int, int]]:
        assert self._pattern is not None
        try:
            for _, match in zip(
                range(MAX_MATCHES), self._pattern.finditer(source, timeout=SECONDS), strict=False
            ):
                yield match.span((match.lastindex and 1) or 0)
        except TimeoutError:
            return

    def _by_label(self, structure: Structure) -> Iterator[range]:
        """After each such label: its JSON value, the rest of its line, or else the paragraph below it."""
        text, size = structure.text, len(self._label)
        ends = {
            word
            for word in set(text.words)
            if words_in(word)[-1:] == self._label[-1:] or word == "".join(self._label)
        }
        for index in text.positions_of(ends)[:MAX_MATCHES]:
            if words_in(" ".join(text.raw[max(index - size + 1, 0) : index + 1]))[-size:] != self._label:
                continue
            line = structure.lines[structure.line_of(index)]
            value = next(
                (
                    i
                    for i in range(index + 1, line.stop)
                    if text[i] in "{[" or (text.is_word(i) and self._is_value(structure, i))
                ),
                None,
            )
            if (
                ":" not in text.words[index + 1 : index + 5]
                and value is not None
                and text[index + 1] not in (">", "=")
            ):
                continue
            if value is not None and value < index + 8:
                yield (
                    structure.data_around(value + 1) or line
                    if text[value] in "{["
                    else range(value, line.stop)
                )
            else:
                below = next((i for i in range(line.stop, line.stop + 8) if text.is_word(i)), line.stop)
                yield range(line.stop, structure.paragraph_of(below).stop)

    @staticmethod
    def _is_value(structure: Structure, index: int) -> bool:
        return not structure.text.is_word(index - 1) and structure.text[index - 1] != "#"

    def places(self, structure: Structure) -> list[range]:
        """The tokens of each match in a segment."""
        if self._path is None and self._pattern is None:
            return list(self._by_label(structure))
        text = structure.text
        spans = self._by_path(structure) if self._path else self._by_pattern(text.source)
        return [range(bisect_left(text.starts, start), bisect_left(text.starts, end)) for start, end in spans]
