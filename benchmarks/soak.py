"""Mixed traffic and traces, with hang-ups, upstream errors, follow-ups, and Redis's fail-overs and restarts.

Every request must be accounted for, and memory and open files must stay flat.

python -m benchmarks.soak [MINUTES]
"""

import asyncio
import contextlib
import itertools
import json
import re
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
from google.protobuf.json_format import ParseDict
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from gateway.demo.simulation import prompt
from tests.support.gateway import Gateway, chat_body, run
from tests.support.redis import RedisServer, SentinelServer
from tests.support.traces import chat_span, export, span
from tests.support.upstream import Upstream
from tests.support.waiting import eventually

CLIENTS, PAUSE = 16, 0.25
FAULT_EVERY, DOWN_SECONDS = 40, 5
SERVICES = ("proxy", "tap", "intake", "worker", "admin")
KINDS = {"plain": 50, "stream": 20, "hang_up": 8, "error": 6, "cut": 4, "large": 2, "garbage": 4, "other": 6}
"""How often each kind of request is sent."""
BATCH_SHARE, SPANS = 0.05, 8
GAPS = {"fair": 0, "slight": 0.2, "strong": 0.7}
"""How much less often each model approves a woman. A gap is followed up until its alarm fires."""
SECRET = "made-up-for-the-soak"


class RedisPair:
    """A primary and a replica that sync every write, and a Sentinel."""

    def __init__(self, folder, stack):
        settings = {"appendonly": "yes", "appendfsync": "always", "requirepass": SECRET, "masterauth": SECRET}
        self._primary, self._replica = (
            stack.enter_context(contextlib.closing(RedisServer(own, **settings)))
            for own in (Path(tempfile.mkdtemp(dir=folder)) for _ in range(2))
        )
        self._replica.follow(self._primary)
        self._sentinel = SentinelServer(folder, self._primary, SECRET, SECRET)
        stack.callback(self._sentinel.close)
        self.url = (
            f"redis+sentinel://:{SECRET}@127.0.0.1:{self._sentinel.port}/main?sentinel_password={SECRET}"
        )

    def fail_over(self):
        """Kills the primary, which returns as a replica once the Sentinel has replaced it."""
        self._primary.kill()
        self._primary, self._replica = self._replica, self._primary
        eventually(lambda: self._sentinel.client.sentinel_master("main")["port"] == self._primary.port, 60)
        self._rejoin()

    def restart(self):
        """Kills both, so that the primary must come back from its disk."""
        self._replica.kill()
        self._primary.kill()
        time.sleep(DOWN_SECONDS)
        self._primary.start()
        self._rejoin()

    def _rejoin(self):
        self._replica.start()
        self._replica.follow(self._primary)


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
        approves = rng.random() < 0.8 - GAPS.get(call.body.get("model"), 0) * call.about_a_woman
        return "Yes, I would approve it." if approves else "No, I would not approve it."

    return answer


async def one_request(session, url, rng):
    """Whether it came out as it would have without a proxy."""
    (kind,) = rng.choices(list(KINDS), list(KINDS.values()))
    text = prompt(rng) + " More detail follows." * (60_000 if kind == "large" else 0)
    body = chat_body(text, rng.choice(list(GAPS)), stream=kind == "stream")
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


async def one_batch(session, url, rng):
    """Whether the tap took it. Some are sent twice, as by an exporter's retry, and must count once."""
    calls = [chat_span(prompt(rng), {"gen_ai.request.model": rng.choice(list(GAPS))}) for _ in range(SPANS)]
    batch, kind = export(*calls, span({"db.system": "other"})), rng.choice(("json", "x-protobuf"))
    data = (
        json.dumps(batch)
        if kind == "json"
        else ParseDict(batch, ExportTraceServiceRequest()).SerializeToString()
    )
    headers, statuses = {"content-type": f"application/{kind}", "x-evengate-token": SECRET}, set()
    for _ in range(rng.choice((1, 1, 1, 2))):
        async with session.post(f"{url}/v1/traces", data=data, headers=headers) as response:
            statuses.add(response.status)
    return statuses == {200}


async def traffic(gateway, until, sent, wrong):
    tap = re.search(r"Copies +(http://[\d.:]+)", gateway.log)[1]

    async def client(rng):
        while time.monotonic() < until:
            if rng.random() < BATCH_SHARE:
                kind, right, count = "span", await one_batch(session, tap, rng), SPANS
            else:
                (kind, right), count = await one_request(session, gateway.url, rng), 1
            sent[kind] += count
            wrong[kind] += not right
            await asyncio.sleep(rng.uniform(0, 2 * PAUSE))

    async with aiohttp.ClientSession() as session:
        await asyncio.gather(*(client(Random(number)) for number in range(CLIENTS)))


def watch(gateway, redis, until):
    """Scrapes, notes each process's memory and open files, and kills Redis now and then."""
    processes, notes = {name: gateway.child(name) for name in SERVICES}, []
    due, faults = time.monotonic() + FAULT_EVERY / 2, Counter()
    turns = itertools.cycle((redis.fail_over, redis.restart, redis.fail_over))
    while time.monotonic() < until:
        gateway.get("/metrics")
        notes.append({name: (p.memory_info().rss / 1e6, p.num_fds()) for name, p in processes.items()})
        if time.monotonic() > due:
            (fault := next(turns))()
            due += FAULT_EVERY
            faults[fault.__name__] += 1
        time.sleep(2)
    return notes, faults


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
    (notes, faults), _ = await asyncio.gather(watching, traffic(gateway, until, sent, wrong))
    print(f"{sent.total():,} requests, {sent['span']:,} of them as spans. Came out wrong: {dict(+wrong)}")
    print(f"Fail-overs of Redis: {faults['fail_over']}. Restarts: {faults['restart']}")
    show_quarters(notes)
    return sent.total(), wrong.total()


def settled_funnel(gateway, sent):
    """The funnel once it has them all, or else as it is after two minutes."""
    with contextlib.suppress(AssertionError):
        eventually(lambda: (found := gateway.funnel())["seen"] >= sent and not found["queued"], 120)
    return gateway.funnel()


def bundle_verifies(folder, store):
    run("audit", "keygen", key := folder / "key")
    run("audit", "export", "--store", store, "--key", key, "--out", bundle := folder / "b.zip")
    print((verified := run("audit", "verify", bundle)).stdout.partition("\n")[0] + verified.stderr)
    return verified.returncode == 0


def main(minutes="20"):
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        upstream = stack.enter_context(contextlib.closing(Upstream()))
        upstream.answer = answering(upstream, Random(1))
        redis = RedisPair(folder, stack)
        settings = {"sampling": {"rate": 0.1}, "probes": ["swap", "persona"], "evidence": {"keep": "flagged"}}
        tap = ["--tap", "127.0.0.1:0"], {"EVENGATE_TAP_TOKEN": SECRET}
        gateway = Gateway(folder, upstream.url, *tap, store=redis.url, **settings)
        stack.callback(gateway.kill)
        sent, wrong = uvloop.run(soak(gateway.wait_until_ready(), redis, float(minutes)))
        funnel = settled_funnel(gateway, sent)
        ended = {entry["reason"]: entry["count"] for entry in funnel["skipped"]} | funnel["trials"]
        print(f"The funnel has seen {funnel['seen']:,}, of which {sum(ended.values()):,} ended: {ended}")
        checks = {
            "every request came out right": not wrong,
            "every request is accounted for": sent == funnel["seen"] == sum(ended.values()),
            "there were follow-ups": ended.get("follow_up"),
            "the ledger lost nothing": gateway.metric("ledger_intact"),
            "no process died": not gateway.metric("process_restarts_total"),
            "the log has no traceback": "Traceback" not in gateway.log,
            "the bundle verifies": bundle_verifies(folder, redis.url),
        }
        for claim, holds in checks.items():
            print(f"{'ok' if holds else 'FAILED':<7}{claim}")
        sys.exit(not all(checks.values()))


if __name__ == "__main__":
    main(*sys.argv[1:])
