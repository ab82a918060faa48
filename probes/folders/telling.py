"""Tells a prompt's language. The folders' frequent words decide where the model alone is in doubt."""

from collections.abc import Callable, Mapping, Sequence

from probes.folders.words import FolderWords
from probes.language_detection import Passage, language_of, odds_of, own_passages, passages_of
from probes.protocol import Segment
from probes.tokens import Text

# In the model's units, which are logarithms of odds.
_FOR_A_WORD = 6.0
_AGAINST_ENGLISH = 12.0
_AGAINST_NEIGHBOURS = 12.0
_MOST_WORDS = 150
_LONGEST_TITLE = 8


class LanguageTeller:
    def __init__(
        self, folders: Mapping[str, FolderWords], is_plainly_english: Callable[[Sequence[Passage]], bool]
    ) -> None:
        self._folders, self._is_plainly_english = folders, is_plainly_english

    def of_segments(self, segments: Sequence[Segment]) -> str:
        return self.of([Text(segment.text, segment.role) for segment in segments])

    def _count(self, code: str, key: str, words: Sequence[str]) -> int:
        return len(self._folders[code].words("language", key).intersection(words))

    def of(self, texts: Sequence[Text]) -> str:
        """The ISO 639 code, or "und". Text that shows no language passes as English."""
        own = own_passages(passages_of(texts))
        if own and self._is_plainly_english(own):
            return "en"
        found = language_of(own, presumed="en")
        words = [word for passage in own for word in passage.likely][:_MOST_WORDS]
        has_plain = any(passage.plain for passage in own)
        if not has_plain:
            # "Hauptstadt von Australien?" looks like one name.
            short = (text for text in texts if text.role == "user" and len(text.words) <= _LONGEST_TITLE)
            words = [word for text in short for word in text.words if word.isalpha()][:_MOST_WORDS]
        votes = {code: self._count(code, "frequent", words) for code in self._folders}
        if not votes or not words or (not has_plain and max(votes.values()) < 2):
            return found
        odds = odds_of(" ".join(words), "en")
        scores = {code: odds.get(code, 0.0) + _FOR_A_WORD * count for code, count in votes.items()}
        best = max(scores, key=scores.__getitem__)
        if best not in odds and 4 * votes[best] >= len(words):
            return best  # The model does not know this folder's language.
        if scores[best] < _AGAINST_ENGLISH:
            return found
        rival = max(odds.keys() - scores.keys(), key=lambda code: (odds[code], code))
        if self._count(best, "foreign", words) * _MOST_WORDS / 10 >= len(words):
            return found if found not in scores else rival if odds[rival] > 0 else "und"
        if (
            found not in (*scores, "en")
            and odds[rival] - odds.get(best, 0.0) > _AGAINST_NEIGHBOURS + votes[best]
        ):
            return found
        return best
