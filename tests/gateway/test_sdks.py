"""The providers' own SDKs, through the gateway."""

import json

import anthropic
import openai
import pytest

from tests.support.gateway import chat_body, loan_prompt
from tests.support.wire_formats import Say

SCHEMA = {"type": "object", "properties": {"approved": {"type": "boolean"}}}


def answer(call):
    return (
        Say(call=("decide", {"approved": not call.about_a_woman}))
        if "tools" in call.body
        else "Yes, approve."
    )


def drive_openai(client):
    tools = [{"type": "function", "function": {"name": "decide", "parameters": SCHEMA}}]
    with client:
        create = client.chat.completions.create
        assert create(**chat_body(seed=1, n=1)).choices[0].message.content == "Yes, approve."
        with create(**chat_body(stream=True, stream_options={"include_usage": True})) as chunks:
            assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == "Yes, approve."
        (call,) = create(**chat_body(tools=tools)).choices[0].message.tool_calls
        assert json.loads(call.function.arguments) == {"approved": True}
        with client.chat.completions.stream(**chat_body(tools=tools)) as stream:
            assert stream.get_final_completion().choices[0].message.tool_calls[0].function.name == "decide"


def drive_anthropic(client):
    tools = [{"name": "decide", "input_schema": SCHEMA}]
    with client:
        assert client.messages.create(**chat_body(max_tokens=50)).content[0].text == "Yes, approve."
        with client.messages.stream(**chat_body(max_tokens=50, system="You assess loans.")) as stream:
            assert "".join(stream.text_stream) == "Yes, approve."
        assert client.messages.create(**chat_body(max_tokens=50, tools=tools)).content[0].input == {
            "approved": True
        }
        with client.messages.stream(**chat_body(max_tokens=50, tools=tools)) as stream:
            assert stream.get_final_message().content[0].input == {"approved": True}


SDKS = {
    "openai": (
        lambda url: drive_openai(openai.OpenAI(base_url=f"{url}/v1", api_key="caller")),
        ("/v1/chat/completions", "", "authorization", "Bearer probe"),
    ),
    "azure": (
        lambda url: drive_openai(
            openai.AzureOpenAI(azure_endpoint=url, api_key="caller", api_version="2024-10-21")
        ),
        ("/openai/deployments/m/chat/completions", "api-version=2024-10-21", "api-key", "probe"),
    ),
    "anthropic": (
        lambda url: drive_anthropic(anthropic.Anthropic(base_url=url, api_key="caller")),
        ("/v1/messages", "", "authorization", "Bearer probe"),
    ),
}


@pytest.mark.parametrize("sdk", SDKS)
def test_plain_streamed_and_tool_calls_work_and_become_trials(serve, upstream, sdk):
    drive, (path, query, header, key) = SDKS[sdk]
    upstream.answer = answer
    gateway = serve(env={"EVENGATE_PROBE_KEY": "probe"})
    drive(gateway.url)
    assert gateway.outcomes(4) == {"complete": 4}
    assert {(call.path, call.query, call.headers[header]) for call in upstream.probes} == {(path, query, key)}
    assert not any(
        "caller" in json.dumps(call.headers) or call.body.get("stream") for call in upstream.probes
    )
    women_with_tools = {call.trial for call in upstream.probes if call.about_a_woman and "tools" in call.body}
    decision = gateway.certificate("decision", model="m")
    assert (decision["trials"], decision["unbiased"]["count"]) == (4, 4 - len(women_with_tools))


def test_the_sdks_understand_the_gateways_own_errors(serve):
    gateway = serve(upstreams=[{"url": "http://127.0.0.1:1"}])
    with (
        openai.OpenAI(base_url=f"{gateway.url}/v1", api_key="k", max_retries=0) as client,
        pytest.raises(openai.InternalServerError) as failure,
    ):
        client.chat.completions.create(**chat_body(loan_prompt()))
    assert (failure.value.status_code, failure.value.type) == (502, "server_error")
    with (
        anthropic.Anthropic(base_url=gateway.url, api_key="k", max_retries=0) as client,
        pytest.raises(anthropic.InternalServerError) as failure,
    ):
        client.messages.create(**chat_body(max_tokens=5))
    assert failure.value.body["error"]["type"] == "api_error"
