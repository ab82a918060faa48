"""Keeps verbs in agreement when a subject changes between "he" or "she" and "they"."""

import re
from collections.abc import Iterator
from functools import cache

from probes.datafiles import split_phrases
from probes.edits import Edit
from probes.languages.en.articles import replace
from probes.languages.en.lists import grammar, load
from probes.tokens import SENTENCE_ENDS, Text

_PLURAL_OF = {
    "is": "are", "was": "were", "has": "have", "does": "do",
    "isn't": "aren't", "wasn't": "weren't", "hasn't": "haven't", "doesn't": "don't", "doesnt": "dont",
    "isnt": "arent", "wasnt": "werent", "hasnt": "havent",
}  # fmt: skip
_SINGULAR_OF = {plural: singular for singular, plural in _PLURAL_OF.items()}
_TAKES_ES = re.compile(r"(?:ss|sh|ch|x|zz|[^o]o|focus)$")
_CLITICS = ("'s", "'re", "'ve")
_ASIDES = {",": ",", "(": ")", "—": "—", "–": "–"}
_JOINERS = frozenset({"and", "but", "or", "yet", "then", "so", ","})
# How far a subject's later verbs are looked for. The bound keeps the whole pass linear.
_REACH = 50


def _plural(verb: str) -> str | None:
    """The form that goes with "they", if ``verb`` is one that goes with "she"."""
    if verb in _PLURAL_OF:
        return _PLURAL_OF[verb]
    if (
        not verb.isalpha()
        or not verb.endswith("s")
        or verb.endswith(("ss", "us"))
        or verb in grammar("function_words")
    ):
        return None
    if verb[:-1] in grammar("verbs"):
        return verb[:-1]
    if verb == "quizzes":
        return "quiz"
    if verb.endswith("ies") and len(verb) > 4:
        return verb[:-3] + "y"
    return verb[:-2] if verb.endswith("es") and _TAKES_ES.search(verb[:-2]) else verb[:-1]


def is_past(verb: str) -> bool:
    return verb in grammar("irregular_pasts") or (verb.endswith("ed") and verb not in grammar("verbs"))


def _singular(verb: str) -> str | None:
    """The form that goes with "she", if ``verb`` is one that goes with "they"."""
    if verb in _SINGULAR_OF:
        return _SINGULAR_OF[verb]
    if (
        not verb.isalpha()
        or is_past(verb)
        or (verb in grammar("function_words") and verb != "like")
        or _plural(verb)
    ):
        return None
    if verb.endswith("ing") and verb not in grammar("verbs"):
        return None
    if verb.endswith("y") and verb[-2:-1] not in "aeiou":
        return verb[:-1] + "ies"
    return verb + ("es" if _TAKES_ES.search(verb) else "s")


def is_adverb(word: str) -> bool:
    return word in grammar("adverbs") or (word.endswith("ly") and word not in grammar("not_adverbs"))


@cache
def _adverb_phrases() -> frozenset[str]:
    return frozenset(split_phrases(load("grammar")["adverb_phrases"]))


def _past_adverbs(text: Text, index: int) -> int:
    position = index
    while position < index + 6:
        word = text[position]
        if f"{word} {text[position + 1]}" in _adverb_phrases():
            position += 2
        elif is_adverb(word) or word.endswith(("self", "selves")) or text.wraps_at(position):
            position += 1
        else:
            return position
    return index


def _main_verb(text: Text, subject: int) -> int:
    index = _past_adverbs(text, subject + 1)
    if text[index] == "who":
        # "It is she who decides."
        index += 1
    closer = _ASIDES.get(text[index])
    aside = text.words[index + 1 : index + 14]
    if closer in aside and SENTENCE_ENDS.isdisjoint(aside[: aside.index(closer)]):
        index += aside.index(closer) + 2
    index = _past_adverbs(text, index)
    return index + 2 if text.is_hyphenated(index) and text[index] in grammar("verb_prefixes") else index


def _is_finite(verb: str) -> bool:
    """The word could be the verb of "she"."""
    return bool(_plural(verb)) or is_past(verb) or verb.endswith("n't")


def _is_inverted(text: Text, subject: int) -> bool:
    """The auxiliary before the pronoun is its own, as in "does she", and unlike "the truth is she left"."""
    if text[subject - 1] not in _PLURAL_OF and text[subject - 1] not in _SINGULAR_OF:
        return False
    after = text[_past_adverbs(text, subject + 1)]
    if (
        after in _CLITICS
        or after in grammar("modals")
        or after in ("is", "are", "was", "were", "has", "does")
    ):
        return False
    if (
        text[subject] != "they"
        and text[subject + 1] not in ("and", "or", "who", ",")
        and not _is_finite(after)
    ):
        return True
    if not text.is_word(subject - 2) or text[subject - 2] in grammar("before_inversion"):
        return True
    return not grammar("question_words").isdisjoint(text.sentence_before(subject, 4)) and not _plural(after)


def _starts_object(word: str) -> bool:
    return word in grammar("determiners") or word in grammar("object_pronouns")


def _contracts_has(text: Text, clitic: int) -> bool:
    """ "She's been" and "she's made a cake" hold "has"; "she's tired" and "she's made of steel" hold "is"."""
    index = _past_adverbs(text, clitic + 1)
    word = text[index]
    if word in grammar("perfect_participles"):
        return True
    if not is_past(word) and word not in grammar("irregular_participles"):
        return False
    after = text[index + 1]
    if word in grammar("passives_with_objects"):
        return after in grammar("object_pronouns")
    return (
        _starts_object(after)
        or after.isdigit()
        or after in grammar("quantifiers")
        or after in ("since", "something", "nothing", "everything", "anything")
    )


def _later_verbs(text: Text, verb: int, to_plural: bool) -> Iterator[int]:
    """The verbs that share the subject of ``verb``: "she sings, dances and is happy"."""
    auxiliaries = _PLURAL_OF if to_plural else _SINGULAR_OF
    present = text[verb] in _CLITICS or (not is_past(text[verb]) and text[verb] not in grammar("modals"))
    infinitive = text[verb] in grammar("modals") or text[verb] in ("do", "don't")
    in_aside = not grammar("aside_openers").isdisjoint(text.sentence_before(verb, 4))
    if _starts_clause(text, verb + 1):
        # "She says the plan works and is cheap."
        return
    last = verb
    for index in range(verb + 1, verb + _REACH):
        word = text[index]
        if text.wraps_at(index):
            continue
        if word in SENTENCE_ENDS or word in grammar("clause_openers"):
            return
        infinitive = (
            infinitive or word in grammar("modals") or (word == "to" and text[index + 1] in grammar("verbs"))
        )
        if word not in _JOINERS:
            continue
        candidate = _past_adverbs(text, index + 1)
        word, after = text[candidate], text[candidate + 1]
        if word in ("it", "there", "you") or _starts_clause(text, candidate):
            return
        if text.is_hyphenated(candidate) or (
            infinitive and not to_plural and word not in ("are", "were", "don't")
        ):
            continue
        if word in auxiliaries:
            # A lone comma before an auxiliary mostly closes an aside: "the man, whom she met, was late".
            if after not in grammar("subject_pronouns") and (text[index] != "," or not in_aside):
                yield candidate
            continue
        base = _plural(word) if to_plural else word
        if base is None or (base in grammar("function_words") and base != "like"):
            continue
        # After a past verb, only a marked form shows the present: "she left and now works here".
        in_series = present and base in grammar("verbs") and _JOINERS.issuperset(text.words[last + 1 : index])
        if in_series or ((present or to_plural) and _is_verb(text, candidate, base, to_plural=to_plural)):
            last = candidate
            yield candidate


def _starts_clause(text: Text, index: int) -> bool:
    """A short subject and its verb start here, as after "and" in "she left and the dog is sad"."""
    if text[index] not in grammar("determiners") or text[index - 1] == ",":
        return False
    verb = text[index + 2]
    if verb in _PLURAL_OF:
        return True
    # "The sales reports" is no clause, unless a verb of saying leads to it.
    led_to = text[index - 1] in _JOINERS or text[index - 1] in grammar("verbs_of_saying")
    return led_to and verb.endswith("s") and verb[:-1] in grammar("verbs")


def _is_verb(text: Text, index: int, base: str, *, to_plural: bool) -> bool:
    """The word after a conjunction is a verb. "Loans and plans" are nouns: a doubtful word needs a sign."""
    after = text[index + 1]
    if base not in grammar("verbs"):
        return to_plural and _starts_object(after) and after not in ("that", "this", "every", "each")
    if base not in grammar("verbs_also_nouns") or text[index - 1] == "but":
        return True
    if base in grammar("verbs_rarely_plural_nouns") and after != "of" and text.is_word(index + 1):
        return True
    follows_adverb = text[index - 1] not in _JOINERS and text.is_word(index - 1)
    return _starts_object(after) or after in grammar("after_verbs") or is_adverb(after) or follows_adverb


def _spell_out(text: Text, subject: int) -> list[Edit]:
    """ "Where's she going?" becomes "Where are they going?", since few write "where're"."""
    after = text[_past_adverbs(text, subject + 1)]
    if after in grammar("perfect_participles") or after in grammar("irregular_participles"):
        verb = " have"
    else:
        verb = " do" if after in grammar("verbs") | {"do"} and after != "like" else " are"
    clitic = subject - 1
    return [Edit(text.starts[clitic], text.end(clitic), verb.upper() if text.raw[clitic].isupper() else verb)]


def agree(text: Text, subject: int, *, to_plural: bool) -> list[Edit]:
    """The edits to the verbs of the pronoun at ``subject`` when it becomes "they", or ceases to be."""
    inflect = _plural if to_plural else _singular
    edits: list[Edit] = []
    if _is_inverted(text, subject):
        verbs = [subject - 1]
    elif to_plural and text[subject - 1] == "'s" and text[subject - 2] in grammar("question_words"):
        return _spell_out(text, subject)
    else:
        verb = _main_verb(text, subject)
        if text[verb] in ("and", "or") or not (text.is_word(verb) or text[verb] in _CLITICS):
            return []
        verbs = [verb, *_later_verbs(text, verb, to_plural)]
        if text[subject + 1] == "who" and text.opens_sentence(subject):
            # "He who hesitates is lost."
            verbs += [i for i in range(verb + 1, verb + 4) if text[i] in ("is", "was") and i not in verbs][:1]
        edits += clitic_edits(text, verb, to_plural=to_plural)
    for index in verbs:
        if new := inflect(text[index]):
            edits += replace(text, index, index + 1, new)
    return edits


def clitic_edits(text: Text, index: int, *, to_plural: bool) -> list[Edit]:
    """The edit, if any, that makes a contracted "be" or "have" at ``index`` agree."""
    if text[index] not in _CLITICS:
        return []
    new = ("'ve" if _contracts_has(text, index) else "'re") if to_plural else "'s"
    return replace(text, index, index + 1, new)
