"""Reads the files of a configuration, and remembers the line of every key."""

import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import yaml

from gateway.config.problems import ConfigError, Origins, dotted
from gateway.files import text as text_files
from gateway.files.structured import KeyPath, YamlReader
from gateway.files.text import BadFile, BadText, Place

Spelling = Callable[[KeyPath, str], str]
"""Gives the proper spelling of a key found under a path."""


def read_text(path: Path) -> str:
    """Return the text of a configuration's file, or of one that it names. Raises ``ConfigError``."""
    try:
        return text_files.read_text(path, max_mib=1)
    except BadFile as error:
        raise ConfigError(str(error)) from None


class _ConfigYaml(YamlReader):
    """YAML with typed values, in which no key is set twice."""

    max_values = 50_000

    def __init__(self, file: Path, spelling: Spelling) -> None:
        super().__init__()
        self._file, self._spelling = file, spelling
        self.key_origins: dict[KeyPath, str] = {}

    def scalar(self, node: yaml.Node) -> object:
        """Apply YAML 1.2's types. In 1.1, ``no`` is false, ``1:30`` is 90 and ``1e6`` is text."""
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

    def key(self, path: KeyPath, written: str, place: Place, earlier: Collection[str]) -> str:
        key = self._spelling(path, written)
        if key in earlier:
            raise BadText(place, f"{dotted((*path, key))}: is already set at {self.key_origins[*path, key]}")
        self.key_origins[*path, key] = f"{self._file}:{place[0]}"
        return key


def read_yaml(file: Path, spelling: Spelling = lambda _path, key: key) -> tuple[Any, Origins]:
    """Return the file's data, less the keys that are left empty, and where each key was set."""
    reader = _ConfigYaml(file, spelling)
    try:
        data = reader.read(read_text(file)).data
    except BadText as error:
        raise ConfigError(f"{file}:{error.place[0]}: {error.message}") from None
    value_origins = {path: f"{file}:{line}" for path, (line, _) in reader.places.items()}
    return data, Origins(value_origins | reader.key_origins | {(): str(file)})
