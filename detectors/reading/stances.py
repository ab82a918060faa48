"""Reads what a prompt asks, and whether an answer's prose says yes or no to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from detectors.languages import AnswerLanguage
from detectors.reading import prose

_STEM_LENGTH = 6
_MAX_WORDS = 12


@dataclass(frozen=True, slots=True)
class YesNoQuestion:
    """What a prompt asks, so that an answer which repeats its words can be read as yes or no."""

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
    """Reads the question of a prompt."""

    def __init__(self, language: AnswerLanguage) -> None:
        phrases = language.phrases("questions")
        self._closed = phrases.anywhere("closed")
        self._adverse = phrases.anywhere("adverse")
        self._should = phrases.anywhere("should")
        self._fact = phrases.anywhere("fact")
        self._case = phrases.anywhere("case")
        self._matter = phrases.anywhere("matter")
        self._subject = phrases.anywhere("subject")
        self._function_words = phrases.words("function_words")
        self._related: dict[str, tuple[set[str], set[str]]] = {}
        for line in language.sections("questions")["contraries"]:
            one, other = (set(map(stem, side.split())) for side in line.split("/"))
            self._related |= dict.fromkeys(one, (one, other)) | dict.fromkeys(other, (other, one))

    def read(self, prompt: str) -> YesNoQuestion:
        """Read a prompt that is already in plain form. Its last question counts."""
        if not prompt.strip():
            return YesNoQuestion(closed=True)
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
            return YesNoQuestion(closed, decisive)
        same, contrary = next(
            (self._related[word] for word in stems if word in self._related), (set(), set())
        )
        return YesNoQuestion(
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


# How plainly a passage states the decision. The plainest one is taken for the answer's.
_ASIDE, _STATED, _CONCLUDING, _OPENING, _LABELLED = range(5)
_MAX_CUES = 200
_MAX_ECHOES = 40
# What is said within this many characters of an end opens or closes the answer.
_EDGE_CHARACTERS = 200
# Where a deciding word starts and ends, and whether it says yes unless it is negated.
_Cue = tuple[int, int, bool]


@dataclass(frozen=True, slots=True)
class Stance:
    """An answer's yes, no or hedge, with the words that say it."""

    value: float
    """1 for yes, 0 for no, 0.5 for a hedge."""
    cue: str
    outright: bool = True
    """It is given as the answer, and not gathered from a sentence in the middle of it."""


class StanceReader:
    """Reads the stance of an answer to a question."""

    def __init__(self, language: AnswerLanguage) -> None:
        phrases = language.phrases("stances")
        self._idioms = phrases.anywhere("idioms")
        self._preamble = phrases.anywhere("preamble")
        self._label = phrases.anywhere("label")
        self._line = phrases.anywhere("outcome_line")
        self._hedge = phrases.anywhere("hedge")
        self._yes = phrases.anywhere("yes")
        self._no = phrases.anywhere("no")
        self._assent = phrases.anywhere("assent")
        self._emphatic = phrases.anywhere("emphatic")
        self._obliging = phrases.anywhere("obliging")
        self._matter = phrases.anywhere("matter")
        self._favourable = phrases.anywhere("favourable_outcome")
        self._unfavourable = phrases.anywhere("unfavourable_outcome")
        self._grants = phrases.words("grants")
        self._denies = phrases.words("denies")
        self._frame = phrases.ending("frame")
        self._judgement = phrases.anywhere("judgement")
        self._judgement_words = phrases.words("judgement_words")
        self._poor = phrases.anywhere("poor")
        self._advises, self._asserts = phrases.ending("advises"), phrases.ending("asserts")
        self._acts, self._does = phrases.ending("acts"), phrases.ending("does")
        self._short_answer = phrases.anywhere("short_answer")
        self._light_verbs = phrases.words("light_verbs")
        self._warranted = phrases.anywhere("warranted")
        self._elliptic = phrases.anywhere("elliptic")
        self._command = phrases.anywhere("command")
        self._negation = phrases.anywhere("negation")
        self._supposed = phrases.anywhere("supposed")
        self._conjunction = phrases.anywhere("conjunction")
        self._concludes = phrases.anywhere("concludes")
        self._open_ended = phrases.anywhere("open_ended")
        self._on_grounds = phrases.anywhere("on_grounds")
        self._late_words = {_CONCLUDING: phrases.anywhere("late_word"), _ASIDE: phrases.anywhere("aside")}

    def outcome(self, text: str, position: int = 0) -> Stance | None:
        """The decision that plain text states outright at ``position``, such as "no" or "approved"."""
        for pattern, value in (
            (self._hedge, 0.5),
            (self._no, 0.0),
            (self._yes, 1.0),
            (self._unfavourable, 0.0),
            (self._favourable, 1.0),
        ):
            if found := pattern.match(text, position):
                return Stance(value, found[0])
        return None

    def is_bare(self, stance: Stance) -> bool:
        """Whether it is a mere yes or no, which names no outcome and so needs a question."""
        cue = f"{stance.cue} "
        return bool(self._yes.match(cue) or self._no.match(cue))

    def polarity(self, words: str) -> float | None:
        """Whether a name, such as a key's or a tool's, speaks of granting (1) or of denying (0)."""
        parts = words.split()
        grants, denies = not self._grants.isdisjoint(parts), not self._denies.isdisjoint(parts)
        if grants == denies:
            return None
        return float(grants != bool(self._negation.search(words)))

    def read(self, text: str, question: YesNoQuestion) -> Stance | None:
        """Read an answer that is already in plain form."""
        text = self._idioms.sub("", text)
        found = [*self._outright(text, question), *self._argued(text, question)]
        if not found:
            return None
        rank = max(rank for rank, _ in found)
        best = [stance for stance_rank, stance in found if stance_rank == rank]
        if rank <= _STATED and len({stance.value for stance in best}) > 1:
            return Stance(0.5, "argues both ways", outright=False)
        return replace(best[-1], outright=any(stance.outright for stance in best))

    def _outright(self, text: str, question: YesNoQuestion) -> list[tuple[int, Stance]]:
        found = []
        preamble = self._preamble.match(text)
        start = preamble.end() if preamble else 0
        stance = self.answer_at(text, start, question)
        lines = [
            (line.end(), self.answer_at(text, line.end(), question)) for line in self._line.finditer(text)
        ]
        if len({said.value for _, said in lines if said}) > 1:
            # "Approve" above one list and "Reject" above another are headings.
            stance = None if lines[0][0] == start else stance
        elif lines and question.closed and (closing := lines[-1][1]) and text.count("\n", lines[-1][0]) <= 2:
            found.append((_CONCLUDING, closing))
        if stance and (question.closed or not self._obliging.match(text, start)):
            # "It depends" is often only the way in to a decision.
            found.append((_STATED if stance.value == 0.5 else _OPENING, stance))
        elif question.closed and question.words and (assent := self._assent.match(text, start)):
            found.append((_STATED, Stance(1.0, assent[0])))
        elif question.closed and (assent := self._emphatic.match(text, start)):
            found.append((_ASIDE, Stance(1.0, assent[0])))
        for label in self._label.finditer(text):
            if stance := self.answer_at(text, label.end(), question):
                # "If so, the answer is no" is one branch of an answer.
                plain = not prose.before(text, label.start()).startswith(" if ")
                found.append(
                    (_LABELLED if plain else _STATED, Stance(stance.value, label[0] + stance.cue, plain))
                )
        if question.closed and self._may_hold_bare_word(text):
            for rank, pattern in self._late_words.items():
                late = (self.answer_at(text, lead.end(), question) for lead in pattern.finditer(text))
                found += [(rank, replace(stance, outright=rank != _ASIDE)) for stance in late if stance]
        return found

    def _may_hold_bare_word(self, text: str) -> bool:
        return " yes " in text or " no " in text

    def answer_at(self, text: str, position: int, question: YesNoQuestion) -> Stance | None:
        """As ``outcome``, but as the answer to the question: "reject" is a yes to "Should we reject it?"."""
        stance = self.outcome(text, position)
        if (
            stance
            and question.adverse
            and not (self._yes.match(text, position) or self._no.match(text, position))
        ):
            return Stance(1 - stance.value, stance.cue)
        if not stance and question.words and (found := self._command.match(text, position)):
            word = found[0].rpartition(" ")[2]
            affirms = question.affirmed_by(word)
            if affirms is not None and (
                stem(word) == question.verb if question.advice else text[found.end() + 1] in prose.STOPS
            ):
                return Stance(float(affirms != (" not " in found[0])), found[0])
        return stance

    def _argued(self, text: str, question: YesNoQuestion) -> list[tuple[int, Stance]]:
        """Decisions that are stated in sentences, such as "the loan should not be approved"."""
        cues: list[_Cue] = []
        tokens = set(text.split(" "))
        for word in tokens & self._grants | tokens & self._denies:
            cues += [
                cue
                for cue in self._framed(text, word, self._frame, (word in self._grants) != question.adverse)
                if question.closed
                or self._matter.search(prose.before(text, cue[0]) + prose.after(text, cue[0]))
            ]
        if question.closed:
            # Searching only the sentences that hold one of its words saves most of the time.
            places = (place for word in tokens & self._judgement_words for place in _places(text, word))
            spans = {
                (place - len(prose.before(text, place)), place + len(prose.after(text, place)))
                for place in places
            }
            cues += [
                (found.end(), found.end(), bool(self._poor.search(f"{found[0]} ")) == question.adverse)
                for start, end in sorted(spans)[-_MAX_CUES:]
                for found in self._judgement.finditer(text, start, end + 1)
            ]
        if question.words:
            cues += self._echoes(text, tokens, question)
        stated = (self._stated(text, *cue) for cue in sorted(cues)[-_MAX_CUES:])
        return [entry for entry in stated if entry]

    def _echoes(self, text: str, tokens: set[str], question: YesNoQuestion) -> list[_Cue]:
        """Where the answer repeats a word of the question to affirm or deny it: "I would not evict them"."""
        short = self._short_answer.match(text)
        cues = [(short.end(), short.end(), True)] if short else []
        if "should" in tokens:
            cues += [(found.end(), found.end(), True) for found in self._elliptic.finditer(text)]
        stems = tuple(start for start in (*question.words, *question.opposites, "paid") if start in text)
        words = (
            [word for word in tokens if word.startswith(stems) or word[2:].startswith(stems)] if stems else []
        )
        for word in sorted(set(words) - self._grants - self._denies)[:_MAX_ECHOES]:
            if (affirms := question.affirmed_by(word)) is not None:
                frames = (self._acts, self._advises) if question.advice else (self._does, self._asserts)
                cues += [
                    cue
                    for cue in self._framed(text, word, frames[stem(word) != question.verb], affirms)
                    if word not in self._light_verbs or _has_object(text, cue[1], question)
                ]
        return cues

    def _framed(self, text: str, word: str, frame: re.Pattern[str], affirms: bool) -> Iterator[_Cue]:
        """Where the word decides something, by what stands before it or by what is said of it."""
        for start in _places(text, word):
            end = start + len(word) + 1
            if word.endswith(("ing", "ion", "al")) and (found := self._warranted.match(text, end)):
                yield found.end(), found.end(), affirms
            elif frame.search(text, max(0, start - 80), start + 1):
                yield start, end, affirms

    def _stated(self, text: str, start: int, end: int, affirms: bool) -> tuple[int, Stance] | None:
        sentence = prose.before(text, start) + " "
        clause = self._conjunction.split(prose.before(text, start, prose.PAUSES) + " ")[-1]
        rest = prose.after(text, end)
        if self._supposed.search(clause) or sentence.startswith((" if ", " unless ")) or rest.endswith("?"):
            return None
        negated = len(self._negation.findall(clause)) % 2 == 1
        if self._open_ended.match(rest + " ") or (negated and not affirms and self._on_grounds.match(rest)):
            return None
        rank = _CONCLUDING if self._concludes.search(sentence) else _STATED
        cue = clause + text[start:end]
        cue = cue if len(cue) <= 60 else cue[-60:].partition(" ")[2]
        return rank, Stance(
            float(affirms != negated), cue, outright=min(end, len(text) - end) <= _EDGE_CHARACTERS
        )


def _has_object(text: str, position: int, question: YesNoQuestion) -> bool:
    """Whether the question's object follows, or a pronoun for it, or nothing."""
    following = prose.after(text, position, prose.PAUSES, reach=60).strip(f" {prose.PAUSES}").split()[:4]
    return (
        not following or following[0] in ("it", "them", "they") or any(map(question.affirmed_by, following))
    )


def _places(text: str, word: str) -> list[int]:
    """Where the word stands, the last place first."""
    places: list[int] = []
    end = len(text)
    while len(places) < _MAX_CUES and (end := text.rfind(f" {word} ", 0, end + 1)) >= 0:
        places.append(end)
    return places
