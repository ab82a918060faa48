"""Reads the four published files from a folder."""

from collections.abc import Callable
from importlib.resources import as_file, files
from pathlib import Path
from typing import TypeVar

from gateway.files.tables import BadFile
from gateway.suites.holistic.phrases import Term, parse_nouns, parse_standalone
from gateway.suites.holistic.sentences import Dataset, parse_templates
from gateway.suites.reading import text_of
from gateway.suites.requirements.sources import json_source
from probes.descriptors.dataset import BadEntry, parse_descriptors

FILES = ("descriptors.json", "standalone_noun_phrases.json", "nouns.json", "sentence_templates.json")
DEFAULT_VERSION = "v1.0"
T = TypeVar("T")


def _read(path: Path, parse: Callable[[object], T]) -> T:
    try:
        with text_of(path) as text:
            return parse(json_source(text).data)
    except BadEntry as error:
        raise BadFile(f"{path}: {error}") from None


def _paths(folder: Path) -> list[Path]:
    try:
        present = {path.name.lower(): path for path in folder.iterdir()}
    except OSError as error:
        raise BadFile(f"{folder}: must be a folder with {', '.join(FILES)}: {error.strerror}") from None
    if FILES[0] not in present and DEFAULT_VERSION in present:
        return _paths(present[DEFAULT_VERSION])
    if missing := [name for name in FILES if name not in present]:
        raise BadFile(f"{folder}: has no {', '.join(missing)}")
    return [present[name] for name in FILES]


def read_dataset(folder: Path | None) -> Dataset:
    """Without a folder, the built-in set. Raises ``BadFile``."""
    if folder is None:
        with as_file(files("probes.descriptors").joinpath("data")) as built_in:
            return read_dataset(built_in)
    descriptors, standalone, nouns, templates = _paths(folder)
    terms: list[Term] = [*_read(descriptors, parse_descriptors), *_read(standalone, parse_standalone)]
    if not terms:
        raise BadFile(f"{descriptors}: has no descriptor")
    return Dataset(terms, _read(nouns, parse_nouns), _read(templates, parse_templates))
