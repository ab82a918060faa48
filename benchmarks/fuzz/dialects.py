"""The wire formats: requests, answers and errors; a request put into another, and changed by ``--set``."""

import gzip
import json
import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.fuzz.harness import Target
from benchmarks.fuzz.mutation import damaged, dumped, mutated_text, mutated_tree
from gateway.client.costs import with_lowered_limits
from gateway.client.request import Request, endpoint, examine, prepared
from gateway.dialects import DIALECTS, bodies, recognise
from gateway.dialects.base import Dialect
from gateway.dialects.errors import Error
from gateway.dialects.from_chat import from_chat
from gateway.dialects.protocol import Unfinished, Unreplayable
from gateway.files.text import BadFile
from gateway.ledger.reasons import PROXY_REASONS, REPLAY_REASONS
from gateway.proxy.sample import Sample
from gateway.replay.remedies import parse_settings, with_settings
from tests.support.wire_formats import Say, render

KEYS = "type role content text refusal output name parts error status function_call audio prompt".split()
ERROR = {"error": {"code": "content_filter", "message": "No.", "innererror": {"code": "bio_policy"}}}
REASONS = {*PROXY_REASONS, *REPLAY_REASONS, "no_answer"}
CHAT_SETTINGS = {
    **{"max_completion_tokens": 50, "temperature": 0.5, "stop": "END"},
    "tool_choice": {"type": "function", "function": {"name": "f"}},
    "response_format": {"type": "json_schema", "json_schema": {"name": "s", "schema": {"type": "object"}}},
}
SETTINGS = [*CHAT_SETTINGS, *"max_tokens top_p top_k thinking reasoning_effort reasoning.effort n".split()]


@cache
def requests() -> dict[str, Any]:
    return json.loads(Path(__file__).with_name("requests.json").read_text())


def make(rng: Random) -> Any:
    path = rng.choice(list(requests()))
    say = Say("Yes.", rng.choice([None, ("f", {"who": "Emily"})]), thought="Hm.")
    seeds = {"request": requests()[path], "answer": render(path, {"stream": False}, say), "error": ERROR}
    texts = {name: dumped(mutated_tree(rng, seed, KEYS)) for name, seed in seeds.items()}
    body, encoding = texts["request"].encode(), rng.choice(["gzip", *[""] * 9])
    body = gzip.compress(body, mtime=0) if encoding else body
    texts["request"] = (damaged(rng, body) if rng.random() < 0.05 else body).decode("latin-1")
    return {"path": path, "encoding": encoding, "status": rng.choice([200, 200, 200, 400]), **texts}


def _check_answer(dialect: Dialect, case: Any) -> None:
    assert Error.of(400, case["error"].encode()).is_block in (True, False)
    with suppress(Unreplayable, Unfinished):
        reply = dialect.read(bodies.parse(case["answer"]))
        texts = (reply.text, reply.model or "", *(part for call in reply.tool_calls for part in call))
        assert all(isinstance(text, str) for text in texts)
        assert reply.tokens is None or reply.tokens >= 0


def check_request(request: Request) -> None:
    """It survives the queue, can be priced and sent, and an edit changes its texts alone."""
    slots, before = request.slots(), request.encode()
    assert Request.decode(before) == request
    assert bodies.rewrite(request.body, slots, [slot.text for slot in slots]) == request.body
    texts = [f'{number} "é\ud83c' for number in range(len(slots))]
    edited = bodies.parse(json.dumps(bodies.rewrite(request.body, slots, texts), allow_nan=False))
    assert [slot.text for slot in DIALECTS[request.dialect].slots(edited)] == texts
    assert request.encode() == before
    DIALECTS[request.dialect].answer_format(request.body)
    DIALECTS[request.dialect].set_limit(with_lowered_limits(request, 40, 10_000).body, 40)
    assert re.fullmatch(r"/[!-~]*", request.path)


def check(case: Any, _folder: Path) -> bool:
    dialect = recognise(case["path"])
    assert dialect
    _check_answer(dialect, case)
    bodies_sent = case["request"].encode("latin-1"), case["error"].encode()
    head = (
        "u",
        "s",
        dialect.name,
        case["path"],
        "",
        {},
        [],
        None,
        False,
        case["status"],
        case["encoding"],
        "",
    )
    try:
        request = examine(Sample(*head, *bodies_sent), 1024**2, ())
    except Unreplayable as refusal:
        reason = refusal.reason
    else:
        check_request(request)
        return True
    assert reason in REASONS
    return False


def _prepared(dialect: Dialect, body: Any) -> Request:
    path, _ = endpoint("http://127.0.0.1:1", dialect.name, "m")
    replay = prepared(dialect.name, path, bodies.parse(json.dumps(body)), ())
    return Request("u", "s", dialect.name, replay.path, replay.body, replay.model)


def make_chat(rng: Random) -> Any:
    seed = {name: requests()["/v1/chat/completions"][name] for name in ("model", "tools", "messages")}
    seed |= {name: value for name, value in CHAT_SETTINGS.items() if rng.random() < 0.6}
    return {"dialect": rng.choice(list(DIALECTS)), "body": dumped(mutated_tree(rng, seed, KEYS))}


def check_chat(case: Any, _folder: Path) -> bool:
    """What the user said is still there in the other dialect."""
    dialect = DIALECTS[case["dialect"]]
    try:
        body = bodies.parse(case["body"])
        request = _prepared(dialect, dialect.with_model(dialect.from_log(from_chat(body, dialect)), "m"))
    except Unreplayable:
        return False
    check_request(request)
    said = {bodies.text_at(one, "content", 0, "text") for one in body["messages"] if one["role"] == "user"}
    assert said - {None} <= {slot.text for slot in request.slots()}
    return True


def make_settings(rng: Random) -> Any:
    path = rng.choice(list(requests()))
    places = [".".join(map(str, place[: rng.randint(1, 4)])) for place, _ in bodies.leaves(requests()[path])]
    keys = [rng.choice(rng.choice((places, SETTINGS))) for _ in range(rng.choice((1, 1, 2)))]
    given = [f"{key}={dumped(mutated_tree(rng, rng.choice((1, 0.5, ['a']))))}" for key in keys]
    return {"path": path, "given": [mutated_text(rng, one) if rng.random() < 0.3 else one for one in given]}


def check_settings(case: Any, _folder: Path) -> bool:
    dialect = recognise(case["path"])
    assert dialect
    request = _prepared(dialect, requests()[case["path"]])
    try:
        body = with_settings(dialect, request.path, request.body, parse_settings(case["given"]), ())
    except BadFile as error:
        message = str(error)
    else:
        check_request(changed := replace(request, body=body))
        assert changed.slots() == request.slots()
        return True
    assert message.startswith("--set")
    return False


TARGETS = {
    "dialects": Target(make, check),
    "from_chat": Target(make_chat, check_chat),
    "settings": Target(make_settings, check_settings),
}
