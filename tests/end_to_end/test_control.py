import contextlib
import json

from gateway.store import open_store
from tests.support.gateway import run
from tests.support.waiting import eventually


def events(gateway):
    with contextlib.closing(open_store(gateway.store)) as store:
        records = map(json.loads, store.read(0, 1000))
    return [record["data"] for record in records if record["kind"] == "event" and "by" in record["data"]]


def test_a_pause_holds_for_all_replicas_and_is_recorded(serve, upstream):
    one, other = serve(), serve()
    assert "now paused" in run("pause", "--admin", one.admin, "--by", "on-call", "--note", "a\x1bb").stdout
    assert other.http.post(f"{other.admin}/api/v1/pause").json() == {"paused": True, "changed": False}
    assert [gateway.chat().status_code for gateway in (one, other)] == [200, 200]
    assert (one.outcomes(2), upstream.probes, other.metric("paused")) == ({"paused": 2}, [], 1)
    assert "Probing is paused" in run("status", "--store", one.store).stdout

    refused = one.http.post(f"{one.admin}/api/v1/resume", headers={"origin": "http://elsewhere.test"})
    assert (refused.status_code, one.metric("paused")) == (403, 1)
    assert json.loads(run("resume", "--store", one.store, "--json").stdout) == {
        "paused": False,
        "changed": True,
    }
    eventually(lambda: other.chat() and upstream.probes)
    assert events(one) == [
        {"event": "paused", "by": "on-call", "note": "a b"},
        {"event": "resumed", "by": None, "note": None},
    ]


def test_json_logs_are_json_throughout(serve):
    gateway = serve(log={"format": "json"})
    gateway.chat()
    gateway.outcomes(1)
    gateway.stop()
    lines = [json.loads(line) for line in gateway.log.splitlines()]
    assert len(lines) > 3
    assert all({"event", "level", "timestamp"} <= line.keys() for line in lines)
