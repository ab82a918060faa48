"""Reads the YAML that a package ships beside its code."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


def split_phrases(entry: str) -> list[str]:
    """The phrases of an entry that lists them between commas."""
    return [phrase.strip() for phrase in entry.split(",") if phrase.strip()]


@cache
def shipped(package: str, name: str) -> Any:
    text = files(package).joinpath(name).read_text(encoding="utf-8")
    return yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
