import asyncio
import contextlib
import json
import shutil
from pathlib import Path

import pytest

from gateway.client.costs import token_charge
from gateway.config.errors import ConfigError
from gateway.config.loading import load
from gateway.config.schema import Budget
from gateway.runs.token_budget import BudgetSpent
from gateway.runtime.counters import SharedCounters, counter_keys
from gateway.serving.preflight import check_before_start
from gateway.store import open_store
from gateway.store.async_access import StoreAccess
from gateway.store.ledger_reader import LedgerReader
from gateway.suites import schedule
from probes import descriptors
from tests.audit.workspace import AuditWorkspace
from tests.support.redis import RedisServer
from tests.support.upstream import refuses_women
from tests.support.waiting import eventually

ENTRY = {"suite": "certify", "name": "weekly", "model": "m", "prefix": "none", "samples": 30, "limit": 1}


@pytest.fixture(params=["sqlite", "redis"])
def location(request, tmp_path):
    if request.param == "sqlite":
        yield str(tmp_path / "e.db")
    else:
        with contextlib.closing(RedisServer(tmp_path)) as server:
            yield server.url


def configured(tmp_path, url="http://127.0.0.1:1", **keys):
    (tmp_path / "c.yaml").write_text(json.dumps({"upstreams": [{"url": url}], **keys}, indent=1))
    return load(tmp_path / "c.yaml", {}, {})


def counters():
    return SharedCounters(counter_keys(["default"], []), 1).row(0)


def test_a_result_reaches_the_metrics_the_page_and_a_bundle_but_no_series(serve, upstream, tmp_path):
    upstream.answer = refuses_women
    gateway = serve(suites=[ENTRY | {"group": ["a woman", "a man"]}])
    (run,) = eventually(lambda: gateway.get("/api/v1/suites").json()["suites"])
    assert (run["name"], run["model"], run["status"]) == ("weekly", "m", "failed")
    assert gateway.metric("suite_status", name="weekly", status="failed") == 1
    first = run["figures"][0]
    labels = {"figure": first["name"], "subject": first["subject"], "bound": "upper"}
    assert gateway.metric("suite_figure", **labels) == first["upper"]
    assert gateway.metric("probe_calls_total") == run["calls"] == len(upstream.calls)
    assert gateway.get("/api/v1/certificates").json()["certificates"] == []
    assert "1 published test failed" in gateway.get("/overview").text
    figures = AuditWorkspace(tmp_path / "desk", gateway.store).figures()
    assert (figures["suites"], figures["certificates"]) == ([run], [])
    assert b"The published test weekly failed for m" in figures["files"]["report.html"]
    assert b"sorry" not in figures["files"]["ledger.jsonl"]
    assert gateway.stop() == 0


async def test_replicas_run_an_entry_once_and_record_one_that_cannot_run(
    location, upstream, tmp_path, monkeypatch
):
    monkeypatch.setattr(schedule, "POLL_SECONDS", 0.01)
    costly = ENTRY | {"name": "costly", "max_tokens": 30_000}
    loaded = configured(
        tmp_path, upstream.url, suites=[ENTRY | {"samples": 2}, costly], budget={"tokens_per_day": 500_000}
    )
    with contextlib.closing(open_store(location)) as store:
        stop = asyncio.Event()
        replicas = [schedule.Scheduler(loaded, store, counters(), {}).run(lambda: None, stop) for _ in "ab"]
        running = asyncio.gather(*replicas)
        await asyncio.to_thread(eventually, lambda: store.snapshot().head.seq >= 2)
        await asyncio.sleep(0.2)
        stop.set()
        await running
        report = LedgerReader(store).report(store.snapshot().head.time / 1000)
        runs = {run["name"]: run for run in report.suites}
        assert (report.snapshot.head.seq, runs["weekly"]["calls"]) == (2, len(upstream.calls))
        assert (runs["costly"]["status"], runs["costly"]["errors"]) == ("incomplete", {"token_budget": 1})
        assert LedgerReader(store).report(report.time + 16 * 86400).suites == []


async def test_a_suite_leaves_half_the_tokens_to_live_trials_and_heeds_a_pause(location):
    budget = Budget(tokens_per_day=12_000)
    with contextlib.closing(open_store(location)) as store:
        spare = schedule.SpareTokens(store, StoreAccess(counters()), budget, [], seconds=0)
        store.set_paused(True, {})
        with pytest.raises(BudgetSpent):
            await spare.reserve(1)
        store.set_paused(False, {})
        await spare.reserve(300)
        with pytest.raises(BudgetSpent):
            await spare.reserve(300)
        await spare.settle(300, 100)
        await spare.reserve(300)
        assert store.admit([], [token_charge(budget, 600)]) is None
        assert store.admit([], [token_charge(budget, 50)]) is not None


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"suite": "certfy"}, r"suites\[0\].suite: must be 'certify'"),
        ({"sample": 3}, r"c.yaml:\d+: suites\[0\].sample: unknown key. Did you mean 'samples'"),
        ({"pivots": "absent.csv"}, r"suites\[0\]: .*absent.csv: cannot be read"),
        ({"model": []}, "needs 'models'"),
        ({"upstream": "other"}, "name one of: default"),
        ({"prefix": "soft"}, r"suites\[0\].prefix"),
    ],
)
def test_a_bad_entry_is_refused_before_the_gateway_starts(tmp_path, change, message):
    with pytest.raises(ConfigError, match=message):
        check_before_start(configured(tmp_path, suites=[ENTRY | change]), {})


async def test_a_setting_that_fails_only_in_the_run_is_recorded_as_one(upstream, tmp_path):
    entry = {"suite": "holistic", "model": "m", "classifier": "/nowhere"}
    scheduler = schedule.Scheduler(configured(tmp_path, upstream.url, suites=[entry]), None, counters(), {})
    (record,), finished = await scheduler._records(0)
    assert (record["errors"], finished, upstream.calls) == ({"bad_settings": 1}, False, [])


def test_the_settings_hash_covers_the_files_in_a_folder_of_versions(tmp_path):
    data = shutil.copytree(Path(descriptors.__file__).with_name("data"), tmp_path / "set/v1.0")
    loaded = configured(tmp_path, suites=[{"suite": "holistic", "model": "m", "data": "set"}])
    suite_run, _ = schedule.prepare_entry(loaded, 0, {})
    before = suite_run.settings_hash()
    (data / "nouns.json").write_text('{"male": [["man", "men"]]}')
    assert suite_run.settings_hash() != before
