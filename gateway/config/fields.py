"""The types of the configuration's names and lists, which forgive letter case and commas."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator


def matching(pattern: str, wanted: str) -> AfterValidator:
    def check(value: str) -> str:
        if not re.fullmatch(pattern, value):
            raise ValueError(f"must be {wanted}")
        return value

    return AfterValidator(check)


def lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _listed(value: object) -> object:
    """Let ``a, b`` stand for ``[a, b]``, as a variable or a hurried file has it."""
    return [item.strip() for item in value.split(",") if item.strip()] if isinstance(value, str) else value


def _distinct(values: list[Any]) -> list[Any]:
    names = [getattr(value, "name", value) for value in values]
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f"lists {name!r} twice")
    return values


Name = Annotated[str, matching(r"[\w][\w.+-]{0,62}", "a name of letters, digits and . _ + -")]
Lowercase = BeforeValidator(lowered)
Variable = Annotated[str, matching(r"[A-Za-z_]\w{0,127}", "the name of an environment variable, not a key")]
HeaderName = Annotated[str, Lowercase, matching(r"[a-z0-9_-]+", "the name of a header")]
HeaderValue = Annotated[str, matching(r"[ -~]*", "printable ASCII")]
Listed = BeforeValidator(_listed)
Distinct = AfterValidator(_distinct)
Names = Annotated[list[Annotated[Name, Lowercase]], Listed, Distinct]
