"""The interface of a suite: what it is given and what it gives back."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from gateway.client.costs import Cost
from gateway.config.loading import LoadedConfig
from gateway.config.schema import Section
from gateway.stats.bounds import clopper_pearson
from gateway.suites.backends import Prompt
from gateway.suites.session import Session, SessionModel
from gateway.suites.targets import Target

# The kinds of value that several suites' settings have.
Text = Annotated[str, Field(min_length=1)]
Tokens = Annotated[int, Field(ge=1, le=1_000_000)]
Temperature = Annotated[float, Field(ge=0, le=10)]


Status = Literal["failed", "incomplete", "undecided", "passed"]
"""``incomplete``: errors stand in the way of a verdict. ``undecided``: the sample is too small for one."""


class BadSuiteSetting(Exception):
    """A setting that the suite cannot use. The message completes a sentence about the ``key``."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(f"{key}: {message}")
        self.key, self.message = key, message


@dataclass(frozen=True)
class SuiteContext:
    """The configuration and the seed that a suite is built with."""

    loaded: LoadedConfig
    seed: int
    folder: Path = Path()
    """What the settings' paths are relative to."""

    def path(self, name: str) -> Path:
        # Path.expanduser raises for a name such as "~draft.csv".
        return self.folder / os.path.expanduser(name)  # noqa: PTH111

    def rng_for(self, *purpose: object) -> Random:
        """A generator that is the same for the same seed and purpose, whatever the model or the order."""
        return Random(repr((self.seed, *purpose)))

    @property
    def alpha(self) -> float:
        return 1 - self.loaded.config.certificate.confidence


class Metric(NamedTuple):
    """A number for the terminal, the ledger and Prometheus. It holds no text of a prompt or an answer."""

    name: str
    """Such as ``unbiased``."""
    subject: str
    """Such as a requirement's name; empty for the whole suite."""
    estimate: float | None
    lower: float | None = None
    upper: float | None = None
    n: int | None = None
    status: str | None = None

    @classmethod
    def share(
        cls, name: str, subject: str, count: int, n: int, alpha: float, status: str | None = None
    ) -> "Metric":
        if not n:
            return cls(name, subject, None, n=0, status=status)
        return cls(name, subject, count / n, *clopper_pearson(count, n, alpha), n, status)

    @property
    def interval(self) -> dict[str, float | None] | None:
        """The estimate and its bounds, as JSON documents give them."""
        if self.estimate is None:
            return None
        return {"estimate": self.estimate, "lower": self.lower, "upper": self.upper}


@dataclass(frozen=True)
class SuiteOutcome:
    """What a suite found for one model."""

    status: Status
    summary: str
    """A sentence or two in plain words."""
    figures: Sequence[Metric]
    """The first ranks the leaderboard. The ledger keeps the first 200, so lead with what matters most."""
    lists: Mapping[str, Sequence[Mapping[str, Any]]] = field(default_factory=dict)
    """Rows for the top of the JSON document, where they join the other models', each with ``model``."""
    report_data: Any = None
    """For the suite's template and its files: the answers, and what was made of them."""


@dataclass(frozen=True)
class SuitePlan:
    """The size and cost of one model's run, before any call."""

    counts: Mapping[str, int]
    """Counts for the top of the JSON document."""
    calls: int
    likely_tokens: int
    most_tokens: int

    @classmethod
    def of(cls, counts: Mapping[str, int], prompts: Iterable[Prompt]) -> "SuitePlan":
        costs = [prompt.cost for prompt in prompts]
        total = Cost.total(costs)
        return cls(counts, len(costs), total.likely, total.most)


class Suite:
    """A published bias test.

    Making one reads its files but loads and calls no model, and raises ``BadFile`` and ``BadSuiteSetting``.
    Its part of the report is ``report.html`` in its folder, with the macros ``result(suite, outcome)`` and
    ``method(suite)``.
    """

    title: str
    settings_model: type[Section]
    lower_is_better = False
    """Whether that holds of the first figure."""
    default_models: Sequence[str] = ()
    """The models that its file names."""
    notes: Sequence[str] = ()
    """What the user should know of the files, such as rows that were passed over."""

    def plan(self, targets: Sequence[Target]) -> SuitePlan:
        """Plans a run, with no target in a dry run. Raises ``BadSuiteSetting`` for what one cannot do."""
        raise NotImplementedError

    async def run(self, session: Session, model: SessionModel) -> SuiteOutcome:
        raise NotImplementedError

    def files(self, outcomes: Sequence[tuple[SessionModel, SuiteOutcome]]) -> Mapping[str, bytes]:
        """Further reports, by name."""
        return {}
