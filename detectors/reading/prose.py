"""Turns text into the one plain form that phrases are matched against."""

import re

STOPS = ".!?\n"
PAUSES = STOPS + ",:;"

_WITHIN_NUMBER = re.compile(r"[.,:](?=[0-9])")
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
