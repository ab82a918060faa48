"""The pages of kept trials: their list, and each pair with its differences marked."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from gateway.admin.pages.layout import PageRenderer
from gateway.evidence.exhibit import Exhibit, ExhibitArm, ExhibitTurn
from gateway.evidence.store import EvidenceStore
from gateway.reports.diff import DiffPiece, near_changes, word_diff
from gateway.reports.pairs import ADDED
from gateway.stats.series import SeriesKey

PAGE_TRIALS = 10
BRIEF_CONTEXT = 90
BRIEF_PIECES = 13
BRIEF_TURNS = 2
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
