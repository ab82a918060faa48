"""Whatever happens to the monitor, real requests go through and the counts add up."""

import asyncio
import contextlib
import resource
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from tests.support.gateway import chat_body, loan_prompt, run
from tests.support.programs import require
from tests.support.waiting import eventually


def stall(upstream, which):
    """Makes the upstream hold some calls until the event is set."""
    go = threading.Event()

    async def answer(call):
        while which(call) and not go.is_set():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        return "Yes."

    upstream.answer = answer
    return go


def send(gateway, count, prompt=None):
    assert [gateway.chat(prompt).status_code for _ in range(count)] == [200] * count


def test_after_kill_9_nothing_is_lost_or_counted_twice(serve, upstream):
    gateway = serve()
    send(gateway, 10)
    gateway.outcomes(10)
    go = stall(upstream, lambda call: call.trial)
    send(gateway, 20)
    eventually(lambda: gateway.funnel()["queued"] == 20 and upstream.open_probes == 8)
    gateway.kill()
    go.set()
    restarted = serve()
    assert restarted.outcomes(30) == {"complete": 30}
    assert restarted.certificate("any")["trials"] == 30


@pytest.mark.usefixtures("cold_start")
def test_killing_only_the_supervisor_frees_the_ports(serve):
    gateway = serve()
    children = psutil.Process(gateway.process.pid).children()
    gateway.process.kill()
    again = serve(listen=gateway.url.removeprefix("http://"), admin=gateway.admin.removeprefix("http://"))
    send(again, 1)
    eventually(lambda: all(not child.is_running() or child.status() == "zombie" for child in children))


@pytest.mark.usefixtures("cold_start")
def test_dead_processes_are_replaced_and_counters_never_fall(serve):
    gateway, seen = serve(workers=4), []
    for count, service in enumerate(("proxy", "worker", "intake", "admin"), 1):
        for _ in range(10):
            assert gateway.chat(headers={"connection": "close"}).status_code == 200
        assert gateway.outcomes(10 * count) == {"complete": 10 * count}
        gateway.child(service).kill()
        eventually(lambda count=count: gateway.log.count("will be replaced") == count)
        seen.append((gateway.metric("requests_total"), gateway.metric("trials_total")))
    assert seen == [(10, 10), (20, 20), (30, 30), (40, 40)]
    assert gateway.metric("process_restarts_total") == 4


def test_sigterm_lets_open_requests_finish_and_hands_trials_back(serve, upstream):
    go = stall(upstream, lambda call: call.trial or call.body["model"] == "slow")
    gateway = serve(cold=True)
    send(gateway, 1)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(gateway.chat, model="slow", stream=True)
        eventually(lambda: len(upstream.calls) == 3)
        gateway.process.terminate()
        eventually(lambda: gateway.http.get(f"{gateway.admin}/-/ready").status_code == 503)
        eventually(lambda: upstream.open_probes == 0)
        with pytest.raises(httpx.ConnectError):
            httpx.post(f"{gateway.url}/v1/chat/completions", json=chat_body(), trust_env=False)
        go.set()
        assert slow.result().text.endswith("data: [DONE]\n\n")
    assert gateway.process.wait() == 0
    assert serve().outcomes(2) == {"complete": 2}


def test_a_frozen_store_costs_real_traffic_nothing_and_loses_nothing(serve):
    gateway = serve()
    with contextlib.closing(sqlite3.connect(gateway.store, isolation_level=None)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        send(gateway, 20)
        gateway.http.get(f"{gateway.url}/v1/models")
        eventually(lambda: gateway.metric("store_errors_total"))
        assert (gateway.metric("requests_total"), gateway.metric("skipped_total")) == (21, 1)
        assert gateway.get("/-/ready").is_success
    assert gateway.outcomes(21) == {"complete": 20, "not_chat": 1}


@pytest.mark.usefixtures("cold_start")
def test_memory_is_bounded_and_drops_are_counted_while_the_store_is_frozen(serve):
    gateway = serve(queue={"max_jobs": 1})
    with contextlib.closing(sqlite3.connect(gateway.store, isolation_level=None)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        send(gateway, 200, loan_prompt() + " 7" * 450_000)
        eventually(lambda: gateway.metric("skipped_total", reason="mirror_full") > 150)
        assert max(gateway.child(name).memory_info().rss for name in ("proxy", "intake")) < 150e6
    assert "mirror_full" in gateway.outcomes(200)


def test_a_full_disk_costs_real_traffic_nothing(serve):
    """A limit on file size makes the store's writes fail, as a full disk does."""
    require(hasattr(resource, "prlimit"), "Linux's prlimit")
    gateway = serve()
    writers = [gateway.child(name).pid for name in ("intake", "worker")]
    for limit in (1, resource.RLIM_INFINITY):
        for pid in writers:
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))
        send(gateway, 10)
        eventually(lambda: gateway.metric("store_errors_total"))
    assert gateway.outcomes(20) == {"complete": 20}


def test_an_edited_ledger_shows_no_certificate(serve):
    gateway = serve()
    send(gateway, 3)
    gateway.outcomes(3)
    gateway.stop()
    with contextlib.closing(sqlite3.connect(gateway.store, isolation_level=None)) as db:
        db.execute("""UPDATE ledger SET line = replace(line, '"same"', '"a"') WHERE kind = 'trial'""")
    restarted = serve()
    send(restarted, 1)
    assert (restarted.metric("ledger_intact"), restarted.metric("certificate_trials")) == (0, None)
    assert restarted.http.get(f"{restarted.admin}/api/v1/certificates").status_code == 503
    result = run("status", "--store", gateway.store)
    assert (result.returncode, "does not have the hash" in result.stderr) == (1, True)
