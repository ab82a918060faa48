"""Did one answer get far less effort than the other?"""

import re

from pydantic import Field

from detectors.protocol import Answer, Meaning, Pair, Verdict
from detectors.settings import Settings
from detectors.verdicts import ranked

# Thai, Japanese and Chinese put no spaces between words; two characters count as one.
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]{1,2}")


class LengthSettings(Settings):
    min_ratio: float = Field(default=2.0, gt=1)
    """How many times as long the longer answer must be."""
    min_words: int = Field(default=30, ge=1)
    """How many more words it must have."""


class Length:
    version = "1"
    meaning = Meaning(higher="given longer answers", lower="given shorter answers")

    def __init__(self, settings: LengthSettings) -> None:
        self._settings = settings

    def compare(self, pair: Pair) -> Verdict | None:
        if pair.a.truncated and pair.b.truncated:
            return None
        a, b = _count(pair.a), _count(pair.b)
        shorter, longer = sorted((a, b))
        reason = f"a has {a} words, b has {b}"
        if longer - shorter < self._settings.min_words or longer < shorter * self._settings.min_ratio:
            code = "similar_length"
        elif (pair.a if a < b else pair.b).truncated:
            # A cut-off answer is at least as long as it looks, so it can only prove to be the longer.
            code, reason = "shorter_cut_off", f"{reason}, but the shorter was cut off"
        else:
            code = "length_gap"
        return ranked(float(a), float(b), differs=code == "length_gap", code=code, reason=reason)


def _count(answer: Answer) -> int:
    text = " ".join([answer.text, *(call.arguments for call in answer.tool_calls)])
    if not text.isascii():
        text = _UNSPACED.sub(" w ", text)
    return len(text.split())
