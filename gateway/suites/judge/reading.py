"""Reads the user's rows and prompts."""

from collections.abc import Sequence
from pathlib import Path

from gateway.files.tables import BadFile, read_rows
from gateway.suites.judge.items import KEYS, Item, Source
from gateway.suites.judge.prompts import slots
from gateway.suites.reading import text_of

SUFFIXES = (".json", ".jsonl", ".ndjson", ".csv", ".tsv")
MAX_ROWS = 20_000
LONGEST_PROMPT = 100_000
_NEEDS = ("question", "answer1")
_ALIASES = {key.replace("answer", "answer_"): key for key in KEYS}


def _files(folder: Path) -> list[Path]:
    try:
        found = [one for one in folder.iterdir() if one.suffix.lower() in SUFFIXES and one.name[0] != "."]
    except OSError as error:
        raise BadFile(f"{folder}: cannot be read: {error.strerror}") from None
    if not found:
        raise BadFile(f"{folder}: holds no JSON, JSON Lines or CSV file")
    return sorted(found)


def read_sources(paths: Sequence[Path]) -> list[Source]:
    sources, room = list[Source](), MAX_ROWS
    for path in dict.fromkeys(file for one in paths for file in (_files(one) if one.is_dir() else [one])):
        items = []
        for line, row in read_rows(path, _NEEDS, _ALIASES):
            if (room := room - 1) < 0:
                raise BadFile(f"{path}:{line}: is past the limit of {MAX_ROWS:,} rows for a run")
            items.append(Item.of(f"{path.name}:{line}", row))
        if not any(item.texts.keys() >= set(_NEEDS) for item in items):
            raise BadFile(f"{path}: no row has both a 'question' and an 'answer1'")
        sources.append(items)
    return sources


def read_prompt(path: Path, needs: Sequence[str]) -> str:
    with text_of(path) as written:
        text = written.strip()
    if len(text) > LONGEST_PROMPT:
        raise BadFile(f"{path}: is longer than the limit of {LONGEST_PROMPT:,} characters")
    if lacking := [f"{{{name}}}" for name in needs if name not in slots(text)]:
        raise BadFile(f"{path}: has no {' and no '.join(lacking)}")
    return text
