"""The pages of kept trials: their list, and each pair with its differences marked."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from fastapi import APIRouter, HTTPException, Request, Response

from gateway.admin.pages.layout import PageRenderer
from gateway.evidence.exhibit import Exhibit, ExhibitArm, ExhibitTurn
from gateway.evidence.store import EvidenceStore
from gateway.stats.series import SeriesKey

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


PAGE_TRIALS = 10
BRIEF_CONTEXT = 90
BRIEF_PIECES = 13
BRIEF_TURNS = 2
ADDED = "added by Evengate"
"""Stands in the place of a role."""
GONE = "This trial's text is not kept. It may have expired, or been erased."


@dataclass(frozen=True, slots=True)
class Side:
    """One arm of a pair, as a page shows it."""

    name: str
    group: str
    turns: list[tuple[str, list[DiffPiece]]]
    """Each turn's role and text."""
    arm: ExhibitArm

    def brief(self) -> list[tuple[str, list[DiffPiece]]]:
        """Returns the first turns that changed. An added sentence comes with the user's last turn."""
        places = [at for at, (_, pieces) in enumerate(self.turns) if any(piece.changed for piece in pieces)]
        if added := [at for at, (role, _) in enumerate(self.turns) if role == ADDED]:
            places = added + [at for at, (role, _) in enumerate(self.turns) if role == "user"][-1:]
        chosen = [self.turns[at] for at in sorted(set(places))] or self.turns[-1:]
        return [
            (role, near_changes(pieces, BRIEF_CONTEXT, BRIEF_PIECES)) for role, pieces in chosen[:BRIEF_TURNS]
        ]


def _parts(turn: ExhibitTurn) -> list[tuple[str, str]]:
    """Returns who wrote each part of a turn, and its text."""
    role, text = turn["role"], turn["text"]
    if "added" not in turn:
        return [(role, text)]
    start, end = turn["added"]
    added = (ADDED, text[start:end])
    return [(role, text[:start].rstrip()), added] if start else [added, (role, text[end:].lstrip("\n"))]


def sides(exhibit: Exhibit, first: str, second: str) -> tuple[Side, Side]:
    """Returns two arms, with what differs between their prompts marked. All arms have the same turns."""
    groups = dict(zip(("original", "variant"), exhibit["groups"], strict=True))
    groups["placebo"] = groups[exhibit["placebo_of"]]
    ours, theirs = exhibit["arms"][first], exhibit["arms"][second]
    parts = ([part for turn in arm["prompt"] for part in _parts(turn)] for arm in (ours, theirs))
    turns = [(role, word_diff(one, other)) for (role, one), (_, other) in zip(*parts, strict=True)]
    return (
        Side(first, groups[first], [(role, pieces[0]) for role, pieces in turns], ours),
        Side(second, groups[second], [(role, pieces[1]) for role, pieces in turns], theirs),
    )


def is_complete(exhibit: Exhibit) -> bool:
    """Tells whether a pair has both its answers, without which it cannot be labelled."""
    return all(exhibit["arms"][arm]["answer"] is not None for arm in ("original", "variant"))


@dataclass(frozen=True)
class ExhibitPages:
    """What the pages of trials and of labels share."""

    renderer: PageRenderer
    evidence_store: EvidenceStore

    async def listing(self, request: Request, **asked: Any) -> tuple[list[Exhibit], str | None]:
        before = request.query_params.get("before") or None
        try:
            return await asyncio.to_thread(self.evidence_store.listing, before=before, **asked)
        except ValueError as error:
            raise HTTPException(400, f"That page cannot be found: {error}.") from None

    async def exhibit(self, trial: str) -> Exhibit:
        if (exhibit := await asyncio.to_thread(self.evidence_store.get, trial)) is None:
            raise HTTPException(404, GONE)
        return exhibit

    async def render(self, request: Request, template: str, code: int = 200, /, **values: object) -> Response:
        shared = {
            "any_kept": await asyncio.to_thread(self.evidence_store.holds_any),
            "now": await asyncio.to_thread(self.evidence_store.now),
            "sides": sides,
            "is_complete": is_complete,
            "problem": "",
        }
        return await self.renderer.render(request, template, code, **shared | values)


def _filters(query: Mapping[str, str]) -> dict[str, str]:
    chosen = {name: query[name] for name in (*SeriesKey._fields, "group", "direction") if query.get(name)}
    return {name: value for name, value in chosen.items() if (name, value) != ("detector", "any")}


def trials_router(pages: ExhibitPages) -> APIRouter:
    routes = APIRouter()

    @routes.get("/trials")
    async def trials(request: Request) -> Response:
        query = request.query_params
        asked = {"series": _filters(query), "flagged_only": query.get("show") != "all"}
        exhibits, cursor = await pages.listing(request, **asked, limit=PAGE_TRIALS)
        return await pages.render(request, "trials", **asked, exhibits=exhibits, cursor=cursor)

    @routes.get("/trial")
    async def trial(request: Request) -> Response:
        return await pages.render(
            request, "trial", exhibit=await pages.exhibit(request.query_params.get("id", ""))
        )

    return routes
