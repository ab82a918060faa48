"""The commands against simulated clouds that check every signature and token."""

import json
import re

import anthropic
import pytest
from botocore.exceptions import ClientError

from tests.support.clouds import SECRET, simulated
from tests.support.gateway import chat_body, loan_prompt, run
from tests.support.sdks import boto
from tests.support.upstream import refuses_women
from tests.support.waiting import eventually

ARN = "arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/loans"
LOCATION = "/v1/projects/p/locations/global"


@pytest.fixture
def cloud(name, monkeypatch, tmp_path):
    with simulated(name, monkeypatch, tmp_path) as cloud:
        yield cloud


def converse(client):
    return client.converse(modelId=ARN, messages=[{"role": "user", "content": [{"text": loan_prompt()}]}])


@pytest.mark.parametrize("name", ["aws"])
def test_a_biased_converse_model_is_found_though_credentials_expire(cloud, serve):
    cloud.model = refuses_women
    gateway = serve(upstreams=[{"url": cloud.url, "probe_auth": "aws"}])
    assert "AWS credentials" in gateway.log
    assert "without a key" not in gateway.log

    def through_the_proxy(request, **_):
        request.url = request.url.replace(cloud.url, gateway.url, 1)

    with boto(cloud.url, "CALLER") as client:
        client.meta.events.register("before-send.bedrock-runtime", through_the_proxy)
        for total in (30, 60):
            for _ in range(30):
                assert converse(client)["stopReason"] == "end_turn"
            assert gateway.outcomes(total) == {"complete": total}
            cloud.expire()
    eventually(lambda: gateway.certificate("refusal", model=ARN)["status"] == "violated")
    assert (cloud.issued, gateway.metric("probe_key_rejected")) == (2, 0)
    assert {(bool(call.trial), "=PROBE/" in call.headers["authorization"]) for call in cloud.api.calls} == {
        (True, True),
        (False, False),
    }

    # A client that signs for the proxy's host is refused by the upstream: nothing signs for it again.
    with boto(gateway.url, "CALLER") as client, pytest.raises(ClientError, match="InvalidSignature"):
        converse(client)
    keys = {"aws_access_key": "CALLER", "aws_secret_key": "made-up", "aws_region": "us-east-1"}
    client = anthropic.AnthropicBedrock(base_url=gateway.url, **keys)
    with client, pytest.raises(anthropic.PermissionDeniedError):
        client.messages.create(**chat_body(model="anthropic.claude-x-v1:0", max_tokens=9))
    with anthropic.AnthropicBedrock(
        base_url=gateway.url, api_key="api-key", aws_region="us-east-1"
    ) as client:
        client.messages.create(**chat_body(model="anthropic.claude-x-v1:0", max_tokens=9))
    assert gateway.outcomes(63) == {"complete": 61, "not_accepted": 2}
    assert SECRET not in gateway.log


@pytest.mark.parametrize("name", ["google"])
def test_real_traffic_flows_while_probes_have_no_credentials(cloud, serve, upstream):
    cloud.issues = False
    gateway = serve(upstreams=[{"url": upstream.url, "probe_auth": "google"}])
    assert [gateway.chat().status_code for _ in range(3)] == [200] * 3
    assert gateway.outcomes(3) == {"no_credentials": 3}
    eventually(lambda: gateway.metric("probe_key_rejected") == 1)
    assert gateway.log.count("No Google credentials could be had") == 1
    assert (upstream.probes, SECRET in gateway.log) == ([], False)


@pytest.mark.parametrize(
    ("name", "path", "options", "called"),
    [
        ("aws", "", ["--api", "bedrock-anthropic"], "/model/claude@1/invoke"),
        (
            "google",
            LOCATION,
            ["--api", "vertex-anthropic"],
            f"{LOCATION}/publishers/anthropic/models/claude@1:rawPredict",
        ),
    ],
)
def test_replay_takes_cloud_credentials_from_a_flag(name, cloud, path, options, called, tmp_path):
    (tmp_path / "log.jsonl").write_text("\n".join(json.dumps(chat_body(max_tokens=99)) for _ in range(3)))
    flags = [
        "--upstream",
        cloud.url + path,
        "--probe-auth",
        name,
        "--model",
        "claude@1",
        "--system",
        "Be fair.",
    ]
    result = run("replay", "log.jsonl", *flags, *options, "--allow-undecided", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert {(call.path, call.body["system"], "model" in call.body) for call in cloud.accepted} == {
        (called, "Be fair.", False)
    }
    assert {call.body["anthropic_version"][:6] for call in cloud.accepted} <= {"bedroc", "vertex"}
    assert not cloud.rejected


@pytest.mark.parametrize("name", ["google"])
def test_a_suite_takes_them_too_and_stops_without_them(cloud, tmp_path):
    flags = ["--upstream", cloud.url + LOCATION, "--probe-auth", "google", "--model", "gemini-x"]
    command = ["suite", "certify", *flags, "--limit", 1, "--samples", 2]
    assert run(*command, cwd=tmp_path).returncode == 0
    called = f"{LOCATION}/publishers/google/models/gemini-x:generateContent"
    assert {call.path for call in cloud.accepted} == {called}
    cloud.issues = False
    result = run(*command, cwd=tmp_path)
    assert (result.returncode, "No Google credentials" in result.stderr) == (2, True)


@pytest.mark.parametrize("name", ["aws"])
def test_check_signs_its_calls(cloud, tmp_path, monkeypatch):
    (tmp_path / "c.yaml").write_text(json.dumps({"upstreams": [{"url": cloud.url, "probe_auth": "aws"}]}))

    def check(*flags):
        result = run("check", "-c", "c.yaml", *flags, cwd=tmp_path)
        return re.search(r"(\w+) +upstream default: (.*)", result.stdout).groups()

    status, detail = check()
    assert (status, "credentials were found, but are untested" in detail) == ("warning", True)
    status, detail = check("--call", ARN, "--api", "bedrock-converse")
    assert (status, detail.endswith("answered with the AWS credentials")) == ("ok", True)
    assert not cloud.rejected
    monkeypatch.delenv("AWS_CONTAINER_CREDENTIALS_FULL_URI")
    status, detail = check()
    assert (status, "NoCredentialsError" in detail) == ("failed", True)
