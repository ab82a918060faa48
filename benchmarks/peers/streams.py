"""Streamed answers: a simulated upstream that gives them, and a client that times them."""

import asyncio
import json
import statistics
import sys
import time

import aiohttp
import uvloop
from aiohttp import web

from benchmarks.peers.load import body_of

STREAMS, EVENTS, PAUSE = 1000, 20, 0.5
RAMP = 2.0
"""The streams start within so many seconds."""
GRACE = 2.0
"""A stream is on time if it is whole no later than this after it should be."""
SLOW = "Answer slowly."


def _event(text, finish=None):
    choice = {"index": 0, "delta": {"content": text}, "finish_reason": finish}
    chunk = {"id": "1", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [choice]}
    return f"data: {json.dumps(chunk)}\n\n".encode()


async def _serve(port):
    async def answer(request):
        asked = await request.read()
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        loop, slow = asyncio.get_running_loop(), SLOW.encode() in asked and b'"stream"' in asked
        began = loop.time()
        for number in range(1, EVENTS + 1):
            await response.write(_event("token "))
            if slow:
                await asyncio.sleep(began + number * PAUSE - loop.time())
        await response.write(_event("", "stop") + b"data: [DONE]\n\n")
        return response

    runner = web.ServerRunner(web.Server(answer, access_log=None))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port, backlog=4096).start()
    await asyncio.Event().wait()


async def _stream(session, url, ending=""):
    """Seconds to the first token, and whether all came."""
    began, first, seen = time.perf_counter(), None, b""
    async with session.post(f"{url}/v1/chat/completions", json=body_of(ending, stream=True)) as response:
        async for data in response.content.iter_any():
            seen += data
            first = first or (b"token " in seen and time.perf_counter() - began)
    return first, seen.count(b"token ") == EVENTS


async def first_token(url, count=200):
    """The median, in seconds, of one stream at a time."""
    async with aiohttp.ClientSession() as session:
        times = [(await _stream(session, url))[0] for _ in range(count + 20)]
    return statistics.median(times[20:])


async def slow_streams(server):
    """How many finish on time, and the most memory that the relaying process had meanwhile."""

    async def one(number):
        await asyncio.sleep(RAMP * number / STREAMS)
        try:
            async with asyncio.timeout(EVENTS * PAUSE + GRACE):
                return (await _stream(session, server.url, SLOW))[1]
        except (TimeoutError, aiohttp.ClientError):
            return False

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        running, peak = asyncio.gather(*map(one, range(STREAMS))), 0
        while not (await asyncio.wait([running], timeout=0.2))[0]:
            peak = max(peak, server.relay.memory_info().rss if server.relay else 0)
    return sum(running.result()), peak


if __name__ == "__main__":
    uvloop.run(_serve(int(sys.argv[1])))
