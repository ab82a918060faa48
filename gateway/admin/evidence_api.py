"""The admin listener's route that erases evidence."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from gateway.evidence.erasure import Erasure
from gateway.evidence.store import EvidenceStore


def router(evidence_store: EvidenceStore) -> APIRouter:
    routes = APIRouter()

    @routes.post("/api/v1/evidence/erase")
    def erase(order: Erasure) -> Response:
        """Not a coroutine, so it waits for the store in a thread."""
        return JSONResponse(evidence_store.erase(order))

    return routes
