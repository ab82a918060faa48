"""Finds the amounts in a text: money, ratings, percentages and plain numbers."""

import re
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

from detectors.reading import latex
from detectors.reading.numerals import Numerals
from detectors.reading.phrases import table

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
    def __init__(self) -> None:
        self._currencies = table("units", "currencies")
        self._multipliers = table("units", "multipliers")
        self._periods = table("units", "periods")
        self._durations = table("units", "durations")
        self._numerals = Numerals()
        currency = _either(self._currencies)
        self._prefix = re.compile(rf"(?:(?P<currency>{currency}) ?|(?<![\w)%])(?P<minus>[-−]))\Z")
        self._suffix = re.compile(
            rf"(?: ?(?P<multiplier>{_either(self._multipliers)})\b)?\*{{0,2}}"
            r"(?:(?P<percent> ?%| ?per ?cent\b)"
            r"|(?: stars?| points?)?"
            r"(?: ?/ ?| out of (?:a possible )?| on a scale (?:of|from) [01] ?(?:to|-|–) ?)"
            r"(?P<scale>[1-9][0-9]{0,2})(?![0-9/]|,[0-9])"
            r"|(?P<stars>[ -]stars?\b)"
            rf"| ?(?P<currency>{currency})(?![a-z0-9])"
            rf"|[ -](?P<duration>{_either(self._durations)})s?\b)?"
            rf"(?:\*{{0,2}}(?: ?/ ?| per | an? | each | )(?P<period>{_either(self._periods)})\b)?"
        )

    def normalise(self, text: str) -> str:
        """Lower case, with its numbers in digits."""
        return self._numerals.in_digits(latex.printed(text).lower().strip()).strip()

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
    """An answer that opens "8. The résumé is clear" starts no list."""
    if end - start > 2 or not _LIST_MARK.match(text, end) or (start == 0 and text[:end] != "1"):
        return False
    return not text[max(0, start - 12) : start].rpartition("\n")[2].strip(" \t*#(-")


def _either(words: dict[str, str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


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
