"""A file's data with the place of each value, so that any error can name its line and column."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

KeyPath = tuple[str | int, ...]
Place = tuple[int, int]
M = TypeVar("M", bound=BaseModel)
MAX_DEPTH = 20
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[{}\[\],]|[^\s"{}\[\],:]+')
_WANTED = {
    "missing": "is missing",
    "extra_forbidden": "is not a known key",
    "model_type": "must be an object with keys",
    "too_short": "must not be empty",
    "string_too_short": "must not be empty",
}


class BadText(Exception):
    def __init__(self, place: Place, message: str) -> None:
        super().__init__(f"{place[0]}:{place[1]}: {message}")
        self.place, self.message = place, message


def place_of(text: str, offset: int) -> Place:
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)


@dataclass(frozen=True)
class Source:
    data: Any
    place: Callable[[KeyPath], Place]
    """Of a value; or, if there is none, of the nearest that would hold it."""

    @classmethod
    def of(cls, data: object, text: str, offsets: Mapping[KeyPath, int]) -> "Source":
        def place(path: KeyPath) -> Place:
            known = (offsets[path[:end]] for end in range(len(path), -1, -1) if path[:end] in offsets)
            return place_of(text, next(known, 0))

        return cls(data, place)

    def problem(self, path: KeyPath, message: str) -> BadText:
        key = next((step for step in reversed(path) if isinstance(step, str)), None)
        return BadText(self.place(path), f"{key[:60]}: {message}" if key else message)

    def read(self, model: type[M], *at: str | int) -> M:
        value = self.data
        for step in at:
            value = value[step]
        try:
            return model.model_validate(value)
        except ValidationError as error:
            first = error.errors()[0]
            said = first["msg"].removeprefix("Value error, ").replace("Input should", "must")
            raise self.problem((*at, *first["loc"]), _WANTED.get(first["type"], said)) from None


def _json_offsets(text: str) -> dict[KeyPath, int]:
    """Of text that is valid JSON."""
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
                raise BadText(place_of(text, found.start()), f"is nested more than {MAX_DEPTH} levels deep")
    return offsets


def json_source(text: str) -> Source:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadText((error.lineno, error.colno), f"is not JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise BadText((1, 1), "is nested too deeply, or holds too long a number") from None
    return Source.of(data, text, _json_offsets(text))


class _TextLoader(yaml.SafeLoader):
    """Every value is text, since an unquoted ``No`` is an answer here, and not false."""

    yaml_implicit_resolvers = {"<": yaml.SafeLoader.yaml_implicit_resolvers["<"]}  # noqa: RUF012
    yaml_constructors = {  # noqa: RUF012
        tag: construct
        for tag, construct in yaml.SafeLoader.yaml_constructors.items()
        if tag is None or tag.endswith((":str", ":seq", ":map"))
    }


def _inner(node: yaml.Node, step: str | int) -> yaml.Node | None:
    if isinstance(node, yaml.MappingNode):
        return next((value for key, value in reversed(node.value) if key.value == step), None)
    inside = isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value)
    return node.value[step] if inside else None


def yaml_source(text: str) -> Source:
    try:
        loader = _TextLoader(text)
        root = loader.get_single_node()
        if root is None:
            raise BadText((1, 1), "is empty")
        data = loader.construct_document(root)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        at = (mark.line + 1, mark.column + 1) if mark else (1, 1)
        raise BadText(at, f"is not valid YAML: {error.problem}") from None
    except yaml.reader.ReaderError as error:
        raise BadText(place_of(text, error.position), "holds a control character") from None
    except RecursionError:
        raise BadText((1, 1), "is nested too deeply") from None
    except (ValueError, OverflowError):
        raise BadText(place_of(text, loader.index), "holds an escape or a number that is too large") from None

    def place(path: KeyPath) -> Place:
        node = root
        for step in path:
            node = _inner(node, step) or node
        return node.start_mark.line + 1, node.start_mark.column + 1

    return Source(data, place)
