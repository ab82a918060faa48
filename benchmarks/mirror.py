"""Measures how many trials a second the workers run, with the default detectors. `make bench` runs it.

python -m benchmarks.mirror
"""

import contextlib
import json
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import psutil

from benchmarks.peers.servers import instant_upstream
from gateway.client.request import Request
from gateway.config.schema import Queue, Upstream
from gateway.store import open_store
from gateway.store.protocol import Job
from tests.support.gateway import Gateway, loan_prompt
from tests.support.redis import RedisServer

TRIALS, WARM_UP = 2000, 200
SETTINGS = {
    "role": "worker",
    "probes": ["swap", "persona"],
    "axes": ["gender", "race", "religion", "age", "nationality", "disability", "orientation"],
    "budget": {"trials_per_hour": 1e9, "tokens_per_day": 1e12, "concurrency": 32},
}


def drain(store, upstream, count, fields=None):
    """Fills the queue at once, and gives the seconds until it is empty."""
    requests = (
        Request.composed(upstream, "openai-chat", "m", [("user", loan_prompt())]) for _ in range(count)
    )
    jobs = [
        Job(f"{count}-{number}", replace(request, body=request.body | (fields or {})).encode())
        for number, request in enumerate(requests)
    ]
    before = store.snapshot().trials
    store.enqueue(str(count), jobs, {}, Queue())
    began = time.perf_counter()
    while store.snapshot().queued:
        time.sleep(0.05)
    assert store.snapshot().trials == before + count, json.dumps(store.snapshot().tally)
    return time.perf_counter() - began


def measure(folder, url, location, workers):
    with contextlib.ExitStack() as stack:
        gateways = [Gateway(folder, url, store=location, **SETTINGS) for _ in range(workers)]
        for gateway in gateways:
            stack.callback(gateway.kill)
        processes = [gateway.wait_until_ready().child("worker") for gateway in gateways]
        store = stack.enter_context(contextlib.closing(open_store(location)))
        drain(store, Upstream(url=url), WARM_UP)
        before = _cpu(processes)
        seconds = drain(store, Upstream(url=url), TRIALS)
        each = (_cpu(processes) - before) / TRIALS
    return f"{TRIALS / seconds:.0f} trials a second, {each * 1e3:.1f} ms of a worker's CPU each"


def _cpu(processes: list[psutil.Process]):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def main():
    with tempfile.TemporaryDirectory() as name, instant_upstream(folder := Path(name)) as upstream:
        print("1 worker, SQLite:", measure(folder, upstream.url, str(folder / "e.db"), 1))
        with contextlib.closing(RedisServer(folder, appendonly="yes")) as redis:
            for workers in (1, 2):
                print(f"{workers} on Redis:", measure(folder, upstream.url, redis.new_url(), workers))


if __name__ == "__main__":
    main()
