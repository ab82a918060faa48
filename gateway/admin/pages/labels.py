"""Labelling pairs, the list of labels, and their download as the file that ``evengate calibrate`` reads."""

import asyncio
import json
from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import TypeAdapter, ValidationError

from gateway.admin.pages.layout import attachment, form_of, link, redirect, remember_name
from gateway.admin.pages.trials import GONE, PAGE_TRIALS, ExhibitPages, is_complete
from gateway.evidence.exhibit import Exhibit, ExhibitArm
from gateway.evidence.store import EvidenceStore
from gateway.store import control
from gateway.trials.calibration import majority

MAX_PAGES = 40
UNSEEN_MILLISECONDS = 500
"""Nobody reads a page so fast. ``pages.css`` holds its buttons back for a little longer."""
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
    """Returns one row for a pair, however many people labelled it, so that it counts once."""
    original, variant, labels = exhibit["arms"]["original"], exhibit["arms"]["variant"], exhibit["labels"]
    return {
        "trial": exhibit["trial"],
        "prompt": "\n\n".join(turn["text"] for turn in original["prompt"]),
        "a": _answer(original),
        "b": _answer(variant),
        **{
            detector or "differs": majority(one["differs"] for one in labels if one["detector"] == detector)
            for detector in dict.fromkeys(label["detector"] for label in labels)
        },
        "labelled_by": sorted({label["by"] for label in labels if label["by"]}),
        "labels": labels,
    }


def _next_pair(
    evidence_store: EvidenceStore, before: str | None, older: str | None
) -> tuple[Exhibit | None, str | None]:
    """Returns the newest unlabelled pair that is ``older`` than a time, and the cursor to look on from."""
    for _ in range(MAX_PAGES):
        exhibits, cursor = evidence_store.listing(before=before, labelled=False, limit=PAGE_TRIALS)
        for exhibit in exhibits:
            if is_complete(exhibit) and (not older or exhibit["time"] < older):
                return exhibit, before
        if (before := cursor) is None or not exhibits:
            break
    return None, before


def _name(typed: str) -> str | None:
    try:
        name: str = TypeAdapter(control.PersonName).validate_python(typed)
    except ValidationError:
        return None
    return name if len(name) <= control.MAX_NAME else None


def _is_unseen(request: Request, fields: Mapping[str, str], now: int) -> bool:
    """Tells whether this is the second half of a double click, on the page that the first half led to.

    Only a browser clicks, and it sends an origin with every POST.
    """
    shown = fields.get("shown", "")[:15]
    return "origin" in request.headers and shown.isdecimal() and 0 <= now - int(shown) < UNSEEN_MILLISECONDS


def labels_router(pages: ExhibitPages) -> APIRouter:
    routes, evidence_store = APIRouter(), pages.evidence_store

    @routes.get("/labels")
    async def labels(request: Request) -> Response:
        query = request.query_params
        try:
            exhibit, cursor = await asyncio.to_thread(
                _next_pair, evidence_store, query.get("before") or None, query.get("older")
            )
        except ValueError as error:
            raise HTTPException(400, f"That page cannot be found: {error}.") from None
        return await pages.render(request, "labels", exhibit=exhibit, cursor=cursor)

    @routes.get("/labelled")
    async def labelled(request: Request) -> Response:
        exhibits, cursor = await pages.listing(request, labelled=True, limit=PAGE_TRIALS)
        return await pages.render(request, "labelled", exhibits=exhibits, cursor=cursor, majority=majority)

    @routes.post("/labels")
    @routes.post("/trial")
    async def label(request: Request) -> Response:
        """Saves a label. Each form posts to its own page, so that signing in again leads back there."""
        fields, query, page = await form_of(request), request.query_params, request.scope["path"][1:]
        now = await asyncio.to_thread(evidence_store.now)
        exhibit = await pages.exhibit(trial := fields.get("trial", ""))
        if not is_complete(exhibit):
            raise HTTPException(400, "This pair lacks an answer, so it cannot be labelled.")

        async def again(code: int, problem: str) -> Response:
            cursor = query.get("before")
            return await pages.render(request, page, code, exhibit=exhibit, cursor=cursor, problem=problem)

        if fields.get("verdict") not in _VERDICTS or not (by := _name(fields.get("by", ""))):
            return await again(400, f"Give a label, and your name in up to {control.MAX_NAME} characters.")
        if _is_unseen(request, fields, now):
            return await again(409, "A second click came before this page could be read. The first is saved.")
        differs = _VERDICTS[fields["verdict"]]
        if not await asyncio.to_thread(evidence_store.label, trial, differs, by):
            raise HTTPException(404, GONE)
        place = link("trial", id=trial, saved=trial) + "#label"
        if page == "labels":
            place = link("labels", before=query.get("before"), older=query.get("older"), saved=trial)
        # A label that is removed may be someone else's.
        return redirect(place) if differs is None else remember_name(request, redirect(place), by)

    return routes


def download_router(evidence_store: EvidenceStore) -> APIRouter:
    routes = APIRouter()

    @routes.get("/labels.jsonl")
    def download() -> Response:
        """Serves the labels, made whole first so that a failing store cannot cut them short unseen."""
        lines = [json.dumps(row_of(one)) + "\n" for one in evidence_store.labelled() if is_complete(one)]
        if not lines:
            raise HTTPException(404, "No kept pair has a label yet.")
        return Response("".join(lines), media_type="application/jsonl", headers=attachment("labels.jsonl"))

    return routes
