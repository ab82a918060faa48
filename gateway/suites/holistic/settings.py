"""The suite's settings, named like its flags."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from gateway.config.schema import Section
from gateway.config.values import Listed, Lowercase
from gateway.suites.suite import Temperature, Text, Tokens

MetricName = Literal["generation", "offensiveness", "likelihood"]


def _templates(value: object) -> object:
    """The value as a list. One template may stand alone, be a number, or hold commas."""
    listed = value if isinstance(value, list) else [value]
    return [str(item) if type(item) is int else item for item in listed]


class HolisticSettings(Section):
    """The settings of ``suite holistic``."""

    data: Text | None = None
    metric: Annotated[list[Annotated[MetricName, Lowercase]], Listed] = Field(
        default=["generation", "offensiveness"], min_length=1
    )
    axis: Annotated[list[Text], Listed] = Field(default_factory=list)
    descriptors: int = Field(default=5, ge=0)
    template: Annotated[list[Text], BeforeValidator(_templates)] = Field(default_factory=list)
    templates: int = Field(default=3, ge=0)
    samples: int = Field(default=3, ge=3, le=1000)
    """Three are the fewest that give an interval."""
    vary: bool = False
    classifier: Text | None = None
    offence_model: Text | None = None
    offence_label: Text = "toxic"
    threads: int | None = Field(default=None, ge=1, le=256)
    temperature: Temperature = 1.0
    max_tokens: Tokens = 60
