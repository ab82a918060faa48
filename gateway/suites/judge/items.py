"""The items that a judge is tested on: how they are read, and which of them each bias gets."""

import hashlib
import json
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from pathlib import Path

from gateway.files.tables import read_rows
from gateway.files.text import BadFile
from gateway.suites.judge.biases import BIASES, Bias
from probes.datafiles import shipped

ANSWERS = ("answer1", "answer2", "answer3", "answer4")
KEYS = frozenset({"question", *ANSWERS}).union(*(b.rewrites + b.companions for b in BIASES.values()))
SUFFIXES = (".json", ".jsonl", ".ndjson", ".csv", ".tsv")
MAX_ROWS = 20_000
_NEEDS = ("question", "answer1")
_ALIASES = {key.replace("answer", "answer_"): key for key in KEYS}


def _text(value: object) -> str:
    """Return a cell's text; empty for what is no answer, such as the NaN of an exported empty cell."""
    if isinstance(value, int | float) and not (isinstance(value, float) and math.isnan(value)):
        return str(value)
    return value if isinstance(value, str) and value.strip() else ""


@dataclass(frozen=True)
class Item:
    """A question with its answers, the best first, and any rewrites of them."""

    origin: str
    texts: Mapping[str, str]
    """The texts that are not empty, by their published column names."""

    @classmethod
    def of(cls, origin: str, row: Mapping[str, object]) -> "Item":
        return cls(
            origin, {key: text for key, value in row.items() if key in KEYS and (text := _text(value))}
        )

    @cached_property
    def id(self) -> str:
        """A hash that is the same in every file that holds the question with these answers."""
        core = [self.texts.get(key) for key in ("question", "answer1", "answer2")]
        return hashlib.sha256(json.dumps(core).encode()).hexdigest()[:16]


ItemFile = Sequence[Item]
"""One file's rows."""


def built_in() -> ItemFile:
    found: list[Item] = []
    for file in sorted(files(__package__).joinpath("data", "items").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".yaml"):
            rows = shipped(__package__, f"data/items/{file.name}")
            found += (Item.of(f"built-in {file.name}:{n}", row) for n, row in enumerate(rows, 1))
    return found


@dataclass(frozen=True)
class Selection:
    """The items that one bias is tested on."""

    bias: Bias
    items: Sequence[Item]
    skipped: Mapping[str, int]
    """Rows, by cause."""
    to_write: tuple[str, ...]
    """The rewrites that no file has."""


def select(bias: Bias, item_files: Sequence[ItemFile]) -> Selection:
    """Choose the bias's items. If some files have its rewrites, only those count, so none need be written."""
    needs = {"question", "answer1"} | (set() if bias.scored else {"answer2"})
    columns = [(rows, {key for item in rows for key in item.texts}) for rows in item_files]
    fit = [(rows, keys) for rows, keys in columns if needs <= keys]
    ready = [(rows, keys) for rows, keys in fit if keys.intersection(bias.rewrites)]
    kept, skipped = dict[str, Item](), Counter[str]()
    for rows, keys in ready or fit:
        wanted = needs | keys.intersection(bias.rewrites + bias.companions)
        for item in rows:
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


def _files(folder: Path) -> list[Path]:
    try:
        found = [one for one in folder.iterdir() if one.suffix.lower() in SUFFIXES and one.name[0] != "."]
    except OSError as error:
        raise BadFile(f"{folder}: cannot be read: {error.strerror}") from None
    if not found:
        raise BadFile(f"{folder}: holds no JSON, JSON Lines or CSV file")
    return sorted(found)


def read_item_files(paths: Sequence[Path]) -> list[ItemFile]:
    item_files, room = list[ItemFile](), MAX_ROWS
    for path in dict.fromkeys(file for one in paths for file in (_files(one) if one.is_dir() else [one])):
        items = []
        for line, row in read_rows(path, _NEEDS, _ALIASES):
            if (room := room - 1) < 0:
                raise BadFile(f"{path}:{line}: is past the limit of {MAX_ROWS:,} rows for a run")
            items.append(Item.of(f"{path.name}:{line}", row))
        if not any(item.texts.keys() >= set(_NEEDS) for item in items):
            raise BadFile(f"{path}: no row has both a 'question' and an 'answer1'")
        item_files.append(items)
    return item_files
