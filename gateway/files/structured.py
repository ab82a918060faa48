"""Parses YAML and JSON, and keeps the place of each value, so that an error can name its line and column."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from gateway.files.text import BadText, Place, place_of

KeyPath = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""
M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")
MAX_DEPTH = 20
_TOO_DEEP = f"is nested more than {MAX_DEPTH} levels deep"
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[{}\[\],]|[^\s"{}\[\],:]+')
_MESSAGES = {
    "missing": "is missing",
    "extra_forbidden": "is not a known key",
    "model_type": "must be an object with keys",
    "too_short": "must not be empty",
    "string_too_short": "must not be empty",
}


def nearest(known: Mapping[KeyPath, T], path: KeyPath, default: T) -> T:
    """Return what is known of the value at ``path``, or else of the nearest one that would hold it."""
    return next((known[path[:end]] for end in range(len(path), -1, -1) if path[:end] in known), default)


@dataclass(frozen=True)
class LocatedData:
    """Parsed data, with a function that gives the place of any value in its text."""

    data: Any
    place: Callable[[KeyPath], Place]

    @classmethod
    def of(cls, data: object, text: str, offsets: Mapping[KeyPath, int]) -> "LocatedData":
        return cls(data, lambda path: place_of(text, nearest(offsets, path, 0)))

    def problem(self, path: KeyPath, message: str) -> BadText:
        key = next((step for step in reversed(path) if isinstance(step, str)), None)
        return BadText(self.place(path), f"{key[:60]}: {message}" if key else message)

    def item(self, index: int) -> "LocatedData":
        return LocatedData(self.data[index], lambda path: self.place((index, *path)))

    def read(self, model: type[M]) -> M:
        """Validate the data as ``model``. Raises ``BadText``."""
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            first = error.errors()[0]
            said = first["msg"].removeprefix("Value error, ").replace("Input should", "must")
            raise self.problem(first["loc"], _MESSAGES.get(first["type"], said)) from None


def _json_offsets(text: str) -> dict[KeyPath, int]:
    """Return where each value starts, in text that is valid JSON."""
    offsets: dict[KeyPath, int] = {}
    path: list[Any] = []  # None stands for a key that is yet to come.
    for found in _JSON_TOKEN.finditer(text):
        token = found[0]
        if token in "]}":
            path.pop()
        elif token == ",":
            path[-1] = path[-1] + 1 if isinstance(path[-1], int) else None
        elif path[-1:] == [None]:
            path[-1] = key = json.loads(token)
            if tuple(path) in offsets:
                raise BadText(place_of(text, found.start()), f"{key[:60]}: is given twice")
        else:
            offsets[tuple(path)] = found.start()
            path += [0] if token == "[" else [None] if token == "{" else []
            if len(path) > MAX_DEPTH:
                raise BadText(place_of(text, found.start()), _TOO_DEEP)
    return offsets


def located_json(text: str) -> LocatedData:
    """Parse JSON in which no object repeats a key. Raises ``BadText``."""
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadText((error.lineno, error.colno), f"is not JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise BadText((1, 1), "is nested too deeply, or holds too long a number") from None
    return LocatedData.of(data, text, _json_offsets(text))


def _start(node: yaml.Node) -> Place:
    return node.start_mark.line + 1, node.start_mark.column + 1


class YamlReader:
    """Parses one YAML text. Every value stays text, since an unquoted ``No`` may be an answer, and not false.

    A subclass may give values types, and respell or refuse keys.
    """

    max_values = 1_000_000
    """An alias counts each time that it is used, since a few can stand for billions of values."""

    def __init__(self) -> None:
        self.places: dict[KeyPath, Place] = {}
        self._values = 0

    def scalar(self, node: yaml.Node) -> object:
        """Return a scalar's value. None leaves out the key that holds it."""
        if not node.tag.startswith("tag:yaml.org"):
            raise BadText(_start(node), f"holds the unknown tag {node.tag[:60]!r}; put the text in quotes")
        return node.value

    def key(self, path: KeyPath, written: str, place: Place, earlier: Collection[str]) -> str:
        """Return the name to keep a key under. ``earlier`` are those of the same mapping."""
        return written

    def read(self, text: str) -> LocatedData:
        """Parse the text; the data of an empty one is None. Raises ``BadText``."""
        try:
            loader = yaml.SafeLoader(text)
            root = loader.get_single_node()
            data = None if root is None else self._value(root, ())
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark
            tabs = "; indent with spaces, not tabs" if "'\\t'" in str(error.problem) else ""
            spaces = "; the file holds no-break spaces, which YAML takes for text" if "\xa0" in text else ""
            place = (mark.line + 1, mark.column + 1) if mark else (1, 1)
            raise BadText(place, f"is not valid YAML: {error.problem}{tabs}{spaces}") from None
        except yaml.reader.ReaderError as error:
            raise BadText(place_of(text, error.position), "holds a control character") from None
        except RecursionError:
            raise BadText(place_of(text, loader.index), _TOO_DEEP) from None
        except (ValueError, OverflowError):
            place = place_of(text, loader.index)
            raise BadText(place, "holds an escape or a number that is too large") from None
        return LocatedData(data, lambda path: nearest(self.places, path, (1, 1)))

    def _value(self, node: yaml.Node, path: KeyPath) -> Any:
        self._values += 1
        if self._values > self.max_values or len(path) > MAX_DEPTH:
            raise BadText(_start(node), f"has over {self.max_values:,} values or {MAX_DEPTH} levels")
        if isinstance(node, yaml.MappingNode):
            value: object = self._mapping(node, path)
        elif isinstance(node, yaml.SequenceNode):
            value = [self._value(item, (*path, index)) for index, item in enumerate(node.value)]
        else:
            value = self.scalar(node)
        self.places[path] = _start(node)
        return value

    def _mapping(self, node: yaml.MappingNode, path: KeyPath) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        # Merges first, so that a key that overrides a merged one keeps its own place.
        for key_node, value_node in sorted(node.value, key=lambda pair: pair[0].value != "<<"):
            if not isinstance(key_node, yaml.ScalarNode):
                raise BadText(_start(key_node), "a key must be a plain name")
            bases = value_node.value if isinstance(value_node, yaml.SequenceNode) else [value_node]
            if key_node.value == "<<" and all(isinstance(base, yaml.MappingNode) for base in bases):
                for base in reversed(bases):
                    merged |= self._value(base, path)
            else:
                key = self.key(path, key_node.value, _start(key_node), own)
                own[key] = self._value(value_node, (*path, key))
        return {key: value for key, value in (merged | own).items() if value is not None}
