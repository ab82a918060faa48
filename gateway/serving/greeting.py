"""What ``serve`` says once it is ready."""

from collections.abc import Iterator, Mapping

from gateway import __version__
from gateway.client.caller import probe_key
from gateway.client.clouds import CLOUDS
from gateway.config.schema import Config
from gateway.evidence.store import describe_settings
from gateway.reports.wording import listed
from gateway.stats.forecast import soonest
from gateway.stats.method import Method
from gateway.stats.outlook import in_words, outlook
from gateway.stats.pace import AUTO_TRIALS_A_DAY, USUAL_TOKENS, Traffic
from gateway.store.encrypted_queue import KEY_VARIABLE, lasting_secrets

_USUAL_TRAFFIC = (1000, 100_000)


def _verdict_lines(config: Config, method: Method, stored: int) -> Iterator[str]:
    sampling, budget = config.sampling, config.budget
    if config.dry_run:
        yield "Dry run    No probe is sent and nothing is kept. Eligibility and cost show there, and on exit."
        return
    if not (sampling.least_rate and budget.trials_per_hour and budget.tokens_per_day):
        yield "Sampling   Off: the rate or a budget is 0, so there will be no verdict."
        return
    warming = f"every request until there are {sampling.warmup:,} trials, then " * (stored < sampling.warmup)
    auto = f", or what gives a model {AUTO_TRIALS_A_DAY} trials a day" * (sampling.rate is None)
    yield f"Sampling   {warming}{sampling.least_rate * 100:g}% of requests{auto}"
    yield f"Budget     {budget.trials_per_hour:,g} trials an hour, {budget.tokens_per_day:,.0f} tokens a day"
    axes, alarm, clear = soonest(method)
    on = listed(axes)
    yield f"Verdict    A blatant gap raises an alarm after about {alarm:,} trials of one model on {on}."
    if clear:
        yield f"           Clearing a model takes {clear:,} trials, or more if its answers vary."
    yield f"Expect     If each sample gives a trial of {USUAL_TOKENS:,} tokens (--dry-run measures yours):"
    for requests in _USUAL_TRAFFIC:
        yield f"           {in_words(outlook(config, method, Traffic(requests)))}"


def _credential_lines(config: Config, environ: Mapping[str, str]) -> Iterator[str]:
    keyed = [one for one in config.upstreams if one.probe_auth not in CLOUDS]
    if unset := {one.probe_key_env for one in keyed if probe_key(one, environ) is None}:
        yield f"Probe key  {', '.join(sorted(unset))} is not set, so probes go without a key."
    for one in config.upstreams:
        if cloud := CLOUDS.get(one.probe_auth):
            yield f"Probes     to {one.name} use this process's {cloud.title} credentials."
        if one.probe_auth == "aws" and config.has_role("proxy"):
            yield "           Real traffic is not signed: clients use an API key, or sign for AWS's host."


def greeting(config: Config, method: Method | None, stored: int, environ: Mapping[str, str]) -> str:
    lines = []
    if config.has_role("proxy"):
        for upstream in config.upstreams:
            base = config.listen.url + upstream.prefix.rstrip("/")
            lines.append(f"Clients    {base} -> {upstream.url}")
        if any(upstream.prefix == "/" for upstream in config.upstreams):
            lines.append(f"           For OpenAI's SDK: export OPENAI_BASE_URL={config.listen.url}/v1")
        if config.tap.listen is not None:
            lines.append(f"Copies     {config.tap.listen.url}, with the header X-Evengate-Token")
            lines.append(
                "           OpenTelemetry's traces go to /v1/traces there, and LiteLLM's logs to /litellm"
            )
    if config.has_role("admin"):
        lines.append(f"Results    {config.admin.url}/ or: evengate status --admin {config.admin.url}")
    lines.append(f"Metrics    {config.admin.url}/metrics")
    if method is not None:
        lines += _verdict_lines(config, method, stored)
        if config.evidence.keep != "none" and not config.dry_run:
            lines.append(f"Evidence   {describe_settings(config.evidence, environ)}.")
        if not config.dry_run:
            lines += _credential_lines(config, environ)
        if not (config.dry_run or lasting_secrets(config, environ)):
            lines.append(
                f"Queue key  In memory. Set {KEY_VARIABLE} for replicas, or to keep a backlog over a restart."
            )
    return "\n".join([f"Evengate {__version__} is ready.", *(f"  {line}" for line in lines)])
