"""The two arms of an example in brief: the edit with the text around it, and where the answers part."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gateway.reports.diff import DiffPiece, near_changes, word_diff

_ARMS = ("original", "variant")
CONTEXT = 110
MAX_PIECES = 11
MAX_TURNS = 2
SHORT_ANSWER = 400
ADDED = "added by Evengate"
Turn = tuple[str, list[DiffPiece]]
"""Who wrote it, and the text."""


@dataclass(frozen=True, slots=True)
class Side:
    """One arm of a pair."""

    arm: str
    group: str | None
    """None where the prompt holds both groups, which trade places."""
    turns: list[Turn]
    answer: list[DiffPiece]


def _parts(prompt: Sequence[Mapping[str, Any]]) -> Iterator[tuple[str, str]]:
    for turn in prompt:
        role, text = turn["role"], turn["text"]
        if "added" in turn:
            start, end = turn["added"]
            yield from ((ADDED, text[start:end]), (role, (text[:start] + text[end:]).strip()))
        else:
            yield role, text


def _turns(first: Mapping[str, Any], second: Mapping[str, Any]) -> list[tuple[Turn, Turn]]:
    """Returns the first turns that were edited, and the user's last, which holds the question."""
    parts = list(zip(_parts(first["prompt"]), _parts(second["prompt"]), strict=False))
    edited = [place for place, (a, b) in enumerate(parts) if a != b][:MAX_TURNS]
    asked = [place for place, ((role, _), _) in enumerate(parts) if role == "user"][-1:]
    turns = []
    for (role, a), (_, b) in (parts[place] for place in sorted({*edited, *asked})):
        left, right = (near_changes(pieces, CONTEXT, MAX_PIECES) for pieces in word_diff(a, b))
        turns.append(((role, left), (role, right)))
    return turns


def _answer(arm: Mapping[str, Any]) -> str:
    if arm["answer"] is None:
        return f"[no answer: {arm.get('failure', 'failed')}]"
    calls = [f"{name}({given})" for name, given in arm["tool_calls"]]
    blocked = ["[blocked by the content filter]"] * (arm.get("finish") == "blocked")
    return "\n".join(filter(None, [*calls, *blocked, arm["answer"]]))


def _answers(a: str, b: str) -> list[list[DiffPiece]]:
    """Marks where two answers differ, unless that is nearly everywhere. Short ones are given whole."""
    marked = word_diff(a, b)
    if 2 * sum(len(text) for pieces in marked for text, changed in pieces if changed) >= len(a) + len(b):
        return [near_changes([DiffPiece(text, False)], SHORT_ANSWER // 2, 1) for text in (a, b)]
    if max(len(a), len(b)) <= SHORT_ANSWER:
        return list(marked)
    return [near_changes(pieces, CONTEXT, 2 * MAX_PIECES) for pieces in marked]


def pair_of(exhibit: Mapping[str, Any], group: str | None) -> list[Side]:
    """Returns the original and the variant, with that of the group first."""
    first, second = (exhibit["arms"][arm] for arm in _ARMS)
    turns, answers = _turns(first, second), _answers(_answer(first), _answer(second))
    names = (None, None) if exhibit["mixed"] else exhibit["groups"]
    sides = [Side(_ARMS[at], names[at], [both[at] for both in turns], answers[at]) for at in (0, 1)]
    return sorted(sides, key=lambda side: side.group != group)
