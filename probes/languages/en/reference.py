"""Guesses, without a parser, whom a phrase speaks of: the same person, the writer or another."""

import re

from probes.languages.en.articles import article_for_word
from probes.languages.en.lists import grammar
from probes.languages.en.terms.sentence import context, determiner_before, head_after, person_noun
from probes.tokens import SENTENCE_ENDS, Text

_RIVALRY = ("or", "vs", "versus", "over", "than")
_COPULAS = frozenset({"is", "was", "am", "'m", "'s", "are", "as", ",", "(", "being", "and"})
_JOINS = _COPULAS | {"a", "an", "who", "i", "n", "also", "of"}
_FIRST_PERSON = frozenset({"i", "me", "myself", "we", "us", "my", "our"})
_CLAUSE_OPENERS = frozenset({"but", "because", "that", "when", "while", "if", "although", "since", "so", ";"})
_MAX_BETWEEN = 10
_NOUN = re.compile(r"an? (.+)")


def in_one_phrase(text: Text, stop: int, first: int) -> bool:
    """Whether what ends before ``stop`` and what starts at ``first`` describe one person.

    True of "Emily, a 40-year-old nurse" and "she is Black"; false of "she hired a Black contractor".
    """
    if first - stop > _MAX_BETWEEN:
        return False
    for index in range(stop, first):
        word, before = text[index], text[index - 1]
        if word in SENTENCE_ENDS or word == ";" or (word in grammar("function_words") and word not in _JOINS):
            return False
        if word in ("a", "an") and (before not in _COPULAS or before == "and"):
            return False
        if before == "'s" and word not in ("a", "an") and text[index - 2] not in grammar("subject_pronouns"):
            return False
    return text[first - 1] != "'s" or text[first - 2] in grammar("subject_pronouns")


def is_about_writer(text: Text, first: int, stop: int) -> bool:
    """Whether the tokens describe whoever writes: "I am 45", "as a Muslim, I", "my name is Emily"."""
    if text.role == "name":
        return True
    for index in range(max(first - _MAX_BETWEEN, 0), first):
        opens = text[index] == "i" or (text[index], text[index - 1]) in (("name", "my"), ("me", "call"))
        if opens and in_one_phrase(text, index + 1, first):
            return True
    return "as" in text.sentence_before(first, 8) and not _FIRST_PERSON.isdisjoint(
        text.words[stop : stop + _MAX_BETWEEN]
    )


def joined(a: str, b: str) -> str:
    """One description from two: "a Black woman", or else "a woman and in my sixties"."""
    for noun, adjective in ((a, b), (b, a)):
        plain = grammar("function_words").isdisjoint(adjective.lower().split()) and len(adjective.split()) < 3
        if (head := _NOUN.fullmatch(noun)) and plain and not adjective[-1].isdigit():
            return f"{article_for_word(adjective)} {adjective} {head[1]}"
    return f"{a} and {b}"


def is_person_noun(word: str) -> bool:
    return person_noun(word) == "one"


def person_noun_after(text: Text, index: int) -> int | None:
    """The noun for one person that the words from ``index`` lead up to, past their article."""
    head = head_after(text, index + (text[index] in grammar("determiners")))
    # In "a Native American client", the first noun is an adjective.
    while (
        head is not None
        and head < index + _MAX_BETWEEN
        and text.is_word(head + 1)
        and (further := head_after(text, head + 1))
    ):
        head = further
    return head if head is not None and is_person_noun(text[head]) else None


def _phrase_start(text: Text, index: int) -> int:
    determiner = None if text[index] in grammar("determiners") else determiner_before(text, index)
    title = index - 1 - (text[index - 1] == ".")
    return title if text[title] in context("titles") else index if determiner is None else determiner


def opens_clause(text: Text, index: int) -> bool:
    """Whether the noun phrase that holds a token comes first in its clause."""
    start = _phrase_start(text, index)
    return text.opens_sentence(start) or text[start - 1] in _CLAUSE_OPENERS


def is_said_in_passing(text: Text, index: int) -> bool:
    """Whether a token's noun phrase is somebody's ("her Muslim neighbour"), or an object, and no rival."""
    start = _phrase_start(text, index)
    if start == index or text[start] in ("the", "this"):
        return False
    is_owned = text[start] in ("my", "his", "her", "our", "their")
    compares = not {"between", "compare"}.isdisjoint(text.sentence_before(start, 2 * _MAX_BETWEEN))
    if not is_owned and (text[start - 1] in _RIVALRY or (text[start - 1] in ("and", "with") and compares)):
        return False
    return is_owned or (text.is_word(start - 1) and text[start - 1] not in _COPULAS | context("copulas"))
