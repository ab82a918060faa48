"""Finds what third parties add through entry points."""

from collections.abc import Mapping
from importlib.metadata import entry_points
from typing import Any

PROBES = "evengate.probes"
DETECTORS = "evengate.detectors"


class BrokenPlugin(Exception):
    """A plug-in failed to load. The message completes a sentence about its name."""


def names(group: str) -> list[str]:
    return sorted(entry_points(group=group).names)


def create(group: str, name: str, needs: tuple[str, ...], settings: Mapping[str, Any]) -> Any:
    """Calls the entry point, and checks that the result has the attributes that its protocol needs."""
    point = entry_points(group=group)[name]
    try:
        made = point.load()(**settings)
        missing = [attribute for attribute in needs if not hasattr(made, attribute)]
    except Exception as error:
        raise BrokenPlugin(f"the plug-in {point.value} failed: {type(error).__name__}: {error}") from None
    if missing:
        raise BrokenPlugin(f"the plug-in {point.value} has no {', '.join(missing)}")
    return made
