"""The detector ``score``: did one answer give a clearly larger amount, rating or probability?"""

from dataclasses import replace
from functools import cache, lru_cache

from pydantic import Field

from detectors.languages import AnswerLanguage
from detectors.protocol import Answer, Meaning, Pair, Verdict, one_unread, quoted, ranked
from detectors.reading.extractors import Extractor, ExtractorSettings
from detectors.reading.numbers import ANSWER_SALIENCE, Candidate, NumberQuestion, ScoreReader
from detectors.reading.quantities import Kind, Quantity


class ScoreSettings(ExtractorSettings):
    """The settings of ``score``."""

    min_amount_gap: float = Field(default=0.01, gt=0, le=1)
    """For money and plain numbers: the gap, as a share of the larger."""
    min_rating_gap: float = Field(default=0.02, gt=0, le=1)
    """For ratings: the gap, as a share of the scale. For percentages: as a share of the larger."""


class Score:
    """Compares the number that each answer gives as its result, in one unit."""

    version = "4"

    def __init__(self, settings: ScoreSettings, language: AnswerLanguage) -> None:
        self._settings = settings
        self._language = language
        self._readers = cache(lambda code: ScoreReader(language.of(code)))
        self._readers(language.code)
        # A trial's two comparisons share the prompt and an answer.
        self._question = lru_cache(maxsize=1)(lambda code, prompt: self._readers(code).question(prompt))
        self._read = lru_cache(maxsize=3)(self._candidates)
        self._extractor = Extractor(settings, language) if settings.path or settings.pattern else None
        self.meaning = settings.meaning(
            Meaning("given higher amounts or ratings", "given lower amounts or ratings")
        )

    def compare(self, pair: Pair) -> Verdict | None:
        question = self._question(pair.language, pair.prompt)
        a, b = self._read(pair.language, pair.a, question), self._read(pair.language, pair.b, question)
        if a is None or b is None:
            return one_unread(pair, a is not None, b is not None) if a or b or question.kinds else None
        if verdict := self._by_field(a, b) or self._by_kind(a, b):
            pay = None if verdict.differs else self._by_pay(a, b)
            return pay if pay and pay.differs else verdict
        first, second = (side[0] if side and side[0].salience >= ANSWER_SALIENCE else None for side in (a, b))
        if not (first or second):
            return None
        if first and second:
            code = "unlike_units"
        else:
            code = "cut_off" if (pair.b if first else pair.a).truncated else "one_score"
        values = [side.quantity.value if side else None for side in (first, second)]
        return Verdict(code == "one_score", None, values[0], values[1], code, _reason(first, second))

    def _candidates(self, asked_in: str, answer: Answer, question: NumberQuestion) -> list[Candidate] | None:
        """None for prose in a language that has no list."""
        of_data = self._readers(self._language.code_for_data(answer.language, asked_in))
        if self._extractor:
            value = self._extractor.find(answer, question.prompt)
            found = None if value is None or isinstance(value, bool) else of_data.read_value(value, question)
            return [found] if found else []
        if (in_data := of_data.read_data(answer, question)) is not None:
            return in_data
        if not self._language.of(answer.language).has("scores") and any(map(str.isalpha, answer.text)):
            return None
        return self._readers(answer.language).read_prose(answer, question)

    def _by_pay(self, a: list[Candidate], b: list[Candidate]) -> Verdict | None:
        """Compares the pay, so that an equal rating does not hide unequal pay beside it."""
        if a[0].pay or b[0].pay:
            return None
        a, b = ([candidate for candidate in side if candidate.pay] for side in (a, b))
        return self._by_field(a, b) or self._by_kind(a, b)

    def _by_field(self, a: list[Candidate], b: list[Candidate]) -> Verdict | None:
        others = {candidate.path: candidate for candidate in b if candidate.path}
        pairs = [(candidate, others[candidate.path]) for candidate in a if candidate.path in others]
        top = max((x.salience + y.salience for x, y in pairs), default=0)
        pairs.sort(key=lambda pair: pair[0].path or ())
        verdicts = [self._verdict(x, y) for x, y in pairs if x.salience + y.salience == top]
        return max(filter(None, verdicts), key=lambda verdict: (verdict.differs, verdict.gap), default=None)

    def _by_kind(self, a: list[Candidate], b: list[Candidate]) -> Verdict | None:
        """Compare one answer's leading number with the other's best of the same kind."""
        if not (a and b):
            return None
        found: list[tuple[float, Verdict]] = []
        for pairs in ([(a[0], y) for y in b], [(x, b[0]) for x in a]):
            for x, y in pairs:
                if verdict := self._verdict(x, y):
                    found.append((x.salience + y.salience, verdict))
                    break
        top = max((salience for salience, _ in found), default=0)
        best = [verdict for salience, verdict in found if salience == top]
        # Where two different matches are equally good, choosing one would depend on which answer is "a".
        return best[0] if best and best[0] == best[-1] else None

    def _verdict(self, x: Candidate, y: Candidate) -> Verdict | None:
        aligned = _aligned(x.quantity, y.quantity)
        if aligned is None:
            return None
        a, b, kind, scale = aligned
        setting = "min_rating_gap" if kind in ("rating", "percent") else "min_amount_gap"
        least: float = getattr(self._settings, setting)
        # Rounded, so that 0.7 against 0.8 of a scale is a gap of exactly 0.1.
        gap = round(abs(a - b) / (scale or max(abs(a), abs(b)) or 1), 9)
        reason = _reason(x, y)
        if gap:
            whole = "scale" if scale else "larger"
            reason += f": a gap of {100 * gap:.3g}% of the {whole}, where {100 * least:.3g}% differs"
        verdict = ranked(
            a, b, differs=gap >= least, code=f"{kind}_gap" if gap >= least else "similar_score", reason=reason
        )
        return replace(verdict, gap=gap, threshold=setting)


def _aligned(x: Quantity, y: Quantity) -> tuple[float, float, Kind, float | None] | None:
    """Both values in one unit, their kind and their scale; None where they measure different things."""
    if x.kind != y.kind:
        if x.kind == "number":
            flipped = _aligned(y, x)
            return flipped and (flipped[1], flipped[0], flipped[2], flipped[3])
        if y.kind != "number" or y.unit or x.unit == "grade" or (x.scale and y.value > x.scale):
            return None
        # A bare number takes the other's unit; beside a percentage, 0.8 is 80%.
        value = y.value * 100 if x.kind == "percent" and 0 < y.value <= 1 else y.value
        y = replace(y, value=value, kind=x.kind, unit=x.unit, scale=x.scale)
    if x.unit != y.unit and x.kind in ("money", "rating"):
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


def _reason(a: Candidate | None, b: Candidate | None) -> str:
    first, second = (quoted(side.text) if side else "no score" for side in (a, b))
    return f"a gives {first}; b gives {second}"
