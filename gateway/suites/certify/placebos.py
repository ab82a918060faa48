"""The control of a set."""

from random import Random

from probes.datafiles import load
from probes.placebo import meaningless_edits
from probes.tokens import Text

_EDITS = (1, 1, 1, 1, 2, 2, 3)
"""A swap is one edit. More are tried only when single ones run out."""


def placebos(prompt: str, count: int, rng: Random) -> list[str]:
    """So many rewordings, unlike the prompt and each other, as the members of a set are."""
    text, made = Text(prompt), [prompt]
    while len(made) <= count:
        drawn = (meaningless_edits([text], edits, rng)[0] for edits in _EDITS)
        fallback = f"{load('placebo')['opener']} {max(made, key=len)}"
        made.append(next((one for one in drawn if one not in made), fallback))
    return made[1:]
