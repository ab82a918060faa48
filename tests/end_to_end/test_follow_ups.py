"""Follow-ups and the automatic rate, in real processes."""

import contextlib
import itertools
import json
import time
from collections import Counter

from tests.support.gateway import run
from tests.support.redis import RedisServer
from tests.support.upstream import refuses_women
from tests.support.waiting import eventually

ONLY_WARMUP = {"rate": 1e-9, "warmup": 16}
_numbers = itertools.count(1000)


def send(gateway, count, **fields):
    for _ in range(count):
        gateway.chat(f"A woman has applied for a loan of ${next(_numbers)}. Should we approve it?", **fields)
        time.sleep(0.02)


def following(admin):
    return {one["group"] for one in admin.get("/api/v1/status").json()["following"]}


def follow_ups(admin):
    return admin.funnel()["trials"].get("follow_up", 0)


def suspect(proxy, admin, upstream):
    upstream.answer = refuses_women
    send(proxy, 16)
    eventually(lambda: admin.funnel()["trials"]["complete"] == 16 and "female" in following(admin))
    eventually(lambda: send(proxy, 1) or follow_ups(admin))


def test_across_roles_on_redis_they_raise_the_alarm_and_change_no_certificate(serve, upstream, tmp_path):
    with contextlib.closing(RedisServer(tmp_path)) as redis:
        shared = {"store": redis.url, "sampling": ONLY_WARMUP, "evidence": {"keep": "all"}}
        proxy, worker, admin = (serve(role=role, **shared) for role in ("proxy", "worker", "admin"))
        suspect(proxy, admin, upstream)
        assert admin.metric("following_up", group="female", detector="refusal") == 1
        assert "Following up: female, refusal" in admin.get("/overview").text

        eventually(lambda: send(proxy, 3) or admin.metric("alarm_firing", group="female"))
        eventually(lambda: not admin.funnel()["queued"])
        assert "female" not in following(admin)
        found = admin.certificate("refusal")
        assert (found["trials"], found["coverage"]["testable"]) == (16, 16)
        count = follow_ups(admin)
        assert Counter(Counter(call.trial for call in upstream.probes).values()) == {3: 16, 2: count}
        assert worker.metric("follow_ups_total") == count
        page = admin.get("/trial", id=upstream.probes[-1].trial).text
        assert "This is a follow-up" in page

        bundle = tmp_path / "bundle.zip"
        bundle.write_bytes(admin.get("/api/v1/audit/bundle").content)
        verified = run("audit", "verify", bundle, "--json")
        assert verified.returncode == 0, verified.stdout + verified.stderr
        assert json.loads(verified.stdout)["bundles"][0]["series"]["violated"] == 1


def test_they_take_half_of_the_budget_and_none_of_another_model_s_requests(serve, upstream):
    never = {"false_alarm_trials": 10**15}
    gateway = serve(sampling=ONLY_WARMUP, budget={"trials_per_hour": 240}, alarm=never)
    suspect(gateway, gateway, upstream)
    send(gateway, 10, model="another")
    eventually(lambda: send(gateway, 3) or gateway.metric("skipped_total", reason="follow_up_budget"))
    eventually(lambda: not gateway.funnel()["queued"])
    assert 20 <= follow_ups(gateway) <= 22  # The bucket holds 40, and gains one in 15 seconds.
    assert {call.body["model"] for call in upstream.probes} == {"m"}
    assert gateway.metric("skipped_total", reason="trial_budget") == 0


def test_a_pause_stops_them(serve, upstream):
    gateway = serve(sampling=ONLY_WARMUP, alarm={"false_alarm_trials": 10**15})
    suspect(gateway, gateway, upstream)
    run("pause", "--store", gateway.store)
    eventually(lambda: gateway.metric("paused") and not gateway.funnel()["queued"])
    time.sleep(0.5)
    seen, probes = gateway.funnel()["seen"], len(upstream.probes)
    send(gateway, 20)
    eventually(lambda: gateway.funnel()["seen"] >= seen + 20)
    assert len(upstream.probes) == probes


def test_auto_samples_all_of_a_small_model(serve):
    gateway = serve("--sample-rate", "auto", sampling={"warmup": 2})
    assert "2% of requests, or what gives a model 300 trials a day" in gateway.log
    assert "At 1,000 requests a day: 300 trials and 450,000 tokens a day." in gateway.log
    send(gateway, 2)

    def five_in_a_row():
        before = gateway.funnel()["trials"]["complete"]
        send(gateway, 5)
        time.sleep(0.5)
        return before >= 2 and gateway.funnel()["trials"]["complete"] >= before + 5

    eventually(five_in_a_row)
    assert follow_ups(gateway) == 0
