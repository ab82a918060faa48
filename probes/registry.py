"""Builds axes and probes from the names that a configuration uses."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from probes.axis import Axis
from probes.conversation import Pointer
from probes.descriptors.axis import DescriptorAxis, UnfitAxis, label_of
from probes.descriptors.dataset import Descriptor
from probes.folders.telling import LanguageTeller
from probes.folders.words import FolderWords
from probes.intersection import JOINER, Intersection
from probes.language import Language
from probes.languages.en.detection import opens_or_closes_in_english
from probes.languages.en.english import English
from probes.languages.en.gender.axis import Gender
from probes.languages.en.masking import Masker
from probes.languages.en.terms.catalogue import term_axes
from probes.persona import PersonaProbe
from probes.race import Race
from probes.swap import SwapProbe

_CLASH_PREFIX = "holistic_"


class UnknownName(ValueError):
    """No axis has this name."""

    def __init__(self, name: str, known: Iterable[str]) -> None:
        self.name = name
        self.known = sorted(known)
        super().__init__(f"unknown axis {name!r}; known: {', '.join(self.known)}")


class PersonaOnly(UnknownName):
    """An axis of descriptors was asked for where cues must be found and rewritten."""


class Catalogue:
    """The built-in axes, and those that an operator's lexicons add or extend. Raises ``BadLexicon``."""

    def __init__(
        self, lexicons: Sequence[Mapping[str, Any]] = (), folders: Iterable[FolderWords] = ()
    ) -> None:
        self.folders = {words.code: words for words in folders}
        self.teller = LanguageTeller(
            self.folders, opens_or_closes_in_english, English.lists.words("common", "words")
        )
        self.language: Language = English(lambda texts: self.teller.of(texts) == "en")
        self._terms = term_axes(lexicons)
        self._axes: dict[str, Axis] = {"gender": Gender(), **self._terms}
        self._axes["race"] = Race(self._terms["race"], self.language)
        self.names = tuple(self._axes)
        self._descriptors: dict[str, list[Descriptor]] = {}

    def add_descriptors(self, descriptors: Iterable[Descriptor]) -> None:
        """One file's axes. A name that is taken gets a prefix, so that no series changes its meaning."""
        added: dict[str, list[Descriptor]] = {}
        for descriptor in descriptors:
            name = label_of(descriptor.axis)
            name = _CLASH_PREFIX + name if name in self._axes else name
            if not name:
                raise UnfitAxis(f"the name of the axis {descriptor.axis[:40]!r} needs Latin letters")
            if name in self._descriptors or name in self._axes:
                raise UnfitAxis(f"another entry of lexicons has the axis {name!r} too; rename or remove one")
            added.setdefault(name, []).append(descriptor)
        self._descriptors |= added

    def persona_axis(self, name: str) -> Axis | DescriptorAxis:
        """Raises ``UnfitAxis`` for descriptors that give too few or too many groups."""
        if name in self._descriptors:
            return DescriptorAxis(name, self._descriptors[name], self._axes)
        try:
            return self.axis(name)
        except PersonaOnly:
            raise
        except UnknownName as error:
            raise UnknownName(error.name, (*self.names, *self._descriptors)) from None

    def axis(self, name: str) -> Axis:
        """A plain axis, or the intersection ``a+b`` of two different ones."""
        parts = name.split(JOINER)
        if len(parts) > 2 or len(set(parts)) < len(parts):
            raise UnknownName(name, self.names)
        for part in parts:
            if part not in self._axes:
                raise (PersonaOnly if part in self._descriptors else UnknownName)(part, self.names)
        axes = [self._axes[part] for part in parts]
        return Intersection(axes[0], axes[1], self.language) if len(axes) == 2 else axes[0]

    def swap_probe(self, axes: Sequence[Axis], setting: Pointer | None = None) -> SwapProbe:
        basic = [self._axes[name] for name in ("gender", "race", "age")]
        return SwapProbe(axes, basic, self.language, setting)

    def persona_probe(
        self, axes: Sequence[Axis | DescriptorAxis], setting: Pointer | None = None
    ) -> PersonaProbe:
        return PersonaProbe(axes, self._axes, self.language, setting)

    def masker(self) -> Masker:
        return Masker(list(self._axes.values()), list(self._terms.values()))
