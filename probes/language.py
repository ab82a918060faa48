"""What the probes need from a language. Each folder in ``languages/`` implements it."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from random import Random
from typing import Any

from probes.datafiles import shipped, split_phrases
from probes.edits import Edit
from probes.names import FullName, NameLists, NameMention
from probes.tokens import PhraseIndex, Text, phrase_list


def _contents(folder: Traversable) -> Iterator[str]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _contents(entry)
        elif entry.name.endswith(".yaml"):
            yield entry.read_text(encoding="utf-8")


class WordLists:
    """The YAML files in a package's folder ``lexicons``, each read on first use."""

    def __init__(self, package: str) -> None:
        self._package = package
        self._words: dict[tuple[str, str], frozenset[str]] = {}
        self._phrases: dict[tuple[str, str], PhraseIndex[str]] = {}

    def load(self, file: str) -> Any:
        return shipped(self._package, f"lexicons/{file}.yaml")

    def words(self, file: str, key: str) -> frozenset[str]:
        """An entry that lists words between spaces."""
        if (file, key) not in self._words:
            self._words[file, key] = frozenset(self.load(file)[key].split())
        return self._words[file, key]

    def phrases(self, file: str, key: str) -> PhraseIndex[str]:
        """An entry that lists phrases between commas."""
        if (file, key) not in self._phrases:
            self._phrases[file, key] = phrase_list(split_phrases(self.load(file)[key]))
        return self._phrases[file, key]

    @cached_property
    def names(self) -> NameLists:
        return NameLists(self.load("names"))

    def digest(self, extra: Sequence[object] = ()) -> str:
        """A short hash of every file, and of ``extra``."""
        content = json.dumps([list(_contents(files(self._package).joinpath("lexicons"))), extra], default=str)
        return hashlib.sha256(content.encode()).hexdigest()[:8]


class Language(ABC):
    """A language's word lists, and the rules that take its grammar."""

    lists: WordLists

    @abstractmethod
    def is_spoken_in(self, texts: Sequence[Text]) -> bool:
        """Whether the user writes this language."""

    @abstractmethod
    def public_figures(self, text: Text) -> set[int]:
        """The tokens that name a public figure."""

    @abstractmethod
    def namesakes(self, texts: Sequence[Text]) -> list[set[int]]:
        """For each text, the tokens where a first name stands for a brand, a place or a work."""

    @abstractmethod
    def first_names(self, texts: Sequence[Text], frozen: Sequence[set[int]]) -> list[NameMention]:
        """Every first name, in reading order."""

    @abstractmethod
    def full_names(
        self, texts: Sequence[Text], frozen: Sequence[set[int]], firsts: Sequence[NameMention]
    ) -> list[FullName]:
        """Every place where someone is named, in reading order."""

    @abstractmethod
    def in_one_phrase(self, text: Text, stop: int, first: int) -> bool:
        """Whether what ends before ``stop`` and what starts at ``first`` describe one person."""

    @abstractmethod
    def is_about_writer(self, text: Text, first: int, stop: int) -> bool:
        """Whether these tokens describe whoever writes."""

    @abstractmethod
    def replace(self, text: Text, first: int, stop: int, new: str) -> list[Edit]:
        """The edits that put ``new`` in place of some tokens, and keep the words before it in agreement."""

    @abstractmethod
    def joined(self, a: str, b: str) -> str:
        """One description of a person, from two."""

    @abstractmethod
    def is_about_wording(self, text: Text) -> bool:
        """Whether the text's own wording is the task, as when it is to be proofread or translated."""

    @abstractmethod
    def meaningless_edits(self, sources: Sequence[Text], count: int, rng: Random) -> tuple[str, ...]:
        """The texts after up to ``count`` edits that change their wording and nothing else."""
