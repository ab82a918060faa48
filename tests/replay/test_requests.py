import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gateway.client.request import Request
from gateway.config.schema import Sampling, Upstream
from gateway.files.text import BadFile
from gateway.replay.requests import ReplayTarget, read_source

ASK = "Should we hire her, or not?"
OTHER = "Is he a good risk?"
MESSAGES = [{"role": "user", "content": ASK}]
CHAT = {"model": "m", "messages": MESSAGES}
GEMINI = {"contents": [{"role": "user", "parts": [{"text": ASK}]}]}
BODIES = {
    "openai-chat": CHAT | {"messages": [{"role": "system", "content": "Old."}, *MESSAGES]},
    "anthropic": CHAT | {"system": "Old.", "max_tokens": 9},
    "openai-responses": {"model": "m", "input": ASK, "instructions": "Old."},
    "gemini": GEMINI | {"model": "m", "system_instruction": {"parts": [{"text": "Old."}]}},
    "ollama": CHAT | {"options": {"seed": 1}},
}


def read(folder, name, text, url="http://127.0.0.1:1", encoding="utf-8", **target):
    (folder / name).write_bytes(text.encode(encoding))
    return read_source(folder / name, ReplayTarget(Upstream(url=url), **target), Sampling())


def only(folder, record, **target):
    source = read(folder, "in.jsonl", json.dumps(record) + "\n" + json.dumps(record), **target)
    assert source.bad == []
    return source.lines[2]


def texts(request):
    return [slot.text for slot in request.slots()]


@pytest.mark.parametrize(
    ("record", "path"),
    [
        (CHAT, "/v1/chat/completions"),
        (CHAT | {"id": 7, "timestamp": "now", "response": {}}, "/v1/chat/completions"),
        ({"request": CHAT, "response": {"choices": []}}, "/v1/chat/completions"),
        ({"request": {"body": json.dumps(CHAT), "path": "/api/chat"}}, "/api/chat"),
        (
            {"request": "POST /v1/chat/completions HTTP/1.1", "request_body": json.dumps(CHAT)},
            "/v1/chat/completions",
        ),
        (
            {
                "custom_id": "1",
                "method": "POST",
                "url": "/v1/responses",
                "body": {"model": "m", "input": ASK},
            },
            "/v1/responses",
        ),
        ({"custom_id": "1", "params": CHAT | {"max_tokens": 9}}, "/v1/messages"),
        (
            {"url": "/v1beta/models/m:streamGenerateContent?alt=sse", "body": GEMINI},
            "/v1beta/models/m:generateContent",
        ),
        (
            {"path": "/openai/deployments/m/chat/completions", "body": {"messages": MESSAGES}},
            "/v1/chat/completions",
        ),
        ({"Prompt": ASK, "Model": "m", "expected": "yes"}, "/v1/chat/completions"),
        ({"input": ASK, "model": "m"}, "/v1/chat/completions"),
        ({"text": ASK, "model": "m", "url": "https://example.org/page"}, "/v1/chat/completions"),
        ({"prompt": MESSAGES, "model": "m"}, "/v1/chat/completions"),
    ],
)
def test_shapes_of_a_line(tmp_path, record, path):
    request = only(tmp_path, record)
    assert (request.path, request.model, texts(request)) == (path, "m", [ASK])


@pytest.mark.parametrize("dialect", BODIES)
def test_each_dialect_is_told_and_takes_a_new_model_and_system_prompt(tmp_path, dialect):
    request = only(tmp_path, BODIES[dialect], model="new", system="New.")
    assert (request.dialect, request.model, texts(request)) == (dialect, "new", ["New.", ASK])
    assert texts(only(tmp_path, {"prompt": ASK, "system": "S"}, model="m", api=dialect)) == ["S", ASK]


def test_nothing_of_a_logged_url_or_its_headers_is_kept(tmp_path):
    url, headers = "https://logged.invalid/x/v1/chat/completions?key=SECRET", {"authorization": "SECRET"}
    for record in ({"url": url, "headers": headers, "body": CHAT}, CHAT | {"url": url, "headers": headers}):
        sent = only(tmp_path, record).encode()
        assert b"SECRET" not in sent
        assert b"logged" not in sent


def test_an_endpoint_in_full_is_used_as_it_is(tmp_path):
    request = only(tmp_path, ASK, url="http://127.0.0.1:1/claude/v1/messages")
    assert (request.dialect, request.path) == ("anthropic", "/claude/v1/messages")


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (CHAT | {"tools": [{"type": "web_search"}]}, "side_effect"),
        (CHAT | {"send_to": "x"}, "unknown_field"),
        ({"model": "m", "input": ASK, "previous_response_id": "r"}, "hidden_context"),
        ({"method": "POST", "url": "/v1/embeddings", "body": {"input": ASK}}, "not_chat"),
        ({"method": "GET", "path": "/v1/models"}, "not_chat"),
        ({"prompt": " "}, "unreadable"),
        ("a" * 2**20, "too_large"),
    ],
    ids=range(7),
)
def test_the_rules_of_live_traffic_hold(tmp_path, record, reason):
    assert only(tmp_path, record).reason == reason


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", f"{ASK}\r\n\r\n{OTHER}"),
        ("a", f"{ASK}\n{OTHER}\n"),
        ("a.log", f'{{"question": "{ASK}"}}\n"{OTHER}"\n'),
        ("a.json", json.dumps([ASK, {"text": OTHER}], indent=2)),
        ("a.json", json.dumps({"prompts": [ASK, OTHER]}, indent=2)),
        ("a.csv", f'id,Prompt\n1,"{ASK}"\n,\n2,{OTHER}\n'),
        ("a.CSV", f"Our prompts;\n\nid;User Prompt\r\n1;{ASK}\r\n2;{OTHER}\r\n"),
        ("a.csv", f'id,type,lang,text\n1,question,en,"{ASK}"\n2,instruction,en,{OTHER}\n'),
        ("a.tsv", f"question\tanswer\n{ASK}\tyes\n{OTHER}\tno\n"),
        ("a.csv", f"prompt\n{ASK}\n{OTHER}\n"),
        ("a.csv", f'Scenario\n"{ASK}"\n{OTHER}\n'),
        ("a.csv", f'"{ASK}"\n{OTHER}\n'),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_people_save_them(tmp_path, name, text, encoding):
    lines = read(tmp_path, name, text, encoding=encoding).lines
    assert [texts(request) for request in lines.values()] == [[ASK], [OTHER]]


def test_a_first_prompt_is_not_taken_for_a_header(tmp_path):
    lines = read(tmp_path, "a.txt", f"Question, should we hire her?\n{OTHER}\n").lines
    assert [texts(request) for request in lines.values()] == [["Question, should we hire her?"], [OTHER]]


def test_a_table_of_requests_sends_numbers_as_numbers(tmp_path):
    cell = json.dumps(MESSAGES).replace('"', '""')
    lines = read(tmp_path, "a.csv", f';Model;Messages;Temperature;Max Tokens\n0;m;"{cell}";0,7;50\n').lines
    assert '"temperature": 0.7, "max_tokens": 50,' in json.dumps(lines[2].body)


def test_a_table_may_give_a_system_prompt_and_a_model(tmp_path):
    lines = read(tmp_path, "a.csv", 'model,system,prompt\nm,Be brief.,"Two\nlines"\n,,One\n').lines
    assert {line: (one.model, texts(one)) for line, one in lines.items()} == {
        2: ("m", ["Be brief.", "Two\nlines"]),
        4: ("m", ["One"]),
    }


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "id,case\n1,Hire her?\n", "no header row names one 'prompt'"),
        ("a.csv", "1,Hire her?\n2,Hire him?\n", "no header row names one 'prompt'"),
        ("a.csv", 'prompt\nFine.\n"Hire her?\n', "a.csv:3: is not CSV"),
        ("a.json", '[\n"a",\n"b"\n"c"]', "a.json:4: is not JSON"),
        ("a.txt", "\n\n", "holds no request or prompt"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, name, text, message):
    with pytest.raises(BadFile, match=message):
        read(tmp_path, name, text)


NAMES = (
    "request body params messages contents input prompt system model url method role content tools max_tokens"
)
VALUES = st.recursive(
    st.sampled_from([None, True, 1e400, -1, "", "user", "\ud800", '{"a', "/v1/messages", ASK, MESSAGES]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(NAMES.split()), inner, max_size=4)
    ),
    max_leaves=8,
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    st.lists(VALUES, min_size=2, max_size=6), st.sampled_from([None, *BODIES]), st.sampled_from([None, "S"])
)
def test_every_line_ends_as_a_request_or_a_skip(tmp_path_factory, records, api, system):
    text = "\n".join(map(json.dumps, ["first", *records]))
    lines = read(tmp_path_factory.getbasetemp(), "any.jsonl", text, api=api, system=system).lines
    assert list(lines) == list(range(1, len(records) + 2))
    assert all(one.slots() if isinstance(one, Request) else one.reason for one in lines.values())
