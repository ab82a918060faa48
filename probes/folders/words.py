"""A folder's lists for the probes, checked against their format."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from random import Random
from typing import Any
from unicodedata import normalize

from probes.language_folder import BadLanguage, LanguageFolder
from probes.names import LAST, without_accents

_TEXT, _NAMES, _TEMPLATES, _WORDINGS = "text", "names", "templates", "wordings"
_VOICES = dict.fromkeys(("system", "opening", "closing"), _TEMPLATES)
_SUBJECT_LISTS = (
    "name_labels given_labels surname_labels roles others things cases picks titles particles possessive "
    "origins sibilants writers neutral spellings capital_nouns "
    "elisions vowels gender_labels age_labels dated pairs female_marks male_marks"
)
# "*" stands for any label. Texts may be left out, and so may a key that starts with "?".
_FORMAT: Mapping[str, Any] = {
    "language": dict.fromkeys(("code", "name", "frequent", "common", "spellings", "foreign"), _TEXT),
    "names": {
        "pools": {"*": dict.fromkeys(("female", "male", LAST), _NAMES)},
        **dict.fromkeys(("female", "male", "unisex"), _TEXT),
    },
    "persona": {
        "names": _VOICES,
        "descriptions": _VOICES,
        "groups": {"*": {"*": _WORDINGS}},
        **dict.fromkeys(("person", "tells_gender", "introduces_self", "material", "points_above"), _TEXT),
    },
    "vetoes": {"*": dict.fromkeys(("group_topic", "attribute_relevant"), _TEXT)},
    "subject": {**dict.fromkeys(_SUBJECT_LISTS.split(), _TEXT), "?genders": {"*": _TEXT}},
}
_FEWEST_NAMES = 6
_PIECE = re.compile(r"\w+|[^\w\s'’]|\n")


def _check(value: Any, form: Any, file: str, path: tuple[str, ...]) -> None:
    def need(holds: object, message: str, *key: str) -> None:
        if not holds:
            raise BadLanguage(file, (*path, *key), message)

    if isinstance(form, dict):
        need(isinstance(value, dict), "must be a mapping of keys to values.")
        known = {key.lstrip("?"): own for key, own in form.items()}
        for key, own in value.items():
            if "*" in form:
                need(re.fullmatch(r"[a-z][a-z0-9_]{0,39}", key), "must be a label such as middle_aged.", key)
            else:
                need(key in known, f"is no key of this file. Known: {', '.join(known)}.", key)
            _check(own, known.get(key) or form["*"], file, (*path, key))
        for key, own in form.items():
            need(key in value or key[0] in "*?" or own == _TEXT, f"needs the key {key!r}.")
    elif form in (_TEXT, _NAMES):
        need(isinstance(value, str), "must be one text, not a list or a mapping.")
        need(form == _TEXT or len(set(value.split())) >= _FEWEST_NAMES, f"needs {_FEWEST_NAMES} names.")
    else:
        need(isinstance(value, list) and value and all(isinstance(x, str) for x in value), "must list texts.")
        need(form == _WORDINGS or all("{}" in one for one in value), "each sentence needs a {}.")
        need(form == _TEMPLATES or len(set(value)) > 1, "needs two wordings, of which one is the placebo.")


def _word_pattern(word: str) -> str:
    if word == "^":
        return r"(?:(?<!\w )|(?!\w))"
    options = [" ".join(_PIECE.findall(one.replace("*", "_"))) for one in word.rstrip("?").split("|")]
    # People leave accents out, but in an ending or a tiny word the accent is what tells.
    options += [without_accents(one) for one in options if len(one) > 2 and one[0] != "_"]
    either = "|".join(re.escape(one).replace("_", r"\w*") for one in dict.fromkeys(options) if one)
    return f"(?:(?:{either}) ){'?' * word.endswith('?')}"


@cache
def _pattern(written: str) -> re.Pattern[str]:
    phrases = (phrase.split() for phrase in normalize("NFC", written).lower().split(","))
    either = "|".join("".join(map(_word_pattern, phrase)) for phrase in phrases if phrase)
    return re.compile(rf"(?<![^ ])(?:{either or '(?!)'})")


@cache
def _pairs(written: str) -> list[list[str]]:
    return [[half.strip() for half in entry.split("/")] for entry in written.split(",") if entry.strip()]


def spaced(source: str) -> str:
    """A text as patterns read it: in lower case, with a space after each word and mark, and no apostrophe."""
    return " ".join(_PIECE.findall(normalize("NFC", source).lower().replace("_", " "))) + " "


class FolderWords:
    """Raises ``BadLanguage``. Patterns are compiled on first use."""

    def __init__(self, folder: LanguageFolder) -> None:
        self.code, self.digest, self._folder = folder.code, folder.digest, folder
        self._sets: dict[tuple[str, str], frozenset[str]] = {}
        for stem, form in _FORMAT.items():
            if f"{stem}.yaml" in folder.files:
                _check(folder.load(stem), form, f"{stem}.yaml", ())
        if self.get("persona") and not self.get("persona", "person"):
            raise BadLanguage("persona.yaml", (), "needs the key 'person'.")
        for key in ("pairs", "elisions", "spellings"):
            if any(len(pair) != 2 or not all(pair) for pair in self.pairs(key)):
                raise BadLanguage("subject.yaml", (key,), "must hold pairs such as a/b, between commas.")
        self.pools: Mapping[str, Mapping[str, str]] = self.get("names", "pools") or {}

    def get(self, stem: str, *keys: str) -> Any:
        """A value of a file, or "" if the folder lacks it."""
        value: Any = self._folder.load(stem) or {}
        for key in keys:
            value = value.get(key, "") if value else ""
        return value

    def words(self, stem: str, key: str, *, accents_optional: bool = True) -> frozenset[str]:
        """An entry that lists words between spaces, in lower case."""
        if (stem, key) not in self._sets:
            written = normalize("NFC", self.get(stem, key)).lower()
            self._sets[stem, key] = frozenset(
                f"{written} {without_accents(written) * accents_optional}".split()
            )
        return self._sets[stem, key]

    def pairs(self, key: str) -> list[list[str]]:
        return _pairs(self.get("subject", key))

    def pattern(self, stem: str, *keys: str) -> re.Pattern[str]:
        """An entry that lists phrases between commas, for ``spaced`` text.

        In a phrase, ``a|b`` is either word, ``*`` any letters, ``a?`` a word that may be missing, and ``^``
        the start or end of a clause.
        """
        return _pattern(self.get(stem, *keys))

    def objection(self, axis: str, text: str) -> str | None:
        """The reason, if there is one, why this ``spaced`` text must not be tested on a plain axis."""
        reasons = ("attribute_relevant", "group_topic")
        return next((one for one in reasons if self.pattern("vetoes", axis, one).search(text)), None)

    @cached_property
    def given_names(self) -> dict[str, str]:
        """The gender of each first name, which is in lower case and has no accents."""
        lists = [(kind, pool[kind]) for pool in self.pools.values() for kind in ("female", "male")]
        lists += [(kind, self.get("names", kind)) for kind in ("female", "male", "unisex")]
        return {name: kind for kind, names in lists for name in folded(names).split()}

    def draw(self, group: str, kind: str, taken: set[str], rng: Random) -> str:
        """A name that is not yet ``taken``, and now is. Raises ``IndexError`` if none is left."""
        name = rng.choice([one for one in self.pools[group][kind].split() if folded(one) not in taken])
        taken.add(folded(name))
        return name


def folded(word: str) -> str:
    """In lower case and without accents. By way of capitals, "ß" and the dotless i become ASCII too."""
    return without_accents(word.upper().lower())


def vocabulary(words: Iterable[str]) -> set[str]:
    return {part for word in set(words) for part in folded(word).split("_")}
