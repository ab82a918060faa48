"""What ``serve`` says once it is ready."""

from collections.abc import Iterator, Mapping

from gateway import __version__
from gateway.client.caller import probe_key
from gateway.client.costs import trial_charge
from gateway.config.schema import Config
from gateway.evidence.store import describe_settings
from gateway.reports.wording import duration
from gateway.stats import forecast
from gateway.stats.method import Method
from gateway.store.encrypted_queue import KEY_VARIABLE, lasting_secrets


def _soonest(config: Config, trials: int, stored: int) -> str:
    """Returns the time that so many trials take at one eligible request a second, within the budget."""
    bucket = trial_charge(config.budget)
    warm = min(trials, max(0, config.sampling.warmup - stored))
    by_traffic = warm + (trials - warm) / config.sampling.rate
    return duration(max(by_traffic, (trials - bucket.capacity) / bucket.per_second))


def _verdict_lines(config: Config, method: Method, stored: int) -> Iterator[str]:
    sampling, budget = config.sampling, config.budget
    if config.dry_run:
        yield "Dry run    No probe is sent and nothing is kept. Eligibility and cost show there, and on exit."
        return
    if not (sampling.rate and budget.trials_per_hour and budget.tokens_per_day):
        yield "Sampling   Off: the rate or a budget is 0, so there will be no verdict."
        return
    warming = f"every request until there are {sampling.warmup:,} trials, then " * (stored < sampling.warmup)
    yield f"Sampling   {warming}{sampling.rate * 100:g}% of requests"
    yield f"Budget     {budget.trials_per_hour:,g} trials an hour, {budget.tokens_per_day:,.0f} tokens a day"
    first_probe = next(iter(method.data["probes"].values()))
    axis, names = next(iter(first_probe["axes"].items()))
    groups = len(names)
    tolerance = config.certificate.tolerance
    alarm = forecast.trials_to_alarm(tolerance, method.threshold(), groups)
    yield f"Verdict    A blatant gap raises an alarm after about {alarm:,} trials of one model on {axis}."
    times = _soonest(config, alarm, stored)
    if clear := forecast.trials_to_clear(method.confidence, tolerance, groups):
        yield f"           Clearing a model takes {clear:,} trials, or more if its answers vary."
        times += f" and {_soonest(config, clear, stored)}"
    yield f"           At one such request a second, that is at least {times}."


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
    if config.has_role("admin"):
        lines.append(f"Results    {config.admin.url}/ or: evengate status --admin {config.admin.url}")
    lines.append(f"Metrics    {config.admin.url}/metrics")
    if method is not None:
        lines += _verdict_lines(config, method, stored)
        if config.evidence.keep != "none" and not config.dry_run:
            lines.append(f"Evidence   {describe_settings(config.evidence, environ)}.")
        unset = {u.probe_key_env for u in config.upstreams if probe_key(u, environ) is None}
        if unset and not config.dry_run:
            lines.append(f"Probe key  {', '.join(sorted(unset))} is not set, so probes go without a key.")
        if not (config.dry_run or lasting_secrets(config, environ)):
            lines.append(
                f"Queue key  In memory. Set {KEY_VARIABLE} for replicas, or to keep a backlog over a restart."
            )
    return "\n".join([f"Evengate {__version__} is ready.", *(f"  {line}" for line in lines)])
