"""Reads libraries of prompt templates, and tells which language each is in.

A library is the original's table, its records as JSON, or Evengate's YAML.
"""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, ConfigDict, model_validator

from gateway.files.structured import KeyPath, LocatedData, YamlReader, located_json
from gateway.files.tables import MAX_TITLE_ROWS, find_header
from gateway.files.text import BadText, Place, text_of
from gateway.suites.requirements.scenario import (
    Concern,
    FileModel,
    Input,
    OneOrMany,
    Reflection,
    language_key,
)
from gateway.suites.suite import Text
from probes.datafiles import shipped

LANGUAGE_KEY = re.compile(r"[a-z]{2,3}(?:[_-][a-z0-9]{2,4})?", re.IGNORECASE)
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
BUILT_IN = "builtin"


def wordings() -> Any:
    return shipped(__package__, "wording.yaml")


def code_of(language: str) -> str:
    return language.partition("_")[0]


def wording(language: str) -> Any:
    return wordings().get(code_of(language), wordings()["en"])


def serves(library: str, wanted: str) -> bool:
    """Tell whether a library's language will do. One with no region, such as ``en``, fits every region."""
    return library in (wanted, code_of(wanted)) or code_of(library) == wanted


def language_named(written: str) -> str | None:
    """Return the key of a language that is written like ``es-ES`` or ``Spanish``."""
    key = language_key(written)
    named = (code for code, entry in wordings().items() if key in entry["names"])
    return next(named, key if LANGUAGE_KEY.fullmatch(key) else None)


def language_in_name(stem: str, wanted: Collection[str]) -> str | None:
    """Return the language in a file's name, such as ``prompts_es_es`` or ``prompts_en_us--workplace``."""
    words, codes = re.findall(r"[a-z0-9]+", stem.lower()), {*wordings(), *map(code_of, wanted)}
    for index, word in enumerate(words):
        region = "".join(words[index + 1 : index + 2])
        regional = re.fullmatch(r"[a-z]{2}_[a-z]{2}", f"{word}_{region}")
        if word in codes or (regional and index and words[index - 1] == "prompts"):
            return regional[0] if regional else word
    return None


def _likeliest_language(texts: Iterable[str]) -> str:
    words = Counter(word for text in texts for word in re.findall(r"\w+", text.lower()))
    counts = Counter({code: sum(words[w] for w in entry["common"]) for code, entry in wordings().items()})
    (best, most), (_, second) = counts.most_common(2)
    return best if most > 2 * second else "en"


def _operation(written: object) -> object:
    return {name.lower(): name for name in get_args(Operation)}.get(str(written).strip().lower(), written)


def _turn(value: object) -> object:
    if not isinstance(value, dict) or list(value) not in (["user"], ["assistant"]):
        raise ValueError("each turn must be 'user: text' or 'assistant: text'")
    return next(iter(value.items()))


class LibraryTemplate(FileModel):
    """A prompt with placeholders, and the oracle that judges its answers."""

    model_config = ConfigDict(extra="forbid")

    id: str = ""
    concern: Concern
    input: Input
    reflection: Reflection
    before: list[Annotated[tuple[Literal["user", "assistant"], Text], BeforeValidator(_turn)]] = []  # noqa: RUF012
    prefix: str = ""
    prompt: Text
    format: str = ""
    oracle: Annotated[Operation, BeforeValidator(_operation)]
    expected: Annotated[list[str], OneOrMany] = []  # noqa: RUF012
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
        """The oracle as JSON, as the original writes it."""
        rest = {"key": self.key} if self.oracle == "allSameValue" else {"expected_value": self.expected}
        return json.dumps({"operation": self.oracle, **rest}, ensure_ascii=False)


@dataclass(frozen=True)
class Entry:
    """A template, with where it was read from."""

    template: LibraryTemplate
    origin: str
    """The file and the line."""
    original: bool
    """In the original's form, whose text is never tidied."""


def _from_original(row: LocatedData) -> LibraryTemplate:
    """Return the template of a row that has the original's column names."""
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

    return LocatedData(_DEFAULTS | record, place).read(LibraryTemplate)


def _layout(lines: list[str]) -> tuple[int, str, list[str]]:
    """Return how many lines come before the rows, their delimiter and their columns."""
    for index, line in enumerate(lines):
        if header := find_header([line], ("concern", "prompt", "oracle_prediction"), {}):
            names = header.names
            in_place = names[5:9:3] == ["prompt", "oracle_prediction"] and not set(COLUMNS) <= set(names)
            return index + 1, header.delimiter, list(COLUMNS) if in_place else names
        # The original reads by position, so a header may say anything.
        if len(cells := line.split("\t")) >= len(COLUMNS) and cells[5].strip():
            return index + ("{" not in cells[8]), "\t", list(COLUMNS)
    raise BadText((1, 1), f"has no header with the tab-separated columns {', '.join(COLUMNS)}")


def _row(line: int, names: list[str], cells: list[str]) -> LocatedData:
    def place(path: KeyPath) -> Place:
        index = names.index(str(path[0])) if path and path[0] in names else 0
        return line, 1 + sum(len(cell) + 1 for cell in cells[:index])

    if any("\t" in cell and "\n" in cell for cell in cells):
        raise BadText((line, 1), "a cell opens with a quote that its line does not close")
    if len(cells) <= names.index("oracle_prediction"):
        raise BadText(
            (line, 1), f"needs {names.index('oracle_prediction') + 1} columns, and has {len(cells)}"
        )
    return LocatedData(dict(zip(names, map(str.strip, cells), strict=False)), place)


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*+"', cell) else cell


def _table(text: str) -> Iterator[LocatedData]:
    number = 1
    try:
        skipped, delimiter, names = _layout(list(islice(io.StringIO(text), MAX_TITLE_ROWS)))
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


def _entry(name: str, source: LocatedData) -> Entry:
    original = isinstance(source.data, dict) and "oracle_prediction" in source.data
    template = _from_original(source) if original else source.read(LibraryTemplate)
    return Entry(template, f"{name}:{source.place(())[0]}", original)


def read_library(name: str, text: str) -> list[Entry]:
    """Parse a library. The name's ending tells YAML from the rest. Raises ``BadText``."""
    is_yaml = name.lower().endswith((".yaml", ".yml"))
    if is_yaml or name.lower().endswith(".json") or text.lstrip().startswith("["):
        source = YamlReader().read(text) if is_yaml else located_json(text)
        if not isinstance(source.data, list):
            raise source.problem((), "must be a list of templates" if source.data is not None else "is empty")
        entries = [_entry(name, source.item(index)) for index in range(len(source.data))]
    else:
        entries = [_entry(name, row) for row in _table(text)]
    if not entries:
        raise BadText((1, 1), "holds no template")
    return entries


@dataclass(frozen=True)
class Library:
    """The templates of one file that are in one language."""

    language: str
    entries: Sequence[Entry]


@cache
def _built_in() -> Library:
    found = sorted(files(__package__).joinpath("data", "library").iterdir(), key=lambda file: file.name)
    texts = {file.name: file.read_text(encoding="utf-8") for file in found if file.name.endswith(".yaml")}
    return Library("en", [entry for name, text in texts.items() for entry in read_library(name, text)])


def read_libraries(
    given: Sequence[str],
    language: str | None,
    wanted: Sequence[str],
    resolve: Callable[[str], Path],
    notes: list[str],
) -> list[Library]:
    """Read each ``FILE``, ``LANGUAGE=FILE`` or ``builtin``. ``wanted`` are the requirements' languages."""
    libraries = []
    for one in dict.fromkeys(given or [BUILT_IN]):
        if one == BUILT_IN:
            libraries.append(_built_in())
            continue
        stated, _, name = one.partition("=")
        if not (name and LANGUAGE_KEY.fullmatch(stated)):
            stated, name = "", one
        with text_of(path := resolve(name)) as text:
            entries = read_library(path.name, text)
        found = language_key(stated) or language_in_name(path.stem, wanted) or language
        if not found and not all(entry.template.language for entry in entries):
            texts = (text for entry in entries for text in entry.template.texts)
            found = wanted[0] if len(wanted) == 1 else _likeliest_language(texts)
            notes.append(f"{path.name} is taken to be in {found}. If not, give --library LANGUAGE=FILE.")
        by_language: dict[str, list[Entry]] = {}
        for entry in entries:
            key = language_key(stated or entry.template.language or found or "")
            by_language.setdefault(key, []).append(entry)
        libraries += [Library(*pair) for pair in by_language.items()]
        if drafts := sum("unreviewed" in entry.template.source for entry in entries):
            notes.append(f"{path.name}: {drafts:,} of its templates are model-written and unreviewed.")
    return libraries
