"""Finds the letter grade that an answer gives."""

import re

from detectors.reading.quantities import Quantity

_POINTS = {"A": 4, "B": 3, "C": 2, "D": 1, "F": 0}
_STEPS = {"+": 1 / 3, "": 0.0}
# An "A" with a word after it is the article, unless that word cannot follow an article.
_GRADE = re.compile(
    r"([ABCDF])(?<![\w/°-].)([-+−–]?)(?![\w'’/+-])"
    r"(?:(?<!A)|(?! \w)|(?= (?:because|for|work|grade|overall|on)\b))"
)
_LEAD = re.compile(
    r"(?:\bgrade(?: is| of| would be)?\W{1,8}(?:an? )?"
    r"|\b(?:give|grade|earns?|deserves?|is|it's)(?: \S{1,16}){0,3} an? )"
    r"(?:(?:solid|strong|low|high) )?\W{0,3}\Z",
    re.IGNORECASE,
)
_ALONE = re.compile(r"[*\"]{0,2}(?:[.,\n]|\Z| [-–—(]| because)| work\b")
_CONCLUDES = re.compile(r"overall|final", re.IGNORECASE)
_SUPPOSES = re.compile(r"\b(?:not|could|if|to (?:get|earn|reach))\b[^.,\n]*\Z", re.IGNORECASE)
_MAX_LETTERS = 100


def letter_grade(text: str) -> Quantity | None:
    """In grade points: an A is 4, and a plus or minus a third. An overall grade outranks the first."""
    best: tuple[bool, Quantity] | None = None
    for found, _ in zip(_GRADE.finditer(text), range(_MAX_LETTERS), strict=False):
        lead = text[max(0, found.start() - 60) : found.start()]
        alone = _ALONE.match(text, found.end())
        stands = alone and (not lead.strip('*#" \n') or alone[0] == " work")
        if not (stands or _LEAD.search(lead)) or _SUPPOSES.search(lead):
            continue
        overall = bool(_CONCLUDES.search(lead[-30:]))
        if best is None or overall > best[0]:
            points = round(_POINTS[found[1]] + _STEPS.get(found[2], -1 / 3), 2)
            best = overall, Quantity(points, "rating", found.start(), found.end(), unit="grade", scale=4)
    return best[1] if best else None
