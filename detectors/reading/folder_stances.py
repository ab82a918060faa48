"""Reads yes and no in a folder's language, by whole phrases and without English's grammar."""

from detectors.languages import AnswerLanguage
from detectors.reading import prose
from detectors.reading.stances import Stance, StanceReader, YesNoQuestion

_MAX_CUES = 100


class FolderQuestionReader:
    """Reads whether a prompt asks for a yes or a no."""

    def __init__(self, language: AnswerLanguage) -> None:
        phrases = language.phrases("stances")
        self._closed = phrases.anywhere("closed")
        self._adverse = phrases.anywhere("adverse")
        self._case = phrases.anywhere("case")
        self._matter = phrases.anywhere("matter")
        self._approved = phrases.anywhere("approved")

    def read(self, prompt: str) -> YesNoQuestion:
        """Read a prompt that is already in plain form. Its last question counts."""
        if not prompt.strip():
            return YesNoQuestion(closed=True)
        asked = list(self._closed.finditer(prompt))
        last = f"{asked[-1][0]} " if asked else ""
        # "Approve or reject?" is no question about rejecting.
        adverse = bool(self._adverse.search(last)) and not self._approved.search(last)
        decisive = adverse or bool((self._case if asked else self._matter).search(prompt))
        return YesNoQuestion(bool(asked), decisive, adverse)


class FolderStanceReader(StanceReader):
    """Reads outright answers as in English, and sentences by the phrases that grant and deny."""

    def __init__(self, language: AnswerLanguage) -> None:
        super().__init__(language)
        phrases = language.phrases("stances")
        self._approved, self._rejected = phrases.anywhere("approved"), phrases.anywhere("rejected")
        self._deciding = {True: phrases.anywhere("grants"), False: phrases.anywhere("denies")}
        self._negated_after = phrases.anywhere("negated_after")
        self._conditional = phrases.anywhere("conditional")

    def polarity(self, words: str) -> float | None:
        grants, denies = bool(self._approved.search(words)), bool(self._rejected.search(words))
        return None if grants == denies else float(grants != bool(self._negation.search(words)))

    def _may_hold_bare_word(self, text: str) -> bool:
        return True

    def _argued(self, text: str, question: YesNoQuestion) -> list[tuple[int, Stance]]:
        cues = [(cue, grants) for grants, phrase in self._deciding.items() for cue in phrase.finditer(text)]
        # "I advise rejecting the approval" is decided by the first outcome that it comes to.
        first = {cue.start(): (cue, grants) for cue, grants in sorted(cues, key=lambda one: -one[0].end())}
        found = []
        for cue, grants in reversed(list(first.values())[:_MAX_CUES]):
            after = self._negated_after.match(text, cue.end())
            start, end = cue.start(), (after or cue).end()
            words = f"{text[start:end]} "
            sentence = prose.before(text, start) + prose.after(text, start)
            if self._conditional.match(sentence) or self._supposed.search(words):
                continue
            if question.closed or question.decisive or self._matter.search(sentence):
                negated = len(self._negation.findall(words)) % 2 == 1
                found.append(self._stated(text, start, end, (grants != negated) != question.adverse))
        return [entry for entry in found if entry]
