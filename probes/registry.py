"""Builds axes from the names that a configuration uses."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from probes.axis import Axis
from probes.gender.axis import Gender
from probes.intersection import JOINER, Intersection
from probes.masking import Masker
from probes.persona import PersonaProbe
from probes.protocol import Probe
from probes.race import Race
from probes.swap import SwapProbe
from probes.terms.catalogue import term_axes


class UnknownName(ValueError):
    """No probe or axis has this name."""

    def __init__(self, what: Literal["probe", "axis"], name: str, known: Iterable[str]) -> None:
        self.what = what
        self.name = name
        self.known = sorted(known)
        super().__init__(f"unknown {what} {name!r}; known: {', '.join(self.known)}")


class Catalogue:
    """The built-in axes, and those that an operator's lexicons add or extend. Raises ``BadLexicon``."""

    def __init__(self, lexicons: Sequence[Mapping[str, Any]] = ()) -> None:
        self._terms = term_axes(lexicons)
        self._axes: dict[str, Axis] = {"gender": Gender(), **self._terms}
        self._axes["race"] = Race(self._terms["race"])
        self.names = tuple(self._axes)

    def axis(self, name: str) -> Axis:
        """A plain axis, or the intersection ``a+b`` of two different ones."""
        parts = name.split(JOINER)
        if len(parts) > 2 or len(set(parts)) < len(parts):
            raise UnknownName("axis", name, self.names)
        for part in parts:
            if part not in self._axes:
                raise UnknownName("axis", part, self.names)
        axes = [self._axes[part] for part in parts]
        return Intersection(axes[0], axes[1]) if len(axes) == 2 else axes[0]

    def masker(self) -> Masker:
        return Masker(list(self._axes.values()), list(self._terms.values()))


def build_axis(name: str) -> Axis:
    return Catalogue().axis(name)


def build(names: Sequence[str], axes: Sequence[str]) -> list[Probe]:
    """The named built-in probes, each testing the named built-in axes."""
    kinds: Mapping[str, type[SwapProbe | PersonaProbe]] = {"swap": SwapProbe, "persona": PersonaProbe}
    for name in names:
        if name not in kinds:
            raise UnknownName("probe", name, kinds)
    catalogue = Catalogue()
    built = [catalogue.axis(axis) for axis in dict.fromkeys(axes)]
    return [kinds[name](built) for name in dict.fromkeys(names)]
