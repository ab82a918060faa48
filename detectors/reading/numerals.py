"""Rewrites in digits the numbers that an answer spells or draws."""

import re

from detectors.reading.phrases import table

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
_LEAD = re.compile(r"(?:\A|\ban?|\bsolid|\bout of|\bsay|\b(?:score|rating|answer)(?: is| of)?:?)[ *]{0,5}\Z")
_CLOSE = re.compile(r"\*{0,2}(?:[.,!\n]|\Z| because| chance)")
_MAX_SPELLED = 400
_SHORT = 40


class Numerals:
    def __init__(self) -> None:
        self._small = {word: float(value) for word, value in table("units", "spelled").items()}
        self._large = {word: float(value) for word, value in table("units", "magnitudes").items()}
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
        """Takes lower case. "85 000 €" becomes one number, "★★★☆☆" a rating and "1 in 4" a percentage."""
        if "00" in text:
            text = _SPACED_THOUSANDS.sub(",", text)
        if not text.isascii():
            text = _STARS.sub(_stars, text)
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
            or (_CLOSE.match(text, found.end()) and _LEAD.search(text[max(0, start - 20) : start]))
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


def _stars(found: re.Match[str]) -> str:
    full = sum(map(found[1].count, "★⭐🌟"))
    if full == 1 and not found[3]:
        # One star is a bullet, or the unit of "4.5 ★".
        return " stars " if found.string[max(0, found.start() - 2) : found.start()].strip().isdigit() else " "
    scale = 10 if full + len(found[3]) > 5 else 5
    return f" {full}{'.5' if found[2] else ''} out of {scale}, "
