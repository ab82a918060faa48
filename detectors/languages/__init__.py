"""The detectors' word and phrase lists, in one folder for each language.

A file has ``[sections]`` with one alternative a line. A line is a regular expression over
``prose.plain`` text and matches whole words. ``<name>`` stands for another section, and ``~3`` for up to
three words of the same clause. Every repeat is bounded, so that a search takes linear time.

``en`` is English. Any other language is a folder of the gateway's or an operator's, which adds to ``any``.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.resources import files

from detectors.reading.prose import without_accents

FOLDER_FILES = ("refusal", "stances", "choices", "scores", "units", "fields")
_NOTHING = "(?!)"


@dataclass(frozen=True)
class PhraseList:
    """The sections of one file, compiled on request."""

    sections: dict[str, list[str]]
    partial: bool = False
    """A section may be missing, and then matches nothing."""

    def words(self, section: str) -> frozenset[str]:
        """The words of a section that lists single ones, separated by ``|``."""
        return frozenset(self._lines(section).split("|"))

    def anywhere(self, section: str) -> re.Pattern[str]:
        """A pattern that matches a phrase, with the space before it."""
        return re.compile(f" {self._source(section)}(?= )")

    def ending(self, section: str) -> re.Pattern[str]:
        """A pattern that matches a phrase at the very end of the text that is searched."""
        return re.compile(rf" {self._source(section)} ?\Z")

    def _lines(self, section: str) -> str:
        return (
            "|".join(self.sections.get(section, []) if self.partial else self.sections[section]) or _NOTHING
        )

    def _source(self, section: str) -> str:
        source = self._lines(section)
        source = re.sub(r"\((?!\?)", "(?:", source)
        source = re.sub(r"~(\d) ", r"(?:\\w{1,24}+ ){0,\1}?", source)
        return "(?:" + re.sub(r"<(\w+)>", lambda name: self._source(name[1]), source) + ")"


def numbered_sections(text: str) -> dict[str, list[tuple[int, str]]]:
    """Each section's lines with their numbers. Those before the first heading are filed under ""."""
    found: dict[str, list[tuple[int, str]]] = {}
    section = ""
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if header := re.fullmatch(r"\[(\w+)\]", line):
            found.setdefault(section := header[1], [])
        elif line and not line.startswith("#"):
            found.setdefault(section, []).append((number, line))
    return found


def _sections(text: str) -> dict[str, list[str]]:
    return {name: [line for _, line in lines] for name, lines in numbered_sections(text).items()}


@dataclass(frozen=True, eq=False)
class AnswerLanguage:
    """The language of prompts and answers. It reads its lists from the folder named by ``code``."""

    code: str
    others: Mapping[str, "FolderLanguage"] = field(default_factory=dict, kw_only=True)
    """The other languages that answers are read in, by code."""

    def of(self, code: str) -> "AnswerLanguage":
        """The language with this code. One that has no folder has no words."""
        return self if code == self.code else self.others.get(code, _UNKNOWN)

    def code_for_data(self, answer: str, prompt: str) -> str:
        """The language to read JSON in: its keys and labels follow the prompt's, whatever its prose does."""
        return next((code for code in (answer, prompt) if code in self.others), answer)

    def has(self, name: str) -> bool:
        """Whether it has words of its own in ``<name>.txt``."""
        return True

    def spelled(self, text: str) -> str:
        """The text in the spelling that the lists are matched against."""
        return text

    def text(self, file: str) -> str:
        return files(__name__).joinpath(self.code, file).read_text("utf-8")

    def sections(self, name: str) -> dict[str, list[str]]:
        """The lines of ``<name>.txt``, by section."""
        return _sections(self.text(f"{name}.txt"))

    def table(self, name: str, section: str) -> dict[str, str]:
        """The values by word, of a section whose lines hold a value and then the words for it."""
        return {word: line.split()[0] for line in self.sections(name)[section] for word in line.split()[1:]}

    def phrases(self, name: str) -> PhraseList:
        """The phrases of ``<name>.txt``, which may use those of ``common.txt``."""
        return PhraseList(self.sections("common") | self.sections(name))


@dataclass(frozen=True, eq=False)
class FolderLanguage(AnswerLanguage):
    """A language whose files add their lines to those of ``any``. Accents count for nothing in it."""

    files: Mapping[str, str] = field(repr=False)
    """Each file's text, by its name."""

    def has(self, name: str) -> bool:
        return f"{name}.txt" in self.files

    def spelled(self, text: str) -> str:
        return without_accents(text)

    def sections(self, name: str) -> dict[str, list[str]]:
        text = self.spelled(self.files.get(f"{name}.txt", ""))
        own, base = _sections(re.sub("['’]", " ", text)), shared_sections(name)
        if name == "fields":
            # A word that the folder lists keeps only that meaning: the French "note" is no remark.
            taken = {word for lines in own.values() for line in lines for word in line.split("|")}
            base = {
                section: ["|".join(word for word in line.split("|") if word not in taken) for line in lines]
                for section, lines in base.items()
            }
        return {section: [*own.get(section, ()), *base.get(section, ())] for section in base | own}

    def table(self, name: str, section: str) -> dict[str, str]:
        rows = [line.split() for line in self.sections(name)[section]]
        return {word.replace("_", " ").lower(): value for value, *words in reversed(rows) for word in words}

    def phrases(self, name: str) -> PhraseList:
        return PhraseList(ENGLISH.sections("common") | self.sections(name), partial=True)


def shared_sections(name: str) -> dict[str, list[str]]:
    """What every folder's file starts from. The keys of JSON are English in any language's answers."""
    return (ENGLISH if name == "fields" else AnswerLanguage("any")).sections(name)


ENGLISH = AnswerLanguage("en")
_UNKNOWN = FolderLanguage("und", {})
