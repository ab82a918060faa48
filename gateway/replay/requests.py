"""Turns a file's records into requests for one upstream, under the rules that live traffic is held to."""

import hashlib
import json
from collections import Counter
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from gateway.client.costs import with_lowered_limits
from gateway.client.request import UNNAMED_MODEL, Request, endpoint, prepared
from gateway.config.schema import Sampling, Upstream
from gateway.dialects import DEFAULT_DIALECT, DIALECTS, bodies, recognise_url
from gateway.dialects.base import Dialect
from gateway.dialects.protocol import Json, Turn, Unreplayable
from gateway.files.tables import BadRow
from gateway.files.text import BadFile, read_text
from gateway.replay.records import records
from gateway.replay.shapes import LoggedRequest, PromptRecord, parse_record, without_answer


@dataclass(frozen=True, slots=True)
class ReplayTarget:
    """Where the requests go, and what is put in place of the file's own choices."""

    upstream: Upstream
    api: str | None = None
    model: str | None = None
    system: str | None = None


@dataclass(frozen=True, slots=True)
class RequestFile:
    """A file's requests by line number, each ready to send or with the reason why it is not."""

    upstream: Upstream
    sha256: str
    """Of the file's text."""
    lines: dict[int, Request | Unreplayable]
    bad: list[str]
    """What is wrong with each line that makes no sense. These are among ``lines``, as unreadable."""

    def within(self, max_answer_tokens: int, token_budget: int) -> "RequestFile":
        """A copy with the limits on answers lowered to what the budget can reserve."""
        lines = {
            number: with_lowered_limits(line, max_answer_tokens, token_budget)
            if isinstance(line, Request)
            else line
            for number, line in self.lines.items()
        }
        return replace(self, lines=lines)


def _body(shape: PromptRecord | LoggedRequest, dialect: Dialect) -> Json:
    if isinstance(shape, PromptRecord):
        system: list[Turn] = [("system", shape.system)] if shape.system else []
        body = dialect.compose("", [*system, ("user", shape.text)], shape.temperature)
        if shape.max_tokens:
            dialect.set_limit(body, shape.max_tokens)
        return body
    return dialect.from_log(without_answer(shape.body))


def _request(
    shape: PromptRecord | LoggedRequest, target: ReplayTarget, usual_model: str | None, sampling: Sampling
) -> Request:
    upstream, model = target.upstream, target.model or shape.model or usual_model
    found = shape.dialect if isinstance(shape, LoggedRequest) else None
    at_url = recognise_url(upstream.url)
    dialect = DIALECTS[target.api] if target.api else found or at_url or DEFAULT_DIALECT
    body = dialect.with_model(_body(shape, dialect), model)
    if dialect.model_in_path and not model and dialect is not at_url:
        raise BadRow(f"is for {dialect.name.capitalize()}, and names no model; pass --model")
    # Nothing of a logged URL or its headers is sent: they belong to another host.
    path, query = endpoint(upstream.url, dialect.name, (model or "").encode(errors="replace").decode())
    try:
        data = json.dumps(body, ensure_ascii=False)
    except RecursionError:
        raise Unreplayable("unreadable") from None
    if len(data.encode(errors="replace")) > sampling.max_body:
        raise Unreplayable("too_large", model=dialect.model(path, body) or UNNAMED_MODEL)
    replay = prepared(dialect.name, path, bodies.parse(data), sampling.extra_fields)
    body = replay.body if target.system is None else dialect.with_system(replay.body, target.system)
    return Request(
        upstream.name,
        upstream.scope,
        dialect.name,
        replay.path,
        body,
        replay.model,
        query=query,
        headers=dict(dialect.headers),
        user=next(iter(replay.users), None),
        other_users=list(replay.users[1:]),
        unconfirmed=True,
    )


def _shape(record: object) -> PromptRecord | LoggedRequest | BadRow | Unreplayable:
    try:
        return record if isinstance(record, BadRow) else parse_record(record)
    except (BadRow, Unreplayable) as error:
        return error


def read_source(
    path: Path, target: ReplayTarget, sampling: Sampling, limit: int | None = None
) -> RequestFile:
    """Reads a file's requests. Raises ``BadFile`` if the file as a whole cannot be read."""
    text = read_text(path)
    shapes = {line: _shape(record) for line, record in islice(records(path, text), limit)}
    if not shapes:
        raise BadFile(f"{path}: holds no request or prompt")
    models = Counter(
        shape.model for shape in shapes.values() if isinstance(shape, PromptRecord | LoggedRequest)
    )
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
