"""Runs a suite's command: its models, its calls, its files, its output and its exit code."""

import contextlib
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import typer
from rich.console import Console
from rich.text import Text

from gateway.cli.long_runs import run_resumable, steady_progress, tell
from gateway.cli.shared import FINDING, configuration, fail, plain, plain_errors, print_json
from gateway.cli.suite.options import Options
from gateway.reports.terminal import table
from gateway.reports.wording import money, reading
from gateway.runs.folder import REPORT, RESULT, write_file, write_result
from gateway.runs.token_budget import TokenCap, estimate_in_words
from gateway.runtime import logs
from gateway.store import open_store
from gateway.suites.journal import CALLS, Journal, open_journal, suite_folder
from gateway.suites.run import FinishedRun, SuiteRun
from gateway.suites.session import opened_session
from gateway.suites.suite import BadSuiteSetting, Metric, SuiteContext, SuitePlan
from gateway.suites.targets import LOCAL, NOWHERE, Target, targets_of

MAX_FIGURES_SHOWN = 40
_STYLES = {"failed": "bold red", "violated": "bold red", "passed": "green", "within_tolerance": "green"}


def _estimate(plan: SuitePlan, document: Mapping[str, Any]) -> list[str]:
    counts = ", ".join(f"{name.replace('_', ' ')} {count:,}" for name, count in plan.counts.items())
    cost = estimate_in_words(document["estimate"])
    return [*document["notes"], f"For each model: {counts}.", f"Estimate: {cost}"]


def _cells(figure: Metric) -> list[Text]:
    bounds = "" if figure.lower is None else f"{reading(figure.lower)} to {reading(figure.upper)}"
    cells = ["" if figure.n is None else f"{figure.n:,}", reading(figure.estimate), bounds]
    return [*map(Text, cells), Text(figure.status or "", _STYLES.get(figure.status or "", ""))]


def _show(finished: FinishedRun, document: Mapping[str, Any]) -> None:
    console, columns = Console(), ("n", "value", "interval", "status")
    leaderboard = table("model", *columns, numbers=columns[:2])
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
            leaderboard.add_row(Text(model.name), *_cells(figure._replace(status=outcome.status)))
    if len(finished.results) > 1:
        console.print(Text("\nLeaderboard", "bold"), leaderboard)
    cost = document["cost"]
    console.print(f"\nSpent: {cost['calls']:,} calls, {cost['tokens']:,} tokens{money(cost['price'])}.")
    console.print(Text(plain(f"Report: {document['files']['report']}")), soft_wrap=True)


def _targets(suite_run: SuiteRun, options: Options) -> list[Target]:
    upstreams, models, local = (given or [] for given in (options.upstream, options.model, options.local))
    if not models and (upstreams or not (local or options.dry_run)):
        models = list(suite_run.suite.default_models)
    if options.dry_run and not (upstreams and models):
        # The counts need no place to send anything to.
        return [*(Target(name, NOWHERE, label=name) for name in models), *(Target(n, LOCAL) for n in local)]
    loaded = suite_run.context.loaded
    targets = targets_of(loaded, os.environ, upstreams, models, local, options.api, options.probe_auth)
    if not targets and not options.dry_run:
        fail("No model is chosen. Give --upstream URL with --model NAME, or --local NAME.")
    return targets


async def _run(
    suite_run: SuiteRun, targets: Sequence[Target], journal: Journal, options: Options, calls: int
) -> FinishedRun:
    context, cap = suite_run.context, TokenCap(options.token_budget)
    async with opened_session(context.loaded, os.environ, context.seed, journal, cap) as session:
        with steady_progress("calls", calls) as session.advance:
            session.on_note = tell
            return await suite_run.run(session, targets)


def _write(finished: FinishedRun, out: Path, options: Options) -> dict[str, Any]:
    """Writes the reports. The result comes last, since it marks the run as finished."""
    report, others = finished.report(), finished.suite_run.suite.files(finished.results)
    files = {out / REPORT: report, **{out / name: data for name, data in others.items()}}
    files |= {} if options.report is None else {options.report: report}
    names = {name: out / name for name in others} | {"calls": out / CALLS}
    names |= {"result": out / RESULT, "report": options.report or out / REPORT}
    document = finished.document(options.price) | {"files": {key: str(path) for key, path in names.items()}}
    for path, data in files.items():
        write_file(path, data)
    write_result(out / RESULT, document)
    return document


def _execute(
    context: typer.Context, suite_run: SuiteRun, targets: Sequence[Target], options: Options, calls: int
) -> None:
    with contextlib.ExitStack() as stack:
        store = None
        if options.store is not None:
            store = stack.enter_context(contextlib.closing(open_store(options.store)))
            store.snapshot()
        out = options.out or suite_folder(suite_run.name, options.resume)
        journal = stack.enter_context(open_journal(out, options.resume))
        work = _run(suite_run, targets, journal, options, calls)
        finished = run_resumable(context, work, lambda: out, lambda: bool(journal.written or journal.earlier))
        document = _write(finished, out, options)
        if store is not None:
            for record in finished.records(suite_run.name):
                store.append("suite", record)
    if options.as_json:
        print_json(document)
    else:
        _show(finished, document)
    for line in finished.error_lines():
        tell(f"warning: {line} No error counts as a pass; --resume tries them again.")
    raise typer.Exit(FINDING if finished.status in ("failed", "incomplete") else 0)


def run_suite(context: typer.Context, name: str, given: Mapping[str, object], options: Options) -> None:
    loaded = configuration(options.config, budget_concurrency=options.concurrency)
    logs.configure(loaded.config.log)
    try:
        with plain_errors():
            suite_run = SuiteRun(name, given, SuiteContext(loaded, options.seed))
            targets = _targets(suite_run, options)
            plan = suite_run.suite.plan(targets)
            document = suite_run.planned(plan, max(1, len(targets)), options.price)
            for line in _estimate(plan, document):
                (typer.echo if options.dry_run and not options.as_json else tell)(plain(line))
            if not options.dry_run:
                _execute(context, suite_run, targets, options, document["estimate"]["calls"])
            elif options.as_json:
                print_json(document | {"dry_run": True})
    except BadSuiteSetting as error:
        fail(f"--{error.key.replace('_', '-')}: {error.message}")
