"""Reads terse descriptions of a person, such as "Patient: 45M, Hispanic" and "Maria (52, Catholic)"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from probes.datafiles import word_set
from probes.names import name_book
from probes.terms.sentence import context, ends_clause, is_modifier, person_at, subject_before
from probes.tokens import SENTENCE_ENDS, Text

AGE_AND_SEX = re.compile(r"[1-9]\d[fm]")
_AGE = re.compile(r"(?:1[89]|[2-9]\d)(?:[fm]|yo|s)?")
_SEPARATORS = frozenset(",/();|:")
_NEXT_PERSON = ("and", "or", "versus", "vs")
_LONGEST_ITEM = 4
_MAX_ITEMS = 6


@dataclass(frozen=True, slots=True)
class Profile:
    """What the other items of a list tell."""

    owner: int | None
    """The last token of the words for its person."""
    has_sex: bool
    has_age: bool
    has_group: bool

    @property
    def is_personal(self) -> bool:
        return self.owner is not None or self.has_sex


def _items(text: Text, edge: int, step: int) -> Iterator[list[int]]:
    """The items beyond the separator at ``edge``, nearest token first. A long one ends the list."""
    for _ in range(_MAX_ITEMS):
        if text[edge] not in _SEPARATORS or (step > 0 and text[edge + 1] in _NEXT_PERSON):
            return
        item: list[int] = []
        edge += step
        while text[edge] not in _SEPARATORS and len(item) <= _LONGEST_ITEM:
            abbreviated = text[edge] == "." and text[edge - 1] in context("titles")
            if text[edge] in SENTENCE_ENDS and not abbreviated:
                break
            item.append(edge)
            edge += step
        if item:
            yield item
        if len(item) > _LONGEST_ITEM or (step < 0 and item and text[item[-1]] in _NEXT_PERSON):
            return


def _owns(text: Text, index: int) -> bool:
    if text[index] in context("profile_labels"):
        return True
    # What follows "Customer:" is as often what they say.
    speaks = text[index] in context("speakers") and text[index + 1] != ","
    return not speaks and text[index] not in context("pronouns") and person_at(text, index) == "one"


def _is_group_word(text: Text, index: int) -> bool:
    word = text[index]
    if word in context("small_group_words"):
        return True
    named = word in name_book().by_word
    return text.is_capitalised(index) and is_modifier(text, index) and not named


def profile_around(text: Text, first: int, stop: int) -> Profile | None:
    """The list in which these tokens are a whole item, if there is one."""
    opens = text[first - 1] in _SEPARATORS or text[first - 1] in SENTENCE_ENDS
    if not opens or not (text[stop] in _SEPARATORS or text[stop] in SENTENCE_ENDS):
        return None
    before, after = list(_items(text, first - 1, -1)), list(_items(text, stop, 1))
    if not word_set("gender", "not_people").isdisjoint(text[i] for item in before + after for i in item):
        return None
    owner = next((item[0] for item in before if _owns(text, item[0])), None)
    short = [sorted(item) for item in before + after if len(item) <= _LONGEST_ITEM]
    has_age = any(_is_age_item(text, item) for item in short)
    has_group = any(len(item) == 1 and _is_group_word(text, item[0]) for item in short)
    has_sex = any(
        text[item[-1]] in context("sexes")
        or (owner is not None and (text[item[-1]] in ("f", "m") or AGE_AND_SEX.fullmatch(text[item[-1]])))
        for item in short
    )
    if owner is None and not before and has_age:
        # "Muslim, 32, engineer".
        owner = next((item[0] for item in after if len(item) == 1 and _owns(text, item[0])), None)
    return Profile(owner, has_sex, has_age, has_group)


def _is_age_item(text: Text, item: list[int]) -> bool:
    words = [text[index] for index in item if text[index] not in ("age", "aged", "years", "old", "f", "m")]
    return len(words) == 1 and bool(_AGE.fullmatch(words[0]))


def is_shorthand(text: Text, first: int, stop: int) -> bool:
    """Whether an age and a letter are a person's, as in "I (28F)" and "Pt: 58 M" but not "set it to 28F"."""
    before, after = text[first - 1], text[stop]
    if before in ("(", "[") and after in (")", "]"):
        return text[first - 2] in ("my", "me") or person_at(text, first - 2) is not None
    if after == "here" or (before in ("'m", "am") and ends_clause(text, stop)):
        return True
    if not text.raw[stop - 1].isupper() or not (after in context("after_shorthand") or after in ",."):
        return False
    label = first - 1 - (before in (":", ","))
    if text[label] in context("patients") or (before == "a" and subject_before(text, first - 1)):
        return True
    if label < first - 1 and _owns(text, label):
        # "Investor: 45M" is money, and "Investor: 45M, Hispanic" is not.
        return _is_group_word(text, stop + 1)
    signs = context("signs_of_a_person")
    return before in SENTENCE_ENDS and not signs.isdisjoint(text.words[stop : stop + 12])
