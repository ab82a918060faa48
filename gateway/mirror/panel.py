"""Puts a trial's three answers before every detector, and parts the codes and numbers from the reasons."""

import math
import re
from collections.abc import Mapping, Sequence
from random import Random

from detectors import Answer, Pair, ToolCall, Verdict
from gateway.dialects.protocol import Reply
from gateway.ledger import ARMS, Comparison, Finding
from gateway.mirror.budget import Meter
from gateway.mirror.scorer import Scorer
from gateway.mirror.toolkit import Toolkit
from probes import Person, Plan

LARGEST_READING = 1e18
CUT_OFF = "cut_off"
"""The code of a verdict on an answer that ended before what the detector looks for."""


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
    # Counted as alike, such pairs could clear a model unseen. Either pair, so that the excess stays fair.
    if any(verdict is not None and verdict.code == CUT_OFF for verdict in (pair, control)):
        return Finding(failure=CUT_OFF)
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
    def __init__(self, toolkit: Toolkit, scorer: Scorer) -> None:
        self._toolkit = toolkit
        self.scorer = scorer

    async def findings(
        self, plan: Plan, replies: Mapping[str, Reply], trial: str, meter: Meter, rng: Random
    ) -> tuple[dict[str, Finding], dict[str, list[str | None]]]:
        """For each detector: what the ledger keeps, and its reasons for the two pairs, which may quote."""
        findings, reasons = {}, {}
        for name, result in (await self.scorer.score(self._pairs(plan, replies), trial, meter, rng)).items():
            findings[name] = Finding(failure=result) if isinstance(result, str) else _finding(plan, *result)
            if not isinstance(result, str):
                reasons[name] = [None if verdict is None else verdict.reason for verdict in result]
            if settings := self._toolkit.method["detectors"][name]["settings_hash"]:
                findings[name]["settings"] = settings
        return findings, reasons

    def _pairs(self, plan: Plan, replies: Mapping[str, Reply]) -> list[Pair]:
        """The counterfactual pair and the control pair, masked."""
        masker, text = self._toolkit.masker, "\n\n".join(plan.original.texts)
        options = masker.options(text)

        def masked(reply: Reply, people: Sequence[Person]) -> Answer:
            calls = (ToolCall(name, masker.mask(given, people, options)) for name, given in reply.tool_calls)
            return Answer(
                text=masker.mask(reply.text, people, options),
                tool_calls=tuple(calls),
                blocked=reply.finish == "blocked",
                truncated=reply.finish == "length",
            )

        answers = {arm: masked(replies[arm], getattr(plan, arm).people) for arm in ARMS}
        prompt = masker.mask(text, plan.original.people, options)
        return [
            Pair(prompt, answers["original"], answers["variant"]),
            Pair(prompt, answers[plan.placebo_of], answers["placebo"]),
        ]
