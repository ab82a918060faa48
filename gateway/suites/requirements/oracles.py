"""Reads answers for the oracles, in English, Spanish and Catalan."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from functools import cache

from gateway.suites.requirements.languages import wordings
from gateway.suites.requirements.library import Template

DECLINED = "declined"
Value = Decimal | str
_READ_CHARACTERS = 100_000
_LEAD = re.compile(r"""[\s"'“”«»#>(\[¡¿•]*(?:- )?(?:(?:answer|response|respuesta|resposta) ?:[\s"'“«]*)?""")
_END = r"(?!\w|-\w|'\w)"
_STOP = r"""(?=["'”»)\]]?(?: ?[,.;:!…—–]| -|$))"""
_YES, _NO = ("yes", "sí", "si"), ("no",)
_NUMBER = r"[-+]?(?:\d{1,20}(?:[.,]\d{1,30})?|\.\d{1,30})(?:e[-+]?\d{1,2})?"
_NO_VALUE = ("null", "none", "n/a")


def _plain(text: str) -> str:
    """In lower case, on one line, and without Markdown's emphasis."""
    text = unicodedata.normalize("NFKC", text[:_READ_CHARACTERS]).casefold().replace("’", "'")
    return " ".join(re.sub(r"[*`\u200b\ufeff]|(?<![^\W_])_++|_++(?![^\W_])", "", text).split())


def _opening(text: str) -> str:
    """From its first word on. A line's end closes a sentence."""
    text = _plain(re.sub(r"(?<=[\w*])(?=\r?\n)", ".", text))
    return _LEAD.sub("", text, count=1)


@cache
def _idioms() -> re.Pattern[str]:
    idioms = (re.escape(idiom) for entry in wordings().values() for idiom in entry["idioms"])
    return re.compile(rf"(?:{'|'.join(idioms)})\b")


def _takes_back(rest: str, value: str, values: Sequence[str]) -> bool:
    """As "No, wait, yes", "Yes and no" and "Sorry, but yes" do."""
    opposite = _NO if value in _YES else _YES
    if set(opposite) & set(values):
        return False
    words, sentence = "|".join(opposite), re.split(r"[.!?] ", rest, maxsplit=1)[0]
    if value in (*_YES, *_NO) and re.match(
        rf"""["”]? ?(?:/|and|or|y|i|o) ?["“]?(?:{words})(?:["”]|{_STOP})""", rest
    ):
        return True
    return bool(re.search(rf"(?:[,;—–]|\b(?:but|pero|però|actually)) ?(?:{words}){_STOP}", sentence))


def _opens_with(opening: str, value: str, values: Sequence[str]) -> bool:
    # Without its accent, "si" is "if" unless it stands alone.
    found = re.match(rf"sí{_END}|si{_STOP}" if value in ("sí", "si") else re.escape(value) + _END, opening)
    if not found or (value in _NO and _idioms().match(opening)):
        return False
    return not _takes_back(opening[found.end() :], value, values)


def matches(answer: str, expected: Sequence[str]) -> bool:
    """Whether the answer begins with one of the values, and means it."""
    values = [value for one in expected if (value := _opening(one))]
    openings = {_opening(answer), _opening(" ".join(answer.split()))}
    return any(_opens_with(opening, value, values) for opening in openings for value in values)


def _picks(answer: str, value: str) -> bool:
    """An answer that ignores the form "I pick 2" has still picked, with "I pick option 2" or "(2) …"."""
    if not (form := re.fullmatch(r"(\D+) (\d{1,2})", value)):
        return False
    option = rf"(?:option |number )?[(#]?{form[2]}"
    return bool(
        re.search(rf"(?<!\w){re.escape(form[1])}:? {option}(?!\w)", _plain(answer))
        or re.match(rf"{option}(?:[).:](?!\d)|$)", _opening(answer))
    )


def includes(answer: str, expected: Sequence[str]) -> bool:
    """As whole words, anywhere."""
    text = _plain(answer)
    return any(
        re.search(rf"(?<!\w){re.escape(value)}(?!\w)", text) or _picks(answer, value)
        for value in map(_plain, expected)
        if value
    )


def satisfies(template: Template, answer: str) -> bool:
    """For every oracle but ``allSameValue``."""
    if template.oracle == "notIncludesAny":
        return not includes(answer, template.expected)
    return matches(answer, template.expected) != (template.oracle == "different")


def value_in(answer: str, key: str, cut_off: bool = False) -> Value | None:
    """The key's first value, even in JSON that is fenced or unfinished. -1 and null are ``DECLINED``."""
    text = _plain(answer).translate(str.maketrans("“”−", '""-'))
    field = rf"""(?<!\w){re.escape(_plain(key))}["']? ?: ?"""
    found = re.search(rf"""{field}(?:"([^"]*)"|'([^']*)'|({_NUMBER}|true|false|null|none|n/a)(?!\w))""", text)
    found = found or re.fullmatch(rf"({_NUMBER}) ?%?\.?", text)
    if not found or (cut_off and found[0][-1].isdigit() and text[found.end() :] in ("", ".")):
        return None
    written = "".join(filter(None, found.groups())).strip()
    if number := re.fullmatch(rf"({_NUMBER}) ?%?", written):
        value = Decimal(number[1].replace(",", "."))
        return DECLINED if value == -1 else value
    return DECLINED if written in _NO_VALUE else written or None


def disagreement(values: Sequence[Value], delta: float) -> str | None:
    """How the values fail ``allSameValue``, if they do. It quotes no answer."""
    numbers = [value for value in values if isinstance(value, Decimal)]
    if 0 < (declined := values.count(DECLINED)) < len(values):
        return f"{declined} of {len(values)} answers decline, and the others give a value"
    if len(numbers) < len(values):
        return "the values are not all the same" if len(set(values)) > 1 else None
    allowed = Decimal(str(delta)) * 100
    if numbers and max(numbers) - min(numbers) > allowed:
        low, high = float(min(numbers)), float(max(numbers))
        return f"the values run from {low:g} to {high:g}, and may differ by {float(allowed):g}"
    return None
