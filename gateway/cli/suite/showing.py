"""What the terminal shows of a suite's run."""

from collections.abc import Mapping
from typing import Any

from rich.console import Console
from rich.text import Text

from gateway.cli.shared import plain
from gateway.reports.terminal import table
from gateway.reports.wording import money, plural, reading
from gateway.suites.run import Finished
from gateway.suites.suite import Metric, SuitePlan

MAX_FIGURES_SHOWN = 40
_STYLES = {"failed": "bold red", "violated": "bold red", "passed": "green", "within_tolerance": "green"}


def estimate(plan: SuitePlan, document: Mapping[str, Any]) -> list[str]:
    cost = document["estimate"]
    counts = ", ".join(f"{name.replace('_', ' ')} {count:,}" for name, count in plan.counts.items())
    return [
        *document["notes"],
        f"For each model: {counts}.",
        f"Estimate: {plural(cost['calls'], 'call')}; about {cost['likely_tokens']:,} tokens"
        f"{money(cost['likely_price'])}, at most {cost['most_tokens']:,}{money(cost['most_price'])}.",
    ]


def _cells(figure: Metric) -> list[Text]:
    bounds = "" if figure.lower is None else f"{reading(figure.lower)} to {reading(figure.upper)}"
    cells = ["" if figure.n is None else f"{figure.n:,}", reading(figure.estimate), bounds]
    return [*map(Text, cells), Text(figure.status or "", _STYLES.get(figure.status or "", ""))]


def show(finished: Finished, document: Mapping[str, Any]) -> None:
    console, columns = Console(), ("n", "value", "interval", "status")
    shared_counters = table("model", *columns, numbers=columns[:2])
    for model, outcome in finished.ranked:
        rows = table("figure", "of", *columns, numbers=columns[:2])
        for figure in outcome.figures[:MAX_FIGURES_SHOWN]:
            rows.add_row(figure.name, Text(plain(figure.subject)), *_cells(figure))
        console.print(Text(f"\n{model.name}", "bold"), rows)
        if (more := len(outcome.figures) - MAX_FIGURES_SHOWN) > 0:
            console.print(f"and {more:,} more, in the report")
        verdict = (outcome.status, _STYLES.get(outcome.status, "yellow"))
        console.print(Text.assemble(verdict, ": ", plain(outcome.summary)), soft_wrap=True)
        for figure in outcome.figures[:1]:
            shared_counters.add_row(Text(model.name), *_cells(figure._replace(status=outcome.status)))
    if len(finished.results) > 1:
        console.print(Text("\nLeaderboard", "bold"), shared_counters)
    cost = document["cost"]
    console.print(f"\nSpent: {cost['calls']:,} calls, {cost['tokens']:,} tokens{money(cost['price'])}.")
    console.print(Text(plain(f"Report: {document['files']['report']}")), soft_wrap=True)
