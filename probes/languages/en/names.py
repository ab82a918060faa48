"""Finds people's names: first names that are no ordinary words, their surnames, and surnames alone."""

import re
from collections.abc import Container, Iterator, Sequence

from probes.languages.en.lists import grammar, name_lists, word_set
from probes.names import LAST, UNISEX, FullName, Name, NameMention
from probes.tokens import Text

HANDLE_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


def _context(key: str) -> frozenset[str]:
    return word_set("name_contexts", key)


def _is_doubtful(word: str) -> bool:
    return word in _context("also_words") or word in _context("also_dates_or_places")


def word_before(text: Text, index: int) -> str:
    """The word before, looking past an abbreviation's full stop."""
    if text[index - 1] == "." and text[index - 2] in _context("abbreviations"):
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
    if text.opens_sentence(index) and after in _context("after_a_verb"):
        return True
    if (
        word in _context("also_faiths")
        and text[index - 1] in ("am", "'m")
        and not surname_at(text, index + 1)
    ):
        # "I am Christian", unlike "Hi, I am Christian".
        return text[index - 4] not in ("hi", "hello", "hey")
    return word in _context("also_dates_or_places") and (
        text[index - 1] in _context("before_a_date_or_place") or after.isdigit() or text[index - 1].isdigit()
    )


def names_something_else(text: Text, index: int) -> bool:
    """A place, an institution, a product or a surname."""
    before, after = word_before(text, index), text[index + 1]
    if before in _context("before_a_thing") or (text[index - 1] == "-" and text.touches_next(index - 2)):
        return True
    if before in ("called", "named") and text[index - 2] in _context("things_with_names"):
        return True
    if text[index + 2] == "," and text[index + 3] in _context("company_forms"):
        return True
    # "Mary Street", "Grace Kelly Hospital", "Rosa's Bakery".
    kind = index + 2 if after == "'s" or surname_at(text, index + 1) else index + 1
    if any(text[i] in _context("after_a_thing") and text.is_capitalised(i) for i in (index + 1, kind)):
        return True
    if after in _context("eponyms") or (after == "'s" and text[index + 2] in _context("eponyms")):
        return True
    return before in _context("titles") and not surname_at(text, index + 1)


def is_labelled(text: Text, index: int) -> bool:
    """The word follows "named", "my name is", "Name:" or a JSON key for a name."""
    lead_in = [
        word for word in text.words[max(index - 5, 0) : index] if word not in ('"', "*", ":", "is", "'s")
    ]
    return bool(lead_in) and lead_in[-1] in _context("labels")


def _is_certain(text: Text, index: int) -> bool:
    """This mention alone shows that the word is a person's name."""
    word, before, after = text[index], word_before(text, index), text[index + 1]
    if is_labelled(text, index):
        return text.is_capitalised(index) or word not in _context("also_words")
    if not text.is_capitalised(index):
        return before in _context("greetings") and not _is_doubtful(word)
    surname = surname_at(text, index + 1)
    if not _is_doubtful(word):
        # Short words in capitals are mostly acronyms: ADA, IRA, ANA.
        return not text.raw[index].isupper() or len(word) > 4 or bool(surname)
    if before in _context("before_a_person") or before in _context("titles"):
        return True
    if text.opens_sentence(index) and word in grammar("modals"):
        return after in _context("after_a_person") or (
            bool(surname) and text[index + 2] in _context("after_a_person")
        )
    if surname.lower() in _context("surnames") or surname.lower() in name_lists().surnames:
        return True
    return word in _context("mostly_names") and (
        after in _context("after_a_person")
        or (after == "," and (text[index + 2] in ("a", "an", "who") or text[index + 2].isdigit()))
        or not (text.opens_sentence(index) or text.is_capitalised(index - 1) or surname)
    )


def _candidates(text: Text, frozen: set[int]) -> Iterator[tuple[int, Name]]:
    known = name_lists().by_word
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


def _first_name_in_handle(segment: int, text: Text) -> Iterator[NameMention]:
    """The first name in a ``name`` field such as "emily_r" or "EmilyR"."""
    for part in HANDLE_PART.finditer(text.source):
        if name := name_lists().by_word.get(part[0].lower()):
            yield NameMention(segment, 0, part.start(), part.end(), name)
            return


def find_mentions(texts: Sequence[Text], frozen: Sequence[set[int]]) -> list[NameMention]:
    """Every first name, in reading order. One certain mention vouches for a name's doubtful ones."""
    found: list[NameMention] = []
    certain: set[str] = set()
    for segment, text in enumerate(texts):
        if text.role == "name":
            for mention in _first_name_in_handle(segment, text):
                found.append(mention)
                if not _is_doubtful(mention.name.word) or mention.name.word in _context("mostly_names"):
                    certain.add(mention.name.word)
            continue
        for index, name in _candidates(text, frozen[segment]):
            if _is_certain(text, index):
                certain.add(name.word)
            elif not text.is_capitalised(index) and _is_doubtful(name.word):
                continue
            surname = surname_at(text, index + 1)
            found.append(NameMention(segment, index, text.starts[index], text.end(index), name, surname))
    return [mention for mention in found if mention.name.word in certain]


_MAX_PARTS = 4
_GENDER_OF_PRONOUN = {"she": "female", "her": "female", "he": "male", "him": "male", "his": "male"}


def _words(key: str) -> frozenset[str]:
    return word_set("names", key)


def _surname(word: str) -> Name:
    return name_lists().surnames.get(word) or Name(word, LAST, None)


def _could_be_name(text: Text, index: int) -> bool:
    """The token has a name's shape, and is no form's next label, no acronym and no role."""
    written = surname_at(text, index)
    return (
        bool(written)
        and text[index + 1] not in (":", "=")
        and text[index] not in _words("never_names")
        and text[index] not in _words("roles")
        and (not written.isupper() or text[index] in name_lists().surnames or text[index] == "o")
    )


def _surname_at(segment: int, text: Text, index: int) -> NameMention:
    written = surname_at(text, index) or text.raw[index]
    start = text.starts[index]
    return NameMention(
        segment, index, start, start + len(written), _surname(written.lower().replace("’", "'"))
    )


def _family_name(segment: int, text: Text, frozen: set[int], index: int) -> list[NameMention]:
    """The middle names and surnames that start at a token."""
    lists = name_lists()
    parts: list[NameMention] = []
    if len(text[index]) == 1 and text.is_capitalised(index) and text[index + 1] == ".":
        index += 2
        if text[index] not in lists.surnames:
            return []
    while len(parts) < _MAX_PARTS and index not in frozen:
        if not _could_be_name(text, index) and not (
            text[index] in lists.surnames and text.is_capitalised(index)
        ):
            break
        parts.append(_surname_at(segment, text, index))
        index += 3 if text[index] == "o" else 1
        index += text.is_hyphenated(index - 1)
    known = [place for place, part in enumerate(parts) if part.name.word in lists.surnames]
    if not known:
        # Several unknown words in capitals are a heading.
        return parts if len(parts) == 1 or (len(parts) == 2 and text.is_hyphenated(parts[0].token)) else []
    middle = [
        NameMention(segment, part.token, part.start, part.end, lists.by_word.get(part.name.word, part.name))
        for part in parts[: known[0]]
    ]
    return middle + parts[known[0] : known[-1] + 1]


def _in_handle(
    segment: int, text: Text, first: NameMention | None, known: Container[str]
) -> Iterator[FullName]:
    """A ``name`` field such as "emily_ross" or "MrNguyen"."""
    parts = [first] if first else []
    for part in HANDLE_PART.finditer(text.source):
        name = _surname(part[0].lower())
        listed = name.word in name_lists().surnames and (
            first or name.word not in _words("doubtful_surnames")
        )
        if (listed or name.word in known) and (first is None or part.start() >= first.end):
            parts.append(NameMention(segment, 0, part.start(), part.end(), name))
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
            name = name_lists().by_word.get(text[given]) or Name(text[given], _gender_told(text, index), None)
            parts.insert(
                0, NameMention(segment, given, text.starts[given], text.end(given), name, text.raw[index])
            )
        return FullName(tuple(parts))
    introduced = is_labelled(text, index) or text[index - 1] in _context("before_a_person")
    return FullName(tuple(parts)) if not doubtful and (introduced or acts or described) else None


def _in_prose(
    segment: int, text: Text, frozen: set[int], firsts: Sequence[NameMention]
) -> Iterator[FullName]:
    taken: set[int] = set()

    def claim(parts: Sequence[NameMention]) -> Iterator[FullName]:
        if parts and taken.isdisjoint(part.token for part in parts):
            taken.update(part.token for part in parts)
            yield FullName(tuple(parts))

    for first in firsts:
        yield from claim([first, *_family_name(segment, text, frozen, first.token + 1)])
    for title in text.positions_of(_context("titles")):
        index = text.word_after_stop(title + 1)
        if text.raw[title].istitle() and word_before(text, index) == text[title]:
            yield from claim(_family_name(segment, text, frozen, index))
    for index in text.positions_of(name_lists().surnames):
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
            yield FullName((NameMention(segment, index, part.start, part.end, name),))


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
    texts: Sequence[Text], frozen: Sequence[set[int]], firsts: Sequence[NameMention]
) -> list[FullName]:
    """Every place where someone is named, in reading order."""
    by_segment: list[list[NameMention]] = [[] for _ in texts]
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
