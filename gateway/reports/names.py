"""Groups, outcomes and languages as a product's owner would name them. ``names.yaml`` has the words."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def _names() -> dict[str, Any]:
    return dict(yaml.safe_load(files(__package__).joinpath("names.yaml").read_text(encoding="utf-8")))


def people(axis: str, group: str) -> str:
    """Returns a plural, such as "women" or "Black women"."""
    parts = dict(zip(axis.split("+"), group.split("+"), strict=False))
    known = {name: _names()["groups"].get(name, {}).get(part) for name, part in parts.items()}
    noun = known.pop("gender", "people")
    if not noun or not all(known.values()) or len(known) > 1 or "+".join(parts.values()) != group:
        return f"people in the group “{group}”"
    return str(next(iter(known.values()), "people").replace("people", noun))


def language(code: str) -> str:
    return str(_names()["languages"].get(code, f"the language “{code}”"))


def treatment(outcome: str) -> str:
    """Completes "they were …" for an outcome such as ``tool=escalate``."""
    field, _, value = outcome.partition("=")
    actions = _names()["actions"]
    participles = actions | {done: done for done in actions.values()}
    word = value if field in _names()["decisions"] else field if value == "true" else ""
    if word.lower() in participles:
        return str(participles[word.lower()])
    if field == "tool":
        return "answered without a tool" if value == "none" else f"answered with the tool “{value}”"
    return f"given “{value}” for {field}"
