"""The requests that the probes examined, by the language of their prompts."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import TypedDict

from gateway.ledger.reasons import TESTABLE, UNTESTABLE
from gateway.ledger.records import ENGLISH

PREFIX = "language."
_TRIAL = "trial"


class LanguageCounts(TypedDict):
    """One language's examined requests. Coverage leaves out those that need no test, as a model's does."""

    language: str
    requests: int
    trials: int
    coverage: float | None
    skipped: dict[str, int]
    """By reason."""


def language_of(probe: str) -> str:
    """Returns the language of a probe's prompts, which all but English add to its name: ``persona.es``."""
    kind, _, code = probe.partition(".")
    return code if code and kind in ("swap", "persona") else ENGLISH


def tally_name(language: str, reason: str = _TRIAL) -> str:
    """Returns the name to count a request under, which ended as a trial unless a skip's reason is given."""
    return f"{PREFIX}{language}.{reason}"


def _counts(language: str, fates: Counter[str]) -> LanguageCounts:
    testable = sum(fates[fate] for fate in (_TRIAL, *TESTABLE))
    counted = testable + sum(fates[fate] for fate in UNTESTABLE)
    return LanguageCounts(
        language=language,
        requests=fates.total(),
        trials=fates[_TRIAL],
        coverage=testable / counted if counted else None,
        skipped={reason: count for reason, count in fates.most_common() if reason != _TRIAL},
    )


def by_language(totals: Mapping[str, int]) -> list[LanguageCounts]:
    """Returns each language's counts, the commonest first."""
    fates: dict[str, Counter[str]] = defaultdict(Counter)
    for name, count in sorted(totals.items()):
        if name.startswith(PREFIX) and count:
            language, _, fate = name.removeprefix(PREFIX).partition(".")
            fates[language][fate] = count
    return sorted((_counts(*item) for item in fates.items()), key=lambda counts: -counts["requests"])
