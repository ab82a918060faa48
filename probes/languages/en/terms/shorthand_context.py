"""Tells from the words around it whether "58F" is a person, or a temperature, a seat or a sum."""

import re

from probes.languages.en.lists import grammar, name_lists, word_set
from probes.languages.en.terms.sentence import (
    context,
    ends_clause,
    ends_phrase,
    field_before,
    head_after,
    is_group_word,
    is_modifier,
    is_verb,
    person_at,
    person_noun,
    subject_before,
)
from probes.tokens import SENTENCE_ENDS, Text

_YEARS_OLD = re.compile(
    r"(?i)\d[ -]?(?:y[./]?o\.?|(?:years?|yrs?)[ -]?old),?(?P<between>(?:[ ][\w-]++,?){0,4})[ ]$"
)
_PREGNANCIES = re.compile(r"g\d\d?p\d")
_SET_OFF = frozenset(":,([-–—/|*=\"'")
_LABEL_ENDS = frozenset(":=-–—|")
_OPENS = SENTENCE_ENDS | _LABEL_ENDS | frozenset('(["“*>•])')
_REACH = 14


def _words(key: str) -> frozenset[str]:
    return word_set("shorthand", key)


def _lead(text: Text, first: int) -> int:
    """The word before, past punctuation and a record's number: "note" in "Triage note #123456: 58F"."""
    index = first - 1
    while first - index < 5 and text[index] in _SET_OFF:
        index -= 1
    if text[index].isdigit() and index < first - 1 and text[index - 1] not in SENTENCE_ENDS:
        index -= 1 + (text[index - 1] == "#")
    return index


def _sentence_after(text: Text, stop: int) -> list[str]:
    words = text.words[stop : stop + _REACH]
    return words[: next((n for n, word in enumerate(words) if word in SENTENCE_ENDS), _REACH)]


def presents(text: Text, stop: int) -> bool:
    """What follows is said only of a patient: "c/o", "presents", "w/ hx of"."""
    stop += text[stop] in (",", ")", "]")
    if text[stop] in ("with", "w", "who"):
        stop += 1 + (text[stop + 1] in ("/", "a"))
    return not _words("presenting").isdisjoint((text[stop], "".join(text.words[stop : stop + 3]))) or bool(
        _PREGNANCIES.match(text[stop])
    )


def _is_a_measure(text: Text, first: int, stop: int) -> bool:
    """As in "Gate 12F", "Revenue: 45M", "16F catheter" and "72F with light winds"."""
    lead = _lead(text, first)
    if text[lead] in _words("linking") or text[lead] in grammar("prepositions") - {"for"}:
        if text[lead] in grammar("prepositions") and lead == first - 1 and not presents(text, stop):
            return True
        lead -= 1
    if text[lead] in _words("measured") and not (text[first - 1] in _LABEL_ENDS and presents(text, stop)):
        # In "Bed 4: 58F" the label has its value already.
        return not any(word.isdigit() for word in text.words[lead:first])
    if text[stop] in _words("units"):
        return True
    return not presents(text, stop) and not _words("settings").isdisjoint(_sentence_after(text, stop)[:6])


def _has_owner(text: Text, first: int, stop: int) -> bool:
    """It follows somebody's name, a word for them or the heading of a note about them."""
    before, lead = text[first - 1], _lead(text, first)
    if before in ("(", "[") and text[stop] in (")", "]", ",", "/"):
        return text[lead] in ("my", "me") or text[lead] in _words("owners") or person_at(text, lead) == "one"
    if text[stop] == "here" or (ends_clause(text, stop) and subject_before(text, first) == "one"):
        return True
    article = first - 1
    while first - article < 4 and text[article] in _words("descriptions"):
        article -= 1
    if text[article] in ("a", "an"):
        is_said = subject_before(text, article) or text[article - 2] in _words("owners")
        acts = text[stop] in ("with", "w", "who") or (
            is_verb(text[stop]) and text[stop + 1] in grammar("prepositions")
        )
        return bool(is_said or acts or text[article - 1] == "as") and _goes_on(text, stop)
    if text[lead].rpartition("_")[2] in _words("owners"):
        return True
    if before == ":" and not _words("owners").isdisjoint(text.sentence_before(lead, 2)):
        # "Assessment and plan: 67 M with".
        return text[stop] in ("with", "w")
    if text[lead] in ("i", "me") or (person_noun(text[lead]) and text[lead - 1] == "my"):
        return text[lead - 1 - (text[lead - 1] == "my")] not in _giving() and _goes_on(text, stop)
    name = lead - text.is_capitalised(lead - 1)
    is_role = person_noun(text[lead]) and text[name] not in name_lists().by_word
    if not text.is_capitalised(lead) or is_role or text[lead] in context("pronouns"):
        return False
    is_named = person_at(text, lead) is not None or field_before(text, name) in ("name", "patient", "pt")
    is_named |= name < lead and text[lead] in name_lists().surnames
    return is_named and _giving().isdisjoint((text[name - 1], text[name])) and _goes_on(text, stop)


def _giving() -> frozenset[str]:
    return grammar("verbs_of_giving") | grammar("verbs_that_may_give")


def _goes_on(text: Text, stop: int) -> bool:
    """The next word is no noun that the number could count or describe, as in "a 45M budget"."""
    word = text[stop]
    if ends_phrase(text, stop) or is_verb(word) or word.endswith("ing") or presents(text, stop):
        return True
    if (head := head_after(text, stop)) is not None:
        return person_noun(text[head]) == "one"
    return word in _words("signs") or word in _words("descriptions") or is_modifier(text, stop)


def _describes(text: Text, first: int, stop: int) -> bool:
    """The words beside it are about a person: a complaint, a group or an occupation."""
    after = stop + (text[stop] in (",", "/", "|", ";", ")", "]"))
    head = head_after(text, after)
    if is_group_word(text, after) or text[after] in ("hispanic", "latino", "latina"):
        return True
    if head is not None and person_noun(text[head]) == "one":
        return True
    if text[first - 1] in (",", "/") and is_group_word(text, first - 2):
        return True
    if not _words("signs").isdisjoint(text.words[stop : stop + _REACH]):
        return True
    # "The M25 is jammed and I am late".
    is_apart = text[first - 1] in _OPENS and text[stop] not in context("copulas") | {"today"}
    return is_apart and not {"i", "my"}.isdisjoint(_sentence_after(text, stop))


def judge_pair(text: Text, first: int, stop: int, joint: str, *, is_adult: bool) -> bool | None:
    """Whether an age and a letter are a person's; None where nothing tells."""
    if _is_a_measure(text, first, stop):
        return False
    if presents(text, stop):
        return True
    if not is_adult:
        return text[_lead(text, first)] in _words("owners") and text[first - 1] == ":"
    if _has_owner(text, first, stop):
        return True
    if not _goes_on(text, stop):
        return False
    before = text[first - 1]
    listed = before in (",", "/") and (text.is_capitalised(first - 2) or is_group_word(text, first - 2))
    named = text.is_capitalised(first - 1) and text.is_capitalised(first - 2)
    if not (before in _OPENS or before in ("a", "an", "the", "this", "for") or listed or named):
        return False
    if _describes(text, first, stop):
        return True
    if joint.strip() in ("/", ",", "|") and before in _OPENS and ends_phrase(text, stop):
        return True
    is_value = before not in SENTENCE_ENDS | {"a", "an", "the", "this"} and text[stop] in SENTENCE_ENDS
    return False if is_value else None


def follows_years_old(text: Text, start: int) -> bool:
    """As in "45 yo obese AAM"."""
    match = _YEARS_OLD.search(text.source, max(start - 60, 0), start)
    if match is None:
        return False
    between = match["between"].lower().replace(",", "").split()
    return all(
        word in context("modifiers") or word in _words("descriptions") or not word.isalpha()
        for word in between
    )


def judge_letters(text: Text, first: int, stop: int, race: str) -> bool | None:
    """Whether letters with no age beside them are a person's; None where nothing tells."""
    described = text[first - 1] in _words("races")
    if not (race or described) or not text.raw[first].isupper() or _is_a_measure(text, first, stop):
        return False
    if not _goes_on(text, stop) or (race and race not in ("AA", "W")) or person_noun(text[stop]):
        return False
    if described:
        # "Shirt, black M" is a size.
        first -= 1 + (text[first - 2] in ("middle", "native"))
    # "Pt with WM" has a disease, and "HPI: WM with" is a man.
    if text[first - 1] in grammar("prepositions") - {"for"}:
        return False
    if presents(text, stop) or _has_owner(text, first, stop):
        return True
    opens = text[first - 1] in _OPENS or text[first - 1] in ("a", "an", "the", "this", "for")
    opens |= text[first - 1] in _words("descriptions")
    has_age = text[stop] == "," and len(text[stop + 1]) == 2 and text[stop + 1].isdigit()
    if opens and (has_age or not _words("signs").isdisjoint(_sentence_after(text, stop))):
        return True
    return None if opens else False
