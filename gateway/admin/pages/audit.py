"""The page that gives audit bundles and their public key."""

import asyncio

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse

from gateway.admin.pages.layout import PageRenderer, attachment
from gateway.audit import keys
from gateway.config.errors import ConfigError
from gateway.config.loading import LoadedConfig
from gateway.evidence.store import EvidenceStore


async def _public_key(loaded: LoadedConfig) -> Ed25519PublicKey:
    return (await asyncio.to_thread(keys.signing_key, loaded)).public_key()


def audit_router(renderer: PageRenderer, loaded: LoadedConfig, evidence_store: EvidenceStore) -> APIRouter:
    routes = APIRouter()

    @routes.get("/audit")
    async def audit(request: Request) -> Response:
        try:
            key = {"fingerprint": keys.fingerprint(await _public_key(loaded))}
        except ConfigError as error:
            key = {"problem": str(error)}
        any_kept = await asyncio.to_thread(evidence_store.holds_any)
        return await renderer.render(request, "audit", key=key, any_kept=any_kept)

    @routes.get("/audit.pub")
    async def public_key() -> Response:
        try:
            return PlainTextResponse(keys.pem(await _public_key(loaded)), headers=attachment("audit.pub"))
        except ConfigError as error:
            raise HTTPException(503, str(error)) from None

    return routes
