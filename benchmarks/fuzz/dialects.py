"""The five wire formats: requests, answers and errors."""

import gzip
import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.fuzz.harness import Target
from benchmarks.fuzz.mutation import damaged, dumped, mutated_tree
from gateway.client.request import Request, examine
from gateway.dialects import DIALECTS, bodies, recognise
from gateway.dialects.base import Dialect
from gateway.dialects.errors import Error
from gateway.dialects.protocol import Unreplayable
from gateway.ledger.reasons import PROXY_REASONS, REPLAY_REASONS
from gateway.proxy.sample import Sample
from tests.support.wire_formats import Say, render

KEYS = "type role content text refusal output name parts error status function_call audio prompt".split()
ERROR = {"error": {"code": "content_filter", "message": "No.", "innererror": {"code": "bio_policy"}}}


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
    with suppress(Unreplayable):
        reply = dialect.read(bodies.parse(case["answer"]))
        texts = (reply.text, reply.model or "", *(part for call in reply.tool_calls for part in call))
        assert all(isinstance(text, str) for text in texts)
        assert reply.tokens is None or reply.tokens >= 0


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
        slots, before = request.slots(), request.encode()
        assert Request.decode(before) == request
        assert bodies.rewrite(request.body, slots, [slot.text for slot in slots]) == request.body
        texts = [f'{number} "é\ud83c' for number in range(len(slots))]
        edited = bodies.parse(json.dumps(bodies.rewrite(request.body, slots, texts), allow_nan=False))
        assert [slot.text for slot in DIALECTS[dialect.name].slots(edited)] == texts
        assert request.encode() == before
        return True
    assert reason in {*PROXY_REASONS, *REPLAY_REASONS}
    return False


TARGETS = {"dialects": Target(make, check)}
