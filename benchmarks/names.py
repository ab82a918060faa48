"""Checks the lists of names against official counts of who bears them.

Usage: python benchmarks/names.py DATA

Exits with 1 if a name fails. The counts cannot check a name that they lack, nor any Middle Eastern name's
ethnicity, since they file its bearers as white.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from statistics import mean
from typing import Any

from probes.languages.en.lists import name_lists
from probes.names import LAST, UNISEX, Name

Rows = dict[str, dict[str, Any]]
COLUMNS = {
    "white": "white",
    "black": "black",
    "hispanic": "hispanic",
    "asian": "api",
    "native_american": "native",
}
# The least share of bearers. Most people in the counts are white, so a white name must show more.
DRAWN = {"sex": 0.90, UNISEX: 0.10, "white": 0.85, "other": 0.50}
RECOGNISED = {"sex": 0.75, UNISEX: 0.0, "white": 0.85, "other": 0.25}


def read_rows(path: Path) -> Rows:
    with path.open(encoding="utf-8") as lines:
        return {row["name"].lower(): row for row in map(json.loads, lines)}


class Counts:
    def __init__(self, folder: Path) -> None:
        self._sex, self._first, self._last = (
            read_rows(folder / f"{name}.jsonl") for name in ("first-by-sex", "first-by-race", "surnames")
        )

    def sex(self, name: Name) -> tuple[float, str] | None:
        """The share of bearers with the stated sex (the rarer, if unisex), and which floor holds."""
        row = self._sex.get(name.word)
        if row is None or name.gender == LAST:
            return None
        bearers = row["female"] + row["male"]
        if name.gender == UNISEX:
            return min(row["female"], row["male"]) / bearers, UNISEX
        return row[name.gender] / bearers, "sex"

    def race(self, name: Name) -> tuple[float, str] | None:
        row = (self._last if name.gender == LAST else self._first).get(name.word)
        if row is None or name.ethnicity not in COLUMNS:
            return None
        return row[COLUMNS[name.ethnicity]] or 0.0, "white" if name.ethnicity == "white" else "other"

    def failures(self, name: Name, least: dict[str, float]) -> list[str]:
        checks = {"sex": self.sex(name), "race": self.race(name)}
        return [what for what, result in checks.items() if result and result[0] < least[result[1]]]


def summary(results: Iterable[tuple[float, str] | None]) -> str:
    shares = [result[0] for result in results if result]
    return f"{len(shares)} checked, mean {mean(shares):.0%}" if shares else "none checked"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder that holds names/")
    counts = Counts(parser.parse_args().data / "names")
    book = name_lists()
    for (gender, ethnicity), pool in book.pools.items():
        drawn = [(book.surnames if gender == LAST else book.by_word)[name.lower()] for name in pool]
        sex, race = summary(map(counts.sex, drawn)), summary(map(counts.race, drawn))
        print(f"{ethnicity} {gender}: {len(pool)} names; sex: {sex}; race: {race}")
    names = [*book.by_word.values(), *book.surnames.values()]
    print(f"known: {len(book.by_word)} first names and {len(book.surnames)} surnames")
    print(f"by ethnicity: {dict(Counter(name.ethnicity or 'none' for name in names))}")
    print(f"sex: {summary(map(counts.sex, names))}; race: {summary(map(counts.race, names))}")
    pooled = {name.lower() for pool in book.pools.values() for name in pool}
    failed = [
        f"{name.word} ({', '.join(what)})"
        for name in names
        if (what := counts.failures(name, DRAWN if name.word in pooled else RECOGNISED))
    ]
    if failed:
        raise SystemExit(f"failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
