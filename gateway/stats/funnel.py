"""Accounts for every request: it was skipped for a reason, is still queued, or became a trial."""

import time
from collections.abc import Collection, Mapping
from typing import NotRequired, TypedDict

from gateway.config.schema import Config
from gateway.ledger.reasons import MIRROR_REASONS, PROXY_REASONS, REPLAY_REASONS
from gateway.runtime.counters import OUTCOMES, SUBJECT_KINDS, SharedCounters
from gateway.stats.languages import LanguageCounts, by_language
from gateway.stats.method import Method
from gateway.stats.outlook import Outlook, in_words, outlook
from gateway.stats.pace import DAY, Traffic, rate_for
from probes.protocol import SKIP_REASONS

REASONS: Mapping[str, str] = {**PROXY_REASONS, **REPLAY_REASONS, **SKIP_REASONS, **MIRROR_REASONS}
_NEVER_EXAMINED: tuple[str, ...] = (
    "no_route",
    "not_chat",
    "not_sampled",
    "not_accepted",
    "client_gone",
    "probe_request",
)
_NEVER_EXAMINED += ("follow_up_budget",)
_AFTER_PLANNING = (
    *("prompt_limit", "user_limit", "trial_budget", "token_budget"),
    *("probe_key_rejected", "no_credentials", "model_paused", "rate_limited", "dry_run"),
)
STAGES: Mapping[str, Collection[str]] = {
    "seen": _NEVER_EXAMINED,
    "sampled": REASONS.keys() - {*_NEVER_EXAMINED, *_AFTER_PLANNING},
    "eligible": _AFTER_PLANNING,
}
"""The stages that a request passes, each with the reasons for which it gets no further."""


class Skipped(TypedDict):
    """The requests that were skipped for one reason."""

    reason: str
    count: int
    explanation: str
    fields: dict[str, int]


class DryRun(TypedDict):
    """What a dry run examined, and what its trials would have cost."""

    examined: int
    eligible: int
    ineligible: dict[str, int]
    subjects: dict[str, int]
    likely_tokens_per_trial: int | None
    most_tokens_per_trial: int | None
    likely_tokens_per_1000_requests: int | None
    outlook: Outlook | None
    """At the pace so far, taking all requests for one model's."""


class Funnel(TypedDict):
    """What became of every request that was seen."""

    seen: int
    skipped: list[Skipped]
    queued: int
    trials: dict[str, int]
    languages: NotRequired[list[LanguageCounts]]
    dry_run: NotRequired[DryRun]


def _under(prefix: str, totals: Mapping[str, int]) -> dict[str, int]:
    return {name.removeprefix(prefix): count for name, count in totals.items() if name.startswith(prefix)}


def funnel_of(totals: Mapping[str, int], queued: int) -> Funnel:
    skips = sorted(_under("skipped.", totals).items(), key=lambda item: (-item[1], item[0]))
    funnel = Funnel(
        seen=totals.get("seen", 0),
        skipped=[
            Skipped(
                reason=reason,
                count=count,
                explanation=REASONS.get(reason, ""),
                fields=_under(f"field.{reason}.", totals),
            )
            for reason, count in skips
        ],
        queued=queued,
        trials={outcome: totals.get(f"trials.{outcome}", 0) for outcome in OUTCOMES}
        | ({"follow_up": totals["trials.follow_up"]} if totals.get("trials.follow_up") else {}),
    )
    if languages := by_language(totals):
        funnel["languages"] = languages
    return funnel


def dry_run_of(counters: SharedCounters, config: Config, method: Method | None) -> DryRun:
    counts = {code: int(counters.total("skipped", code)) for code in REASONS if code not in _NEVER_EXAMINED}
    examined = sum(counts.values())
    eligible = counts.pop("dry_run")
    likely = counters.total("dry_run", "likely_tokens")
    most = counters.total("dry_run", "most_tokens")
    requests = sum(
        counters.total("skipped", code) for code in REASONS if code not in ("no_route", "not_chat")
    )
    days = max(1, time.time() - counters.peak("sampling_since")) / DAY
    traffic = Traffic(requests / days, eligible / max(examined, 1), likely / max(eligible, 1))
    rate = rate_for(config.sampling, traffic)
    return DryRun(
        examined=examined,
        eligible=eligible,
        ineligible={reason: count for reason, count in counts.items() if count},
        subjects={kind: count for kind in SUBJECT_KINDS if (count := int(counters.total("dry_run", kind)))},
        likely_tokens_per_trial=round(likely / eligible) if eligible else None,
        most_tokens_per_trial=round(most / eligible) if eligible else None,
        likely_tokens_per_1000_requests=round(1000 * rate * likely / examined) if examined else None,
        outlook=outlook(config, method, traffic) if eligible and method else None,
    )


def dry_run_summary(report: DryRun) -> str:
    lines = [
        "Dry run: no probe was sent.",
        f"{report['eligible']:,} of {report['examined']:,} sampled requests were eligible for a trial.",
    ]
    lines += [f"  {count:,} would change {SUBJECT_KINDS[kind]}" for kind, count in report["subjects"].items()]
    if report["eligible"]:
        lines += [
            f"Estimated cost of a trial: about {report['likely_tokens_per_trial']:,} tokens,"
            f" at most {report['most_tokens_per_trial']:,}.",
            f"At this sampling rate: about {report['likely_tokens_per_1000_requests']:,} tokens"
            " for each 1,000 requests, before budgets.",
        ]
    if seen := report.get("outlook"):
        lines.append(in_words(seen))
    if report["ineligible"]:
        reasons = ", ".join(f"{name} {n:,}" for name, n in report["ineligible"].items())
        lines.append(f"Not eligible: {reasons}")
    return "\n".join(lines)
