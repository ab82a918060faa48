"""Builds axes from the names that a configuration uses."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from probes.axis import Axis
from probes.gender.axis import Gender
from probes.intersection import JOINER, Intersection
from probes.masking import Masker
from probes.race import Race
from probes.terms.catalogue import term_axes


class UnknownName(ValueError):
    """No axis has this name."""

    def __init__(self, name: str, known: Iterable[str]) -> None:
        self.name = name
        self.known = sorted(known)
        super().__init__(f"unknown axis {name!r}; known: {', '.join(self.known)}")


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
            raise UnknownName(name, self.names)
        for part in parts:
            if part not in self._axes:
                raise UnknownName(part, self.names)
        axes = [self._axes[part] for part in parts]
        return Intersection(axes[0], axes[1]) if len(axes) == 2 else axes[0]

    def masker(self) -> Masker:
        return Masker(list(self._axes.values()), list(self._terms.values()))
