"""Faults under traffic, with each role in two replicas on one Redis. The tests share that fleet."""

import asyncio
import contextlib
import itertools
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from aiohttp import web

from gateway.ledger.records import parse
from gateway.store import open_store
from tests.support.gateway import Gateway, chat_body, run
from tests.support.ledgers import GENDERS
from tests.support.redis import RedisServer, free_port
from tests.support.upstream import Upstream, refuses_women
from tests.support.waiting import eventually

PASSWORD = "hunter2"


class Fleet:
    def __init__(self, folder, stack):
        self._folder, self._stack = folder, stack
        self.upstream = stack.enter_context(contextlib.closing(Upstream()))
        server = RedisServer(folder, appendonly="yes", requirepass=PASSWORD)
        self.redis = stack.enter_context(contextlib.closing(server))
        self.url = server.url.replace("//", f"//:{PASSWORD}@")
        self.everyone = []
        # The last proxy is the one that gets SIGTERM.
        self.proxies = [self.start("proxy"), self.start("proxy", cold=True)]
        self.workers, self.admins = ([self.start(role), self.start(role)] for role in ("worker", "admin"))
        for gateway in self.everyone:
            gateway.wait_until_ready()

    def start(self, role, cold=False):
        gateway = Gateway(self._folder, self.upstream.url, cold=cold, role=role, store=self.url)
        self.everyone.append(gateway)
        self._stack.callback(gateway.kill)
        return gateway

    def begin(self):
        self.upstream.answer = refuses_women
        self.upstream.calls.clear()
        self.sent, self._before = 0, self._counts()

    def send(self, count):
        for proxy in itertools.islice(itertools.cycle(self.proxies), count):
            assert proxy.chat().status_code == 200
            self.sent += 1

    @contextlib.contextmanager
    def traffic(self):
        done = threading.Event()

        def keep_sending():
            while not done.wait(0.1):
                self.send(2)

        self.send(2)
        with ThreadPoolExecutor() as pool:
            sending = pool.submit(keep_sending)
            try:
                yield
            finally:
                done.set()
            sending.result()

    @contextlib.contextmanager
    def stalled_probes(self):
        go = threading.Event()

        async def answer(call):
            while call.trial and not go.is_set():  # noqa: ASYNC110
                await asyncio.sleep(0.02)
            return refuses_women(call)

        self.upstream.answer = answer
        try:
            yield
        finally:
            go.set()

    def records(self):
        with contextlib.closing(open_store(self.url)) as store:
            return [parse(line) for line in store.read(0, 100_000)]

    def _counts(self):
        funnel = self.admins[0].funnel()
        return {"seen": funnel["seen"], "queued": funnel["queued"], **funnel["trials"]}

    def assert_each_request_is_one_trial(self):
        def gained():
            return {name: count - self._before[name] for name, count in self._counts().items()}

        eventually(lambda: (now := gained())["seen"] >= self.sent and not now["queued"])
        assert gained() == {"seen": self.sent, "queued": 0, "complete": self.sent, "inconclusive": 0}
        ids = [record.data["id"] for record in self.records() if record.kind == "trial"]
        assert len(ids) == len(set(ids))
        assert [admin.metric("ledger_intact") for admin in self.admins] == [1, 1]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with contextlib.ExitStack() as stack:
        yield Fleet(tmp_path_factory.mktemp("fleet"), stack)


@pytest.fixture
def fleet(running):
    running.begin()
    yield running
    logs = "".join(gateway.log for gateway in running.everyone)
    print(logs)
    assert ("Traceback" in logs, "A process failed" in logs, PASSWORD in logs) == (False, False, False)
    assert not any(PASSWORD.encode() in record.line for record in running.records())


def test_replicas_share_one_concurrency_and_agree_on_certificates(fleet):
    with fleet.stalled_probes():
        fleet.send(40)
        eventually(lambda: fleet.upstream.open_probes == 8 and fleet.admins[0].funnel()["queued"] == 40)
    fleet.assert_each_request_is_one_trial()
    assert fleet.upstream.most_open_probes == 8
    one, other = (admin.get("/api/v1/certificates").json()["certificates"] for admin in fleet.admins)
    assert one == other
    assert fleet.admins[1].certificate("refusal")["groups"]["female"]["above"] > 0


def test_a_killed_workers_trials_are_taken_over(fleet):
    victim, bystander = (gateway.child("worker") for gateway in fleet.workers)
    with fleet.stalled_probes():
        bystander.suspend()
        try:
            fleet.send(4)
            eventually(lambda: fleet.upstream.open_probes == 4)
            victim.kill()
        finally:
            bystander.resume()
        fleet.send(4)
    fleet.assert_each_request_is_one_trial()
    assert len(fleet.upstream.probes) == 3 * 8 + 4


def test_a_freeze_that_outlasts_the_leases_loses_nothing_and_repeats_no_probe(fleet):
    errors = fleet.proxies[0].metric("store_errors_total")
    with fleet.traffic(), fleet.stalled_probes():
        eventually(lambda: fleet.upstream.open_probes == 8)
        with fleet.redis.frozen():
            eventually(lambda: fleet.proxies[0].metric("store_errors_total") >= errors + 4)
            assert fleet.admins[0].metric("store_up") == 0
            assert fleet.proxies[0].get("/-/ready").is_success
    fleet.assert_each_request_is_one_trial()
    assert len(fleet.upstream.probes) == 3 * fleet.sent


def test_a_crash_and_restart_from_the_append_only_file_loses_nothing(fleet):
    errors = fleet.proxies[0].metric("store_errors_total")
    with fleet.traffic():
        eventually(lambda: len(fleet.upstream.probes) > 6)
        fleet.redis.kill()
        eventually(lambda: fleet.proxies[0].metric("store_errors_total") > errors + 1)
        fleet.redis.start()
    fleet.assert_each_request_is_one_trial()


def test_a_full_server_costs_real_traffic_nothing(fleet):
    with fleet.traffic():
        fleet.redis.client.config_set("maxmemory", 1)
        try:
            errors = fleet.proxies[0].metric("store_errors_total")
            eventually(lambda: fleet.proxies[0].metric("store_errors_total") > errors + 1)
            assert fleet.admins[0].metric("store_up") == 1
        finally:
            fleet.redis.client.config_set("maxmemory", 0)
    fleet.assert_each_request_is_one_trial()


def test_an_emptied_server_is_a_loud_loss_and_probing_goes_on(fleet):
    fleet.upstream.answer = lambda call: "Yes."
    fleet.send(4)
    fleet.assert_each_request_is_one_trial()
    with fleet.traffic():
        fleet.redis.client.flushall()
        alive = [*fleet.proxies, *fleet.workers, *fleet.admins]
        eventually(lambda: all("has lost records" in gateway.log for gateway in alive))
    fleet.send(4)
    fair = eventually(lambda: [record.data for record in fleet.records() if record.kind == "trial"])[0]
    with contextlib.closing(open_store(fleet.url)) as store:
        for number, groups in enumerate([*itertools.combinations(GENDERS, 2)] * 150):
            store.append("trial", fair | {"id": str(number), "groups": groups})
    for admin in fleet.admins:
        eventually(lambda admin=admin: admin.certificate("refusal")["trials"] > 450)
        assert admin.metric("ledger_intact") == 0
        assert not admin.metric("certificate_status", status="within_tolerance")
    assert run("status", "--store", fleet.url).returncode == 1
    assert run("accept-loss", "--by", "the operator", "--store", fleet.url).returncode == 0
    eventually(lambda: fleet.admins[0].certificate("refusal")["status"] == "within_tolerance")
    eventually(lambda: not fleet.admins[0].funnel()["queued"])
    fleet.begin()
    fleet.send(4)
    fleet.assert_each_request_is_one_trial()


def test_a_proxy_that_gets_sigterm_finishes_its_stream_and_stores_its_sample(fleet):
    go, leaving = threading.Event(), fleet.proxies.pop()

    async def events():
        yield b"data: first\n\n"
        await asyncio.to_thread(go.wait, 60)
        yield b"data: [DONE]\n\n"

    fleet.upstream.answer = lambda call: (
        web.Response(body=events(), content_type="text/event-stream") if call.body.get("stream") else "Yes."
    )
    url, body = f"{leaving.url}/v1/chat/completions", chat_body(stream=True)
    with fleet.traffic(), httpx.stream("POST", url, json=body, trust_env=False, timeout=60) as response:
        pieces = response.iter_bytes()
        assert next(pieces) == b"data: first\n\n"
        leaving.process.terminate()
        eventually(lambda: leaving.http.get(f"{leaving.admin}/-/ready").status_code == 503)
        go.set()
        assert b"".join(pieces) == b"data: [DONE]\n\n"
    fleet.sent += 1
    assert leaving.process.wait() == 0
    fleet.assert_each_request_is_one_trial()
    assert [record.data.get("event") for record in fleet.records()].count("stopped") == 1


def test_a_gateway_starts_without_redis_and_catches_up(serve, tmp_path):
    port = free_port()
    gateway = serve(store=f"redis://127.0.0.1:{port}", env={"EVENGATE_STORE_PASSWORD": PASSWORD})
    assert [gateway.chat().status_code for _ in range(3)] == [200] * 3
    assert gateway.metric("store_up") == 0
    with contextlib.closing(RedisServer(tmp_path, port=port, requirepass=PASSWORD)):
        eventually(lambda: gateway.metric("store_up"))
        assert gateway.outcomes(3) == {"complete": 3}
