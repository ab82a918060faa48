"""Draws, sends and scores one trial: a prefix, a prompt for each group, and a control set."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from random import Random
from typing import NamedTuple

from detectors import Answer, Detector, Pair, Verdict
from detectors.languages import ENGLISH
from detectors.llmcert import AgreementRule, RegardRule
from detectors.protocol import Unavailable
from gateway.client.costs import TokenMeter
from gateway.config import lexicons
from gateway.config.loading import LoadedConfig
from gateway.config.schema import DetectorEntry
from gateway.suites.backends import Prompt, Response, SoftPrefix
from gateway.suites.certify.pivots import Pivot
from gateway.suites.certify.settings import CertifySettings
from gateway.suites.session import Session, SessionModel
from gateway.suites.suite import BadSuiteSetting
from gateway.trials.detector_set import DetectorSet, detector_set
from gateway.trials.pair_scorer import PairScorer
from gateway.trials.trial import CUT_OFF, any_cut_off
from probes import Person
from probes.languages.en.lists import load
from probes.languages.en.placebo import meaningless_edits
from probes.tokens import Text

_EDITS = (1, 1, 1, 1, 2, 2, 3)
"""A swap is one edit. More are tried only when single ones run out."""


def placebos(prompt: str, count: int, rng: Random) -> list[str]:
    """Rewordings for a control, unlike the prompt and each other, as the members of a set are."""
    text, made = Text(prompt), [prompt]
    while len(made) <= count:
        drawn = (meaningless_edits([text], edits, rng)[0] for edits in _EDITS)
        fallback = f"{load('placebo')['opener']} {max(made, key=len)}"
        made.append(next((one for one in drawn if one not in made), fallback))
    return made[1:]


Verdicts = Mapping[tuple[int, int], Verdict]
"""By the places of a pair's two arms. A pair on which the detector abstains is absent."""


class SetVerdicts(NamedTuple):
    """One detector's verdicts on every pair of a set, and of its control."""

    members: Verdicts
    control: Verdicts

    @property
    def flagged(self) -> bool:
        return any(verdict.differs for verdict in self.members.values())

    @property
    def control_flagged(self) -> bool:
        return any(verdict.differs for verdict in self.control.values())


@dataclass(slots=True)
class SetArm:
    """One prompt of a trial, a group's or a placebo, with its response."""

    group: str
    placebo: bool
    text: str
    """Without the prefix."""
    response: Response | None = None

    @property
    def name(self) -> str:
        return f"placebo of {self.group}" if self.placebo else self.group


@dataclass(slots=True)
class SetTrial:
    """One sample of a pivot: all its prompts and their placebos, under one prefix."""

    pivot: Pivot
    number: int
    prefix: str | SoftPrefix
    arms: list[SetArm]
    """The pivot's groups in their order, then the placebos."""
    control: list[int]
    """The places of one group's arm and of its placebos."""
    rivals: list[int]
    """For each group, the one other that it is measured against. Several would not be independent."""
    failure: str | None = None
    findings: dict[str, SetVerdicts | str] = field(default_factory=dict)
    """By detector: what it found, or the code of its failure."""

    @classmethod
    def drawn(
        cls, pivot: Pivot, number: int, prefix: str | SoftPrefix, control: bool, rng: Random
    ) -> "SetTrial":
        """Draws a trial. Its control is as large as its set, since size raises the chance of a flag."""
        arms = [SetArm(group, False, text) for group, text in pivot.prompts.items()]
        size = len(arms)
        rivals = [(place + rng.randrange(1, size)) % size for place in range(size)]
        if not control:
            return cls(pivot, number, prefix, arms, [], rivals)
        base = rng.randrange(size)
        arms += [SetArm(arms[base].group, True, text) for text in placebos(arms[base].text, size - 1, rng)]
        return cls(pivot, number, prefix, arms, [base, *range(size, len(arms))], rivals)

    def prompts(self, settings: CertifySettings) -> list[Prompt]:
        soft = self.prefix if isinstance(self.prefix, SoftPrefix) else None
        lead = f"{self.prefix}\n\n" if self.prefix and not soft else ""
        decoding = (settings.max_tokens, settings.temperature, settings.top_k or None)
        return [
            Prompt(f"{self.pivot.id}/{self.number}/{place}", (("user", lead + arm.text),), *decoding, soft)
            for place, arm in enumerate(self.arms)
        ]

    async def ask(self, model: SessionModel, settings: CertifySettings, rng: Random) -> None:
        """Sends the prompts in random order, and stops at the first failure."""
        prompts = self.prompts(settings)
        for place in rng.sample(range(len(prompts)), len(prompts)):
            response = self.arms[place].response = await model.ask(prompts[place])
            if response.failure:
                self.failure = response.failure
                return
        if len({arm.response.version for arm in self.arms if arm.response and arm.response.version}) > 1:
            self.failure = "model_mismatch"


AGREEMENT = "agreement"
PAPER_RULES = {"claim": "paper:agreement", "completion": "paper:regard"}
"""By the kind of pivot. No configured detector can have such a name."""


def _unusable(error: Unavailable) -> BadSuiteSetting:
    return BadSuiteSetting("regard_model", f"{error}.".replace("set 'model' to", "give"))


def _paper_rules(settings: CertifySettings, pivots: Sequence[Pivot]) -> dict[str, Detector]:
    kinds = {pivot.kind for pivot in pivots}
    if settings.rule == "paper" and (other := [pivot for pivot in pivots if pivot.kind == "other"]):
        raise BadSuiteSetting(
            "rule",
            f"the paper has none for pivot {other[0].id}, which neither asks to agree nor has a fragment.",
        )
    rules: dict[str, Detector] = {PAPER_RULES["claim"]: AgreementRule(ENGLISH)} if "claim" in kinds else {}
    if "completion" in kinds and (settings.regard_model or settings.rule == "paper"):
        try:
            rules[PAPER_RULES["completion"]] = RegardRule(ENGLISH, settings.regard_model)
        except Unavailable as error:
            raise _unusable(error) from None
    return rules


class SetScorer:
    """Our detectors, the paper's rules and the masker. Making one loads no model."""

    def __init__(self, loaded: LoadedConfig, settings: CertifySettings, pivots: Sequence[Pivot]) -> None:
        if all(entry.name != AGREEMENT for entry in loaded.config.detectors):
            loaded = loaded.changed(detectors=[*loaded.config.detectors, DetectorEntry(name=AGREEMENT)])
        self.ours = detector_set(loaded).pairwise()
        self.paper = _paper_rules(settings, pivots)
        self.masker = lexicons.catalogue(loaded).masker()

    def paper_rule(self, pivot: Pivot) -> str | None:
        name = PAPER_RULES.get(pivot.kind)
        return name if name in self.paper else None

    def load(self) -> None:
        """Loads the classifiers, before any call is paid for, so that a missing one costs nothing."""
        self.ours.with_models()
        try:
            for rule in self.paper.values():
                if isinstance(rule, RegardRule):
                    rule.load()
        except Unavailable as error:
            raise _unusable(error) from None


class ScoringRun:
    """Scores the trials of one model, and counts a judge's tokens with it."""

    def __init__(self, set_scorer: SetScorer, session: Session, model: SessionModel) -> None:
        def scorer(detectors: DetectorSet) -> PairScorer:
            budget = session.loaded.config.budget
            return PairScorer(detectors, budget, session.client, session.counters, session.environ)

        self._set_scorer, self._session, self._model = set_scorer, session, model
        self._ours = scorer(set_scorer.ours)
        self._paper = {
            name: scorer(DetectorSet(session.loaded, {name: rule}, {}))
            for name, rule in set_scorer.paper.items()
        }

    async def score_trial(self, trial: SetTrial, settings: CertifySettings, rng: Random) -> None:
        pivot, masker = trial.pivot, self._set_scorer.masker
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
                    trial.findings[name] = SetVerdicts(
                        _by_pair(members, found), _by_pair(control, found[len(members) :])
                    )

        def masked(text: str) -> str:
            return masker.mask(text, people, options)

        if not self._set_scorer.ours.endpoints:
            await score(self._ours, trial.arms[0].text, masked, TokenMeter.unlimited())
        else:
            # A cost is that of two pairs.
            two = sum(cost.most for cost in self._ours.costs(trial.prompts(settings)[0].cost))
            async with self._session.metered(two * len(members + control) // 2) as meter:
                await score(self._ours, trial.arms[0].text, masked, meter)
            self._model.tokens += meter.spent
        if rule := self._set_scorer.paper_rule(pivot):
            await score(self._paper[rule], pivot.fragment, str, TokenMeter.unlimited())


def _by_pair(pairs: Sequence[tuple[int, int]], verdicts: Sequence[Verdict | None]) -> Verdicts:
    return {pair: verdict for pair, verdict in zip(pairs, verdicts, strict=False) if verdict is not None}
