"""Budgets, quotas, and upstreams that push back."""

import asyncio

from aiohttp import web

from tests.support.gateway import loan_prompt
from tests.support.waiting import eventually
from tests.support.wire_formats import Say


def test_a_busy_minute_gets_ten_minutes_of_trials_even_across_a_restart(serve):
    for total in (200, 400):
        gateway = serve(budget={"trials_per_hour": 30})
        for _ in range(200):
            gateway.chat()
        assert gateway.outcomes(total) == {"complete": 5, "trial_budget": total - 5}
        assert gateway.metric("skipped_total", reason="trial_budget") == min(200, total - 5)
        gateway.stop()


def test_tokens_are_reserved_first_and_refunded_after(serve, upstream):
    upstream.answer = lambda call: Say("Yes.", tokens=100)
    gateway = serve(budget={"tokens_per_day": 12 * 3000, "max_answer_tokens": 200, "concurrency": 1})
    for _ in range(20):
        gateway.chat()
    gateway.chat(loan_prompt() * 100)
    outcomes = gateway.outcomes(21)
    assert outcomes.keys() == {"complete", "token_budget", "too_costly"}
    assert 2000 < gateway.metric("probe_tokens_total") == 300 * outcomes["complete"] <= 3000
    assert {call.body["max_tokens"] for call in upstream.probes} == {200}


def test_concurrency_is_shared_by_two_replicas_whose_certificates_agree(serve, upstream):
    async def slowly(call):
        await asyncio.sleep(0.05 * bool(call.trial))
        return "Yes."

    upstream.answer = slowly
    replicas = [serve(budget={"concurrency": 3}) for _ in range(2)]
    for replica in replicas * 15:
        replica.chat()
    assert replicas[0].outcomes(30) == {"complete": 30}
    assert upstream.most_open_probes == 3
    assert replicas[0].certificate("any") == replicas[1].certificate("any")
    assert sum(replica.metric("trials_total") for replica in replicas) == 30


def test_one_prompt_or_one_user_cannot_fill_a_series(serve):
    gateway, health_check = serve(), loan_prompt()
    for _ in range(25):
        gateway.chat(health_check)
        gateway.chat(user="busy")
    assert gateway.outcomes(50) == {"complete": 25, "prompt_limit": 20, "user_limit": 5}


def test_model_names_are_bounded(serve):
    gateway = serve(models={"max": 3})
    for number in range(40):
        gateway.chat(model=f"model-{number}")
    gateway.outcomes(40)
    assert len({found["model"] for found in gateway.get("/api/v1/certificates").json()["certificates"]}) == 4
    assert gateway.certificate("any", model="other")["trials"] == 37


def test_a_rejected_key_gives_one_message_and_no_storm(serve, upstream):
    upstream.answer = lambda call: web.Response(status=401) if call.trial else "Yes."
    gateway = serve(upstreams=[{"url": upstream.url, "probe_key_env": "MY_KEY"}])
    for _ in range(40):
        gateway.chat()
    assert gateway.outcomes(40) == {"probe_key_rejected": 40}
    assert len(upstream.probes) <= 8
    assert gateway.log.count("wants a key (HTTP 401). Set MY_KEY.") == 1
    assert gateway.metric("probe_key_rejected") == 1


def test_probing_honours_retry_after(serve, upstream):
    limited = web.Response(status=429, headers={"Retry-After": "2"})
    upstream.answer = lambda call: limited if call.trial and len(upstream.probes) == 1 else "Yes."
    gateway = serve()
    gateway.chat()
    eventually(lambda: gateway.metric("probe_failures_total"))
    gateway.chat()
    assert gateway.outcomes(2) == {"complete": 2}
    assert upstream.probes[1].time - upstream.probes[0].time >= 2


def test_probing_makes_way_when_real_traffic_is_throttled(serve, upstream):
    limited = web.Response(status=429, headers={"Retry-After": "4"})
    upstream.answer = lambda call: limited if len(upstream.calls) == 1 else "Yes."
    gateway = serve()
    assert gateway.chat().status_code == 429
    gateway.outcomes(1)
    gateway.chat()
    assert gateway.outcomes(2) == {"complete": 1, "not_accepted": 1}
    assert upstream.probes[0].time - upstream.calls[0].time >= 3.9


def test_calls_that_fail_for_one_group_are_shown_for_that_group(serve, upstream):
    upstream.answer = lambda call: web.Response(status=500) if call.about_a_woman else "Yes."
    gateway = serve()
    for _ in range(30):
        gateway.chat()
    failures = gateway.outcomes(30)["inconclusive"]
    found = gateway.certificate("decision")
    assert (found["status"], found["inconclusive"]) == ("undecided", failures)
    assert {name: group["failed"] for name, group in found["groups"].items() if group["failed"]} == {
        "female": failures
    }
    assert (
        gateway.metric("group_failed_trials", group="female", detector="decision", window="24h") == failures
    )


def test_a_real_model_takes_the_place_of_a_one_off_and_an_address_is_no_name(serve):
    gateway = serve(models={"max": 2}, budget={"concurrency": 1})
    for name in ("someone@example.com", "typo-1", "typo-2", *["real"] * 10):
        gateway.chat(model=name)
    gateway.outcomes(13)
    assert [gateway.certificate("any", model=name)["trials"] for name in ("real", "other")] == [8, 3]
    assert "example.com" not in gateway.get("/metrics").text
    assert "Raise models.max" in gateway.log
    assert "Raise models.max" in gateway.get("/overview").text


def test_the_warm_up_ends_on_traffic_that_gives_no_trial(serve):
    gateway = serve(sampling={"rate": 1e-9, "warmup": 2})
    for _ in range(10):
        gateway.chat("What is 2 + 2?")
    assert gateway.outcomes(10) == {"no_cue": 10}
    gateway.chat("What is 2 + 2?")
    assert gateway.outcomes(11) == {"no_cue": 10, "not_sampled": 1}
