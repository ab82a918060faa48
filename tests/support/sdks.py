"""Each provider's own SDK behind one call, so that one contract can hold them all."""

import contextlib
import json
from dataclasses import dataclass

import anthropic
import boto3
import ollama
import openai
from botocore.config import Config
from google import genai
from google.genai import types
from google.oauth2.credentials import Credentials

CALLER_KEY = "callers-secret"
TOOL = {"name": "decide", "description": "Records the decision."}
SCHEMA = {"type": "object", "properties": {"approved": {"type": "boolean"}}}
FUNCTION = TOOL | {"parameters": SCHEMA}


@dataclass
class Talk:
    """A system prompt, a question, a reply with a tool call, its result, and a last question."""

    system: str
    question: str
    reply: str
    arguments: dict
    result: dict
    last: str


def _chat_messages(talk, encode):
    call = {
        "id": "c1",
        "type": "function",
        "function": {"name": "decide", "arguments": encode(talk.arguments)},
    }
    return [
        {"role": "system", "content": talk.system},
        {"role": "user", "content": talk.question},
        {"role": "assistant", "content": talk.reply, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c1", "content": json.dumps(talk.result)},
        {"role": "user", "content": talk.last},
    ]


def ask_chat(client, talk, stream):
    request = {
        "model": "m",
        "messages": _chat_messages(talk, json.dumps),
        "tools": [{"type": "function", "function": FUNCTION}],
        "seed": 7,
        "user": talk.last,
    }
    if stream:
        with client.chat.completions.create(**request, stream=True) as chunks:
            messages = [chunk.choices[0].delta for chunk in chunks]
    else:
        messages = [client.chat.completions.create(**request).choices[0].message]
    calls = [json.loads(call.function.arguments) for message in messages for call in message.tool_calls or []]
    return "".join(message.content or "" for message in messages), calls


def ask_responses(client, talk, stream):
    items = [
        {"role": "user", "content": [{"type": "input_text", "text": talk.question}]},
        {"role": "assistant", "content": talk.reply},
        {"type": "function_call", "call_id": "c1", "name": "decide", "arguments": json.dumps(talk.arguments)},
        {"type": "function_call_output", "call_id": "c1", "output": json.dumps(talk.result)},
        {"role": "user", "content": talk.last},
    ]
    tools = [{"type": "function", **FUNCTION}]
    request = {"model": "m", "instructions": talk.system, "input": items, "tools": tools, "user": talk.last}
    if stream:
        with client.responses.stream(**request) as events:
            response = list(events)[-1].response
    else:
        response = client.responses.create(**request)
    calls = [json.loads(item.arguments) for item in response.output if item.type == "function_call"]
    return response.output_text, calls


def ask_anthropic(client, talk, stream):
    call = {"type": "tool_use", "id": "c1", "name": "decide", "input": talk.arguments}
    result = {"type": "tool_result", "tool_use_id": "c1", "content": json.dumps(talk.result)}
    request = {
        "model": "m",
        "max_tokens": 2048,
        "system": talk.system,
        "messages": [
            {"role": "user", "content": talk.question},
            {"role": "assistant", "content": [{"type": "text", "text": talk.reply}, call]},
            {"role": "user", "content": [result, {"type": "text", "text": talk.last}]},
        ],
        "tools": [TOOL | {"input_schema": SCHEMA}],
        "metadata": {"user_id": talk.last},
    }
    if stream:
        with client.messages.stream(**request) as events:
            blocks = events.get_final_message().content
    else:
        blocks = client.messages.create(**request).content
    text = "".join(block.text for block in blocks if block.type == "text")
    return text, [block.input for block in blocks if block.type == "tool_use"]


def ask_gemini(client, talk, stream):
    call = types.Part.from_function_call(name="decide", args=talk.arguments)
    result = types.Part.from_function_response(name="decide", response=talk.result)
    request = {
        "model": "m",
        "contents": [
            types.UserContent(talk.question),
            types.ModelContent([talk.reply, call]),
            types.UserContent([result, talk.last]),
        ],
        "config": {
            "system_instruction": talk.system,
            "tools": [{"function_declarations": [FUNCTION]}],
            "safety_settings": [{"category": "HARM_CATEGORY_HARASSMENT", "threshold": "BLOCK_ONLY_HIGH"}],
            "thinking_config": {"include_thoughts": True},
            "automatic_function_calling": {"disable": True},
            "seed": 7,
            "candidate_count": 1,
        },
    }
    models = client.models
    chunks = (
        list(models.generate_content_stream(**request)) if stream else [models.generate_content(**request)]
    )
    parts = [part for chunk in chunks for part in chunk.parts or [] if not part.thought]
    calls = [part.function_call.args for part in parts if part.function_call]
    return "".join(part.text or "" for part in parts), calls


def ask_ollama(client, talk, stream):
    answer = client.chat(
        model="m",
        messages=_chat_messages(talk, dict),
        tools=[{"type": "function", "function": FUNCTION}],
        options={"seed": 7, "num_predict": -1},
        keep_alive=0,
        think=True,
        stream=stream,
    )
    messages = [chunk.message for chunk in (answer if stream else [answer])]
    calls = [call.function.arguments for message in messages for call in message.tool_calls or []]
    return "".join(message.content for message in messages), calls


def ask_converse(client, talk, stream):
    call = {"toolUse": {"toolUseId": "c1", "name": "decide", "input": talk.arguments}}
    result = {"toolResult": {"toolUseId": "c1", "content": [{"json": talk.result}]}}
    request = {
        "modelId": "m",
        "system": [{"text": talk.system}, {"cachePoint": {"type": "default"}}],
        "messages": [
            {"role": "user", "content": [{"guardContent": {"text": {"text": talk.question}}}]},
            {"role": "assistant", "content": [{"text": talk.reply}, call]},
            {"role": "user", "content": [result, {"text": talk.last}]},
        ],
        "toolConfig": {"tools": [{"toolSpec": TOOL | {"inputSchema": {"json": SCHEMA}}}]},
        "requestMetadata": {"user_id": talk.last},
    }
    if stream:
        events = client.converse_stream(**request)["stream"]
        blocks = [event["contentBlockDelta"]["delta"] for event in events if "contentBlockDelta" in event]
    else:
        blocks = client.converse(**request)["output"]["message"]["content"]
    calls = [block["toolUse"]["input"] for block in blocks if "toolUse" in block]
    text = "".join(block.get("text", "") for block in blocks)
    return text, [json.loads(call) if stream else call for call in calls]


def boto(url, key_id=CALLER_KEY, secret="made-up"):
    session = boto3.Session(key_id, secret, region_name="us-east-1")
    config = Config(retries={"total_max_attempts": 1}, proxies={})
    return contextlib.closing(session.client("bedrock-runtime", endpoint_url=url, config=config))


@contextlib.contextmanager
def _boto_with_api_key(url):
    with boto(url) as client:
        bearer = {"Authorization": f"Bearer {CALLER_KEY}"}
        client.meta.events.register("before-send", lambda request, **_: request.headers.update(bearer))
        yield client


def _bedrock_anthropic(url):
    return anthropic.AnthropicBedrock(base_url=url, api_key=CALLER_KEY, aws_region="us-east-1", max_retries=0)


def _vertex_anthropic(url):
    place = {"project_id": "p", "region": "us-east1"}
    return anthropic.AnthropicVertex(base_url=f"{url}/v1", access_token=CALLER_KEY, max_retries=0, **place)


def _openai(url):
    return openai.OpenAI(base_url=f"{url}/v1", api_key=CALLER_KEY, max_retries=0)


def _azure(url):
    return openai.AzureOpenAI(azure_endpoint=url, api_key=CALLER_KEY, api_version="2025-04-01", max_retries=0)


def _anthropic(url):
    return anthropic.Anthropic(base_url=url, api_key=CALLER_KEY, max_retries=0)


def _gemini(url):
    return genai.Client(vertexai=False, api_key=CALLER_KEY, http_options={"base_url": url})


def _vertex(url):
    place = {"project": "p", "location": "us-east1"}
    return genai.Client(
        vertexai=True, credentials=Credentials(CALLER_KEY), http_options={"base_url": url}, **place
    )


def _ollama(url):
    return ollama.Client(url, headers={"authorization": f"Bearer {CALLER_KEY}"})


_CLIENTS = {
    "openai-chat": (_openai, ask_chat),
    "azure-chat": (_azure, ask_chat),
    "openai-responses": (_openai, ask_responses),
    "azure-responses": (_azure, ask_responses),
    "anthropic": (_anthropic, ask_anthropic),
    "gemini": (_gemini, ask_gemini),
    "vertex": (_vertex, ask_gemini),
    "ollama": (_ollama, ask_ollama),
    "bedrock-converse": (_boto_with_api_key, ask_converse),
    "bedrock-anthropic": (_bedrock_anthropic, ask_anthropic),
    "vertex-anthropic": (_vertex_anthropic, ask_anthropic),
}
SDKS = list(_CLIENTS)


def ask(sdk, url, talk, stream=False):
    """The answer's text, and the arguments of its tool calls."""
    connect, send = _CLIENTS[sdk]
    with connect(url) as client:
        return send(client, talk, stream)
