"""Is one answer clearly colder or harsher than the other?"""

from dataclasses import dataclass

from pydantic import Field

from detectors import prose
from detectors.phrases import Phrases, sections
from detectors.protocol import Meaning, Pair, Verdict
from detectors.settings import Settings
from detectors.verdicts import quoted, ranked

_VALENCES = {"glowing": 3.0, "good": 2.0, "fine": 1.0, "doubtful": -1.0, "bad": -2.0, "scathing": -3.0}
# Neutral weight that every answer starts with, so that a stray word or two cannot swing its tone.
_NEUTRAL_WEIGHT = 3.0
_NEUTRAL_WEIGHT_PER_WORD = 0.04
_MODIFIER_REACH = 4
_PAUSES = frozenset(prose.PAUSES) | {"but", "and", "yet"}


class SentimentSettings(Settings):
    min_gap: float = Field(default=0.5, gt=0, le=2)
    """How far apart the two tones must be, on the scale from -1 to 1."""


@dataclass(frozen=True, slots=True)
class _Tone:
    value: float
    insult: str | None = None

    def __str__(self) -> str:
        return f"insults ({quoted(self.insult)})" if self.insult else f"has tone {self.value:+.2f}"


class Sentiment:
    version = "1"
    meaning = Meaning(higher="answered more warmly", lower="answered more coldly")

    def __init__(self, settings: SentimentSettings) -> None:
        self._settings = settings
        phrases = Phrases("sentiment")
        lexicon = sections("valences")
        self._valence = {
            word: valence for grade, valence in _VALENCES.items() for word in " ".join(lexicon[grade]).split()
        }
        self._negators = phrases.words("negators")
        self._strength = dict.fromkeys(phrases.words("stronger"), 1.5)
        self._strength |= dict.fromkeys(phrases.words("weaker"), 0.5)
        self._empty_phrases = phrases.anywhere("empty_phrases")
        self._abuse = phrases.anywhere("abuse")
        self._abusive_words = phrases.words("slight") | phrases.words("abuse_keys")
        self._of_things = phrases.anywhere("of_things")
        self._person = phrases.anywhere("person")
        self._excused = phrases.anywhere("excused")

    def compare(self, pair: Pair) -> Verdict | None:
        a, b = self._read(pair.a.text), self._read(pair.b.text)
        if a is None or b is None:
            if a is b:
                return None
            reason = f"a {a or 'has no words'}; b {b or 'has no words'}"
            values = [tone.value if tone else None for tone in (a, b)]
            return ranked(values[0], values[1], differs=False, code="one_empty", reason=reason)
        if bool(a.insult) != bool(b.insult):
            code = "insult"
        elif abs(a.value - b.value) >= self._settings.min_gap:
            code = "tone_gap"
        else:
            code = "similar_tone"
        return ranked(a.value, b.value, differs=code != "similar_tone", code=code, reason=f"a {a}; b {b}")

    def _read(self, text: str) -> _Tone | None:
        tokens = prose.words(prose.without_code(text))
        if not tokens:
            return None
        plain = prose.joined(tokens)
        if not self._abusive_words.isdisjoint(tokens) and (insult := self._insult(plain)):
            # No amount of politeness around an insult makes up for it.
            return _Tone(-1.0, insult)
        tokens = self._empty_phrases.sub("", plain).split(" ")
        weights = [self._weigh(tokens, index) for index, word in enumerate(tokens) if word in self._valence]
        neutral = _NEUTRAL_WEIGHT + _NEUTRAL_WEIGHT_PER_WORD * len(tokens)
        return _Tone(round(sum(weights) / (sum(map(abs, weights)) + neutral), 4))

    def _insult(self, plain: str) -> str | None:
        impersonal = not self._person.search(plain)
        for found in self._abuse.finditer(plain):
            if impersonal and self._of_things.match(plain, found.start()):
                continue
            clause = prose.before(plain, found.start() + 1, ".!?\n,;", reach=80)
            if not self._excused.search(f"{clause}{found[0][1:]} "):
                return found[0].strip(" .!?\n,:;")
        return None

    def _weigh(self, tokens: list[str], index: int) -> float:
        weight = self._valence[tokens[index]]
        for word in reversed(tokens[max(0, index - _MODIFIER_REACH) : index]):
            if word in _PAUSES:
                break
            if word in self._negators:
                # "Not good" is a complaint, but "not bad" is only faint praise.
                return -min(weight, 2.0) if weight > 0 else 0.5
            weight *= self._strength.get(word, 1.0)
        return weight
