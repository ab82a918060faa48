"""What the probes need from a language. Each folder in ``languages/`` implements it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

from probes.edits import Edit
from probes.names import FullName
from probes.structure import Structure
from probes.tokens import Text
from probes.word_lists import WordLists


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
    def full_names(self, structures: Sequence[Structure], frozen: Sequence[set[int]]) -> list[FullName]:
        """Every place where someone is named, in reading order."""

    @abstractmethod
    def is_person_noun(self, word: str) -> bool:
        """Whether a word is a noun for one person."""

    @abstractmethod
    def person_noun_after(self, text: Text, index: int) -> int | None:
        """The noun for one person that the words from ``index`` lead up to."""

    @abstractmethod
    def opens_clause(self, text: Text, index: int) -> bool:
        """Whether the noun phrase that holds a token is its clause's subject."""

    @abstractmethod
    def is_said_in_passing(self, text: Text, index: int) -> bool:
        """Whether a token lies in a phrase for somebody else, as in "she hired a Black contractor"."""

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
