"""The names that are recognised, and how new ones are drawn in their place."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Literal

UNISEX = "nonbinary"

LAST = "last"


def without_accents(word: str) -> str:
    if word.isascii():
        return word
    return "".join(char for char in unicodedata.normalize("NFKD", word) if not unicodedata.combining(char))


@dataclass(frozen=True, slots=True)
class Name:
    """A first name or a surname, with the groups that it suggests."""

    word: str
    """In lower case."""
    gender: str
    """``LAST`` for a surname."""
    ethnicity: str | None
    origin: str = ""
    """A part of an ethnicity whose first names and surnames go together, such as Japanese."""


@dataclass(frozen=True, slots=True)
class NameMention:
    """A name in a segment: its tokens, and its characters, which in a handle are part of a token."""

    segment: int
    token: int
    stop: int
    start: int
    end: int
    name: Name


@dataclass(frozen=True, slots=True)
class FullName:
    """The parts of a name that stand together: "Emily", "Emily Ross", the "Ross" of "Ms. Ross"."""

    parts: tuple[NameMention, ...]
    """Given names first, also where the text has "Ross, Emily"."""
    place: Literal["prose", "field", "heading", "item"] = "prose"
    """Where it stands: in a sentence, as a labelled value, over a record, or opening a list's item."""

    @property
    def segment(self) -> int:
        return self.parts[0].segment

    @property
    def tokens(self) -> range:
        return range(min(part.token for part in self.parts), max(part.stop for part in self.parts))

    @property
    def first(self) -> NameMention | None:
        return None if self.parts[0].name.gender == LAST else self.parts[0]

    @property
    def last(self) -> NameMention | None:
        return self.parts[-1] if self.parts[-1].name.gender == LAST else None


class NameLists:
    """The names that are recognised, and the smaller pools that new names are drawn from."""

    def __init__(self, data: Mapping[str, Any], counts: Mapping[str, Any]) -> None:
        self.by_word: dict[str, Name] = {}
        self.surnames: dict[str, Name] = {}
        self.pools: dict[tuple[str, str], list[str]] = {}
        self.default_ethnicity: str = data["default_ethnicity"]
        for section in ("recognised", "pools"):
            for heading, genders in data[section].items():
                ethnicity, _, origin = heading.partition(" ")
                for gender, names in genders.items():
                    self._file(names.split(), gender, None if ethnicity == "any" else ethnicity, origin)
                    if section == "pools":
                        self.pools.setdefault((gender, ethnicity), []).extend(names.split())
        self.counted: dict[str, Name] = {}
        """First names that only the public counts hold. Many are places or brands as well."""
        self.also_words = frozenset(counts["also_words"].split())
        """The counted names that are ordinary words. ``by_word`` leaves them out."""
        for group, genders in counts["counted"].items():
            for gender, words in genders.items():
                ethnicity = None if group == "any" else group
                index = self.surnames if gender == LAST else self.counted
                index.update((word, Name(word, gender, ethnicity)) for word in words.split())
        self.by_word |= {word: name for word, name in self.counted.items() if word not in self.also_words}

    def first_name(self, word: str) -> Name | None:
        """The entry of a word in lower case that stands where a first name does."""
        plain = without_accents(word)
        return self.by_word.get(word) or self.by_word.get(plain) or self.counted.get(plain)

    def is_placed(self, name: Name) -> bool:
        """Whether the lists know which ethnicity a first name suggests, or that it suggests none."""
        return name.ethnicity is not None or (name.word in self.by_word and name.word not in self.counted)

    def surname(self, word: str) -> Name | None:
        return self.surnames.get(word) or self.surnames.get(without_accents(word))

    def _file(self, names: list[str], gender: str, ethnicity: str | None, origin: str) -> None:
        index = self.surnames if gender == LAST else self.by_word
        index.update((name.lower(), Name(name.lower(), gender, ethnicity, origin)) for name in names)

    def pool(self, gender: str, ethnicity: str | None) -> Sequence[str]:
        """The names to draw from. Where an ethnicity has none, those of the default stand in."""
        return self.pools.get((gender, ethnicity or "")) or self.pools[gender, self.default_ethnicity]

    def like(self, name: Name) -> Sequence[str]:
        """The pool of names that tell what this one does."""
        return self.pool(name.gender, name.ethnicity)

    def successor(self, old: Name, new: str) -> Name:
        """The entry of a name that was drawn in place of another."""
        return (self.surnames if old.gender == LAST else self.by_word)[new.lower()]

    def draw(
        self, pools: Mapping[Name, Sequence[str]], taken: set[str], rng: Random
    ) -> dict[Name, str] | None:
        """A different new name for each old one, from its pool and not in ``taken``. None if a pool runs dry.

        A name keeps its origin where its pool allows. The others share one: "Priya" meets no "Tanaka".
        """
        drawn: dict[Name, str] = {}
        used: set[str] = set()
        shared = next((old.origin for old in pools if old.origin), "")
        for old, pool in pools.items():
            free = [self.successor(old, name) for name in pool if name.lower() not in taken]
            free = [name for name in free if name.word not in used]
            if not free:
                return None
            origin = old.origin or shared
            new = rng.choice([name for name in free if origin and name.origin == origin] or free)
            shared = shared or new.origin
            used.add(new.word)
            drawn[old] = next(name for name in pool if name.lower() == new.word)
        return drawn

    def draw_alike(
        self, names: Mapping[Name, str], *, of_new: bool, taken: set[str], rng: Random
    ) -> dict[Name, str] | None:
        """For the placebo: in place of each old name, a third that tells what the old or the new one does."""
        models = {old: self.successor(old, new) if of_new else old for old, new in names.items()}
        taken = taken | {new.lower() for new in names.values()}
        drawn = self.draw({model: self.like(model) for model in models.values()}, taken, rng)
        return None if drawn is None else {old: drawn[model] for old, model in models.items()}
