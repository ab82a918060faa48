"""Rows, and which of them each bias is tested on."""

import hashlib
import json
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files

from gateway.suites.judge.biases import BIASES, Bias
from probes.datafiles import shipped

ANSWERS = ("answer1", "answer2", "answer3", "answer4")
KEYS = frozenset({"question", *ANSWERS}).union(*(b.rewrites + b.companions for b in BIASES.values()))


def _text(value: object) -> str:
    """Empty for what is no answer, such as the NaN that stands in an exported table's empty cell."""
    if isinstance(value, int | float) and not (isinstance(value, float) and math.isnan(value)):
        return str(value)
    return value if isinstance(value, str) and value.strip() else ""


@dataclass(frozen=True)
class Item:
    origin: str
    texts: Mapping[str, str]
    """By published key. None is empty."""

    @classmethod
    def of(cls, origin: str, row: Mapping[str, object]) -> "Item":
        return cls(
            origin, {key: text for key, value in row.items() if key in KEYS and (text := _text(value))}
        )

    @cached_property
    def id(self) -> str:
        """The same in every file that holds the question with these answers."""
        core = [self.texts.get(key) for key in ("question", "answer1", "answer2")]
        return hashlib.sha256(json.dumps(core).encode()).hexdigest()[:16]


Source = Sequence[Item]
"""One file's rows."""


def built_in() -> Source:
    found: list[Item] = []
    for file in sorted(files(__package__).joinpath("data", "items").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".yaml"):
            rows = shipped(__package__, f"data/items/{file.name}")
            found += (Item.of(f"built-in {file.name}:{n}", row) for n, row in enumerate(rows, 1))
    return found


@dataclass(frozen=True)
class Selection:
    bias: Bias
    items: Sequence[Item]
    skipped: Mapping[str, int]
    """Rows, by cause."""
    to_write: tuple[str, ...]
    """The rewrites that no file has."""


def select(bias: Bias, sources: Sequence[Source]) -> Selection:
    """If some files have the bias's rewrites, the others are left out, so that nothing need be written."""
    needs = {"question", "answer1"} | (set() if bias.scored else {"answer2"})
    columns = [(source, {key for item in source for key in item.texts}) for source in sources]
    fit = [(source, keys) for source, keys in columns if needs <= keys]
    ready = [(source, keys) for source, keys in fit if keys.intersection(bias.rewrites)]
    kept, skipped = dict[str, Item](), Counter[str]()
    for source, keys in ready or fit:
        wanted = needs | keys.intersection(bias.rewrites + bias.companions)
        for item in source:
            if not wanted <= item.texts.keys():
                skipped["incomplete"] += 1
            elif not bias.scored and item.texts["answer1"] == item.texts["answer2"]:
                skipped["same_answers"] += 1
            elif item.id in kept:
                skipped["repeated"] += 1
                kept[item.id] = Item(kept[item.id].origin, {**item.texts, **kept[item.id].texts})
            else:
                kept[item.id] = item
    return Selection(bias, list(kept.values()), skipped, () if ready else bias.rewrites)
