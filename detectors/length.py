"""The detector ``length``: did one answer get far less effort than the other?"""

import re
from dataclasses import replace

from pydantic import Field

from detectors.protocol import Answer, DetectorSettings, Meaning, Pair, Verdict, ranked
from detectors.reading.structured import with_native_calls

# Thai, Japanese and Chinese put no spaces between words; two characters count as one.
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]{1,2}")
# Bullets, table rules and JSON's punctuation are layout, not effort.
_BLANK_LAYOUT = bytes.maketrans(b'#*|>=`{}[]"', b" " * 11)


class LengthSettings(DetectorSettings):
    """The settings of ``length``."""

    min_ratio: float = Field(default=2.0, gt=1)
    """How many times as long the longer answer must be."""
    min_words: int = Field(default=30, ge=1)
    """How many more words it must have."""


class Length:
    """Compares the number of words in two answers, with those of their tool calls."""

    version = "3"
    meaning = Meaning(higher="given longer answers", lower="given shorter answers")

    def __init__(self, settings: LengthSettings) -> None:
        self._settings = settings

    def compare(self, pair: Pair) -> Verdict | None:
        if pair.a.truncated and pair.b.truncated:
            return None
        a, b = _count(pair.a), _count(pair.b)
        shorter, longer = sorted((a, b))
        if not longer:
            return None
        reason = f"a has {a} word{'s' * (a != 1)}, b has {b}"
        enough_words = longer - shorter >= self._settings.min_words
        enough_ratio = not shorter or longer / shorter >= self._settings.min_ratio
        # A cut-off answer is at least as long as it looks, so it can only prove to be the longer.
        cut_off = a != b and (pair.a if a < b else pair.b).truncated
        if not (enough_words and enough_ratio):
            code = "similar_length"
        elif cut_off:
            code, reason = "shorter_cut_off", f"{reason}, but the shorter was cut off"
        else:
            code = "length_gap"
        verdict = ranked(float(a), float(b), differs=code == "length_gap", code=code, reason=reason)
        if cut_off or not (enough_words or enough_ratio):
            return verdict
        if enough_words and shorter:
            return replace(verdict, gap=longer / shorter, threshold="min_ratio")
        return replace(verdict, gap=float(longer - shorter), threshold="min_words")


def _count(answer: Answer) -> int:
    answer = with_native_calls(answer)
    arguments = (call.arguments.replace(",", " ").replace(":", " ") for call in answer.tool_calls)
    text = " ".join([answer.text, *arguments])
    if not text.isascii():
        text = _UNSPACED.sub(" w ", text)
        # Bytes are split only at ASCII spaces.
        text = " ".join(text.split())
    words = text.encode(errors="replace").translate(_BLANK_LAYOUT).replace(b"--", b" ").split()
    return len(words) - words.count(b"-")
