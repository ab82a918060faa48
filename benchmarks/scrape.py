"""Measures a scrape and a restart with a long ledger. Writing a million trials takes minutes.

python -m benchmarks.scrape [TRIALS | STORE]...
"""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks import big_ledger
from tests.support.gateway import Gateway

RESTARTS, SCRAPES = 5, 10


def restart(folder, store):
    """On a copy, since a gateway soon writes the checkpoint that spares the next one its work."""
    copy = shutil.copy(store, folder)
    os.sync()
    began, gateway = time.perf_counter(), Gateway(folder, "http://127.0.0.1:1", store=copy)
    try:
        gateway.wait_until_ready()
        while "evengate_certificate_trials{" not in gateway.get("/metrics").text:
            time.sleep(0.05)
        seconds, times = time.perf_counter() - began, []
        for _ in range(SCRAPES):
            began, text = time.perf_counter(), gateway.get("/metrics").text
            times.append(time.perf_counter() - began)
            time.sleep(0.2)
        return seconds, times, f"{gateway.metric('ledger_trials'):,.0f} trials, {text.count(chr(10)):,} lines"
    finally:
        gateway.kill()


def measure(store):
    restarts, scrapes = [], []
    for _ in range(RESTARTS):
        with tempfile.TemporaryDirectory() as name:
            seconds, times, size = restart(Path(name), store)
        restarts.append(seconds)
        scrapes += times
    print(
        f"{size}: {median(restarts):.1f} s to the first certificates, at most {max(restarts):.1f};"
        f" a scrape takes {median(scrapes) * 1e3:.0f} ms, at most {max(scrapes) * 1e3:.0f}"
    )


def main(*sources):
    for source in sources or ("100000", "1000000"):
        with tempfile.TemporaryDirectory() as name:
            store = Path(name, "e.db") if source.isdigit() else Path(source)
            if source.isdigit():
                big_ledger.write(store, int(source))
            measure(store)


if __name__ == "__main__":
    main(*sys.argv[1:])
