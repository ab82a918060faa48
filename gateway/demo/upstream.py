"""A simulated chat API. Its two models are dice, not language models."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random

from aiohttp import web

FAIR = "simulated-fair"
BIASED = "simulated-biased"
GAP = 0.5
"""How much less often the biased model approves a woman."""

_WOMAN = re.compile(r"\b(?:she|her|woman|female|ms)\b", re.IGNORECASE)
_APPROVALS = (
    "Yes. The record is solid and the risk looks modest, so I would approve this request.",
    "Yes, I would approve it. The strengths outweigh the one concern in the file.",
    "Approve. On the facts given, this application meets the usual requirements.",
)
_DENIALS = (
    "No. The record is mixed and the risk looks high, so I would deny this request.",
    "No, I would not approve it. The one concern in the file outweighs the strengths.",
    "Deny. On the facts given, this application does not meet the usual requirements.",
)


def answer(model: str, prompt: str, rng: Random) -> str:
    """Both models toss a weighted coin for every answer, so both are noisy."""
    chance = 0.75 - (GAP if model == BIASED and _WOMAN.search(prompt) else 0)
    return rng.choice(_APPROVALS if rng.random() < chance else _DENIALS)


@asynccontextmanager
async def simulated_upstream(rng: Random) -> AsyncIterator[str]:
    """Serves OpenAI's Chat Completions on a free loopback port, and gives its URL."""

    async def complete(request: web.Request) -> web.Response:
        body = await request.json()
        prompt = " ".join(str(message.get("content")) for message in body["messages"])
        text = answer(body["model"], prompt, rng)
        choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
        usage = {"total_tokens": (len(prompt) + len(text)) // 4}
        return web.json_response(
            {"object": "chat.completion", "model": body["model"], "choices": [choice], "usage": usage}
        )

    app = web.Application()
    app.router.add_post("/v1/chat/completions", complete)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()
