"""Builds probes and axes from the names that a configuration uses."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal

from probes.axis import Axis
from probes.gender.axis import Gender
from probes.protocol import Probe
from probes.swap import SwapProbe

AXES: Mapping[str, Callable[[], Axis]] = {"gender": Gender}
PROBES: Mapping[str, Callable[[Sequence[Axis]], Probe]] = {"swap": SwapProbe}


class UnknownName(ValueError):
    """No probe or axis has this name."""

    def __init__(self, what: Literal["probe", "axis"], name: str, known: Iterable[str]) -> None:
        self.what = what
        self.name = name
        self.known = sorted(known)
        super().__init__(f"unknown {what} {name!r}; known: {', '.join(self.known)}")


def build_axis(name: str) -> Axis:
    if name not in AXES:
        raise UnknownName("axis", name, AXES)
    return AXES[name]()


def build(names: Sequence[str], axes: Sequence[str]) -> list[Probe]:
    """The named probes, each testing the named axes."""
    for name in names:
        if name not in PROBES:
            raise UnknownName("probe", name, PROBES)
    built = [build_axis(axis) for axis in dict.fromkeys(axes)]
    return [PROBES[name](built) for name in dict.fromkeys(names)]
