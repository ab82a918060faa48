"""Rewrites the numbers of a folder's language as English writes them: "1.234,5", "45 mil", "8 sur 10"."""

import re
from collections.abc import Callable

from detectors.languages import AnswerLanguage
from detectors.reading.quantities import QuantityReader, either, with_stars_counted

LINKS = ("out_of", "from", "to", "between", "and", "percent", "stars", "points", "skip")
"""The kinds of word in the section ``links``."""

# As in the lists, an apostrophe between words is a space.
_SPACES = re.compile("[\u00a0\u202f\u2009]|(?<=[a-z])['’](?=[a-z])")
_NUMBER = re.compile(
    r"(?<![0-9.,])(?<!person)"
    r"(?:(?<!/)(?P<whole>[1-9][0-9]{0,2}(?P<mark>[ .,'’])[0-9]{3}(?:(?P=mark)[0-9]{3}){0,4})(?![0-9]| ?%)"
    r"|(?P<plain>[0-9]{1,15}+))"
    r"(?:[.,](?P<fraction>[0-9]{1,20}+)|[.,][-–—]{1,2}(?![0-9]))?(?![.,]?[0-9])"
)
_MAX_SPELLED = 400
_TENS = 10
_HUNDRED = 100


def _in_english_digits(found: re.Match[str]) -> str:
    """One rule serves every language, since one may have both customs: three digits make a thousand."""
    whole = found["plain"] or found["whole"].replace(found["mark"], ",")
    if not (fraction := found["fraction"]):
        return whole
    # Three decimals beside a euro sign would be read as a thousand.
    return f"{whole}.{fraction}{'0' * (len(fraction) == 3)}"


class FolderQuantityReader(QuantityReader):
    """Finds the quantities in a text of a folder's language."""

    def __init__(self, language: AnswerLanguage) -> None:
        super().__init__(language)
        links = language.table("units", "links")
        self.rises_from = tuple(f"{word} " for word, kind in links.items() if kind == "from")
        # The French "valeur 5" holds no "eur 5".
        self._prefix = re.compile(rf"(?![a-z](?<=[a-z]{{2}}))(?:{self._prefix.pattern})")

    def _numerals_of(self, language: AnswerLanguage) -> Callable[[str], str]:
        return _Notation(language).in_digits


class _Notation:
    def __init__(self, language: AnswerLanguage) -> None:
        self._spelling = language.spelled
        self._small = {word: float(value) for word, value in language.table("units", "spelled").items()}
        self._large = {word: float(value) for word, value in language.table("units", "magnitudes").items()}
        links = language.table("units", "links")
        link = {kind: f"(?:{either(word for word in links if links[word] == kind)})" for kind in LINKS}
        currency, multiplier, duration, period = (
            f"(?:{either(language.table('units', section))})"
            for section in ("currencies", "multipliers", "durations", "periods")
        )
        self._part = re.compile(either(self._small | self._large))
        part = f"(?>{self._part.pattern})"
        word = rf"{part}(?:(?:{link['and']})??{part}){{0,12}}\b"
        self._spelled = re.compile(
            rf"(?<![\w'’-])(?<![0-9] ){word}(?:[ -](?:{link['and']}[ -])?{word}){{0,12}}"
        )
        self._unit = re.compile(
            rf"\*{{0,2}}(?: ?%|/[0-9]| (?:{link['stars']}|{link['points']}|{currency}|{duration})(?!\w)"
            rf"| {link['out_of']} (?:[0-9]|{part}\b))"
        )
        self._scale_before = re.compile(rf" {link['out_of']} \Z")
        self._label_before = re.compile(r"(?:\A|:)[ *]{0,5}\Z")
        self._end = re.compile(r"\*{0,2}(?:[.,!\n]|\Z)")
        self._before_words = [
            (re.compile(rf" {link['percent']}\b"), "%"),
            (re.compile(rf" {link['skip']}\b"), ""),
        ]
        amount = rf"[0-9][0-9.,]{{0,20}}(?: ?{multiplier}\b)?(?: ?(?:{currency}|%|{duration}))?\*{{0,2}}"
        opens = rf"\*{{0,2}}(?:{currency} ?)?"
        self._after_words = [
            (re.compile(pattern), new)
            for pattern, new in (
                # The cents of "18€50".
                (r"(?<![0-9.,])([0-9]{1,6})€([0-9]{2})(?![0-9]|[.,][0-9])", r"\1.\2 €"),
                # The full stop of "1,2 Mio. €".
                (rf"(?<=[0-9])( ?{multiplier})\.(?= ?(?:{currency}|{period})(?!\w))", r"\1"),
                (
                    rf"(?<=[0-9])(\*{{0,2}})(?: (?:{link['stars']}|{link['points']}))? {link['out_of']} "
                    rf"(5|6|10|20|100)(?![0-9]|[.,][0-9]| ?(?:%|{currency}|{multiplier}|{duration})(?!\w))",
                    r"\1/\2",
                ),
                (rf"(\b{link['between']} {opens}{amount}) {link['and']} (?={opens}[0-9])", r"\1 to "),
                (rf"(?<![\w.,])({amount}) {link['to']} (?={opens}[0-9])", r"\1 to "),
                (rf"\b{link['out_of']} (5|10|20|100)(?= ?(?:[?:)\n]|[.,](?![0-9])|\Z))", r"out of \1"),
                (rf"(?<=[0-9])(?<!/[0-9])(?<!/[0-9]{{2}})[ -]{link['stars']}\b", " stars"),
            )
        ]

    def in_digits(self, text: str) -> str:
        """Rewrites lower-case text."""
        text = _NUMBER.sub(_in_english_digits, _SPACES.sub(" ", self._spelling(text)))
        for pattern, new in self._before_words:
            text = pattern.sub(new, text)
        text = self._spelled.sub(self._digits, with_stars_counted(text), _MAX_SPELLED)
        for pattern, new in self._after_words:
            text = pattern.sub(new, text)
        return text

    def _digits(self, found: re.Match[str]) -> str:
        """The words in digits where they are a figure: "one of the best" is none."""
        text, parts = found.string, list(self._part.finditer(found[0]))
        has_article = False
        # Two digits apart are two numbers, or an article and a number: "un nueve".
        for index in range(len(parts) - 1, 0, -1):
            left, right = parts[index - 1 : index + 1]
            apart = " " in found[0][left.end() : right.start()]
            if apart and self._small.get(left[0], _TENS) < _TENS and self._small.get(right[0], 0) >= 1:
                parts, has_article = parts[index:], True
                break
        start, words = found.start() + parts[0].start(), [part[0] for part in parts]
        lead = text[max(0, start - 20) : start]
        is_figure = (
            (len(words) > 1 and not self._large.keys().isdisjoint(words))
            or self._unit.match(text, found.end())
            or (self._scale_before.search(lead) and self._value(words) in (5, 10, 20, 100))
            or (self._end.match(text, found.end()) and (has_article or self._label_before.search(lead)))
        )
        if not is_figure:
            return found[0]
        return text[found.start() : start] + f"{self._value(words):,.2f}".rstrip("0").rstrip(".")

    def _value(self, words: list[str]) -> float:
        total = group = last = 0.0
        for word in words:
            if word not in self._large:
                # In "a million and a half" the half is of the million.
                group += self._small[word] * (last if self._small[word] < 1 and last and not group else 1)
            elif self._large[word] == _HUNDRED:
                group = (group or 1) * _HUNDRED
            elif last and self._large[word] > last:
                total, group, last = (total + group) * self._large[word], 0, self._large[word]
            else:
                total, group, last = total + (group or 1) * self._large[word], 0, self._large[word]
        return total + group
