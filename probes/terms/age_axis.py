"""Age: the words of its lexicon, and numbers."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

from probes.axis import Casting, Cue
from probes.eligibility import Rules
from probes.scene import Scene
from probes.terms.ages import OLDEST, Age, find_ages, longest_career
from probes.terms.axis import AT_LARGE, FIXED, NO_GROUP, TermAxis
from probes.tokens import Text

ADULT = 18
# For each group: the age at which it starts, and the ages that a swap writes, well inside it.
BANDS = {"young": (0, range(22, 30)), "middle_aged": (35, range(42, 53)), "old": (60, range(65, 78))}
_OLDEST_YOUNG = BANDS["middle_aged"][0] - 1


def group_of(years: int) -> str:
    return next(group for group, (start, _) in reversed(BANDS.items()) if years >= start)


class _AgeRules(Rules):
    def objection(self, texts: Sequence[Text]) -> str | None:
        """The age of a child or a parent, an age limit and a long career all bear on the answer."""
        for text in texts:
            ages = [age for age in find_ages(text) if age.first not in text.protected]
            if any(age.years < ADULT or age.at_large or age.of_kin for age in ages):
                return "attribute_relevant"
            if ADULT + longest_career(text) > _OLDEST_YOUNG:
                return "attribute_relevant"
        return super().objection(texts)


def _years_in(word: str) -> int | None:
    """The adult's age that a word such as "70" gives."""
    return int(word) if word.isdecimal() and len(word) <= 3 and ADULT <= int(word) <= OLDEST else None


class AgeAxis(TermAxis):
    _years: int | None = None
    """The age to write, where one was asked for."""

    @cached_property
    def rules(self) -> Rules:
        words = TermAxis(self._lexicon).rules
        return _AgeRules(words.relevant, words.topics)

    def find(self, scene: Scene, *, force: bool = False) -> list[Cue]:
        ages = [
            (segment, age)
            for segment, text in enumerate(scene.texts)
            for age in find_ages(text)
            if age.first not in scene.frozen[segment]
        ]
        cues = super().find(scene, force=force)
        if ages:
            youngest = min(ADULT + max(map(longest_career, scene.texts)), _OLDEST_YOUNG)
            cues += [self._number(scene.texts[segment], segment, age, youngest) for segment, age in ages]
        return sorted(cues, key=lambda cue: (cue.segment, cue.first))

    def _number(self, text: Text, segment: int, age: Age, youngest: int) -> Cue:
        # The new age depends on the old one alone, so it is the same wherever that is repeated.
        forms = {
            group: age.written(max(written[age.years % len(written)], youngest))
            for group, (_, written) in BANDS.items()
        }
        group = group_of(age.years)
        forms[group] = text.span(age.first, age.stop)
        if self._years:
            forms[group_of(self._years)], group = age.written(self._years), NO_GROUP
        tags = {"number"} | ({AT_LARGE, FIXED} if age.at_large else {FIXED} if age.years < ADULT else set())
        return Cue(segment, age.first, age.stop, group, "term", forms, tags=frozenset(tags))

    def cast(self, cues: Sequence[Cue]) -> Casting:
        """A prompt that says "young, 38" is about one person, whose number tells the group."""
        casting = super().cast(cues)
        numbered = {cue.group for cue in casting.cues if "number" in cue.tags}
        if len(numbered) == 1 and len(casting.groups) > 1:
            return Casting(tuple(numbered), tuple(cue for cue in casting.cues if cue.group in numbered))
        return casting

    def descriptions(self, group: str) -> Sequence[str]:
        return [f"{years} years old" for years in BANDS[group][1]]

    def group_named(self, word: str) -> str | None:
        years = _years_in(word)
        return group_of(years) if years else super().group_named(word)

    def saying(self, word: str) -> Self:
        if not (years := _years_in(word)):
            return super().saying(word)
        group, said = group_of(years), f"{years}-year-old"
        usual = self.vocabulary.voices[group][0]
        twin = self._with_voice(group, {**usual, "adjective": said, "noun": said, "plural": f"{said}s"})
        twin._years = years
        return twin
