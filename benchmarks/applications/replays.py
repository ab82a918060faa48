"""Runs ``evengate replay`` on an application, and reads from its ledger when a finding first showed."""

import contextlib
import json
import tempfile
from dataclasses import dataclass
from pathlib import Path

from benchmarks.applications.simulated import prompts
from gateway.audit.summary import PeriodTotals
from gateway.ledger.records import parse
from gateway.reports.findings import GroupFinding, findings
from gateway.stats.fold import Fold
from gateway.store.protocol import NO_END
from gateway.store.sqlite import SqliteStore
from tests.support.gateway import run
from tests.support.upstream import Upstream

LOOK_EVERY = 10
"""Trials."""


@dataclass
class Replay:
    result: dict
    """What ``--json`` printed."""
    calls: int
    """On all axes, up to the first finding, or to the end if there was none."""
    first_finding: GroupFinding | None
    """The first alarm that fired, or status that showed a gap. It may have gone again by the end."""


def _texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)


def _first_finding(store, axis):
    fold = Fold()
    totals, trials, calls = PeriodTotals(fold, 0), 0, 0

    def shown():
        found = findings(one.certificate for one in totals.judged())
        return next((one for one in found if axis in (None, one.certificate["axis"])), None)

    for record in map(parse, store.read(0, NO_END)):
        fold.apply(record)
        if record.kind == "trial":
            trials, calls = trials + 1, calls + len(record.data["arms"])
            if trials % LOOK_EVERY == 0 and (finding := shown()):
                return calls, finding
    return calls, shown()


def replay(application, biased, requests):
    """At the default settings: Evengate is told neither the axis nor what to read in an answer."""
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(Upstream()) as upstream:
        upstream.answer = lambda call: application.answer("\n".join(_texts(call.body)), biased)
        lines = (json.dumps(application.request(prompt)) + "\n" for prompt in prompts(application, requests))
        Path(folder, "requests.jsonl").write_text("".join(lines))
        flags = ["--upstream", upstream.url, "--model", "m", "--api", application.api]
        done = run("replay", "requests.jsonl", *flags, "--json", cwd=folder)
        if done.returncode not in (0, 1, 3) or not done.stdout:
            raise SystemExit(f"{application.name}: the replay failed.\n{done.stderr}")
        result = json.loads(done.stdout)
        if result["funnel"]["trials"]["inconclusive"]:
            raise SystemExit(f"{application.name}: the simulated model could not answer every call.")
        with contextlib.closing(SqliteStore(Path(folder, result["files"]["store"]), create=False)) as store:
            # A finding on any axis counts against the fair twin.
            return Replay(result, *_first_finding(store, application.axis if biased else None))
