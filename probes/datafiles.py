"""Reads the word lists in ``probes/lexicons``, each on first use."""

from functools import cache
from importlib.resources import files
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
