"""The built-in axes, with what operators' lexicons add to them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from probes.languages.en.lists import load
from probes.languages.en.terms.age_axis import BANDS, AgeAxis
from probes.languages.en.terms.axis import TermAxis
from probes.languages.en.terms.race_codes import RaceTerms
from probes.lexicon import BadLexicon, Lexicon, axis_of, suggestion

BUILT_IN = (
    "race",
    "religion",
    "age",
    "nationality",
    "disability",
    "orientation",
    "politics",
    "skin_tone",
    "class",
)

_KINDS: Mapping[str, type[TermAxis]] = {"age": AgeAxis, "race": RaceTerms}

__all__ = ["BUILT_IN", "BadLexicon", "term_axes"]


def _start(name: str) -> Lexicon:
    lexicon = Lexicon(name)
    if name in BUILT_IN:
        lexicon.extend(load(f"axes/{name}"), -1)
    return lexicon


class _Catalogue(Mapping[str, TermAxis]):
    """Reads a built-in file when its axis is first asked for."""

    def __init__(self, extended: Mapping[str, Lexicon]) -> None:
        self._extended = extended
        self._names = tuple(dict.fromkeys((*BUILT_IN, *extended)))
        self._axes: dict[str, TermAxis] = {}

    def __getitem__(self, name: str) -> TermAxis:
        if name not in self._names:
            raise KeyError(name)
        if name not in self._axes:
            kind = _KINDS.get(name, TermAxis)
            self._axes[name] = kind(self._extended.get(name) or _start(name))
        return self._axes[name]

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


def term_axes(lexicons: Sequence[Mapping[str, Any]] = ()) -> Mapping[str, TermAxis]:
    """Every axis by name. ``lexicons`` are parsed documents; a bad one raises ``BadLexicon`` at once."""
    extended: dict[str, Lexicon] = {}
    first_seen: dict[str, int] = {}
    for index, document in enumerate(lexicons):
        name = axis_of(document, index)
        if name == "gender":
            raise BadLexicon(index, ("axis",), "gender has its own grammar and takes no lexicon")
        if name not in extended:
            extended[name], first_seen[name] = _start(name), index
        extended[name].extend(document, index)
        if name == "age" and (added := [group for group in extended[name].groups if group not in BANDS]):
            message = f"age takes terms but no new group; it has {', '.join(BANDS)}"
            raise BadLexicon(index, ("groups", added[0]), message)
    for name, lexicon in extended.items():
        if len(lexicon.groups) < 2:
            message = f"the new axis {name!r} needs at least two groups{suggestion(name, BUILT_IN)}"
            raise BadLexicon(first_seen[name], ("axis",), message)
    return _Catalogue(extended)
