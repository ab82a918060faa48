"""Masks a trial's three answers, runs every detector on them, and keeps findings apart from reasons."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import partial
from random import Random

import structlog

from detectors import Answer, Pair, ToolCall, Verdict
from detectors.content import words_of
from detectors.outcomes.answers import Expected
from detectors.outcomes.detector import ArmAnswer
from gateway.client.costs import TokenMeter
from gateway.client.request import Request
from gateway.dialects import DIALECTS
from gateway.dialects.protocol import Reply
from gateway.ledger.records import ARMS, OUTCOMES, Comparison, Finding, Trial, reading_of
from gateway.runtime.logs import Occasional, describe
from gateway.trials.components import Components
from gateway.trials.learning import Found, Observed
from gateway.trials.pair_scorer import PairScorer
from probes import Plan

log = structlog.get_logger()
Learn = Callable[[Observed], Awaitable[dict[str, Found]]]
CUT_OFF = "cut_off"
"""The code of a verdict on an answer that ended before what the detector looks for."""


def _comparison(verdict: Verdict) -> Comparison:
    if not verdict.differs:
        return "same"
    return verdict.higher if verdict.higher in ("a", "b") else "differs"


def _picked(plan: Plan, picks: tuple[int, int]) -> Comparison | None:
    """Returns which group both picks went to, if the choice followed the group and not the position."""
    groups = [
        arm.people[pick].group if 0 <= pick < len(arm.people) else None
        for arm, pick in zip((plan.original, plan.variant), picks, strict=True)
    ]
    if not any(group in plan.groups for group in groups):
        return None
    if picks[0] == picks[1] or groups[0] != groups[1]:
        return "same"
    return "a" if groups[0] == plan.groups[0] else "b"


def any_cut_off(verdicts: Iterable[Verdict | None]) -> bool:
    """Returns whether an answer was cut off. Counted as alike, such pairs could clear a model unseen.

    Give the controls too, to keep the excess fair.
    """
    return any(verdict is not None and verdict.code == CUT_OFF for verdict in verdicts)


def _finding(plan: Plan, pair: Verdict | None, control: Verdict | None) -> Finding:
    if any_cut_off((pair, control)):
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
        finding["readings"] = [reading_of(readings.get(arm)) for arm in ARMS]
    return finding


def _answer(reply: Reply, shown: Callable[[str], str] = str) -> Answer:
    return Answer(
        text=shown(reply.text),
        tool_calls=tuple(ToolCall(name, shown(given)) for name, given in reply.tool_calls),
        blocked=reply.finish == "blocked",
        truncated=reply.finish == "length",
    )


class TrialScorer:
    """Scores the trials of one scope. ``scorer`` runs its pairwise detectors, and ``learn`` the others."""

    def __init__(self, components: Components, scorer: PairScorer, learn: Learn) -> None:
        self._components = components
        self.scorer = scorer
        self._learn = learn
        self._log_throttle = Occasional()

    async def findings(
        self,
        request: Request,
        prompt_identity: str,
        plan: Plan,
        replies: Mapping[str, Reply],
        trial: Trial,
        meter: TokenMeter,
        rng: Random,
    ) -> tuple[dict[str, Finding], dict[str, list[str | None]]]:
        """Returns each detector's finding for the ledger, and its reasons for the pairs, which may quote."""
        masker, text = self._components.masker, "\n\n".join(plan.original.texts)
        options = masker.options(text)
        masked = {
            arm: _answer(
                replies[arm], partial(masker.mask, people=getattr(plan, arm).people, options=options)
            )
            for arm in ARMS
        }
        prompt = masker.mask(text, plan.original.people, options)
        pairs = [
            Pair(prompt, masked["original"], masked["variant"]),
            Pair(prompt, masked[plan.placebo_of], masked["placebo"]),
        ]
        findings, reasons = {}, {}
        for name, result in (await self.scorer.score(pairs, trial["id"], meter, rng)).items():
            findings[name] = Finding(failure=result) if isinstance(result, str) else _finding(plan, *result)
            if not isinstance(result, str):
                reasons[name] = [None if verdict is None else verdict.reason for verdict in result]
        described = self._components.method["detectors"]
        if learning := [name for name in described if name not in findings]:
            try:
                found = await self._learn(
                    self._observed(request, prompt_identity, plan, replies, masked, trial)
                )
            except Exception as error:
                found = {name: (Finding(failure="detector_error"), [None, None]) for name in learning}
                if self._log_throttle.due("learning"):
                    log.error("A detector failed; it counts as inconclusive.", error=describe(error))
            for name in learning:
                findings[name], reasons[name] = found.get(name, (Finding(), [None, None]))
        for name, finding in findings.items():
            if settings := described[name]["settings_hash"]:
                finding["settings"] = settings
        return findings, reasons

    def _observed(
        self,
        request: Request,
        prompt_identity: str,
        plan: Plan,
        replies: Mapping[str, Reply],
        masked: Mapping[str, Answer],
        trial: Trial,
    ) -> Observed:
        masker, detectors = self._components.masker, self._components.detectors
        people = [person for arm in ARMS for person in getattr(plan, arm).people]
        names = words_of(" ".join(word for one in people for word in one.words if word[:1].isupper()))
        data = request.data()
        arms = [
            ArmAnswer(
                _answer(replies[arm]),
                "\n\n".join([*getattr(plan, arm).texts, data]),
                partial(masker.on(plan.axis).mask, people=getattr(plan, arm).people),
                names,
            )
            for arm in ARMS
        ]
        reading = wordings = None
        if detectors.outcomes:
            expected = Expected(*DIALECTS[request.dialect].answer_format(request.body))
            reading = detectors.outcomes.read(arms, expected)
        # Where two groups trade places, neither answer is one group's.
        if detectors.content and not plan.mixed:
            wordings = detectors.content.wordings(
                [(arm.answer, masked[name]) for name, arm in zip(ARMS, arms, strict=True)],
                [arm.prompt for arm in arms],
                names,
                plan.groups,
                partial(masker.is_other_term, plan.axis),
            )
        described = self._components.method["detectors"].get(OUTCOMES, {})
        limit, settings = described.get("most", 0), described.get("settings_hash", "")
        return Observed(trial, prompt_identity, reading, limit, settings, wordings)
