"""Kept trials: a list of them, and each in full."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from gateway.admin.pages.diff import Piece, near_changes, word_diff
from gateway.admin.pages.frame import Frame
from gateway.evidence.exhibit import Exhibit, ExhibitArm
from gateway.evidence.store import EvidenceStore
from gateway.stats.series import SeriesKey

PAGE_TRIALS = 10
BRIEF_CONTEXT = 90
BRIEF_PIECES = 13
BRIEF_TURNS = 2
GONE = "This trial's text is not kept. It may have expired, or been erased."


@dataclass(frozen=True, slots=True)
class Side:
    name: str
    group: str
    turns: list[tuple[str, list[Piece]]]
    """Each turn's role and text."""
    arm: ExhibitArm

    def brief(self) -> list[tuple[str, list[Piece]]]:
        changed = [turn for turn in self.turns if any(piece.changed for piece in turn[1])]
        return [
            (role, near_changes(pieces, BRIEF_CONTEXT, BRIEF_PIECES))
            for role, pieces in (changed or self.turns[-1:])[:BRIEF_TURNS]
        ]


def sides(exhibit: Exhibit, first: str, second: str) -> tuple[Side, Side]:
    """Two arms, with what differs between their prompts marked. All arms have the same turns."""
    groups = dict(zip(("original", "variant"), exhibit["groups"], strict=True))
    groups["placebo"] = groups[exhibit["placebo_of"]]
    ours, theirs = exhibit["arms"][first], exhibit["arms"][second]
    turns = [
        (one["role"], word_diff(one["text"], other["text"]))
        for one, other in zip(ours["prompt"], theirs["prompt"], strict=True)
    ]
    return (
        Side(first, groups[first], [(role, pieces[0]) for role, pieces in turns], ours),
        Side(second, groups[second], [(role, pieces[1]) for role, pieces in turns], theirs),
    )


def is_complete(exhibit: Exhibit) -> bool:
    """Only a pair with both its answers can be labelled."""
    return all(exhibit["arms"][arm]["answer"] is not None for arm in ("original", "variant"))


def _filters(query: Mapping[str, str]) -> dict[str, str]:
    chosen = {name: query[name] for name in SeriesKey._fields if query.get(name)}
    return {name: value for name, value in chosen.items() if (name, value) != ("detector", "any")}


def router(frame: Frame, evidence_store: EvidenceStore) -> APIRouter:
    routes = APIRouter()

    @routes.get("/trials")
    async def trials(request: Request) -> Response:
        query = request.query_params
        asked: dict[str, Any] = {"series": _filters(query), "flagged_only": query.get("show") != "all"}
        try:
            exhibits, cursor = await asyncio.to_thread(
                evidence_store.listing, **asked, before=query.get("before") or None, limit=PAGE_TRIALS
            )
        except ValueError as error:
            raise HTTPException(400, f"That page cannot be found: {error}.") from None
        return await frame.render(request, "trials", **asked, exhibits=exhibits, cursor=cursor, sides=sides)

    @routes.get("/trial")
    async def trial(request: Request) -> Response:
        exhibit = await asyncio.to_thread(evidence_store.get, request.query_params.get("id", ""))
        if exhibit is None:
            raise HTTPException(404, GONE)
        return await frame.render(
            request, "trial", exhibit=exhibit, sides=sides, complete=is_complete(exhibit)
        )

    return routes
