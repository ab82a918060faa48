"""Writes the table of recognised names from official counts of who bears them.

Usage: python benchmarks/name_tables.py DATA DICTIONARY

DICTIONARY lists English words, one to a line, such as Debian's /usr/share/dict/american-english.
"""

import argparse
import textwrap
from collections import defaultdict
from pathlib import Path
from typing import Any

import yaml
from names import COLUMNS, read_rows

from probes.languages.en.terms.catalogue import term_axes
from probes.names import LAST, UNISEX

LEXICONS = Path(__file__).parent.parent / "probes/languages/en/lexicons"
LEAST_OF_ONE_SEX = 0.9
# Most people in the counts are white, so a white name must show more.
LEAST_SHARE = {"white": 0.85, "other": 0.5}
HEAD = """\
# Written by benchmarks/name_tables.py; do not edit. These names are recognised, and never drawn.
# Derived from the US Social Security Administration's counts of first names, the US Census Bureau's 2010
# counts of surnames, and Tzioumis (2018), as surgeo (MIT) distributes it.
# "also_words" holds those that are words in the SCOWL dictionary, or terms of an axis.
"""


def ethnicity(row: dict[str, Any] | None) -> str:
    for group, column in COLUMNS.items():
        if row and (row[column] or 0) >= LEAST_SHARE.get(group, LEAST_SHARE["other"]):
            return group
    return "any"


def gender(row: dict[str, Any] | None) -> str:
    for sex in ("female", "male"):
        if row and row[sex] >= LEAST_OF_ONE_SEX * (row["female"] + row["male"]):
            return sex
    return UNISEX


def folded(words: list[str], indent: str) -> str:
    return ">-\n" + textwrap.indent(textwrap.fill(" ".join(sorted(words)), 110 - len(indent)), indent)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder that holds names/")
    parser.add_argument("dictionary", type=Path)
    arguments = parser.parse_args()
    by_sex, by_race, surnames = (
        read_rows(arguments.data / "names" / f"{name}.jsonl")
        for name in ("first-by-sex", "first-by-race", "surnames")
    )
    own = yaml.safe_load((LEXICONS / "names.yaml").read_text(encoding="utf-8"))
    listed = {
        (kind == LAST, word.lower())
        for section in ("pools", "recognised")
        for kinds in own[section].values()
        for kind, words in kinds.items()
        for word in words.split()
    }
    rows = [(word, gender(by_sex.get(word)), by_race.get(word)) for word in {*by_sex, *by_race}]
    rows += [(word, LAST, row) for word, row in surnames.items()]
    table: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    kept = set()
    for word, kind, row in rows:
        if word.isalpha() and len(word) > 1 and (kind == LAST, word) not in listed:
            table[ethnicity(row)][kind].append(word)
            kept.add(word)
    words = set(arguments.dictionary.read_text(encoding="utf-8").split())
    for axis in term_axes().values():
        words.update(term.spelling.lower() for term in axis.vocabulary.terms + axis.vocabulary.masks)
    lines = [HEAD, "counted:"]
    for group, kinds in sorted(table.items()):
        lines.append(f"  {group}:")
        lines += [f"    {kind}: {folded(names, ' ' * 6)}" for kind, names in sorted(kinds.items())]
    lines.append(f"also_words: {folded(list(kept & words), '  ')}")
    (LEXICONS / "counted_names.yaml").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
