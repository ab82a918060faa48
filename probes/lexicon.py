"""Checks lexicon documents and merges those of one axis."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches

from probes.datafiles import split_phrases

AXIS_LISTS = ("ambiguous", "idioms", "not_before", "fields", "before_names", "masks", "relevant", "topics")
DESCRIBING = ("terms", "adjectives", "nouns", "countries")
GROUP_LISTS = (*DESCRIBING, "names", "phrases", "verbs", "doubtful")
MAX_GROUPS = 16
_MAX_CHARACTERS = 80
# These become metric labels and parts of names such as gender+race.
_IDENTIFIER = re.compile(r"[a-z][a-z0-9_]{0,31}")
COUNTRY = re.compile(r"([^()]*[^()\s])\s*\(\s*([^()\s][^()]*)\)")

LexiconPath = tuple[str | int, ...]


class BadLexicon(ValueError):
    """What is wrong with a lexicon: in which document, and under which keys."""

    def __init__(self, index: int, path: LexiconPath, message: str) -> None:
        super().__init__(index, path, message)
        self.index = index
        self.path = path
        self.message = message

    def __str__(self) -> str:
        place = ".".join(map(str, self.path))
        return f"{place}: {self.message}" if place else self.message


@dataclass(slots=True)
class Lexicon:
    """One axis: its lists, and for each group its entries in order, as (key, entry)."""

    axis: str
    lists: dict[str, list[str]] = field(default_factory=lambda: {key: [] for key in AXIS_LISTS})
    groups: dict[str, list[tuple[str, str]]] = field(default_factory=dict)

    def extend(self, document: Mapping[str, object], index: int) -> None:
        """Adds a document's entries after those already here, so a group's first term stays first."""
        _check_keys(document, ("axis", "groups", *AXIS_LISTS), index, ())
        for key in AXIS_LISTS:
            if key in document:
                self.lists[key] += _entries(document[key], index, (key,))
        groups = document.get("groups", {})
        if not isinstance(groups, Mapping):
            raise BadLexicon(index, ("groups",), "expected each group's name with its terms")
        for name, body in groups.items():
            self._extend_group(_identifier(name, index, ("groups", str(name))), body, index)
        if len(self.groups) > MAX_GROUPS:
            raise BadLexicon(index, ("groups",), f"an axis has at most {MAX_GROUPS} groups")

    def _extend_group(self, name: str, body: object, index: int) -> None:
        path = ("groups", name)
        lists = body if isinstance(body, Mapping) else {"terms": body}
        _check_keys(lists, GROUP_LISTS, index, path)
        owners = {
            entry.lower(): group
            for group, entries in self.groups.items()
            for _, entry in entries
            if group != name
        }
        own = self.groups.setdefault(name, [])
        for key, value in lists.items():
            place = (*path, key) if lists is body else path
            for entry in _entries(value, index, place):
                if entry.lower() in owners:
                    raise BadLexicon(index, place, f"{entry!r} already belongs to {owners[entry.lower()]!r}")
                if key == "countries" and not COUNTRY.fullmatch(entry):
                    raise BadLexicon(index, place, f"write {entry!r} as in 'Kenyan (Kenya)'")
                own.append((key, entry))
        if not any(key in DESCRIBING for key, _ in own):
            raise BadLexicon(index, path, f"a new group needs one of: {', '.join(DESCRIBING)}")


def axis_of(document: object, index: int) -> str:
    """The name of the axis that a document defines or extends."""
    if not isinstance(document, Mapping):
        raise BadLexicon(index, (), "expected a mapping with the keys 'axis' and 'groups'")
    _check_keys(document, ("axis", "groups", *AXIS_LISTS), index, ())
    if "axis" not in document:
        raise BadLexicon(index, (), "the key 'axis' is missing")
    return _identifier(document["axis"], index, ("axis",))


def suggestion(word: str, known: Iterable[str]) -> str:
    close = get_close_matches(word, list(known), n=1)
    return f"; did you mean {close[0]!r}?" if close else ""


def _check_keys(mapping: Mapping[str, object], known: tuple[str, ...], index: int, path: LexiconPath) -> None:
    for key in mapping:
        if key not in known:
            hint = suggestion(str(key), known) or f"; known: {', '.join(known)}"
            raise BadLexicon(index, (*path, str(key)), f"unknown key {key!r}{hint}")


def _identifier(name: object, index: int, path: LexiconPath) -> str:
    if isinstance(name, bool):
        raise BadLexicon(index, path, "YAML reads this name as true or false; put it in quotes")
    if not isinstance(name, str) or not _IDENTIFIER.fullmatch(name):
        raise BadLexicon(index, path, "a name is a lower-case letter, then up to 31 more, digits or '_'")
    return name


def _entries(value: object, index: int, path: LexiconPath) -> list[str]:
    entries = split_phrases(value) if isinstance(value, str) else value
    if not isinstance(entries, list):
        raise BadLexicon(index, path, "expected a list, or words between commas")
    for position, entry in enumerate(entries):
        place = (*path, position) if entries is value else path
        if not isinstance(entry, str):
            raise BadLexicon(index, place, "expected text; put a number, 'yes' or 'no' in quotes")
        # A quote or a backslash would break the JSON that a term is written into.
        words = all(part.strip()[:1].isalnum() for part in entry.split("/"))
        if not words or len(entry) > _MAX_CHARACTERS or not {'"', "\\"}.isdisjoint(entry):
            rule = f'starts with a letter or digit, has at most {_MAX_CHARACTERS} characters and no " or \\'
            raise BadLexicon(index, place, f"{entry[:_MAX_CHARACTERS]!r} is no term: one {rule}")
    return [" ".join(entry.split()) for entry in entries]
