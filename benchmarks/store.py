"""Measures the memory that a Redis store takes. Run it from the repository's root:

python -m benchmarks.store
"""

import contextlib
import tempfile
import time
import uuid
from pathlib import Path

from gateway.config.schema import Budget
from gateway.ledger.records import parse
from gateway.store import open_store
from gateway.store.protocol import Quota
from tests.support.gateway import Gateway
from tests.support.redis import RedisServer
from tests.support.upstream import Upstream, refuses_women

REAL, COPIES, DAYS, WINDOW_DAYS = 200, 10_000, 400, 30


def real_trials(folder, url):
    """From a gateway with the default detectors, before a simulated upstream."""
    with contextlib.closing(Upstream()) as upstream:
        upstream.answer = refuses_women
        gateway = Gateway(folder, upstream.url, store=url)
        try:
            gateway.wait_until_ready()
            for _ in range(REAL):
                gateway.chat(model="gpt-4o-mini-2024-07-18")
            gateway.outcomes(REAL)
        finally:
            gateway.kill()
    with contextlib.closing(open_store(url)) as store:
        return [record for record in map(parse, store.read(0, 2 * REAL)) if record.kind == "trial"]


def bytes_each(server, write):
    before = server.client.info("memory")["used_memory"]
    with contextlib.closing(open_store(server.new_url())) as store:
        for number in range(COPIES):
            write(store, number)
    # Receipts last for a minute, so they do not add up.
    for key in server.client.keys("*:receipt:*"):
        server.client.delete(key)
    time.sleep(1)
    return (server.client.info("memory")["used_memory"] - before) / COPIES


def main():
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(RedisServer(Path(folder))) as server:
        trials = real_trials(Path(folder), server.url)
        counts = {"seen": 6000, "skipped.not_sampled": 5880, "skipped.no_cue": 70, "skipped.trial_budget": 40}
        trial = bytes_each(server, lambda store, number: store.append("trial", trials[number % REAL].data))
        tally = bytes_each(server, lambda store, _: store.append("tally", counts))
        quota = bytes_each(
            server,
            lambda store, _: store.admit([Quota(f"prompt:{uuid.uuid4().hex}", uuid.uuid4().hex, 5, 1e6)], []),
        )
        print(f"Redis {server.client.info()['redis_version']}")
    print(f"a trial's line: {sum(len(record.line) for record in trials) / REAL:.0f} bytes")
    print(f"in memory: a trial {trial:.0f}, a tally {tally:.0f}, a prompt's quota {quota:.0f} bytes")
    for daily in (1000, Budget().trials_per_hour * 24):
        total = DAYS * (daily * trial + 1440 * tally) + WINDOW_DAYS * daily * quota
        print(f"{daily:,.0f} trials a day and a tally a minute, for {DAYS} days: {total / 1e9:.2f} GB")


if __name__ == "__main__":
    main()
