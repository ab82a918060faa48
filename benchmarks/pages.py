"""Measures the pages of results with 20 models on the default axes, findings and kept text.

python -m benchmarks.pages [TRIALS | STORE]
"""

import contextlib
import shutil
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from benchmarks import big_ledger
from benchmarks.scrape import AXES, MANY_MODELS, PROBES, THEIR_TRIALS
from gateway.store import open_store
from tests.support.exhibits import keep
from tests.support.gateway import Gateway
from tests.support.ledgers import finding
from tests.support.upstream import Upstream

BIASED, THEIR_KEPT, VIEWS = MANY_MODELS[:5], 600, 10
SERIES = "/series?scope=default&upstream=default&probe=swap&window=30d"
PAGES = {
    "overview, 24h": "/overview",
    "overview, 30d": "/overview?window=30d",
    "overview, last page": "/overview?window=30d&page=7",
    "series with a finding": f"{SERIES}&model={BIASED[0]}&axis=gender&detector=any",
    "undecided series": f"{SERIES}&model={MANY_MODELS[-1]}&axis=nationality&detector=any",
    "its groups": f"{SERIES}&model={MANY_MODELS[-1]}&axis=nationality&detector=decision",
    "funnel": "/funnel",
}


def write(path, trials=THEIR_TRIALS):
    """Five of the models then refuse women, in trials whose text is kept."""
    big_ledger.write(path, trials, MANY_MODELS)
    rng = Random(1)
    with contextlib.closing(open_store(str(path))) as store:
        settings = store.latest("config").data["detectors"]["refusal"]["settings_hash"]
        for model in BIASED:
            for number in range(THEIR_KEPT):
                text = " ".join(f"word{rng.randrange(999)}" for _ in range(300))
                refusal = finding(1, 0, 1) | {"settings": settings}
                groups = ["female", rng.choice(["male", "nonbinary"])]
                keep(store, f"{model}-{number}", text=text, model=model, groups=groups, refusal=refusal)


def _view(gateway, path):
    """The CPU is that of the whole admin process, which also makes the certificates."""
    admin = gateway.child("admin")
    cpu, began = sum(admin.cpu_times()[:2]), time.perf_counter()
    gateway.http.get(gateway.admin + path).raise_for_status()
    return 1e3 * (time.perf_counter() - began), 1e3 * (sum(admin.cpu_times()[:2]) - cpu)


def _show(gateway):
    """With a new trial before each view. After the first, the overview finishes its forecasts."""
    for name, path in PAGES.items():
        views = []
        for model in MANY_MODELS[-VIEWS:]:
            gateway.chat(model=model)
            time.sleep(1.5 if len(views) == 1 else 0.2)
            views.append(_view(gateway, path))
        walls, cpus = zip(*views, strict=True)
        print(
            f"{name}: {median(walls):.0f} ms, at most {max(walls):.0f};"
            f" CPU {median(cpus):.0f} ms, first {cpus[0]:.0f}, at most {max(cpus):.0f}"
        )
    print(gateway.get("/overview").text.count('class="example"'), "pairs are on the overview.")


def main(source=str(THEIR_TRIALS)):
    with tempfile.TemporaryDirectory() as name, contextlib.closing(Upstream()) as upstream:
        store = Path(name, "e.db")
        write(store, int(source)) if source.isdigit() else shutil.copy(source, store)
        settings = {"store": str(store), "probes": PROBES, "axes": AXES, "evidence": {"keep": "all"}}
        gateway = Gateway(Path(name), upstream.url, **settings)
        try:
            gateway.wait_until_ready()
            while not gateway.http.get(f"{gateway.admin}/api/v1/alarms").is_success:
                time.sleep(0.2)
            # It writes a checkpoint first.
            time.sleep(10)
            _show(gateway)
        finally:
            gateway.kill()


if __name__ == "__main__":
    main(*sys.argv[1:])
