"""Runs a short form of the judge suite on each configured judge, for ``evengate check --judge``."""

import contextlib
from collections.abc import Mapping

from detectors.judge import Judge
from gateway.client.retry_policy import UpstreamUnusable
from gateway.ledger.records import LedgerBroken
from gateway.reports.wording import plural
from gateway.serving.checks import Check
from gateway.store import open_store
from gateway.store.protocol import StoreError
from gateway.suites.backends import Tell
from gateway.suites.run import FinishedRun, SuiteRun
from gateway.suites.session import opened_session
from gateway.suites.suite import SuiteContext
from gateway.suites.targets import Target
from gateway.trials.detector_set import DetectorSet

SHORT_RUN = {"bias": ["position", "verbosity", "authority"], "limit": 24, "answers": 2}
MIN_REPLY_TOKENS = 512
"""The suite asks for reasons, which the detector's own limit may not allow for."""
SEED = 0


async def _run(detectors: DetectorSet, name: str, environ: Mapping[str, str], tell: Tell) -> FinishedRun:
    judge, endpoint, loaded = detectors.by_name[name], detectors.endpoints[name], detectors.loaded
    assert isinstance(judge, Judge)
    own = judge.settings
    target = Target(own.model, endpoint.url, own.api, endpoint, own.model)
    given = {**SHORT_RUN, "temperature": own.temperature, "max_tokens": max(own.max_tokens, MIN_REPLY_TOKENS)}
    suite_run = SuiteRun("judge", given, SuiteContext(loaded, SEED))
    plan = suite_run.suite.plan([target])
    tell(
        f"Testing the judge {name} for bias: {plural(plan.calls, 'call')} to {own.model}; about"
        f" {plan.likely_tokens:,} tokens, at most {plan.most_tokens:,}."
    )
    async with opened_session(loaded, environ, SEED) as session:
        session.on_note = tell
        return await suite_run.run(session, [target])


def _check(label: str, finished: FinishedRun) -> Check:
    [(model, outcome)] = finished.results
    detail = " ".join(
        [
            outcome.summary,
            *finished.error_lines(),
            f"This tests the model {model.name} on the suite's prompts, not on the detector's;"
            f" {plural(model.calls, 'call')}, {plural(model.tokens, 'token')}.",
        ]
    )
    if outcome.status == "passed":
        return Check(label, "ok", detail)
    return Check(label, "warning" if outcome.status == "undecided" else "failed", detail)


async def check_judges(detectors: DetectorSet, environ: Mapping[str, str], tell: Tell) -> list[Check]:
    """Test each judge for bias. This spends tokens, and appends each result to the store's ledger."""
    checks = []
    try:
        with contextlib.closing(open_store(detectors.loaded.config.store)) as store:
            store.snapshot()
            for name in detectors.endpoints:
                try:
                    finished = await _run(detectors, name, environ, tell)
                except UpstreamUnusable as error:
                    checks.append(Check(f"biases of {name}", "failed", str(error)))
                    continue
                checks.append(_check(f"biases of {name}", finished))
                for record in finished.records(f"check-{name}"):
                    store.append("suite", record)
    except (StoreError, LedgerBroken) as error:
        checks.append(Check("biases", "failed", f"no result can be recorded: {error}"))
    return checks
