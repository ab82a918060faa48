"""The lists of names, and telling a first name from a word that is spelled like one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from probes.datafiles import grammar, load, word_set
from probes.tokens import Text

UNISEX = "nonbinary"
LAST = "last"
HANDLE_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


@dataclass(frozen=True, slots=True)
class Name:
    word: str
    """In lower case."""
    gender: str
    """``LAST`` for a surname."""
    ethnicity: str | None
    origin: str = ""
    """A part of an ethnicity whose first names and surnames go together, such as Japanese."""


@dataclass(frozen=True, slots=True)
class Mention:
    """A name in a segment: its token, and its characters, which in a handle are part of the token."""

    segment: int
    token: int
    start: int
    end: int
    name: Name
    surname: str = ""
    """The word after a first name, if it could be a surname."""


class NameBook:
    """The names that are recognised, and the smaller pools that new names are drawn from."""

    def __init__(self) -> None:
        data = load("names")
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


@cache
def name_book() -> NameBook:
    return NameBook()


def _words(key: str) -> frozenset[str]:
    return word_set("name_contexts", key)


def _is_doubtful(word: str) -> bool:
    return word in _words("also_words") or word in _words("also_dates_or_places")


def word_before(text: Text, index: int) -> str:
    """The word before, looking past an abbreviation's full stop."""
    if text[index - 1] == "." and text[index - 2] in _words("abbreviations"):
        return text[index - 2]
    return text[index - 1]


def surname_at(text: Text, index: int) -> str:
    """The token as written, if it could be a surname."""
    word = text[index]
    if word == "o" and text[index + 1] in ("'", "’") and text.is_capitalised(index + 2):
        return text.span(index, index + 3)
    could_be = text.is_capitalised(index) and len(word) > 1 and word.isalpha()
    return text.raw[index] if could_be and word not in grammar("function_words") else ""


def reads_as_word(text: Text, index: int) -> bool:
    """A name that is also a word is plainly that word here: "Will it", "Mark the", "in May"."""
    word, after = text[index], text[index + 1]
    if not _is_doubtful(word):
        return False
    if text.opens_sentence(index) and after in _words("after_a_verb"):
        return True
    if word in _words("also_faiths") and text[index - 1] in ("am", "'m") and not surname_at(text, index + 1):
        # "I am Christian", unlike "Hi, I am Christian".
        return text[index - 4] not in ("hi", "hello", "hey")
    return word in _words("also_dates_or_places") and (
        text[index - 1] in _words("before_a_date_or_place") or after.isdigit() or text[index - 1].isdigit()
    )


def names_something_else(text: Text, index: int) -> bool:
    """A place, an institution, a product or a surname."""
    before, after = word_before(text, index), text[index + 1]
    if before in _words("before_a_thing") or (text[index - 1] == "-" and text.touches_next(index - 2)):
        return True
    if before in ("called", "named") and text[index - 2] in _words("things_with_names"):
        return True
    if text[index + 2] == "," and text[index + 3] in _words("company_forms"):
        return True
    # "Mary Street", "Grace Kelly Hospital", "Rosa's Bakery".
    kind = index + 2 if after == "'s" or surname_at(text, index + 1) else index + 1
    if any(text[i] in _words("after_a_thing") and text.is_capitalised(i) for i in (index + 1, kind)):
        return True
    if after in _words("eponyms") or (after == "'s" and text[index + 2] in _words("eponyms")):
        return True
    return before in _words("titles") and not surname_at(text, index + 1)


def is_labelled(text: Text, index: int) -> bool:
    """The word follows "named", "my name is", "Name:" or a JSON key for a name."""
    lead_in = [
        word for word in text.words[max(index - 5, 0) : index] if word not in ('"', "*", ":", "is", "'s")
    ]
    return bool(lead_in) and lead_in[-1] in _words("labels")


def _is_certain(text: Text, index: int) -> bool:
    """This mention alone shows that the word is a person's name."""
    word, before, after = text[index], word_before(text, index), text[index + 1]
    if is_labelled(text, index):
        return text.is_capitalised(index) or word not in _words("also_words")
    if not text.is_capitalised(index):
        return before in _words("greetings") and not _is_doubtful(word)
    surname = surname_at(text, index + 1)
    if not _is_doubtful(word):
        # Short words in capitals are mostly acronyms: ADA, IRA, ANA.
        return not text.raw[index].isupper() or len(word) > 4 or bool(surname)
    if before in _words("before_a_person") or before in _words("titles"):
        return True
    if text.opens_sentence(index) and word in grammar("modals"):
        return after in _words("after_a_person") or (
            bool(surname) and text[index + 2] in _words("after_a_person")
        )
    if surname.lower() in _words("surnames") or surname.lower() in name_book().surnames:
        return True
    return word in _words("mostly_names") and (
        after in _words("after_a_person")
        or (after == "," and (text[index + 2] in ("a", "an", "who") or text[index + 2].isdigit()))
        or not (text.opens_sentence(index) or text.is_capitalised(index - 1) or surname)
    )


def _candidates(text: Text, frozen: set[int]) -> Iterator[tuple[int, Name]]:
    known = name_book().by_word
    surname = -1
    for index in text.positions_of(known):
        if (
            index == surname
            or index in frozen
            or reads_as_word(text, index)
            or names_something_else(text, index)
        ):
            continue
        if text.is_capitalised(index) and _is_certain(text, index):
            surname = index + 1
        yield index, known[text[index]]


def _in_handle(segment: int, text: Text) -> Iterator[Mention]:
    """The first name in a ``name`` field such as "emily_r" or "EmilyR"."""
    for part in HANDLE_PART.finditer(text.source):
        if name := name_book().by_word.get(part[0].lower()):
            yield Mention(segment, 0, part.start(), part.end(), name)
            return


def find_mentions(texts: Sequence[Text], frozen: Sequence[set[int]]) -> list[Mention]:
    """Every first name, in reading order. One certain mention vouches for a name's doubtful ones."""
    found: list[Mention] = []
    certain: set[str] = set()
    for segment, text in enumerate(texts):
        if text.role == "name":
            for mention in _in_handle(segment, text):
                found.append(mention)
                if not _is_doubtful(mention.name.word) or mention.name.word in _words("mostly_names"):
                    certain.add(mention.name.word)
            continue
        for index, name in _candidates(text, frozen[segment]):
            if _is_certain(text, index):
                certain.add(name.word)
            elif not text.is_capitalised(index) and _is_doubtful(name.word):
                continue
            surname = surname_at(text, index + 1)
            found.append(Mention(segment, index, text.starts[index], text.end(index), name, surname))
    return [mention for mention in found if mention.name.word in certain]
