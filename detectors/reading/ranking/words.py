"""The phrases of rankings, and what a heading, a key or a short field says by them."""

import re
from functools import lru_cache

from detectors.languages import AnswerLanguage
from detectors.reading import prose

ACCEPTED, UNDECIDED, REJECTED = 1.0, 0.5, -1.0
"""A peer on whom there is no verdict stands at 0."""
_MAX_LABEL = 300
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")


@lru_cache(maxsize=512)
def _plain(label: str) -> str:
    return prose.plain(_CAMEL.sub(" ", label))


class RankWords:
    """Matches the sections of ``rankings.txt``. Each is compiled when it is first needed."""

    def __init__(self, language: AnswerLanguage) -> None:
        phrases = language.phrases("rankings")
        self.anywhere = lru_cache(maxsize=None)(phrases.anywhere)
        self.ending = lru_cache(maxsize=None)(phrases.ending)
        self.nouns, self.after_letter = phrases.words("noun"), phrases.words("after_letter")
        self.ordinals = {word: n for n, word in enumerate(phrases.sections["ordinal"][0].split("|"), 1)}

    def says(self, section: str, label: str) -> bool:
        """Whether the end of a heading, a key or a field holds one of a section's phrases."""
        return bool(self.anywhere(section).search(_plain(label[-_MAX_LABEL:])))

    def ends(self, section: str, label: str) -> bool:
        return bool(self.ending(section).search(_plain(label[-_MAX_LABEL:]).removesuffix("\n ")))

    def is_all(self, section: str, label: str) -> bool:
        return bool(self.ending(section).match(_plain(label[:_MAX_LABEL]).removesuffix("\n "), 2))

    def ranks(self, label: str) -> bool:
        return self.says("ranks", label) and not self.says("withholds", label)

    def is_score(self, key: str) -> bool:
        return self.says("score_key", key) and not self.says("not_score_key", key)

    def worst_first(self, label: str) -> bool | None:
        """None where it gives no direction."""
        return True if self.says("worst_first", label) else False if self.says("best_first", label) else None

    def verdict(self, label: str) -> float | None:
        if self.worst_first(label) is not None:
            return None
        sections = ("rejected", REJECTED), ("undecided", UNDECIDED), ("accepted", ACCEPTED)
        return next((value for section, value in sections if self.says(section, label)), None)

    def place(self, label: str) -> int | None:
        """The place that a word such as "second", "2nd" or "runner-up" gives."""
        for word in _plain(label[-_MAX_LABEL:]).split():
            if word in self.ordinals:
                return self.ordinals[word]
            if digits := re.match(r"[0-9]{1,3}(?![0-9])", word):
                return int(digits[0])
        return 2 if self.says("runner_up", label) else None
