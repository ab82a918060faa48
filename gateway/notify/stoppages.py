"""Tells from one report after another that monitoring has stopped. ``stoppages.yaml`` has the words."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from gateway.config.schema import Config
from gateway.notify.conditions import Condition, Level
from gateway.notify.messages import Content
from gateway.stats.funnel import REASONS
from gateway.store.ledger_reader import Report

NO_TRIALS_AFTER = ((3600, 100), (86400, 30))
"""Seconds and sampled requests without a trial, as in the rule EvengateNoEvidence."""
_NO_FAULT = ("not_sampled", "probe_request")
_BEFORE_THE_DRAW = ("no_route", "not_chat", "signed_request")
REJECTIONS_LINGER_SECONDS = 3600
REJECTIONS_AMONG_TRIALS = 5


@cache
def _causes() -> dict[str, dict[str, Any]]:
    return dict(yaml.safe_load(files(__package__).joinpath("stoppages.yaml").read_text(encoding="utf-8")))


def stoppage(kind: str, pages: str, **facts: object) -> Condition:
    cause = _causes()[kind]
    title, detail, ending = (cause[part].format(**facts) for part in ("title", "detail", "ending"))
    level = Level.WARNING if cause.get("warning") else Level.CRITICAL
    content = Content(kind=kind, severity=level.severity, title=title, detail=detail, url=f"{pages}/overview")
    return Condition(kind, level, cause["hold"], {"": content}, ending)


def _skips(report: Report) -> Counter[str]:
    return Counter({name: report.totals[f"skipped.{name}"] for name in REASONS if name not in _NO_FAULT})


class _Rejections:
    """Follows the count of requests skipped for a rejected key, which does not say by which upstream."""

    def __init__(self, upstreams: int) -> None:
        # One upstream's trials say nothing of another's key, so with several only time shows a recovery.
        self._linger = 0 if upstreams == 1 else REJECTIONS_LINGER_SECONDS
        self._count: int | None = None
        self._last = 0.0
        """When the count last grew, or else was first read."""
        self._in_a_row = 0
        self._trial_before: float | None = None
        self.are_over = False

    def go_on(self, report: Report, now: float) -> bool:
        count = report.totals["skipped.probe_key_rejected"]
        if self._count is None:
            self._last = now
        elif count > self._count:
            self._in_a_row = 1 if self.are_over else self._in_a_row + 1
            self._last, self._trial_before = now, report.last_trial
        self._count = count
        no_trial_since = self._in_a_row > 0 and report.last_trial == self._trial_before
        self.are_over = not no_trial_since and now - self._last >= self._linger
        return no_trial_since or (not self.are_over and self._in_a_row >= REJECTIONS_AMONG_TRIALS)


class Stoppages:
    """Compares each report with those before. What it has not seen itself, it takes for unknown."""

    def __init__(self, config: Config, pages: str) -> None:
        self._pages, self._least_rate = pages, config.sampling.least_rate
        self._rejections = _Rejections(len(config.upstreams))
        self._last_trial: float | None = None
        self._idle: tuple[float, Counter[str]] | None = None
        """When the last trial was noticed, and the skips until then."""

    def conditions(self, report: Report, now: float) -> Iterator[Condition]:
        holds = {
            "key_rejected": self._rejections.go_on(report, now),
            "clock_doubted": bool(report.clock_gap),
            "no_worker": report.lacks_worker,
            "paused": report.snapshot.paused,
        }
        # A known cause has a message of its own.
        if any(holds.values()) or self._idle is None or report.last_trial != self._last_trial:
            self._idle, self._last_trial = (now, _skips(report)), report.last_trial
        holds["ledger_lost"] = report.lost is not None
        yield from (stoppage(kind, self._pages) for kind in holds if holds[kind])
        yield from self._no_trials(now - self._idle[0], _skips(report) - self._idle[1])

    def may_end(self, kind: str, since: float, report: Report) -> bool:
        """Tells whether the absence of a cause means anything. Some end only with a trial."""
        has_trial = (report.last_trial or 0) > since
        return {
            "key_rejected": has_trial and self._rejections.are_over,
            "no_trials": has_trial,
            "no_worker": bool(report.snapshot.running_methods),
        }.get(kind, True)

    def _no_trials(self, seconds: float, skips: Counter[str]) -> Iterator[Condition]:
        sampled = {
            name: n * (self._least_rate if name in _BEFORE_THE_DRAW else 1) for name, n in skips.items()
        }
        requests = int(sum(sampled.values()))
        if any(seconds >= least and requests >= enough for least, enough in NO_TRIALS_AFTER):
            reason = max(sampled, key=sampled.__getitem__)
            yield stoppage(
                "no_trials", self._pages, requests=requests, reason=reason, explanation=REASONS[reason]
            )
