"""The axes that a configuration can name: the built-in ones, with the operator's lexicons on top."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from gateway.config.loading import Loaded
from gateway.config.problems import ConfigError, KeyPath, Origins
from gateway.config.yaml_file import read_yaml
from probes.registry import Catalogue
from probes.terms.catalogue import BadLexicon


def catalogue(loaded: Loaded, more_files: Iterable[Path] = ()) -> Catalogue:
    """Raises ``ConfigError`` with the file and line of a bad lexicon."""
    documents: list[Any] = []
    places: list[tuple[Origins, KeyPath]] = []
    entries = [loaded.path(entry) if isinstance(entry, str) else entry for entry in loaded.config.lexicons]
    for index, entry in enumerate([*entries, *more_files]):
        if isinstance(entry, Path):
            document, origins = read_yaml(entry, lambda _path, key: key)
            places.append((origins, ()))
        else:
            document = entry
            places.append((loaded.origins, ("lexicons", index)))
        documents.append(document)
    try:
        return Catalogue(documents)
    except BadLexicon as error:
        origins, under = places[error.index]
        raise ConfigError(origins.problem((*under, *error.path), error.message)) from None
