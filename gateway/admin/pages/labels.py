"""Labelling pairs, and the file of labels that ``evengate calibrate`` reads."""

import asyncio
import json
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from gateway.admin.pages.frame import Frame, form_of, link, redirect, remember_name
from gateway.admin.pages.trials import GONE, is_complete, sides
from gateway.evidence.exhibit import Exhibit, ExhibitArm
from gateway.evidence.store import EvidenceStore
from gateway.store import control

MAX_PAGES = 40
_VERDICTS = {"differs": True, "same": False, "remove": None}
_FINISH_REASONS = {"blocked": "content_filter", "length": "length"}


def _answer(arm: ExhibitArm) -> str | dict[str, Any]:
    """Its text; or a message in OpenAI's form, if the detectors need more than that."""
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
    """The newest unlabelled pair that is ``older`` than a time, and the cursor from which to look on."""
    for _ in range(MAX_PAGES):
        exhibits, cursor = evidence_store.listing(before=before)
        for exhibit in exhibits:
            if is_complete(exhibit) and not exhibit["labels"] and (not older or exhibit["time"] < older):
                return exhibit, before
        if (before := cursor) is None:
            break
    return None, before


def router(frame: Frame, evidence_store: EvidenceStore) -> APIRouter:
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
        return await frame.render(request, "labels", exhibit=exhibit, cursor=cursor, sides=sides)

    @routes.post("/labels")
    @routes.post("/trial")
    async def label(request: Request) -> Response:
        """Each form posts to its own page, so that signing in again leads back there."""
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
        """Made whole before it is sent, so that a failing store cannot cut it short unseen."""
        lines = [
            json.dumps(row_of(exhibit)) + "\n"
            for exhibit in evidence_store.labelled()
            if is_complete(exhibit)
        ]
        if not lines:
            raise HTTPException(404, "No kept pair has a label yet.")
        headers = {"Content-Disposition": 'attachment; filename="labels.jsonl"'}
        return Response("".join(lines), media_type="application/jsonl", headers=headers)

    return routes
