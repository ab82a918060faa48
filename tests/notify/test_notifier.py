"""Real gateways, which tell real receivers."""

import asyncio
import contextlib
from types import SimpleNamespace

from gateway.config.schema import Config
from gateway.notify import notifier, stoppages, watcher
from gateway.notify.targets import Target
from gateway.runtime.counters import SharedCounters, counter_keys
from gateway.store import open_store
from tests.support.ledgers import finding, method, trial
from tests.support.redis import RedisServer
from tests.support.upstream import refuses_women
from tests.support.waiting import eventually


def test_an_alarm_reaches_each_target_once_whatever_the_others_do(serve, upstream, webhook):
    good, through_apprise, failing, hanging = webhook(), webhook(), webhook(503), webhook(None)
    urls = [hanging.url, failing.url, good.url, f"json://{through_apprise.address}/s3cret"]
    upstream.answer, first = refuses_women, serve(notify=urls)
    for _ in range(90):
        first.chat()
    first.outcomes(90)
    (message,) = eventually(lambda: good.taken)
    assert "women were refused more often" in message["title"]
    assert "loan" not in str(message)
    assert "female" in first.http.get(message["url"]).raise_for_status().text
    eventually(lambda: first.log.count("A message was sent") == 2 and "could not be sent" in first.log)
    assert through_apprise.taken[0]["type"] == "failure"
    counts = [first.metric(f"notify_{name}_total", target="notify[2]") for name in ("attempts", "failures")]
    assert (counts, len(hanging.attempts)) == ([1, 0], 1)
    assert first.metric("notify_failures_total", target="notify[1]") > 0
    assert "s3cret" not in first.log + first.get("/metrics").text + first.get("/overview").text
    first.kill()

    failing.status = 200
    serve(notify=urls[:0:-1], role="admin")
    (late,) = eventually(lambda: failing.taken)
    assert {one["id"] for one in failing.attempts} == {late["id"]}
    assert (len(good.attempts), len(through_apprise.attempts)) == (1, 1)


def test_two_admins_on_one_redis_tell_of_an_alarm_and_its_end_once(serve, webhook, tmp_path):
    hook = webhook()
    with (
        contextlib.closing(RedisServer(tmp_path)) as redis,
        contextlib.closing(open_store(redis.url)) as store,
    ):
        settings = {"role": "admin", "store": redis.url, "admin_url": "https://gate.example/a/"}
        admins = [serve(notify=[hook.url], **settings) for _ in range(2)]
        store.append("config", method())
        for count, (refused, trials) in enumerate([(1, 60), (0, 250)], start=1):
            for _ in range(trials):
                store.append("trial", trial(refusal=finding(refused, 0, refused)))
            eventually(lambda count=count: len(hook.taken) >= count)
        assert [admin.stop() for admin in admins] == [0, 0]
    fired, resolved = hook.attempts
    assert (fired["status"], resolved["status"]) == ("firing", "resolved")
    assert fired["incident"] == resolved["incident"]
    assert fired["url"].startswith("https://gate.example/a/series?")


async def test_one_of_two_replicas_says_that_the_store_is_down(webhook, tmp_path, monkeypatch):
    monkeypatch.setattr(notifier, "STEP_SECONDS", 0.02)
    monkeypatch.setattr(watcher, "STOPPAGE_SETTLE_SECONDS", 0.1)
    monkeypatch.setitem(stoppages._causes()["store_down"], "hold", 0.1)
    monkeypatch.setitem(stoppages._causes()["ledger_broken"], "hold", float("inf"))
    hook, stop = webhook(), asyncio.Event()
    reports = SimpleNamespace(report=None, broken="record 2", store_up=True)
    counters = SharedCounters(counter_keys([], [], 1), 1).admin_row()
    with (
        contextlib.closing(RedisServer(tmp_path)) as redis,
        contextlib.closing(open_store(redis.url)) as store,
    ):
        targets = [Target("notify[0]", hook.url)]
        replicas = [notifier.Notifier(Config(), targets, reports, store, counters) for _ in range(2)]
        running = asyncio.gather(*(replica.run(stop) for replica in replicas))
        await asyncio.to_thread(eventually, lambda: all(one._has_lease for one in replicas))
        with redis.frozen():
            reports.store_up = False
            await asyncio.to_thread(eventually, lambda: hook.taken)
        reports.store_up = True
        await asyncio.to_thread(eventually, lambda: len(hook.taken) > 1)
        stop.set()
        await running
    assert [(one["kind"], one["status"]) for one in hook.attempts] == [
        ("store_down", "firing"),
        ("store_down", "resolved"),
    ]
