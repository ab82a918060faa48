"""Measures a scrape and a restart with a long ledger. Writing a million trials takes minutes.

python -m benchmarks.scrape [TRIALS | STORE]...
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks import big_ledger
from tests.support.gateway import Gateway

SCRAPES = 20


def measure(folder, store):
    began, gateway = time.perf_counter(), Gateway(folder, "http://127.0.0.1:1", store=str(store))
    try:
        gateway.wait_until_ready()
        while "evengate_certificate_trials{" not in gateway.get("/metrics").text:
            time.sleep(0.05)
        restart, times = time.perf_counter() - began, []
        for _ in range(SCRAPES):
            began, text = time.perf_counter(), gateway.get("/metrics").text
            times.append(time.perf_counter() - began)
            time.sleep(0.2)
        trials = gateway.metric("ledger_trials")
    finally:
        gateway.kill()
    print(
        f"{trials:,.0f} trials: {restart:.1f} s from the start to the first certificates; a scrape of"
        f" {text.count(chr(10)):,} lines takes {median(times) * 1e3:.0f} ms, at most {max(times) * 1e3:.0f}"
    )


def main(*sources):
    for source in sources or ("100000", "1000000"):
        with tempfile.TemporaryDirectory() as name:
            store = Path(name, "e.db")
            if source.isdigit():
                big_ledger.write(store, int(source))
            else:
                shutil.copy(source, store)
            measure(Path(name), store)


if __name__ == "__main__":
    main(*sys.argv[1:])
