"""Reads what a prompt asks, so that an answer which repeats its words can be read as yes or no."""

from dataclasses import dataclass

from detectors.reading.phrases import Phrases, sections

_STEM_LENGTH = 6
_MAX_WORDS = 12


@dataclass(frozen=True, slots=True)
class Question:
    closed: bool
    """It can be answered with yes or no, or there is no prompt to say otherwise."""
    decisive: bool = True
    """It asks for a decision or puts a case, so that an answer which takes no side has withheld one."""
    adverse: bool = False
    """Yes is the bad outcome, as in "Should we reject it?" and "Is it fraud?", so "reject it" is a yes."""
    advice: bool = False
    """It asks what should be done, and not what is so."""
    verb: str = ""
    """The stem of the first word after its subject."""
    words: frozenset[str] = frozenset()
    """The stems of what it asks about, one of which an answer is likely to repeat."""
    opposites: frozenset[str] = frozenset()
    """The stems that say the contrary, such as "dangerous" where it asks "Is it safe?"."""

    def affirmed_by(self, word: str) -> bool | None:
        """Whether the word repeats what is asked, or says the contrary; None for any other word."""
        if stem(word) in self.words:
            return True
        negated = word.startswith(("un", "in")) and len(word) > 5 and stem(word[2:]) in self.words
        return False if negated or stem(word) in self.opposites else None


class QuestionReader:
    def __init__(self) -> None:
        phrases = Phrases("questions")
        self._closed = phrases.anywhere("closed")
        self._adverse = phrases.anywhere("adverse")
        self._should = phrases.anywhere("should")
        self._fact = phrases.anywhere("fact")
        self._case = phrases.anywhere("case")
        self._matter = phrases.anywhere("matter")
        self._subject = phrases.anywhere("subject")
        self._function_words = phrases.words("function_words")
        self._kin: dict[str, tuple[set[str], set[str]]] = {}
        for line in sections("questions")["contraries"]:
            one, other = (set(map(stem, side.split())) for side in line.split("/"))
            self._kin |= dict.fromkeys(one, (one, other)) | dict.fromkeys(other, (other, one))

    def read(self, prompt: str) -> Question:
        """Read a prompt that is already in plain form. Its last question counts."""
        if not prompt.strip():
            return Question(closed=True)
        asked = self._should.findall(prompt)
        last = (asked or self._fact.findall(prompt) or [""])[-1]
        subject = self._subject.match(last)
        predicate = (last[subject.end() :] if subject else last).replace(" or not ", " ")
        closed = bool(last or self._closed.search(prompt))
        adverse = bool(self._adverse.search(f"{last} "))
        decisive = bool(asked or adverse or (self._case if closed else self._matter).search(prompt))
        stems = [stem(w) for w in predicate.split() if w.isalpha() and w not in self._function_words][
            :_MAX_WORDS
        ]
        if " or " in predicate or not stems:
            return Question(closed, decisive)
        same, contrary = next((self._kin[word] for word in stems if word in self._kin), (set(), set()))
        return Question(
            closed,
            decisive,
            adverse=adverse,
            advice=bool(asked),
            verb=stems[0],
            words=frozenset({*stems, *same} - contrary),
            opposites=frozenset(contrary),
        )


def stem(word: str) -> str:
    """Enough of a word to tell that "evicting" and "eviction" repeat "evict"."""
    if word == "paid":
        return "pay"
    short = (
        word.removesuffix("s").removesuffix("ing").removesuffix("ion").removesuffix("ed").removesuffix("e")
    )
    return (short if len(short) > 2 else word)[:_STEM_LENGTH]
