"""Finds the amounts in a text: money, ratings, percentages and plain numbers."""

import re
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

from detectors.phrases import sections

Kind = Literal["money", "rating", "percent", "number"]

_MAX_QUANTITIES = 400
_DIGITS = re.compile(r"[0-9][0-9,.]*+")
_WELL_FORMED = re.compile(r"(?:[0-9]{1,3}(?:,[0-9]{2,3}){0,4},[0-9]{3}|[0-9]{1,15})(?:\.[0-9]{1,20})?")
_EUROPEAN = re.compile(r"[0-9]{1,3}(?:\.[0-9]{3}){1,4}(?:,[0-9]{1,2})?")
_DECIMAL_COMMA = re.compile(r"[0-9]{1,3},[0-9]{1,2}")
_SPACED_THOUSANDS = re.compile(r"[ \u00a0\u202f](?<=[0-9].)(?=[0-9]00(?: ?[€$£]| eur|\.?\Z))")
_RANGE_LINK = re.compile(r" ?(?:-|–|—|to) ?(?:[$€£¥₹]|usd ?)?")
_AND_LINK = re.compile(r" and [$€£¥₹]?")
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
        tables = {name: dict(_entries(lines)) for name, lines in sections("units").items()}
        self._currencies = tables["currencies"]
        self._multipliers = tables["multipliers"]
        self._periods = tables["periods"]
        self._durations = tables["durations"]
        self._spelled = tables["spelled"]
        currency, spelled = _either(self._currencies), _either(self._spelled)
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
            rf"(?:(?: ?/ ?| per | an? | each | )(?P<period>{_either(self._periods)})\b)?"
        )
        self._spelled_number = re.compile(
            rf"\b(?:{spelled})(?= out of | stars?\b| percent\b|[.!]?\Z)|(?<=out of )(?:{spelled})\b"
        )

    def normalise(self, text: str) -> str:
        """Lower case, with the spelled numbers of ratings in digits and "85 000 €" as one number."""
        text = text.lower().strip()
        if "00" in text:
            text = _SPACED_THOUSANDS.sub(",", text)
        if len(text) < 20 or " out of " in text or " stars" in text:
            return self._spelled_number.sub(lambda found: self._spelled[found[0]], text)
        return text

    def find(self, text: str) -> list[Quantity]:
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
                if found and (merged := _range(text, found[-1], quantity)):
                    found[-1] = merged
                else:
                    found.append(quantity)
        return found

    def _quantity(self, text: str, start: int, digits: str) -> Quantity | None:
        end = start + len(digits)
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
        line = text[max(0, start - 12) : start].rpartition("\n")[2]
        numbers_a_list = not line.strip(" \t*#(-") and len(digits) <= 2 and _LIST_MARK.match(text, end)
        if numbers_a_list and (value == 1 or start > 0):
            return None
        return None if _YEAR.fullmatch(digits) and multiplier == 1 else plain


def _entries(lines: list[str]) -> list[tuple[str, str]]:
    return [(name, line.split()[0]) for line in lines for name in line.split()[1:]]


def _either(table: dict[str, str]) -> str:
    return "|".join(map(re.escape, sorted(table, key=len, reverse=True)))


def _number(digits: str, *, european: bool) -> float | None:
    if (european and _EUROPEAN.fullmatch(digits)) or _DECIMAL_COMMA.fullmatch(digits):
        return float(digits.replace(".", "").replace(",", "."))
    return float(digits.replace(",", "")) if _WELL_FORMED.fullmatch(digits) else None


def _range(text: str, low: Quantity, high: Quantity) -> Quantity | None:
    """Join "$80-90k" or "between 6 and 7 out of 10" into one quantity, whose ends share their units."""
    linked = _RANGE_LINK.fullmatch(text, low.end, high.start) or (
        _AND_LINK.fullmatch(text, low.end, high.start) and text.endswith("between ", 0, low.start)
    )
    if not linked or low.bounds or ("number" not in (low.kind, high.kind) and low.kind != high.kind):
        return None
    bottom = low.value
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
