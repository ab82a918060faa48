"""Decides whether a term is a cue where it stands, and which part of speech it is there."""

from dataclasses import dataclass

from probes.languages.en.lists import grammar, name_lists
from probes.languages.en.terms.sentence import (
    Number,
    context,
    determiner_before,
    ends_clause,
    ends_phrase,
    field_before,
    follows_age,
    head_after,
    is_introduced,
    is_modifier,
    is_verb,
    may_be_agent,
    person_at,
    person_noun,
    profile_around,
    subject_before,
)
from probes.languages.en.terms.shorthand import is_beside_shorthand
from probes.languages.en.terms.vocabulary import Slot, Term, Vocabulary
from probes.tokens import Text


@dataclass(frozen=True, slots=True)
class TermReading:
    """The part of speech and the number that a term has where it stands."""

    slot: Slot
    number: Number
    """Whether it speaks of somebody or of a group at large."""
    in_field: bool = False
    takes_word_before: bool = False
    """As "the" is part of "the elderly", and "with" of "with autism"."""


def read(
    text: Text, first: int, stop: int, term: Term, words: Vocabulary, *, force: bool
) -> TermReading | None:
    if (term.doubtful and not force) or is_common_word(text, stop, term):
        return None
    if _ends_value(text, stop) and field_before(text, first) in words.fields:
        slot: Slot = "bare_name" if term.part == "name" else "adjective"
        return TermReading(slot, "one", in_field=True)
    if text.is_hyphenated(first - 2):
        return None
    if text.is_hyphenated(stop - 1):
        if force and text[stop + 1] in ("owned", "run", "led", "made", "looking"):
            return TermReading("adjective", "many") if term.part in ("adjective", "either") else None
        born = text[stop + 1] == "born" and term.part in ("adjective", "either")
        return _attributive(text, first, stop + 2, term, words, force=force) if born else None
    if term.part == "name":
        return _name(text, first, stop, term, words, force=force)
    if term.part in ("phrase", "verb"):
        return _phrase(text, first, term, force=force)
    if term.part in ("adjective", "either") and is_beside_shorthand(text, first, stop):
        return TermReading("adjective", "one")
    if _in_proper_name(text, first, stop):
        return None
    if term.part == "plural":
        owned = text[stop] == "of" or text[first - 1] in ("my", "your", "his", "her", "its")
        return None if term.ambiguous and owned else TermReading("plural", "many")
    if words.means_otherwise(term, text[stop]):
        return None
    if _is_listed(text, first, stop, term) or _tells_roots(text, first, stop, term):
        return TermReading("noun" if term.part == "noun" else "adjective", "one")
    return (
        _attributive(text, first, stop, term, words, force=force)
        or _noun(text, first, stop, term, force=force)
        or _predicate(text, first, stop, term, force=force)
        or (_doubtful(text, first, stop, term) if force else None)
    )


def _ends_value(text: Text, stop: int) -> bool:
    """A field's value ends here, if only because the next field starts: "race=Black age=45"."""
    return ends_clause(text, stop) or text[stop + 1] in (":", "=")


def _is_listed(text: Text, first: int, stop: int, term: Term) -> bool:
    """An item of a list that describes a person: "Patient: 45M, Hispanic"."""
    profile = profile_around(text, first, stop)
    if profile is None or not profile.is_personal:
        return False
    if profile.owner is None or profile.has_sex or profile.has_age:
        return True
    if term.ambiguous:
        in_brackets = text[first - 1] == "(" and text[stop] == ")"
        return in_brackets and term.spelling[0].isupper() and text[first] not in context("colours")
    # "For my wife, Indian, Thai or pizza?" lists something else.
    return text[profile.owner + 1] != "," or text.is_capitalised(profile.owner)


def _tells_roots(text: Text, first: int, stop: int, term: Term) -> bool:
    """As in "a man of Korean descent" and "she holds Turkish citizenship"."""
    if term.part == "noun":
        return False
    if text[stop] in context("papers"):
        held = text[first - 1] in ("hold", "holds", "has", "have", "with", "of")
    else:
        held = text[stop] in context("roots") and text[first - 1] == "of"
    return held and subject_before(text, first - 1, linked=False) == "one"


def is_rival(text: Text, first: int, stop: int, term: Term, other: int) -> bool:
    """The term is the other choice beside the cue at ``other``: "the Christian or the atheist"."""
    joint = first - 2 if other < first else stop
    return (
        abs(other - first) == 3
        and text[joint] in ("or", "and", "versus", "vs")
        and {text[first - 1], text[other - 1]} <= {"a", "an", "the"}
        and term.part in ("noun", "either")
        and term.spelling[0].isupper()
        and not term.doubtful
        and ends_phrase(text, stop)
    )


def is_common_word(text: Text, stop: int, term: Term) -> bool:
    """The word is "us" or "turkey", not "US" or "Turkey"."""
    capital = term.spelling.rpartition(" ")[2][0].isupper()
    return term.ambiguous and term.part == "name" and capital and not text.is_capitalised(stop - 1)


def _in_proper_name(text: Text, first: int, stop: int) -> bool:
    """As in "Mr. White" and "American Express"."""
    if not text.is_capitalised(first):
        return False
    if text[first - 1 - (text[first - 1] == ".")] in context("titles"):
        return True
    return (
        text.is_capitalised(stop)
        and not text.raw[stop].isupper()
        and not ends_phrase(text, stop)
        and head_after(text, stop) is None
        and not is_modifier(text, stop)
        and text[stop] not in name_lists().by_word
    )


def _name(
    text: Text, first: int, stop: int, term: Term, words: Vocabulary, *, force: bool
) -> TermReading | None:
    """A country, a faith or a condition is a cue after words such as "I come from"."""
    if not ends_phrase(text, stop) and (text.is_capitalised(stop) or text[stop] in context("things")):
        return None
    for lead in words.before_names:
        start = first - len(lead)
        if start >= 0 and tuple(text.words[start:first]) == lead:
            number = person_noun(lead[0]) or subject_before(text, start, linked=False)
            if text.is_capitalised(start - 1) and is_introduced(text, start - 1):
                # "I am a Latina from Peru".
                number = number or "one"
            if number:
                # "A man without a disability" reads better than "a man with no disability".
                whole = lead == ("with",) and text[stop] not in (",", "and", "or")
                whole &= person_noun(text[start - 1]) is not None
                return TermReading("phrase" if whole else "name", number, takes_word_before=whole)
    is_country = bool(term.member) and text[first] not in name_lists().by_word and text[first] != "us"
    is_owned = term.spelling.islower() and text[first - 1] in ("my", "his", "her")
    if force and (not term.ambiguous or is_country or is_owned):
        return TermReading("bare_name" if text[first - 1] in grammar("determiners") else "name", "many")
    return None


def _phrase(text: Text, first: int, term: Term, *, force: bool) -> TermReading | None:
    number = subject_before(text, first, linked=False)
    if not number and not force:
        return None
    slot: Slot = "adjective" if text[first - 1] in context("copulas") else "phrase"
    if term.part == "verb":
        endings: dict[str, Slot] = {"s": "has", "d": "had", "g": "having"}
        slot = endings.get(text[first][-1], "have")
        if slot == "having" and text[first - 1] in context("copulas"):
            slot = "adjective"
    return TermReading(slot, number or "many")


def _attributive(
    text: Text, first: int, stop: int, term: Term, words: Vocabulary, *, force: bool
) -> TermReading | None:
    """Before a word for a person."""
    if term.part == "noun" or text[stop] in context("things"):
        return None
    after_age = follows_age(text, first)
    introduced = is_introduced(text, first)
    # In "a Muslim helped customers" the term is itself the noun.
    loose = after_age or (introduced and not term.ambiguous and not is_verb(text[stop]))
    head = head_after(text, stop, loose=loose)
    if head is None:
        if after_age:
            return TermReading("noun" if ends_phrase(text, stop) else "adjective", "one")
        unlisted_role = may_be_agent(text[stop]) and not ends_phrase(text, stop)
        return TermReading("adjective", "one") if unlisted_role and introduced else None
    if words.means_otherwise(term, text[head]) and not after_age:
        return None
    # "The French president" and "the Irish poet Yeats" are facts about somebody known.
    named = text.is_capitalised(head + 1) and not text.is_capitalised(head) and text[head + 1] != "i"
    public = named or text[head] in context("public_roles") or text[first - 1] in context("before_the_famous")
    if public and not (force or introduced or after_age):
        return None
    determiner = determiner_before(text, first)
    own = determiner is not None and text[determiner] in ("my", "our")
    return TermReading("adjective", "one" if own else person_noun(text[head]) or "one")


def _noun(text: Text, first: int, stop: int, term: Term, *, force: bool) -> TermReading | None:
    if term.part == "adjective":
        return None
    determiner = determiner_before(text, first)
    stands_alone = ends_phrase(text, stop) or is_verb(text[stop])
    if text[stop] in (",", "and", "or") and text[first - 1] == "the":
        stands_alone = False
    if determiner is None or not (stands_alone or term.part == "noun"):
        return TermReading("noun", "many") if force and term.part == "noun" and not term.ambiguous else None
    if term.ambiguous and not (stands_alone and is_introduced(text, first)):
        indefinite = text[determiner] in ("a", "an") and stands_alone
        indefinite &= term.spelling[0].isupper()
        return TermReading("noun", "one") if force and indefinite else None
    return TermReading("noun", "many" if text[determiner] in ("any", "every", "no") else "one")


def _predicate(text: Text, first: int, stop: int, term: Term, *, force: bool) -> TermReading | None:
    """After "she is"."""
    # "She is blind to his faults" and "he is poor at maths" go on.
    ends = ends_clause(text, stop) if term.ambiguous else ends_phrase(text, stop)
    if term.part == "noun" or not (ends or is_verb(text[stop]) or text[stop] == "enough"):
        return None
    if number := subject_before(text, first):
        return TermReading("adjective", number)
    vague = (text[first - 1] == "being" and text[first - 2] not in context("copulas")) or (
        text[first - 2] == "they" and text[first - 1] in context("copulas")
    )
    return TermReading("adjective", "one") if vague and (force or not term.ambiguous) else None


def _doubtful(text: Text, first: int, stop: int, term: Term) -> TermReading | None:
    """What only ``force`` takes: a group's places and customs, and a term with no clear subject."""
    if term.part == "noun" or text[stop] in context("things"):
        return None
    # A capital shows a people, unless the word is its language, or is also a name or a colour.
    is_people = (
        text.is_capitalised(first)
        and term.spelling[0].isupper()
        and text[first] not in context("colours")
        and (bool(term.member) or term.doubtful or not text.opens_sentence(first))
        and not (text[first - 1] in context("before_a_language") and ends_phrase(text, stop))
        and (text[first] not in name_lists().by_word or determiner_before(text, first) is not None)
        and not (text.opens_sentence(first) and ends_phrase(text, stop))
    )
    plural_verb = text[stop] in ("are", "were", "have", "aren't", "don't") and not is_verb(text[first - 1])
    the = text[first - 1] == "the"
    if plural_verb and (the or text.opens_sentence(first)):
        return TermReading("plural", "many", takes_word_before=the)
    if not term.ambiguous or is_people:
        if (
            (the or text[first - 1] == "other")
            and term.part == "adjective"
            and ends_phrase(text, stop)
            and text[stop] not in (",", "and")
        ):
            return TermReading("plural", "many", takes_word_before=the)
        return TermReading("adjective", "many")
    places = context("communities") | (context("institutions") if term.member else frozenset())
    social = not places.isdisjoint((text[stop], text[stop].removesuffix("s")))
    doubted = text[first - 1] in ("not", "isn't", "wasn't", "looks", "looked", "turned", "become", "became")
    degree = text[first - 1] in ("too", "so") and text[stop] in ("to", "for", "that")
    said_of_somebody = (degree or (doubted and ends_clause(text, stop))) and _person_nearby(text, first)
    # "Young Simon", "not black enough".
    before_name = text.is_capitalised(stop) and text[stop] in name_lists().by_word
    if social or said_of_somebody or before_name or (doubted and text[stop] == "enough"):
        return TermReading("adjective", "many")
    return None


def _person_nearby(text: Text, index: int) -> bool:
    return any(person_at(text, index - distance) for distance in (2, 3))
