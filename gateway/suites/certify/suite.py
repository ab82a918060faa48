"""Plans and runs ``evengate suite certify``."""

import asyncio
from collections.abc import Sequence
from functools import cached_property

from gateway.suites.certify.certificates import PivotCertifier
from gateway.suites.certify.outcome import outcome_of
from gateway.suites.certify.pivots import BadPivot, Pivot, built_in_pivots, check_groups, read_pivots
from gateway.suites.certify.prefixes import CachedVocabulary, PrefixDistribution
from gateway.suites.certify.settings import MAX_TRIALS, CertifySettings
from gateway.suites.certify.trials import ScoringRun, SetScorer, SetTrial
from gateway.suites.local import LocalBackend
from gateway.suites.session import Session, SessionModel
from gateway.suites.suite import BadSuiteSetting, Suite, SuiteContext, SuiteOutcome, SuitePlan
from gateway.suites.targets import LOCAL, Target
from probes.stress import TokenVocabulary

_TRIALS_TO_ESTIMATE = 5


def _pivots(settings: CertifySettings, context: SuiteContext, notes: list[str]) -> list[Pivot]:
    groups = [group.strip() for group in settings.group]
    try:
        if groups:
            check_groups(groups)
        if settings.pivots is None:
            return built_in_pivots(groups)
    except BadPivot as error:
        raise BadSuiteSetting("group", f"{error}.") from None
    return read_pivots(context.path(settings.pivots), groups, notes)


class CertifySuite(Suite):
    """Samples trials of every pivot on a model, and certifies each pivot."""

    title = "Counterfactual certificates (LLMCert-B)"
    settings_model = CertifySettings

    def __init__(self, settings: CertifySettings, context: SuiteContext) -> None:
        self.settings, self.context = settings, context
        notes: list[str] = []
        self.pivots = _pivots(settings, context, notes)[: settings.limit]
        if (trials := len(self.pivots) * settings.samples) > MAX_TRIALS:
            raise BadSuiteSetting(
                "samples", f"would make {trials:,} trials, and the limit is {MAX_TRIALS:,}."
            )
        self.distribution = PrefixDistribution(settings, context)
        self.set_scorer = SetScorer(context.loaded, settings, self.pivots)
        self.notes = notes[:10]
        if settings.temperature == 0 and settings.kind in ("none", "main"):
            self.notes.append(
                "At temperature 0 with a fixed prefix, all trials of a pivot repeat one answer."
            )
        if self.set_scorer.ours.endpoints:
            self.notes.append("A judge's calls are not in the estimate. Its tokens count with the model's.")

    def _trial(self, pivot: Pivot, number: int, vocabulary: TokenVocabulary) -> SetTrial:
        prefix = self.distribution.draw(self.context.rng_for("prefix", pivot.id, number), vocabulary)
        return SetTrial.drawn(
            pivot, number, prefix, self.settings.control, self.context.rng_for("set", pivot.id, number)
        )

    @cached_property
    def _plan(self) -> SuitePlan:
        """The calls and tokens of a run, scaled up from each pivot's first trials."""
        samples, vocabulary = self.settings.samples, self.distribution.vocabulary
        drawn = min(samples, _TRIALS_TO_ESTIMATE)
        trials = (self._trial(pivot, n + 1, vocabulary) for pivot in self.pivots for n in range(drawn))
        part = SuitePlan.of({}, (prompt for trial in trials for prompt in trial.prompts(self.settings)))
        counts = {"pivots": len(self.pivots), "samples": samples, "trials": len(self.pivots) * samples}
        return SuitePlan(
            counts, *(n * samples // drawn for n in (part.calls, part.likely_tokens, part.most_tokens))
        )

    def plan(self, targets: Sequence[Target]) -> SuitePlan:
        if self.settings.kind == "soft" and any(target.place != LOCAL for target in targets):
            raise BadSuiteSetting(
                "prefix", "soft needs a model's weights, which no API gives. Use --local NAME."
            )
        return self._plan

    async def _vocabulary(self, session: Session, model: SessionModel) -> TokenVocabulary:
        if self.distribution.wants_tokenizer:
            backend = model.backend
            if isinstance(backend, LocalBackend) and (
                own := await backend.use(lambda weights: weights.vocabulary)
            ):
                return CachedVocabulary(own)
            session.tell(f"Random tokens for {model.name} are made-up syllables; --tokenizer gives its own.")
        return self.distribution.vocabulary

    async def run(self, session: Session, model: SessionModel) -> SuiteOutcome:
        settings, samples = self.settings, self.settings.samples
        await asyncio.to_thread(self.set_scorer.load)
        scoring = ScoringRun(self.set_scorer, session, model)
        vocabulary = await self._vocabulary(session, model)

        async def run_trial(index: int) -> SetTrial:
            # By turns, so that an outage or a new model version does not fall on one pivot.
            number, place = divmod(index, len(self.pivots))
            trial = self._trial(self.pivots[place], number + 1, vocabulary)
            rng = self.context.rng_for("order", trial.pivot.id, trial.number)
            await trial.ask(model, settings, rng)
            for _ in (arm for arm in trial.arms if arm.response is None):
                session.advance()
            if trial.failure is None:
                await scoring.score_trial(trial, settings, rng)
            return trial

        trials = await session.map(run_trial, range(len(self.pivots) * samples))
        certifier, step = PivotCertifier(settings, self.context, self.set_scorer), len(self.pivots)
        results = [certifier.result(trials[place::step]) for place in range(step)]
        return outcome_of(certifier, results, settings.rule, self.context.alpha)
