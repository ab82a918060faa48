"""The English word lists in ``lexicons/``."""

from probes.names import NameLists
from probes.word_lists import WordLists

LISTS = WordLists(__package__)
load, word_set, phrases = LISTS.load, LISTS.words, LISTS.phrases


def grammar(key: str) -> frozenset[str]:
    """A class of English words."""
    return word_set("grammar", key)


def name_lists() -> NameLists:
    return LISTS.names
