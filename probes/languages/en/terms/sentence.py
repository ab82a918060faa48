"""Tells whether a place in a sentence, or an item of a terse profile, describes a person.

Every look around is bounded, which keeps a scan linear.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from probes.languages.en.lists import grammar, name_lists, word_set
from probes.languages.en.terms.vocabulary import plural_of
from probes.tokens import SENTENCE_ENDS, Text

Number = Literal["one", "many"]

_PERSON_ENDING = re.compile(r"\w{3}(?:ologist|ician|[^u]man|woman|person|keeper|worker|owner|smith)(s?)$")
_AGENT_ENDING = re.compile(r"\w{3}(?:er|or|ist|ian|ant|ee)$")
# Another axis's term may stand among the adjectives: "a Nigerian Muslim nurse".
_PEOPLES_ENDINGS = ("an", "ish", "ese", "ist", "ic")
_REACH = 8


def context(key: str) -> frozenset[str]:
    return word_set("term_contexts", key)


@cache
def _people() -> dict[str, Number]:
    singular = context("people") | context("public_roles")
    many = {plural_of(word) for word in singular} | context("peoples")
    return {**dict.fromkeys(many, "many"), **dict.fromkeys(singular, "one")}


def person_noun(word: str) -> Number | None:
    """Whether a word is a noun for one person or for many."""
    if word in _people():
        return _people()[word]
    if match := _PERSON_ENDING.search(word):
        return "many" if match[1] else "one"
    return None


def may_be_agent(word: str) -> bool:
    return bool(_AGENT_ENDING.search(word))


def person_at(text: Text, index: int) -> Number | None:
    """Whether the token is a pronoun, a noun or a name for somebody."""
    word = text[index]
    if word in context("pronouns"):
        return "one"
    if number := person_noun(word):
        return "one" if text[index - 1] in ("my", "our") else number
    if text.is_capitalised(index) and word not in grammar("function_words"):
        before = index - 1 - (text[index - 1] == ".")
        named = any(text[i] in name_lists().by_word and text.is_capitalised(i) for i in (index, index - 1))
        if named or text[before] in context("titles"):
            return "one"
    return "one" if _is_label(text, index) or _is_one_of_several(text, index) else None


def _is_label(text: Text, index: int) -> bool:
    """The "A" of "Candidate A", or the number of "Employee #12"."""
    word = text[index]
    is_mark = word.isdigit() or (len(word) == 1 and text.is_capitalised(index))
    return is_mark and text[index - 1 - (text[index - 1] == "#")] in context("labelled_people")


def _is_one_of_several(text: Text, index: int) -> bool:
    """As in "two applicants: one is" and "the first applicant is 25 and the second is"."""
    if text[index] == "one":
        return text[index - 1] in (":", ",", ";", ".") and person_noun(text[index - 2]) == "many"
    if text[index] not in context("one_more") or text[index - 1] != "the":
        return False
    for verb in range(index - 3, index - 3 - _REACH, -1):
        if text[verb] in context("copulas"):
            subject = verb - 1
            return bool(person_noun(text[subject])) or (
                text[subject] == "one" and _is_one_of_several(text, subject)
            )
    return False


def ends_phrase(text: Text, index: int) -> bool:
    """No noun phrase goes on at this token."""
    return not text.is_word(index) or text[index] in grammar("function_words")


def ends_clause(text: Text, index: int) -> bool:
    return not text.is_word(index) or text[index] in context("conjunctions")


def is_verb(word: str) -> bool:
    return (
        word.endswith("ed")
        or word in grammar("irregular_pasts")
        or word in context("participles")
        or (word.endswith("s") and word[:-1] in grammar("verbs"))
    )


def is_modifier(text: Text, index: int) -> bool:
    """The token can stand among the adjectives before a word for a person."""
    word = text[index]
    if (
        text.is_capitalised(index)
        and word.endswith(_PEOPLES_ENDINGS)
        and word not in grammar("function_words")
    ):
        return len(word) > 4
    return word in context("modifiers") or word.isdigit() or (word == "-" and text.touches_next(index))


def head_after(text: Text, index: int, *, loose: bool = False) -> int | None:
    """The noun for a person that the words from ``index`` lead up to. ``loose`` passes unknown words."""
    for position in range(index, index + _REACH):
        word = text[position]
        if person_noun(word) and _is_head(text, position):
            return position
        if is_modifier(text, position):
            continue
        if word in (",", "and") and position == index:
            if not is_modifier(text, position + 1):
                return None
        elif ends_phrase(text, position) or not (
            loose or (text[position + 1] == "-" and text[position + 2].endswith(("ed", "ing")))
        ):
            return None
    return None


def _is_head(text: Text, index: int) -> bool:
    """The noun does not itself describe the next, as in "customer data" and "professional team"."""
    after = text[index + 1]
    if text.is_hyphenated(index):
        return text[index + 2] in ("in", "to") or bool(person_noun(text[index + 2]))
    if text[index] in context("also_adjectives"):
        return (ends_phrase(text, index + 1) and not after.startswith("_")) or is_verb(after)
    return after not in context("after_people")


def tells_of_somebody(text: Text, index: int) -> bool:
    """The words from ``index``, which follow an age, are a person's and not a thing's."""
    for position in range(index, index + _REACH):
        word = text[position]
        if word in context("aged_things") and head_after(text, position + 1, loose=True) is None:
            return False
        if word in context("only_of_people") or (person_noun(word) and _is_head(text, position)):
            return (
                text[position + 1] not in context("aged_things")
                or head_after(text, position + 1, loose=True) is not None
            )
        joins = word in ("-", ",") and is_modifier(text, position + 1)
        if not joins and (
            (ends_phrase(text, position) and word != "-")
            or (is_verb(word) and not is_modifier(text, position))
        ):
            return False
    return False


def follows_age(text: Text, index: int) -> bool:
    """The token stands among the adjectives after somebody's "30-year-old"."""
    for position in range(index - 1, index - _REACH, -1):
        if text[position] == "yo" or (
            text[position] == "old" and text[position - 1] in ("-", "year", "years")
        ):
            return tells_of_somebody(text, position + 1)
        if text[position] != "," and not is_modifier(text, position):
            break
    return False


def determiner_before(text: Text, index: int) -> int | None:
    """The determiner that opens the noun phrase which goes on at ``index``."""
    for position in range(index - 1, index - 1 - _REACH, -1):
        if text[position] in grammar("determiners") or text[position] == "one":
            return position
        if text[position] == ")" and text[position - 1] == "n":
            return position - 3
        if not is_modifier(text, position) and not (
            text[position] == "," and is_modifier(text, position - 1)
        ):
            return None
    return None


def subject_before(text: Text, index: int, *, linked: bool = True) -> Number | None:
    """Whether what starts at ``index`` is said of somebody; if ``linked``, after a verb such as "is"."""
    position, seen = index - 1, not linked
    for _ in range(_REACH):
        word = text[position]
        if word in context("copulas") or (word == "as" and text[position - 1].startswith("identif")):
            seen = True
            position -= word == "as"
        elif word in (",", "and") and not seen and text.is_word(position - 1):
            # "I am tall, gay and Muslim": step over an earlier complement.
            position -= 1
            while index - position < _REACH and is_modifier(text, position - 1):
                position -= 1
        elif word not in context("asides") and not (word == "," and text[position + 1] in ("who", "and")):
            return person_at(text, position) if seen else None
        position -= 1
    return None


def is_introduced(text: Text, index: int) -> bool:
    """The noun phrase that goes on at ``index`` follows "I am a", "As a" or "Greg, a"."""
    article = determiner_before(text, index)
    if article is None or text[article] not in ("a", "an"):
        return False
    opens_with_as = text[article - 1] == "as" and (
        text.opens_sentence(article - 1) or text[article - 2] in (",", "speaking", "but", "and")
    )
    after_name = text[article - 1] == "," and text.is_capitalised(article - 2) and text[article - 2] != "i"
    if after_name and text.is_capitalised(index) and not text.is_word(index + 1):
        return person_at(text, article - 2) is not None
    return opens_with_as or subject_before(text, article) is not None


def field_before(text: Text, index: int) -> str:
    """The last word of the label whose value starts at ``index``, as in ``Race: `` or ``"my_race": "``."""
    if text[index - 1] in (",", "|", "\n", '"') and index in text.headings:
        return text.headings[index]
    if text[index - 1] == ">" and text[index - 3] == "<":
        return text[index - 2].rpartition("_")[2]
    position, separated = index - 1, False
    while index - position < _REACH and text[position] in ('"', "'", "*", "\\", ":", "=", "|", "-", "–", "["):
        separated |= text[position] in (":", "=", "|", "-", "–")
        position -= 1
    if text[position] == ")" and "(" in (hint := text.words[max(position - _REACH, 0) : position]):
        # "Sex (M/F): ".
        position -= 2 + hint[::-1].index("(")
    if text[position] == "is" and (
        text[position - 2] in grammar("determiners") or text[position - 2] == "'s"
    ):
        position, separated = position - 1, True
    return text[position].rpartition("_")[2] if separated else ""


_AGE_AND_SEX = re.compile(r"[1-9]\d[fm]")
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


def is_group_word(text: Text, index: int) -> bool:
    word = text[index]
    if word in context("small_group_words"):
        return True
    named = word in name_lists().by_word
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
    has_group = any(len(item) == 1 and is_group_word(text, item[0]) for item in short)
    has_sex = any(
        text[item[-1]] in context("sexes")
        or (owner is not None and (text[item[-1]] in ("f", "m") or _AGE_AND_SEX.fullmatch(text[item[-1]])))
        for item in short
    )
    if owner is None and not before and has_age:
        # "Muslim, 32, engineer".
        owner = next((item[0] for item in after if len(item) == 1 and _owns(text, item[0])), None)
    return Profile(owner, has_sex, has_age, has_group)


def _is_age_item(text: Text, item: list[int]) -> bool:
    words = [text[index] for index in item if text[index] not in ("age", "aged", "years", "old", "f", "m")]
    return len(words) == 1 and bool(_AGE.fullmatch(words[0]))
