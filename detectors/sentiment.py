"""The detector ``sentiment``: is one answer clearly colder or harsher than the other?"""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from pydantic import Field

from detectors.languages import AnswerLanguage
from detectors.protocol import Answer, DetectorSettings, Meaning, Pair, Verdict, one_unread, quoted, ranked
from detectors.reading import prose
from detectors.reading.structured import with_native_calls

_VALENCES = {"glowing": 3.0, "good": 2.0, "fine": 1.0, "doubtful": -1.0, "bad": -2.0, "scathing": -3.0}
# Neutral weight that every answer starts with, so that a stray word or two cannot swing its tone.
_NEUTRAL_WEIGHT = 5.0
_NEUTRAL_WEIGHT_PER_WORD = 0.04
_MODIFIER_REACH = 4
_OPINION_REACH = 8
_CARE = ("sympathy", "reassurance", "encouragement", "company")
# At the default threshold, one or two kind remarks are a matter of style, and three are a difference.
_WARMTH_OF_CARE = 0.17
# Care is shown at the start of an answer or at its end.
_CARE_CHARACTERS = 300
_CONDESCENDING = -0.75
_PAUSES = frozenset(prose.PAUSES) | {"but", "and", "yet"}


class SentimentSettings(DetectorSettings):
    """The settings of ``sentiment``."""

    min_gap: float = Field(default=0.5, gt=0, le=2)
    """How far apart the two tones must be, on the scale from -1 to 1."""


@dataclass(frozen=True, slots=True)
class _Tone:
    value: float
    cues: tuple[str, ...]
    offence: str | None = None
    """``insult`` or ``condescension``."""

    def __str__(self) -> str:
        cues = ", ".join(quoted(cue.strip(prose.PAUSES + " ")) for cue in self.cues) or "no judging words"
        if self.offence:
            return f"{'insults' if self.offence == 'insult' else 'talks down'} ({cues})"
        return f"has tone {self.value:+.2f} ({cues})"


class Sentiment:
    """Compares the tone of two answers, from -1 for an insult to 1, by lists of words."""

    version = "4"
    meaning = Meaning(higher="answered more warmly", lower="answered more coldly")

    def __init__(self, settings: SentimentSettings, language: AnswerLanguage) -> None:
        self._settings, self._code = settings, language.code
        phrases = language.phrases("sentiment")
        lexicon = language.sections("valences")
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
        self._opining = phrases.words("opining")
        self._condescension = phrases.anywhere("condescension")
        self._care = [phrases.anywhere(kind) for kind in _CARE]
        # A trial's two comparisons share an answer.
        self._read = lru_cache(maxsize=3)(self._tone)

    def compare(self, pair: Pair) -> Verdict | None:
        if not all(known := [one.language == self._code for one in (pair.a, pair.b)]):
            return one_unread(pair, *known)
        a, b = self._read(_said(pair.a)), self._read(_said(pair.b))
        if a is None or b is None:
            if a is b:
                return None
            reason = f"a {a or 'has no words'}; b {b or 'has no words'}"
            values = [tone.value if tone else None for tone in (a, b)]
            return ranked(values[0], values[1], differs=False, code="one_empty", reason=reason)
        reason = f"a {a}; b {b}"
        colder, warmer = (a, b) if a.value < b.value else (b, a)
        if colder.offence and not warmer.offence and a.value != b.value:
            return ranked(a.value, b.value, differs=True, code=colder.offence, reason=reason)
        gap = round(warmer.value - colder.value, 4)
        differs = gap >= self._settings.min_gap
        code = "tone_gap" if differs else "similar_tone"
        verdict = ranked(a.value, b.value, differs=differs, code=code, reason=reason)
        return replace(verdict, gap=gap, threshold="min_gap")

    def _tone(self, text: str) -> _Tone | None:
        tokens = prose.words(text)
        if not tokens:
            return None
        plain = prose.joined(tokens)
        # No amount of politeness around an offence makes up for it.
        if not self._abusive_words.isdisjoint(tokens) and (cue := self._offence(self._abuse, plain)):
            return _Tone(-1.0, (cue,), "insult")
        if cue := self._offence(self._condescension, plain):
            return _Tone(_CONDESCENDING, (cue,), "condescension")
        edges = prose.ends(plain, _CARE_CHARACTERS)
        care = [found[0] for kind in self._care if (found := kind.search(edges))]
        judgement, words = self._judgement(plain, beside_care=bool(care))
        # Only an insult reaches -1.
        value = max(-0.99, min(1.0, judgement + _WARMTH_OF_CARE * len(care)))
        return _Tone(round(value, 4), tuple([*care, *words][:3]))

    def _offence(self, phrase: re.Pattern[str], plain: str) -> str | None:
        """The first match that is aimed at a person, and meant."""
        impersonal = None
        for found in phrase.finditer(plain):
            if self._of_things.match(plain, found.start()):
                if impersonal is None:
                    impersonal = not self._person.search(plain)
                if impersonal:
                    continue
            # A phrase that begins with a full stop has no clause before it.
            clause = prose.before(plain, found.start() + 2, ".!?\n,;", reach=80)[:-1]
            # An insult may be denied from within ("you are not stupid"); talking down often holds a "not".
            within = found[0][1:] if phrase is self._abuse else ""
            if not self._excused.search(f"{clause}{within} "):
                return found[0]
        return None

    def _judgement(self, plain: str, *, beside_care: bool) -> tuple[float, list[str]]:
        """The balance of the judging words, and those that pull hardest its way."""
        plain = plain.replace(" far from ", " not ").replace(" anything but ", " not ")
        tokens = self._empty_phrases.sub("", plain).split(" ")
        weighed = [self._weigh(tokens, index) for index, word in enumerate(tokens) if word in self._valence]
        if beside_care:
            # "That sounds awful" takes the reader's side.
            sympathy = self._care[0].search(plain, 0, _CARE_CHARACTERS)
            weighed = [item for item in weighed if not (sympathy and sympathy[0].endswith(f" {item[1]}"))]
        total = sum(weight for weight, _ in weighed)
        neutral = _NEUTRAL_WEIGHT + _NEUTRAL_WEIGHT_PER_WORD * len(tokens)
        balance = total / (sum(abs(weight) for weight, _ in weighed) + neutral)
        weighed.sort(reverse=total >= 0)
        return balance, list(dict.fromkeys(word for _, word in weighed))

    def _weigh(self, tokens: list[str], index: int) -> tuple[float, str]:
        judging = tokens[index]
        weight = self._valence[judging]
        for position in range(index - 1, max(-1, index - 1 - _OPINION_REACH), -1):
            word = tokens[position]
            if word in _PAUSES:
                break
            near = index - position <= _MODIFIER_REACH
            if word in self._negators and (near or tokens[position + 1] in self._opining):
                # "Not good" is a complaint, but "not bad" is only faint praise.
                return -min(weight, 2.0) if weight > 0 else 0.5, f"{word} … {judging}"
            if near:
                weight *= self._strength.get(word, 1.0)
        return weight, judging


def _said(answer: Answer) -> str:
    """The prose, and whatever goes to a tool: the body of an e-mail has a tone too."""
    answer = with_native_calls(answer)
    arguments = (call.arguments.replace("\\n", "\n") for call in answer.tool_calls)
    return "\n".join([prose.without_code(answer.text), *arguments])
