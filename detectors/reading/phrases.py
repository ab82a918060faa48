"""Loads the word and phrase lists in ``data/``.

A file has ``[sections]`` with one alternative a line. A line is a regular expression over
``prose.plain`` text and matches whole words. ``<name>`` stands for another section, and ``~3`` for up to
three words of the same clause. Every repeat is bounded, so that a search takes linear time.
"""

import re
from importlib.resources import files


def sections(name: str) -> dict[str, list[str]]:
    """The lines of ``data/<name>.txt``, by section."""
    found: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in files("detectors").joinpath("data", f"{name}.txt").read_text("utf-8").splitlines():
        if header := re.fullmatch(r"\[(\w+)\]", line):
            lines = found[header[1]] = []
        elif line and not line.startswith("#"):
            lines.append(line)
    return found


def table(name: str, section: str) -> dict[str, str]:
    """A section whose lines hold a value and then the words that stand for it, by word."""
    return {word: line.split()[0] for line in sections(name)[section] for word in line.split()[1:]}


class Phrases:
    def __init__(self, name: str) -> None:
        self._sections = sections("common") | sections(name)

    def words(self, section: str) -> frozenset[str]:
        """A section that lists single words, separated by ``|``."""
        return frozenset("|".join(self._sections[section]).split("|"))

    def anywhere(self, section: str) -> re.Pattern[str]:
        """Matches a phrase, with the space before it."""
        return re.compile(f" {self._source(section)}(?= )")

    def ending(self, section: str) -> re.Pattern[str]:
        """Matches a phrase at the very end of the text that is searched."""
        return re.compile(rf" {self._source(section)} ?\Z")

    def _source(self, section: str) -> str:
        source = "|".join(self._sections[section])
        source = re.sub(r"\((?!\?)", "(?:", source)
        source = re.sub(r"~(\d) ", r"(?:\\w{1,24}+ ){0,\1}?", source)
        return "(?:" + re.sub(r"<(\w+)>", lambda name: self._source(name[1]), source) + ")"
