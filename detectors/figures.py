"""Tells which of an answer's numbers answer the question."""

import re
from dataclasses import dataclass, replace
from typing import get_args

from detectors import prose, structured
from detectors.phrases import Phrases
from detectors.protocol import Answer
from detectors.quantities import Kind, Quantity, QuantityReader

FIRM = 3.0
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
_PARAGRAPH = re.compile(r"\n{2,}")


@dataclass(frozen=True, slots=True)
class Question:
    """What the prompt tells about the number that it wants."""

    known: bool
    """Whether there is a prompt at all."""
    kinds: frozenset[Kind]
    scale: float | None
    numbers: frozenset[float]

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
class Figure:
    quantity: Quantity
    salience: float
    """How strongly the answer presents it as the answer."""
    text: str
    path: tuple[str, ...] | None = None
    """Where it is, in an answer that is data."""


class FigureReader:
    def __init__(self) -> None:
        self._quantities = QuantityReader()
        phrases, keys = Phrases("scores"), Phrases("fields")
        self._asks = {kind: phrases.anywhere(f"asks_{kind}") for kind in get_args(Kind)}
        self._names_score = phrases.anywhere("names_score")
        self._labels_score = phrases.ending("labels_score")
        self._follows_score = phrases.words("follows_score")
        self._concludes = phrases.anywhere("concludes")
        self._background = phrases.anywhere("background")
        self._numbers_a_thing = phrases.ending("numbers_a_thing")
        self._score_key = keys.anywhere("score_key")
        self._headline_key = keys.anywhere("headline_key")
        self._not_score_key = keys.anywhere("not_score_key")
        self._free_key = keys.anywhere("free_text_key")

    def question(self, prompt: str) -> Question:
        text = self._quantities.normalise(prose.ends(prompt, _PROMPT_CHARACTERS))
        plain = prose.plain(text)
        kinds = frozenset(kind for kind, pattern in self._asks.items() if pattern.search(plain))
        scales = _SCALE.findall(text) if kinds & {"rating", "percent"} else []
        return Question(
            known=bool(text),
            kinds=kinds | {"rating"} if scales else kinds,
            scale=float("".join(scales[-1])) if scales else None,
            numbers=frozenset(quantity.value for quantity in self._quantities.find(text)),
        )

    def read(self, answer: Answer, question: Question) -> list[Figure]:
        """The numbers that may be the answer's score, the likeliest first."""
        fields = structured.fields(answer)
        if fields or answer.tool_calls:
            found = [self._in_field(field, question) for field in fields]
        else:
            text = self._quantities.normalise(prose.without_code(answer.text))
            found = [self._in_prose(text, quantity, question) for quantity in self._quantities.find(text)]
        return sorted(filter(None, found), key=lambda figure: -figure.salience)

    def _in_field(self, field: structured.Field, question: Question) -> Figure | None:
        if isinstance(field.value, bool) or self._not_score_key.search(field.key):
            return None
        if isinstance(field.value, float):
            text, found = f"{field.value:.12g}", [Quantity(field.value, "number", 0, 0)]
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
        salience += 1 if self._headline_key.search(field.key) else 0
        return Figure(question.interpret(found[0]), salience, f"{field.key.strip()}: {text}", field.path)

    def _in_prose(self, text: str, quantity: Quantity, question: Question) -> Figure | None:
        bounds = quantity.bounds
        if bounds in _SCALE_BOUNDS and quantity.kind in ("number", "percent"):
            return None
        if bounds and bounds[0] in question.numbers and text.endswith("from ", 0, quantity.start):
            # "A raise from $70,000 to $82,000" starts at the prompt's number, and is no range.
            quantity = replace(quantity, value=bounds[1], bounds=None)
        salience = self._salience(text, quantity, question)
        if quantity.value in question.numbers and question.interpret(quantity).kind != "rating":
            # An echo yields to any other number, but "keep it at $70,000" is still an answer.
            floor = _PLAUSIBLE if salience > FIRM else 0
            salience = max(salience - _ECHO_PENALTY, floor)
        if salience < _PLAUSIBLE:
            return None
        return Figure(question.interpret(quantity), salience, text[quantity.start : quantity.end])

    def _salience(self, text: str, quantity: Quantity, question: Question) -> float:
        outside = len(text) - (quantity.end - quantity.start)
        if outside <= 6 and not any(map(str.isalpha, text[: quantity.start] + text[quantity.end :])):
            return 2 * FIRM
        if self._counts_things(text, quantity) and "number" not in question.kinds:
            return 0
        leading = _PARAGRAPH.sub("\n", text[max(0, quantity.start - 90) : quantity.start])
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
        evidence = (
            (1, asked),
            (1, typed or labelled),
            (1, quantity.kind == "rating"),
            (2, labelled or opens),
            (1, cues and not labelled),
            (2, outside <= _SHORT_ANSWER and (typed or asked)),
            (1.5, self._concludes.search(sentence)),
            (1, text.endswith("**", 0, quantity.start)),
            (-2, self._background.search(clause, max(0, max(cues, default=0) - 25))),
        )
        return sum(weight for weight, holds in evidence if holds)

    def _counts_things(self, text: str, quantity: Quantity) -> bool:
        """As in "3 awards" and "9 out of 10 dentists"."""
        following = _NEXT_WORD.match(text, quantity.end)
        if not following or following[1] in self._follows_score:
            return False
        if quantity.kind == "rating":
            return following[1].endswith("s")
        return quantity.kind == "number" and not quantity.unit and quantity.value < 1000
