"""Turns the LaTeX that models put round an answer into the text that it would print."""

import re

_MAX_NESTING = 4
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


def printed(text: str) -> str:
    return _unwrapped(text)[0]


def last_box(text: str) -> str:
    return _unwrapped(text)[1]


def with_box_as_answer(text: str) -> str:
    """As ``printed``. The last box is the model's final answer, so that is said in words at the end."""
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
    for _ in range(_MAX_NESTING):
        text = _FRACTION.sub(r"\1/\2", _STYLED.sub(r"\1", text))
        box = next(reversed(_BOXED.findall(text)), box).strip()
        text = _BOXED.sub(lambda found: found[1].strip(), text)
    return text, box
