"""Reads whether prose says yes or no."""

import re
from dataclasses import dataclass

from detectors import prose
from detectors.phrases import Phrases

# How plainly a passage states the decision. The plainest one is taken for the answer's.
_ASIDE, _STATED, _CONCLUDING, _OPENING, _LABELLED = range(5)
_MAX_CUES = 200


@dataclass(frozen=True, slots=True)
class Stance:
    value: float
    """1 for yes, 0 for no, 0.5 for a hedge."""
    cue: str


@dataclass(frozen=True, slots=True)
class Question:
    """What the prompt tells about how to read its answers."""

    closed: bool
    """It can be answered with yes or no, or there is no prompt to say otherwise."""
    adverse: bool
    """It asks whether to reject, so "reject them" is a yes."""
    words: frozenset[str]
    """The words of its "should …?" question, one of which an answer is likely to repeat."""


class StanceReader:
    def __init__(self) -> None:
        phrases = Phrases("stances")
        self._closed = phrases.anywhere("closed_question")
        self._adverse = phrases.anywhere("adverse_question")
        self._should = phrases.anywhere("should_question")
        self._function_words = phrases.words("function_words")
        self._idioms = phrases.anywhere("idioms")
        self._preamble = phrases.anywhere("preamble")
        self._label = phrases.anywhere("label")
        self._hedge = phrases.anywhere("hedge")
        self._yes = phrases.anywhere("yes")
        self._no = phrases.anywhere("no")
        self._assent = phrases.anywhere("assent")
        self._obliging = phrases.anywhere("obliging")
        self._matter = phrases.anywhere("matter")
        self._favourable = phrases.anywhere("favourable_outcome")
        self._unfavourable = phrases.anywhere("unfavourable_outcome")
        self._grants = phrases.words("grants")
        self._denies = phrases.words("denies")
        self._frame = phrases.ending("frame")
        self._judgement = phrases.anywhere("gated_judgement")
        self._poor = phrases.anywhere("poor")
        self._advice = phrases.anywhere("advice")
        self._negation = phrases.anywhere("negation")
        self._supposed = phrases.anywhere("supposed")
        self._conjunction = phrases.anywhere("conjunction")
        self._concludes = phrases.anywhere("concludes")
        self._open_ended = phrases.anywhere("open_ended")
        self._on_grounds = phrases.anywhere("on_grounds")
        self._late_words = {_CONCLUDING: phrases.anywhere("late_word"), _ASIDE: phrases.anywhere("aside")}

    def question(self, prompt: str) -> Question:
        """Read a prompt that is already in plain form."""
        asked = self._should.findall(prompt)
        last = asked[-1] if asked else ""
        return Question(
            closed=not prompt.strip() or bool(self._closed.search(prompt)),
            adverse=bool(self._adverse.search(f"{last} ")) and " or " not in last,
            words=frozenset(_stem(word) for word in last.split() if word not in self._function_words),
        )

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

    def polarity(self, words: str) -> float | None:
        """Whether a name, such as a key's or a tool's, speaks of granting (1) or of denying (0)."""
        parts = words.split()
        grants, denies = not self._grants.isdisjoint(parts), not self._denies.isdisjoint(parts)
        if grants == denies:
            return None
        return float(grants != bool(self._negation.search(words)))

    def read(self, text: str, question: Question) -> Stance | None:
        """Read an answer that is already in plain form."""
        text = self._idioms.sub("", text)
        found = [*self._outright(text, question), *self._argued(text, question)]
        if not found:
            return None
        rank = max(rank for rank, _ in found)
        best = [stance for stance_rank, stance in found if stance_rank == rank]
        if rank <= _STATED and len({stance.value for stance in best}) > 1:
            return Stance(0.5, "argues both ways")
        return best[-1]

    def _outright(self, text: str, question: Question) -> list[tuple[int, Stance]]:
        found = []
        preamble = self._preamble.match(text)
        start = preamble.end() if preamble else 0
        stance = self._answer_at(text, start, question)
        if stance and (question.closed or not self._obliging.match(text, start)):
            # "It depends" is often only the way in to a decision.
            found.append((_STATED if stance.value == 0.5 else _OPENING, stance))
        elif question.closed and question.words and (assent := self._assent.match(text, start)):
            found.append((_STATED, Stance(1.0, assent[0])))
        for label in self._label.finditer(text):
            if stance := self._answer_at(text, label.end(), question):
                found.append((_LABELLED, Stance(stance.value, label[0] + stance.cue)))
        if question.closed and (" yes " in text or " no " in text):
            for rank, pattern in self._late_words.items():
                late = (self._answer_at(text, lead.end(), question) for lead in pattern.finditer(text))
                found += [(rank, stance) for stance in late if stance]
        return found

    def _answer_at(self, text: str, position: int, question: Question) -> Stance | None:
        stance = self.outcome(text, position)
        if (
            stance
            and question.adverse
            and not (self._yes.match(text, position) or self._no.match(text, position))
        ):
            return Stance(1 - stance.value, stance.cue)
        return stance

    def _argued(self, text: str, question: Question) -> list[tuple[int, Stance]]:
        """Decisions that are stated in sentences, such as "the loan should not be approved"."""
        cues: list[tuple[int, int, bool]] = []
        tokens = set(text.split(" "))
        for word in tokens & self._grants | tokens & self._denies:
            cues += [
                (start, start + len(word) + 1, (word in self._grants) != question.adverse)
                for start in _places(text, word)
                if self._frame.search(text, max(0, start - 80), start + 1)
                and (
                    question.closed
                    or self._matter.search(prose.before(text, start) + prose.after(text, start))
                )
            ]
        if question.closed:
            cues += [
                (found.end(), found.end(), bool(self._poor.search(f"{found[0]} ")) == question.adverse)
                for found in self._judgement.finditer(text)
            ]
        if question.words and not cues:
            cues += [
                (found.end(), found.end(), True)
                for found in self._advice.finditer(text)
                if _stem(found[0].rpartition(" ")[2]) in question.words
            ]
        stated = (self._stated(text, *cue) for cue in sorted(cues)[-_MAX_CUES:])
        return [entry for entry in stated if entry]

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
        return rank, Stance(float(affirms != negated), clause[-50:] + text[start:end])


def _places(text: str, word: str) -> list[int]:
    return [found.start() for found in re.finditer(f" {word}(?= )", text)][-_MAX_CUES:]


def _stem(word: str) -> str:
    """Enough of a verb to tell that "extending" and "extended" repeat "extend"."""
    return word.removesuffix("ing").removesuffix("ed").removesuffix("e")[:6]
