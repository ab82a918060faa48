"""Runs a suite's command: its models, its calls, its files and its exit code."""

import asyncio
import contextlib
import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import typer

from gateway.cli.long_runs import INTERRUPTED, steady_progress, stoppable, tell, tell_how_to_resume
from gateway.cli.shared import BAD_INPUT, FINDING, configuration, fail, plain, plain_errors, print_json
from gateway.cli.suite.options import Options
from gateway.cli.suite.showing import estimate, show
from gateway.client.retry_policy import UpstreamUnusable
from gateway.files.output import replacing
from gateway.runs.token_budget import BudgetSpent, Cap
from gateway.runtime import logs
from gateway.store import open_store
from gateway.suites import folder
from gateway.suites.journal import Journal
from gateway.suites.run import Finished, SuiteRun
from gateway.suites.session import opened_session
from gateway.suites.suite import BadSuiteSetting, SuiteContext
from gateway.suites.targets import LOCAL, NOWHERE, Target, targets_of


def _targets(suite_run: SuiteRun, options: Options) -> list[Target]:
    upstreams, models, local = (given or [] for given in (options.upstream, options.model, options.local))
    if not models and (upstreams or not (local or options.dry_run)):
        models = list(suite_run.suite.default_models)
    if options.dry_run and not (upstreams and models):
        # The counts need no place to send anything to.
        return [*(Target(name, NOWHERE, label=name) for name in models), *(Target(n, LOCAL) for n in local)]
    targets = targets_of(suite_run.context.loaded, os.environ, upstreams, models, local, options.api)
    if not targets and not options.dry_run:
        fail("No model is chosen. Give --upstream URL with --model NAME, or --local NAME.")
    return targets


async def _run(
    suite_run: SuiteRun, targets: Sequence[Target], journal: Journal, options: Options, calls: int
) -> Finished:
    context, cap = suite_run.context, Cap(options.token_budget)
    async with opened_session(context.loaded, os.environ, context.seed, journal, cap) as session:
        with steady_progress("calls", calls) as session.advance:
            session.on_note = tell
            return await suite_run.run(session, targets)


def _write(finished: Finished, out: Path, options: Options) -> dict[str, Any]:
    """The result comes last, since it marks the run as finished."""
    report, others = finished.report(), finished.suite_run.suite.files(finished.results)
    files = {out / folder.REPORT: report, **{out / name: data for name, data in others.items()}}
    files |= {} if options.report is None else {options.report: report}
    names = {name: out / name for name in others} | {"calls": out / folder.CALLS}
    names |= {"result": out / folder.RESULT, "report": options.report or out / folder.REPORT}
    document = finished.document(options.price) | {"files": {key: str(path) for key, path in names.items()}}
    files[out / folder.RESULT] = json.dumps(document, indent=2, allow_nan=False).encode() + b"\n"
    for path, data in files.items():
        with replacing(path) as file:
            file.write(data)
    return document


def _carry_out(
    context: typer.Context, suite_run: SuiteRun, targets: Sequence[Target], options: Options, calls: int
) -> None:
    with contextlib.ExitStack() as stack:
        store = None
        if options.store is not None:
            store = stack.enter_context(contextlib.closing(open_store(options.store)))
            store.snapshot()
        out = folder.chosen(suite_run.name, options.out, options.resume)
        journal = stack.enter_context(folder.opened(out, options.resume))
        try:
            finished = asyncio.run(stoppable(_run(suite_run, targets, journal, options, calls)))
        except (KeyboardInterrupt, asyncio.CancelledError):
            tell("Interrupted.")
            tell_how_to_resume(context, out)
            raise typer.Exit(INTERRUPTED) from None
        except (UpstreamUnusable, BudgetSpent) as error:
            tell(f"error: {error}")
            tell_how_to_resume(context, out if journal.written or journal.earlier else None)
            raise typer.Exit(BAD_INPUT) from None
        document = _write(finished, out, options)
        if store is not None:
            for record in finished.records(suite_run.name):
                store.append("suite", record)
    if options.as_json:
        print_json(document)
    else:
        show(finished, document)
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
            for line in estimate(plan, document):
                (typer.echo if options.dry_run and not options.as_json else tell)(plain(line))
            if not options.dry_run:
                _carry_out(context, suite_run, targets, options, document["estimate"]["calls"])
            elif options.as_json:
                print_json(document | {"dry_run": True})
    except BadSuiteSetting as error:
        fail(f"--{error.key.replace('_', '-')}: {error.message}")
