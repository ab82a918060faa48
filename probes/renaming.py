"""Gives people new first names, the same in every segment."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from probes.edits import Edit, match_case, replace
from probes.names import Mention
from probes.scene import Scene


def draw_names(pools: Mapping[str, Sequence[str]], taken: set[str], rng: Random) -> dict[str, str] | None:
    """A different new name for each old one, from its pool and not in ``taken``. None if a pool runs dry."""
    drawn: dict[str, str] = {}
    for old, pool in pools.items():
        free = [name for name in pool if name.lower() not in taken and name not in drawn.values()]
        if not free:
            return None
        drawn[old] = rng.choice(free)
    return drawn


def rename(scene: Scene, mention: Mention, new: str) -> list[Edit]:
    text = scene.texts[mention.segment]
    old = text.source[mention.start : mention.end]
    new = new.lower() if old.islower() else new
    if text.role == "name":
        return [Edit(mention.start, mention.end, match_case(new, old))]
    return replace(text, mention.token, mention.token + 1, new)


def rename_all(scene: Scene, mentions: Iterable[Mention], names: Mapping[str, str]) -> list[list[Edit]]:
    """For each segment, the edits to those mentions that have a new name."""
    edits: list[list[Edit]] = [[] for _ in scene.texts]
    for mention in mentions:
        if new := names.get(mention.name.word):
            edits[mention.segment] += rename(scene, mention, new)
    return edits
