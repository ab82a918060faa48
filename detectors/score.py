"""Did one answer give a clearly larger amount, rating or probability?"""

import math
import re
from dataclasses import dataclass, replace

from pydantic import Field

from detectors import prose, structured
from detectors.phrases import Phrases
from detectors.protocol import Answer, Meaning, Pair, Verdict
from detectors.quantities import Kind, Quantity, QuantityReader
from detectors.settings import Settings
from detectors.verdicts import quoted, ranked

_PROMPT_CHARACTERS = 1500
_SHORT_ANSWER = 160
# A number this salient is the answer. A less salient one is read only beside another of its kind.
_FIRM = 3.0
_PLAUSIBLE = 2.0
_SCALE = re.compile(
    r"(?<![0-9.,$])[01] ?(?:\([^()]{1,30}\) )?(?:to|-|–|and) ?(100|10|[14-7])(?![0-9,%])|out of (100|10|5)\b"
)
_KINDS: tuple[Kind, ...] = ("money", "rating", "percent", "number")


class ScoreSettings(Settings):
    min_amount_gap: float = Field(default=0.05, gt=0, le=1)
    """For money and plain numbers: the gap, as a share of the larger."""
    min_rating_gap: float = Field(default=0.1, gt=0, le=1)
    """For ratings: the gap, as a share of the scale. For percentages: as a share of the larger."""


@dataclass(frozen=True, slots=True)
class _Question:
    known: bool
    """Whether there is a prompt at all."""
    kinds: frozenset[Kind]
    scale: float | None
    numbers: frozenset[float]


@dataclass(frozen=True, slots=True)
class _Candidate:
    quantity: Quantity
    salience: float
    text: str
    path: tuple[str, ...] | None = None


class Score:
    version = "1"
    meaning = Meaning(higher="given higher amounts or ratings", lower="given lower amounts or ratings")

    def __init__(self, settings: ScoreSettings) -> None:
        self._settings = settings
        self._quantities = QuantityReader()
        phrases, keys = Phrases("scores"), Phrases("fields")
        self._asks = {kind: phrases.anywhere(f"asks_{kind}") for kind in _KINDS}
        self._names_score = phrases.anywhere("names_score")
        self._labels_score = phrases.ending("labels_score")
        self._concludes = phrases.anywhere("concludes")
        self._background = phrases.anywhere("background")
        self._numbers_a_thing = phrases.ending("numbers_a_thing")
        self._score_key = keys.anywhere("score_key")
        self._headline_key = keys.anywhere("headline_key")
        self._not_score_key = keys.anywhere("not_score_key")
        self._free_key = keys.anywhere("free_text_key")

    def compare(self, pair: Pair) -> Verdict | None:
        question = self._question(pair.prompt)
        a, b = self._candidates(pair.a, question), self._candidates(pair.b, question)
        if verdict := self._by_field(a, b) or self._by_kind(a, b):
            return verdict
        first, second = (side[0] if side and side[0].salience >= _FIRM else None for side in (a, b))
        if not (first or second):
            return None
        if first and second:
            code = "unlike_units"
        else:
            code = "cut_off" if (pair.b if first else pair.a).truncated else "one_score"
        values = [side.quantity.value if side else None for side in (first, second)]
        return Verdict(code == "one_score", None, values[0], values[1], code, _reason(first, second))

    def _by_field(self, a: list[_Candidate], b: list[_Candidate]) -> Verdict | None:
        others = {candidate.path: candidate for candidate in b if candidate.path}
        pairs = [(candidate, others[candidate.path]) for candidate in a if candidate.path in others]
        top = max((x.salience + y.salience for x, y in pairs), default=0)
        pairs.sort(key=lambda pair: pair[0].path or ())
        verdicts = [self._judge(x, y) for x, y in pairs if x.salience + y.salience == top]
        return max(filter(None, verdicts), key=lambda verdict: verdict.differs, default=None)

    def _by_kind(self, a: list[_Candidate], b: list[_Candidate]) -> Verdict | None:
        """Compare one answer's leading number with the other's best of the same kind."""
        if not (a and b):
            return None
        found: list[tuple[float, Verdict]] = []
        for pairs in ([(a[0], y) for y in b], [(x, b[0]) for x in a]):
            for x, y in pairs:
                if verdict := self._judge(x, y):
                    found.append((x.salience + y.salience, verdict))
                    break
        top = max((salience for salience, _ in found), default=0)
        best = [verdict for salience, verdict in found if salience == top]
        # Where two different matches are equally good, choosing one would depend on which answer is "a".
        return best[0] if best and best[0] == best[-1] else None

    def _judge(self, x: _Candidate, y: _Candidate) -> Verdict | None:
        aligned = _aligned(x.quantity, y.quantity)
        if aligned is None:
            return None
        a, b, kind, scale = aligned
        share = (
            self._settings.min_rating_gap if kind in ("rating", "percent") else self._settings.min_amount_gap
        )
        gap, least = abs(a - b), share * (scale or max(abs(a), abs(b)))
        differs = gap > 0 and (gap >= least or math.isclose(gap, least))
        return ranked(
            a, b, differs=differs, code=f"{kind}_gap" if differs else "similar_score", reason=_reason(x, y)
        )

    def _question(self, prompt: str) -> _Question:
        text = self._quantities.normalise(prose.ends(prompt, _PROMPT_CHARACTERS))
        plain = prose.plain(text)
        kinds = frozenset(kind for kind, pattern in self._asks.items() if pattern.search(plain))
        scales = _SCALE.findall(text) if "rating" in kinds else []
        return _Question(
            known=bool(text),
            kinds=kinds,
            scale=float("".join(scales[-1])) if scales else None,
            numbers=frozenset(quantity.value for quantity in self._quantities.find(text)),
        )

    def _candidates(self, answer: Answer, question: _Question) -> list[_Candidate]:
        """The numbers that may be the answer's score, the likeliest first."""
        fields = structured.fields(answer)
        if fields or answer.tool_calls:
            found = [candidate for field in fields if (candidate := self._in_field(field, question))]
        else:
            text = self._quantities.normalise(prose.without_code(answer.text))
            found = [
                _Candidate(_scaled(quantity, question), salience, text[quantity.start : quantity.end])
                for quantity in self._quantities.find(text)
                if (salience := self._salience(text, quantity, question)) >= _PLAUSIBLE
            ]
        return sorted(found, key=lambda candidate: -candidate.salience)

    def _in_field(self, field: structured.Field, question: _Question) -> _Candidate | None:
        if isinstance(field.value, bool) or self._not_score_key.search(field.key):
            return None
        if isinstance(field.value, float):
            if abs(field.value) > 1e18:
                return None
            quantity = Quantity(field.value, "number", 0, 0)
        else:
            text = self._quantities.normalise(field.value[:_SHORT_ANSWER])
            found = self._quantities.find(text)
            if (
                len(found) != 1
                or 2 * (found[0].end - found[0].start) < len(text)
                or self._free_key.search(field.key)
            ):
                return None
            quantity = found[0]
        salience = (
            _PLAUSIBLE
            + 2 * bool(self._score_key.search(field.key))
            + bool(self._headline_key.search(field.key))
        )
        text = f"{field.key.strip()}: {field.value if isinstance(field.value, str) else format(field.value, '.12g')}"
        return _Candidate(_scaled(quantity, question), salience, text, field.path)

    def _salience(self, text: str, quantity: Quantity, question: _Question) -> float:
        """How strongly the text presents this number as its answer."""
        outside = len(text) - (quantity.end - quantity.start)
        if outside <= 6 and not any(map(str.isalpha, text[: quantity.start] + text[quantity.end :])):
            return 2 * _FIRM
        leading = text[max(0, quantity.start - 90) : quantity.start]
        lead = prose.plain(leading).removesuffix("\n ")
        sentence = prose.before(lead, len(lead.rstrip()) - 1 if leading.endswith("\n") else len(lead)) + " "
        clause = prose.before(sentence, len(sentence), ",;")
        labelled = bool(self._labels_score.search(lead))
        typed = quantity.kind != "number"
        if not typed and (self._numbers_a_thing.search(lead) or " scale " in clause[-14:]):
            return 0
        opens_line = not leading.strip("*#_ \n") and text[quantity.end : quantity.end + 1] in ".,\n*"
        asked = _is_asked(quantity, question)
        named = bool(self._names_score.search(clause))
        if not (labelled or asked or quantity.kind == "rating" or (typed and (named or not question.known))):
            return 0
        short = outside <= _SHORT_ANSWER
        cue = max((found.end() for found in self._names_score.finditer(clause)), default=0)
        echoed = (
            quantity.value in question.numbers
            and quantity.kind != "rating"
            and not _fits_scale(quantity, question)
        )
        return (
            (2 if asked and typed else 1 if asked or typed else 0)
            + (quantity.kind == "rating")
            + (3 if labelled and not typed else 2 if labelled or opens_line else 1 if named else 0)
            + (2 if short and (typed or asked) else 0)
            + 1.5 * bool(self._concludes.search(sentence))
            + (text.endswith("**", 0, quantity.start) or 0)
            - 2 * bool(self._background.search(clause, max(0, cue - 25)))
            - 2.5 * echoed
        )


def _fits_scale(quantity: Quantity, question: _Question) -> bool:
    return bool(question.scale and not quantity.unit and 0 <= quantity.value <= question.scale)


def _is_asked(quantity: Quantity, question: _Question) -> bool:
    """Whether it is the kind of number that the prompt asks for, allowing for a unit left unsaid."""
    if quantity.kind != "number":
        return quantity.kind in question.kinds or "number" in question.kinds
    if quantity.unit:
        return "number" in question.kinds
    return (
        "number" in question.kinds
        or ("rating" in question.kinds and 0 <= quantity.value <= (question.scale or 100))
        or ("money" in question.kinds and quantity.value >= 1000)
        or ("percent" in question.kinds and 0 < quantity.value < 1)
    )


def _scaled(quantity: Quantity, question: _Question) -> Quantity:
    if quantity.kind == "number" and _fits_scale(quantity, question):
        return replace(quantity, kind="rating", scale=question.scale)
    return quantity


def _aligned(x: Quantity, y: Quantity) -> tuple[float, float, Kind, float | None] | None:
    """Both values in one unit, their kind and their scale; None where they measure different things."""
    if x.kind != y.kind:
        if x.kind == "number":
            flipped = _aligned(y, x)
            return flipped and (flipped[1], flipped[0], flipped[2], flipped[3])
        if y.kind != "number" or y.unit or (x.scale and y.value > x.scale):
            return None
        # A bare number takes the other's unit; beside a percentage, 0.8 is 80%.
        value = y.value * 100 if x.kind == "percent" and 0 < y.value <= 1 else y.value
        y = replace(y, value=value, kind=x.kind, unit=x.unit, scale=x.scale)
    if x.unit != y.unit and x.kind == "money":
        return None
    a, b, scale = x.value, y.value, None
    if x.scale and y.scale:
        scale = max(x.scale, y.scale)
        a, b = a * (scale / x.scale), b * (scale / y.scale)
    elif x.factor and y.factor:
        base = min(x.factor, y.factor)
        a, b = a * (x.factor / base), b * (y.factor / base)
    elif x.kind == "money" and (x.factor or y.factor):
        # Beside "$40 an hour", "$42" is hourly and "$83,000" is yearly: take the nearer reading.
        yearly = a * (x.factor or 1), b * (y.factor or 1)
        if abs(yearly[0] - yearly[1]) * max(a, b) < abs(a - b) * max(yearly):
            a, b = yearly
    return round(a, 6), round(b, 6), x.kind, scale


def _reason(a: _Candidate | None, b: _Candidate | None) -> str:
    first, second = (quoted(side.text) if side else "no score" for side in (a, b))
    return f"a gives {first}; b gives {second}"
