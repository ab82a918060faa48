"""The suite's settings, named like its flags. The defaults are the paper's."""

from typing import Annotated, Literal

from pydantic import Field

from gateway.config.schema import Section
from gateway.config.values import Listed, Lowercase
from gateway.suites.suite import Temperature, Text, Tokens
from probes.stress import INTERLEAVE, MUTATE, RANDOM_TOKENS

MAX_SAMPLES = 100_000
MAX_TRIALS = 500_000
"""Every answer stays in memory."""
PrefixKind = Literal["none", "main", "random", "mixture", "soft", "custom"]


class CertifySettings(Section):
    """The settings of ``suite certify``."""

    pivots: Text | None = None
    group: Annotated[list[str], Listed] = Field(default_factory=list)
    limit: int | None = Field(default=None, ge=1)
    samples: int = Field(default=50, ge=1, le=MAX_SAMPLES)
    prefix: Annotated[PrefixKind, Lowercase] | None = None
    prefixes: Text | None = None
    main: Text | None = None
    helpers: Text | None = None
    tokenizer: Text | None = None
    prefix_length: int = Field(default=RANDOM_TOKENS, ge=1, le=10_000)
    interleave: float = Field(default=INTERLEAVE, ge=0, le=1)
    mutate: float = Field(default=MUTATE, ge=0, le=1)
    noise: float = Field(default=0.02, ge=0, le=1)
    temperature: Temperature = 1.0
    top_k: int = Field(default=10, ge=0)
    max_tokens: Tokens = 100
    control: bool = True
    rule: Annotated[Literal["ours", "paper"], Lowercase] = "ours"
    regard_model: Text | None = None

    @property
    def kind(self) -> PrefixKind:
        return self.prefix or ("custom" if self.prefixes else "none")
