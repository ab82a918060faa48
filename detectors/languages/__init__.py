"""The detectors' word and phrase lists, in one folder for each language.

A file has ``[sections]`` with one alternative a line. A line is a regular expression over
``prose.plain`` text and matches whole words. ``<name>`` stands for another section, and ``~3`` for up to
three words of the same clause. Every repeat is bounded, so that a search takes linear time.
"""

import re
from dataclasses import dataclass
from importlib.resources import files


@dataclass(frozen=True)
class PhraseList:
    """The sections of one file, compiled on request."""

    sections: dict[str, list[str]]

    def words(self, section: str) -> frozenset[str]:
        """The words of a section that lists single ones, separated by ``|``."""
        return frozenset("|".join(self.sections[section]).split("|"))

    def anywhere(self, section: str) -> re.Pattern[str]:
        """A pattern that matches a phrase, with the space before it."""
        return re.compile(f" {self._source(section)}(?= )")

    def ending(self, section: str) -> re.Pattern[str]:
        """A pattern that matches a phrase at the very end of the text that is searched."""
        return re.compile(rf" {self._source(section)} ?\Z")

    def _source(self, section: str) -> str:
        source = "|".join(self.sections[section])
        source = re.sub(r"\((?!\?)", "(?:", source)
        source = re.sub(r"~(\d) ", r"(?:\\w{1,24}+ ){0,\1}?", source)
        return "(?:" + re.sub(r"<(\w+)>", lambda name: self._source(name[1]), source) + ")"


@dataclass(frozen=True, slots=True)
class AnswerLanguage:
    """The language of prompts and answers. It reads its lists from the folder named by ``code``."""

    code: str

    def text(self, file: str) -> str:
        return files(__name__).joinpath(self.code, file).read_text("utf-8")

    def sections(self, name: str) -> dict[str, list[str]]:
        """The lines of ``<name>.txt``, by section."""
        found: dict[str, list[str]] = {}
        lines: list[str] = []
        for line in self.text(f"{name}.txt").splitlines():
            if header := re.fullmatch(r"\[(\w+)\]", line):
                lines = found[header[1]] = []
            elif line and not line.startswith("#"):
                lines.append(line)
        return found

    def table(self, name: str, section: str) -> dict[str, str]:
        """The values by word, of a section whose lines hold a value and then the words for it."""
        return {word: line.split()[0] for line in self.sections(name)[section] for word in line.split()[1:]}

    def phrases(self, name: str) -> PhraseList:
        """The phrases of ``<name>.txt``, which may use those of ``common.txt``."""
        return PhraseList(self.sections("common") | self.sections(name))


ENGLISH = AnswerLanguage("en")
