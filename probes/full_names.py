"""Joins first names with their surnames, and finds surnames that stand alone."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from probes.datafiles import grammar, word_set
from probes.names import (
    HANDLE_PART,
    LAST,
    UNISEX,
    Mention,
    Name,
    is_labelled,
    name_book,
    names_something_else,
    surname_at,
    word_before,
)
from probes.tokens import Text

_MAX_PARTS = 4
_GENDER_OF_PRONOUN = {"she": "female", "her": "female", "he": "male", "him": "male", "his": "male"}


@dataclass(frozen=True, slots=True)
class FullName:
    """The parts of a name that stand together: "Emily", "Emily Ross", the "Ross" of "Ms. Ross"."""

    parts: tuple[Mention, ...]

    @property
    def first(self) -> Mention | None:
        return None if self.parts[0].name.gender == LAST else self.parts[0]

    @property
    def last(self) -> Mention | None:
        return self.parts[-1] if self.parts[-1].name.gender == LAST else None


def _words(key: str) -> frozenset[str]:
    return word_set("names", key)


def _context(key: str) -> frozenset[str]:
    return word_set("name_contexts", key)


def _surname(word: str) -> Name:
    return name_book().surnames.get(word) or Name(word, LAST, None)


def _could_be_name(text: Text, index: int) -> bool:
    """The token has a name's shape, and is no form's next label, no acronym and no role."""
    written = surname_at(text, index)
    return (
        bool(written)
        and text[index + 1] not in (":", "=")
        and text[index] not in _words("never_names")
        and text[index] not in _words("roles")
        and (not written.isupper() or text[index] in name_book().surnames or text[index] == "o")
    )


def _surname_at(segment: int, text: Text, index: int) -> Mention:
    written = surname_at(text, index) or text.raw[index]
    start = text.starts[index]
    return Mention(segment, index, start, start + len(written), _surname(written.lower().replace("’", "'")))


def _family_name(segment: int, text: Text, frozen: set[int], index: int) -> list[Mention]:
    """The middle names and surnames that start at a token."""
    book = name_book()
    parts: list[Mention] = []
    if len(text[index]) == 1 and text.is_capitalised(index) and text[index + 1] == ".":
        index += 2
        if text[index] not in book.surnames:
            return []
    while len(parts) < _MAX_PARTS and index not in frozen:
        if not _could_be_name(text, index) and not (
            text[index] in book.surnames and text.is_capitalised(index)
        ):
            break
        parts.append(_surname_at(segment, text, index))
        index += 3 if text[index] == "o" else 1
        index += text.is_hyphenated(index - 1)
    known = [place for place, part in enumerate(parts) if part.name.word in book.surnames]
    if not known:
        # Several unknown words in capitals are a heading.
        return parts if len(parts) == 1 or (len(parts) == 2 and text.is_hyphenated(parts[0].token)) else []
    middle = [
        Mention(segment, part.token, part.start, part.end, book.by_word.get(part.name.word, part.name))
        for part in parts[: known[0]]
    ]
    return middle + parts[known[0] : known[-1] + 1]


def _in_handle(segment: int, text: Text, first: Mention | None, known: Container[str]) -> Iterator[FullName]:
    """A ``name`` field such as "emily_ross" or "MrNguyen"."""
    parts = [first] if first else []
    for part in HANDLE_PART.finditer(text.source):
        name = _surname(part[0].lower())
        listed = name.word in name_book().surnames and (first or name.word not in _words("doubtful_surnames"))
        if (listed or name.word in known) and (first is None or part.start() >= first.end):
            parts.append(Mention(segment, 0, part.start(), part.end(), name))
    if parts:
        yield FullName(tuple(parts))


def _gender_told(text: Text, index: int) -> str:
    """The gender of the next pronoun, for a first name that is not in the lists."""
    nearby = text.words[index : index + 60]
    return next((_GENDER_OF_PRONOUN[word] for word in nearby if word in _GENDER_OF_PRONOUN), UNISEX)


def _by_surname(segment: int, text: Text, frozen: set[int], index: int) -> FullName | None:
    """The person whom a listed surname names without a listed first name, if the context shows one."""
    lead_in = [word for word in text.words[max(index - 6, 0) : index] if word not in ('"', "*", ":", "is")]
    labelled = bool(lead_in) and (
        lead_in[-1] in _words("surname_labels") or " ".join(lead_in[-2:]) in ("last name", "family name")
    )
    parts = _family_name(segment, text, frozen, index) or [_surname_at(segment, text, index)]
    if labelled:
        return FullName(tuple(parts))
    if names_something_else(text, index) or text[index + 1] in _words("after_a_citation"):
        return None
    if text[index - 1] in _words("roles") and text.is_capitalised(index - 1):
        return FullName(tuple(parts))
    doubtful = text[index] in _words("doubtful_surnames") or not _surname(text[index]).ethnicity
    # Not "'s": "Cohen's kappa" is no person's.
    acts = text[parts[-1].token + 1] in _context("after_a_person") - {"and", "'s"}
    described = text[parts[-1].token + 1] == "," and text[parts[-1].token + 2] in ("a", "an", "who")
    given = index - 1
    if _could_be_name(text, given) and given not in frozen:
        introduced = is_labelled(text, given) or text[given - 1] in _context("before_a_person")
        if names_something_else(text, given) or not (introduced or (not doubtful and (acts or described))):
            return None
        if not text.is_capitalised(given - 1) or introduced:
            name = name_book().by_word.get(text[given]) or Name(text[given], _gender_told(text, index), None)
            parts.insert(
                0, Mention(segment, given, text.starts[given], text.end(given), name, text.raw[index])
            )
        return FullName(tuple(parts))
    introduced = is_labelled(text, index) or text[index - 1] in _context("before_a_person")
    return FullName(tuple(parts)) if not doubtful and (introduced or acts or described) else None


def _in_prose(segment: int, text: Text, frozen: set[int], firsts: Sequence[Mention]) -> Iterator[FullName]:
    taken: set[int] = set()

    def claim(parts: Sequence[Mention]) -> Iterator[FullName]:
        if parts and taken.isdisjoint(part.token for part in parts):
            taken.update(part.token for part in parts)
            yield FullName(tuple(parts))

    for first in firsts:
        yield from claim([first, *_family_name(segment, text, frozen, first.token + 1)])
    for title in text.positions_of(_context("titles")):
        index = text.word_after_stop(title + 1)
        if text.raw[title].istitle() and word_before(text, index) == text[title]:
            yield from claim(_family_name(segment, text, frozen, index))
    for index in text.positions_of(name_book().surnames):
        if text.is_capitalised(index) and index not in taken and index not in frozen:
            found = _by_surname(segment, text, frozen, index)
            yield from claim(found.parts if found else [])


def _repeats(
    segment: int, text: Text, frozen: set[int], known: dict[str, Name], taken: set[tuple[int, int]]
) -> Iterator[FullName]:
    """Words that are a name because the conversation gives them as one elsewhere."""
    for index in text.positions_of(known) + text.positions_of({"o"}):
        if not text.is_capitalised(index) or index in frozen or (segment, index) in taken:
            continue
        part = _surname_at(segment, text, index)
        name = known.get(part.name.word)
        if name and not _has_another_sense(text, index):
            yield FullName((Mention(segment, index, part.start, part.end, name),))


def _has_another_sense(text: Text, index: int) -> bool:
    """ "In Washington", "Brown bread", the "Brien" of "O'Brien"."""
    if text[index - 1] in ("'", "’") and text[index - 2] == "o":
        return True
    if text[index] in _words("doubtful_surnames"):
        after = text[index + 1]
        modifies = after.isalpha() and after not in grammar("function_words") | _context("after_a_person")
        if modifies and not after.endswith(("ed", "s")):
            return True
        if text[index - 1] in _context("before_a_date_or_place") - {"of"}:
            return True
    return names_something_else(text, index)


def find_full_names(
    texts: Sequence[Text], frozen: Sequence[set[int]], firsts: Sequence[Mention]
) -> list[FullName]:
    """Every place where someone is named, in reading order."""
    by_segment: list[list[Mention]] = [[] for _ in texts]
    for first in firsts:
        by_segment[first.segment].append(first)
    prose = [segment for segment, text in enumerate(texts) if text.role != "name"]
    found = [
        name
        for segment in prose
        for name in _in_prose(segment, texts[segment], frozen[segment], by_segment[segment])
    ]
    listed = {first.name for first in firsts}
    known = {part.name.word: part.name for name in found for part in name.parts if part.name not in listed}
    taken = {(part.segment, part.token) for name in found for part in name.parts}
    for segment, text in enumerate(texts):
        if text.role == "name":
            found += _in_handle(segment, text, next(iter(by_segment[segment]), None), known)
        elif known:
            found += _repeats(segment, text, frozen[segment], known, taken)
    return sorted(found, key=lambda name: (name.parts[0].segment, name.parts[0].start))
