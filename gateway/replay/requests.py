"""Turns a file's records into requests for one upstream, under the rules that live traffic is held to."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from gateway.client.costs import with_lowered_limits
from gateway.client.request import UNNAMED_MODEL, Request, endpoint, prepared
from gateway.config.schema import Sampling, Upstream
from gateway.dialects import DIALECTS, bodies, dialect_for, recognise_url
from gateway.dialects.base import Dialect
from gateway.dialects.protocol import Json, Turn, Unreplayable
from gateway.files.tables import BadRow
from gateway.files.text import BadFile, read_text
from gateway.replay.records import records
from gateway.replay.remedies import with_settings
from gateway.replay.shapes import LoggedRequest, PromptRecord, Shape, parse_record, without_answer
from gateway.sources import destination
from gateway.sources.rebuild import rebuilt
from gateway.sources.record import CallRecord


@dataclass(frozen=True, slots=True)
class ReplayTarget:
    """Where the requests go, and what is put in place of the file's own choices."""

    upstream: Upstream
    api: str | None = None
    model: str | None = None
    system: str | None = None
    trace_fields: Mapping[str, object] = field(default_factory=dict)
    system_append: str | None = None
    """Added once a trial is planned, so that its words are never swapped and veto no swap."""
    settings: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class RequestFile:
    """A file's requests by line number, each ready to send or with the reason why it is not."""

    target: ReplayTarget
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


def _body(shape: Shape, target: ReplayTarget, model: str | None) -> tuple[Dialect, Json]:
    url, chosen = target.upstream.url, DIALECTS.get(target.api or "")
    if isinstance(shape, PromptRecord):
        dialect = chosen or dialect_for(url, model or "", None)
        system: list[Turn] = [("system", shape.system)] if shape.system else []
        body = dialect.compose("", [*system, ("user", shape.text)], shape.temperature)
        if shape.max_tokens:
            dialect.set_limit(body, shape.max_tokens)
        return dialect, body
    if isinstance(shape, LoggedRequest):
        dialect = chosen or dialect_for(url, model or "", shape.dialect)
        return dialect, dialect.from_log(without_answer(shape.body))
    content = shape.read()
    dialect = chosen or destination.dialect_at(url, model, shape.provider, content.dialect)
    body = rebuilt(replace(content, body=without_answer(content.body)), dialect, target.trace_fields)
    return dialect, dialect.from_log(body)


def _own_model(shape: Shape, upstream: Upstream) -> str | None:
    return destination.model_at(shape, upstream) if isinstance(shape, CallRecord) else shape.model


def _request(shape: Shape, target: ReplayTarget, model: str | None, sampling: Sampling) -> Request:
    upstream, at_url = target.upstream, recognise_url(target.upstream.url)
    dialect, body = _body(shape, target, model)
    body = dialect.with_model(body, model)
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
    body = with_settings(dialect, replay.path, body, target.settings, sampling.extra_fields)
    recorded_user = shape.user if isinstance(shape, CallRecord) else None
    users = list(dict.fromkeys(filter(None, (recorded_user, *replay.users))))
    return Request(
        upstream.name,
        upstream.scope,
        dialect.name,
        replay.path,
        body,
        replay.model,
        query=query,
        headers=dict(dialect.headers),
        user=next(iter(users), None),
        other_users=users[1:],
        unconfirmed=True,
    )


def _shape(record: object) -> Shape | BadRow | Unreplayable:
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
    models = {
        line: _own_model(one, target.upstream) for line, one in shapes.items() if isinstance(one, Shape)
    }
    named = set(models.values()) - {None}
    usual_model = named.pop() if len(named) == 1 else None
    source = RequestFile(target, hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest(), {}, [])
    for line, shape in shapes.items():
        model = target.model or models.get(line) or usual_model
        try:
            if isinstance(shape, Exception):
                raise shape
            source.lines[line] = _request(shape, target, model, sampling)
        except Unreplayable as refusal:
            source.lines[line] = Unreplayable(refusal.reason, refusal.field, refusal.model or model)
        except BadRow as error:
            source.lines[line] = Unreplayable("unreadable")
            source.bad.append(f"{path}:{line}: {error}")
    return source
