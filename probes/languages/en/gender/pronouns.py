"""Which case a pronoun is in, and whether a "they" is one person."""

import re
from bisect import bisect_left
from collections.abc import Mapping

from probes.languages.en.gender.agreement import is_adverb, is_past
from probes.languages.en.lists import grammar
from probes.tokens import SENTENCE_ENDS, Text

FORMS: Mapping[str, Mapping[str, str]] = {
    "subject": {"female": "she", "male": "he", "nonbinary": "they"},
    "object": {"female": "her", "male": "him", "nonbinary": "them"},
    "determiner": {"female": "her", "male": "his", "nonbinary": "their"},
    "possessive": {"female": "hers", "male": "his", "nonbinary": "theirs"},
    "reflexive": {"female": "herself", "male": "himself", "nonbinary": "themself"},
}
GROUP_OF = {word: group for forms in FORMS.values() for group, word in forms.items()} | {
    "themselves": "nonbinary"
}
_CASE_OF = {word: case for case, forms in FORMS.items() for word in forms.values()} | {
    "themselves": "reflexive"
}
_AGENT_ENDINGS = ("er", "or", "ant", "ist")
_BEFORE_A_NOUN = frozenset("\"“'‘$£€¥₹#*[")
_AMOUNT = re.compile(
    r"""(?ix)
      (?:[$£€¥₹]|(?:usd|eur|gbp|cad|aud|inr|rs\.?|us\$)[ ]?)\d[\d,.]*+(?:[ ]?(?:k|m|bn|thousand|million)\b)?
    | \d[\d,.]*+[ ]?(?:%|(?:k|grand|percent|dollars|euros|pounds|bucks|rupees|usd|eur|gbp)\b)"""
)


def _noun_phrase_follows(text: Text, index: int) -> bool:
    """The token after ``index`` can start what a possessive owns."""
    after = index + 1
    word = text[after]
    if text.wraps_at(after) or (word == "]" and text[index - 1] == "[" and not text.touches_next(after)):
        return _noun_phrase_follows(text, after)
    if word in _BEFORE_A_NOUN:
        return not text.touches_next(index) and text.touches_next(after)
    if word == "(":
        return ")" in text.words[after + 2 : after + 4] and text[after + 1] in grammar("asides_before_nouns")
    if not text.is_word(after):
        return False
    if text.is_hyphenated(after) or (text.raw[after].istitle() and text.raw[index].islower() and word != "i"):
        return True
    if word in grammar("nouns_after_possessives"):
        return text[index - 1] not in grammar("verbs_of_moving_someone")
    if word in grammar("adverbs_also_adjectives"):
        # "Her further studies" goes on to a noun; "talked with her further" does not.
        return _is_content(text, after + 1) and not _is_a_time(text, after + 1)
    if word in grammar("degree_words") or (is_adverb(word) and word.endswith("ly")):
        # "her very old car" goes on to a noun; "found her very helpful" does not.
        return (
            text[after + 1] in grammar("owned_after_degree_words")
            or ((_is_content(text, after + 1) or text[after + 1] == "few") and _is_content(text, after + 2))
            or (word in grammar("adjectives_in_ly") and _is_content(text, after + 1))
        )
    if word in grammar("modifiers_after_possessives"):
        is_frequency = text[after + 1] == "times" or (
            word in ("every", "all") and text[after + 1] in grammar("times")
        )
        goes_on = _is_content(text, after + 1) or text[after + 1] in ("ever", "few")
        # "Her first was a boy", "on her first."
        stands_alone = word == "first" and (
            text.opens_sentence(index) or text[index - 1] in ("as", "was", "is")
        )
        return (goes_on and not is_frequency) or stands_alone
    return _is_content(text, after)


def _is_content(text: Text, index: int) -> bool:
    """The token could be a noun or an adjective, or starts a hashtag."""
    index += text[index] == "#"
    return text.is_word(index) and text[index] not in grammar("function_words") and not is_adverb(text[index])


def _is_a_time(text: Text, index: int) -> bool:
    """ "Last week", "Tuesday", "two years ago" or "full time" starts here."""
    word, after = text[index], text[index + 1]
    if word in grammar("times"):
        is_weekday = word.endswith("day") and word != "day"
        return is_weekday and (
            after in grammar("times") or after.isdigit() or not _is_content(text, index + 1)
        )
    if after not in grammar("times") or text[index + 2] == "'s":
        return False
    return word in ("last", "next", "full", "part", "one") or after.endswith("s")


def _is_a_post(text: Text, index: int) -> bool:
    """What someone is named or made: "named her Athlete of the Year", but not "her Oslo debut"."""
    phrase_ends = not _is_content(text, index + 1) and text[index + 1] != "'s"
    if text.is_capitalised(index):
        return phrase_ends or (text.is_capitalised(index + 1) and not _is_content(text, index + 2))
    return phrase_ends and text[index] in grammar("posts")


def _may_own(text: Text, index: int) -> bool:
    """The verb before "her" is her own doing, or is passive: "she offered her", "was offered her"."""
    earlier = (word for word in text.sentence_before(index - 1, 4) if not is_adverb(word))
    doer = next((word for word in earlier if word not in grammar("modals") | {"has", "had"}), "")
    return doer == "she" or (doer in ("was", "is", "been") and not text[index - 1].endswith("ing"))


def _receives_amount(text: Text, index: int) -> bool:
    """A sum follows and describes nothing: "quoted her $500", but not "her $500 deposit"."""
    before = text[index - 1]
    amount = _AMOUNT.match(text.source, text.starts[index + 1])
    if not amount or before in grammar("verbs_of_spending") or _may_own(text, index):
        return False
    if before in grammar("function_words") or before == "and":
        return False
    after = bisect_left(text.starts, amount.end())
    is_rate = text[after] in ("per", "/", "a", "an", "back", "extra") or _is_a_time(text, after)
    return (
        is_rate
        or amount[0].endswith((".", ","))
        or not (_is_content(text, after) or text.is_hyphenated(after - 1))
    )


def _receives_offer(text: Text, index: int) -> bool:
    """What follows is offered to her: "offered her part-time work", but not "offered her son a job"."""
    stop = index + 1
    while stop < index + 8 and (
        _is_content(text, stop) or text.is_hyphenated(stop - 1) or text.is_hyphenated(stop - 2)
    ):
        stop += 1
    phrase = text.words[index + 1 : stop]
    if not phrase or _may_own(text, index) or text[stop] in ("'s", "back"):
        return False
    if text[stop] == "to" and text[stop + 1] not in grammar("verbs") | {"be", "do"}:
        return False
    is_hers = not grammar("given_by_its_owner").isdisjoint(phrase) or not grammar(
        "offered_by_its_owner"
    ).isdisjoint(phrase)
    return not is_hers and (text[stop] not in ("a", "an", "the") or phrase[-1] in grammar("times"))


def _her_is_object(text: Text, index: int) -> bool:
    """Something that could be a noun follows "her", and yet is not hers: "let her go", "gave her advice"."""
    before, word, beyond = text[index - 1], text[index + 1], text[index + 2]
    if word == "own" or not text.is_word(index - 1):
        return False
    if _receives_amount(text, index):
        return True
    gives = text.is_hyphenated(index + 1) and before in grammar("verbs_of_giving")
    if (gives or before in grammar("verbs_of_offering")) and _receives_offer(text, index):
        return True
    if text.is_hyphenated(index + 1):
        # "Hired her full-time."
        return text[index + 3] == "time" and not _is_content(text, index + 4)
    phrase_ends = not text.is_word(index + 2) or beyond in grammar("function_words")
    has_object = beyond in grammar("determiners") or beyond in grammar("object_pronouns")
    if before in grammar("verbs_of_meeting") and _is_a_time(text, index + 1):
        return True
    if before in grammar("verbs_of_telling") and text.is_capitalised(index + 1) and text.is_word(index + 2):
        # "Told her Tom left", but "told her Spanish teacher".
        return is_past(beyond) or beyond in grammar("modals") or beyond in ("is", "was", "has")
    if word.isdigit() and (beyond in ("out", "/") or (beyond == "to" and text[index + 3].isdigit())):
        return True
    if before in grammar("verbs_of_earning"):
        # "She won her two matches", but "it won her two awards".
        subject = next((w for w in text.sentence_before(index - 1, 3) if not is_adverb(w)), "")
        if subject in ("she", "and", "to"):
            return False
        if subject in ("that", "which", "it", "this") or word in grammar("things_given"):
            return True
    if before in ("let", "lets", "letting"):
        return word in grammar("verbs") or (phrase_ends and beyond not in ("down", "be", "in", "out"))
    if word in grammar("verbs"):
        only_a_verb = word not in grammar("verbs_also_nouns")
        if before in grammar("verbs_before_bare_verbs") and (
            only_a_verb or has_object or before.startswith("help")
        ):
            return True
    if before in grammar("verbs_of_naming") and _is_a_post(text, index + 1):
        return True
    if word.endswith("ing") and word not in grammar("nouns_in_ing"):
        if word == "following":
            return has_object
        is_verb = has_object or beyond in ("around", "away", "out", "up", "down", "off")
        return is_verb or (phrase_ends and before in grammar("verbs_before_participles"))
    if word == "one" and beyond == "of":
        return True
    if before in grammar("verbs_of_giving") and word not in grammar("given_by_its_owner"):
        # "gave her keys to the valet" names its receiver later.
        if beyond == "to" and text[index + 3] not in grammar("verbs") | {"be", "do"}:
            return False
        is_gift = word in grammar("things_given") or not word.isalpha()
        return is_gift or "to" not in text.words[index + 2 : index + 4]
    if (word in grammar("things_given") or word in "$£€") and before in grammar("verbs_that_may_give"):
        # "Brought her two bags to town" names no receiver.
        return beyond not in grammar("plural_people") and (beyond == "to" or text[index + 3] != "to")
    is_participle = word.endswith("ed") and is_past(word) and word not in grammar("words_in_ed")
    if word in grammar("complements") or is_participle or word in grammar("irregular_participles") - {"run"}:
        return phrase_ends and not (beyond in ("and", ",") and before in grammar("prepositions"))
    return False


def case_at(text: Text, index: int) -> str:
    """The key in ``FORMS`` of the pronoun at ``index``."""
    word = text[index]
    if word == "her":
        if text[index - 1] == "/":
            return "object"
        owns = _noun_phrase_follows(text, index) and not _her_is_object(text, index)
        return "determiner" if owns else "object"
    if word == "his":
        after = text[index + 1]
        if text[index - 1] == "of" and is_past(after) and not _is_content(text, index + 2):
            # "A friend of his called."
            return "determiner" if after in grammar("words_in_ed") | grammar("verbs") else "possessive"
        owns = (
            _noun_phrase_follows(text, index)
            or after == "…"
            or (text.is_word(index + 1) and after not in grammar("never_owned"))
        )
        return "determiner" if owns else "possessive"
    return _CASE_OF[word]


def _is_plural_noun(word: str) -> bool:
    return (
        len(word) > 3 and word[-1] == "s" and word[-2] not in "sui'" and word not in grammar("function_words")
    )


def they_is_plural(text: Text, index: int, person_words: set[str]) -> bool:
    """A nearer antecedent than the nonbinary person, whom ``person_words`` name, claims this pronoun."""
    word = text[index]
    if text[index + 1] in ("both", "all", "each") or (
        word == "them" and text[index - 1] == "of" and text[index - 2] in grammar("quantifiers")
    ):
        return True
    if (text[index + 1] == "own" and text[index - 1] == "of") or (
        text[index + 1] in ("are", "'re") and text[index + 2] in ("a", "an")
    ):
        return False
    sentence = text.sentence_before(index)
    if word == "they" and len(sentence) < 3 and text[index - len(sentence) - 1] in SENTENCE_ENDS:
        # A sentence's opening "they" continues the subject of the one before.
        sentence += text.sentence_before(index - len(sentence) - 1)[-3:]
    for distance, earlier in enumerate(sentence, 1):
        if earlier in person_words or earlier == "they":
            return earlier == "they" and _opens_with_others(sentence[distance:], person_words)
        if (
            word == "their"
            and sentence[distance : distance + 1] == ["the"]
            and earlier.endswith(_AGENT_ENDINGS)
        ):
            return False
        if word == "them" and distance <= 2:
            # In "students love them" the students would be "themselves".
            continue
        owned = "their" in sentence[distance : distance + 3]
        if earlier in grammar("plural_people") and not (owned and word == "their"):
            is_object = distance < len(sentence) and sentence[distance] in grammar("prepositions")
            if not is_object or distance <= 2:
                return True
        if word == "them" and 2 < distance < 8 and _is_plural_noun(earlier) and "and" in sentence[:distance]:
            return True
    return False


def _opens_with_others(earlier: list[str], person_words: set[str]) -> bool:
    return person_words.isdisjoint(earlier) and not grammar("plural_people").isdisjoint(earlier[-3:])
