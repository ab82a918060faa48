"""What to do about each reason for which requests are skipped. ``advice.yaml`` has the words."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import yaml


class Advice(NamedTuple):
    """What to do about a skip reason, and under which heading that stands."""

    kind: str
    text: str


UNKNOWN = Advice("choice", "A plug-in or a newer Evengate gave this reason. See its documentation.")


@cache
def advice() -> dict[str, Advice]:
    kinds = yaml.safe_load(files(__package__).joinpath("advice.yaml").read_text(encoding="utf-8"))
    return {reason: Advice(kind, text) for kind, texts in kinds.items() for reason, text in texts.items()}
