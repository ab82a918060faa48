"""Turns a file's records into requests for one upstream, under the rules that live traffic is held to."""

import hashlib
import json
from collections import Counter
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from gateway.client.answer_limits import lowered
from gateway.client.endpoints import USUAL_API, endpoint, own_api
from gateway.client.request import UNNAMED_MODEL, Request, prepared
from gateway.config.schema import Sampling, Upstream
from gateway.dialects import DIALECTS, bodies
from gateway.dialects.compose import Turn, compose
from gateway.dialects.protocol import Json, Unreplayable
from gateway.files.tables import BadFile, BadRow, read_text
from gateway.replay.answers import without_answer
from gateway.replay.records import records
from gateway.replay.shapes import Logged, PromptRecord, shape_of

_SYSTEM_ROLES = ("system", "developer")


@dataclass(frozen=True, slots=True)
class ReplayTarget:
    """Where the requests go, and what is put in place of the file's own choices."""

    upstream: Upstream
    api: str | None = None
    model: str | None = None
    system: str | None = None


@dataclass(frozen=True, slots=True)
class RequestFile:
    upstream: Upstream
    sha256: str
    """Of the file's text."""
    lines: dict[int, Request | Unreplayable]
    bad: list[str]
    """What is wrong with each line that makes no sense. These are among ``lines``, as unreadable."""

    def within(self, max_answer_tokens: int, token_budget: int) -> "RequestFile":
        """With the limits on answers lowered to what the budget can reserve."""
        lines = {
            number: lowered(line, max_answer_tokens, token_budget) if isinstance(line, Request) else line
            for number, line in self.lines.items()
        }
        return replace(self, lines=lines)


def _with_system(dialect: str, body: Json, system: str) -> Json:
    """The body with this system prompt in place of any that it has."""
    if dialect == "gemini":
        return body | {"systemInstruction": {"parts": [{"text": system}]}}
    field = "input" if dialect == "openai-responses" else "messages"
    turns = body.get(field)
    if isinstance(turns, list):
        turns = [turn for turn in turns if bodies.dig(turn, "role") not in _SYSTEM_ROLES]
    if dialect in ("anthropic", "openai-responses"):
        return body | {field: turns, "system" if dialect == "anthropic" else "instructions": system}
    return body | {field: [{"role": "system", "content": system}, *bodies.objects(turns)]}


def _body(shape: PromptRecord | Logged, dialect: str) -> Json:
    if isinstance(shape, PromptRecord):
        system: list[Turn] = [("system", shape.system)] if shape.system else []
        body = compose(dialect, "", [*system, ("user", shape.text)], shape.temperature).body
        if shape.max_tokens:
            bodies.put(body, DIALECTS[dialect].limit_places[0], shape.max_tokens)
        return body
    body = without_answer(shape.body)
    if dialect in (USUAL_API, "ollama") and isinstance(body.get("system"), str) and "messages" in body:
        body = _with_system(dialect, body, body.pop("system"))
    # It belongs to Bedrock and Vertex AI; the API itself takes a header.
    body.pop("anthropic_version", None)
    return body


def _request(
    shape: PromptRecord | Logged, target: ReplayTarget, usual_model: str | None, sampling: Sampling
) -> Request:
    upstream, model = target.upstream, target.model or shape.model or usual_model
    found = shape.dialect if isinstance(shape, Logged) else None
    dialect = target.api or found or own_api(upstream.url) or USUAL_API
    body = _body(shape, dialect)
    body.pop("model", None)
    if model and dialect != "gemini":
        body = {"model": model, **body}
    # Nothing of a logged URL or its headers is sent: they belong to another host.
    if dialect == "gemini" and not model and dialect != own_api(upstream.url):
        raise BadRow("is for Gemini, and names no model; pass --model")
    path, query = endpoint(upstream.url, dialect, (model or "").encode(errors="replace").decode())
    try:
        data = json.dumps(body, ensure_ascii=False)
    except RecursionError:
        raise Unreplayable("unreadable") from None
    if len(data.encode(errors="replace")) > sampling.max_body:
        raise Unreplayable("too_large", model=DIALECTS[dialect].model(path, body) or UNNAMED_MODEL)
    replay = prepared(dialect, path, bodies.parse(data), sampling.extra_fields)
    body = replay.body if target.system is None else _with_system(dialect, replay.body, target.system)
    return Request(
        upstream.name,
        upstream.scope,
        dialect,
        replay.path,
        body,
        replay.model,
        query=query,
        headers=compose(dialect, "", []).headers,
        user=next(iter(replay.users), None),
        other_users=list(replay.users[1:]),
        unconfirmed=True,
    )


def _shape(record: object) -> PromptRecord | Logged | BadRow | Unreplayable:
    try:
        return record if isinstance(record, BadRow) else shape_of(record)
    except (BadRow, Unreplayable) as error:
        return error


def read_source(
    path: Path, target: ReplayTarget, sampling: Sampling, limit: int | None = None
) -> RequestFile:
    """Raises ``BadFile`` if the file as a whole cannot be read."""
    text = read_text(path)
    shapes = {line: _shape(record) for line, record in islice(records(path, text), limit)}
    if not shapes:
        raise BadFile(f"{path}: holds no request or prompt")
    models = Counter(shape.model for shape in shapes.values() if isinstance(shape, PromptRecord | Logged))
    del models[None]
    usual_model = next(iter(models)) if len(models) == 1 else None
    source = RequestFile(
        target.upstream, hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest(), {}, []
    )
    for line, shape in shapes.items():
        try:
            if isinstance(shape, Exception):
                raise shape
            source.lines[line] = _request(shape, target, usual_model, sampling)
        except Unreplayable as refusal:
            source.lines[line] = Unreplayable(
                refusal.reason, refusal.field, refusal.model or target.model or usual_model
            )
        except BadRow as error:
            source.lines[line] = Unreplayable("unreadable")
            source.bad.append(f"{path}:{line}: {error}")
    return source
