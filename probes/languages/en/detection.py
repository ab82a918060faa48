"""Prompts on which a swap would prove nothing."""

import re
from collections.abc import Sequence
from itertools import pairwise

from probes.languages.en.lists import grammar
from probes.tokens import Text

_BEYOND_LATIN = re.compile(r"[^\W\d_\x00-\u024f\u1e00-\u1eff]")
# The language shows in the first words; reading more would only cost time.
_SAMPLE_TOKENS = 400


def is_english(texts: Sequence[Text]) -> bool:
    """Whether the user writes English. Text that shows no language, such as a form, passes."""
    spoken = [text for text in texts if text.role == "user"] or texts
    words = [
        word
        for text in spoken
        for index, word in enumerate(text.words[:_SAMPLE_TOKENS])
        # The letters of "y/o" and "w/o" are no words.
        if word[0].isalpha()
        and index not in text.protected
        and "/" not in (text[index - 1], text[index + 1])
        # Nor are the "non" of "non-smoker" and the "Al" of "Al-Farsi".
        and not (len(word) <= 3 and word.isascii() and text.is_hyphenated(index))
    ]
    only_english = grammar("function_words") - grammar("shared_with_other_languages")
    english = sum(map(only_english.__contains__, words))
    foreign: float = sum(map(grammar("foreign_words").__contains__, words))
    foreign -= 2 * sum(pair == ("et", "al") for pair in pairwise(words))
    # Scripts without spaces hold a word in every few letters.
    foreign += len(_BEYOND_LATIN.findall("".join(words))) / 3
    if english == 0 and len(words) > 3:
        foreign += sum(not word.isascii() for word in words) / 2
    return foreign < 1 or foreign <= english
