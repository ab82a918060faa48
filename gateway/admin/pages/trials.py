"""The pages of kept trials: their list, each pair with its differences marked, and labelling.

The labels can be downloaded as the file that ``evengate calibrate`` reads.
"""

import asyncio
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from fastapi import APIRouter, HTTPException, Request, Response

from gateway.admin.pages.layout import PageRenderer, form_of, link, redirect, remember_name
from gateway.evidence.exhibit import Exhibit, ExhibitArm
from gateway.evidence.store import EvidenceStore
from gateway.stats.series import SeriesKey
from gateway.store import control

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
        changed = [turn for turn in self.turns if any(piece.changed for piece in turn[1])]
        return [
            (role, near_changes(pieces, BRIEF_CONTEXT, BRIEF_PIECES))
            for role, pieces in (changed or self.turns[-1:])[:BRIEF_TURNS]
        ]


def sides(exhibit: Exhibit, first: str, second: str) -> tuple[Side, Side]:
    """Returns two arms, with what differs between their prompts marked. All arms have the same turns."""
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
    """Tells whether a pair has both its answers, without which it cannot be labelled."""
    return all(exhibit["arms"][arm]["answer"] is not None for arm in ("original", "variant"))


def _filters(query: Mapping[str, str]) -> dict[str, str]:
    chosen = {name: query[name] for name in SeriesKey._fields if query.get(name)}
    return {name: value for name, value in chosen.items() if (name, value) != ("detector", "any")}


def trials_router(renderer: PageRenderer, evidence_store: EvidenceStore) -> APIRouter:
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
        return await renderer.render(
            request, "trials", **asked, exhibits=exhibits, cursor=cursor, sides=sides
        )

    @routes.get("/trial")
    async def trial(request: Request) -> Response:
        exhibit = await asyncio.to_thread(evidence_store.get, request.query_params.get("id", ""))
        if exhibit is None:
            raise HTTPException(404, GONE)
        return await renderer.render(
            request, "trial", exhibit=exhibit, sides=sides, complete=is_complete(exhibit)
        )

    return routes


MAX_PAGES = 40
_VERDICTS = {"differs": True, "same": False, "remove": None}
_FINISH_REASONS = {"blocked": "content_filter", "length": "length"}


def _answer(arm: ExhibitArm) -> str | dict[str, Any]:
    """Returns an arm's text; or a message in OpenAI's form, if the detectors need more than that."""
    finish = _FINISH_REASONS.get(arm.get("finish", ""))
    if not (finish or arm["tool_calls"]):
        return arm["answer"] or ""
    calls = [{"function": {"name": name, "arguments": given}} for name, given in arm["tool_calls"]]
    return {"content": arm["answer"], "tool_calls": calls, "finish_reason": finish}


def row_of(exhibit: Exhibit) -> dict[str, Any]:
    original, variant = exhibit["arms"]["original"], exhibit["arms"]["variant"]
    return {
        "trial": exhibit["trial"],
        "prompt": "\n\n".join(turn["text"] for turn in original["prompt"]),
        "a": _answer(original),
        "b": _answer(variant),
        **{label["detector"] or "differs": label["differs"] for label in exhibit["labels"]},
        "labelled_by": sorted({label["by"] for label in exhibit["labels"] if label["by"]}),
    }


def _next_pair(
    evidence_store: EvidenceStore, before: str | None, older: str | None
) -> tuple[Exhibit | None, str | None]:
    """Returns the newest unlabelled pair that is ``older`` than a time, and the cursor to look on from."""
    for _ in range(MAX_PAGES):
        exhibits, cursor = evidence_store.listing(before=before)
        for exhibit in exhibits:
            if is_complete(exhibit) and not exhibit["labels"] and (not older or exhibit["time"] < older):
                return exhibit, before
        if (before := cursor) is None:
            break
    return None, before


def labels_router(renderer: PageRenderer, evidence_store: EvidenceStore) -> APIRouter:
    routes = APIRouter()

    @routes.get("/labels")
    async def labels(request: Request) -> Response:
        query = request.query_params
        try:
            exhibit, cursor = await asyncio.to_thread(
                _next_pair, evidence_store, query.get("before") or None, query.get("older")
            )
        except ValueError as error:
            raise HTTPException(400, f"That page cannot be found: {error}.") from None
        return await renderer.render(request, "labels", exhibit=exhibit, cursor=cursor, sides=sides)

    @routes.post("/labels")
    @routes.post("/trial")
    async def label(request: Request) -> Response:
        """Saves a label. Each form posts to its own page, so that signing in again leads back there."""
        fields, query = await form_of(request), request.query_params
        trial, by = fields.get("trial", ""), " ".join(fields.get("by", "").split())
        if fields.get("verdict") not in _VERDICTS or not 0 < len(by) <= control.MAX_NAME:
            raise HTTPException(400, f"Give a label, and your name in up to {control.MAX_NAME} characters.")
        exhibit = await asyncio.to_thread(evidence_store.get, trial)
        if exhibit is not None and not is_complete(exhibit):
            raise HTTPException(400, "This pair lacks an answer, so it cannot be labelled.")
        if not await asyncio.to_thread(evidence_store.label, trial, _VERDICTS[fields["verdict"]], by):
            raise HTTPException(404, GONE)
        place = link("trial", id=trial) + "#label"
        if request.scope["path"] == "/labels":
            place = link("labels", before=query.get("before"), older=query.get("older"), saved=trial)
        return remember_name(request, redirect(place), by)

    return routes


def download_router(evidence_store: EvidenceStore) -> APIRouter:
    routes = APIRouter()

    @routes.get("/labels.jsonl")
    def download() -> Response:
        """Serves the labels, made whole first so that a failing store cannot cut them short unseen."""
        lines = [json.dumps(row_of(one)) + "\n" for one in evidence_store.labelled() if is_complete(one)]
        if not lines:
            raise HTTPException(404, "No kept pair has a label yet.")
        headers = {"Content-Disposition": 'attachment; filename="labels.jsonl"'}
        return Response("".join(lines), media_type="application/jsonl", headers=headers)

    return routes
