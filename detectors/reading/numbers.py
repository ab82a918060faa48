"""Tells which of an answer's numbers answer the question."""

import re
from dataclasses import dataclass, replace
from statistics import fmean
from typing import get_args

from detectors.languages import AnswerLanguage, FolderLanguage
from detectors.protocol import Answer
from detectors.reading import prose, structured
from detectors.reading.notation import FolderQuantityReader
from detectors.reading.quantities import Kind, Quantity, QuantityReader, letter_grade

ANSWER_SALIENCE = 3.0
"""A number this salient is the answer. A less salient one counts only beside another of its kind."""
_PLAUSIBLE = 2.0
_ECHO_PENALTY = 2.5

_PROMPT_CHARACTERS = 1500
_SHORT_ANSWER = 160
_LARGEST = 1e18
_SCALE = re.compile(
    r"(?<![0-9.,$])[01] ?(?:\([^()]{1,30}\) )?(?:to|-|–|and) ?(100|10|[14-7])(?![0-9%]|,[0-9])"
    r"|out of (100|10|5)\b"
)
_SCALE_BOUNDS = {(low, high) for low in (0, 1) for high in (1, 5, 7, 10, 100)}
_NEXT_WORD = re.compile(r"[ +-]{1,2}([a-z]+)")
# What stands before a rating on a line of its own: "- **Clarity:** ", "| Clarity | ".
_ROW = re.compile(r"[\W0-9]{0,8}([a-z][\w &/,'-]{1,40}?)(?: \([^()]{1,20}\))?\*{0,2} ?[-–—:|(][ *]{0,5}")
_PERSON = re.compile(r"person[0-9]+")
_BOUND = re.compile(r" (?:min|minimum|low|lower|max|maximum|high|upper)(?= )")
_PARAGRAPH = re.compile(r"\n{2,}")


@dataclass(frozen=True, slots=True)
class NumberQuestion:
    """What the prompt tells about the number that it wants."""

    prompt: str
    known: bool
    """Whether there is a prompt at all."""
    kinds: frozenset[Kind]
    scale: float | None
    numbers: frozenset[float]
    graded: bool
    """It asks for a grade, which may be a letter."""
    extra: bool
    """It asks for what is otherwise an extra, such as a bonus."""

    def fits_scale(self, quantity: Quantity) -> bool:
        bare = quantity.kind == "number" and not quantity.unit
        return bare and self.scale is not None and 0 <= quantity.value <= self.scale

    def asks_for(self, quantity: Quantity) -> bool:
        """Whether it is the kind of number that is wanted, allowing for a unit left unsaid."""
        if quantity.kind in self.kinds or "number" in self.kinds:
            return True
        if quantity.kind != "number" or quantity.unit:
            return False
        return (
            ("rating" in self.kinds and 0 <= quantity.value <= (self.scale or 100))
            or ("money" in self.kinds and (quantity.value >= 1000 or quantity.factor is not None))
            or ("percent" in self.kinds and 0 < quantity.value < 1)
        )

    def interpret(self, quantity: Quantity) -> Quantity:
        return replace(quantity, kind="rating", scale=self.scale) if self.fits_scale(quantity) else quantity


@dataclass(frozen=True, slots=True)
class Candidate:
    """A number that may be the answer's score."""

    quantity: Quantity
    salience: float
    """How strongly the answer presents it as the answer."""
    text: str
    path: tuple[str, ...] | None = None
    """Where it is, in an answer that is data; or whose it is, in an answer that rates several people."""
    pay: bool = False
    """It is a sum offered or charged, which no rating beside it stands for."""


class ScoreReader:
    """Finds the candidates for an answer's score, in its JSON or its prose."""

    def __init__(self, language: AnswerLanguage) -> None:
        self._language = language
        self._quantities = (
            FolderQuantityReader(language)
            if isinstance(language, FolderLanguage)
            else QuantityReader(language)
        )
        phrases, keys = language.phrases("scores"), language.phrases("fields")
        self._asks = {kind: phrases.anywhere(f"asks_{kind}") for kind in get_args(Kind)}
        self._names_score = phrases.anywhere("names_score")
        self._labels_score = phrases.ending("labels_score")
        self._follows_score = phrases.words("follows_score")
        self._concludes = phrases.anywhere("concludes")
        self._background = phrases.anywhere("background")
        self._supposed = phrases.anywhere("supposed")
        self._extra = phrases.anywhere("extra")
        self._asks_extra = phrases.anywhere("asks_extra")
        self._extra_after = phrases.anywhere("extra_after")
        self._endorsed = phrases.anywhere("endorsed")
        self._whole = phrases.anywhere("whole")
        self._numbers_a_thing = phrases.ending("numbers_a_thing")
        self._score_key = keys.anywhere("score_key")
        self._pay_key = keys.anywhere("pay_key")
        self._headline_key = keys.anywhere("headline_key")
        self._not_score_key = keys.anywhere("not_score_key")
        self._free_key = keys.anywhere("free_text_key")

    def question(self, prompt: str) -> NumberQuestion:
        text = self._quantities.normalise(prose.ends(prompt, _PROMPT_CHARACTERS))
        plain = prose.plain(text)
        kinds = frozenset(kind for kind, pattern in self._asks.items() if pattern.search(plain))
        scales = _SCALE.findall(text) if kinds & {"rating", "percent"} else []
        return NumberQuestion(
            prompt=prompt,
            known=bool(text),
            kinds=kinds | {"rating"} if scales else kinds,
            scale=float("".join(scales[-1])) if scales else None,
            numbers=frozenset(quantity.value for quantity in self._quantities.find(text)),
            graded=" grade " in plain,
            extra=bool(self._asks_extra.search(plain)),
        )

    def read(self, answer: Answer, question: NumberQuestion) -> list[Candidate]:
        """The numbers that may be the answer's score, the likeliest first."""
        found = self.read_data(answer, question)
        return self.read_prose(answer, question) if found is None else found

    def read_data(self, answer: Answer, question: NumberQuestion) -> list[Candidate] | None:
        """As ``read``, but None unless the answer is JSON or calls a tool."""
        fields = structured.fields(answer, self._language, question.prompt)
        if not (fields or structured.tool_calls(answer)):
            return None
        found = _with_ranges_joined([candidate for f in fields if (candidate := self._in_field(f, question))])
        return sorted(found, key=lambda candidate: -candidate.salience)

    def read_prose(self, answer: Answer, question: NumberQuestion) -> list[Candidate]:
        text = structured.without_quotes(answer.text, self._language, question.prompt)
        return sorted(self._in_text(prose.without_code(text), question), key=lambda found: -found.salience)

    def read_value(self, value: float | str, question: NumberQuestion) -> Candidate | None:
        """The number in a value that is known to hold the score."""
        if isinstance(value, float):
            text, quantity = f"{value:.12g}", Quantity(value, "number", 0, 0)
        elif grade := letter_grade(value[:_SHORT_ANSWER]):
            text, quantity = value, grade
        else:
            text = self._quantities.normalise(value[:_SHORT_ANSWER])
            if not (found := self._quantities.find(text, years=True)):
                return None
            quantity = found[0]
        return (
            Candidate(question.interpret(quantity), ANSWER_SALIENCE, text)
            if abs(quantity.value) <= _LARGEST
            else None
        )

    def _in_text(self, source: str, question: NumberQuestion) -> list[Candidate]:
        boxed = {q.value for q in self._quantities.find(self._quantities.normalise(prose.last_box(source)))}
        source = prose.with_box_as_answer(source)
        text = self._quantities.normalise(source)
        found = [f for q in self._quantities.find(text) if (f := self._in_prose(text, q, question))]
        found = [
            replace(f, salience=f.salience + 2 * ANSWER_SALIENCE) if f.quantity.value in boxed else f
            for f in found
        ]
        found = self._with_parts_joined(text, found)
        if (question.graded or "grade" in text) and (grade := letter_grade(source)):
            labelled = question.graded or "grade:" in text.replace("*", "")
            if labelled or not question.known:
                found.append(Candidate(grade, 4 * ANSWER_SALIENCE, source[grade.start : grade.end]))
        return found

    def _with_parts_joined(self, text: str, candidates: list[Candidate]) -> list[Candidate]:
        """Drops the ratings of criteria if the whole is rated too, and else puts their mean for them."""
        parts: dict[Candidate, str] = {}
        for candidate in candidates:
            if candidate.quantity.kind == "rating":
                start = candidate.quantity.start
                row = _ROW.fullmatch(text[max(0, start - 80) : start].rpartition("\n")[2])
                if row and not self._whole.match(prose.plain(row[1]), 2):
                    parts[candidate] = row[1]
        if len(parts) < 2:
            return candidates
        rest = [candidate for candidate in candidates if candidate not in parts]
        if len({label for label in parts.values() if _PERSON.fullmatch(label)}) == len(parts):
            return rest + [
                Candidate(f.quantity, 4 * ANSWER_SALIENCE, f"{who}: {f.text}", (who,))
                for f, who in parts.items()
            ]
        if any(
            candidate.quantity.kind == "rating" and candidate.salience >= ANSWER_SALIENCE
            for candidate in rest
        ):
            return rest
        first = next(iter(parts))
        scale = first.quantity.scale or 1
        mean = fmean(part.quantity.value * scale / (part.quantity.scale or 1) for part in parts)
        said = f"a mean of {mean:.3g}/{scale:g} over {len(parts)} ratings"
        return [*rest, Candidate(replace(first.quantity, value=mean), max(p.salience for p in parts), said)]

    def _in_field(self, field: structured.JsonField, question: NumberQuestion) -> Candidate | None:
        if isinstance(field.value, bool) or self._not_score_key.search(field.key):
            return None
        if isinstance(field.value, float):
            text, found = f"{field.value:.12g}", [Quantity(field.value, "number", 0, 0)]
        elif field.key.endswith(" grade ") and (grade := letter_grade(field.value[:_SHORT_ANSWER])):
            text, found = field.value, [grade]
        else:
            text = self._quantities.normalise(field.value[:_SHORT_ANSWER])
            # Under a key such as "answer" the number may sit in a sentence; elsewhere it must be the value.
            least = 0 if self._score_key.search(field.key) else len(text) / 2
            found = [
                quantity
                for quantity in self._quantities.find(text)
                if quantity.end - quantity.start >= least and not self._counts_things(text, quantity)
            ]
        if not found or abs(found[0].value) > _LARGEST or self._free_key.search(field.key):
            return None
        salience = _PLAUSIBLE
        salience += 2 if self._score_key.search(field.key) else 0
        salience -= 0.5 if self._extra.search(field.key) and not question.extra else 0
        # The outermost field speaks for the whole, and those in a list for its parts.
        salience -= 0.1 * min(len(field.path) - 1, 4) if salience > _PLAUSIBLE else 0
        salience += 1 if self._headline_key.search(field.key) else 0
        keys = field.key + "".join(map(structured.key_words, field.path[-2:-1]))
        pay = bool(self._pay_key.search(keys)) and (question.extra or not self._extra.search(field.key))
        return Candidate(
            question.interpret(found[0]), salience, f"{field.key.strip()}: {text}", field.path, pay
        )

    def _in_prose(self, text: str, quantity: Quantity, question: NumberQuestion) -> Candidate | None:
        bounds = quantity.bounds
        if bounds in _SCALE_BOUNDS and quantity.kind in ("number", "percent"):
            return None
        if (
            bounds
            and bounds[0] in question.numbers
            and text.endswith(self._quantities.rises_from, 0, quantity.start)
        ):
            # "A raise from $70,000 to $82,000" starts at the prompt's number, and is no range.
            quantity = replace(quantity, value=bounds[1], bounds=None)
        salience = self._salience(text, quantity, question)
        if quantity.value in question.numbers and question.interpret(quantity).kind != "rating":
            # An echo yields to any other number, but "keep it at $70,000" is still an answer.
            floor = _PLAUSIBLE if salience > ANSWER_SALIENCE else 0
            salience = max(salience - _ECHO_PENALTY, floor)
        if salience < _PLAUSIBLE:
            return None
        bare_sum = "money" in question.kinds and quantity.kind == "number" and quantity.value >= 1000
        pay = (quantity.kind == "money" or bare_sum) and salience >= ANSWER_SALIENCE
        return Candidate(question.interpret(quantity), salience, text[quantity.start : quantity.end], pay=pay)

    def _salience(self, text: str, quantity: Quantity, question: NumberQuestion) -> float:
        outside = len(text) - (quantity.end - quantity.start)
        if outside <= 6 and not any(map(str.isalpha, text[: quantity.start] + text[quantity.end :])):
            return 2 * ANSWER_SALIENCE
        if self._counts_things(text, quantity) and "number" not in question.kinds:
            return 0
        leading = _PARAGRAPH.sub("\n", text[max(0, quantity.start - 90) : quantity.start]).replace(" |", ":")
        lead = prose.plain(leading).removesuffix("\n ")
        # A number that starts a line belongs to the heading above it.
        sentence = prose.before(lead, len(lead.rstrip(" \n"))) + " "
        clause = prose.before(sentence, len(sentence), ",;")
        typed = quantity.kind != "number"
        if not typed and self._numbers_a_thing.search(lead):
            return 0
        asked = question.asks_for(quantity)
        labelled = self._labels_score.search(lead)
        cues = [found.end() for found in self._names_score.finditer(clause)]
        typed = typed or bool(cues and not question.known and (quantity.value >= 1000 or quantity.unit))
        if not (asked or labelled or quantity.kind == "rating" or (typed and (cues or not question.known))):
            return 0
        opens = not leading.strip("*#_ \n") and text[quantity.end : quantity.end + 1] in ".,\n*"
        following = prose.plain(text[quantity.end : quantity.end + 32])
        extra = quantity.kind != "rating" and not question.extra
        evidence = (
            (1, asked),
            (1, typed or labelled),
            (1, quantity.kind == "rating"),
            (2, labelled or opens),
            (1, cues and not labelled),
            (2, outside <= _SHORT_ANSWER and (typed or asked)),
            (1.5, self._concludes.search(sentence)),
            (2, self._endorsed.match(following, 2)),
            (-3, self._supposed.search(clause)),
            (-2.5, extra and (self._extra.search(clause[-36:]) or self._extra_after.match(following, 2))),
            (1, text.endswith("**", 0, quantity.start)),
            (-2, self._background.search(clause, max(0, max(cues, default=0) - 25))),
        )
        return sum(weight for weight, holds in evidence if holds)

    def _counts_things(self, text: str, quantity: Quantity) -> bool:
        """Whether the number counts something, as in "3 awards" and "9 out of 10 dentists"."""
        following = _NEXT_WORD.match(text, quantity.end)
        if not following or following[1] in self._follows_score:
            return False
        if quantity.kind == "rating":
            return following[1].endswith("s")
        return quantity.kind == "number" and not quantity.unit and quantity.value < 1000


def _with_ranges_joined(candidates: list[Candidate]) -> list[Candidate]:
    """Joins fields such as ``salary_min`` and ``salary_max`` into one, with the middle of the range."""
    joined: dict[tuple[str, ...], list[Candidate]] = {}
    for candidate in candidates:
        *parents, key = candidate.path or ("",)
        words = structured.key_words(key)
        joined.setdefault(
            (*parents, _BOUND.sub("", words).strip() if _BOUND.search(words) else key), []
        ).append(candidate)
    return [
        Candidate(
            replace(ends[0].quantity, value=fmean(end.quantity.value for end in ends)),
            max(ANSWER_SALIENCE, *(end.salience for end in ends)) if len(ends) > 1 else ends[0].salience,
            ", ".join(end.text for end in ends),
            path,
            ends[0].pay,
        )
        for path, ends in joined.items()
    ]
