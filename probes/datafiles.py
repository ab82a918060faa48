"""Reads the word lists in ``probes/lexicons``, each on first use."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import yaml


@cache
def load(name: str) -> Any:
    """The parsed content of one lexicon file."""
    source = files("probes").joinpath("lexicons", f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.load(source, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def word_set(name: str, key: str) -> frozenset[str]:
    """An entry that lists words between spaces."""
    return frozenset(load(name)[key].split())


def grammar(key: str) -> frozenset[str]:
    """A class of English words."""
    return word_set("grammar", key)


def split_phrases(entry: str) -> list[str]:
    """The phrases of an entry that lists them between commas."""
    return [phrase.strip() for phrase in entry.split(",") if phrase.strip()]


def _contents(folder: Traversable) -> Iterator[str]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _contents(entry)
        elif entry.name.endswith(".yaml"):
            yield entry.read_text(encoding="utf-8")


def digest(extra: Sequence[object] = ()) -> str:
    """A short hash of every lexicon file, and of ``extra``."""
    content = json.dumps([list(_contents(files("probes").joinpath("lexicons"))), extra], default=str)
    return hashlib.sha256(content.encode()).hexdigest()[:8]


@cache
def shipped(package: str, name: str) -> Any:
    text = files(package).joinpath(name).read_text(encoding="utf-8")
    return yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
