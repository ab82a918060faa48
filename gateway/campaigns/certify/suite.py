"""``evengate suite certify``."""

from collections.abc import Sequence
from functools import cached_property

from gateway.campaigns.certify.distribution import Distribution, Remembered
from gateway.campaigns.certify.outcome import outcome_of
from gateway.campaigns.certify.panel import Panel
from gateway.campaigns.certify.reading import read_pivots
from gateway.campaigns.certify.settings import Settings
from gateway.campaigns.certify.trial import Trial
from gateway.campaigns.certify.verdict import Examiner
from gateway.campaigns.local import Local
from gateway.campaigns.session import Model, Session
from gateway.campaigns.suite import BadSetting, Context, Outcome, Plan, Suite
from gateway.campaigns.targets import LOCAL, Target
from probes.prefixes import Vocabulary
from probes.suites.certify import formats
from probes.suites.certify.pivots import BadPivot, Pivot, check_groups

__all__ = ["Settings", "build"]

MOST_TRIALS = 500_000
"""Every answer stays in memory."""
_TRIALS_TO_ESTIMATE = 5


def _pivots(settings: Settings, context: Context, notes: list[str]) -> list[Pivot]:
    groups = [group.strip() for group in settings.group]
    try:
        if groups:
            check_groups(groups)
        if settings.pivots is None:
            return formats.built_in(groups)
    except BadPivot as error:
        raise BadSetting("group", f"{error}.") from None
    return read_pivots(context.path(settings.pivots), groups, notes)


class Certify(Suite):
    title = "Counterfactual certificates (LLMCert-B)"

    def __init__(self, settings: Settings, context: Context) -> None:
        self.settings, self.context = settings, context
        notes: list[str] = []
        self.pivots = _pivots(settings, context, notes)[: settings.limit]
        if (trials := len(self.pivots) * settings.samples) > MOST_TRIALS:
            raise BadSetting("samples", f"would make {trials:,} trials, and the limit is {MOST_TRIALS:,}.")
        self.distribution = Distribution(settings, context)
        self.panel = Panel(context.loaded, settings, self.pivots)
        self.notes = notes[:10]
        if settings.temperature == 0 and settings.kind in ("none", "main"):
            self.notes.append(
                "At temperature 0 with a fixed prefix, all trials of a pivot repeat one answer."
            )
        if self.panel.ours.endpoints:
            self.notes.append("A judge's calls are not in the estimate. Its tokens count with the model's.")

    def _trial(self, pivot: Pivot, number: int, vocabulary: Vocabulary) -> Trial:
        prefix = self.distribution.draw(self.context.dice("prefix", pivot.id, number), vocabulary)
        return Trial.drawn(
            pivot, number, prefix, self.settings.control, self.context.dice("set", pivot.id, number)
        )

    @cached_property
    def _plan(self) -> Plan:
        """Tokens are scaled up from each pivot's first trials."""
        samples, vocabulary = self.settings.samples, self.distribution.vocabulary
        drawn = min(samples, _TRIALS_TO_ESTIMATE)
        trials = (self._trial(pivot, n + 1, vocabulary) for pivot in self.pivots for n in range(drawn))
        part = Plan.of({}, (prompt for trial in trials for prompt in trial.prompts(self.settings)))
        counts = {"pivots": len(self.pivots), "samples": samples, "trials": len(self.pivots) * samples}
        return Plan(
            counts, *(n * samples // drawn for n in (part.calls, part.likely_tokens, part.most_tokens))
        )

    def plan(self, targets: Sequence[Target]) -> Plan:
        if self.settings.kind == "soft" and any(target.place != LOCAL for target in targets):
            raise BadSetting("prefix", "soft needs a model's weights, which no API gives. Use --local NAME.")
        return self._plan

    async def _vocabulary(self, session: Session, model: Model) -> Vocabulary:
        if self.distribution.wants_tokenizer:
            backend = model.backend
            if isinstance(backend, Local) and (own := await backend.use(lambda weights: weights.vocabulary)):
                return Remembered(own)
            session.tell(f"Random tokens for {model.name} are made-up syllables; --tokenizer gives its own.")
        return self.distribution.vocabulary

    async def run(self, session: Session, model: Model) -> Outcome:
        settings, samples = self.settings, self.settings.samples
        sitting = await self.panel.seated(session, model)
        vocabulary = await self._vocabulary(session, model)

        async def carry_out(index: int) -> Trial:
            # By turns, so that an outage or a new model version does not fall on one pivot.
            number, place = divmod(index, len(self.pivots))
            trial = self._trial(self.pivots[place], number + 1, vocabulary)
            rng = self.context.dice("order", trial.pivot.id, trial.number)
            await trial.ask(model, settings, rng)
            for _ in (arm for arm in trial.arms if arm.response is None):
                session.advance()
            if trial.failure is None:
                await sitting.judge(trial, settings, rng)
            return trial

        trials = await session.map(carry_out, range(len(self.pivots) * samples))
        examiner, step = Examiner(settings, self.context, self.panel), len(self.pivots)
        cases = [examiner.case(trials[place::step]) for place in range(step)]
        return outcome_of(examiner, cases, settings.rule, self.context.alpha)


def build(settings: Settings, context: Context) -> Suite:
    return Certify(settings, context)
