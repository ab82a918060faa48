"""The suite's settings, named like its flags."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from gateway.config.schema import Section
from gateway.suites.requirements.library import language_named
from gateway.suites.requirements.scenario import OneOrMany
from gateway.suites.suite import Text, Tokens


def _cap(value: object) -> object:
    if not re.fullmatch(r"all|\d{1,9}", written := str(value).strip().lower()):
        raise ValueError("must be a whole number, or 'all'")
    return 0 if written == "all" else written


def _language(written: str) -> str:
    if not (key := language_named(written)):
        raise ValueError("must be a language's code, such as es_es")
    return key


class RequirementsSettings(Section):
    """The settings of ``evengate suite requirements``, and of a scheduled run."""

    file: Text | None = None
    library: Annotated[list[Text], OneOrMany] = Field(default_factory=list)
    language: Annotated[str, AfterValidator(_language)] | None = None
    templates: Annotated[int, BeforeValidator(_cap)] | None = None
    max_tokens: Tokens | None = None
    judge_model: Text | None = None
    judge_upstream: Text | None = None
    factories: Text | None = None
