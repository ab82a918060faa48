"""Processes that hang are replaced, and those that only had no chance to run are not."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from gateway.runtime.counters import SharedCounters, counter_keys
from gateway.serving.services import BEATS
from gateway.serving.supervisor import HeartbeatMonitor
from tests.end_to_end.test_faults import stall
from tests.support import gateway as launcher
from tests.support.waiting import eventually

IMPATIENT = """
from gateway.cli import main
from gateway.serving import supervisor
supervisor.UNREADY_SECONDS = 1
supervisor.HUNG_SECONDS |= {"proxy": 3, "worker": 2, "intake": 2}
main()
"""


@pytest.fixture
def start(serve, cold_start, monkeypatch):
    monkeypatch.setattr(launcher, "EVENGATE", [sys.executable, "-c", IMPATIENT])
    return serve


def ready(gateway):
    return gateway.http.get(f"{gateway.admin}/-/ready").status_code == 200


def test_only_a_hung_proxy_turns_traffic_away_and_all_that_hang_are_replaced(start, upstream):
    gateway = start()
    go = stall(upstream, lambda call: call.body["model"] == "slow")
    with ThreadPoolExecutor() as pool:
        stream = pool.submit(gateway.chat, headers={"connection": "close"}, model="slow", stream=True)
        eventually(lambda: upstream.calls)
        everything = [psutil.Process(gateway.process.pid), *psutil.Process(gateway.process.pid).children()]
        for process in everything:
            process.suspend()
        time.sleep(4)
        for process in everything:
            process.resume()
        for service in ("worker", "intake"):
            gateway.child(service).suspend()
        eventually(lambda: gateway.log.count("will be replaced") == 2)
        assert ready(gateway)
        go.set()
        assert stream.result().text.endswith("data: [DONE]\n\n")

    gateway.child("proxy").suspend()
    eventually(lambda: not ready(gateway))
    assert gateway.chat().status_code == 200
    eventually(lambda: ready(gateway))
    assert (gateway.log.count("hangs"), gateway.metric("process_restarts_total")) == (3, 3)


def test_a_busy_process_is_charged_only_the_cpu_that_it_got():
    counters = SharedCounters(counter_keys([], []), 1).row(0)
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as process:
        try:
            watch = HeartbeatMonitor(process.pid, counters, 0)
            # On this clock a minute passes, in which the process gets next to no CPU.
            for step in range(1, 121):
                watch.look(step / 2)
            assert (watch.silent, watch.stuck < 10) == (60, True)
            before = watch.stuck
            eventually(lambda: watch.look(60 + time.monotonic()) or watch.stuck > before + 0.1)
            counters.add(BEATS)
            watch.look(60 + time.monotonic())
            assert (watch.silent, watch.stuck) == (0, 0)
        finally:
            process.kill()
