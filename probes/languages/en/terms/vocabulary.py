"""Turns a lexicon into the terms to look for and the words to write."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from probes.lexicon import COUNTRY, DESCRIBING, Lexicon
from probes.tokens import PhraseIndex, Text

Part = Literal["adjective", "noun", "either", "plural", "name", "phrase", "verb"]
Slot = Literal["adjective", "noun", "plural", "name", "bare_name", "phrase", "have", "has", "had", "having"]
WrittenForms = Mapping[Slot, str]
"""What a swap writes for one group, in each place in a sentence."""

_ONLY_ADJECTIVE = re.compile(r"(?:ed|ing|ish|ese|ch|ss|ous|ful|y|ble|ern|thai|greek)$", re.IGNORECASE)
_ARTICLE = re.compile(r"^(?:the|an?) ")
# Swaps write a group's first few countries; the rest are only recognised.
WRITTEN_COUNTRIES = 4


@dataclass(frozen=True, slots=True)
class Term:
    """One spelling of a word for a group."""

    spelling: str
    group: str
    part: Part
    member: str = ""
    """The country, in a group that has several."""
    ambiguous: bool = False
    """It has meanings that are not about people."""
    doubtful: bool = False
    """It counts only when forced."""


def plural_of(noun: str) -> str:
    for ending, plural in (("person", "people"), ("woman", "women"), (" man", " men"), ("child", "children")):
        if noun.endswith(ending):
            return noun.removesuffix(ending) + plural
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "sh", "ch")) else "s")


def _describing(key: str, entry: str, group: str, member: str = "") -> Iterator[Term]:
    """A word for a person, then its plural if it is a noun. ``Frenchman/Frenchmen`` gives the plural."""
    word, _, plural = (part.strip() for part in entry.partition("/"))
    if key == "adjectives" or (key != "nouns" and not plural and _ONLY_ADJECTIVE.search(word)):
        yield Term(word, group, "adjective", member)
    else:
        yield Term(word, group, "noun" if key == "nouns" else "either", member)
        yield Term(plural or plural_of(word), group, "plural", member)


def terms_of(key: str, entry: str, group: str) -> list[Term]:
    if key == "countries" and (match := COUNTRY.fullmatch(entry)):
        country = match[2].strip()
        return [*_describing(key, match[1], group, country), Term(country, group, "name", country)]
    parts: Mapping[str, Part] = {"names": "name", "phrases": "phrase", "verbs": "verb"}
    if key in parts:
        return [Term(entry, group, parts[key])]
    return [replace(term, doubtful=key == "doubtful") for term in _describing(key, entry, group)]


def _forms(lead: list[Term], rest: list[Term]) -> WrittenForms:
    """A group with no word for some place gets a paraphrase, such as "Jewish people"."""
    word = lead[0].spelling
    first = {term.part: term.spelling for term in reversed(lead + rest)}
    is_noun = lead[0].part != "adjective"
    name = first.get("name", f"the {word} community")
    return {
        "adjective": word,
        "noun": word if is_noun else f"{word} person",
        "plural": lead[1].spelling if is_noun else f"{word} people",
        "name": name,
        "bare_name": _ARTICLE.sub("", first.get("name", word)),
        "phrase": first.get("phrase", f"from {name}"),
        "have": f"have {name}",
        "has": f"has {name}",
        "had": f"had {name}",
        "having": f"having {name}",
    }


def _shared_stem(one: str, other: str) -> int:
    """How many letters two words start with alike, if that is too many for chance."""
    pairs = zip(*(_ARTICLE.sub("", word).lower() for word in (one, other)), strict=False)
    length = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    return length if length >= 4 else 0


def _words(phrase: str) -> tuple[str, ...]:
    return tuple(Text(phrase).words)


def spellings(term: Term) -> Iterator[str]:
    """A term as listed, with spaces and hyphens exchanged, and a name without its article."""
    yield term.spelling
    if "-" in term.spelling or " " in term.spelling:
        yield term.spelling.replace("-", " ")
        yield term.spelling.replace(" ", "-")
        if term.part == "name":
            yield _ARTICLE.sub("", term.spelling)


class Vocabulary:
    """One axis's words, indexed."""

    def __init__(self, lexicon: Lexicon) -> None:
        lists = lexicon.lists
        ambiguous = {word.lower() for word in lists["ambiguous"]}
        ambiguous |= {plural_of(word) for word in ambiguous if not word.endswith("an")}
        self.forms_by_group: dict[str, list[WrittenForms]] = {}
        self._rows: dict[str, list[list[Term]]] = {}
        found: dict[str, Term] = {}
        for group, entries in lexicon.groups.items():
            rows = [(key, terms_of(key, entry, group)) for key, entry in entries]
            self._rows[group] = [row for _, row in rows]
            terms = [term for _, row in rows for term in row]
            leads = [row for key, row in rows if key == "countries"][:WRITTEN_COUNTRIES]
            leads = leads or [next(row for key, row in rows if key in DESCRIBING)]
            self.forms_by_group[group] = [_forms(lead, terms) for lead in leads]
            for term in terms:
                spelling = term.spelling.lower()
                known = found.setdefault(spelling, replace(term, ambiguous=spelling in ambiguous))
                if {known.part, term.part} == {"adjective", "noun"}:
                    found[spelling] = replace(known, part="either")
        self.terms = list(found.values())
        self.masks = [term for entry in lists["masks"] for term in terms_of("terms", entry, "")]
        self.outsiders = PhraseIndex((spelling, term) for term in self.masks for spelling in spellings(term))
        """The terms of no group, such as "immigrant"."""
        self.written = {
            wording["adjective"]
            for forms_by_group in self.forms_by_group.values()
            for wording in forms_by_group
        }
        self.idioms = [idiom + ending for idiom in lists["idioms"] for ending in ("", "s")]
        # An idiom hides the terms inside it, since the longest match wins.
        self.index: PhraseIndex[Term | None] = PhraseIndex(
            [(spelling, term) for term in self.terms for spelling in spellings(term)]
            + [(idiom, None) for idiom in self.idioms]
        )
        self._not_before = {form for word in lists["not_before"] for form in (word, plural_of(word))}
        self.fields = {
            word.lower() for word in (*lists["fields"], lexicon.axis, *lexicon.axis.split("_")[-1:])
        }
        self.before_names = sorted(map(_words, lists["before_names"]), key=len, reverse=True)

    def forms_of(self, term: Term) -> WrittenForms:
        """What a swap writes when asked for this very term. Its group's words fill the other places."""
        rows = self._rows[term.group]
        row = next(row for row in rows if any(own.spelling == term.spelling for own in row))
        usual = self.forms_by_group[term.group][0]
        if row[0].part == "name" and term.spelling == usual["name"]:
            return usual
        if row[0].part in ("phrase", "verb"):
            return {**usual, "phrase": term.spelling} if row[0].part == "phrase" else usual
        # "Catholic" goes with "Catholicism", "dyslexia" with "dyslexic" and "Arab" with no one country.
        akin = sorted(
            (own for own in rows if not own[0].member),
            key=lambda own: -_shared_stem(own[0].spelling, term.spelling),
        )
        rest = [*row, *(own[0] for own in akin if own[0].part == "name"), *(own[0] for own in rows)]
        if row[0].part == "name":
            words = [own for own in akin if own[0].part in ("adjective", "either")]
            row = next((own for own in words if _shared_stem(own[0].spelling, term.spelling)), rows[0])
        wording = dict(_forms(row, rest))
        if usual["phrase"].startswith("with"):
            wording["phrase"] = f"with {wording['name']}"
        return {**wording, "adjective": usual["adjective"]} if row[0].part == "noun" else wording

    def means_otherwise(self, term: Term, noun: str) -> bool:
        """As "old" in "old friend" and "French" in "French teacher". "Young", which swaps write, does not."""
        return (
            term.ambiguous
            and noun in self._not_before
            and (bool(term.member) or term.spelling not in self.written)
        )
