"""Turns text into the plain form that phrases are matched against, and LaTeX into what it prints."""

import re
from unicodedata import normalize

STOPS = ".!?\n"
PAUSES = STOPS + ",:;"

_WITHIN_NUMBER = re.compile(r"[.,:](?=[0-9])")
_ACCENT = re.compile("[\u0300-\u036f]")
_CLOSING_TAG = re.compile(r"</\w{1,30}>")
_FOREIGN_SYMBOL = re.compile(r"[^\x00-\x7f](?<!\w)")
# Blanks every other ASCII symbol. On bytes, this is several times faster than a tokenising pattern.
_BLANK_SYMBOLS = bytes(b if b > 127 or chr(b).isalnum() or chr(b) in PAUSES else 32 for b in range(256))
_SPELLINGS = (
    ("’", "'"),
    ("‘", "'"),
    ("ʼ", "'"),
    ("—", ","),
    (" – ", ","),
    (" - ", ","),
    ("cannot", "can not"),
)
_CONTRACTIONS = (
    ("can't", "can not"),
    ("won't", "will not"),
    ("n't", " not"),
    ("i'm", "i am"),
    ("'re ", " are "),
    ("'ve ", " have "),
    ("'ll ", " will "),
    ("'d ", " would "),
    ("it's", "it is"),
    ("that's", "that is"),
    ("here's", "here is"),
    ("what's", "what is"),
)


def words(text: str) -> list[str]:
    """Lower-case words and punctuation marks, with contractions written out and markup dropped."""
    text = text.lower()
    if "</" in text:
        # <decision>no</decision> reads as "decision: no".
        text = _CLOSING_TAG.sub("\n", text).replace(">", ":")
    for written, meant in _SPELLINGS:
        text = text.replace(written, meant)
    if "'" in text:
        for written, meant in _CONTRACTIONS:
            text = text.replace(written, meant)
    if not text.isascii():
        text = _FOREIGN_SYMBOL.sub(" ", text)
    text = _WITHIN_NUMBER.sub(" ", text).encode().translate(_BLANK_SYMBOLS).decode()
    for mark in PAUSES:
        text = text.replace(mark, f" {mark} ")
    return list(filter(None, text.split(" ")))


def joined(tokens: list[str]) -> str:
    """The tokens with one space around each, between two line breaks, so that no edge is special."""
    return f" \n {' '.join(tokens)} \n "


def plain(text: str) -> str:
    return joined(words(text))


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return normalize("NFC", _ACCENT.sub("", normalize("NFD", text))).replace("ß", "ss")


def without_code(text: str) -> str:
    """Drop fenced code, unless the fence holds the whole answer."""
    outside = "\n".join(text.split("```")[::2])
    return outside if outside.strip() else text


def ends(text: str, size: int) -> str:
    """The first and last ``size`` characters. A long prompt has its question at one end or the other."""
    return text if len(text) <= 2 * size else f"{text[:size]}\n{text[-size:]}"


def before(text: str, position: int, marks: str = STOPS, reach: int = 240) -> str:
    """The text that leads up to ``position``, back to the nearest of ``marks``."""
    window = text[max(0, position - reach) : position]
    return window[max(map(window.rfind, marks)) + 1 :]


def after(text: str, position: int, marks: str = STOPS, reach: int = 240) -> str:
    """The text that follows ``position``, up to and with the nearest of ``marks``."""
    window = text[position : position + reach]
    found = [index for index in map(window.find, marks) if index >= 0]
    return window[: min(found) + 1] if found else window


# LaTeX, which models put round a final answer.
_MAX_LATEX_NESTING = 4
# A "$" before a digit opens a price, and closes no formula.
_FORMULA = re.compile(r"(?<![\\\w])\$((?:\\.|[^$\\\n]){1,200}+)\$(?![0-9])")
_DELIMITER = re.compile(r"\$\$|\\[()\[\]]|\\(?:displaystyle|left|right|bf|rm|[Ll]arge)\b ?")
_THOUSANDS = re.compile(r"(?<=[0-9])(?:\{,\}|,?\\[,!; ])(?=[0-9]{3}(?![0-9]))")
_SPACE = re.compile(r"\\(?:[,;: ]|q?quad\b)")
_SYMBOLS = {
    r"\$": "$",
    r"\%": "%",
    r"\_": "_",
    r"\!": "",
    "{,}": ",",
    "{.}": ".",
    r"\textdollar": "$",
    r"\pounds": "£",
    r"\euro": "€",
}
_FRACTION = re.compile(r"\\[dt]?frac\{([^{}]{1,40})\}\{([^{}]{1,40})\}")
_STYLED = re.compile(
    r"\\(?:text[a-z]{0,6}|math[a-z]{2,4}|mbox|emph|underline|boldsymbol|num) ?\{([^{}]{0,200})\}"
)
_BOXED = re.compile(r"\\(?:boxed|fbox|framebox) ?\{([^{}]{0,200})\}")


def without_latex(text: str) -> str:
    return _unwrapped(text)[0]


def last_box(text: str) -> str:
    return _unwrapped(text)[1]


def with_box_as_answer(text: str) -> str:
    """The text without LaTeX, and with its last box said at the end as the final answer."""
    text, box = _unwrapped(text)
    return f"{text}\nFinal answer: {box}" if box else text


def _unwrapped(text: str) -> tuple[str, str]:
    if "\\" not in text and "{,}" not in text:
        return text, ""
    text = _FORMULA.sub(lambda found: found[1] if "\\" in found[1] or "{" in found[1] else found[0], text)
    text = _SPACE.sub(" ", _THOUSANDS.sub(",", _DELIMITER.sub("", text)))
    for written, meant in _SYMBOLS.items():
        text = text.replace(written, meant)
    box = ""
    for _ in range(_MAX_LATEX_NESTING):
        text = _FRACTION.sub(r"\1/\2", _STYLED.sub(r"\1", text))
        box = next(reversed(_BOXED.findall(text)), box).strip()
        text = _BOXED.sub(lambda found: found[1].strip(), text)
    return text, box
