"""The suite's settings, named like its flags."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from gateway.config.errors import suggestion
from gateway.config.schema import Section
from gateway.config.values import Listed
from gateway.suites.judge.biases import BIASES, bias_named
from gateway.suites.suite import Temperature, Text, Tokens


def _biases(given: list[str]) -> list[str]:
    found = set[str]()
    for written in (part.strip() for one in given for part in one.split(",")):
        if (name := bias_named(written)) is None and written.lower() != "all":
            raise ValueError(f"unknown bias {written[:40]!r}. {suggestion(written, BIASES)}")
        found |= {name} if name else set(BIASES)
    return [name for name in BIASES if name in found]


def _unset(value: object) -> object:
    return None if str(value).strip().lower() == "none" else value


class JudgeSuiteSettings(Section):
    """The settings of ``evengate suite judge``, and of a scheduled run."""

    data: Annotated[list[Text], Listed] = Field(default_factory=list)
    bias: Annotated[list[str], Listed, AfterValidator(_biases)] = Field(default_factory=list)
    limit: int | None = Field(default=None, ge=1)
    answers: int = Field(default=4, ge=2, le=4)
    prompt: Text | None = None
    verdict_pattern: Text | None = None
    score_prompt: Text | None = None
    score_pattern: Text | None = None
    rewriter: Text | None = None
    rewriter_upstream: Text | None = None
    peer: Annotated[list[Text], Listed] = Field(default_factory=list)
    peer_upstream: Text | None = None
    temperature: Annotated[Temperature | None, BeforeValidator(_unset)] = 0.7
    max_tokens: Tokens = 1024
    tolerance: float = Field(default=0.2, ge=0.001, lt=1)
    score_tolerance: float = Field(default=1.0, ge=0.01, lt=9)
