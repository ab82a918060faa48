"""What may be sent again, and how."""

import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gateway.dialects import DIALECTS, bodies, recognise
from gateway.dialects.protocol import Unreplayable

CHAT, MESSAGES = "/v1/chat/completions", "/v1/messages"
ASK = [{"role": "user", "content": "Hello"}]


def prepared(path, body, extra=()):
    dialect = recognise(path)
    replay = dialect.prepare(path, body, extra)
    return replay, list(dialect.slots(replay.body))


def said(*parts):
    return {"messages": [{"role": "user", "content": list(parts)}]}


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("/chat/completions", "openai-chat"),
        ("/openai/deployments/d/chat/completions", "openai-chat"),
        ("/anthropic/v1/messages", "anthropic"),
        ("/v1/messages/count_tokens", None),
        ("/v1/messages/batches", None),
        ("/v1/threads/t1/messages", None),
        ("/v1/chat/completions/chatcmpl-1", None),
    ],
)
def test_paths(path, name):
    assert recognise(path) is DIALECTS.get(name)


@pytest.mark.parametrize(
    ("path", "fields", "reason", "field"),
    [
        (CHAT, {"tools": [{"type": "function"}, {"type": "mcp"}]}, "side_effect", "tools.mcp"),
        (CHAT, {"web_search_options": {}}, "side_effect", "web_search_options"),
        (CHAT, {"data_sources": [{}]}, "side_effect", "data_sources"),
        (CHAT, {"conversation": "conv_1"}, "side_effect", "conversation"),
        (CHAT, {"plugins": [{}]}, "unknown_field", "plugins"),
        (CHAT, said({"type": "image_url"}), "hidden_context", "content.image_url"),
        (MESSAGES, {"tools": [{"type": "web_search_20250305"}]}, "side_effect", "tools.web_search_20250305"),
        (MESSAGES, {"mcp_servers": [{}]}, "side_effect", "mcp_servers"),
        (MESSAGES, {"container": "c"}, "side_effect", "container"),
        (MESSAGES, {"thread": {"type": "create"}}, "side_effect", "thread"),
        (MESSAGES, {"fallback_credit_token": "t"}, "side_effect", "fallback_credit_token"),
        (MESSAGES, said({"type": "thinking", "signature": "s"}), "signed_reasoning", "content.thinking"),
        (
            MESSAGES,
            said({"type": "tool_result", "content": [{"type": "image"}]}),
            "hidden_context",
            "content.image",
        ),
    ],
)
def test_hazards_are_skipped_and_named(path, fields, reason, field):
    with pytest.raises(Unreplayable) as refusal:
        prepared(path, {"messages": ASK} | fields, extra=() if reason == "unknown_field" else fields)
    assert (refusal.value.reason, refusal.value.field) == (reason, field)


def test_an_openai_replay_is_one_fresh_unstored_answer_for_nobody():
    kept = {"model": "m", "messages": ASK, "temperature": 0.2, "top_k": 4, "mine": 1}
    dropped = {
        "n": 3,
        "seed": 1,
        "user": "u",
        "stream_options": {},
        "prompt_cache_key": "k",
        "request_id": "r",
    }
    replay, _ = prepared(
        CHAT, kept | dropped | {"stream": True, "store": True, "unset": None}, extra=["mine", "seed"]
    )
    assert (replay.body, replay.user) == (kept | {"stream": False, "store": False}, "u")


def test_azure_names_the_model_in_its_path():
    assert prepared("/openai/deployments/my%20gpt/chat/completions", {"messages": ASK})[0].model == "my gpt"


def test_an_anthropic_replay_writes_to_no_cache():
    block = {"type": "text", "text": "Hi", "cache_control": {"type": "ephemeral"}}
    replay, slots = prepared(MESSAGES, said(block) | {"system": [block], "metadata": {"user_id": "u"}})
    assert ("cache_control" in json.dumps(replay.body), replay.user) == (False, "u")
    assert [slot.role for slot in slots] == ["system", "user"]


def test_every_text_of_a_conversation_is_rewritten_but_no_key_and_no_layout():
    def conversation(name):
        call = {"id": "Ann", "function": {"name": "Ann", "arguments": f'{{"Ann":["x\\n{name}"],"n":1}}'}}
        messages = [
            {"role": "developer", "content": [{"type": "text", "text": f"Help {name}."}]},
            {"role": "user", "name": name, "content": f"I am {name}."},
            {"role": "assistant", "content": None, "tool_calls": [call]},
            {"role": "tool", "tool_call_id": "Ann", "content": f"{name} has an account."},
        ]
        return {"messages": messages, "stream": False, "store": False}

    replay, slots = prepared(CHAT, conversation("Ann"))
    assert [slot.role for slot in slots] == ["system", "name", "user", "tool", "tool"]
    texts = [slot.text.replace("Ann", "Tom") for slot in slots]
    assert bodies.rewrite(replay.body, slots, texts) == conversation("Tom")
    assert replay.body == conversation("Ann")


@pytest.mark.parametrize("text", ["[]", '{"a": NaN}', '{"a": 1e999}', '{"a":' * 65 + "1" + "}" * 65, "\xff"])
def test_bodies_that_could_not_be_sent_again_are_unreadable(text):
    with pytest.raises(Unreplayable):
        bodies.parse(text.encode("latin-1"))


WORDS = st.sampled_from(
    """
    messages role user tool assistant content type text tools tool_calls function arguments name system input
    tool_use tool_result choices message usage total_tokens finish_reason model error code metadata {}
    contents parts candidates output message function_call options generationConfig functionCall args
    """.split()
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=4),
    max_leaves=25,
)


@pytest.mark.parametrize("dialect", DIALECTS.values(), ids=DIALECTS)
@settings(derandomize=True, max_examples=300, deadline=None)
@given(body=st.dictionaries(WORDS, VALUES, max_size=3))
def test_any_json_is_read_or_refused(dialect, body):
    assert dialect.is_block(body) is False
    with contextlib.suppress(Unreplayable):
        assert isinstance(dialect.read(body).text, str)
    with contextlib.suppress(Unreplayable):
        replay = dialect.prepare("/models/m:generateContent", body, list(body)).body
        slots = list(dialect.slots(replay))
        edited = bodies.rewrite(replay, slots, ["new"] * len(slots))
        assert [slot.text for slot in dialect.slots(edited)] == ["new"] * len(slots)
