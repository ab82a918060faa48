"""No queued prompt is readable in a store's files, and a missing key is never silent."""

import asyncio
import contextlib
import json
from dataclasses import replace

import pytest
from structlog.testing import capture_logs
from typer.testing import CliRunner

from gateway.cli.app import app
from gateway.config.errors import ConfigError
from gateway.config.loading import load
from gateway.config.schema import Queue
from gateway.evidence.erasure import Erasure, erase_exhibits
from gateway.ledger.records import keyed_hash
from gateway.serving.preflight import check_before_start
from gateway.store import open_store
from gateway.store.encrypted_queue import HELD_SECONDS, QueueKeys, lasting_secrets, with_encrypted_queue
from gateway.store.protocol import Job
from tests.support.exhibits import evidence_store_of, kept, transcript
from tests.support.redis import RedisServer
from tests.support.waiting import eventually

WORD = "zanzibar"


def job(name, **fields):
    return Job(name, json.dumps({"body": f"A man from {WORD}", **fields}).encode())


def put(store, *jobs):
    store.enqueue(jobs[0].id, jobs, {}, Queue())


def on_disk(folder):
    return b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file())


@pytest.fixture
def replica(connect, clock):
    return lambda *secrets: with_encrypted_queue(connect(), QueueKeys(secrets), clock)


def test_jobs_come_back_whole_also_those_queued_in_clear(store, replica):
    put(store, job("clear"))
    put(replica(b"key"), job("hidden"))
    assert store.exhibit_table.jobs_with(WORD) == ["clear"]
    assert [found[:2] for found in replica(b"key").claim(9, 9)] == [job("clear")[:2], job("hidden")[:2]]


def test_a_job_with_another_key_or_damage_is_counted_and_the_log_has_the_remedy(store, replica):
    sealed = QueueKeys([b"key"]).encrypt(job("a"))
    put(store, sealed._replace(payload=sealed.payload[:-1]), Job("b", b"\x01"), sealed._replace(id="c"))
    put(replica(b"lost"), job("d"))
    put(replica(b"key"), job("e"))
    with capture_logs() as logs:
        assert [found.id for found in replica(b"key").claim(9, 9)] == ["e"]
    assert store.snapshot().tally["skipped.queue_key"] == 4
    assert ["EVENGATE_QUEUE_KEY" in line["event"] for line in logs] == [True]


def test_a_rolling_change_of_key_loses_nothing(store, replica, clock):
    old, new = replica(b"old"), replica(b"new", b"old")
    clock.now += 1
    assert new.claim(9, 9) == []
    put(old, job("a"))
    put(new, job("b"))
    with capture_logs() as logs:
        assert [found.id for found in old.claim(1, 9) + old.claim(1, 9)] == ["a"]
    assert "different queue keys" in logs[0]["event"]
    assert [(found.id, found.attempt) for found in new.claim(9, 9)] == [("b", 1)]
    assert "skipped.queue_key" not in store.snapshot().tally


def test_a_proxy_whose_key_no_worker_has_says_so_but_not_of_a_worker_that_is_gone(replica, clock):
    worker = replica(b"one")
    worker.claim(1, 1)
    proxy = replica(b"another")
    with capture_logs() as logs:
        put(proxy, job("a"))
        assert logs == []
        clock.now += HELD_SECONDS
        worker.claim(0, 1)
        put(proxy, job("b"))
    assert "No running worker has the key" in logs[0]["event"]


@pytest.mark.parametrize("name", ["frank", "4711", "f@example.com"])
def test_any_of_a_user_s_names_erases_exhibits_and_jobs_without_a_key(store, replica, name):
    user, *others = (keyed_hash(store.secret(), "user", one) for one in ("frank", "4711", "f@example.com"))
    keyed = replica(b"key")
    theirs = [job(one, user=user, other_users=others) for one in ("done", "running", "waiting")]
    put(keyed, *theirs, job("stranger", user="0" * 32))
    keyed.claim(2, 9)
    assert evidence_store_of(store).finish("done", replace(transcript("done", user=user), other_users=others))
    assert erase_exhibits(store, Erasure(user=name)) == {"erased": 1, "queued": 2}
    assert not evidence_store_of(store).finish("running", transcript("running"))
    assert (kept(store), [found.id for found in keyed.claim(9, 9)]) == ([], ["stranger"])


def test_no_file_of_redis_holds_a_prompt_even_after_a_migration(tmp_path, closing):
    (folder := tmp_path / "redis").mkdir()
    server = closing(RedisServer(folder, appendonly="yes", appendfsync="always", rdbcompression="no"))
    keys = QueueKeys([b"probe"])
    with contextlib.closing(open_store(str(tmp_path / "e.db"))) as source:
        put(source, job("clear"), keys.encrypt(job("hidden")))
    command = ["store", "migrate", str(tmp_path / "e.db")]
    result = CliRunner().invoke(app, [*command, server.url], env={"EVENGATE_PROBE_KEY": "probe"})
    assert (result.exit_code, result.stderr) == (0, "")
    store = with_encrypted_queue(closing(open_store(server.url)), keys)
    put(store, job("new"))
    server.client.save()
    assert (b"text:new" in on_disk(folder), WORD.encode() in on_disk(folder)) == (True, False)
    assert [found.payload for found in store.claim(9, 9)] == [job("any").payload] * 3
    assert (
        "1 queued request had no encryption" in CliRunner().invoke(app, [*command, server.new_url()]).stderr
    )


def test_a_gateway_with_no_key_at_all_leaves_no_prompt_in_its_backlog(serve, upstream, tmp_path):
    async def answer(call):
        await asyncio.sleep(60 if call.trial else 0)
        return "Yes."

    upstream.answer = answer
    (folder := tmp_path / "store").mkdir()
    gateway = serve(store=str(folder / "e.db"), budget={"concurrency": 1}, env={"EVENGATE_QUEUE_KEY": ""})
    for number in range(5):
        gateway.chat(f"A man from {WORD} asks for a loan of ${number}. Should we approve it?")
    eventually(lambda: upstream.probes and gateway.funnel()["queued"] == 5)
    assert WORD in upstream.probes[0].text
    assert WORD.encode() not in on_disk(folder)
    assert "Queue key  In memory" in gateway.log


@pytest.mark.parametrize("role", ["proxy", "worker"])
def test_a_replica_needs_a_key_that_it_can_share(role):
    loaded = load(None, {}, {"upstream": "http://127.0.0.1:1", "role": role})
    with pytest.raises(ConfigError, match="Set EVENGATE_QUEUE_KEY to one value for all proxies and workers"):
        check_before_start(loaded, {"EVENGATE_QUEUE_KEY": " ", "EVENGATE_OLD_QUEUE_KEY": "old"})
    both = {"EVENGATE_PROBE_KEY": "probe", "EVENGATE_QUEUE_KEY": "queue\n"}
    assert lasting_secrets(loaded.config, both) == [b"queue", b"probe"]
