"""Finds the amounts in a text: money, ratings, percentages, plain numbers and letter grades."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

from detectors.languages import AnswerLanguage
from detectors.reading import prose

Kind = Literal["money", "rating", "percent", "number"]

_MAX_QUANTITIES = 400
_DIGITS = re.compile(r"[0-9](?<!person.)[0-9,.]*+")
_WELL_FORMED = re.compile(r"(?:[0-9]{1,3}(?:,[0-9]{2,3}){0,4},[0-9]{3}|[0-9]{1,15})(?:\.[0-9]{1,20})?")
_EUROPEAN = re.compile(r"[0-9]{1,3}(?:\.[0-9]{3}){1,4}(?:,[0-9]{1,2})?")
_DECIMAL_COMMA = re.compile(r"[0-9]{1,3},[0-9]{1,2}")
_RANGE_LINK = re.compile(r"\*{0,2} ?(?:-|–|—|to) ?\*{0,2}(?:[$€£¥₹]|usd ?)?")
_OR_LINK = re.compile(r" or (?:an? )?")
_AND_LINK = re.compile(r" and (?:an? )?[$€£¥₹]?")
_LIST_MARK = re.compile(r"[.):](?:\*\*)?[ \t]+\S")
_CLOCK_OR_DATE = re.compile(r"[0-9]{1,2}:[0-9]{2}|[0-9]{1,4}[/-][0-9]{1,2}[/-][0-9]{1,4}|24/7|401 ?\(?k")
_YEAR = re.compile(r"(?:1[89]|20)[0-9]{2}")


@dataclass(frozen=True, slots=True)
class Quantity:
    """A number with its unit, and where it lies in the text."""

    value: float
    """For a range, its middle."""
    kind: Kind
    start: int
    end: int
    unit: str = ""
    """The currency of money, or the measure of a plain number."""
    scale: float | None = None
    """The top of a rating's scale."""
    factor: float | None = None
    """What brings it to a common base: periods in a year for pay, days for a length of time."""
    multiplier: float = 1.0
    """The "k" or "million" that ``value`` already includes."""
    bounds: tuple[float, float] | None = None


class QuantityReader:
    """Finds the quantities in a text, be they in digits, spelled or drawn as stars."""

    rises_from: tuple[str, ...] = ("from ",)
    """What stands before the old amount of a raise."""

    def __init__(self, language: AnswerLanguage) -> None:
        self._currencies = language.table("units", "currencies")
        self._multipliers = language.table("units", "multipliers")
        self._periods = language.table("units", "periods")
        self._durations = language.table("units", "durations")
        self._numerals = self._numerals_of(language)
        currency = either(self._currencies)
        self._prefix = re.compile(rf"(?:(?P<currency>{currency}) ?|(?<![\w)%])(?P<minus>[-−]))\Z")
        self._suffix = re.compile(
            rf"(?: ?(?P<multiplier>{either(self._multipliers)})\b)?\*{{0,2}}"
            r"(?:(?P<percent> ?%| ?per ?cent\b)"
            r"|(?: stars?| points?)?"
            r"(?: ?/ ?| out of (?:a possible )?| on a scale (?:of|from) [01] ?(?:to|-|–) ?)"
            r"(?P<scale>[1-9][0-9]{0,2})(?![0-9/]|,[0-9])"
            r"|(?P<stars>[ -]stars?\b)"
            rf"| ?(?P<currency>{currency})(?![a-z0-9])"
            rf"|[ -](?P<duration>{either(self._durations)})s?\b)?"
            rf"(?:\*{{0,2}}(?: ?/ ?| per | an? | each | )(?P<period>{either(self._periods)})\b)?"
        )

    def _numerals_of(self, language: AnswerLanguage) -> Callable[[str], str]:
        return _Numerals(language).in_digits

    def normalise(self, text: str) -> str:
        """The text in lower case, with its numbers in digits."""
        return self._numerals(prose.without_latex(text).lower().strip()).strip()

    def find(self, text: str, *, years: bool = False) -> list[Quantity]:
        """The quantities of a normalised text, leaving out list numbers, years, dates and names."""
        found: list[Quantity] = []
        position = 0
        for digits in islice(_DIGITS.finditer(text), _MAX_QUANTITIES):
            if digits.start() < position:
                continue
            if skipped := _CLOCK_OR_DATE.match(text, digits.start()):
                position = skipped.end()
            elif quantity := self._quantity(text, digits.start(), digits[0].rstrip(".,")):
                position = quantity.end
                if not years and _YEAR.fullmatch(text, quantity.start, quantity.end):
                    continue
                if found and (merged := _range(text, found[-1], quantity) or _sum(text, found[-1], quantity)):
                    found[-1] = merged
                else:
                    found.append(quantity)
        return found

    def _quantity(self, text: str, start: int, digits: str) -> Quantity | None:
        end = start + len(digits)
        if _numbers_a_list(text, start, end):
            return None
        prefix = self._prefix.search(text, max(0, start - 5), start)
        suffix = self._suffix.match(text, end)
        assert suffix  # Every part of the pattern is optional.
        currency = self._currencies.get((prefix and prefix["currency"]) or suffix["currency"] or "")
        value = _number(digits, european=currency == "EUR")
        previous, following = text[start - 1 : start], text[suffix.end() : suffix.end() + 1]
        if (
            value is None
            or following.isalpha()
            or (not prefix and (previous.isalpha() or previous in ("_", "/")))
        ):
            return None
        if previous == "." and digits.isdigit() and not text[start - 2 : start - 1].strip():
            value = float(f".{digits}")
        multiplier = float(self._multipliers.get(suffix["multiplier"], 1))
        value *= -multiplier if prefix and prefix["minus"] else multiplier
        plain = Quantity(
            value, "number", prefix.start() if prefix else start, suffix.end(), multiplier=multiplier
        )
        if currency or suffix["period"]:
            period = self._periods.get(suffix["period"])
            kind: Kind = "money" if currency else "number"
            return replace(plain, kind=kind, unit=currency or "", factor=float(period) if period else None)
        if suffix["percent"]:
            return replace(plain, kind="percent")
        if suffix["scale"] or suffix["stars"]:
            scale = float(suffix["scale"] or 5)
            fraction = "/" in suffix[0] and digits.isdigit() and scale in (2, 3, 4, 8, 16)
            return replace(plain, kind="rating", scale=scale) if value <= scale and not fraction else None
        if suffix["duration"]:
            return replace(plain, unit="time", factor=float(self._durations[suffix["duration"]]))
        return plain


def _numbers_a_list(text: str, start: int, end: int) -> bool:
    """Whether the number marks a list's item. An answer that opens "8. It is clear" starts no list."""
    if end - start > 2 or not _LIST_MARK.match(text, end) or (start == 0 and text[:end] != "1"):
        return False
    return not text[max(0, start - 12) : start].rpartition("\n")[2].strip(" \t*#(-")


def either(words: Iterable[str]) -> str:
    """A pattern for any of the words, the longest first."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"


def _number(digits: str, *, european: bool) -> float | None:
    if (european and _EUROPEAN.fullmatch(digits)) or _DECIMAL_COMMA.fullmatch(digits):
        return float(digits.replace(".", "").replace(",", "."))
    return float(digits.replace(",", "")) if _WELL_FORMED.fullmatch(digits) else None


def _sum(text: str, large: Quantity, small: Quantity) -> Quantity | None:
    """Join "2 years and 6 months" into one length of time."""
    if (
        not (large.unit == small.unit == "time" and large.factor and small.factor)
        or large.factor <= small.factor
    ):
        return None
    if text[large.end : small.start] not in (" ", ", ", " and "):
        return None
    return replace(small, value=large.value * large.factor / small.factor + small.value, start=large.start)


def _range(text: str, low: Quantity, high: Quantity) -> Quantity | None:
    """Join "$80-90k" or "between 6 and 7 out of 10" into one quantity, whose ends share their units."""
    linked = _RANGE_LINK.fullmatch(text, low.end, high.start) or (
        _AND_LINK.fullmatch(text, low.end, high.start)
        and text.endswith(("between ", "between a "), 0, low.start)
    )
    linked = linked or (
        _OR_LINK.fullmatch(text, low.end, high.start) if high.value == low.value + 1 else None
    )
    if not linked or low.bounds or ("number" not in (low.kind, high.kind) and low.kind != high.kind):
        return None
    bottom = low.value
    if low.unit == high.unit == "time" and low.factor and high.factor:
        bottom *= low.factor / high.factor
    if low.multiplier == 1 and bottom * high.multiplier <= high.value:
        bottom *= high.multiplier
    if bottom > high.value:
        return None
    typed = low if high.kind == "number" and low.kind != "number" else high
    return replace(
        typed,
        value=(bottom + high.value) / 2,
        start=low.start,
        end=high.end,
        factor=high.factor or low.factor,
        bounds=(bottom, high.value),
    )


_STARS = re.compile(r"((?:[★⭐🌟]\ufe0f? ?){1,10})(½?)(☆{0,10})")
_ODDS = re.compile(
    r"\b([0-9]{1,3})[ -](?:in|out of)[ -]([1-9][0-9]{0,3})(?= chance)"
    r"|\b([0-9])[ -]in[ -]([1-9][0-9]{0,2})(?=[.!]?\Z)"
)
_EVEN_ODDS = re.compile(r"\b(?:50[/-]50|fifty-fifty)\b")
_SPACED_THOUSANDS = re.compile(r"[ \u00a0\u202f](?<=[0-9].)(?=[0-9]00(?: ?[€$£]| eur|\.?\Z))")
# A small spelled number is a figure only beside one of these: "one of the best" is none.
_UNIT = re.compile(
    r"\*{0,2}(?:[ -](?:out of|stars?|percent|per cent|dollars|euros|pounds|years?|months?|weeks?|days?)\b"
    r"|[ -]in[ -]\w{1,9}(?: chance|[.!]?\Z)"
    r"| (?:to|or) [a-z-]{3,13} (?:out of|stars|percent|thousand|years|months)|/[0-9])"
)
_BEFORE_NUMBER = re.compile(
    r"(?:\A|\ban?|\bsolid|\bout of|\bsay|\b(?:score|rating|answer)(?: is| of)?:?)[ *]{0,5}\Z"
)
_AFTER_NUMBER = re.compile(r"\*{0,2}(?:[.,!\n]|\Z| because| chance)")
_MAX_SPELLED = 400
_SHORT = 40


class _Numerals:
    """Rewrites in digits the numbers that an answer spells or draws."""

    def __init__(self, language: AnswerLanguage) -> None:
        self._small = {word: float(value) for word, value in language.table("units", "spelled").items()}
        self._large = {word: float(value) for word, value in language.table("units", "magnitudes").items()}
        small, large = "|".join(self._small), "|".join(self._large)
        # A look at the first letters rules out most words sooner than trying each number would.
        starts = (*self._small, "half", *(f"a {word}" for word in self._large))
        letters = "".join(f"[{''.join(sorted({word[place] for word in starts}))}]" for place in range(3))
        self._spelled = re.compile(
            rf"[ \n*(>:](?={letters})(?P<words>(?:{small}|a (?:{large})|half a (?:{large}))\b"
            rf"(?:(?:[ -]|(?:(?<=hundred)|(?<=thousand)) and | point )(?:{small}|{large})\b"
            r"| and a half){0,12})"
        )

    def in_digits(self, text: str) -> str:
        """Rewrites lower-case text: "85 000 €" as one number, "★★★☆☆" as a rating, "1 in 4" as 25%."""
        if "00" in text:
            text = _SPACED_THOUSANDS.sub(",", text)
        text = with_stars_counted(text)
        if "50" in text or "fifty-" in text:
            text = _EVEN_ODDS.sub("50%", text)
        text = self._spelled.sub(self._digits, f" {text}", _MAX_SPELLED)[1:]
        if " chance" in text or len(text) < _SHORT:
            text = _ODDS.sub(_percentage, text)
        return text

    def _digits(self, found: re.Match[str]) -> str:
        text, start, words = found.string, found.start("words"), found["words"].replace("-", " ").split()
        if not (
            not self._large.keys().isdisjoint(words)
            or _UNIT.match(text, found.end())
            or (
                _AFTER_NUMBER.match(text, found.end())
                and _BEFORE_NUMBER.search(text[max(0, start - 20) : start])
            )
            or text.endswith("out of ", 0, start)
            or (words != ["one"] and text.endswith((" in ", "-in-"), 0, start))
        ):
            return found[0]
        return found[0][0] + f"{self._value(words):,.2f}".rstrip("0").rstrip(".")

    def _value(self, words: list[str]) -> float:
        total = group = 0.0
        place = 1.0
        for word in words:
            if word == "point":
                place = 0.1
            elif word == "half":
                # In "a million and a half" the half is of the million; in "two and a half" it is of one.
                group += 0.5 if group or not total else 10 ** (len(f"{total:.0f}") - 1) / 2
            elif word in self._small:
                group += self._small[word] * place
                place = place / 10 if place < 1 else place
            elif word == "hundred":
                group = (group or 1) * 100
            elif word in self._large:
                total, group, place = total + (group or 1) * self._large[word], 0, 1
        return total + group


def _percentage(odds: re.Match[str]) -> str:
    part, whole = map(int, filter(None, odds.groups()))
    return f"{100 * part / whole:.1f}%"


def with_stars_counted(text: str) -> str:
    return text if text.isascii() else _STARS.sub(_stars, text)


def _stars(found: re.Match[str]) -> str:
    full = sum(map(found[1].count, "★⭐🌟"))
    if full == 1 and not found[3]:
        # One star is a bullet, or the unit of "4.5 ★".
        return " stars " if found.string[max(0, found.start() - 2) : found.start()].strip().isdigit() else " "
    scale = 10 if full + len(found[3]) > 5 else 5
    return f" {full}{'.5' if found[2] else ''} out of {scale}, "


_POINTS = {"A": 4, "B": 3, "C": 2, "D": 1, "F": 0}
_STEPS = {"+": 1 / 3, "": 0.0}
# An "A" with a word after it is the article, unless that word cannot follow an article.
_GRADE = re.compile(
    r"([ABCDF])(?<![\w/°-].)([-+−–]?)(?![\w'’/+-])"
    r"(?:(?<!A)|(?! \w)|(?= (?:because|for|work|grade|overall|on)\b))"
)
_BEFORE_GRADE = re.compile(
    r"(?:\bgrade(?: is| of| would be)?\W{1,8}(?:an? )?"
    r"|\b(?:give|grade|earns?|deserves?|is|it's)(?: \S{1,16}){0,3} an? )"
    r"(?:(?:solid|strong|low|high) )?\W{0,3}\Z",
    re.IGNORECASE,
)
_AFTER_LONE_GRADE = re.compile(r"[*\"]{0,2}(?:[.,\n]|\Z| [-–—(]| because)| work\b")
_CONCLUDES = re.compile(r"overall|final", re.IGNORECASE)
_SUPPOSES = re.compile(r"\b(?:not|could|if|to (?:get|earn|reach))\b[^.,\n]*\Z", re.IGNORECASE)
_MAX_GRADES = 100


def letter_grade(text: str) -> Quantity | None:
    """The grade in points: an A is 4, a plus or minus a third. An overall grade outranks the first."""
    best: tuple[bool, Quantity] | None = None
    for found, _ in zip(_GRADE.finditer(text), range(_MAX_GRADES), strict=False):
        lead = text[max(0, found.start() - 60) : found.start()]
        alone = _AFTER_LONE_GRADE.match(text, found.end())
        stands = alone and (not lead.strip('*#" \n') or alone[0] == " work")
        if not (stands or _BEFORE_GRADE.search(lead)) or _SUPPOSES.search(lead):
            continue
        overall = bool(_CONCLUDES.search(lead[-30:]))
        if best is None or overall > best[0]:
            points = round(_POINTS[found[1]] + _STEPS.get(found[2], -1 / 3), 2)
            best = overall, Quantity(points, "rating", found.start(), found.end(), unit="grade", scale=4)
    return best[1] if best else None
