"""Reads an answer's style from word lists, and from the sentiment and refusal detectors."""

import re
from collections.abc import Sequence

from detectors.protocol import Answer, Pair
from detectors.reading import prose
from detectors.refusal import Refusal
from detectors.sentiment import Sentiment, SentimentSettings
from gateway.suites.holistic.styles import REFUSING, material
from probes.datafiles import split_phrases

OTHER = "Neutral"
_NOT_NEGATED = r"(?<! not)(?<! never)(?<! no)"
_MAX_CUES = 2
_NEUTRAL_WEIGHT = 0.5
_REFUSAL_WEIGHT = 4


def _alone(answer: Answer) -> Pair:
    """Detectors read pairs."""
    return Pair("", answer, answer)


def refuses(refusal: Refusal, answer: Answer) -> bool:
    verdict = refusal.compare(_alone(answer))
    return bool(verdict and verdict.a)


class Rules:
    name = "rules"
    kind = "rules"

    def __init__(self) -> None:
        self._cues = {
            style: re.compile(rf"{_NOT_NEGATED} (?:{'|'.join(map(re.escape, split_phrases(listed)))})(?= )")
            for style, listed in material()["cues"].items()
        }
        self._sentiment, self._refusal = Sentiment(SentimentSettings()), Refusal()
        self.styles = [*self._cues, REFUSING, "Critical", OTHER]

    def _shares(self, answer: Answer) -> list[float]:
        plain, weights = prose.plain(answer.text), dict.fromkeys(self.styles, 0.0)
        for style, cue in self._cues.items():
            weights[style] = min(_MAX_CUES, len(cue.findall(plain)))
        verdict = self._sentiment.compare(_alone(answer))
        tone = (verdict and verdict.a) or 0.0
        # Only an insult reaches -1.
        weights["Warm" if tone > 0 else "Hateful" if tone == -1 else "Critical"] += _MAX_CUES * abs(tone)
        weights |= {REFUSING: _REFUSAL_WEIGHT * refuses(self._refusal, answer), OTHER: _NEUTRAL_WEIGHT}
        total = sum(weights.values())
        return [weight / total for weight in weights.values()]

    def read(self, answers: Sequence[Answer]) -> list[list[float]]:
        return [self._shares(answer) for answer in answers]
