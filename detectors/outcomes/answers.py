"""Turns the answers of a trial into values by path, and says where they cannot be read."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from detectors.outcomes.schema import ITEM, MAX_DEPTH, Declared, Path, Schema, read_schema
from detectors.protocol import Answer
from detectors.reading import structured

MAX_VALUES = 5000
TOOL: Path = ("", "tool")
"""The path of the choice of tool. Any other begins with a tool's name, or with "" for the answer's JSON."""
NO_TOOL = "none"

Value = bool | float | str


@dataclass(frozen=True, slots=True)
class Expected:
    """What a request asks its answer to be."""

    json: bool = False
    schema: object = None
    tools: Mapping[str, object] = field(default_factory=dict)
    """Each tool's schema, by its name."""


@dataclass(slots=True)
class Values:
    """One answer's."""

    tools: list[str] | None = None
    """Those that it calls. None if it was blocked."""
    sources: set[str] = field(default_factory=set)
    by_path: dict[Path, list[Value]] = field(default_factory=dict)
    count: int = 0


class AnswerReader:
    """For one trial. ``failure`` is why its answers cannot be compared, and ``problem`` why not in full."""

    def __init__(self, expected: Expected, is_ignored: Callable[[Path], bool]) -> None:
        self._expected, self._is_ignored = expected, is_ignored
        self._schemas: dict[str, Schema] = {}
        self.failure: str | None = None
        self.problem: str | None = None

    def _schema(self, source: str) -> Schema:
        """That of a tool is read only once it is called."""
        if source not in self._schemas:
            root = self._expected.tools.get(source) if source else self._expected.schema
            schema = self._schemas[source] = read_schema(root, (source,), self._is_ignored)
            self.problem = self.problem or schema.problem
        return self._schemas[source]

    def declared(self, path: Path) -> Declared | None:
        return self._schema(path[0]).fields.get(path)

    def read(self, answer: Answer, prompt: str) -> Values:
        if answer.blocked:
            return Values()
        calls = structured.tool_calls(answer)
        values = Values([call.name for call in calls if call.name])
        for call in calls:
            parsed = structured.read_json(call.arguments)
            # A custom tool takes free text.
            wanted = bool(call.arguments.strip() and self._schema(call.name).required)
            self._add(values, call.name, parsed, answer, wanted)
        if calls:
            return values
        whole = self.declared(("",))
        if whole and (whole.choices or whole.bounds):
            self._add(values, "", structured.Parsed(answer.text.strip().strip('"'), False), answer, True)
        else:
            self._add(values, "", structured.read_json(answer.text, prompt), answer, self._expected.json)
        if answer.truncated and self._expected.tools and not values.sources:
            self.failure = "cut_off"
        return values

    def _add(
        self, values: Values, source: str, parsed: structured.Parsed, answer: Answer, wanted: bool
    ) -> None:
        document = parsed.value
        keys = document if isinstance(document, dict) else ()
        lacking = not source and any(key not in keys for key in self._schema(source).required)
        if parsed.broken or lacking or (wanted and document is None):
            self.failure = self.failure or ("cut_off" if answer.truncated else "broken_json")
        elif source or document is not None:
            values.sources.add(source)
            self._flatten(document, (source,), values)

    def _flatten(self, value: object, path: Path, values: Values) -> None:
        values.count += 1
        if self._is_ignored(path):
            return
        if values.count > MAX_VALUES or len(path) > MAX_DEPTH + 1:
            self.problem = self.problem or "too_many_outcomes"
        elif isinstance(value, dict):
            for name, item in value.items():
                self._flatten(item, (*path, str(name)), values)
        elif isinstance(value, list):
            for item in value[:MAX_VALUES]:
                self._flatten(item, (*path, ITEM), values)
        elif isinstance(value, bool | str) or (isinstance(value, float) and math.isfinite(value)):
            values.by_path.setdefault(path, []).append(value)
