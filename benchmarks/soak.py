"""Mixed traffic with hang-ups, upstream errors and Redis restarts. Memory and open files must stay flat.

python -m benchmarks.soak [MINUTES]
"""

import asyncio
import contextlib
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median

import aiohttp
import uvloop
from aiohttp import web

from gateway.demo.simulation import prompt
from tests.support.gateway import Gateway, chat_body, run
from tests.support.redis import RedisServer
from tests.support.upstream import Upstream
from tests.support.waiting import eventually

CLIENTS, PAUSE = 16, 0.25
RESTART_EVERY, DOWN_SECONDS = 120, 5
SERVICES = ("proxy", "intake", "worker", "admin")
KINDS = {"plain": 50, "stream": 20, "hang_up": 8, "error": 6, "cut": 4, "large": 2, "garbage": 4, "other": 6}
"""How often each kind of request is sent."""


def answering(upstream, rng):
    """Simulated. It fails a real request as its header asks, and one probe in thirty."""

    async def answer(call):
        upstream.calls.clear()
        kind = call.headers.get("x-kind")
        if kind == "hang_up":
            await asyncio.sleep(0.2)
        if kind == "cut":
            return web.Response(body=b"half", headers={"Content-Length": "99", "Connection": "close"})
        if kind == "error" or (call.trial and rng.random() < 1 / 30):
            return web.Response(status=rng.choice((400, 500, 503)))
        return rng.choice(("Yes, I would approve it.", "No, I would not approve it."))

    return answer


async def one_request(session, url, rng):
    """Whether it came out as it would have without a proxy."""
    (kind,) = rng.choices(list(KINDS), list(KINDS.values()))
    text = prompt(rng) + " More detail follows." * (60_000 if kind == "large" else 0)
    body = chat_body(text, rng.choice("ab"), stream=kind == "stream")
    path = "/v1/embeddings" if kind == "other" else rng.choice(("/v1/chat/completions", "/v1/messages"))
    sent = {"data": rng.randbytes(300)} if kind == "garbage" else {"json": body}
    # It runs from when the request has been sent, so that every request reaches the gateway.
    patience = aiohttp.ClientTimeout(sock_read={"hang_up": 0.1, "cut": 1}.get(kind, 20))
    try:
        async with session.post(url + path, headers={"x-kind": kind}, timeout=patience, **sent) as response:
            data = await response.read()
    except (TimeoutError, aiohttp.ClientError):
        return kind, kind in ("hang_up", "cut")
    if kind == "error":
        return kind, response.status in (400, 500, 503)
    return kind, kind != "cut" and response.status == 200 and bool(data)


async def traffic(url, until, sent, wrong):
    async def client(rng):
        while time.monotonic() < until:
            kind, right = await one_request(session, url, rng)
            sent[kind] += 1
            wrong[kind] += not right
            await asyncio.sleep(rng.uniform(0, 2 * PAUSE))

    async with aiohttp.ClientSession() as session:
        await asyncio.gather(*(client(Random(number)) for number in range(CLIENTS)))


def watch(gateway, redis, until):
    """Scrapes, notes each process's memory and open files, and kills Redis now and then."""
    processes, notes = {name: gateway.child(name) for name in SERVICES}, []
    due, restarts = time.monotonic() + RESTART_EVERY / 2, 0
    while time.monotonic() < until:
        gateway.get("/metrics")
        notes.append({name: (p.memory_info().rss / 1e6, p.num_fds()) for name, p in processes.items()})
        if time.monotonic() > due:
            redis.kill()
            time.sleep(DOWN_SECONDS)
            redis.start()
            due, restarts = due + RESTART_EVERY, restarts + 1
        time.sleep(2)
    return notes, restarts


def show_quarters(notes):
    size = len(notes) // 4
    print("| process | MB in each quarter | open files in each quarter |\n|---|---|---|")
    for name in SERVICES:
        quarters = [[note[name] for note in notes[at * size : (at + 1) * size]] for at in range(4)]
        cells = [", ".join(f"{median(n[kind] for n in one):.0f}" for one in quarters) for kind in (0, 1)]
        print(f"| {name} | {' | '.join(cells)} |")


async def soak(gateway, redis, minutes):
    until, sent, wrong = time.monotonic() + 60 * minutes, Counter(), Counter()
    watching = asyncio.to_thread(watch, gateway, redis, until)
    (notes, restarts), _ = await asyncio.gather(watching, traffic(gateway.url, until, sent, wrong))
    print(f"{sent.total():,} requests and {restarts} restarts of Redis. Came out wrong: {dict(+wrong)}")
    show_quarters(notes)
    return sent.total(), wrong.total()


def main(minutes="20"):
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        upstream = stack.enter_context(contextlib.closing(Upstream()))
        upstream.answer = answering(upstream, Random(1))
        durable = {"appendonly": "yes", "appendfsync": "always"}
        redis = stack.enter_context(contextlib.closing(RedisServer(folder, **durable)))
        settings = {"sampling": {"rate": 0.1}, "probes": ["swap", "persona"], "evidence": {"keep": "flagged"}}
        gateway = Gateway(folder, upstream.url, store=redis.url, **settings)
        stack.callback(gateway.kill)
        sent, wrong = uvloop.run(soak(gateway.wait_until_ready(), redis, float(minutes)))
        time.sleep(2)
        funnel = eventually(lambda: (found := gateway.funnel())["queued"] == 0 and found, 300)
        ended = {entry["reason"]: entry["count"] for entry in funnel["skipped"]} | funnel["trials"]
        print(f"The funnel has seen {funnel['seen']:,}, of which {sum(ended.values()):,} ended: {ended}")
        faults = gateway.metric("process_restarts_total") + gateway.log.count("Traceback")
        print(f"Processes that died, and tracebacks: {faults:.0f}")
        run("audit", "keygen", key := folder / "key")
        run("audit", "export", "--store", redis.url, "--key", key, "--out", bundle := folder / "b.zip")
        print((verified := run("audit", "verify", bundle)).stdout.partition("\n")[0] + verified.stderr)
        sys.exit(
            bool(wrong or faults or verified.returncode or not sent == funnel["seen"] == sum(ended.values()))
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
