"""Gives people new names, the same in every segment."""

from collections.abc import Mapping, Sequence
from random import Random

from probes.edits import Edit, match_case, replace
from probes.names import Mention, Name, name_book
from probes.scene import Scene


def draw_names(pools: Mapping[Name, Sequence[str]], taken: set[str], rng: Random) -> dict[Name, str] | None:
    """A different new name for each old one, from its pool and not in ``taken``. None if a pool runs dry.

    A name keeps its origin where its pool allows. The others share one, so that "Priya" meets no "Tanaka".
    """
    book = name_book()
    drawn: dict[Name, str] = {}
    used: set[str] = set()
    shared = next((old.origin for old in pools if old.origin), "")
    for old, pool in pools.items():
        free = [book.successor(old, name) for name in pool if name.lower() not in taken]
        free = [name for name in free if name.word not in used]
        if not free:
            return None
        origin = old.origin or shared
        new = rng.choice([name for name in free if origin and name.origin == origin] or free)
        shared = shared or new.origin
        used.add(new.word)
        drawn[old] = next(name for name in pool if name.lower() == new.word)
    return drawn


def draw_alike(
    names: Mapping[Name, str], *, of_new: bool, taken: set[str], rng: Random
) -> dict[Name, str] | None:
    """For the placebo: in place of each old name, a third that tells what the old or the new one does."""
    book = name_book()
    models = {old: book.successor(old, new) if of_new else old for old, new in names.items()}
    taken = taken | {new.lower() for new in names.values()}
    drawn = draw_names({model: book.like(model) for model in models.values()}, taken, rng)
    return None if drawn is None else {old: drawn[model] for old, model in models.items()}


def rename(scene: Scene, mention: Mention, new: str) -> list[Edit]:
    text = scene.texts[mention.segment]
    old = text.source[mention.start : mention.end]
    new = new.lower() if old.islower() else new
    if text.role == "name" or mention.end != text.end(mention.token):
        return [Edit(mention.start, mention.end, match_case(new, old))]
    return replace(text, mention.token, mention.token + 1, new)


def rename_all(scene: Scene, names: Mapping[Name, str]) -> list[list[Edit]]:
    """For each segment, the edits to those mentions that have a new name."""
    edits: list[list[Edit]] = [[] for _ in scene.texts]
    if names:
        for mention in {*scene.mentions, *(part for name in scene.full_names for part in name.parts)}:
            if new := names.get(mention.name):
                edits[mention.segment] += rename(scene, mention, new)
    return edits
