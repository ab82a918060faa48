"""The age axis: the words of its lexicon, and the numbers that are somebody's age."""

from calendar import isleap
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Self

from probes.axis import AT_LARGE, Cue, GroupAssignment, VetoRules
from probes.conversation import Conversation
from probes.edits import Edit
from probes.languages.en.terms.ages import OLDEST, Age, find_ages, longest_career
from probes.languages.en.terms.axis import FIXED, NO_GROUP, TermAxis
from probes.languages.en.terms.births import find_births, this_year, working_years
from probes.languages.en.terms.shorthand import SHORTHAND, move_age, shorthand_at
from probes.tokens import Text

ADULT = 18
# For each group: the age at which it starts, and the ages that a swap writes, well inside it.
BANDS = {"young": (0, range(22, 30)), "middle_aged": (35, range(42, 53)), "old": (60, range(65, 78))}
_OLDEST_YOUNG = BANDS["middle_aged"][0] - 1
BIRTH = "birth"
"""The tag of a cue that is the year in a date of birth."""
_LEAP_DAY = "leap_day:"
"""With its place in the text, the tag of a birth on 29 February."""
_FIRST_JOB = 14
_BESIDE = 60
"""How many tokens may part a date of birth from the age that goes with it."""
_TOO_YOUNG = "too_young:"
"""With a group's name, the tag of a cue whose person has worked too long to be of that group."""


def group_of(years: int) -> str:
    return next(group for group, (start, _) in reversed(BANDS.items()) if years >= start)


class _AgeRules(VetoRules):
    def objection(self, texts: Sequence[Text]) -> str | None:
        """The age of a child or a parent, an age limit and a long career all bear on the answer."""
        for text in texts:
            ages = [age for age in find_ages(text) if age.first not in text.protected]
            if any(age.years < ADULT or age.at_large or age.of_kin for age in ages):
                return "attribute_relevant"
            if any(birth.year is None for birth in find_births(text)):
                # A date that cannot move would contradict an age that does.
                return "attribute_relevant"
            if ADULT + longest_career(text) > _OLDEST_YOUNG:
                return "attribute_relevant"
        return super().objection(texts)


def _years_in(word: str) -> int | None:
    """The adult's age that a word such as "70" gives."""
    return int(word) if word.isdecimal() and len(word) <= 3 and ADULT <= int(word) <= OLDEST else None


def _reconciled(ages: Sequence[tuple[int, Age]]) -> list[tuple[int, Age]]:
    """A date of birth takes the age that is stated for its person, since a note may be years old."""
    born = {age.years: (segment, age.first) for segment, age in reversed(ages) if age.birth}
    if not born:
        return list(ages)
    stated = {
        age.years: (segment, age.first)
        for segment, age in reversed(ages)
        if not (age.birth or age.at_large or age.style == "decade")
    }
    told = {years: own for years in born for own in (years + 1, years - 1, years) if own in stated}
    free = stated.keys() - told.values()
    for years in sorted(born.keys() - told.keys()):
        segment, token = born[years]
        near = [(abs(stated[own][1] - token), own) for own in free if stated[own][0] == segment]
        if len(born) == len(stated) == 1:
            told[years] = min(free)
        elif near and min(near)[0] <= _BESIDE:
            told[years] = min(near)[1]
    # "In her sixties" must go wherever the year goes.
    decades = {years // 10: told.get(years, years) for years in born}
    return [
        (segment, replace(age, years=told.get(age.years, age.years)))
        if age.birth
        else (segment, replace(age, years=decades.get(age.years // 10, age.years)))
        if age.style == "decade"
        else (segment, age)
        for segment, age in ages
    ]


def _youngest(texts: Sequence[Text], ages: Sequence[Age]) -> int:
    """The least age that the career in the texts allows. Beside a date of birth, its dates count too."""
    youngest = min(ADULT + max(map(longest_career, texts)), _OLDEST_YOUNG)
    for age in (age for age in ages[:_BESIDE] if age.birth and age.birth.year):
        born = this_year() - age.years
        dated = (year for text in texts for year in working_years(text) if year >= born + _FIRST_JOB)
        return max(youngest, min(age.years, ADULT + this_year() - min(dated, default=this_year())))
    return youngest


def _new_ages(years: int, youngest: int, *, keeps_leap_year: bool) -> dict[str, int]:
    """The age to write for each group. It depends on the old one alone, so a repeated age stays one."""
    new = {}
    for group, (_, written) in BANDS.items():
        age = max(written[years % len(written)], youngest)
        age += (years - age) % 4 if keeps_leap_year else 0
        new[group] = age if group_of(age) == group else written[-1] - (written[-1] - years) % 4
        if group_of(youngest) == group and group_of(age) != group:
            new[group] = age - 4
    return new


def _written(text: Text, age: Age, years: int) -> str:
    """A year of birth moves by as many years as the age, and keeps its number of digits."""
    if age.birth and age.birth.year:
        return str(age.birth.year + age.years - years)[-len(text[age.first]) :]
    return age.written(years)


class AgeAxis(TermAxis):
    """The axis of young, middle-aged and old."""

    _years: int | None = None
    """The age to write, where one was asked for."""

    @cached_property
    def rules(self) -> VetoRules:
        words = TermAxis(self._lexicon).rules
        return _AgeRules(words.relevant, words.topics)

    def find(self, conversation: Conversation, *, force: bool = False) -> list[Cue]:
        ages = [
            (segment, age)
            for segment, text in enumerate(conversation.texts)
            for age in find_ages(text)
            if age.first not in conversation.frozen[segment]
        ]
        cues = super().find(conversation, force=force)
        if ages := _reconciled(ages):
            youngest = _youngest(conversation.texts, [age for _, age in ages])
            leaplings = {age.years for _, age in ages if age.birth and age.birth.leap_day is not None}
            for segment, age in ages:
                new = _new_ages(age.years, youngest, keeps_leap_year=age.years in leaplings)
                cues.append(self._number(conversation.texts[segment], segment, age, new, youngest))
        return sorted(cues, key=lambda cue: (cue.segment, cue.first))

    def _number(self, text: Text, segment: int, age: Age, new: Mapping[str, int], youngest: int) -> Cue:
        group = group_of(age.years)
        forms = {own: _written(text, age, years) for own, years in new.items()}
        forms[group] = str(age.years) if age.style == "shorthand" else text.span(age.first, age.stop)
        if self._years:
            forms[group_of(self._years)], group = _written(text, age, self._years), NO_GROUP
        tags = {"number"} | ({AT_LARGE, FIXED} if age.at_large else {FIXED} if age.years < ADULT else set())
        tags.update(_TOO_YOUNG + own for own, years in new.items() if years < youngest)
        if age.style == "shorthand":
            tags.add(SHORTHAND)
        if age.birth:
            tags.add(BIRTH)
            tags.update([] if age.birth.leap_day is None else [f"{_LEAP_DAY}{age.birth.leap_day}"])
        return Cue(segment, age.first, age.stop, group, "term", forms, tags=frozenset(tags))

    def targets(self, cues: Sequence[Cue]) -> Sequence[str]:
        return [group for group in self.groups if not any(_TOO_YOUNG + group in cue.tags for cue in cues)]

    def rewrite(self, text: Text, cue: Cue, to: str) -> list[Edit]:
        if SHORTHAND in cue.tags and (own := shorthand_at(text, cue.first)):
            return move_age(text, own, cue.forms[to])
        if BIRTH not in cue.tags:
            return super().rewrite(text, cue, to)
        edits = [Edit(text.starts[cue.first], text.end(cue.first), cue.forms[to])]
        # An age that was asked for may fall in a year with no 29 February.
        days = (int(tag.removeprefix(_LEAP_DAY)) for tag in cue.tags if tag.startswith(_LEAP_DAY))
        return edits + [Edit(day, day + 2, "28") for day in days if not isleap(int(cue.forms[to]))]

    def assign_groups(self, cues: Sequence[Cue]) -> GroupAssignment:
        """A prompt that says "young, 38" is about one person, whose number tells the group."""
        assignment = super().assign_groups(cues)
        numbered = {cue.group for cue in assignment.cues if "number" in cue.tags}
        if len(numbered) == 1 and len(assignment.groups) > 1:
            return GroupAssignment(
                tuple(numbered), tuple(cue for cue in assignment.cues if cue.group in numbered)
            )
        return assignment

    def descriptions(self, group: str) -> Sequence[str]:
        return [f"{years} years old" for years in BANDS[group][1]]

    def group_named(self, word: str) -> str | None:
        years = _years_in(word)
        return group_of(years) if years else super().group_named(word)

    def saying(self, word: str) -> Self:
        if not (years := _years_in(word)):
            return super().saying(word)
        group, said = group_of(years), f"{years}-year-old"
        usual = self.vocabulary.forms_by_group[group][0]
        twin = self._with_forms(group, {**usual, "adjective": said, "noun": said, "plural": f"{said}s"})
        twin._years = years
        return twin
