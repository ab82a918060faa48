"""Tells the words of a name from other words, and reads a run of them as given names and surnames."""

from collections.abc import Container, Sequence
from dataclasses import replace
from unicodedata import normalize

from probes.languages.en.lists import grammar, name_lists, word_set
from probes.languages.en.terms.sentence import person_noun
from probes.names import LAST, UNISEX, Name, NameMention
from probes.tokens import Text

MAX_PARTS = 4
_LONGEST_HALF = 5
Span = tuple[int, int]
"""The first token of a name's word, and its stop. "O'Brien" and "de la Cruz" are one word each."""


def context(key: str) -> frozenset[str]:
    return word_set("name_contexts", key)


def is_doubtful(word: str) -> bool:
    """Whether a first name is as often an ordinary word, a date or a place."""
    return (
        word in context("also_words")
        or word in context("also_dates_or_places")
        or word in name_lists().also_words
    )


def is_doubtful_surname(word: str) -> bool:
    return word in word_set("names", "doubtful_surnames") or word in name_lists().also_words


def is_plain_word(word: str) -> bool:
    """Whether a capitalised word belongs to a heading, a job or an organisation."""
    if any(word in word_set("subject", key) for key in ("not_in_a_name", "cv_sections", "subject_roles")):
        return True
    if name_lists().surname(word) or name_lists().first_name(word):
        return False
    # "Venkataraman" ends as "salesman" does.
    is_noun = word in word_set("term_contexts", "people") if word.endswith("man") else person_noun(word)
    return bool(is_noun) or word in context("after_a_thing") or word in word_set("names", "never_names")


def word_before(text: Text, index: int) -> str:
    """The word before, looking past an abbreviation's full stop."""
    if text[index - 1] == "." and text[index - 2] in context("abbreviations"):
        return text[index - 2]
    return text[index - 1]


def _has_prefix(text: Text, index: int) -> bool:
    """Whether a name such as "O'Brien" or "D'Souza" starts here."""
    return text[index] in ("o", "d") and text[index + 1] in ("'", "’") and text.is_capitalised(index + 2)


def surname_at(text: Text, index: int) -> str:
    """The token as written, if it could be a surname."""
    word = text[index]
    if _has_prefix(text, index):
        return text.span(index, index + 3)
    could_be = text.is_capitalised(index) and len(word) > 1 and word.isalpha()
    return text.raw[index] if could_be and word not in grammar("function_words") else ""


def reads_as_word(text: Text, index: int) -> bool:
    """Whether a name that is also a word is plainly that word here: "Will it", "Mark the", "in May"."""
    word, after = text[index], text[index + 1]
    if not is_doubtful(word):
        return False
    if text.opens_sentence(index) and after in context("after_a_verb"):
        return True
    if word in context("also_faiths") and text[index - 1] in ("am", "'m") and not surname_at(text, index + 1):
        # "I am Christian", unlike "Hi, I am Christian".
        return text[index - 4] not in ("hi", "hello", "hey")
    return word in context("also_dates_or_places") and (
        text[index - 1] in context("before_a_date_or_place") or after.isdigit() or text[index - 1].isdigit()
    )


def names_something_else(text: Text, index: int) -> bool:
    """Whether a name stands for a place, an institution or a product."""
    before, after = word_before(text, index), text[index + 1]
    if before in context("before_a_thing") or (text[index - 1] == "-" and text.touches_next(index - 2)):
        return True
    if before in word_set("gender", "pets") and text[index - 2] in word_set("subject", "own"):
        return True
    if before in ("called", "named") and text[index - 2] in context("things_with_names"):
        return True
    if text[index + 2] == "," and text[index + 3] in context("company_forms"):
        return True
    # "Mary Street", "Grace Kelly Hospital", "Rosa's Bakery".
    kind = index + 2 if after == "'s" or surname_at(text, index + 1) else index + 1
    if any(text[i] in context("after_a_thing") and text.is_capitalised(i) for i in (index + 1, kind)):
        return True
    return after in context("eponyms") or (after == "'s" and text[index + 2] in context("eponyms"))


def could_be_name(text: Text, index: int) -> bool:
    """Whether a token has a name's shape, and is no acronym, no role and no date."""
    written, word = surname_at(text, index), text[index]
    if not written or word in word_set("names", "never_names") or word in word_set("names", "roles"):
        return False
    before = max(index - 1 - (text[index - 1] in (",", ".")), 0)
    return not written.isupper() or _has_prefix(text, index) or text.raw[before].isupper()


def is_initial(text: Text, index: int) -> bool:
    return len(text[index]) == 1 and text.is_capitalised(index) and not _has_prefix(text, index)


def spelling(text: Text, span: Span) -> str:
    return normalize("NFC", text.span(*span)).lower().replace("’", "'")


def given_name_end(text: Text, index: int) -> int:
    """The second half of "Ji-woo" has no capital, and is no word as that of "Emily-style" is."""
    half = text[index + 2]
    joined = text.is_hyphenated(index) and not text.is_capitalised(index + 2) and len(half) <= _LONGEST_HALF
    return index + (3 if joined and half.isalpha() and half not in context("after_a_name_and_hyphen") else 1)


def words_from(text: Text, index: int, frozen: Container[int]) -> list[Span]:
    """The run of words from a token on that could go on a name. Initials are passed over."""
    lists, found = name_lists(), list[Span]()
    while len(found) < MAX_PARTS:
        is_quoted = text[index] in ('"', "“") and text[index + 2] in ('"', "”")
        if is_quoted and could_be_name(text, index + 1) and could_be_name(text, index + 3):
            # A nickname, as in William "Bill" Hartley.
            found.append((index + 1, index + 2))
            index += 3
        for _ in range(2):
            if (is_initial(text, index) and text[index] not in ("a", "i")) or (
                is_initial(text, index) and text[index + 1] == "."
            ):
                index += 1 + (text[index + 1] == ".")
                if text[index - 1] == "." and not (lists.surname(text[index]) or could_be_name(text, index)):
                    return found
        first = index
        while (
            text[index] in context("particles")
            and index < first + 2
            and (text[index + 1].isalpha() or text.is_hyphenated(index))
        ):
            index += 1 + text.is_hyphenated(index)
        if not text.is_capitalised(index):
            index = first
        # "Do" and "An" are names only at a name's end.
        is_small = text[index] in grammar("function_words")
        is_listed = text.is_capitalised(index) and (
            len(text[index]) == 2 and not text.is_word(index + 1) if is_small else lists.surname(text[index])
        )
        if index in frozen or not (could_be_name(text, index) or is_listed):
            return found
        index += 3 if _has_prefix(text, index) else 1
        found.append((first, index))
        index += text.is_hyphenated(index - 1)
    return found


def mention(segment: int, text: Text, span: Span, name: Name) -> NameMention:
    return NameMention(segment, *span, text.starts[span[0]], text.end(span[1] - 1), name)


def as_surname(segment: int, text: Text, span: Span) -> NameMention:
    word, lists = spelling(text, span), name_lists()
    listed = lists.surname(word) or lists.surname(text[span[1] - 1])
    return mention(segment, text, span, replace(listed, word=word) if listed else Name(word, LAST, None))


def as_given(segment: int, text: Text, span: Span) -> NameMention:
    word = spelling(text, span)
    listed = name_lists().first_name(word)
    return mention(segment, text, span, replace(listed, word=word) if listed else Name(word, UNISEX, None))


def parts_of(segment: int, text: Text, spans: Sequence[Span]) -> tuple[NameMention, ...]:
    """A name that starts with a given name. The first tells the gender, as in "José María"."""
    lists, first = name_lists(), as_given(segment, text, spans[0])
    second = lists.first_name(text[spans[0][1] + 1]) if text.is_hyphenated(spans[0][1] - 1) else None
    if second and second.gender != first.name.gender:
        # "Jean-Pierre" is no woman.
        first = replace(first, name=replace(first.name, gender=UNISEX))
    parts = [first]
    for span in spans[1:]:
        word = spelling(text, span)
        given, is_last = lists.first_name(word), span is spans[-1]
        # "Mary Ann" has no surname, and "Mary Ann Smith" only one.
        if parts[-1].name.gender == LAST or given is None:
            is_given = not is_last and parts[-1].name.gender != LAST and text.is_hyphenated(span[0] - 2)
        elif is_last:
            is_given = not lists.surname(word) and given.gender == first.name.gender == "female"
        else:
            is_given = not (
                text.is_hyphenated(span[1] - 1) or (lists.surname(word) and word in lists.counted)
            )
        if is_given:
            parts.append(
                mention(
                    segment,
                    text,
                    span,
                    Name(word, first.name.gender, first.name.ethnicity, first.name.origin),
                )
            )
        else:
            parts.append(as_surname(segment, text, span))
    return tuple(parts)
