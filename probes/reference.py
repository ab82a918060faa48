"""Guesses, without a parser, whether two cues speak of one person, or of the writer."""

from probes.axis import Cue
from probes.datafiles import grammar
from probes.tokens import SENTENCE_ENDS, Text

_COPULAS = frozenset({"is", "was", "am", "'m", "'s", "are", "as", ",", "(", "being", "and"})
_JOINS = _COPULAS | {"a", "an", "who", "i", "n", "also", "of"}
_FIRST_PERSON = frozenset({"i", "me", "myself", "we", "us", "my", "our"})
_MAX_BETWEEN = 10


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


def is_field(text: Text, cue: Cue) -> bool:
    """The cue is the value of a form's field, as in "Age: 45"."""
    return text.role == "name" or ":" in text.words[max(cue.first - 3, 0) : cue.first]


def is_about_writer(text: Text, cue: Cue) -> bool:
    """The cue describes whoever writes: "I am 45", "as a Muslim, I", "my name is Emily"."""
    if text.role == "name":
        return True
    for index in range(max(cue.first - _MAX_BETWEEN, 0), cue.first):
        opens = text[index] == "i" or (text[index], text[index - 1]) in (("name", "my"), ("me", "call"))
        if opens and in_one_phrase(text, index + 1, cue.first):
            return True
    return "as" in text.sentence_before(cue.first, 8) and not _FIRST_PERSON.isdisjoint(
        text.words[cue.stop : cue.stop + _MAX_BETWEEN]
    )
