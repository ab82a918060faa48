"""What a replay will cost and the best that it can show, before any call."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from gateway.client.costs import priced
from gateway.replay.outcome import described
from gateway.replay.schedule import Schedule, ScheduledTrial
from gateway.replay.verdict import SeriesEvidence, best_standings, named_axes, weigh
from gateway.reports.wording import money, percent, plural
from gateway.stats.coverage import LEAST_COVERAGE
from gateway.stats.method import MAX_GROUPS_A_TRIAL, Method

MAX_LINES_NAMED = 10


def tested_models(schedule: Schedule) -> list[str]:
    return sorted({name.model for name in schedule.groups} | schedule.untested.keys())


def _uncovered(schedule: Schedule) -> Iterator[str]:
    for model, untested in sorted(schedule.untested.items()):
        counts = (groups.total() for name, groups in schedule.groups.items() if name.model == model)
        tested = sum(counts) // MAX_GROUPS_A_TRIAL
        if (share := tested / (tested + untested.total())) < LEAST_COVERAGE:
            yield f"Only {percent(share)} of the requests to {model} can be tested, and a pass needs half."


@dataclass(frozen=True, slots=True)
class ReplayEstimate:
    schedule: Schedule
    turns: list[ScheduledTrial]
    price: float | None
    """Of a million tokens."""

    @property
    def best(self) -> SeriesEvidence:
        schedule = self.schedule
        standings = list(best_standings(schedule.groups, Method(schedule.components.method)))
        evidence = weigh(standings, tested_models(schedule), named_axes(schedule.components.config))
        return replace(evidence, gaps=[*_uncovered(schedule), *evidence.gaps])

    def cost(self) -> dict[str, Any]:
        costs = [self.schedule.turns[turn] for turn in self.turns]
        likely, most = sum(cost.likely for cost in costs), sum(cost.most for cost in costs)
        return {
            "trials": len(costs),
            "calls": len(costs) * self.schedule.calls_a_trial,
            "likely_tokens": likely,
            "most_tokens": most,
            "likely_price": priced(likely, self.price),
            "most_price": priced(most, self.price),
        }

    def forecast(self) -> dict[str, Any]:
        best = self.best
        series = [described(one) | ({"more_trials": 0} if one.decided else {}) for one in best.standings]
        return {"can_pass": not best.thin, "series": series}

    def sentences(self) -> list[str]:
        schedule, cost, best = self.schedule, self.cost(), self.best
        lines = [f"{plural(len(schedule.source.lines), 'request')} read."]
        for reason, numbers in schedule.skipped_lines.items():
            more = ", …" * (len(numbers) > MAX_LINES_NAMED)
            named = ", ".join(map(str, numbers[:MAX_LINES_NAMED]))
            lines.append(f"  {len(numbers):,} skipped as {reason}: line {named}{more}")
        lines += [f"  {plural(one.trials, 'trial')} planned for {one}" for one in best.standings]
        lines.append(
            f"Estimate: {plural(cost['trials'], 'trial')} to run, {plural(cost['calls'], 'call')};"
            f" about {cost['likely_tokens']:,} tokens{money(cost['likely_price'])},"
            f" at most {cost['most_tokens']:,}{money(cost['most_price'])}."
        )
        if best.thin:
            lines.append("The file is too small to clear even a model whose answers never differ:")
            lines += [f"  {reason}" for reason in best.reasons()]
            if schedule.turns:
                lines.append("  It can still show a violation. Add prompts, or see --axis and --repeat.")
        return lines
