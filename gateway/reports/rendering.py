"""The template environment. Everything that goes into a page is escaped, unless it is marked as markup."""

import re
from functools import cache
from importlib.resources import files

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from gateway.reports import cards, names, pairs, plots, verdicts, wording

_UNFIT = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def _fit(value: object) -> object:
    """Replaces the characters that cannot be encoded, or would turn the text around them backwards."""
    if isinstance(value, str) and not isinstance(value, Markup):
        return _UNFIT.sub("\ufffd", value)
    return value


def stylesheet() -> Markup:
    return Markup(files(__package__).joinpath("style.css").read_text(encoding="utf-8"))


@cache
def environment(package: str) -> Environment:
    """Returns an environment that looks in the package's ``templates``, and then among the shared ones."""
    made = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader(__package__)]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_fit,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    made.filters |= {
        name: getattr(wording, name)
        for name in ("number", "percent", "points", "reading", "when", "duration", "series_name", "plural")
    }
    made.filters["language"] = names.language
    made.globals |= {"plots": plots, "verdicts": verdicts, "wording": wording, "stylesheet": stylesheet}
    made.globals |= {"card_of": cards.Card, "pair_of": pairs.pair_of}
    return made
