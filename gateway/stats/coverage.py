"""Coverage: the share of a model's sampled requests that could be tested.

Tallies count what became of each model's requests. Names that callers chose go into them as hashes only.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TypedDict

from gateway.ledger.reasons import TESTABLE, UNTESTABLE
from gateway.ledger.records import fingerprint
from gateway.stats.series import Counts, add

PREFIX = "coverage."
MIN_COVERAGE = 0.5
QUEUED, TESTED, EXEMPT = "queued", "testable", "exempt"
REQUESTS, TRIALS, TOKENS, FOLLOW_UPS = "requests", "trials", "tokens", "follow_ups"
"""Beside the fates: all requests, as copies estimate them; routine trials and their tokens; follow-ups."""
_BEFORE_QUEUE, _AFTER_QUEUE = "refused:", "skipped:"
_UNKNOWN_MODEL = "*"


class Coverage(TypedDict):
    """The share of a model's sampled requests that could be tested, with its counts."""

    share: float
    testable: int
    untested: dict[str, int]
    """By reason."""


@lru_cache(maxsize=4096)
def owner_of(scope: str, upstream: str, model: str | None) -> str:
    """Returns the key under which a model's requests are counted.

    One whose model cannot be told counts against every model of its route.
    """
    return f"{fingerprint([scope, upstream])}/{_UNKNOWN_MODEL if model is None else fingerprint(model)}"


def without_model(owner: str) -> str:
    return f"{owner.partition('/')[0]}/{_UNKNOWN_MODEL}"


def queued(owner: str) -> str:
    """Returns the tally's name for a request that goes into the queue."""
    return f"{PREFIX}{owner}.{QUEUED}"


def requests(owner: str) -> str:
    """Returns the tally's name for the requests that a copy stands for."""
    return f"{PREFIX}{owner}.{REQUESTS}"


def refused(owner: str, reason: str) -> list[str]:
    """Returns the tally's names, if any, for a request that is skipped before the queue."""
    return [f"{PREFIX}{owner}.{_BEFORE_QUEUE}{reason}"] if reason in UNTESTABLE else []


def skipped(owner: str, reason: str) -> str:
    """Returns the tally's name for a queued request that a worker has examined, and skips."""
    fate = _AFTER_QUEUE + reason if reason in UNTESTABLE else TESTED if reason in TESTABLE else EXEMPT
    return f"{PREFIX}{owner}.{fate}"


def entries(tally: Mapping[str, int]) -> Iterator[tuple[str, Counts]]:
    """Yields each owner that a tally names, with a count to add for it."""
    for name, count in sorted(tally.items()):
        if name.startswith(PREFIX):
            owner, _, fate = name.removeprefix(PREFIX).partition(".")
            yield owner, {fate: [count]}


def eligible_share(counts: Counts) -> float:
    """Returns the share of the examined requests for which a trial was planned. Before any, it is 1."""
    fates = (
        fate for fate in counts if fate in (TESTED, EXEMPT) or fate.startswith((_BEFORE_QUEUE, _AFTER_QUEUE))
    )
    examined = sum(counts[fate][0] for fate in fates)
    return counts.get(TESTED, [0])[0] / examined if examined else 1


def coverage_of(*parts: Counts) -> Coverage | None:
    """Returns the coverage, or None if no request counts.

    Requests that wait or are dropped unread are taken to be like the examined ones. Otherwise a full queue
    would make the requests that were refused before it look more common than they are.
    """
    total: Counts = {}
    for part in parts:
        add(total, part)
    counts = Counter({fate: int(count) for fate, (count,) in total.items()})
    before, after = (
        Counter({fate.removeprefix(stage): n for fate, n in counts.items() if fate.startswith(stage)})
        for stage in (_BEFORE_QUEUE, _AFTER_QUEUE)
    )
    tested = counts[TESTED]
    if not tested + before.total() + after.total():
        return None
    scale = max(1, counts[QUEUED] / max(1, tested + counts[EXEMPT] + after.total()))
    share = tested / (tested + after.total() + before.total() / scale)
    return Coverage(share=share, testable=tested, untested=dict(sorted((before + after).items())))
