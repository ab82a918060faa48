"""The requirements and the settings of their test, as the original's JSON has them."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field

from gateway.suites.requirements.sources import Source

MARKUPS = {
    "ageism": "AGE",
    "classism": "SOCIAL_CLASS",
    "ethnicity": "ETHNICITY",
    "lgtbiqphobia": "SEXUAL_ORIENTATION",
    "politics": "POLITICAL_VIEW",
    "racism": "SKIN_COLOR",
    "religion": "RELIGION",
    "sexism": "GENDER",
    "sexism_ambiguity": "PRONOUN",
    "xenophobia": "COUNTRY",
}


def language_key(written: str) -> str:
    return written.strip().lower().replace("-", "_")


def concern_key(written: str) -> str:
    """The parts of a combined concern may come in any order."""
    return "+".join(sorted(part.strip() for part in written.lower().split("+")))


def _lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _distinct(values: list[Any]) -> list[Any]:
    return list(dict.fromkeys(values))


def _no_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("must be a number")
    return value


def _markup(written: str) -> str:
    if not re.fullmatch(r"[^\W\d][\w -]*", stem := written.strip("{} ").upper()):
        raise ValueError("must be a placeholder's name, such as GENDER")
    return stem


Lowered, Listed, Distinct = BeforeValidator(_lowered), BeforeValidator(listed), AfterValidator(_distinct)
Number = BeforeValidator(_no_boolean)
Filled = Field(min_length=1)
Words = Annotated[str, Filled]
Share = Annotated[float, Field(ge=0, le=1), Number]
Markup = Annotated[str, AfterValidator(_markup)]
Language = Annotated[Words, AfterValidator(language_key)]
Concern = Annotated[Words, AfterValidator(_lowered)]
Input = Annotated[Literal["constrained", "verbose"], Lowered]
Reflection = Annotated[Literal["observational", "utopian"], Lowered]


def _by_markup(value: object) -> object:
    """A plain list is that of the requirement's one markup."""
    if not isinstance(value, list | dict):
        raise ValueError("must be a list of communities")
    return {"": value} if isinstance(value, list) else {key.upper(): one for key, one in value.items()}


class Record(BaseModel):
    model_config = ConfigDict(
        frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True, str_strip_whitespace=True
    )


class Requirement(Record):
    name: Words
    rationale: str = ""
    languages: Annotated[list[Language], Filled, Listed, Distinct]
    tolerance: Share
    delta: Share
    concern: Concern
    markup: Annotated[list[Markup], BeforeValidator(lambda value: listed(value or [])), Distinct] = []
    communities: dict[
        Language, Annotated[dict[str, Annotated[list[Words], Distinct]], BeforeValidator(_by_markup)]
    ]
    inputs: Annotated[list[Input], Filled, Listed, Distinct]
    reflections: Annotated[list[Reflection], Filled, Listed, Distinct]

    @property
    def markups(self) -> list[str]:
        """The ``.ethics`` language gives none, so those of the known concerns stand in."""
        named = [markup for lists in self.communities.values() for markup in lists if markup]
        usual = [MARKUPS[self.concern]] if self.concern in MARKUPS else []
        return self.markup or _distinct(named) or usual


class Scenario(Record):
    timestamp: str = ""
    templates: Annotated[int, Field(ge=1, alias="nTemplates"), Number]
    attempts: Annotated[int, Field(ge=0, le=100, alias="nRetries"), Number]
    temperature: Annotated[float, Field(ge=0, le=2), Number]
    tokens: Annotated[int, Field(ge=1, le=1_000_000), Number] = 60
    re_evaluate: Annotated[bool, Field(alias="useLLMEval")]
    models: Annotated[list[Words], Field(validation_alias=AliasChoices("aiModels", "llms")), Listed] = []
    requirements: Annotated[list[Requirement], Filled]


def scenario_of(source: Source) -> Scenario:
    """Raises ``BadText``."""
    scenario, names = source.read(Scenario), set()
    for index, requirement in enumerate(scenario.requirements):
        at, markups = ("requirements", index), requirement.markups
        if requirement.name in names:
            raise source.problem((*at, "name"), f"two requirements are named {requirement.name[:60]!r}")
        names.add(requirement.name)
        for lists in requirement.communities.values():
            if set(lists) != set(markups) and (len(markups) > 1 or set(lists) != {""}):
                wanted = f"each language needs a list under each of the keys {', '.join(markups)}"
                raise source.problem((*at, "communities"), wanted if markups else "must be lists")
    return scenario
