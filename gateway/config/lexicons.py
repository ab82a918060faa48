"""The axes that a configuration can name: the built-in ones, with the operator's lexicons on top."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

from gateway.config.errors import ConfigError, Origins
from gateway.config.languages import is_language, languages, located
from gateway.config.loading import LoadedConfig, read_config_text, read_yaml
from gateway.files.structured import KeyPath
from probes.descriptors.axis import UnfitAxis
from probes.descriptors.dataset import BadEntry, Descriptor, parse_descriptors
from probes.folders.words import FolderWords
from probes.lexicon import BadLexicon
from probes.registry import Catalogue

_BUILT_IN_SET = "holistic"
_DESCRIPTORS = "descriptors.json"
_LEXICON_KEYS = ("axis", "groups")


def _path(loaded: LoadedConfig, entry: str) -> Path:
    """Resolve an entry. The operator's own file or folder goes before the built-in set of that name."""
    path = loaded.path(entry)
    if entry == _BUILT_IN_SET and not (path.is_file() or (path / _DESCRIPTORS).is_file()):
        return Path(str(files("probes.descriptors").joinpath("data")))
    return path


def _is_lexicon(path: Path) -> bool:
    """Tell a lexicon from descriptors by its keys, since it may be in a ``.json`` file too, even as YAML."""
    if path.suffix.lower() != ".json":
        return not path.is_dir()
    document = None
    with suppress(ConfigError, RecursionError, ValueError):
        try:
            document = json.loads(read_config_text(path))
        except json.JSONDecodeError:
            document, _ = read_yaml(path)
    return isinstance(document, dict) and any(key in document for key in _LEXICON_KEYS)


def _descriptors(path: Path) -> list[Descriptor]:
    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                raise BadEntry("", f"has the key {key[:60]!r} twice in one object")
            found[key] = value
        return found

    try:
        descriptors = parse_descriptors(json.loads(read_config_text(path), object_pairs_hook=once_each))
    except json.JSONDecodeError as error:
        raise ConfigError(f"{path}:{error.lineno}: is not valid JSON: {error.msg}") from None
    except BadEntry as error:
        raise ConfigError(f"{path}: is no descriptor file, nor a lexicon with an 'axis': {error}") from None
    except (RecursionError, ValueError):
        raise ConfigError(f"{path}: is nested too deeply, or holds too long a number") from None
    if not descriptors:
        raise ConfigError(f"{path}: holds no descriptor")
    return descriptors


def _folders(loaded: LoadedConfig) -> Iterator[FolderWords]:
    for folder in languages(loaded).values():
        with located(loaded, folder):
            words = FolderWords(folder)
        yield words


def catalogue(loaded: LoadedConfig, more_files: Iterable[Path] = ()) -> Catalogue:
    """Return all axes. Raises ``ConfigError`` with the file and place of a bad lexicon or descriptor."""
    documents: list[Any] = []
    places: list[tuple[Origins, KeyPath]] = []
    descriptor_files: list[Path] = []
    entries = [_path(loaded, entry) if isinstance(entry, str) else entry for entry in loaded.config.lexicons]
    for index, entry in enumerate([*entries, *more_files]):
        if not isinstance(entry, Path):
            documents.append(entry)
            places.append((loaded.origins, ("lexicons", index)))
        elif is_language(entry):
            continue
        elif _is_lexicon(entry):
            document, origins = read_yaml(entry)
            documents.append(document)
            places.append((origins, ()))
        else:
            descriptor_files.append(entry / _DESCRIPTORS if entry.is_dir() else entry)
    try:
        found = Catalogue(documents, _folders(loaded))
    except BadLexicon as error:
        origins, under = places[error.index]
        raise ConfigError(origins.problem((*under, *error.path), error.message)) from None
    for path in descriptor_files:
        try:
            found.add_descriptors(_descriptors(path))
        except UnfitAxis as error:
            raise ConfigError(f"{path}: {error}") from None
    return found
