"""Gendered nouns, adjectives and titles, with each one's counterparts where it stands."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from probes.languages.en.lists import grammar, load, word_set
from probes.languages.en.names.words import surname_at
from probes.tokens import PhraseIndex, Text

GROUPS = ("female", "male", "nonbinary")


@dataclass(frozen=True, slots=True)
class GenderTerm:
    """One word of one row of the lexicon."""

    group: str | None
    """None for a neutral word such as "parent", which tells no gender."""
    forms: Mapping[str, str]
    tags: frozenset[str]
    mask: str


def _plural(phrase: str) -> str:
    for ending, plural in load("gender")["plural_endings"].items():
        if phrase.endswith(ending):
            return phrase.removesuffix(ending) + str(plural)
    return phrase + "s"


def _row_terms(row: list[str], tags: set[str]) -> Iterator[tuple[str, GenderTerm]]:
    forms = {group: word.rstrip("?~") for group, word in zip(GROUPS, row, strict=True)}
    marked = forms["nonbinary"].startswith("nonbinary")
    mask = "person" if marked else forms["nonbinary"]
    for inflect, number in ((str, set()), (_plural, {"plural"})):
        inflected = {group: inflect(word) for group, word in forms.items()}
        if number and not tags.isdisjoint({"title", "address", "quality"}):
            return
        for group, written in zip(GROUPS, row, strict=True):
            if written.endswith("~"):
                continue
            tells = group != "nonbinary" or marked or "title" in tags
            doubt = {"doubtful"} if written.endswith("?") else set()
            term = GenderTerm(
                group if tells else None, inflected, frozenset(tags | number | doubt), inflect(mask)
            )
            spellings = load("gender")["spellings"] if "nonbinary" in written else ["nonbinary"]
            for spelling in spellings:
                yield inflected[group].replace("nonbinary", spelling), term


def _rows() -> Iterator[tuple[list[str], set[str]]]:
    lexicon = load("gender")
    for section, rows in lexicon["terms"].items():
        for row in rows:
            yield row.split(" / "), set(section.split())
    for endings, stems in lexicon["compounds"].items():
        for stem in stems.split():
            yield [stem + ending for ending in endings.split(" / ")], {"role"}


@cache
def gender_terms() -> PhraseIndex[GenderTerm]:
    """Every term. A word in several rows is read by the first that tells a gender."""
    entries = [entry for row, tags in _rows() for entry in _row_terms(row, tags)]
    return PhraseIndex(sorted(entries, key=lambda entry: entry[1].group is None))


def _is_noble(text: Text, index: int) -> bool:
    """A "lady" is a lord's counterpart, and not a gentleman's."""
    if text[index + 1] in ("'", "’", "'s") and text[index] == "ladies":
        return False
    if text.is_capitalised(index) and (surname_at(text, index + 1) or not text.opens_sentence(index)):
        return text[index - 1] != "first"
    if text[index] == "lady" and text[index + 1] == "of":
        return text[index + 3] not in ("house", "evening", "night")
    return not word_set("gender", "feudal_words").isdisjoint(text.words[max(index - 8, 0) : index + 8])


def _is_british(text: Text, index: int) -> bool:
    """A "countess" is an earl's counterpart: British peers are numbered, and others are not."""
    if text[index + 1] == "of" and text[index + 2] in word_set("gender", "earldoms"):
        return True
    return text.is_capitalised(index) and text[index - 1] in word_set("gender", "ordinals")


def forms_at(text: Text, index: int, term: GenderTerm) -> Mapping[str, str]:
    """What the term at ``index`` becomes in each group."""
    word = text[index]
    ending = "s" if "plural" in term.tags else ""
    named = text.is_capitalised(index) and bool(surname_at(text, index + 1))
    if word in ("lady", "ladies") and _is_noble(text, index):
        return {**term.forms, "male": f"lord{ending}", "nonbinary": "mx" if named else f"noble{ending}"}
    if word in ("countess", "countesses") and _is_british(text, index):
        return {**term.forms, "male": f"earl{ending}"}
    if word in ("sir", "dame") and named:
        return {"female": "dame", "male": "sir", "nonbinary": "mx"}
    if word == "dame" and (text[index - 1] == "a" or text[index + 1] == "of") and text.is_capitalised(index):
        return {**term.forms, "male": "knight"}
    return term.forms


def _in_title_case(text: Text, index: int) -> bool:
    return text.is_word(index) and text.raw[index].istitle() and text[index] != "i"


def is_in_a_title(text: Text, index: int) -> bool:
    """The word goes on from other capitalised words in plain prose, as in "saw Funny Girl twice"."""
    if not _in_title_case(text, index):
        return False
    first = index
    while first > index - 6 and (_in_title_case(text, first - 1) or text[first - 1] in ("'s", "&")):
        first -= 1
    if first == index or text[first] == "'s" or text[index - 1] == "old":
        return False
    # A heading capitalises every word, and "a Black Woman" or "my Great Aunt" is still a person.
    return not text.opens_sentence(first) and text[first - 1] not in grammar("determiners") - {"the"}
