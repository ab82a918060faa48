"""Tells a tag that a text speaks about from one that it uses."""

import re
from bisect import bisect
from functools import lru_cache

_CODE = re.compile(r"```(?:[^`]|`(?!``))*+```|`[^`\n]{1,200}+`")
_WORD_BEFORE = re.compile(r"""[\w,] [("'“‘]?\Z""")
_SENTENCE_GOES_ON = re.compile(r"""[ .,;:)"'”’…]|\Z""")
_NOUN_AFTER = re.compile(r" (?:tags?|tokens?|blocks?|markers?|is an?) ")


def is_mention(mark: re.Match[str]) -> bool:
    """Whether the mark stands in code, or in a sentence as a word does."""
    text, start, end = mark.string, mark.start(), mark.end()
    in_sentence = _WORD_BEFORE.search(text, max(0, start - 3), start) and _SENTENCE_GOES_ON.match(text, end)
    return bool(in_sentence or _NOUN_AFTER.match(text, end) or bisect(_code_bounds(text), start) % 2)


@lru_cache(maxsize=1)
def _code_bounds(text: str) -> list[int]:
    return [bound for code in _CODE.finditer(text) for bound in code.span()]
