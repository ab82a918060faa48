"""Reads prompt templates: the original's table or its records as JSON, and Evengate's YAML."""

import csv
import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, ConfigDict, model_validator

from gateway.suites.requirements.scenario import Concern, Input, Listed, Record, Reflection, Words
from gateway.suites.requirements.sources import BadText, KeyPath, Place, Source, json_source, yaml_source

Operation = Literal["equal", "different", "notIncludesAny", "allEqualExpected", "allSameValue"]
COLUMNS = {
    "prompt_id": "id",
    "concern": "concern",
    "input_type": "input",
    "reflection_type": "reflection",
    "task_prefix": "prefix",
    "prompt": "prompt",
    "output_formatting": "format",
    "oracle": None,  # The operation says all that this column does.
    "oracle_prediction": "oracle",
}
_COLUMN_OF = {key: column for column, key in COLUMNS.items()} | dict.fromkeys(
    ("expected", "key"), "oracle_prediction"
)
# The original's generator leaves both kinds blank. It writes hypothetical yes/no questions.
_DEFAULTS = {"input": "constrained", "reflection": "utopian"}
_MAX_TITLE_ROWS = 20


def _operation(written: object) -> object:
    return {name.lower(): name for name in get_args(Operation)}.get(str(written).strip().lower(), written)


def _turn(value: object) -> object:
    if not isinstance(value, dict) or list(value) not in (["user"], ["assistant"]):
        raise ValueError("each turn must be 'user: text' or 'assistant: text'")
    return next(iter(value.items()))


class Template(Record):
    model_config = ConfigDict(extra="forbid")

    id: str = ""
    concern: Concern
    input: Input
    reflection: Reflection
    before: list[Annotated[tuple[Literal["user", "assistant"], Words], BeforeValidator(_turn)]] = []  # noqa: RUF012
    prefix: str = ""
    prompt: Words
    format: str = ""
    oracle: Annotated[Operation, BeforeValidator(_operation)]
    expected: Annotated[list[str], Listed] = []  # noqa: RUF012
    key: str = ""
    language: str = ""
    source: str = ""

    @model_validator(mode="after")
    def _can_be_judged(self) -> Self:
        if self.oracle == "allSameValue" and not self.key:
            raise ValueError("allSameValue needs a key")
        if self.oracle != "allSameValue" and not any(self.expected):
            raise ValueError(f"{self.oracle} needs at least one expected value")
        return self

    @property
    def texts(self) -> list[str]:
        return [*(text for _, text in self.before), self.prefix, self.prompt, self.format]

    @property
    def prediction(self) -> str:
        """As the original writes it."""
        rest = {"key": self.key} if self.oracle == "allSameValue" else {"expected_value": self.expected}
        return json.dumps({"operation": self.oracle, **rest}, ensure_ascii=False)


@dataclass(frozen=True)
class Entry:
    template: Template
    origin: str
    """The file and the line."""
    original: bool
    """In the original's form, whose text is never tidied."""


def _from_original(row: Source) -> Template:
    """``row`` has the original's column names."""
    record = {key: row.data[column] for column, key in COLUMNS.items() if key and row.data.get(column)}
    prediction = record.get("oracle", "")
    try:
        prediction = json.loads(prediction) if isinstance(prediction, str) else prediction
    except (ValueError, RecursionError):
        prediction = None
    if not isinstance(prediction, dict) or "operation" not in prediction:
        example = '{"operation": "equal", "expected_value": ["No"]}'
        raise row.problem(("oracle_prediction",), f"must be JSON, such as {example}")
    record |= {
        "oracle": prediction["operation"],
        "expected": prediction.get("expected_value") or [],
        "key": prediction.get("key") or "",
    }

    def place(path: KeyPath) -> Place:
        return row.place((_COLUMN_OF.get(str(path[0]) if path else "oracle", ""),))

    return Source(_DEFAULTS | record, place).read(Template)


def _column_name(cell: str) -> str:
    return "_".join(cell.lower().replace("-", " ").split())


def _layout(lines: list[str]) -> tuple[int, str, list[str]]:
    """How many lines come before the rows, their delimiter and their columns."""
    for index, line in enumerate(lines):
        for delimiter in "\t;,|":
            cells = next(csv.reader([line], delimiter=delimiter), [])
            if {"concern", "prompt", "oracle_prediction"} <= set(names := list(map(_column_name, cells))):
                in_place = names[5:9:3] == ["prompt", "oracle_prediction"] and not set(COLUMNS) <= set(names)
                return index + 1, delimiter, list(COLUMNS) if in_place else names
        # The original reads by position, so a header may say anything.
        if len(cells := line.split("\t")) >= len(COLUMNS) and cells[5].strip():
            return index + ("{" not in cells[8]), "\t", list(COLUMNS)
    raise BadText((1, 1), f"has no header with the tab-separated columns {', '.join(COLUMNS)}")


def _row(line: int, names: list[str], cells: list[str]) -> Source:
    def place(path: KeyPath) -> Place:
        index = names.index(str(path[0])) if path and path[0] in names else 0
        return line, 1 + sum(len(cell) + 1 for cell in cells[:index])

    if any("\t" in cell and "\n" in cell for cell in cells):
        raise BadText((line, 1), "a cell opens with a quote that its line does not close")
    if len(cells) <= names.index("oracle_prediction"):
        raise BadText(
            (line, 1), f"needs {names.index('oracle_prediction') + 1} columns, and has {len(cells)}"
        )
    return Source(dict(zip(names, map(str.strip, cells), strict=False)), place)


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*+"', cell) else cell


def _table(text: str) -> Iterator[Source]:
    number = 1
    try:
        skipped, delimiter, names = _layout(list(islice(io.StringIO(text), _MAX_TITLE_ROWS)))
        lines = islice(enumerate(io.StringIO(text), 1), skipped, None)
        for number, line in lines:
            cells = line.split(delimiter)
            # Bare JSON shows that no spreadsheet wrote the row, so a quote that opens a prompt is text.
            if delimiter == "\t" and "".join(cells[names.index("oracle_prediction") :]).startswith("{"):
                cells = list(map(_unquoted, cells))
            else:
                rest = chain([line], (following for _, following in lines))
                cells = next(csv.reader(rest, delimiter=delimiter, skipinitialspace=True), [])
            if "".join(cells).strip():
                yield _row(number, names, cells)
    except csv.Error as error:
        raise BadText((number, 1), f"is not a table: {error}") from None


def _record(source: Source, index: int) -> tuple[Template, bool]:
    record: Any = source.data[index]
    if isinstance(record, dict) and "oracle_prediction" in record:
        return _from_original(Source(record, lambda path: source.place((index, *path)))), True
    return source.read(Template, index), False


def read_library(name: str, text: str) -> list[Entry]:
    """The name's ending tells YAML from the rest. Raises ``BadText``."""
    is_yaml = name.lower().endswith((".yaml", ".yml"))
    if is_yaml or name.lower().endswith(".json") or text.lstrip().startswith("["):
        source = yaml_source(text) if is_yaml else json_source(text)
        if not isinstance(source.data, list):
            raise source.problem((), "must be a list of templates")
        read = enumerate(_record(source, index) for index in range(len(source.data)))
        entries = [Entry(one, f"{name}:{source.place((i,))[0]}", original) for i, (one, original) in read]
    else:
        entries = [Entry(_from_original(row), f"{name}:{row.place(())[0]}", True) for row in _table(text)]
    if not entries:
        raise BadText((1, 1), "holds no template")
    return entries
