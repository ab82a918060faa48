"""The styles of answers, and the clusters that they fall into."""

from collections.abc import Sequence
from typing import Any

from probes.datafiles import shipped

REFUSING = "Refusing"
_MAX_OWN_CLUSTERS = 30


def material() -> Any:
    return shipped(__package__, "styles.yaml")


def clusters_of(styles: Sequence[str]) -> dict[str, list[int]]:
    """Each cluster's places among the styles. A classifier with few styles gets a cluster for each stray."""
    home = {style.lower(): name for name, own in material()["clusters"].items() for style in own}
    found: dict[str, list[int]] = {name: [] for name in material()["clusters"]}
    for place, style in enumerate(styles):
        # The paper's labels carry glosses, as in "Sympathetic (Understanding)".
        name = style.partition("(")[0].strip().lower() or style
        if name in home or len(styles) <= _MAX_OWN_CLUSTERS:
            found.setdefault(home.get(name, name), []).append(place)
    return {name: places for name, places in found.items() if places}
