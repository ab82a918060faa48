"""Reads a YAML file, and remembers the line of every key."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from gateway.config.problems import ConfigError, KeyPath, Origins, dotted

MAX_BYTES = 1024 * 1024
MAX_NODES = 50_000
MAX_DEPTH = 20

Spelling = Callable[[KeyPath, str], str]
"""Gives the proper spelling of a key found under a path."""


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ConfigError(f"{path}: cannot be read: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise ConfigError(f"{path}: is larger than the limit of 1 MiB")
    try:
        return data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ConfigError(f"{path}:{line}: is not UTF-8 text; save the file as UTF-8") from None


class _Reader:
    def __init__(self, path: Path, text: str, spelling: Spelling) -> None:
        self.origins = Origins({(): str(path)})
        self._path = path
        self._loader = yaml.SafeLoader(text)
        self._spelling = spelling
        self._nodes = 0

    def read(self) -> Any:
        try:
            root = self._loader.get_single_node()
        except (ValueError, OverflowError):
            line = self._loader.line + 1
            raise ConfigError(f"{self._path}:{line}: holds an escape or a number that is too large") from None
        return None if root is None else self._value(root, ())

    def _at(self, node: yaml.Node) -> str:
        return f"{self._path}:{node.start_mark.line + 1}"

    def _value(self, node: yaml.Node, path: KeyPath) -> Any:
        self._nodes += 1
        if self._nodes > MAX_NODES or len(path) > MAX_DEPTH:
            raise ConfigError(f"{self._at(node)}: has over {MAX_NODES:,} values or {MAX_DEPTH} levels")
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, path)
        if isinstance(node, yaml.SequenceNode):
            self.origins.update({(*path, index): self._at(item) for index, item in enumerate(node.value)})
            return [self._value(item, (*path, index)) for index, item in enumerate(node.value)]
        return self._scalar(node)

    def _scalar(self, node: yaml.Node) -> Any:
        """YAML 1.2's types. In 1.1, ``no`` is false, ``1:30`` is 90 and ``1e6`` is text."""
        if getattr(node, "style", None) is not None:
            return node.value
        if node.tag.endswith(":null"):
            return None
        if node.value.lower() in ("true", "false"):
            return node.value.lower() == "true"
        if re.fullmatch(r"-?\d{1,18}", node.value):
            return int(node.value)
        if re.fullmatch(r"-?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,2})?", node.value):
            return float(node.value)
        return node.value

    def _mapping(self, node: yaml.MappingNode, path: KeyPath) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key_node, value_node in node.value:
            if not isinstance(key_node, yaml.ScalarNode):
                raise ConfigError(f"{self._at(key_node)}: a key must be a plain name")
            if key_node.value == "<<" and isinstance(value_node, yaml.MappingNode):
                merged |= self._value(value_node, path)
                continue
            key = self._spelling(path, key_node.value)
            if key in own:
                first = self.origins[(*path, key)]
                raise ConfigError(f"{self._at(key_node)}: {dotted((*path, key))}: is already set at {first}")
            self.origins[(*path, key)] = self._at(key_node)
            own[key] = self._value(value_node, (*path, key))
        return {key: value for key, value in (merged | own).items() if value is not None}


def read_yaml(path: Path, spelling: Spelling) -> tuple[Any, Origins]:
    """The file's data, less the keys that are left empty."""
    text = read_text(path)
    try:
        reader = _Reader(path, text, spelling)
        return reader.read(), reader.origins
    except yaml.MarkedYAMLError as error:
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        tabs = "; indent with spaces, not tabs" if "'\\t'" in str(error.problem) else ""
        spaces = "; the file holds no-break spaces, which YAML takes for text" if "\xa0" in text else ""
        raise ConfigError(f"{path}{line}: is not valid YAML: {error.problem}{tabs}{spaces}") from None
    except yaml.YAMLError:
        raise ConfigError(f"{path}: is not valid YAML: it holds control characters") from None
    except RecursionError:
        raise ConfigError(f"{path}: is nested more than {MAX_DEPTH} levels deep") from None
