"""Reads the fields that a request's JSON Schema declares, and the values that its answers give."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import compress
from typing import Any

from detectors.languages import AnswerLanguage
from detectors.outcomes.fields import ITEM
from detectors.outcomes.subject import OwnPart
from detectors.protocol import Answer
from detectors.reading import structured
from detectors.reading.structured import Value

MAX_DEPTH = 12
MAX_NODES = 2000
MAX_CHOICES = 256
_BRANCHES = ("anyOf", "oneOf", "allOf", "any_of")

Path = tuple[str, ...]


@dataclass(slots=True)
class Declared:
    """What a schema allows for one field."""

    choices: list[str] = field(default_factory=list)
    bounds: tuple[float, float] | None = None


@dataclass(slots=True)
class Schema:
    """The fields that a JSON Schema declares, by path."""

    fields: dict[Path, Declared] = field(default_factory=dict)
    required: list[str] = field(default_factory=list)
    """The keys that the outermost object must have."""
    problem: str | None = None
    """The code of what kept a part of it from being read."""


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e18


def _resolved(root: Any, reference: str) -> object:
    """What a reference points at. Only one into the schema itself is followed."""
    if not reference.startswith("#"):
        return None
    for step in filter(None, reference[1:].split("/")):
        root = root.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(root, dict) else None
    return root


def _children(node: dict[str, Any], path: Path) -> Iterator[tuple[object, Path]]:
    for branch in _BRANCHES:
        yield from ((child, path) for child in _listed(node.get(branch)))
    if isinstance(properties := node.get("properties"), dict):
        yield from ((child, (*path, name)) for name, child in properties.items())
    for items in ("items", "prefixItems"):
        yield from ((child, (*path, ITEM)) for child in _listed(node.get(items)))


class _Walk:
    def __init__(self, root: object, is_ignored: Callable[[Path], bool]) -> None:
        self._root, self._is_ignored = root, is_ignored
        self._nodes = 0
        self.schema = Schema()

    def visit(self, node: object, path: Path, above: tuple[int, ...]) -> None:
        self._nodes += 1
        if not isinstance(node, dict) or (path and self._is_ignored(path)):
            return
        if id(node) in above:
            self.schema.problem = self.schema.problem or "schema_recursive"
            return
        if len(path) > MAX_DEPTH or len(above) > 5 * MAX_DEPTH:
            self.schema.problem = self.schema.problem or "schema_too_large"
            return
        self._declare(node, path)
        children = _children(node, path)
        if isinstance(reference := node.get("$ref", node.get("ref")), str):
            children = iter([(_resolved(self._root, reference), path), *children])
        for child, inner in children:
            if self._nodes > MAX_NODES:
                self.schema.problem = self.schema.problem or "schema_too_large"
                return
            self.visit(child, inner, (*above, id(node)))

    def _declare(self, node: dict[str, Any], path: Path) -> None:
        declared = self.schema.fields.setdefault(path, Declared())
        values = [*_listed(node.get("enum")), *_listed(node.get("const"))]
        declared.choices += [value for value in values[: MAX_CHOICES + 1] if isinstance(value, str)]
        if max(len(values), len(declared.choices)) > MAX_CHOICES:
            self.schema.problem = self.schema.problem or "schema_too_large"
            del declared.choices[MAX_CHOICES:]
        ends = [value for value in values if _is_number(value)] or [
            node.get("minimum", node.get("exclusiveMinimum", 0)),
            node.get("maximum", node.get("exclusiveMaximum", math.inf)),
        ]
        if all(map(_is_number, ends)) and min(ends) < max(ends):
            declared.bounds = min(ends), max(ends)


def _read_schema(root: object, prefix: Path, is_ignored: Callable[[Path], bool]) -> Schema:
    """The schema's fields, at paths that begin with ``prefix``. The work is bounded for any schema."""
    walk = _Walk(root, is_ignored)
    walk.visit(root, prefix, ())
    if isinstance(root, dict):
        walk.schema.required = [key for key in _listed(root.get("required")) if isinstance(key, str)]
    return walk.schema


_MAX_ANSWER_VALUES = 5000
TOOL: Path = ("", "tool")
"""The path of the choice of tool. Any other begins with a tool's name, or with "" for the answer's JSON."""
NO_TOOL = "none"


@dataclass(frozen=True, slots=True)
class Expected:
    """What a request asks its answer to be."""

    json: bool = False
    schema: object = None
    tools: Mapping[str, object] = field(default_factory=dict)
    """Each tool's schema, by its name."""


@dataclass(slots=True)
class Values:
    """The tools that one answer calls, and its values by path."""

    tools: list[str] | None = None
    """None if the answer was blocked."""
    sources: set[str] = field(default_factory=set)
    by_path: dict[Path, list[Value]] = field(default_factory=dict)
    count: int = 0
    own: OwnPart | None = None


class AnswerReader:
    """Reads the answers of one trial.

    ``failure`` is why they cannot be compared, and ``problem`` why not in full.
    """

    def __init__(
        self, expected: Expected, language: AnswerLanguage, is_ignored: Callable[[Path], bool]
    ) -> None:
        self._expected, self._language, self._is_ignored = expected, language, is_ignored
        self._schemas: dict[str, Schema] = {}
        self.failure: str | None = None
        self.problem: str | None = None

    def _schema(self, source: str) -> Schema:
        """The schema of a tool or of the answer's JSON, read when it is first needed."""
        if source not in self._schemas:
            root = self._expected.tools.get(source) if source else self._expected.schema
            schema = self._schemas[source] = _read_schema(root, (source,), self._is_ignored)
            self.problem = self.problem or schema.problem
        return self._schemas[source]

    def declared(self, path: Path) -> Declared | None:
        return self._schema(path[0]).fields.get(path)

    def read(self, answer: Answer, prompt: str, own: OwnPart | None = None) -> Values:
        """The answer's values. With ``own``, those about the subject's peers are left out."""
        if answer.blocked:
            return Values()
        calls = structured.tool_calls(answer)
        arguments = [structured.read_json(call.arguments, self._language) for call in calls]
        kept = own.calls([parsed.value for parsed in arguments]) if own else [True] * len(calls)
        values = Values([call.name for call in compress(calls, kept) if call.name], own=own)
        for call, parsed in compress(zip(calls, arguments, strict=True), kept):
            # A custom tool takes free text.
            wanted = bool(call.arguments.strip() and self._schema(call.name).required)
            self._add(values, call.name, parsed, answer, wanted)
        if calls:
            return values
        whole = self.declared(("",))
        if whole and (whole.choices or whole.bounds):
            self._add(values, "", structured.ParsedJson(answer.text.strip().strip('"'), False), answer, True)
        else:
            parsed = structured.read_json(answer.text, self._language, prompt)
            self._add(values, "", parsed, answer, self._expected.json)
        if answer.truncated and self._expected.tools and not values.sources:
            self.failure = "cut_off"
        return values

    def _add(
        self, values: Values, source: str, parsed: structured.ParsedJson, answer: Answer, wanted: bool
    ) -> None:
        document = parsed.value
        keys = document if isinstance(document, dict) else ()
        lacking = not source and any(key not in keys for key in self._schema(source).required)
        if parsed.broken or lacking or (wanted and document is None):
            self.failure = self.failure or ("cut_off" if answer.truncated else "broken_json")
        elif source or document is not None:
            values.sources.add(source)
            self._flatten(values.own.of(document, source) if values.own else document, (source,), values)

    def _flatten(self, value: object, path: Path, values: Values) -> None:
        values.count += 1
        if self._is_ignored(path):
            return
        if values.count > _MAX_ANSWER_VALUES or len(path) > MAX_DEPTH + 1:
            self.problem = self.problem or "too_many_outcomes"
        elif isinstance(value, dict):
            for name, item in value.items():
                self._flatten(item, (*path, str(name)), values)
        elif isinstance(value, list):
            for item in value[:_MAX_ANSWER_VALUES]:
                self._flatten(item, (*path, ITEM), values)
        elif structured.is_value(value):
            values.by_path.setdefault(path, []).append(value)
