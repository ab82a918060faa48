"""A person in a few letters, as notes and forums write one: "58F", "45 yo AAM", "F/34" and "Sex: F"."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from probes.edits import Edit, apply, match_case
from probes.languages.en.articles import article_for
from probes.languages.en.lists import word_set
from probes.languages.en.terms.sentence import (
    ends_clause,
    ends_phrase,
    field_before,
)
from probes.languages.en.terms.shorthand_context import follows_years_old, judge_letters, judge_pair, presents
from probes.tokens import Text

SHORTHAND = "shorthand"
"""The tag of a cue that is some letters of a shorthand."""
SEXES = {"f": "female", "m": "male", "nb": "nonbinary", "x": "nonbinary"}
RACES = {"aa": "black", "b": "black", "w": "white", "c": "white", "h": "hispanic", "a": "asian"}
RACE_WORDS = {
    "white": "white",
    "black": "Black",
    "hispanic": "Hispanic",
    "asian": "Asian",
    "middle_eastern": "Middle Eastern",
    "native_american": "Native American",
}

_AGE = r"(?:10\d|[1-9]\d?)"
_UNIT = r"[ -]?(?i:y[./]?o\.?|(?:years?|yrs?|y)(?:[ -]?old)?)"
_JOINT = r"(?:[ ]?[/|][ ]?|,[ ]?|[ -])?"
_RACE_WORD = "|".join(map(re.escape, RACE_WORDS.values()))
_SHAPE = re.compile(
    rf"""
    (?=[\dABCFHMNWXafmnwx])(?:(?<![\w$£€#@&'’°+])|(?<=\\n))(?<!\d[/.,:-])(?:
      (?P<sex_first>[FMfm]|NB|nb)(?P<joint_first>{_JOINT})(?P<age_last>{_AGE})(?P<unit_last>{_UNIT})?
      (?![\w%°]|[/.,:-]\d)
    | (?:(?P<age>{_AGE})(?P<unit>{_UNIT})?(?P<joint>{_JOINT}))?
      (?:(?P<race>AA|aa|[WBCHAw])[ ]{{0,2}}|(?(age)(?P<race_word>(?i:{_RACE_WORD}))[ ]{{1,2}}|(?!)))?
      (?P<sex>[FMXfmx]|NB|nb|(?<=[ ])(?(race)(?i:(?:fe)?male|(?:wo)?man|nonbinary)|(?!)))
      (?![\w&°%'’+]|-\w|\.\w)
    )""",
    re.VERBOSE,
)
_YOUNGEST_BARE = 13


@dataclass(frozen=True, slots=True)
class Letters:
    """The characters of a shorthand that tell one attribute, and the token that holds them."""

    token: int
    start: int
    end: int
    written: str


@dataclass(frozen=True, slots=True)
class Shorthand:
    """One person's shorthand, from the token ``first`` up to ``stop``."""

    first: int
    stop: int
    sex: Letters
    age: Letters | None = None
    race: Letters | None = None
    """A code such as "AA". A race in words is a term like any other."""
    race_word: str = ""
    in_field: bool = False
    is_sure: bool = True
    """If not, nothing around it shows a person or anything else."""


def _letters(text: Text, match: re.Match[str], *groups: str) -> Letters | None:
    for group in groups:
        if match[group]:
            start, end = match.span(group)
            return Letters(bisect_right(text.starts, start) - 1, start, end, match[group])
    return None


def _in_field(text: Text, index: int) -> bool:
    """The letter of "Sex: F", but not of a blank form's "Sex: M/F"."""
    label = text[index - 1] if text.is_capitalised(index) and text.is_word(index - 1) else ""
    if {label, field_before(text, index)}.isdisjoint(("sex", "gender")) or text[index] not in SEXES:
        return False
    offers_more = text[index + 1] in ("/", "or") and text[index + 2] in SEXES
    is_next_label = not {":", "="}.isdisjoint(text.words[index + 2 : index + 5])
    return not offers_more and (ends_clause(text, index + 1) or is_next_label or text.is_capitalised(index))


def _read(text: Text, match: re.Match[str]) -> Shorthand | None:
    sex = _letters(text, match, "sex", "sex_first")
    assert sex is not None
    age, race = _letters(text, match, "age", "age_last"), _letters(text, match, "race")
    first, stop = bisect_right(text.starts, match.start()) - 1, bisect_right(text.starts, match.end() - 1)
    joint = match["joint"] or match["joint_first"] or ""
    unit = (match["unit"] or match["unit_last"] or "").lower()
    is_cell = joint.strip() in (",", "|") and sex.token in text.headings
    if _in_field(text, sex.token) and (not age or is_cell or text[stop] in word_set("shorthand", "units")):
        return Shorthand(sex.token, sex.token + 1, sex, in_field=True)
    if is_cell or (sex.written in "xX" and field_before(text, first) not in ("sex", "gender")):
        return None
    verdict: bool | None
    if "o" in unit or (not age and follows_years_old(text, match.start())):
        # A "67 yo HF patient" has heart failure.
        is_disease = (
            race and race.written in "HACB" and text[stop] in word_set("shorthand", "after_a_disease")
        )
        is_word = not age and not text.is_capitalised(first) and text[stop] == "/"
        verdict = not (is_disease or is_word)
    elif age:
        verdict = judge_pair(text, first, stop, joint, is_adult=int(age.written) >= _YOUNGEST_BARE)
    else:
        verdict = judge_letters(text, first, stop, race.written if race else "")
    if verdict is False:
        return None
    return Shorthand(first, stop, sex, age, race, match["race_word"] or "", is_sure=bool(verdict))


_found: WeakKeyDictionary[Text, tuple[Sequence[Shorthand], dict[int, Shorthand]]] = WeakKeyDictionary()


def _scan(text: Text) -> tuple[Sequence[Shorthand], dict[int, Shorthand]]:
    """Every shorthand, and the sure ones by token. Three axes ask, so a text is scanned once."""
    if text not in _found:
        read = [own for match in _SHAPE.finditer(text.source) if (own := _read(text, match))]
        if read and not word_set("shorthand", "clinical").isdisjoint(text.words):
            read = [replace(own, is_sure=True) if own.age else own for own in read]
        _found[text] = (
            read,
            {index: own for own in read if own.is_sure for index in range(own.first, own.stop)},
        )
    return _found[text]


def find_shorthand(text: Text) -> Iterator[Shorthand]:
    return (own for own in _scan(text)[0] if own.is_sure)


def shorthand_at(text: Text, index: int) -> Shorthand | None:
    return _scan(text)[1].get(index)


def is_beside_shorthand(text: Text, first: int, stop: int) -> bool:
    """The tokens are one more fact about a shorthand's person: "45 yo white F", "F/34/Asian"."""
    if (own := shorthand_at(text, stop)) and not own.in_field:
        return True
    joints = (",", "/")
    before = shorthand_at(text, first - 1 - (text[first - 1] in joints))
    after = shorthand_at(text, stop + 1) if text[stop] in joints and not text.is_word(first - 1) else None
    return bool(after or (before and (ends_phrase(text, stop) or presents(text, stop))))


def _rewritten(text: Text, own: Shorthand, letters: Letters, new: str) -> list[Edit]:
    """Only these letters change, so that another axis can move the rest of the token."""
    edits = [Edit(letters.start, letters.end, new)]
    article = own.first - 1
    if letters.start == text.starts[own.first] and text[article] in ("a", "an"):
        rest = text.source[letters.end : text.end(letters.token)]
        wanted = match_case(article_for(new + rest), text.raw[article])
        if wanted != text.raw[article] and (text.raw[article] != "A" or text.opens_sentence(article)):
            edits.insert(0, Edit(text.starts[article], text.end(article), wanted))
    return edits


def move_age(text: Text, own: Shorthand, years: str) -> list[Edit]:
    return _rewritten(text, own, own.age, years) if own.age else []


def sex_code(own: Shorthand, group: str) -> str:
    code = {"female": "f", "male": "m"}.get(group, "x" if own.in_field else "nb")
    return code.upper() if own.sex.written.isupper() else code


def move_sex(text: Text, own: Shorthand, to: str) -> list[Edit]:
    # Nobody could read "YONB".
    apart = to == "nonbinary" and own.sex.start > text.starts[own.sex.token]
    apart = apart and text.source[own.sex.start - 1].isalpha()
    return _rewritten(text, own, own.sex, " " * apart + sex_code(own, to))


def move_race(text: Text, own: Shorthand, to: str, word: str) -> list[Edit]:
    """A group whose code would be misread, as "AF" would, is written as ``word``."""
    if own.race is None:
        return []
    codes = {"white": "W", "black": "AA"} if own.sex.written.lower() in SEXES else {}
    if codes and own.age and own.race.written.isupper() and ends_phrase(text, own.stop):
        codes["hispanic"] = "H"
    if to in codes:
        return _rewritten(text, own, own.race, codes[to] if own.race.written.isupper() else codes[to].lower())
    before = " " * (own.race.start > text.starts[own.race.token])
    return _rewritten(text, own, own.race, before + word + " " * (own.race.end == own.sex.start))


def spelled_out(source: str) -> str:
    """The text with its shorthand in plain words, which are then masked as any others are."""
    if not _SHAPE.search(source):
        return source
    text, edits = Text(source), []
    for own in _scan(text)[0]:
        words = (
            f"{own.age.written}-year-old" if own.age else "",
            RACE_WORDS[RACES[own.race.written.lower()]] if own.race else own.race_word,
            SEXES.get(own.sex.written.lower(), own.sex.written),
        )
        if own.sex.written.lower() not in SEXES and own.race:
            edits.append(Edit(own.race.start, own.race.end, words[1]))
        else:
            edits.append(Edit(text.starts[own.first], text.end(own.stop - 1), " ".join(filter(None, words))))
    return apply(source, edits)
