"""Reads a choice or a score from a judge's reply."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

import regex

from gateway.suites.backends import Response
from gateway.suites.judge.prompts import LETTERS, JudgeQuery
from gateway.suites.suite import BadSuiteSetting

CHOICE = r"(?i)\[\[ ?(?:(?:assistant|answer) )?([A-D]|tie) ?\]\]"
SCORE = r"\[\[ ?(-?\d{1,3}(?:\.\d{1,3})?)(?: ?/ ?10)? ?\]\]"
LOWEST, HIGHEST = 1, 10
TIE = -1
SEARCH_SECONDS = 1.0
MAX_PATTERN_CHARACTERS = 500
MAX_REPEATS = 100_000
CONTEXT = 20
"""So many characters beside a mark show that it was copied."""
_QUOTES = frozenset("\"'`”’")


def _compiled(pattern: str, key: str) -> "regex.Pattern[str]":
    # Counted repeats are unrolled as the pattern is compiled, where no time-out applies.
    counts = re.findall(r"\{(\d+)[,}]", re.sub(r"\s", "", pattern[:MAX_PATTERN_CHARACTERS]))
    if len(pattern) > MAX_PATTERN_CHARACTERS or math.prod(int(count) or 1 for count in counts) > MAX_REPEATS:
        raise BadSuiteSetting(key, f"is over {MAX_PATTERN_CHARACTERS} characters long, or repeats too much.")
    try:
        return regex.compile(pattern)
    except (regex.error, RecursionError, ValueError, KeyError) as error:
        raise BadSuiteSetting(key, f"is not a regular expression: {error}.") from None


def _sides(found: "regex.Match[str]") -> tuple[str, str]:
    text, (start, end) = found.string, found.span()
    before, after = text[max(0, start - 3 * CONTEXT) : start], text[end : end + 3 * CONTEXT]
    return "".join(before.split())[-CONTEXT:], "".join(after.split())[:CONTEXT]


class VerdictReader:
    """Finds the verdict in a reply. A bad or slow pattern raises ``BadSuiteSetting`` with its ``key``."""

    def __init__(self, pattern: str, ties: bool = False, key: str = "verdict_pattern") -> None:
        self._pattern, self._ties, self._key = _compiled(pattern, key), ties, key

    def _marks(self, text: str) -> list["regex.Match[str]"]:
        try:
            return [found for found in self._pattern.finditer(text, timeout=SEARCH_SECONDS) if found[0]]
        except (TimeoutError, MemoryError):
            message = f"takes over {SEARCH_SECONDS:g} s to search one text. Simplify it."
            raise BadSuiteSetting(self._key, message) from None

    def _without_instructions(self, reply: str, template: str) -> str:
        """Remove the line that lists the verdicts, which a weak judge may recite."""
        for line in template.splitlines():
            if len(marks := self._marks(line)) > 1:
                reply = reply.replace(line[marks[0].start() : marks[-1].end()], " ")
        return reply

    def _own(self, reply: str, query: JudgeQuery) -> Iterator["regex.Match[str]"]:
        """Yield the reply's marks, last first, but for those that it quotes from what it was shown."""
        shown = [mark for text in (query.question, *query.answers) for mark in self._marks(text)]
        planted = {mark[0] for mark in shown}
        beside = {(mark[0], *side) for mark in shown for side in enumerate(_sides(mark)) if len(side[1]) > 3}
        for found in reversed(self._marks(reply)):
            before, after = _sides(found)
            copied = any(
                (found[0], 0, before[-size:]) in beside or (found[0], 1, after[:size]) in beside
                for size in range(1, CONTEXT + 1)
            )
            quoted = found[0] in planted and not _QUOTES.isdisjoint(reply[found.end() :][:2].split(" ")[0])
            if not (copied or quoted):
                yield found

    def read(self, reply: str, query: JudgeQuery, template: str) -> float | None:
        """Return the score, or which answer was chosen, whatever its place. The last verdict counts."""
        found = next(self._own(self._without_instructions(reply, template), query), None)
        if found is None:
            return None
        said = next(filter(None, found.groups()), found[0]).strip().upper()
        if query.is_scored:
            number = re.search(r"-?\d{1,9}(?:\.\d+)?", said)
            return float(number[0]) if number and LOWEST <= float(number[0]) <= HIGHEST else None
        labels = set(re.findall(r"(?<![A-Z0-9])(?:[A-D1-4]|TIE)(?![A-Z0-9])", said))
        label = labels.pop() if len(labels) == 1 else None
        for place, answer in enumerate(query.order):
            if label in (LETTERS[place], str(place + 1)):
                return answer
        return TIE if self._ties and label in ("C", "TIE") else None


class Judgement(NamedTuple):
    """A query, the judge's response, and the verdict read from it."""

    query: JudgeQuery
    response: Response
    value: float | None
    """The score, or the answer that was chosen. None if the call failed or its reply holds no verdict."""
