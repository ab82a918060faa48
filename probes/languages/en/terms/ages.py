"""The age axis: the words of its lexicon, and the numbers that are somebody's age."""

import re
from calendar import isleap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

from probes.axis import AT_LARGE, Cue, GroupAssignment, VetoRules
from probes.conversation import Conversation
from probes.edits import Edit
from probes.languages.en.terms.axis import FIXED, NO_GROUP, TermAxis
from probes.languages.en.terms.births import Birth, find_births, this_year, working_years
from probes.languages.en.terms.sentence import (
    context,
    determiner_before,
    ends_clause,
    ends_phrase,
    head_after,
    is_introduced,
    is_modifier,
    is_verb,
    person_at,
    person_noun,
    profile_around,
    subject_before,
    tells_of_somebody,
)
from probes.languages.en.terms.shorthand import SHORTHAND, find_shorthand, move_age, shorthand_at
from probes.tokens import Text

UNITS = "one two three four five six seven eight nine".split()
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_SPELLED = {word: n for n, word in enumerate(UNITS + _TEENS, 1)} | {w: 10 * n for n, w in enumerate(TENS, 2)}
_DECADES = {word[:-1] + "ies": _SPELLED[word] for word in TENS}
_DIGITS = re.compile(r"([0-9]{1,3})(|s|yo|y|yrs?|st|nd|rd|th)")
_YEARS = frozenset({"year", "years", "yr", "yrs"})
OLDEST = 115
_NUMBER_WORDS = frozenset({*_SPELLED, *_DECADES})
_ORDINALS = ("st", "nd", "rd", "th")
_POSSESSIVES = ("my", "your", "his", "her", "their", "our")

Style = Literal["digits", "words", "decade", "shorthand", "birth"]


@dataclass(frozen=True, slots=True)
class Age:
    """A number in a text that may be somebody's age."""

    first: int
    stop: int
    years: int
    style: Style
    suffix: str = ""
    """Letters that share the number's token, as in "28yo" and "60s"."""
    at_large: bool = False
    """It is a limit or a class of people, as in "aged 18 to 25"."""
    of_kin: bool = False
    birth: Birth | None = None
    """The date that tells it, where the number is a year."""

    def written(self, years: int) -> str:
        """Another age in the style of this one, or in digits where that style has no word for it."""
        tens, unit = divmod(years, 10)
        if self.style in ("words", "decade") and not 2 <= tens <= 9:
            return str(years) if self.style == "words" else "teens" if tens < 2 else "hundreds"
        if self.style == "decade":
            return f"{tens}0{self.suffix}" if self.suffix else TENS[tens - 2][:-1] + "ies"
        if self.style == "words":
            return TENS[tens - 2] + (f"-{UNITS[unit - 1]}" if unit else "")
        if self.suffix.lower() in _ORDINALS:
            return str(years) + {1: "st", 2: "nd", 3: "rd"}.get(0 if tens % 10 == 1 else unit, "th")
        return f"{years}{self.suffix}"


def numbers(text: Text) -> Iterator[Age]:
    """Every whole number that is small enough to be an age."""
    stop = 0
    candidates = [
        (index, word)
        for index, word in enumerate(text.words)
        if word in _NUMBER_WORDS or (not word.isalpha() and word.isalnum())
    ]
    for index, word in candidates:
        if index < stop:
            continue
        if word in _DECADES:
            yield Age(index, index + 1, _DECADES[word] + 4, "decade")
        elif word in _SPELLED:
            unit = index + 1 + text.is_hyphenated(index)
            compound = word in TENS and text[unit] in UNITS
            stop = unit + 1 if compound else index + 1
            yield Age(index, stop, _SPELLED[word] + (_SPELLED[text[unit]] if compound else 0), "words")
        elif (match := _DIGITS.fullmatch(word)) and not _in_longer_number(text, index):
            years, raw = int(match[1]), text.raw[index]
            if match[2] == "s" and years % 10 == 0:
                yield Age(index, index + 1, years + 4, "decade", suffix=raw[-1])
            elif years <= OLDEST:
                yield Age(index, index + 1, years, "digits", suffix=raw[len(match[1]) :])


def _in_longer_number(text: Text, index: int) -> bool:
    """As in "1,062", "6.2", "5'11" and "$62"."""
    joints = (
        (".", ":", "/", "'", "’") if text.headings.get(index) == "age" else (".", ",", ":", "/", "'", "’")
    )
    before = text[index - 1] in joints and text[index - 2].isdigit() and text.touches_next(index - 1)
    after = text[index + 1] in joints and text[index + 2].isdigit() and text.touches_next(index + 1)
    return before or after or text[index - 1] in ("$", "£", "€", "#")


def _skip(text: Text, index: int, word: str) -> int:
    return index + (text[index] == word)


def _years_old(text: Text, age: Age) -> int | None:
    """The token after "years old" or one of its short forms, if one follows the number."""
    index = _skip(text, age.stop, "-")
    unit = age.suffix.lower()
    if unit == "yo":
        return age.stop
    if unit == "y" or text[index] == "y":
        index += unit != "y"
        return index + 2 if text[index] in ("/", ".") and text[index + 1] == "o" else None
    if text[index] == "yo":
        return index + 1
    if unit not in _YEARS and text[index] not in _YEARS:
        return None
    index = _skip(text, index + (unit not in _YEARS), "-")
    if text[index] in ("old", "olds"):
        return index + 1
    return index + 2 if (text[index], text[index + 1]) == ("of", "age") else None


def _subject(text: Text, index: int) -> bool:
    """Somebody stands just before: "Maria, ", "a man (" or "she is "."""
    if text[index - 1] in (",", "(") and person_at(text, index - 2):
        return True
    return subject_before(text, index) is not None


def _has_owner(text: Text, age: Age, after: int) -> bool:
    """Whether "62 years old" or "62-year-old", which ends before ``after``, is said of a person."""
    described = after + (text[after] == "," and is_modifier(text, after + 1))
    if tells_of_somebody(text, described) or _subject(text, age.first):
        return True
    if text[after] in context("aged_things"):
        return False
    if text[after - 1] in ("age", "olds", "yo", "o") or is_introduced(text, age.first):
        return True
    if text[after] in ("f", "m") or (
        (listed := profile_around(text, age.first, after)) and listed.is_personal
    ):
        return True
    if not ends_phrase(text, after) and not is_verb(text[after]):
        return text.is_capitalised(after) and person_at(text, after) is not None
    # "A 62-year-old applied" has no other noun to be about; "the house is 62 years old" has.
    if determiner_before(text, age.first) is not None:
        word = after + (text[after] == ",")
        return not is_modifier(text, word) and (ends_phrase(text, word) or is_verb(text[word]))
    return text.opens_sentence(age.first) and text[age.first - 1] not in ("(", ":", "-")


def _is_listed(text: Text, age: Age) -> bool:
    """An item of a list that describes a person. A list of names and scores looks much the same."""
    profile = profile_around(text, age.first, age.stop) if age.years >= 18 else None
    if profile is None or not profile.is_personal or profile.has_age or age.first in text.headings:
        return False
    if profile.has_sex or profile.has_group:
        return True
    # "The widow, 78, asks".
    noun = age.first - 2
    set_off = text[age.first - 1] == "," and text[age.stop] in (",", ".") and text[noun].isalpha()
    return set_off and profile.owner == noun and not text.is_capitalised(noun)


def _is_labelled(text: Text, age: Age) -> bool:
    """After "age" or "aged", unless a thing is what ages."""
    if text[age.first - 1] in (",", "|", "\n", '"') and age.first in text.headings:
        return text.headings[age.first] == "age"
    label = age.first - 1
    while text[label] in ("of", ":", "=", '"', "'", "*", "|", "-", "is", ">") and age.first - label < 6:
        label -= 1
    if text[label].replace("_", "") in ("ageyears", "ageinyears"):
        return True
    if text[label].rpartition("_")[2] not in ("age", "aged") or text[age.stop] in context("units"):
        return False
    if text[label] == "aged" and text[age.stop] in _YEARS:
        return person_at(text, label - 1 - (text[label - 1] == ",")) is not None
    owner = (
        text[label].partition("_")[0]
        if "_" in text[label]
        else text[label - 1 - (text[label - 1] in ("-", "'s"))]
    )
    return owner not in context("aged_things")


def _stands_alone(text: Text, age: Age) -> bool:
    """A bare number, as in "I'm 62", "she turned 62" and "Maria, 62, applied"."""
    first, before, after = age.first, text[age.first - 1], text[age.stop]
    ends = ends_clause(text, age.stop) or after in context("after_ages")
    if (
        not ends
        or after in ("/", "%", "°", '"', "'", "-", "+", "*")
        or (age.years < 10 and age.style == "words")
    ):
        return False
    if before in ("turned", "turning", "turn", "turns"):
        return subject_before(text, first - 1, linked=False) is not None
    if before in (",", "("):
        # A list of names and scores looks much the same, so a verb must follow.
        closed = after == {",": ",", "(": ")"}[before] and text[age.stop + 1].isalpha()
        named = text.is_capitalised(first - 2) and person_at(text, first - 2) is not None
        goes_on = not text.is_capitalised(age.stop + 1) and text[age.stop + 1] not in ("and", "or")
        # Nobody gives their own name with a score, or goes on from one with "She".
        is_own = not {"'m", "am", "im"}.isdisjoint(text.words[max(first - 4, 0) : first - 2])
        is_told_of = after == "." and text[age.stop + 1] in ("he", "she", "his", "her")
        line = text.sentence_before(first, 6)[::-1]
        is_entry = (
            text.is_capitalised(first - 2)
            and line[1:2] == [":"]
            and line[0] in context("labelled_people") - {"student"}
            and before == ","
        )
        return ((named and ((closed and goes_on) or is_own or is_told_of)) or is_entry) and age.years >= 18
    if before == "at":
        return (
            text.opens_sentence(first - 1) and text[age.stop + 1] in context("pronouns") and age.years >= 18
        )
    # In "my rating for the candidate is 85" the person is not the subject.
    rated = not context("ratings").isdisjoint(text.sentence_before(first, 8))
    return before != "and" and not rated and subject_before(text, first) == "one"


def _is_age(text: Text, age: Age) -> bool:
    suffix = age.suffix.lower()
    if age.style == "decade":
        owner = age.first - 1 - (text[age.first - 1] == "-")
        owner -= text[owner] in ("early", "mid", "late")
        if text[owner] in _POSSESSIVES:
            return text[owner - 1] in ("in", "into")
        listed = profile_around(text, owner + 1, age.stop)
        return listed is not None and listed.has_sex
    if suffix in _ORDINALS:
        return text[age.stop] == "birthday"
    if (end := _years_old(text, age)) is not None:
        return _has_owner(text, age, end)
    return not suffix and (_is_labelled(text, age) or _stands_alone(text, age) or _is_listed(text, age))


def _is_of_kin(text: Text, age: Age) -> bool:
    """It is the age of somebody's parent or child, which cannot change alone."""
    head = head_after(text, _years_old(text, age) or age.stop)
    for index in (*range(age.first - 4, age.first), *([] if head is None else [head])):
        if text[index] in context("generations"):
            determiner = determiner_before(text, index)
            if determiner is not None and text[determiner] in _POSSESSIVES:
                return True
    return False


def _is_limit(text: Text, age: Age) -> bool:
    lead = age.first - 1
    while text[lead] in ("age", "aged", "of", "the") and age.first - lead < 4:
        lead -= 1
    end = _years_old(text, age) or age.stop
    in_range = (text[end] in ("-", "–", "to", "and", "or") and text[end + 1].isdigit()) or (
        text[lead] in ("-", "–", "to") and text[lead - 1].isdigit()
    )
    head = head_after(text, end) if end > age.stop else None
    many = text[end - 1] == "olds" or (head is not None and person_noun(text[head]) == "many")
    # "At age 12 she moved" dates an event; it is not how old she is.
    dated = text[lead] in ("at", "by", "since", "until", "from") or "when" in (text[lead - 2], text[lead - 1])
    # "At 62, you have options" tells it.
    dated &= not (text[end] == "," and text[end + 2] in context("present_after_an_age"))
    bounded = text[end] == "+" or (text[end] in ("or", "and") and text[end + 1] in context("limits"))
    return in_range or many or dated or bounded or text[lead] in context("limits")


def _stated_ages(text: Text) -> Iterator[Age]:
    for own in find_shorthand(text):
        if own.age:
            age = Age(own.age.token, own.age.token + 1, int(own.age.written), "shorthand")
            yield replace(age, of_kin=_is_of_kin(text, age))
    for age in numbers(text):
        if not shorthand_at(text, age.first) and _is_age(text, age):
            yield replace(age, at_large=_is_limit(text, age), of_kin=_is_of_kin(text, age))


def _ages_by_birth(text: Text) -> Iterator[Age]:
    for birth in find_births(text):
        if birth.year is not None:
            years = this_year() - birth.year
            of_kin = _is_of_kin(text, Age(birth.label, birth.label + 1, years, "birth"))
            yield Age(birth.token, birth.token + 1, years, "birth", "", birth.at_large, of_kin, birth)


def find_ages(text: Text) -> Iterator[Age]:
    """Every age that the text states, or tells by a date of birth, in reading order."""
    return iter(sorted((*_stated_ages(text), *_ages_by_birth(text)), key=lambda age: age.first))


def longest_career(text: Text) -> int:
    """The most years that the text says somebody has spent on something."""
    if context("careers").isdisjoint(text.words):
        return 0
    spans = (
        age.years
        for age in numbers(text)
        if text[unit := _skip(text, age.stop, "+")] in _YEARS
        and not context("careers").isdisjoint(text.words[unit + 1 : unit + 4])
    )
    return max(spans, default=0)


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
