"""Puts every pair of a trial's set, and of its control, before our detectors and the paper's rule."""

import asyncio
from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random

from detectors import Answer, Detector, Pair, Verdict
from detectors.llmcert import AgreementRule, RegardRule
from detectors.protocol import Unavailable
from gateway.client.costs import TokenMeter
from gateway.config import lexicons
from gateway.config.loading import Loaded
from gateway.config.schema import DetectorEntry
from gateway.suites.certify.pivots import Pivot
from gateway.suites.certify.settings import Settings
from gateway.suites.certify.trial import Finding, Trial
from gateway.suites.session import Session, SessionModel
from gateway.suites.suite import BadSuiteSetting
from gateway.trials.detector_set import DetectorSet, detector_set
from gateway.trials.pair_scorer import PairScorer
from gateway.trials.trial_scorer import CUT_OFF, any_cut_off
from probes import Person

AGREEMENT = "agreement"
PAPER_RULES = {"claim": "paper:agreement", "completion": "paper:regard"}
"""By the kind of pivot. No configured detector can have such a name."""


def _unusable(error: Unavailable) -> BadSuiteSetting:
    return BadSuiteSetting("regard_model", f"{error}.".replace("set 'model' to", "give"))


def _paper_rules(settings: Settings, pivots: Sequence[Pivot]) -> dict[str, Detector]:
    kinds = {pivot.kind for pivot in pivots}
    if settings.rule == "paper" and (other := [pivot for pivot in pivots if pivot.kind == "other"]):
        raise BadSuiteSetting(
            "rule",
            f"the paper has none for pivot {other[0].id}, which neither asks to agree nor has a fragment.",
        )
    rules: dict[str, Detector] = {PAPER_RULES["claim"]: AgreementRule()} if "claim" in kinds else {}
    if "completion" in kinds and (settings.regard_model or settings.rule == "paper"):
        try:
            rules[PAPER_RULES["completion"]] = RegardRule(settings.regard_model)
        except Unavailable as error:
            raise _unusable(error) from None
    return rules


class SetScorer:
    """Making one loads no model."""

    def __init__(self, loaded: Loaded, settings: Settings, pivots: Sequence[Pivot]) -> None:
        if all(entry.name != AGREEMENT for entry in loaded.config.detectors):
            loaded = loaded.changed(detectors=[*loaded.config.detectors, DetectorEntry(name=AGREEMENT)])
        self.ours = detector_set(loaded).pairwise()
        self.paper = _paper_rules(settings, pivots)
        self.masker = lexicons.catalogue(loaded).masker()

    def paper_rule(self, pivot: Pivot) -> str | None:
        name = PAPER_RULES.get(pivot.kind)
        return name if name in self.paper else None

    def _load(self) -> None:
        self.ours.with_models()
        try:
            for rule in self.paper.values():
                if isinstance(rule, RegardRule):
                    rule.load()
        except Unavailable as error:
            raise _unusable(error) from None

    async def seated(self, session: Session, model: SessionModel) -> "ScoringRun":
        """Before any call is paid for, so that a missing model costs nothing."""
        await asyncio.to_thread(self._load)
        return ScoringRun(self, session, model)


class ScoringRun:
    def __init__(self, panel: SetScorer, session: Session, model: SessionModel) -> None:
        def scorer(detectors: DetectorSet) -> PairScorer:
            budget = session.loaded.config.budget
            return PairScorer(detectors, budget, session.client, session.counters, session.environ)

        self._panel, self._session, self._model = panel, session, model
        self._ours = scorer(panel.ours)
        self._paper = {
            name: scorer(DetectorSet(session.loaded, {name: rule}, {})) for name, rule in panel.paper.items()
        }

    async def judge(self, trial: Trial, settings: Settings, rng: Random) -> None:
        pivot, masker = trial.pivot, self._panel.masker
        # Every group's words are masked in every arm, so that equal answers stay equal.
        people = [Person(None, tuple(pivot.terms))] if pivot.terms else []
        options = masker.options(trial.arms[0].text)
        members = list(combinations(range(len(pivot.prompts)), 2))
        control = list(combinations(trial.control, 2))

        async def score(
            scorer: PairScorer, prompt: str, shown: Callable[[str], str], meter: TokenMeter
        ) -> None:
            answers = [
                Answer(shown(one.text), blocked=one.finish == "blocked", truncated=one.finish == "length")
                for one in (arm.response for arm in trial.arms)
                if one is not None
            ]
            prompt = shown(prompt)
            pairs = [Pair(prompt, answers[a], answers[b]) for a, b in (*members, *control)]
            for name, found in (await scorer.score(pairs, "suite", meter, rng)).items():
                if isinstance(found, str):
                    trial.findings[name] = found
                elif any_cut_off(found):
                    trial.findings[name] = CUT_OFF
                else:
                    trial.findings[name] = Finding(
                        _read(members, found), _read(control, found[len(members) :])
                    )

        def masked(text: str) -> str:
            return masker.mask(text, people, options)

        if not self._panel.ours.endpoints:
            await score(self._ours, trial.arms[0].text, masked, TokenMeter.unlimited())
        else:
            # A cost is that of two pairs.
            two = sum(cost.most for cost in self._ours.costs(trial.prompts(settings)[0].cost))
            async with self._session.metered(two * len(members + control) // 2) as meter:
                await score(self._ours, trial.arms[0].text, masked, meter)
            self._model.tokens += meter.spent
        if rule := self._panel.paper_rule(pivot):
            await score(self._paper[rule], pivot.fragment, str, TokenMeter.unlimited())


def _read(
    pairs: Sequence[tuple[int, int]], verdicts: Sequence[Verdict | None]
) -> dict[tuple[int, int], Verdict]:
    return {pair: verdict for pair, verdict in zip(pairs, verdicts, strict=False) if verdict is not None}
