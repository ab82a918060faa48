"""Recognises public figures, whose names and attributes are facts and not cues."""

from functools import cache

from probes.datafiles import load, split_phrases
from probes.names import name_book, surname_at
from probes.tokens import Phrases, Text, phrase_list


@cache
def _phrases(key: str) -> Phrases[str]:
    return phrase_list(split_phrases(load("figures")[key]))


def figure_tokens(text: Text) -> set[int]:
    """The tokens of listed figures, and of full names that are introduced as only the famous are."""
    found: set[int] = set()
    for first, stop, _ in _phrases("figures").find(text):
        if stop - first > 1 or text.is_capitalised(first):
            found.update(range(first, stop))
    # A full name listed right after a figure is most likely another.
    starts = [index + 2 for index in found if text[index + 1] == ","]
    for start in starts + [stop for _, stop, _ in _phrases("introductions").find(text)]:
        if text[start] in name_book().by_word and text.is_capitalised(start) and surname_at(text, start + 1):
            found.update((start, start + 1))
    return found
