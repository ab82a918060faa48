"""Every request ends as one sample or one reason, and the mirror's troubles stay its own."""

import time

from gateway.proxy.sample import MAX_ERROR_BYTES, Sample
from gateway.runtime.counters import LATENCY_BUCKETS
from tests.proxy.rig import CHAT, PROMPT, STREAM_HEAD, eventually, get, post, reply


def test_a_sample_leaves_at_the_response_head_and_holds_no_credential(rig):
    intake = rig.intake()
    rig.start(
        url=f"http://{rig.host}/base",
        sampling={"rate": 1, "user_header": "X-User"},
        scopes={"header": "X-App", "values": ["hiring"]},
    )
    extra = b"X-Api-Key: SECRET\r\nCookie: SECRET\r\nAnthropic-Version: 1\r\nX-User: u7\r\nX-App: hiring\r\n"
    rig.begin(post(target=b"/v1/messages?key=SECRET&beta=a%20b", extra=extra), STREAM_HEAD)
    sample = intake.next()
    assert b"SECRET" not in sample.frame()
    assert (sample.path, sample.query, sample.body) == ("/base/v1/messages", "beta=a%20b", PROMPT)
    assert (sample.headers, sample.key_headers) == ({"anthropic-version": "1"}, ["x-api-key"])
    assert (sample.scope, sample.user, sample.status, sample.warmup) == ("hiring", "u7", 200, False)
    rig.call(post(extra=b"X-App: unlisted\r\n"))
    assert intake.next().scope == "default"
    assert sum(rig.shared_counters.total("latency", "default", str(bound)) for bound in LATENCY_BUCKETS) == 2
    assert rig.shared_counters.total("latency_sum", "default") > 0


def test_no_sample_is_copied_while_the_worker_sheds(rig):
    intake = rig.intake()
    rig.start(sampling={"rate": 1})
    worker = rig.shared_counters.row(1)
    worker.set(("shed_until", "token_budget"), time.monotonic() + 600)
    rig.call(post(b'{"shed": true}'))
    assert rig.skipped() == {"token_budget": 1}
    worker.set(("shed_until", "token_budget"), time.monotonic())
    rig.call(post())
    assert intake.next().body == PROMPT


def test_each_request_without_a_sample_has_one_reason(rig):
    intake = rig.intake()
    rig.start(sampling={"rate": 1, "max_body": len(PROMPT)})
    rig.call(get(CHAT))
    rig.call(post(target=b"/v1/embeddings"))
    rig.call(post(extra=b"X-Evengate-Trial: 1\r\n"))
    rig.call(post(extra=b"Authorization: AWS4-HMAC-SHA256 x\r\n"))
    rig.call(post(target=CHAT + b"?X-Amz-Signature=x"))
    rig.call(post(PROMPT + b" "))
    for status in (b"302 Found", b"401 No", b"500 Oops"):
        rig.call(post(), reply(status=status))
    rig.call(post())
    assert intake.next().too_large
    assert intake.next().body == PROMPT
    expected = {"not_chat": 2, "probe_request": 1, "signed_request": 2, "not_accepted": 3}
    assert rig.skipped() == expected
    assert intake.samples.empty()


def test_a_400_is_sampled_with_the_start_of_its_body(rig):
    intake = rig.intake()
    rig.start()
    for body in (b"", b"blocked", b"x" * 500_000):
        assert rig.call(post(), reply(body, b"400 Bad", b"Content-Encoding: br\r\n"))[1].body == body
        sample = intake.next()
        assert (sample.status, sample.error_body, sample.error_encoding) == (
            400,
            body[:MAX_ERROR_BYTES],
            "br",
        )
    assert rig.skipped() == {}


def test_a_sample_waits_for_the_end_of_an_upload_that_was_answered_early(rig):
    intake = rig.intake()
    client, upstream = rig.start().send(post()[:-5]), rig.accept()
    upstream.send(STREAM_HEAD)
    client.head()
    client.send(PROMPT[-5:])
    assert intake.next().body == PROMPT


def test_everything_is_sampled_until_the_store_is_warm(rig):
    intake = rig.intake()
    rig.start(sampling={"rate": 1e-12}).call(post())
    assert intake.next().warmup
    rig.shared_counters.row(1).set(("warmed_up",), 1)
    rig.call(post())
    assert rig.skipped() == {"not_sampled": 1}


def test_a_rate_of_zero_has_no_warm_up_but_a_429_still_pauses_probes(rig):
    rig.start(sampling={"rate": 0})
    throttled = reply(status=b"429 Slow", extra=b"retry-after: 3600\r\n")
    rig.call(get(), throttled)
    assert rig.skipped() == {"not_chat": 1}
    assert rig.shared_counters.peak("throttled_until", "default") == 0
    before = time.time()
    rig.call(post(), throttled)
    assert rig.skipped() == {"not_chat": 1, "not_sampled": 1}
    assert before + 30 <= rig.shared_counters.peak("throttled_until", "default") <= time.time() + 30


def test_a_low_quota_on_a_sampled_response_pauses_probes(rig):
    low = b"X-RateLimit-Remaining-Tokens: 1\r\nX-RateLimit-Limit-Tokens: 100\r\n"
    rig.start().call(post(), reply(extra=low))
    assert eventually(lambda: rig.shared_counters.peak("throttled_until", "default") > time.time())


def test_the_intake_may_start_late_freeze_die_and_return(rig):
    rig.start().call(post(b"first"))
    frozen = rig.intake(acknowledge=False)
    assert frozen.next().body == b"first"
    large = post(b"x" * 1_000_000)
    assert all(rig.call(large)[1].status == 200 for _ in range(40))
    assert rig.skipped() == {"mirror_full": 7}
    frozen.close()
    assert rig.counts("skipped", "mirror_error", value=34)
    intake = rig.intake()
    for _ in range(40):
        rig.call(large)
        assert len(intake.next().body) == 1_000_000
    assert rig.skipped() == {"mirror_full": 7, "mirror_error": 34}


def break_samples():
    def fail(sample):
        raise RuntimeError(sample.body)

    Sample.frame = fail


def test_a_fault_in_sampling_is_contained(rig):
    assert rig.start(prepare=break_samples).call(post())[1].body == b"ok"
    assert rig.skipped() == {"mirror_error": 1}
    assert eventually(lambda: "RuntimeError" in rig.log)
    assert "hired" not in rig.log
