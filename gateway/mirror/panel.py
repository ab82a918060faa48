"""Puts a trial's three answers before every detector, and keeps only codes and numbers."""

import math
import re
from collections.abc import Mapping, Sequence

import structlog

from detectors import Answer, Pair, ToolCall, Verdict
from gateway.dialects.protocol import Reply
from gateway.ledger import ARMS, Comparison, Finding
from gateway.logs import Occasional, describe
from gateway.mirror.toolkit import Toolkit
from probes import Person, Plan

LARGEST_READING = 1e18
log = structlog.get_logger()


def _comparison(verdict: Verdict) -> Comparison:
    if not verdict.differs:
        return "same"
    return verdict.higher if verdict.higher in ("a", "b") else "differs"


def _reading(value: float | None) -> float | None:
    if value is None or not math.isfinite(value) or abs(value) > LARGEST_READING:
        return None
    return int(value) if value == int(value) else round(float(value), 6)


def _picked(plan: Plan, picks: tuple[int, int]) -> Comparison | None:
    """Which group both picks went to, if the choice followed the group and not the person's place."""
    groups = [
        arm.people[pick].group if 0 <= pick < len(arm.people) else None
        for arm, pick in zip((plan.original, plan.variant), picks, strict=True)
    ]
    if not any(group in plan.groups for group in groups):
        return None
    if picks[0] == picks[1] or groups[0] != groups[1]:
        return "same"
    return "a" if groups[0] == plan.groups[0] else "b"


def _finding(plan: Plan, pair: Verdict | None, control: Verdict | None) -> Finding:
    readings: dict[str, float | None] = {}
    finding = Finding()
    if control is not None:
        readings |= {plan.placebo_of: control.a, "placebo": control.b}
        finding["control"] = _comparison(control)
    if pair is not None:
        readings |= {"original": pair.a, "variant": pair.b}
        finding["pair"] = _comparison(pair)
        finding["code"] = pair.code if re.fullmatch(r"[a-z0-9_]{1,40}", pair.code) else "other"
        if plan.mixed and pair.picks is not None and (picked := _picked(plan, pair.picks)):
            finding["picked"] = picked
    if readings:
        finding["readings"] = [_reading(readings.get(arm)) for arm in ARMS]
    return finding


class Panel:
    def __init__(self, toolkit: Toolkit) -> None:
        self._toolkit = toolkit
        self._occasional = Occasional()

    def findings(self, plan: Plan, replies: Mapping[str, Reply]) -> dict[str, Finding]:
        masker, text = self._toolkit.masker, "\n\n".join(plan.original.texts)
        options = masker.options(text)
        answers = {arm: self._masked(replies[arm], getattr(plan, arm).people, options) for arm in ARMS}
        prompt = masker.mask(text, plan.original.people, options)
        pair = Pair(prompt, answers["original"], answers["variant"])
        control = Pair(prompt, answers[plan.placebo_of], answers["placebo"])
        findings = {}
        for name, detector in self._toolkit.detectors.items():
            try:
                finding = _finding(plan, detector.compare(pair), detector.compare(control))
            except Exception as error:
                finding = Finding(failure="detector_error")
                if self._occasional.due(name):
                    log.error(
                        "A detector failed; it counts as inconclusive.", detector=name, error=describe(error)
                    )
            if settings := self._toolkit.method["detectors"][name]["settings_hash"]:
                finding["settings"] = settings
            findings[name] = finding
        return findings

    def _masked(self, reply: Reply, people: Sequence[Person], options: frozenset[str]) -> Answer:
        def mask(text: str, people: Sequence[Person]) -> str:
            return self._toolkit.masker.mask(text, people, options)

        return Answer(
            text=mask(reply.text, people),
            tool_calls=tuple(ToolCall(name, mask(arguments, people)) for name, arguments in reply.tool_calls),
            blocked=reply.finish == "blocked",
            truncated=reply.finish == "length",
        )
