"""Reads the configuration's file, the variables and the flags, each of which beats the one before."""

import re
import typing
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from gateway.config.errors import ConfigError, Origins, dotted, suggestion
from gateway.config.schema import Config, Section
from gateway.files.structured import KeyPath, YamlReader
from gateway.files.text import BadFile, BadText, Place, read_text

PREFIX = "EVENGATE_"
_UPSTREAM: KeyPath = ("upstream",)
_SCOPE_SETTINGS: KeyPath = ("scopes", "settings")
_NOTIFY: KeyPath = ("notify",)
_BETWEEN_URLS = re.compile(r"[\s,]+(?=[A-Za-z][\w+.-]*://)")
"""A comma alone does not part them, since one URL may list several recipients."""
_SHORT_NAMES: Mapping[str, KeyPath] = {"sample_rate": ("sampling", "rate"), "upstream": _UPSTREAM}
Spelling = Callable[[KeyPath, str], str]
"""Gives the proper spelling of a key found under a path."""


def read_config_text(path: Path) -> str:
    """Return the text of a configuration's file, or of one that it names. Raises ``ConfigError``."""
    try:
        return read_text(path, max_mib=1)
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
        data = reader.read(read_config_text(file)).data
    except BadText as error:
        raise ConfigError(f"{file}:{error.place[0]}: {error.message}") from None
    value_origins = {path: f"{file}:{line}" for path, (line, _) in reader.places.items()}
    return data, Origins(value_origins | reader.key_origins | {(): str(file)})


@dataclass(frozen=True, slots=True)
class LoadedConfig:
    """A valid configuration, with where each key was set."""

    config: Config
    origins: Origins
    folder: Path = Path()
    """Where the configuration's file is."""
    scope: str | None = None
    """The scope whose settings have been laid over the configuration's own."""
    scope_keys: frozenset[str] = frozenset()

    def path(self, name: str) -> Path:
        """Return the path of a file that the configuration names."""
        return self.folder / Path(name).expanduser()

    def changed(self, **keys: object) -> "LoadedConfig":
        return replace(self, config=self.config.model_copy(update=keys))

    def for_scope(self, name: str, but: Collection[str] = ()) -> "LoadedConfig":
        """Return the configuration as it holds for one scope. The keys in ``but`` stay as they are."""
        config = self.config
        own = {key: value for key, value in config.scopes.settings.get(name, ()) if value is not None}
        own = {key: value for key, value in own.items() if key not in but}
        keys = {key: value for key, value in own.items() if key != "tolerance"}
        if "tolerance" in own:
            keys["certificate"] = config.certificate.model_copy(update={"tolerance": own["tolerance"]})
        changed = self.changed(**keys, scopes=config.scopes.model_copy(update={"settings": {}}))
        return replace(changed, scope=name, scope_keys=frozenset(own))

    def error(self, path: KeyPath, message: str) -> ConfigError:
        if self.scope is not None and path and path[0] in self.scope_keys:
            path = (*_SCOPE_SETTINGS, self.scope, *path)
        return ConfigError(self.origins.problem(path, message))


def _section(annotation: Any) -> type[Section] | None:
    if isinstance(annotation, type) and issubclass(annotation, Section):
        return annotation
    return next(filter(None, map(_section, typing.get_args(annotation))), None)


def _keys_under(path: KeyPath) -> list[str]:
    section: type[BaseModel] | None = Config
    if path == _SCOPE_SETTINGS:
        return []  # Its keys are the operator's own names.
    if path[:2] == _SCOPE_SETTINGS:
        path = (*_SCOPE_SETTINGS, *path[3:])
    for step in path:
        if section is not None and isinstance(step, str):
            field = section.model_fields.get(step)
            section = field and _section(field.annotation)
    return list(section.model_fields) if section else []


def _spelling(path: KeyPath, key: str) -> str:
    plain = key.strip().lower().replace("-", "_")
    return plain if plain in _keys_under(path) else key


def _all_keys(path: KeyPath = ()) -> Iterator[KeyPath]:
    for key in _keys_under(path):
        yield (*path, key)
        yield from _all_keys((*path, key))


def _variable_names() -> dict[str, KeyPath]:
    """Return the keys that a variable can set, by its name: ``budget_concurrency`` and the like."""
    paths = [
        path
        for path in _all_keys()
        if path[0] not in ("upstreams", "detectors", "suites", "notify")
        and path != _SCOPE_SETTINGS
        and not _keys_under(path)
    ]
    return {"_".join(map(str, path)): path for path in (*paths, ("detectors",), _NOTIFY)} | dict(_SHORT_NAMES)


def _set(data: dict[str, Any], origins: Origins, path: KeyPath, value: object, origin: str) -> None:
    if path == _UPSTREAM:
        # It stands for the catch-all upstream, whose other settings stay.
        upstreams = data.setdefault("upstreams", [])
        if not isinstance(upstreams, list) or not all(isinstance(entry, dict) for entry in upstreams):
            return
        prefixes = [entry.get("prefix", "/") for entry in upstreams]
        if "/" not in prefixes:
            upstreams.append({})
        path = ("upstreams", [*prefixes, "/"].index("/"), "url")
    holder: Any = data
    for step in path[:-1]:
        holder = holder[step] if isinstance(step, int) else holder.setdefault(step, {})
    if isinstance(holder, dict):
        holder[path[-1]] = value
        origins.replace(path, origin)


def _unknown_key(path: KeyPath) -> str:
    name = str(path[-1])
    if path == _UPSTREAM:
        return "unknown key. Did you mean 'upstreams'? It is a list, like [{url: https://api.openai.com}]."
    elsewhere = [known for known in _all_keys() if known[-1] == name]
    if len(elsewhere) == 1 and path[:2] != _SCOPE_SETTINGS:
        return f"unknown key here. Did you mean {dotted(elsewhere[0])!r}?"
    return f"unknown key. {suggestion(name, _keys_under(path[:-1]))}"


def _explain(error: ErrorDetails, path: KeyPath) -> str:
    match error["type"]:
        case "extra_forbidden":
            return _unknown_key(path)
        case "missing":
            return "is required; add it."
        case "model_type":
            return f"must hold keys, such as: {', '.join(_keys_under(path)[:4])}."
        case "list_type":
            return "must be a list: start each entry with '- ', or write [a, b]."
        case "too_short":
            return "must not be empty."
        case "value_error":
            return error["msg"].removeprefix("Value error, ") + "."
    message = error["msg"].replace("Input should", "must").split(", unable to")[0]
    share = path[-1] in ("rate", "confidence", "tolerance", "share")
    hint = " Write a share as a fraction: 5% is 0.05." if share else ""
    hint += " Or write auto." * (path[-1] == "rate")
    if path[:1] == _NOTIFY:
        return f"{message}."  # What was given may be a secret URL.
    return f"{message}, not {str(error['input'])[:40]!r}.{hint}"


def _problem(error: ErrorDetails, origins: Origins) -> str:
    path = error["loc"]
    if path[:1] == _NOTIFY and error["type"] == "extra_forbidden":
        # YAML takes what follows a comma in {url: ...} for a key, so this one may be part of a secret.
        return origins.problem(path[:-1], "has a key other than 'url' or 'url_env'. Put a URL in quotes.")
    return origins.problem(path, _explain(error, path))


def load(file: Path | None, environ: Mapping[str, str], flags: Mapping[str, object]) -> LoadedConfig:
    """Return the merged configuration. Raises ``ConfigError``.

    ``flags`` is keyed by the flags' names, such as ``sample_rate``; None means not given.
    """
    if file is None and environ.get(f"{PREFIX}CONFIG"):
        file = Path(environ[f"{PREFIX}CONFIG"])
    data, origins = (None, Origins()) if file is None else read_yaml(file, _spelling)
    data = {} if data is None else data
    if not isinstance(data, dict):
        raise ConfigError(f"{file}: must hold keys, such as 'upstreams:'")
    names = _variable_names()
    for variable, text in sorted(environ.items()):
        name = variable.removeprefix(PREFIX).lower().replace("__", "_")
        if variable.startswith(PREFIX) and name in names and text:
            _set(data, origins, names[name], text, variable)
    for name, value in flags.items():
        if value is not None:
            _set(data, origins, names[name], value, "--" + name.removesuffix("_listen").replace("_", "-"))
    if isinstance(data.get("notify"), str):
        data["notify"] = _BETWEEN_URLS.split(data["notify"].strip())
    try:
        return LoadedConfig(Config.model_validate(data), origins, file.parent if file else Path())
    except ValidationError as failure:
        # A misspelt key also makes the right one missing; say only the first.
        errors = failure.errors()
        misspelt = {error["loc"][:-1] for error in errors if error["type"] == "extra_forbidden"}
        errors = [e for e in errors if e["type"] != "missing" or e["loc"][:-1] not in misspelt]
        raise ConfigError(*(_problem(error, origins) for error in errors)) from None
